//! A22, A23, A25 and A26: casting from the shared pool, surges and their backlash.

use serde::{Deserialize, Serialize};

use super::dispel;
use crate::rules::common::{costs, moments, reach, ready};
use crate::rules::{
    Action, ActionSource, Attack, AttackStep, Cast, Casting, CastingStep, DeclaredAction,
    EffectApplication, EffectList, Event, Face, Frame, Game, LifeCause, MagicRules, Moment, Pool,
    PoolCause, Question, RollKind, Table,
};

impl Cast {
    pub fn source(&self) -> ActionSource {
        ActionSource::Spell(self.spell, self.tier)
    }
}

/// What a surge does to its caster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backlash {
    pub damage: u8,
    pub loses_spell: bool,
}

impl MagicRules {
    /// A25: the total of a cast, and whether it surges.
    pub fn cast_total(&self, dice_total: i32, sixes: u8) -> (i32, bool) {
        let surge = sixes >= self.sixes_for_surge;
        let multiplier = if surge { self.surge_multiplier } else { 1 };
        (dice_total * i32::from(multiplier), surge)
    }

    /// A26, for a surge with this (doubled) total.
    pub fn backlash(&self, total: i32, dice: u8) -> Backlash {
        let amount = total * i32::from(dice);
        let damage = if amount >= self.backlash_kills.into() {
            u8::MAX
        } else {
            u8::try_from(amount / i32::from(self.backlash_per_damage)).unwrap_or(u8::MAX)
        };
        Backlash {
            damage,
            loses_spell: amount >= self.backlash_loses_spell.into(),
        }
    }
}

pub fn run(game: &mut Game<impl Table>, step: CastingStep) {
    match step {
        CastingStep::Roll { cast, dice } => roll(game, cast, dice),
        CastingStep::Release(casting) => release(game, casting),
        CastingStep::Arrive(casting, is_redirected) => arrive(game, casting, is_redirected),
        CastingStep::Backlash(casting) => suffer_backlash(game, casting),
    }
}

fn roll(game: &mut Game<impl Table>, cast: Cast, dice: u8) {
    let magic = game.arena_rules().magic;
    let tournament = game.arena_rules().tournament;
    if tournament.switches.costly_spells && game.setup.attack(cast.source()).is_none() {
        game.spend(Pool::Action(cast.caster), tournament.unrolled_dice);
    }
    let roll = game.spend_and_roll(Pool::Mana, dice);
    let (total, surge) = magic.cast_total(roll.total(), roll.count(Face::SIX));
    let need = magic.tiers[cast.tier].into();
    let mana_left = game.pool(Pool::Mana);
    game.table.turn_mut().count_cast(surge, mana_left);
    game.emit(|_| Event::CastRolled {
        cast,
        roll: roll.clone(),
        total,
        need,
        surge,
    });
    game.lock_on_snake_eyes(cast.caster, RollKind::Casting, &roll);
    if surge {
        game.add_to_pool(Pool::Mana, dice.into(), PoolCause::Surge);
    }
    if total < need {
        return;
    }
    let casting = Casting {
        cast,
        total,
        dice,
        surge,
    };
    match dispel::dispeller(game, &cast) {
        Some(enemy) if game.pool(Pool::Mana) > 0 => game.ask(enemy, Question::Dispel(casting)),
        _ => release(game, casting),
    }
}

/// Resolves a spell that has survived dispelling. Its frames are pushed in reverse order.
fn release(game: &mut Game<impl Table>, casting: Casting) {
    let cast = casting.cast;
    let (caster, source, aim) = (cast.caster, cast.source(), cast.aim);
    let targets = reach::touched(game, caster, source, aim);
    game.table
        .fighter_mut(caster)
        .spellbook
        .count_release(cast.spell, cast.tier);
    game.emit(|_| Event::SpellReleased { cast, targets });
    costs::pay(game, caster, source);
    if game.setup.attack(source).is_some() {
        let (fighter, action) = (caster, Action::SpellAttack);
        ready::watch(
            game,
            DeclaredAction {
                fighter,
                action,
                aim,
            },
        );
    }
    if casting.surge {
        game.push(Frame::Casting(CastingStep::Backlash(casting)));
        moments::queue(game, caster, Moment::Surges, caster);
    }
    game.push(Frame::Casting(CastingStep::Arrive(casting, false)));
    moments::queue_targeted(game, caster, aim);
}

fn arrive(game: &mut Game<impl Table>, Casting { cast, total, .. }: Casting, is_redirected: bool) {
    let (caster, source, aim) = (cast.caster, cast.source(), cast.aim);
    moments::queue(game, caster, Moment::Casts, caster);
    let effects = EffectApplication::new(
        caster,
        source,
        EffectList::Own,
        aim,
        reach::touched(game, caster, source, aim),
    );
    game.push(Frame::Effects(effects.with_margin(
        total - i32::from(game.arena_rules().magic.tiers[cast.tier]),
    )));
    if game.setup.attack(source).is_some() {
        let attack = Attack {
            is_redirected,
            ..Attack::new(caster, source, aim)
        };
        match game.pool(Pool::Action(caster)) {
            // The target's moments may have taken the caster's dice, or felled them.
            dice if dice == 0 || !game.fighter(caster).is_standing() => {
                game.emit(|_| Event::ShotLost(caster))
            }
            1 => game.push(Frame::Attack(AttackStep::Declare {
                attack,
                paid: 1,
                free: 0,
            })),
            _ => game.ask(caster, Question::SpellAttack(attack)),
        }
    }
}

fn suffer_backlash(game: &mut Game<impl Table>, casting: Casting) {
    let Casting {
        cast, total, dice, ..
    } = casting;
    let caster = cast.caster;
    if !game.fighter(caster).is_alive() {
        return;
    }
    let backlash = game.arena_rules().magic.backlash(total, dice);
    game.emit(|_| Event::Backlash {
        caster,
        total,
        dice,
    });
    game.change_life(caster, -i32::from(backlash.damage), LifeCause::Backlash);
    if backlash.loses_spell {
        game.table.fighter_mut(caster).spellbook.lose(cast.spell);
        game.emit(|_| Event::SpellLost(caster, cast.spell));
    }
}
