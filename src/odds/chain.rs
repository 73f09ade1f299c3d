//! An Arena attack or spell from end to end: cast, dispel, hit, counter and soak.
//!
//! Every roll that is still to be chosen is assumed to be made with [`assumed_dice`]. The riders of a first strike,
//! and of hits on others in the same area, are left out.

use super::{
    Action, ActionSource, Attack, AttackKind, Blow, BlowSource, Cast, Command, Decision, FighterId,
    GameView, Health, Pool, Question, Ruleset, at_least, attack, attack_made, counter,
    dispel_chance, hit, hit_chance, quoted_target, soak, strike, succeeds, totals_and_sixes,
};
use crate::rules::arena::dispel;
use crate::rules::common::{reach, reading};
use crate::rules::{Effect, EffectApplication, EffectList, Measure, Reading};

/// The stages that an attack must pass to do harm, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Cast,
    Dispel,
    FirstStrike,
    Hit,
    Counter,
    Soak,
}

impl Link {
    pub const ALL: [Link; 6] = [
        Link::Cast,
        Link::Dispel,
        Link::FirstStrike,
        Link::Hit,
        Link::Counter,
        Link::Soak,
    ];
}

/// For each link that is still to come, the chance of passing it and all before it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chain {
    past: [Option<f64>; Link::ALL.len()],
    /// The fighter whom the chances are quoted for, and their health if the last link is passed.
    pub victim: Option<(FighterId, Health)>,
    /// The dice that the victim is assumed to soak with.
    pub soak_dice: u8,
    /// The chance that a first strike hurts the attacker.
    pub struck_first: f64,
}

impl Chain {
    pub fn past(&self, link: Link) -> Option<f64> {
        self.past[link as usize]
    }

    /// The chance of passing every link.
    pub fn end(&self) -> f64 {
        self.past.into_iter().flatten().last().unwrap_or(1.0)
    }

    fn only(link: Link, chance: f64) -> Self {
        let mut chain = Self::default();
        chain.past[link as usize] = Some(chance);
        chain
    }

    /// Adds a branch that is reached with the chance `weight`.
    fn add(&mut self, weight: f64, branch: Chain) {
        for (sum, past) in self.past.iter_mut().zip(branch.past) {
            if let Some(past) = past {
                *sum.get_or_insert(0.0) += weight * past;
            }
        }
        self.struck_first += weight * branch.struck_first;
        if self.victim.is_none() {
            (self.victim, self.soak_dice) = (branch.victim, branch.soak_dice);
        }
    }

    fn then(mut self, rest: Chain) -> Self {
        self.add(self.end(), rest);
        self
    }
}

/// Whether a chance is a half or better. It allows for rounding in one that is exactly a half.
pub fn is_even_chance(chance: f64) -> bool {
    chance > 0.5 - 1e-9
}

/// The fewest dice that give an even chance, or else all that there are.
pub fn assumed_dice(range: std::ops::RangeInclusive<u8>, chance: impl Fn(u8) -> f64) -> u8 {
    let most = *range.end();

    range
        .into_iter()
        .find(|&dice| is_even_chance(chance(dice)))
        .unwrap_or(most)
}

