//! The features of a fighter's own condition: their dice, their locks and their lingering effects.

use super::idle_turn::turns_left;
use crate::rules::{Expiry, FighterId, GameView, Lingering, RollKind, Ruleset, Sheet, Status};

/// Small counts get a feature each, as the first die of a pool is worth far more than the fourth.
pub fn of_pools(game: &GameView, sheet: &Sheet, actor: Option<FighterId>) -> [f32; 24] {
    let (turn, has_turn) = (game.table.turn, actor == Some(sheet.id));
    let (to_spend, kept) = if has_turn {
        (sheet.action.0, 0)
    } else {
        (0, sheet.action.0)
    };
    let (stamina, mana, life) = (sheet.stamina.0, game.table.mana.0, sheet.life_to_fall());
    let usual_life = match game.ruleset() {
        Ruleset::Arena => 3.0,
        Ruleset::Tactics => 30.0,
    };
    [
        f32::from(kept >= 1),
        f32::from(kept >= 2),
        f32::from(kept) / 4.0,
        f32::from(to_spend >= 1),
        f32::from(to_spend >= 2),
        f32::from(to_spend >= 3),
        f32::from(stamina == 0),
        f32::from(stamina == 1),
        f32::from(stamina >= 4),
        f32::from(life <= 1),
        f32::from(life) / usual_life,
        f32::from(sheet.is_locked(RollKind::Move)),
        f32::from(sheet.is_locked(RollKind::Melee)),
        f32::from(sheet.is_locked(RollKind::Shooting)),
        f32::from(sheet.is_locked(RollKind::Casting)),
        f32::from(has_turn) * f32::from(turn.attacks) / 2.0,
        f32::from(has_turn && !turn.is_committed),
        f32::from(sheet.reserve.readied.is_some()),
        f32::from(mana >= 2),
        f32::from(mana >= 4),
        f32::from(mana >= 7),
        f32::from(mana.min(25)) / 10.0,
        f32::from(game.table.order.round <= 1),
        f32::from(actor.is_none()),
    ]
}

/// Threats already count what an effect changes. These say how long that will last, and whether a status waits to
/// act at some moment.
pub fn of_effects(game: &GameView, sheet: &Sheet) -> [f32; 9] {
    // Help and then harm. Modifiers end with this turn, within a round, or later.
    let (mut modifiers, mut moments, mut locked) = ([[0.0; 3]; 2], [0.0; 2], 0.0);
    let turn = game.table.turn;
    for (_, Lingering { status, expiry, .. }) in sheet.effects.iter() {
        let (harm, turns) = (usize::from(status.is_harmful()), turns_left(expiry));
        let mut modify = |by: f32| match expiry {
            _ if expiry.is_at_end_of(turn.fighter, turn.number) => modifiers[harm][0] += by / 4.0,
            Expiry::Save | Expiry::Never => modifiers[harm][2] += turns * by / 4.0,
            _ => modifiers[harm][1] += by / 4.0,
        };
        match status {
            Status::Modify(_, by) => modify(f32::from(by).abs()),
            Status::Lock(_) | Status::Running => locked += turns,
            Status::Named(borne) => {
                let (status, stacks) = (&game.setup[borne.id], f32::from(borne.stacks));
                modify(
                    stacks
                        * status
                            .modifiers
                            .iter()
                            .map(|(_, by)| f32::from(by).abs())
                            .sum::<f32>(),
                );
                locked += turns
                    * f32::from(
                        !status.locks.is_empty() || status.attacks.is_some() || status.changes_side,
                    );
                moments[harm] += turns * stacks * f32::from(!status.when.is_empty()) / 2.0;
            }
            Status::Ongoing { .. } | Status::Regenerate(..) | Status::Grabbing(_) => {}
        }
    }
    let [[a, b, c], [d, e, f]] = modifiers;
    [a, b, c, d, e, f, moments[0], moments[1], locked]
}
