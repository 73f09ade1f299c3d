//! What single effects are worth in Tactics, in hit points.

use super::worth::{self, DOWNING, MOVE_ACTION, POINT, Worth};
use crate::ai::easy::effects::Prices;
use crate::rules::common::{effects, shifting};
use crate::rules::*;

/// Healing only puts off the end, so a point of it is worth less than a point of damage.
const HEALING: f64 = 0.7;
/// About how many attacks hit.
const HIT_RATE: f64 = 0.55;
/// Being knocked down, in turns: a move to stand, and advantage to the enemy until then.
const FALL: f64 = 0.5;
/// A summoned fighter's hit points count for this much, beside the blows that they strike.
const SUMMONED_HIT_POINT: f64 = 0.6;

impl Prices for Worth {
    /// A plan sees such a status at work in the attacks that follow it.
    const REST_OF_TURN: f64 = 0.0;

    /// A plan sees for itself where a teleport leads and what new cover does.
    fn of_impersonal(&self, game: &Look, _: &Application, effect: &Effect) -> f64 {
        match effect {
            Effect::Summon(id) if effects::has_room_to_summon(game) => {
                let life = |profile: ProfileId| f64::from(game.setup[profile].life);
                game.setup.profile_named(id).map_or(0.0, life) * SUMMONED_HIT_POINT
            }
            _ => 0.0,
        }
    }

    fn of_instant(&self, game: &Look, by: &Application, effect: &Effect, target: &Sheet) -> f64 {
        let (id, origin) = (target.id, game.fighter(by.actor).cell());
        match *effect {
            Effect::Heal(Vital::Life, amount) => self.of_healing(target, amount),
            _ if !target.is_standing() => 0.0,
            Effect::Hurt(amount) => -self.of_damage(target, amount.into()..=amount.into()),
            Effect::Prone if !target.stance.prone => -FALL * self.of_turn(id),
            Effect::Push { cells, follow } => self.of_shifting(game, id, |game| {
                if follow {
                    shifting::push_and_follow(game, by.actor, id, cells);
                } else {
                    shifting::push(game, id, origin, cells);
                }
            }),
            Effect::Pull { cells } => {
                self.of_shifting(game, id, |game| shifting::pull(game, id, origin, cells))
            }
            Effect::Swap => self.of_shifting(game, id, |game| shifting::swap(game, by.actor, id)),
            _ => 0.0,
        }
    }

    fn of_status(&self, game: &Look, status: Status, target: &Sheet) -> f64 {
        match status {
            Status::Modify(value, by) => f64::from(by) * self.of_point(value, target.id),
            Status::Ongoing { power } => -self.of_damage(target, power.into()..=power.into()),
            Status::Regenerate(_, amount) => f64::from(amount) * HEALING,
            Status::Lock(kind) => -self.of_lock(game, kind, target),
            Status::Grabbing(_) | Status::Running => 0.0,
        }
    }
}

impl Worth {
    /// What one point of a value is worth to a fighter for a turn.
    pub fn of_point(&self, value: Value, fighter: FighterId) -> f64 {
        let on_the_die = POINT * self.of_turn(fighter);
        match value {
            Value::Damage => HIT_RATE,
            Value::Attack | Value::Ac => on_the_die,
            // Each of these matters to only some attacks.
            Value::Fortitude | Value::Reflex | Value::Will | Value::Speed => on_the_die / 3.0,
            _ if value.as_stat().is_some() => (on_the_die + HIT_RATE) / 2.0,
            _ => 0.0,
        }
    }

    /// What would overflow counts against it, so that it is kept until it is needed.
    fn of_healing(&self, target: &Sheet, amount: u8) -> f64 {
        let healed = amount.min(target.life.full - target.life.now);
        let points = f64::from(healed.saturating_sub(amount - healed));
        let revival = match target.is_standing() {
            true => 0.0,
            false => DOWNING * self.of_turn(target.id),
        };
        HEALING * (points * worth::of_hit_point(target) + revival)
    }

    fn of_lock(&self, game: &Look, kind: RollKind, target: &Sheet) -> f64 {
        let might = self.might(target.id);
        let is_engaged =
            || (game.standing_enemies(target.id)).any(|it| it.cell().is_adjacent(target.cell()));
        match kind {
            RollKind::Melee => (might.melee - might.ranged).max(0.0),
            RollKind::Shooting => (might.ranged - might.melee).max(0.0),
            // It strands a fighter who wants to close in, and traps one who wants to get away.
            RollKind::Move if might.would_rather_shoot() == is_engaged() => {
                (might.melee - might.ranged).abs()
            }
            RollKind::Move => MOVE_ACTION * might.turn(),
            RollKind::Casting if target.powers.iter().next().is_some() => might.turn() / 2.0,
            RollKind::Casting | RollKind::Dispelling => 0.0,
        }
    }
}