/// The rest of the chain once `command` is given, or `None` if the command is not part of one.
///
/// An area is quoted for `victim` if it catches them, and otherwise for the enemy who is easiest to hit.
pub fn chain(game: &GameView, command: Command, victim: Option<FighterId>) -> Option<Chain> {
    let Decision { fighter, question } = game
        .decision()
        .filter(|_| game.ruleset() == Ruleset::Arena)?;
    let Command { action, aim, dice } = command;
    Some(match (question, action) {
        (_, Action::Cast(spell, tier)) => from_cast(
            game,
            Cast {
                caster: fighter,
                spell,
                tier,
                aim,
            },
            dice,
            victim,
        ),
        (Question::Dispel(casting), _) => {
            let to_beat = dispel::to_beat(game, fighter, casting.total);
            let stands = 1.0 - dispel_chance(&game.arena_rules().magic, dice, to_beat);
            Chain::only(Link::Dispel, stands).then(from_release(game, casting.cast, Some(fighter)))
        }
        (Question::SpellAttack(attack), _) => from_declaring(game, &attack, dice, 0, victim),
        (Question::StrikeFirst(shot), Action::StrikeFirst(weapon)) => from_declaring(
            game,
            &shot.first_strike(fighter, weapon),
            dice,
            game.arena_rules().shooting.first_strike_free_dice,
            victim,
        ),
        (Question::Counter(strike), _) => Chain::only(
            Link::Counter,
            1.0 - succeeds(dice, counter::need(game, &strike)),
        )
        .then(from_hit(game, &strike.attack, fighter)),
        (Question::Soak(blow), _) => soaking(game, &blow, dice),
        _ => from_declaring(game, &attack_made(game, command)?, dice, 0, victim),
    })
}

fn from_cast(game: &GameView, cast: Cast, dice: u8, victim: Option<FighterId>) -> Chain {
    let (magic, mana) = (&game.arena_rules().magic, game.pool(Pool::Mana));
    let dispeller = dispel::dispeller(game, &cast);
    let mut chain = Chain::only(Link::Cast, 0.0);
    for outcome in totals_and_sixes(dice) {
        let (total, surge) = magic.cast_total(outcome.total, outcome.sixes);
        let left = if surge { mana } else { mana - dice };
        let mut branch = Chain::only(Link::Cast, 1.0);
        if let Some(dispeller) = dispeller {
            let undoes = |dice| dispel_chance(magic, dice, dispel::to_beat(game, dispeller, total));
            branch = branch.then(Chain::only(
                Link::Dispel,
                1.0 - undoes(assumed_dice(1..=left.min(magic.most_dice), undoes)),
            ));
        }
        chain.add(
            outcome.chance_if(total >= magic.tiers[cast.tier].into()),
            branch,
        );
    }
    chain.then(from_release(game, cast, victim))
}

fn from_release(game: &GameView, cast: Cast, victim: Option<FighterId>) -> Chain {
    if game.setup.attack(cast.source()).is_none() {
        return from_sure_hit(game, cast, victim).unwrap_or_default();
    }
    let attack = Attack::new(cast.caster, cast.source(), cast.aim);
    let dice = assumed_dice(1..=game.pool(Pool::Action(cast.caster)), |dice| {
        hit(game, &attack, dice).success
    });
    from_declaring(game, &attack, dice, 0, victim)
}

/// For a spell that opens with a `Hit` whose Power is known before the cast is rolled.
fn from_sure_hit(game: &GameView, cast: Cast, victim: Option<FighterId>) -> Option<Chain> {
    let (origin, touched) = (
        cast.source(),
        reach::touched(game, cast.caster, cast.source(), cast.aim),
    );
    let effect @ Effect::Hit { power } = game.setup.spec(origin)?.effects.first()? else {
        return None;
    };
    let is_known = power.parts.iter().all(|it| {
        matches!(
            it.reading,
            Reading::Of(_, Measure::Value(_) | Measure::Level | Measure::Stacks(_))
                | Reading::Distance
        )
    });
    let is_enemy = |&it: &FighterId| game.fighter(it).team() != game.fighter(cast.caster).team();
    let victim = victim
        .or(cast.aim.fighter())
        .filter(|&it| touched.contains(it))
        .or(touched.iter().find(is_enemy))
        .filter(|_| is_known)?;
    let by = EffectApplication::new(cast.caster, origin, EffectList::Own, cast.aim, touched);
    let source = BlowSource::Ongoing {
        power: reading::expected(game, effect, &by, victim) as i8,
        origin,
    };
    Some(from_blow(game, &Blow { victim, source }))
}

