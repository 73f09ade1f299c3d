//! Prices lists of effects from their data, so that a spell, a power or a potion from a mod is
//! priced like any other. Each ruleset says what the basic outcomes are worth, in a unit of its own.

use super::sign;
use crate::rules::common::effects::has_room_to_summon;
use crate::rules::{
    Attack, CoverKind, Duration, Effect, EffectApplication, EffectList, Expiry, FighterId,
    FighterSet, GameView, Lingering, PoolKind, Setup, Sheet, Status, Vital,
};

/// About how many turns an effect lasts.
const UNTIL_SAVED: f64 = 1.7;
const WHOLE_BATTLE: f64 = 3.0;
const LEFT_WHEN_REMOVED: f64 = 1.5;

#[derive(Clone, Copy)]
pub enum ForcedMove {
    Push { cells: u8, follow: bool },
    Pull { cells: u8 },
    Swap,
}

/// Each price is the good that an outcome does to its target, so harm is negative. What a ruleset
/// does not have is worth nothing.
pub trait Prices {
    /// The share of a turn's worth that a fighter gets from a status that they give themselves for this turn only.
    const REST_OF_TURN: f64;

    /// The price of a status for each turn that it lasts.
    fn of_status(&self, game: &GameView, status: Status, target: &Sheet) -> f64;

    fn of_healing(&self, target: &Sheet, vital: Vital, amount: u8) -> f64;

    fn of_forced_move(
        &self,
        game: &GameView,
        by: &EffectApplication,
        how: ForcedMove,
        target: &Sheet,
    ) -> f64;

    fn of_summons(&self, setup: &Setup, id: &str) -> f64;

    fn of_hurt(&self, _target: &Sheet, _amount: u8) -> f64 {
        0.0
    }

    fn of_knockdown(&self, _target: &Sheet) -> f64 {
        0.0
    }

    /// The price of adding `change` dice to a pool, or of removing them if it is negative.
    fn of_dice(&self, _game: &GameView, _pool: PoolKind, _change: i32, _target: &Sheet) -> f64 {
        0.0
    }

    fn of_teleport(&self, _game: &GameView, _by: &EffectApplication) -> f64 {
        0.0
    }

    fn of_cover(&self, _game: &GameView, _by: &EffectApplication, _kind: CoverKind) -> f64 {
        0.0
    }

    /// What a list of effects gains the side of whoever applies it.
    fn of_list(&self, game: &GameView, list: EffectApplication) -> f64 {
        let price = |(next, effect): (u8, &Effect)| {
            if effect.applies_once() {
                return self.of_effect(game, &list, effect, &game.fighter(list.actor));
            }
            let branches = EffectApplication { next, ..list }.branches(game, effect);
            let on_each = |target| {
                sign(game, list.actor, target)
                    * self.of_effect(game, &list, effect, &game.fighter(target))
            };
            let inner = (branches.into_iter().flatten()).map(|inner| self.of_list(game, inner));
            inner.chain(list.targets.iter().map(on_each)).sum()
        };
        (0..).zip(list.effects(game.setup)).map(price).sum()
    }

    /// What one of an attack's lists of riders gains the attacker's side.
    fn of_riders(&self, game: &GameView, attack: &Attack, list: EffectList, on: FighterId) -> f64 {
        let on = FighterSet::only(on);
        let riders = EffectApplication::new(attack.attacker, attack.source, list, attack.aim, on);
        self.of_list(game, riders)
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn of_effect(
        &self,
        game: &GameView,
        by: &EffectApplication,
        effect: &Effect,
        target: &Sheet,
    ) -> f64 {
        if let Some((status, lasts)) = effect.lingers() {
            return self.of_lingering(game, by, status, lasts, target);
        }
        let moved = |how| self.of_forced_move(game, by, how, target);
        match *effect {
            Effect::Heal(vital, amount) => self.of_healing(target, vital, amount),
            _ if !target.is_standing() && !effect.applies_once() => 0.0,
            Effect::Hurt(amount) => self.of_hurt(target, amount),
            Effect::Prone => self.of_knockdown(target),
            Effect::Push { cells, follow } => moved(ForcedMove::Push { cells, follow }),
            Effect::Pull { cells } => moved(ForcedMove::Pull { cells }),
            Effect::Swap => moved(ForcedMove::Swap),
            Effect::Grant(pool, dice) => self.of_dice(game, pool, dice.into(), target),
            Effect::Drain(pool, dice) => self.of_dice(game, pool, -i32::from(dice), target),
            Effect::Remove(removal) => {
                let statuses = target.effects.iter().map(|(_, effect)| effect.status);
                statuses
                    .filter(|&status| removal.removes(status))
                    .map(|status| -LEFT_WHEN_REMOVED * self.of_status(game, status, target))
                    .sum()
            }
            Effect::Teleport => self.of_teleport(game, by),
            Effect::RaiseCover(kind) => self.of_cover(game, by, kind),
            Effect::Summon(ref id) if has_room_to_summon(game) => self.of_summons(game.setup, id),
            Effect::Summon(_) => 0.0,
            // Priced above, as a status.
            Effect::Modify { .. }
            | Effect::Ongoing { .. }
            | Effect::Regenerate { .. }
            | Effect::Lock { .. } => 0.0,
            // `of_list` prices their lists.
            Effect::If { .. } | Effect::OnCaster(_) => 0.0,
        }
    }

    /// A status that would replace a similar one from the same source is worth only the difference.
    fn of_lingering(
        &self,
        game: &GameView,
        by: &EffectApplication,
        status: Status,
        lasts: Duration,
        target: &Sheet,
    ) -> f64 {
        let slot = target.effects.slot_for(&Lingering {
            status,
            expiry: Expiry::Never,
            origin: by.source,
        });
        let replaced = slot.and_then(|slot| target.effects.get(slot));
        let forgone = replaced.map_or(0.0, |old| self.of_status(game, old.status, target));
        let turns = match lasts {
            _ if slot.is_none() || !target.is_standing() => 0.0,
            Duration::ThisTurn if target.id == by.actor => Self::REST_OF_TURN,
            Duration::ThisTurn => 0.0,
            Duration::UntilNextTurnStarts(_) | Duration::UntilNextTurnEnds(_) => 1.0,
            Duration::SaveEnds => UNTIL_SAVED,
            Duration::Battle => WHOLE_BATTLE,
        };
        turns * (self.of_status(game, status, target) - forgone)
    }
}
