//! The ground that a command would bring anyone onto. It is found by playing the command with lucky dice.

use super::chain::{Link, chain};
use super::ground::{Harm, ground_harm};
use super::{attack_made, d20_hit_chance, forecast};
use crate::rules::{
    Action, ActionSource, Command, Dice, Event, Expiry, Face, FighterId, GameView, Moment, Patch,
    Question, Ruleset, Snapshot,
};

/// The moments of ground that come to whoever stays on it.
const STAYING: [Moment; 3] = [Moment::TurnEnds, Moment::Expires, Moment::TurnStarts];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hazard {
    pub fighter: FighterId,
    pub patch: Patch,
    pub moment: Moment,
    /// That the command brings them there.
    pub chance: f64,
    /// With `chance` counted in.
    pub harm: Harm,
}

/// Every die shows its highest face, less this much.
struct HighDice(u8);

impl Dice for HighDice {
    fn roll(&mut self, sides: u8) -> Face {
        Face(sides - self.0)
    }
}

pub fn hazards(game: &GameView, command: Command) -> Vec<Hazard> {
    if game.setup.grounds.is_empty()
        || !(command.action.is_movement()
            || command.action.source().is_some()
            || command.action == Action::SpellAttack)
    {
        return Vec::new();
    }
    // The highest faces come last, as they may bring a surge with them. Soaking comes first, to find what needs no wound.
    let mut found = [(1, true), (1, false), (0, true), (0, false)]
        .into_iter()
        .map(|(less, soaks)| read(game, command, &play(game, command, less, soaks)));
    found.find(|it| !it.is_empty()).unwrap_or_default()
}

/// The events of the command, if nobody counters or dispels.
fn play(game: &GameView, first: Command, less: u8, soaks: bool) -> Vec<Event> {
    let (mut state, mut events, mut next) = (game.table.clone(), Vec::new(), Some(first));
    while let Some(command) = next {
        let mut dice = HighDice(if command.action == Action::Soak {
            0
        } else {
            less
        });
        if state
            .play(game.setup, &mut dice, &mut events)
            .submit(command)
            .is_err()
        {
            break;
        }
        let after = state.view(game.setup);
        let with_all_dice =
            |action: Action| Some(action.with(*after.dice_range(action).ok()?.end()));
        let pass = Some(Action::Pass.alone());
        next = match after.decision().map(|it| it.question) {
            Some(Question::Soak(_)) if soaks => with_all_dice(Action::Soak).or(pass),
            Some(
                Question::Counter(_)
                | Question::Dispel(_)
                | Question::Soak(_)
                | Question::Opportunity(_),
            ) => pass,
            Some(Question::SpellAttack(_) | Question::StrikeFirst(_) | Question::Charge(_)) => {
                after.legal_actions().next().and_then(with_all_dice)
            }
            _ => None,
        };
    }
    events
}

