//! A15 and A17 to A21: strikes and shots, with weapons, spells or the body.

use super::{counter, soak};
use crate::rules::common::{effects, forced_movement, grab, moments, reach};
use crate::rules::{
    ActionSource, Aim, Attack, AttackKind, AttackSpec, AttackStep, Band, Blow, BlowSource,
    CoverKind, EffectList, Event, FighterId, FighterSet, Frame, Game, GearId, Moment, Pool,
    Question, RollKind, Setup, Sheet, State, Strike, Table, Tally, TermSource, Value, Verdict,
};

impl Attack {
    /// An attack that a fighter chooses to make, as opposed to one that is triggered.
    pub fn new(attacker: FighterId, source: ActionSource, aim: Aim) -> Self {
        Self {
            attacker,
            source,
            aim,
            depth: 0,
            is_charge: false,
            is_redirected: false,
        }
    }

    /// A20: the first strike that `defender` makes in answer to this shot.
    pub fn first_strike(&self, defender: FighterId, weapon: GearId) -> Self {
        Self {
            depth: self.depth + 1,
            ..Self::new(defender, ActionSource::Weapon(weapon), self.attacker.into())
        }
    }

    pub fn spec<'a>(&self, setup: &'a Setup) -> &'a AttackSpec {
        let spec = setup.attack(self.source);
        spec.expect("an attack is only ever made with something that has one")
    }
}

pub fn run(game: &mut Game<impl Table>, step: AttackStep) {
    match step {
        AttackStep::Declare { attack, paid, free } => declare(game, attack, paid, free),
        AttackStep::Roll { attack, dice } => roll(game, attack, dice),
        AttackStep::Compare {
            attack,
            dice_total,
            left,
        } => compare_next(game, attack, dice_total, left),
        AttackStep::Arrive { attack, dice } => arrive(game, attack, dice),
        AttackStep::Hit(strike) => hit(game, strike),
        AttackStep::AddFatigue => {
            let attacks = &mut game.table.turn_mut().attacks;
            *attacks = attacks.saturating_add(1);
            game.emit(|_| Event::Tired);
        }
    }
}

/// Sets the dice aside, then lets a defender who may do so strike first (A20).
fn declare(game: &mut Game<impl Table>, attack: Attack, paid: u8, free: u8) {
    game.spend(Pool::Action(attack.attacker), paid);
    let dice = paid + free + attack.spec(game.setup).free_dice;
    game.push(Frame::Attack(AttackStep::Roll { attack, dice }));

    let Some(defender) = first_striker(game, &attack) else {
        return;
    };
    let shooter = attack.attacker;
    game.emit(|_| Event::Provoked { shooter, defender });
    let sheet = game.fighter(defender);
    let weapon = |nth| sheet.weapons_of(AttackKind::Melee).nth(nth);
    let choices = (weapon(0), weapon(1), sheet.action.0);
    match choices {
        // One weapon and only the free die: there is nothing to ask.
        (Some(weapon), None, 0) => game.push(Frame::Attack(AttackStep::Declare {
            attack: attack.first_strike(defender, weapon),
            paid: 0,
            free: game.arena_rules().shooting.first_strike_free_dice,
        })),
        _ => game.ask(defender, Question::StrikeFirst(attack)),
    }
}

/// A20: who would strike first if this attack were made.
pub fn first_striker(game: &Game<impl State>, attack: &Attack) -> Option<FighterId> {
    let rules = game.arena_rules();
    if attack.spec(game.setup).kind != AttackKind::Ranged
        || attack.depth >= rules.limits.trigger_depth
    {
        return None;
    }
    let defender = reach::nearest_touched_enemy(game, attack.attacker, attack.source, attack.aim)?;
    let (sheet, shooter) = (game.fighter(defender), game.fighter(attack.attacker));
    let strikes = game.band(attack.attacker, defender) == Band::Close
        && game.table.board().has_sight(sheet.cell(), shooter.cell())
        && !sheet.is_locked(RollKind::Melee)
        && sheet.weapons_of(AttackKind::Melee).next().is_some()
        && (sheet.action.0 > 0 || rules.shooting.first_strike_free_dice > 0);
    strikes.then_some(defender)
}

