//! The one move that best brings an attack into reach.

use std::cmp::Reverse;

use super::chain::assumed_dice;
use super::forecast;
use crate::rules::common::reach;
use crate::rules::tactics::{d20, opportunity, paths};
use crate::rules::{
    Action, ActionKind, Aim, Attack, AttackKind, Cell, Command, FighterId, GameView, Ruleset,
    Snapshot,
};

pub struct Approach {
    pub step: Command,
    /// The chance that the move succeeds.
    pub chance: f64,
    /// The match once it has.
    pub after: Snapshot,
}

impl Approach {
    /// A move by the deciding fighter, as if it succeeded and provoked nobody.
    pub fn by(game: &GameView, step: Command) -> Option<Self> {
        let (mover, mut after) = (game.decision()?.fighter, game.table.clone());
        after.place(mover, game.cell_of(step.aim, mover));
        let pool = &mut after.fighters[mover.index()].action.0;
        *pool = pool.saturating_sub(step.dice);
        after.turn.moves_tried += 1;
        if let Some(paid) = after.turn.actions.payment(ActionKind::Move) {
            after.turn.actions.spend(paid);
        }
        let chance = forecast(game, step).map_or(1.0, |odds| odds.success);
        Some(Self {
            step,
            chance,
            after,
        })
    }
}

/// It ends off harmful ground and where the attack is neither crowded nor provoking if it can, and is then the shortest.
/// `None` if no move leaves the deciding fighter able to make the attack.
pub fn approach(game: &GameView, attack: Action, target: FighterId) -> Option<Approach> {
    let (mover, source) = (game.decision()?.fighter, attack.source()?);
    let (here, there) = (game.fighter(mover).cell(), game.fighter(target).cell());
    let is_ranged = game.setup.attack(source)?.kind == AttackKind::Ranged;
    let gaits = [Action::Shift, Action::Move]
        .into_iter()
        .filter(|&gait| game.dice_range(gait).is_ok());
    let steps = gaits.flat_map(|gait| {
        game.aims(gait)
            .iter()
            .map(move |aim| (gait, game.cell_of(aim, mover)))
    });
    let mut imagined = game.table.clone();
    let is_risky = |cell| {
        game.table
            .board
            .grounds()
            .at(cell)
            .is_some_and(|(_, it)| !game.setup[it.ground].when.is_empty())
    };
    let mut rank = |&(gait, cell): &(Action, Cell)| {
        let distance = here.distance_squared(cell);
        if game.ruleset() == Ruleset::Arena {
            return (
                0,
                0,
                Some(Reverse(game.arena_rules().bands.between(cell, there))),
                distance,
            );
        }
        let on_the_way = paths::route(game, mover, gait, cell).map_or(0, |route| {
            opportunity::provoked_along(game, mover, gait, route).count()
        });
        let on_shooting = if is_ranged {
            opportunity::provoked_from(game, mover, cell).len()
        } else {
            0
        };
        imagined.place(mover, cell);
        let need = d20::face_needed(
            &imagined.view(game.setup),
            &Attack::new(mover, source, target.into()),
            target,
        );
        (on_the_way + on_shooting, need, None, distance)
    };
    let (gait, cell) = steps
        .filter(|&(_, cell)| reach::check_cells(game, source, cell, there).is_ok())
        .min_by_key(|step| (is_risky(step.1), rank(step)))?;
    let succeeds = |dice| forecast(game, gait.at(cell, dice)).map_or(1.0, |odds| odds.success);
    let approach = Approach::by(
        game,
        gait.at(cell, assumed_dice(game.dice_range(gait).ok()?, succeeds)),
    )?;
    let after = approach.after.view(game.setup);
    (after.dice_range(attack).is_ok() && after.check_aim(attack, Aim::Fighter(target)).is_ok())
        .then_some(approach)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Band;
    use crate::testing::{A, B, SWORD, blue, duel, red};

    #[test]
    fn a_sword_is_brought_to_close_where_it_is_not_crowded() {
        let bout = duel(Band::Ranged, blue().weapon(SWORD).action(3), red());
        let game = bout.view();
        let strike = game
            .offers()
            .into_iter()
            .find(|it| matches!(it, Action::Strike(_)))
            .unwrap();
        let found = approach(&game, strike, B).unwrap();
        assert_eq!(game.check(found.step), Ok(()));
        assert_eq!(found.after.view(game.setup).band(A, B), Band::Close);
        assert_eq!(
            found.after.fighters[A.index()].action.0,
            3 - found.step.dice
        );
    }

    #[test]
    fn there_is_none_if_the_move_takes_the_last_die() {
        let mut bout = duel(Band::Ranged, blue().weapon(SWORD), red());
        bout.edit(A).action.0 = 1;
        let strike = bout
            .view()
            .offers()
            .into_iter()
            .find(|it| matches!(it, Action::Strike(_)))
            .unwrap();
        assert!(approach(&bout.view(), strike, B).is_none());
    }
}