fn read(game: &GameView, command: Command, events: &[Event]) -> Vec<Hazard> {
    let (mut after, mut hazards, mut hurt) = (game.table.clone(), Vec::new(), Vec::new());
    let mut add = |state: &Snapshot, fighter, patch, moment, needs_a_wound| {
        let chance = chance_of(game, command, fighter, needs_a_wound);
        // Whoever is already down is spared a second warning.
        if chance > 0.0 && state.view(game.setup).fighter(fighter).is_standing() {
            let harm = ground_harm(&state.view(game.setup), patch, moment, fighter).times(chance);
            hazards.push(Hazard {
                fighter,
                patch,
                moment,
                chance,
                harm,
            });
        }
    };
    for event in events
        .iter()
        .take_while(|it| !matches!(it, Event::TurnEnded(_)))
    {
        match *event {
            Event::Triggered(fighter, ActionSource::Ground(ground))
                if game.setup[ground].when.contains_key(&Moment::Enters) =>
            {
                let patches = after.board.grounds().iter().map(|(_, patch)| patch);
                let patch = patches
                    .filter(|it| it.ground == ground)
                    .max_by_key(|it| it.stacks);
                add(
                    &after,
                    fighter,
                    patch.unwrap_or(game.setup.patch(ground, Expiry::Never)),
                    Moment::Enters,
                    hurt.contains(&fighter),
                );
            }
            // Life is left as it was, since the odds do not assume these dice.
            Event::LifeChanged {
                fighter,
                change: ..0,
                cause,
            } => {
                hurt.extend(
                    (!matches!(cause, crate::rules::LifeCause::Hit(ActionSource::Ground(_))))
                        .then_some(fighter),
                );
                continue;
            }
            _ => {}
        }
        after.apply_event(game.setup, event);
    }
    for (before, now) in game
        .table
        .fighters
        .iter()
        .zip(after.view(game.setup).fighters())
    {
        let underfoot = after.board.grounds().at(now.cell()).filter(|&it| {
            before.position.0 != now.cell() || game.table.board.grounds().at(now.cell()) != Some(it)
        });
        for (patch, moment) in underfoot
            .into_iter()
            .flat_map(|(_, patch)| STAYING.map(|it| (patch, it)))
        {
            if game.setup[patch.ground].when.contains_key(&moment) {
                add(&after, now.id, patch, moment, false);
            }
        }
    }
    hazards
}

fn chance_of(game: &GameView, command: Command, victim: FighterId, needs_a_wound: bool) -> f64 {
    if command.action.is_movement() {
        return forecast(game, command).map_or(1.0, |it| it.success);
    }
    if game.ruleset() == Ruleset::Tactics {
        return attack_made(game, command)
            .filter(|it| it.attacker != victim)
            .map_or(1.0, |it| d20_hit_chance(game, &it, victim));
    }
    let chain = chain(game, command, Some(victim)).unwrap_or_default();
    let links = Link::ALL
        .into_iter()
        .filter(|&it| needs_a_wound || it != Link::Soak);
    links
        .filter_map(|it| chain.past(it))
        .next_back()
        .unwrap_or(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Band, Cell};
    use crate::testing::{A, B, BoutBuilder, blue, red};

    #[test]
    fn a_push_over_a_drop_downs_as_often_as_the_strike_hits() {
        let builder = BoutBuilder::duel(
            Band::Close,
            blue().weapon("(kind: Melee, on_hit: [Push(cells: 2)])"),
            red().action(0),
        );
        let bout = builder
            .arena(&["...._"])
            .with_ground('_', "movement: Drops, when: {Enters: [Down]}")
            .start();
        let strike = bout.sword().at(B, 1);
        let hits = forecast(&bout.view(), strike).unwrap().success;
        let found = Vec::from_iter(
            hazards(&bout.view(), strike)
                .iter()
                .map(|it| (it.fighter, it.harm.downs)),
        );
        assert_eq!(found, [(B, hits)]);
    }

    #[test]
    fn a_move_is_warned_of_what_it_enters_and_of_what_it_stays_on() {
        let builder = BoutBuilder::duel(Band::Ranged, blue().stamina(1), red());
        let bout = builder
            .arena(&[".^....", "......"])
            .with_ground(
                '^',
                "when: {Enters: [Hit(power: 5)], TurnStarts: [Hurt(1)]}",
            )
            .start();
        let at = |x, y| {
            Vec::from_iter(
                hazards(&bout.view(), Action::Move.at(Cell::new(x, y), 1))
                    .iter()
                    .map(|it| (it.fighter, it.moment, it.harm.hurts)),
            )
        };
        let blow = crate::rules::Blow {
            victim: A,
            source: crate::rules::BlowSource::Ongoing {
                power: 5,
                origin: ActionSource::Body,
            },
        };
        let fails =
            1.0 - crate::odds::at_least(1, crate::rules::arena::soak::need(&bout.view(), &blow));
        assert!(fails > 0.0 && fails < 1.0);
        assert_eq!(
            at(1, 0),
            [(A, Moment::Enters, fails), (A, Moment::TurnStarts, 1.0)]
        );
        assert_eq!(at(2, 0), []);
    }
}