fn roll(game: &mut Game<impl Table>, attack: Attack, dice: u8) {
    // A first strike may have felled the shooter, or pushed them to where they have no shot.
    if !attack.is_redirected
        && reach::check_reach(game, attack.attacker, attack.source, attack.aim).is_err()
        || !game.fighter(attack.attacker).is_standing()
    {
        return game.emit(|_| Event::ShotLost(attack.attacker));
    }
    // A spell's target had their moment as it was released.
    if matches!(attack.source, ActionSource::Spell(..))
        || !attack
            .aim
            .fighter()
            .is_some_and(|it| moments::is_awaited(game, it, Moment::IsTargeted))
    {
        return arrive(game, attack, dice);
    }
    game.push(Frame::Attack(AttackStep::Arrive { attack, dice }));
    moments::queue_targeted(game, attack.attacker, attack.aim);
}

fn arrive(game: &mut Game<impl Table>, attack: Attack, dice: u8) {
    if !game.fighter(attack.attacker).is_standing() {
        return game.emit(|_| Event::ShotLost(attack.attacker));
    }
    let crowded = is_crowded(game, &attack);
    let mut roll = game.roll(dice + u8::from(crowded));
    if crowded {
        roll.discard_highest();
    }
    game.emit(|_| Event::AttackRolled {
        attack,
        roll: roll.clone(),
    });
    let kind = attack.spec(game.setup).kind.roll_kind();
    game.lock_on_snake_eyes(attack.attacker, kind, &roll);
    if counts_for_fatigue(game, &attack) {
        game.push(Frame::Attack(AttackStep::AddFatigue));
    }
    game.push(Frame::Attack(AttackStep::Compare {
        attack,
        dice_total: roll.total(),
        left: reach::touched(game, attack.attacker, attack.source, attack.aim),
    }));
}

/// A37.
fn counts_for_fatigue(game: &Game<impl State>, attack: &Attack) -> bool {
    game.arena_rules().tournament.switches.fatigue && attack.attacker == game.table.turn().fighter
}

/// A17.
pub fn is_crowded(game: &Game<impl State>, attack: &Attack) -> bool {
    let rules = game.arena_rules();
    let from = game.fighter(attack.attacker).cell();
    let band = rules
        .bands
        .between(from, game.cell_of(attack.aim, attack.attacker));
    matches!(
        attack.source,
        ActionSource::Weapon(_) | ActionSource::Spell(..)
    ) && attack.spec(game.setup).kind == AttackKind::Melee
        && band == rules.melee.crowded_at
}

fn compare_next(game: &mut Game<impl Table>, attack: Attack, dice_total: i32, left: FighterSet) {
    let is_due = |&id: &FighterId| left.contains(id) && game.fighter(id).is_alive();
    // A caster in their own area comes last, so that wounding them does not weaken the attack on the others.
    let due = game.table.order().fighters().filter(is_due);
    let Some(defender) = due.min_by_key(|&id| id == attack.attacker) else {
        return;
    };
    let left = left.without(defender);
    if !left.is_empty() {
        game.push(Frame::Attack(AttackStep::Compare {
            attack,
            dice_total,
            left,
        }));
    }
    let strike = Strike {
        attack,
        defender,
        dice_total,
        excess: 0,
    };
    if margin(game, &strike) >= 0 && counter::is_possible(game, &attack, defender) {
        report(game, strike, Verdict::Threat);
        game.ask(defender, Question::Counter(strike));
    } else {
        resolve_strike(game, strike);
    }
}