/// A20: a first strike may leave the shooter as they were, wounded, or unable to shoot.
fn from_declaring(
    game: &GameView,
    attack: &Attack,
    paid: u8,
    free: u8,
    victim: Option<FighterId>,
) -> Chain {
    let dice = paid + free;
    let Some(first) = first_strike(game, attack) else {
        return from_rolling(game, attack, dice, victim);
    };
    let mut state = game.table.clone();
    state.fighters[attack.attacker.index()].action.0 -= paid;
    let free = game.arena_rules().shooting.first_strike_free_dice;
    let range = u8::from(free == 0)..=game.pool(Pool::Action(first.attacker));
    let added = assumed_dice(range, |dice| hit(game, &first, dice + free).success);
    let hurt = from_rolling(&state.view(game.setup), &first, added + free, None).end();

    let mut chain = Chain {
        struck_first: hurt,
        ..Chain::default()
    };
    chain.add(
        1.0 - hurt,
        Chain::only(Link::FirstStrike, 1.0).then(from_rolling(game, attack, dice, victim)),
    );
    let blow = Blow {
        victim: attack.attacker,
        source: BlowSource::Attack(first),
    };
    let life = &mut state.fighters[attack.attacker.index()].life;
    *life = life.after(soak::damage(game.setup, &blow));
    let after = state.view(game.setup);
    if after.fighter(attack.attacker).is_standing() {
        chain.add(
            hurt,
            Chain::only(Link::FirstStrike, 1.0).then(from_rolling(&after, attack, dice, victim)),
        );
    }
    chain
}

/// The first strike that a shot draws, if any, made with the defender's first melee weapon at hand.
fn first_strike(game: &GameView, shot: &Attack) -> Option<Attack> {
    let defender = attack::first_striker(game, shot)?;
    Some(
        shot.first_strike(
            defender,
            game.fighter(defender)
                .weapons_of(AttackKind::Melee)
                .next()?,
        ),
    )
}

fn from_rolling(game: &GameView, attack: &Attack, dice: u8, victim: Option<FighterId>) -> Chain {
    let touched = reach::touched(game, attack.attacker, attack.source, attack.aim);
    let Some(defender) = victim
        .filter(|&it| touched.contains(it))
        .or_else(|| quoted_target(game, attack))
    else {
        return Chain::default();
    };
    let mut chain = Chain::only(Link::Hit, hit_chance(game, attack, defender, dice));
    if counter::is_possible(game, attack, defender) {
        let counter_dice = |need| {
            assumed_dice(1..=game.pool(Pool::Action(defender)), |dice| {
                at_least(dice, need)
            })
        };
        let (dice, need) = (
            dice + attack.spec(game.setup).free_dice,
            attack::dice_needed(game, attack, defender),
        );
        chain.add(
            1.0,
            Chain::only(
                Link::Counter,
                strike(
                    dice,
                    attack::is_crowded(game, attack),
                    need,
                    counter::bonus(game, defender),
                    counter_dice,
                ),
            ),
        );
    }
    chain.then(from_hit(game, attack, defender))
}

fn from_hit(game: &GameView, attack: &Attack, victim: FighterId) -> Chain {
    if matches!(attack.source, ActionSource::Shove | ActionSource::Grab) {
        return Chain::default();
    }
    let blow = Blow {
        victim,
        source: BlowSource::Attack(*attack),
    };
    from_blow(game, &blow)
}

pub(super) fn from_blow(game: &GameView, blow: &Blow) -> Chain {
    let need = soak::need(game, blow);
    soaking(
        game,
        blow,
        assumed_dice(1..=game.pool(Pool::Stamina(blow.victim)), |dice| {
            at_least(dice, need)
        }),
    )
}

fn soaking(game: &GameView, blow: &Blow, dice: u8) -> Chain {
    let soaked = succeeds(dice, soak::need(game, blow));
    let left = game
        .fighter(blow.victim)
        .life
        .after(soak::damage(game.setup, blow));
    Chain {
        victim: Some((blow.victim, left.health(&game.arena_rules().damage))),
        soak_dice: dice,
        ..Chain::only(Link::Soak, 1.0 - soaked)
    }
}

#[cfg(test)]
mod tests;
