//! Validates events that the current rules cannot reproduce, so that they are safe to display: everything they refer
//! to exists, and they belong to the match's ruleset.

use super::Record;
use crate::rules::{
    Action, ActionSource, Aim, Attack, EFFECT_SLOTS, Event, Expiry, FighterId, FighterSet,
    GameView, GearId, LifeCause, Lingering, MAX_DICE_IN_ROLL, MAX_FIGHTERS, MAX_PATCHES, Pool,
    PoolCause, Roll, Ruleset, Side, Snapshot, Status, Strike, Sum, TermSource, Tier,
};

/// No real event holds a larger number, and sums of such numbers cannot overflow.
const MAX_NUMBER: i64 = 9999;
const MAX_LIST_LENGTH: usize = MAX_DICE_IN_ROLL;

/// The error is the number of the first step at fault.
pub fn check(record: &Record) -> Result<(), usize> {
    let mut state = Snapshot::opening(&record.setup);
    for (nth, step) in record.steps().iter().enumerate() {
        for event in &step.events {
            // Ground may cover more cells than any other list is long.
            let is_within_limits = matches!(event, Event::GroundLaid { .. })
                || serde_json::to_value(event).is_ok_and(|json| is_within_limits(&json));
            if !(is_within_limits && Validator(state.view(&record.setup)).event(event)) {
                return Err(nth);
            }
            state.apply_event(&record.setup, event);
        }
    }
    Ok(())
}

fn is_within_limits(json: &serde_json::Value) -> bool {
    use serde_json::Value::*;
    match json {
        Number(number) => number.as_i64().is_some_and(|it| it.abs() <= MAX_NUMBER),
        Array(items) => items.len() <= MAX_LIST_LENGTH && items.iter().all(is_within_limits),
        Object(fields) => fields.values().all(is_within_limits),
        _ => true,
    }
}

struct Validator<'a>(GameView<'a>);