/// Makes the final comparison for a strike or shot, and applies a hit.
pub(super) fn resolve_strike(game: &mut Game<impl Table>, strike: Strike) {
    if margin(game, &strike) < 0 {
        return report(game, strike, Verdict::Miss);
    }
    report(game, strike, Verdict::Hit);
    game.push(Frame::Attack(AttackStep::Hit(strike)));
    moments::queue(game, strike.defender, Moment::IsHit, strike.attack.attacker);
}

fn hit(game: &mut Game<impl Table>, strike: Strike) {
    if !game.fighter(strike.defender).is_alive() {
        return;
    }
    match strike.attack.source {
        ActionSource::Shove => return shove(game, strike.attack.attacker, strike.defender),
        ActionSource::Grab => return grab::hold(game, strike.attack.attacker, strike.defender),
        _ => {}
    }
    moments::queue(game, strike.attack.attacker, Moment::Hits, strike.defender);
    effects::queue_riders(
        game,
        strike.attack,
        EffectList::OnHit,
        strike.defender,
        margin(game, &strike),
    );
    let blow = Blow {
        victim: strike.defender,
        source: BlowSource::Attack(strike.attack),
    };
    soak::deliver(game, blow);
}

/// A42.
fn shove(game: &mut Game<impl Table>, shover: FighterId, target: FighterId) {
    let start = game.fighter(target).cell();
    forced_movement::push_clear(game, shover, target);
    if forced_movement::can_follow(game, shover, start) {
        game.ask(shover, Question::FreeStep(Some(start)));
    }
}

fn report(game: &mut Game<impl Table>, strike: Strike, verdict: Verdict) {
    game.emit(|game| Event::AttackCompared {
        strike,
        skill: skill(game, &strike.attack, strike.excess),
        need: need(game, &strike.attack, strike.defender),
        verdict,
    });
}

/// By how much a strike or shot exceeds what it needs. It hits at 0 or more.
pub fn margin(game: &Game<impl State>, strike: &Strike) -> i32 {
    strike.dice_total - strike.excess - dice_needed(game, &strike.attack, strike.defender)
}

/// The lowest dice total with which an attack hits.
pub fn dice_needed(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> i32 {
    need::<i32>(game, attack, defender) - skill::<i32>(game, attack, 0)
}

/// What the attacker adds to the dice: Melee less a counter's excess (A15, A16), or Shooting (A18).
pub fn skill<T: Tally>(game: &Game<impl State>, attack: &Attack, excess: i32) -> T {
    let value = attack.spec(game.setup).kind.skill();
    let mut skill: T = game.fighter(attack.attacker).tally(value);
    let rules = &game.arena_rules().tournament;
    if counts_for_fatigue(game, attack) {
        let earlier = i32::from(game.table.turn().attacks);
        skill.add(
            value,
            TermSource::Fatigue,
            -earlier * i32::from(rules.fatigue_penalty),
        );
    }
    if attack.is_charge {
        skill.add(value, TermSource::Charge, rules.charge_bonus);
    }
    skill.add(value, TermSource::CounterExcess, -excess);
    skill
}

/// What the attack must reach: Melee and Guard (A15), or Cover (A18).
pub fn need<T: Tally>(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> T {
    let defender = game.fighter(defender);
    match attack.spec(game.setup).kind {
        AttackKind::Melee => {
            let mut need: T = defender.tally(Value::Melee);
            defender.add_value(Value::Guard, &mut need);
            need
        }
        AttackKind::Ranged => {
            let shooter = game.fighter(attack.attacker).cell();
            let behind = game.table.board().cover_against(shooter, defender.cell());
            cover(&defender, behind)
        }
    }
}

/// A21.
pub fn cover<T: Tally>(fighter: &Sheet, behind: Option<CoverKind>) -> T {
    let mut cover = T::default();
    let source = behind.map_or(TermSource::Base, TermSource::CoverObject);
    cover.add(
        Value::Cover,
        source,
        fighter.setup.arena_rules().shooting.cover(behind),
    );
    fighter.add_value(Value::Cover, &mut cover);
    cover
}
