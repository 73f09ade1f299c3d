//! Who could hurt a fighter on their own next turn, with at most one move and one attack.
//!
//! Each enemy is given a fresh turn and full action dice. The mana pool is taken as it stands.

use super::approach::approach;
use super::chain::{assumed_dice, chain};
use super::{attack_made, d20_hit_chance, forecast};
use crate::rules::common::reach;
use crate::rules::{
    Action, ActionSource, Aim, Decision, FighterId, Frame, GameView, Locks, Question, Rules,
    Ruleset, Value,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    pub enemy: FighterId,
    pub source: ActionSource,
    pub moves_first: bool,
    /// Of taking life, past any counter, dispel and soak.
    pub chance: f64,
}

/// Each enemy's most dangerous attack, the worst first.
pub fn threats(game: &GameView, victim: FighterId) -> Vec<Threat> {
    let mut threats: Vec<Threat> = game
        .standing_enemies(victim)
        .filter_map(|enemy| worst(game, enemy.id, victim))
        .collect();
    threats.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    threats
}

fn worst(game: &GameView, enemy: FighterId, victim: FighterId) -> Option<Threat> {
    let mut state = game.table.clone();
    state.turn.pass_to(enemy);
    state.stack = Frame::Ask(Decision {
        fighter: enemy,
        question: Question::Act,
    })
    .into();
    let fighter = &mut state.fighters[enemy.index()];
    fighter.locks = Locks::default();
    match game.rules() {
        Rules::Arena(_) => fighter.action.0 = game.fighter(enemy).dice(Value::Action),
        Rules::Tactics(rules) => state.turn.actions = rules.turn.actions,
    }
    let game = state.view(game.setup);
    let threat = |action: Action| {
        let source = action.source().filter(|it| {
            !matches!(
                it,
                ActionSource::Shove | ActionSource::Grab | ActionSource::Escape(_)
            )
        })?;
        game.setup.attack(source)?;
        let standing = harm(&game, action, victim).map(|chance| (false, chance));
        let (moves_first, chance) = standing.or_else(|| {
            let step = approach(&game, action, victim)?;
            Some((
                true,
                step.chance * harm(&step.after.view(game.setup), action, victim)?,
            ))
        })?;
        (chance > 0.0).then_some(Threat {
            enemy,
            source,
            moves_first,
            chance,
        })
    };
    game.offers()
        .into_iter()
        .filter_map(threat)
        .max_by(|a, b| a.chance.total_cmp(&b.chance))
}

fn harm(game: &GameView, action: Action, victim: FighterId) -> Option<f64> {
    let (range, attacker, source) = (
        game.dice_range(action).ok()?,
        game.decision()?.fighter,
        action.source()?,
    );
    let reaches = |&aim: &Aim| {
        game.check_aim(action, aim).is_ok()
            && reach::touched(game, attacker, source, aim).contains(victim)
    };
    let aim = [
        victim.into(),
        game.fighter(victim).cell().into(),
        Aim::Nothing,
    ]
    .into_iter()
    .find(reaches)?;
    if game.ruleset() == Ruleset::Tactics {
        return Some(d20_hit_chance(
            game,
            &attack_made(game, action.at(aim, 0))?,
            victim,
        ));
    }
    let dice = match action {
        Action::Cast(..) => assumed_dice(range, |dice| {
            forecast(game, action.at(aim, dice)).map_or(0.0, |it| it.success)
        }),
        _ => *range.end(),
    };
    Some(chain(game, action.at(aim, dice), Some(victim))?.end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Band;
    use crate::testing::{A, B, SWORD, blue, duel, red};

    #[test]
    fn a_swordsman_threatens_from_close_at_once_from_ranged_after_a_move_and_from_extreme_not_at_all()
     {
        let at = |band| threats(&duel(band, blue(), red().weapon(SWORD)).view(), A);
        let moves = |band| {
            at(band)
                .iter()
                .map(|it| (it.enemy, it.moves_first))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            [Band::Close, Band::Ranged, Band::Extreme].map(moves),
            [vec![(B, false)], vec![(B, true)], vec![]]
        );
    }

    #[test]
    fn dice_that_are_kept_to_counter_with_lessen_the_threat() {
        let with = |dice| {
            let mut bout = duel(Band::Close, blue(), red().weapon(SWORD));
            bout.edit(A).action.0 = dice;
            threats(&bout.view(), A)[0].chance
        };
        assert!(with(4) < with(0));
    }
}
