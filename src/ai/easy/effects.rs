//! Prices lists of effects from their data, so that a spell, a power or a potion from a mod is
//! priced like any other. Each ruleset says what the basic outcomes are worth, in a unit of its own.

use super::sign;
use crate::rules::common::effects::has_room_to_summon;
use crate::rules::common::forced_movement::{self, Slide};
use crate::rules::common::{ground, moments, reading, statuses};
use crate::rules::{
    ActionSource, Attack, AttackKind, Borne, Cell, Cost, CoverKind, Duration, Effect,
    EffectApplication, EffectList, Expiry, FighterId, FighterSet, Footing, GameView, GroundId,
    Lingering, Moment, Patch, PoolKind, Setup, Sheet, Status, Vital,
};

/// About how many turns an effect lasts.
const UNTIL_SAVED: f64 = 1.7;
const WHOLE_BATTLE: f64 = 3.0;
const LEFT_WHEN_REMOVED: f64 = 1.5;

/// The chance that someone is still on ground when it expires, and that an enemy walks into ground in their way.
const STAYS: f64 = 0.55;
const WALKS_IN: f64 = 0.4;

/// About how often a moment comes in one of its bearer's turns.
fn frequency(moment: Moment) -> f64 {
    match moment {
        Moment::TurnStarts | Moment::TurnEnds => 1.0,
        Moment::IsTargeted | Moment::Hits | Moment::Moves | Moment::Expires => 0.7,
        Moment::IsHit | Moment::Casts => 0.6,
        Moment::Soaks | Moment::IsHurt | Moment::Hurts | Moment::Falls => 0.3,
        Moment::FirstTurn
        | Moment::Surges
        | Moment::Counters
        | Moment::Dispels
        | Moment::Enters => 0.1,
    }
}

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

    fn of_hurt(&self, target: &Sheet, amount: u8) -> f64;

    /// What one of a fighter's turns is worth to their side.
    fn of_a_turn(&self, fighter: &Sheet) -> f64;

    /// A status from content, for each turn that it lasts. Without its moments, pricing cannot go round in a circle.
    fn of_named(&self, game: &GameView, borne: Borne, target: &Sheet, with_moments: bool) -> f64 {
        let (status, turn) = (&game.setup[borne.id], self.of_a_turn(target));
        let modifiers = status
            .modifiers
            .iter()
            .map(|(value, by)| Status::Modify(value, by.saturating_mul(borne.stacks as i8)));
        let plain = modifiers.chain(status.locks.iter().map(|&kind| Status::Lock(kind)));
        let foe = game
            .nearest(target.id, |it| {
                it.team() != target.team() && it.is_standing()
            })
            .unwrap_or(target.id);
        let moments = status.when.keys().filter(|_| with_moments).map(|&moment| {
            frequency(moment)
                * self.of_list(game, moments::of_status(target.id, borne, moment, foe))
        });
        let is_turned =
            status.changes_side && game.fighter(borne.source).own_team() != target.team();
        let form = if status.harmful { -0.7 } else { 0.5 };
        let rest = [
            (is_turned, -1.8),
            (status.form.is_some(), form),
            (status.attacks.is_some(), -0.3),
        ];
        let rest = rest
            .into_iter()
            .filter(|it| it.0)
            .map(|(_, share)| share * turn);
        plain
            .map(|it| self.of_status(game, it, target))
            .chain(moments)
            .chain(rest)
            .sum()
    }

    /// The good that a patch does a fighter at a moment.
    fn of_patch(&self, game: &GameView, patch: Patch, moment: Moment, fighter: FighterId) -> f64 {
        let list = ground::application(patch, moment, fighter);
        sign(game, list.actor, fighter) * self.of_list(game, list)
    }

    /// The good that it does a fighter to end their turn on a cell.
    fn of_staying(&self, game: &GameView, fighter: FighterId, cell: Cell) -> f64 {
        game.table
            .board
            .grounds()
            .at(cell)
            .map_or(0.0, |(_, patch)| {
                [Moment::TurnStarts, Moment::TurnEnds, Moment::Expires]
                    .map(|it| self.of_patch(game, patch, it, fighter))
                    .iter()
                    .sum()
            })
    }

    fn of_crossing(
        &self,
        game: &GameView,
        fighter: FighterId,
        path: impl Iterator<Item = Cell>,
    ) -> f64 {
        ground::entered(game, path)
            .into_iter()
            .map(|patch| self.of_patch(game, patch, Moment::Enters, fighter))
            .sum()
    }

    /// The good that the ground does a fighter who is pushed or pulled.
    fn of_sliding(&self, game: &GameView, target: &Sheet, slide: Slide) -> f64 {
        let start = target.cell();
        let path = [start]
            .into_iter()
            .chain(start.cells_between(slide.end))
            .chain([slide.end]);
        self.of_crossing(game, target.id, path)
            + slide.over.map_or(0.0, |patch| {
                self.of_patch(game, patch, Moment::Enters, target.id)
            })
            + STAYS
                * (self.of_staying(game, target.id, slide.end)
                    - self.of_staying(game, target.id, start))
    }

    /// What new ground gains the side that lays it: by those who stand on it, and those whose way it lies in.
    fn of_laying(
        &self,
        game: &GameView,
        by: &EffectApplication,
        ground: GroundId,
        stacks: u8,
    ) -> f64 {
        let patch = Patch {
            ground,
            source: Some(by.actor),
            stacks,
            expiry: Expiry::Never,
            footing: game.setup[ground].movement,
        };
        let sites = ground::sites(game, by, ground) - game.table.board.grounds().all();
        let on = |it: Sheet| {
            let at = |moment| self.of_patch(game, patch, moment, it.id);
            let foe = game.nearest(it.id, |other| {
                other.team() != it.team() && other.is_standing()
            });
            let is_in_the_way = foe.is_some_and(|foe| {
                it.cell()
                    .cells_between(game.fighter(foe).cell())
                    .any(|cell| sites.contains(cell))
            });
            let delay = if patch.footing == Footing::Free {
                0.0
            } else {
                -0.4 * self.of_a_turn(&it)
            };
            sign(game, by.actor, it.id)
                * match sites.contains(it.cell()) {
                    true => {
                        at(Moment::TurnStarts)
                            + STAYS * (at(Moment::TurnEnds) + at(Moment::Expires) + delay)
                    }
                    false
                        if is_in_the_way && it.weapons_of(AttackKind::Ranged).next().is_none() =>
                    {
                        WALKS_IN * (at(Moment::Enters) + delay)
                    }
                    false => 0.0,
                }
        };
        game.fighters().filter(Sheet::is_standing).map(on).sum()
    }

    /// What its costs take from whoever uses a spell or a power.
    fn of_costs(&self, game: &GameView, payer: &Sheet, source: ActionSource) -> f64 {
        let price = |cost: &Cost| match *cost {
            Cost::Life(life) => self.of_hurt(payer, life),
            Cost::Stamina(dice) => self.of_dice(game, PoolKind::Stamina, -i32::from(dice), payer),
            Cost::Action(dice) => self.of_dice(game, PoolKind::Action, -i32::from(dice), payer),
        };
        game.setup
            .spec(source)
            .into_iter()
            .flat_map(|it| &it.costs)
            .map(price)
            .sum()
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
            let here = EffectApplication { next, ..list };
            if let Effect::OneOf(lists) = effect {
                let inner = (0..lists.len() as u8).filter_map(|nth| here.inner(nth, list.targets));
                return inner.map(|it| self.of_list(game, it)).sum::<f64>() / lists.len() as f64;
            }
            let inner = here
                .branches(game, effect)
                .into_iter()
                .flatten()
                .map(|it| self.of_list(game, it));
            let targets = if effect.applies_once() {
                FighterSet::only(list.actor)
            } else {
                list.targets
            };
            let on_each = |target| {
                sign(game, list.actor, target)
                    * self.of_effect(game, &list, effect, &game.fighter(target))
            };
            inner.chain(targets.iter().map(on_each)).sum()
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
        let amount = reading::expected(game, effect, by, target.id);
        if let Some((status, lasts)) = effect.lingers(amount) {
            return self.of_lingering(game, by, status, lasts, target);
        }
        let (count, origin) = (amount as u8, game.fighter(by.actor).cell());
        let moved = |how| {
            // Ground that pushes onto ground is not followed, as that could go round in a circle.
            let slide = match how {
                _ if game.table.board.grounds().is_empty()
                    || matches!(by.source, ActionSource::Ground(_) | ActionSource::Status(_)) =>
                {
                    None
                }
                ForcedMove::Push { cells, .. } => {
                    Some(forced_movement::pushed(game, target.cell(), origin, cells))
                }
                ForcedMove::Pull { cells } => {
                    Some(forced_movement::pulled(game, target.cell(), origin, cells))
                }
                ForcedMove::Swap => None,
            };
            self.of_forced_move(game, by, how, target)
                + slide.map_or(0.0, |it| self.of_sliding(game, target, it))
        };
        match *effect {
            Effect::Heal(vital, _) if target.is_alive() => self.of_healing(target, vital, count),
            Effect::Revive(_) if !target.is_standing() => {
                self.of_healing(target, Vital::Life, count.saturating_sub(target.life.now))
                    + self.of_a_turn(target)
            }
            Effect::Heal(..) | Effect::Revive(_) => 0.0,
            _ if !target.is_standing() && !effect.applies_once() => 0.0,
            Effect::Hurt(_) => self.of_hurt(target, count),
            Effect::Hit { .. } => self.of_status(
                game,
                Status::Ongoing {
                    power: amount as i8,
                },
                target,
            ),
            Effect::Down => self.of_hurt(target, target.life_to_fall()),
            Effect::Prone => self.of_knockdown(target),
            Effect::Push { follow, .. } => moved(ForcedMove::Push {
                cells: count,
                follow,
            }),
            Effect::Pull { .. } => moved(ForcedMove::Pull { cells: count }),
            Effect::Swap => moved(ForcedMove::Swap),
            Effect::Grant(pool, _) => self.of_dice(game, pool, amount, target),
            Effect::Drain(pool, _) => self.of_dice(game, pool, -amount, target),
            Effect::Remove(ref removal) => {
                let statuses = target.effects.iter().map(|(_, effect)| effect.status);
                statuses
                    .filter(|&status| removal.removes(game.setup, status))
                    .map(|status| -LEFT_WHEN_REMOVED * self.of_any_status(game, by, status, target))
                    .sum()
            }
            Effect::Apply {
                ref status, lasts, ..
            } => statuses::borne(game, status, by.actor, target.id, count).map_or(0.0, |it| {
                self.of_lingering(game, by, Status::Named(it), lasts, target)
            }),
            Effect::Lay { .. } if matches!(by.list, EffectList::When(_)) => 0.0,
            Effect::Lay { ref ground, .. } => game
                .setup
                .ground_named(ground)
                .map_or(0.0, |it| self.of_laying(game, by, it, count)),
            Effect::Cancel => 0.5 * self.of_a_turn(target),
            Effect::Redirect(_) => 0.7 * self.of_a_turn(target),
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
            Effect::If { .. }
            | Effect::OneOf(_)
            | Effect::OnCaster(_)
            | Effect::OnOther(_)
            | Effect::OnSource(_)
            | Effect::OnNearby(..) => 0.0,
        }
    }

    fn of_any_status(
        &self,
        game: &GameView,
        by: &EffectApplication,
        status: Status,
        target: &Sheet,
    ) -> f64 {
        match status {
            Status::Named(borne) => self.of_named(
                game,
                borne,
                target,
                !matches!(by.source, ActionSource::Status(_)),
            ),
            _ => self.of_status(game, status, target),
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
        let forgone = replaced.map_or(0.0, |old| self.of_any_status(game, by, old.status, target));
        let turns = match lasts {
            _ if slot.is_none() || !target.is_standing() => 0.0,
            Duration::ThisTurn if target.id == by.actor => Self::REST_OF_TURN,
            Duration::ThisTurn => 0.0,
            Duration::UntilNextTurnStarts(_) | Duration::UntilNextTurnEnds(_) => 1.0,
            Duration::SaveEnds => UNTIL_SAVED,
            Duration::Battle => WHOLE_BATTLE,
        };
        turns * (self.of_any_status(game, by, status, target) - forgone)
    }
}
