//! Why a hinted command is good, in terms that the player can check on the board.

use serde::{Deserialize, Serialize};

use crate::ai::Advice;
use crate::odds::{self, Approach};
use crate::rules::common::reach;
use crate::rules::{Action, Command, FighterId, GameView, Goal, Question, Ruleset, ZoneId};

/// A threat must fall by this much to be the reason.
const MIN_RELIEF: f64 = 0.05;
/// A smaller gain in the chance to win is within the error of the search.
const MIN_GAIN: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// With this chance it takes life from an enemy, or in Tactics hits them.
    Harms(FighterId, f64),
    /// The chance that a counter, a dispel or a soak works.
    Defends(f64),
    EntersZone(ZoneId),
    NearsZone(ZoneId),
    BringsInReach(FighterId),
    /// The chance that the most dangerous enemy attack hurts, without the command and with it.
    Protects(f64, f64),
    /// The chance to win that it gains over doing nothing.
    Gains(f32),
    NothingBetter,
}

impl Reason {
    pub fn of(game: &GameView, advice: Advice) -> Self {
        let concrete = game
            .decision()
            .and_then(|it| match (it.question, advice.command.action) {
                (_, Action::Counter | Action::Dispel | Action::Soak) => Some(Reason::Defends(
                    odds::forecast(game, advice.command)?.success,
                )),
                (Question::Act, Action::EndTurn) => of_keeping_dice(game, it.fighter),
                (Question::Act, action) if action.is_movement() && action.source().is_none() => {
                    of_moving(game, it.fighter, advice.command)
                }
                (_, Action::Pass | Action::Shove | Action::Grab | Action::Escape(_))
                | (Question::Prepare(_), _) => None,
                _ => of_attacking(game, it.fighter, advice.command),
            });
        concrete.unwrap_or(if advice.gain >= MIN_GAIN {
            Reason::Gains(advice.gain)
        } else {
            Reason::NothingBetter
        })
    }
}

fn of_attacking(game: &GameView, attacker: FighterId, command: Command) -> Option<Reason> {
    let (victim, chance) = match game.ruleset() {
        Ruleset::Arena => {
            odds::chain(game, command, None).and_then(|it| Some((it.victim?.0, it.end())))?
        }
        Ruleset::Tactics => {
            let attack = odds::attack_made(game, command)?;
            let target = odds::quoted_target(game, &attack)?;
            (target, odds::d20_hit_chance(game, &attack, target))
        }
    };
    (game.fighter(victim).team() != game.fighter(attacker).team())
        .then_some(Reason::Harms(victim, chance))
}

fn of_keeping_dice(game: &GameView, fighter: FighterId) -> Option<Reason> {
    let mut spent = game.table.clone();
    spent.fighters[fighter.index()].action.0 = 0;
    relief(&spent.view(game.setup), game, fighter)
}

fn of_moving(game: &GameView, mover: FighterId, command: Command) -> Option<Reason> {
    let state = Approach::by(game, command)?.after;
    let (after, team) = (state.view(game.setup), game.fighter(mover).team());
    let zone = game
        .setup
        .goal_parts()
        .find_map(|(whose, part)| match *part {
            Goal::Hold { zone, .. } if whose == team => Some(zone),
            Goal::Reach { zone, who, .. }
                if whose == team && who.is_none_or(|it| it.contains(mover)) =>
            {
                Some(zone)
            }
            _ => None,
        });
    let squares = |game: &GameView, zone: ZoneId| {
        game.setup[zone]
            .cells
            .iter()
            .map(|it| it.squares_to(game.fighter(mover).cell()))
            .min()
    };
    let zone = zone.filter(|&it| squares(&after, it) < squares(game, it));
    let reaches = |game: &GameView, enemy: FighterId| {
        let (from, to) = (game.fighter(mover), game.fighter(enemy).cell());
        !from.stance.is_noncombatant
            && reach::attacks_of(&from)
                .any(|it| reach::check_cells(game, it, from.cell(), to).is_ok())
    };
    let mut enemies = game.standing_enemies(mover).map(|it| it.id);
    let entered = zone
        .filter(|&it| squares(&after, it) == Some(0))
        .map(Reason::EntersZone);
    entered
        .or_else(|| {
            enemies
                .find(|&it| reaches(&after, it) && !reaches(game, it))
                .map(Reason::BringsInReach)
        })
        .or(zone.map(Reason::NearsZone))
        .or_else(|| relief(game, &after, mover))
}

fn relief(without: &GameView, with: &GameView, fighter: FighterId) -> Option<Reason> {
    let [without, with] = [without, with].map(|game| {
        odds::threats(game, fighter)
            .first()
            .map_or(0.0, |it| it.chance)
    });
    (without - with >= MIN_RELIEF).then_some(Reason::Protects(without, with))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Band, Cell};
    use crate::testing::{A, B, Bout, BoutBuilder, SWORD, blue, duel, red};

    fn reason(bout: &Bout, command: Command, gain: f32) -> Reason {
        Reason::of(
            &bout.view(),
            Advice {
                command,
                chance: 0.5,
                gain,
            },
        )
    }

    #[test]
    fn a_strike_is_explained_by_its_odds_and_an_ended_turn_by_its_kept_dice() {
        let bout = duel(Band::Close, blue().weapon(SWORD), red().weapon(SWORD));
        let strike = reach::available_strike(&bout.view(), A).unwrap();
        let chance = odds::chain(&bout.view(), strike, None).unwrap().end();
        assert_eq!(reason(&bout, strike, 0.1), Reason::Harms(B, chance));
        assert!(
            matches!(reason(&bout, Action::EndTurn.alone(), 0.0), Reason::Protects(without, with) if with < without)
        );
    }

    #[test]
    fn a_move_is_explained_by_what_it_changes_or_else_by_its_gain() {
        let bout = BoutBuilder::new([blue().weapon(SWORD).at(4, 0), red().at(11, 0)])
            .with_zones(r#""Z": [(0, 0)]"#)
            .with_side(r#"goal: Reach(zone: "Z")"#)
            .start();
        let to = |x, y, gain| reason(&bout, Action::Move.at(Cell::new(x, y), 1), gain);
        assert_eq!(to(0, 0, 0.1), Reason::EntersZone(ZoneId(0)));
        assert_eq!(to(2, 0, 0.1), Reason::NearsZone(ZoneId(0)));
        assert_eq!(to(9, 0, 0.1), Reason::BringsInReach(B));
        assert_eq!(
            [to(4, 1, 0.1), to(4, 1, 0.0)],
            [Reason::Gains(0.1), Reason::NothingBetter]
        );
    }
}
