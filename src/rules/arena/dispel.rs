//! A24 and A27: an enemy spends shared mana to undo a cast.

use crate::rules::common::{moments, reach};
use crate::rules::{
    Cast, Casting, CastingStep, Event, Face, FighterId, Frame, Game, LifeCause, MagicRules, Moment,
    Pool, PoolCause, Reaction, Reply, RollKind, Sheet, State, Table, Value,
};

pub fn run(game: &mut Game<impl Table>, reply: Reply<(FighterId, Casting)>) {
    let (fighter, casting) = reply.to;
    let dispelled = if reply.dice == 0 {
        game.emit(|_| Event::Passed(fighter, Reaction::Dispel));
        false
    } else {
        try_dispel(game, fighter, &casting, reply.dice)
    };
    match dispelled {
        true => moments::queue(game, fighter, Moment::Dispels, casting.cast.caster),
        false => game.push(Frame::Casting(CastingStep::Release(casting))),
    }
}

fn try_dispel(
    game: &mut Game<impl Table>,
    fighter: FighterId,
    casting: &Casting,
    dice: u8,
) -> bool {
    let magic = game.arena_rules().magic;
    let roll = game.spend_and_roll(Pool::Mana, dice);
    let to_beat = to_beat(game, fighter, casting.total);
    let (success, overload) = magic.dispels(roll.total(), roll.count(Face::SIX), to_beat);
    game.emit(|game| Event::DispelRolled {
        fighter,
        roll: roll.clone(),
        bonus: game.fighter(fighter).tally(Value::Dispel),
        against: casting.total,
        success,
        overload,
    });
    game.lock_on_snake_eyes(fighter, RollKind::Dispelling, &roll);
    if overload {
        game.set_pool(Pool::Mana, 0, PoolCause::Overload);
        let damage = i32::from(magic.overload_damage);
        game.change_life(fighter, -damage, LifeCause::Overload);
    }
    success
}

/// A24 and A48: what a fighter's dice must exceed to dispel a cast with this total.
pub fn to_beat(game: &Game<impl State>, dispeller: FighterId, cast_total: i32) -> i32 {
    cast_total - game.fighter(dispeller).value(Value::Dispel)
}

impl MagicRules {
    /// Whether a roll dispels a cast, and whether it overloads (A27).
    pub fn dispels(&self, dice_total: i32, sixes: u8, to_beat: i32) -> (bool, bool) {
        let overload = sixes >= self.sixes_for_overload;
        (overload || dice_total > to_beat, overload)
    }
}

/// The one enemy who may try to dispel: the spell's target if they can, or else the nearest enemy who can.
pub fn dispeller(game: &Game<impl State>, cast: &Cast) -> Option<FighterId> {
    let side = game.fighter(cast.caster).team();
    let can = |other: &Sheet| {
        other.team() != side && other.is_standing() && !other.is_locked(RollKind::Dispelling)
    };
    reach::nearest_touched_enemy(game, cast.caster, cast.source(), cast.aim)
        .filter(|&target| can(&game.fighter(target)))
        .or_else(|| game.nearest(cast.caster, can))
}
