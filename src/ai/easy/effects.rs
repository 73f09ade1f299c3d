//! Prices lists of effects from their data, so that a spell, a power or a potion from a mod is
//! priced like any other. Each ruleset says what a single effect is worth, in a unit of its own.

use super::sign;
use crate::rules::*;

/// About how many turns an effect lasts.
const UNTIL_SAVED: f64 = 1.7;
const WHOLE_BATTLE: f64 = 3.0;
const LEFT_WHEN_REMOVED: f64 = 1.5;

pub trait Prices {
    /// How much of a turn's worth is left to one who gives themselves a status for this turn.
    const REST_OF_TURN: f64;

    /// What an effect that happens once, whomever it touches, gains the side that applies it.
    fn of_impersonal(&self, game: &Look, by: &Application, effect: &Effect) -> f64;

    /// How much good an effect that is over at once does its target. Harm is negative.
    fn of_instant(&self, game: &Look, by: &Application, effect: &Effect, target: &Sheet) -> f64;

    /// The same, for each turn of one that lingers.
    fn of_status(&self, game: &Look, status: Status, target: &Sheet) -> f64;

    /// What a list of effects gains the side of whoever applies it.
    fn of_list(&self, game: &Look, list: Application) -> f64 {
        let price = |(next, effect): (u8, &Effect)| {
            if effect.is_impersonal() {
                return self.of_impersonal(game, &list, effect);
            }
            let branches = Application { next, ..list }.branches(game, effect);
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
    fn of_riders(&self, game: &Look, attack: &Attack, list: EffectList, on: FighterId) -> f64 {
        let on = FighterSet::only(on);
        let riders = Application::new(attack.attacker, attack.means, list, attack.aim, on);
        self.of_list(game, riders)
    }

    fn of_effect(&self, game: &Look, by: &Application, effect: &Effect, target: &Sheet) -> f64 {
        match (effect, effect.lingers()) {
            (_, Some((status, lasts))) => self.of_lingering(game, by, status, lasts, target),
            (Effect::Remove(removal), _) if target.is_standing() => {
                let statuses = target.effects.iter().map(|(_, effect)| effect.status);
                statuses
                    .filter(|&status| removal.removes(status))
                    .map(|status| -LEFT_WHEN_REMOVED * self.of_status(game, status, target))
                    .sum()
            }
            _ => self.of_instant(game, by, effect, target),
        }
    }

    /// One that would only replace its like from the same source is worth the difference.
    fn of_lingering(
        &self,
        game: &Look,
        by: &Application,
        status: Status,
        lasts: Duration,
        target: &Sheet,
    ) -> f64 {
        let slot = target.effects.slot_for(&Lingering {
            status,
            expiry: Expiry::Never,
            origin: by.means,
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
