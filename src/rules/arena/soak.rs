//! A29, A31 and A32: a hit does its damage unless stamina dice soak it.

use crate::rules::common::{effects, moments};
use crate::rules::{
    ActionSource, AttackSpec, Blow, BlowSource, EffectList, Event, FighterId, Game, LifeCause,
    Moment, Pool, Question, Reaction, Reply, Setup, Sheet, State, Table, Tally, TermSource, Value,
};

/// Lets the victim soak if they have the dice, and otherwise hurts them at once.
pub(in crate::rules) fn deliver(game: &mut Game<impl Table>, blow: Blow) {
    if game.fighter(blow.victim).stamina.0 > 0 {
        game.ask(blow.victim, Question::Soak(blow));
    } else {
        hurt(game, blow);
    }
}

pub fn run(game: &mut Game<impl Table>, Reply { to: blow, dice }: Reply<Blow>) {
    let fighter = blow.victim;
    if dice == 0 {
        game.emit(|_| Event::Passed(fighter, Reaction::Soak));
        return hurt(game, blow);
    }
    let roll = game.spend_and_roll(Pool::Stamina(fighter), dice);
    let success = roll.total() >= need(game, &blow);
    game.emit(|game| Event::SoakRolled {
        fighter,
        roll,
        protection: protection(game, &blow),
        power: power(game, &blow),
        success,
    });
    match success {
        true => moments::queue(game, fighter, Moment::Soaks, blow.dealer()),
        false => hurt(game, blow),
    }
}

fn hurt(game: &mut Game<impl Table>, blow: Blow) {
    let damage = i32::from(damage(game.setup, &blow));
    game.change_life(blow.victim, -damage, LifeCause::Hit(blow.source()));
    if damage == 0 {
        return;
    }
    moments::queue(game, blow.victim, Moment::IsHurt, blow.dealer());
    if let BlowSource::Attack(attack) = blow.source {
        moments::queue(game, attack.attacker, Moment::Hurts, blow.victim);
        effects::queue_riders(game, attack, EffectList::OnDamage, blow.victim, 0);
    }
}

/// The lowest total of stamina dice that soaks the blow.
pub fn need(game: &Game<impl State>, blow: &Blow) -> i32 {
    power::<i32>(game, blow) - protection::<i32>(game, blow)
}

/// A32. The armour's part is removed if the attack ignores armour.
pub fn protection<T: Tally>(game: &Game<impl State>, blow: &Blow) -> T {
    let victim = game.fighter(blow.victim);
    let mut protection: T = victim.tally(Value::Protection);
    if let (BlowSource::Attack(attack), Some(armour)) = (blow.source, victim.kit.armour)
        && attack.spec(game.setup).ignores_armour
    {
        let given = game.setup[armour].modifiers.get(Value::Protection);
        protection.add(Value::Protection, TermSource::ArmourIgnored, -given.max(0));
    }
    protection
}

pub fn power<T: Tally>(game: &Game<impl State>, blow: &Blow) -> T {
    match blow.source {
        BlowSource::Attack(attack) => {
            attack_power(&game.fighter(attack.attacker), attack.spec(game.setup))
        }
        BlowSource::Ongoing { power, origin } => {
            let mut tally = T::default();
            tally.add(Value::Power, TermSource::Effect(origin), power);
            tally
        }
    }
}

/// A32.
pub fn attack_power<T: Tally>(attacker: &Sheet, attack: &AttackSpec) -> T {
    let mut power = T::default();
    attacker.add_stat(attack.might, Value::Power, &mut power);
    power.add(Value::Power, TermSource::Lethality, attack.lethality);
    attacker.add_value(Value::Power, &mut power);
    power
}

/// A29.
pub fn damage(setup: &Setup, blow: &Blow) -> u8 {
    match blow.source {
        BlowSource::Attack(attack) if attack.spec(setup).deadly => {
            setup.arena_rules().damage.deadly_hit
        }
        _ => setup.arena_rules().damage.hit,
    }
}

impl Blow {
    /// The attacker, or the victim if it is no attack.
    fn dealer(&self) -> FighterId {
        match self.source {
            BlowSource::Attack(attack) => attack.attacker,
            BlowSource::Ongoing { .. } => self.victim,
        }
    }
    pub fn source(&self) -> ActionSource {
        match self.source {
            BlowSource::Attack(attack) => attack.source,
            BlowSource::Ongoing { origin, .. } => origin,
        }
    }
}
