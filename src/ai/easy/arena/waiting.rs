//! A39 and A40: delaying a turn, and readying an attack.

use super::{position, worth};
use crate::ai::easy::{Priced, best, timing};
use crate::rules::common::reach;
use crate::rules::{
    Action, ActionSource, Aim, Attack, Band, Command, FighterId, GameView, Sheet, Trigger,
};

/// The chance that an enemy who could set off a readied attack does so, and it is still legal.
const TRIGGER_CHANCE: f64 = 0.6;

/// Whether to delay and let an enemy move first, because `choice` would at most walk nearer or ready an attack.
pub fn should_delay(game: &GameView, fighter: FighterId, choice: Option<Command>) -> bool {
    let mut simulated = game.table.clone();
    match choice.map(|command| (command.action, command.aim)) {
        Some((Action::Move, Aim::Cell(cell))) => simulated.place(fighter, cell),
        None | Some((Action::Ready(_), _)) => {}
        Some(_) => return false,
    }
    let is_out_of_reach = |game: &GameView| {
        (game.standing_enemies(fighter)).all(|it| reach::threat(game, fighter, it.id).is_none())
    };
    // Waiting under fire only gives the enemy the first shot.
    let is_safe = |enemy: Sheet| reach::threat(game, enemy.id, fighter).is_none();
    timing::enemies_to_come(game, fighter).next().is_some()
        && is_out_of_reach(&simulated.view(game.setup))
        && game.standing_enemies(fighter).all(is_safe)
}

/// Dice that have nobody to attack yet, or only at a penalty for fatigue, may do more if readied.
pub fn ready(game: &GameView, fighter: FighterId) -> Option<Priced> {
    let options = game.offers().into_iter().filter_map(|action| {
        let Action::Ready(trigger) = action else {
            return None;
        };
        game.dice_range(action).ok()?;
        let readied = best_readied_attack(game, fighter, trigger)?;
        let at_once = position::best_attack_gain(game, fighter, game.fighter(fighter).action.0);
        Some(Priced {
            command: action.alone(),
            gain: readied.gain - at_once.unwrap_or(0.0),
        })
    });
    best(options)
}

/// The attack that is best readied for a trigger, with its dice.
pub fn best_readied_attack(
    game: &GameView,
    fighter: FighterId,
    trigger: Trigger,
) -> Option<Priced> {
    // The attack will be made in another fighter's turn, where there is no fatigue.
    let mut rested = game.table.clone();
    rested.turn.attacks = 0;
    let rested = rested.view(game.setup);
    let keeping = worth::of_keeping_a_die(game, fighter);
    let attacks = game.offers().into_iter().filter(|it| it.is_basic_attack());
    best(attacks.filter_map(|action| {
        let (source, range) = (action.source()?, game.dice_range(action).ok()?);
        let likely = (game.standing_enemies(fighter))
            .filter(|enemy| would_trigger(game, fighter, source, trigger, enemy));
        best(likely.filter_map(|enemy| {
            let gain = worth::attack_gains(&rested, &Attack::new(fighter, source, enemy.id.into()));
            best(
                range
                    .clone()
                    .take(worth::MAX_DICE.into())
                    .map(|dice| Priced {
                        command: action.with(dice),
                        gain: TRIGGER_CHANCE * gain(dice)
                            - if dice == *range.end() { keeping } else { 0.0 },
                    }),
            )
        }))
    }))
}

/// Whether an enemy is likely to set off a trigger, and to be within reach of `source` then.
fn would_trigger(
    game: &GameView,
    fighter: FighterId,
    source: ActionSource,
    trigger: Trigger,
    enemy: &Sheet,
) -> bool {
    match trigger {
        Trigger::Enters(band) => {
            let comes_so_near = match band {
                Band::Contact => enemy.weapons_at_hand().next().is_none(),
                Band::Close => !position::prefers_range(enemy),
                Band::Ranged | Band::Extreme => true,
            };
            comes_so_near
                && game.band(fighter, enemy.id) > band
                && reach::range_of(game.setup, source).band() == Some(band)
        }
        Trigger::Attacks => {
            reach::check_aim(game, fighter, source, enemy.id.into()).is_ok()
                && reach::threat(game, enemy.id, fighter).is_some()
        }
        _ => false,
    }
}
