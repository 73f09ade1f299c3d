//! What single effects are worth in Tactics, in hit points.

use super::worth::{self, DOWNING, MOVE_ACTION, POINT, Worth};
use crate::ai::easy::effects::{ForcedMove, Prices};
use crate::rules::common::forced_movement;
use crate::rules::{
    EffectApplication, FighterId, GameView, ProfileId, RollKind, Setup, Sheet, Status, Value, Vital,
};

/// Healing only delays defeat, so a point of it is worth less than a point of damage.
const HEALING: f64 = 0.7;
/// The rough share of attacks that hit.
const HIT_RATE: f64 = 0.55;
/// The cost of being knocked down, in turns: a move to stand, and advantage to the enemy until then.
const KNOCKDOWN: f64 = 0.5;
/// The price of a summons, for each of its hit points.
const SUMMONED_HIT_POINT: f64 = 0.6;

/// Teleports and new cover have no price, as a plan plays them out and sees their result.
impl Prices for Worth {
    /// Zero, as a plan already counts such a status in the attacks that follow it.
    const REST_OF_TURN: f64 = 0.0;

    fn of_healing(&self, target: &Sheet, vital: Vital, amount: u8) -> f64 {
        match vital {
            Vital::Life => self.of_hit_points(target, amount),
            Vital::Stamina => 0.0,
        }
    }

    fn of_forced_move(
        &self,
        game: &GameView,
        by: &EffectApplication,
        how: ForcedMove,
        target: &Sheet,
    ) -> f64 {
        let (id, origin) = (target.id, game.fighter(by.actor).cell());
        self.of_shifting(game, id, |game| match how {
            ForcedMove::Push {
                cells,
                follow: true,
            } => forced_movement::push_and_follow(game, by.actor, id, cells),
            ForcedMove::Push { cells, .. } => _ = forced_movement::push(game, id, origin, cells),
            ForcedMove::Pull { cells } => forced_movement::pull(game, id, origin, cells),
            ForcedMove::Swap => forced_movement::swap(game, by.actor, id),
        })
    }

    fn of_summons(&self, setup: &Setup, id: &str) -> f64 {
        let life = |profile: ProfileId| f64::from(setup[profile].life);
        setup.profile_named(id).map_or(0.0, life) * SUMMONED_HIT_POINT
    }

    fn of_hurt(&self, target: &Sheet, amount: u8) -> f64 {
        -self.of_damage(target, amount.into()..=amount.into())
    }

    fn of_a_turn(&self, fighter: &Sheet) -> f64 {
        self.of_turn(fighter.id)
    }

    fn of_knockdown(&self, target: &Sheet) -> f64 {
        match target.stance.prone {
            true => 0.0,
            false => -KNOCKDOWN * self.of_turn(target.id),
        }
    }

    fn of_status(&self, game: &GameView, status: Status, target: &Sheet) -> f64 {
        match status {
            Status::Modify(value, by) => f64::from(by) * self.of_point(value, target.id),
            Status::Ongoing { power } => -self.of_damage(target, power.into()..=power.into()),
            Status::Regenerate(_, amount) => f64::from(amount) * HEALING,
            Status::Lock(kind) => -self.of_lock(game, kind, target),
            Status::Grabbing(_) | Status::Running | Status::Named(_) => 0.0,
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

    /// The price of healing. Any excess counts against it, so that it is kept until it is needed.
    fn of_hit_points(&self, target: &Sheet, amount: u8) -> f64 {
        let healed = amount.min(target.life.full - target.life.now);
        let points = f64::from(healed.saturating_sub(amount - healed));
        let revival = match target.is_standing() {
            true => 0.0,
            false => DOWNING * self.of_turn(target.id),
        };
        HEALING * (points * worth::of_hit_point(target) + revival)
    }

    fn of_lock(&self, game: &GameView, kind: RollKind, target: &Sheet) -> f64 {
        let offence = self.offence(target.id);
        let is_engaged =
            || (game.standing_enemies(target.id)).any(|it| it.cell().is_adjacent(target.cell()));
        match kind {
            RollKind::Melee => (offence.melee - offence.ranged).max(0.0),
            RollKind::Shooting => (offence.ranged - offence.melee).max(0.0),
            // The lock strands a fighter who wants to close in, and traps one who wants to get away.
            RollKind::Move if offence.would_rather_shoot() == is_engaged() => {
                (offence.melee - offence.ranged).abs()
            }
            RollKind::Move => MOVE_ACTION * offence.turn(),
            RollKind::Casting if target.powers.iter().next().is_some() => offence.turn() / 2.0,
            RollKind::Casting | RollKind::Dispelling => 0.0,
        }
    }
}