impl Validator<'_> {
    fn event(&self, event: &Event) -> bool {
        use Event::*;
        let (game, is_arena) = (&self.0, self.0.ruleset() == Ruleset::Arena);
        let is_roll_valid = event.roll().is_none_or(|(roll, roller)| {
            self.roll(roll) && roller.is_none_or(|it| self.fighter(it))
        });
        is_roll_valid
            && match *event {
                RoundStarted(_) | RolledOff { .. } | Committed => true,
                ManaRolled(_) | Tired => is_arena,
                DispelRolled { ref bonus, .. } => is_arena && self.sum(bonus),
                ActionsGranted(_) | ActionSpent { .. } | DeathSaveRolled { .. } => !is_arena,
                TurnStarted(it)
                | TurnEnded(it)
                | ShotLost(it)
                | Passed(it, _)
                | Delayed(it)
                | SteppedIn(it)
                | DelayLapsed(it)
                | ReadyTaken(it)
                | ReadyLapsed(it) => self.fighter(it),
                Locked(it, _) | Unlocked(it) => is_arena && self.fighter(it),
                ActionPointSpent(it) | FellProne(it) | StoodUp(it) | Died(it) => {
                    !is_arena && self.fighter(it)
                }
                Charged { fighter, target }
                | OpportunityTaken { fighter, target }
                | Provoked {
                    shooter: fighter,
                    defender: target,
                } => self.fighter(fighter) && self.fighter(target),
                InitiativeRolled { ref bonus, .. } => self.sum(bonus),
                OrderSet(ref order) => {
                    order.places.len() == game.table.fighters.len()
                        && game
                            .fighter_ids()
                            .all(|id| order.fighters().any(|it| it == id))
                }
                PoolChanged {
                    pool,
                    change,
                    cause,
                } => {
                    let is_owned =
                        !matches!(pool, Pool::Action(it) | Pool::Stamina(it) if !self.fighter(it));
                    is_arena
                        && is_owned
                        && (0..=game.rules().pool_limit().into())
                            .contains(&(i32::from(game.pool(pool)) + change))
                        && !matches!(cause, PoolCause::Effect(it) if !self.source(it))
                }
                MoveTried {
                    fighter, ref need, ..
                } => is_arena && self.fighter(fighter) && self.sum(need),
                Moved {
                    fighter, ref path, ..
                } => {
                    self.fighter(fighter)
                        && !path.is_empty()
                        && path.iter().all(|cell| cell.is_on_board())
                }
                AttackRolled { attack, .. } => self.attack(attack),
                AttackCompared {
                    strike,
                    ref skill,
                    ref need,
                    ..
                } => self.strike(strike) && self.sum(skill) && self.sum(need),
                CounterRolled {
                    strike, ref bonus, ..
                } => is_arena && self.strike(strike) && self.sum(bonus),
                SoakRolled {
                    ref protection,
                    ref power,
                    ..
                } => is_arena && self.sum(protection) && self.sum(power),
                LifeChanged {
                    fighter,
                    change,
                    cause,
                } => {
                    self.fighter(fighter)
                        && (0..=game.fighter(fighter).life.full.into())
                            .contains(&(i32::from(game.fighter(fighter).life.now) + change))
                        && !matches!(cause, LifeCause::Hit(it) | LifeCause::Healing(it) if !self.source(it))
                }
                CastRolled { cast, .. } => {
                    self.used(cast.caster, cast.source(), cast.aim, FighterSet::default())
                }
                SpellReleased { cast, targets } => {
                    self.used(cast.caster, cast.source(), cast.aim, targets)
                }
                PowerUsed { power, targets } => {
                    self.used(power.user, power.source(), power.aim, targets)
                }
                Backlash { caster, .. } => is_arena && self.fighter(caster),
                SpellLost(fighter, spell) => {
                    self.fighter(fighter) && self.source(ActionSource::Spell(spell, Tier::Low))
                }
                EffectStarted {
                    fighter,
                    slot,
                    effect,
                }
                | EffectEnded {
                    fighter,
                    slot,
                    effect,
                } => {
                    self.fighter(fighter)
                        && usize::from(slot.0) < EFFECT_SLOTS
                        && self.effect(effect)
                }
                EffectTicked { fighter, effect }
                | SaveRolled {
                    fighter, effect, ..
                } => self.fighter(fighter) && self.effect(effect),
                Fizzled(source) => self.source(source),
                Summoned(id, identity, cell) => {
                    id.index() == game.table.fighters.len()
                        && id.index() < MAX_FIGHTERS
                        && usize::from(identity.profile.0) < game.setup.profiles.len()
                        && self.side(identity.side)
                        && cell.is_on_board()
                }
                CoverRaised(cell, _) => cell.is_on_board(),
                EffectRolled { source, .. } | Cancelled(source) => self.source(source),
                Triggered(fighter, source) | Redirected(source, fighter) => {
                    self.fighter(fighter) && self.source(source)
                }
                StatusUsed(fighter, _) => self.fighter(fighter),
                GroundLaid {
                    slot,
                    patch,
                    ref cells,
                } => {
                    usize::from(slot.0) < MAX_PATCHES
                        && self.source(ActionSource::Ground(patch.ground))
                        && patch.source.is_none_or(|it| self.fighter(it))
                        && self.expiry(patch.expiry)
                        && cells.iter().all(|cell| cell.is_on_board())
                }
                GroundEnded(slot, ground) => {
                    usize::from(slot.0) < MAX_PATCHES && self.source(ActionSource::Ground(ground))
                }
                Turned(fighter, side) => self.fighter(fighter) && self.side(side),
                Transformed(fighter, form) => {
                    self.fighter(fighter) && usize::from(form.0) < game.setup.profiles.len()
                }
                Revived(fighter, cell) => self.fighter(fighter) && cell.is_on_board(),
                Readied(fighter, readied) => {
                    self.fighter(fighter)
                        && self.action(readied.action)
                        && readied.watch.enemy.is_none_or(|it| self.fighter(it))
                }
                Handled { fighter, gear, .. } => self.fighter(fighter) && self.gear(gear),
                PotionTaken {
                    giver,
                    drinker,
                    potion,
                } => self.fighter(giver) && self.fighter(drinker) && self.gear(potion),
                DoorSwung { fighter, cell } => {
                    self.fighter(fighter) && game.table.board.doors().contains(cell)
                }
                DamageRolled {
                    strike,
                    ref roll,
                    ref bonus,
                    ..
                } => !is_arena && self.strike(strike) && self.roll(roll) && self.sum(bonus),
                Conceded(side) | GoalLost(side) => self.side(side),
                Approaching(fighter) => fighter.index() < game.setup.entrants.len(),
                Arrived(fighter, cell) => {
                    fighter.index() < game.setup.entrants.len() && cell.is_on_board()
                }
                ZoneHeld(team, zone) => {
                    self.side(team) && usize::from(zone.0) < game.setup.zones.len()
                }
                Finished(outcome) => outcome.winner.is_none_or(|it| self.side(it)),
            }
    }

    fn fighter(&self, id: FighterId) -> bool {
        id.index() < self.0.table.fighters.len()
    }

    fn side(&self, side: Side) -> bool {
        self.0.setup.sides().any(|it| it == side)
    }

    fn gear(&self, gear: GearId) -> bool {
        usize::from(gear.0) < self.0.setup.gear.len()
    }

    fn roll(&self, roll: &Roll) -> bool {
        let is_a_die = (2..=100).contains(&roll.sides);
        // Rules can ask for no dice of mana or initiative, but an attack in Tactics needs its d20.
        is_a_die
            && (roll.sides == 6 || !roll.faces.is_empty())
            && roll
                .faces
                .iter()
                .all(|face| (1..=roll.sides).contains(&face.0))
            && roll.discarded.is_none_or(|nth| nth < roll.faces.len())
    }

    fn source(&self, source: ActionSource) -> bool {
        match source {
            ActionSource::Weapon(gear) | ActionSource::Potion(gear) | ActionSource::Gear(gear) => {
                self.gear(gear)
            }
            ActionSource::Spell(spell, _) => usize::from(spell.0) < self.0.setup.spells.len(),
            ActionSource::Power(power) => usize::from(power.0) < self.0.setup.powers.len(),
            ActionSource::Status(status) => usize::from(status.0) < self.0.setup.statuses.len(),
            ActionSource::Ground(ground) => usize::from(ground.0) < self.0.setup.grounds.len(),
            ActionSource::Escape(_) | ActionSource::Run => self.0.ruleset() == Ruleset::Tactics,
            ActionSource::Body | ActionSource::Shove | ActionSource::Grab => true,
        }
    }

    fn action(&self, action: Action) -> bool {
        use Action::*;
        match action {
            Draw(gear) | Stow(gear) | Load(gear) | Drink(gear) => self.gear(gear),
            Charge(target) => self.fighter(target),
            Move | Shift | Run | Crawl | Stand | Door | Sustain => true,
            _ => action.source().is_some_and(|it| self.source(it)),
        }
    }

    fn used(&self, user: FighterId, source: ActionSource, aim: Aim, targets: FighterSet) -> bool {
        let is_aimed = !matches!(aim, Aim::Cell(cell) if !cell.is_on_board());
        let mut named = targets.iter().chain(aim.fighter()).chain([user]);
        is_aimed && self.source(source) && named.all(|it| self.fighter(it))
    }

    fn attack(&self, attack: Attack) -> bool {
        self.used(
            attack.attacker,
            attack.source,
            attack.aim,
            FighterSet::default(),
        ) && self.0.setup.attack(attack.source).is_some()
    }

    fn strike(&self, strike: Strike) -> bool {
        self.attack(strike.attack) && self.fighter(strike.defender)
    }

    fn sum(&self, sum: &Sum) -> bool {
        sum.0.iter().all(|term| match term.source {
            TermSource::Gear(gear) => self.gear(gear),
            TermSource::Effect(source) => self.source(source),
            _ => true,
        })
    }

    fn effect(
        &self,
        Lingering {
            status,
            expiry,
            origin,
        }: Lingering,
    ) -> bool {
        self.source(origin)
            && !matches!(status, Status::Grabbing(it) if !self.fighter(it))
            && !matches!(status, Status::Named(it) if !(self.fighter(it.source) && self.source(ActionSource::Status(it.id))))
            && self.expiry(expiry)
    }

    fn expiry(&self, expiry: Expiry) -> bool {
        !matches!(expiry, Expiry::TurnStart(of) | Expiry::TurnEnd { of, .. } if !self.fighter(of))
    }
}
