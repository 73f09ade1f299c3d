//! What single effects and whole spells are worth in Arena, in lives.

use super::position;
use super::worth::{ACTION_DIE, DOWNING, MANA_DIE, STAMINA_DIE, of_blow, plan_attack};
use crate::ai::easy::effects::{ForcedMove, Prices};
use crate::ai::easy::sign;
use crate::rules::common::{effects, reach};
use crate::rules::{
    ActionSource, Attack, AttackKind, Band, Blow, BlowSource, Cast, CoverKind, EffectApplication,
    EffectList, GameView, Pool, PoolKind, Profile, RollKind, Setup, Sheet, Stat, Status, Value,
    Vital,
};

pub struct ArenaPrices;

impl Prices for ArenaPrices {
    const REST_OF_TURN: f64 = 0.7;

    fn of_healing(&self, target: &Sheet, vital: Vital, amount: u8) -> f64 {
        of_healing(target, vital, amount)
    }

    fn of_forced_move(
        &self,
        game: &GameView,
        by: &EffectApplication,
        how: ForcedMove,
        target: &Sheet,
    ) -> f64 {
        let is_melee_only = target.weapons_of(AttackKind::Ranged).next().is_none()
            && target.spellbook.iter().next().is_none();
        let band = game.band(by.actor, target.id);
        match how {
            ForcedMove::Push { cells, .. } if is_melee_only && band <= Band::Close => {
                -ACTION_DIE * f64::from(cells.min(4)) / 3.0
            }
            ForcedMove::Push { .. } => -ACTION_DIE / 4.0,
            ForcedMove::Pull { cells } if !is_melee_only && band > Band::Close => {
                -ACTION_DIE * f64::from(cells.min(5)) / 4.0
            }
            ForcedMove::Swap if may_look_ahead(by) => {
                let (here, there) = (game.fighter(by.actor).cell(), target.cell());
                let mine =
                    position::of_moving(game, by.actor, there) * sign(game, by.actor, target.id);
                mine + position::of_moving(game, target.id, here)
            }
            ForcedMove::Pull { .. } | ForcedMove::Swap => 0.0,
        }
    }

    fn of_hurt(&self, target: &Sheet, amount: u8) -> f64 {
        -super::worth::of_damage(target, amount)
    }

    fn of_a_turn(&self, fighter: &Sheet) -> f64 {
        f64::from(fighter.dice(Value::Action)) * ACTION_DIE
    }

    fn of_summons(&self, setup: &Setup, id: &str) -> f64 {
        of_summons(setup, id)
    }

    fn of_dice(&self, game: &GameView, pool: PoolKind, change: i32, target: &Sheet) -> f64 {
        let is_own_turn = game.table.turn.fighter == target.id;
        let die = match pool {
            PoolKind::Mana => return of_mana(game, change),
            PoolKind::Action if is_own_turn && is_engaged(game, target, Band::Ranged) => ACTION_DIE,
            // Outside one's own turn they are good only for counters.
            PoolKind::Action => ACTION_DIE / 4.0,
            PoolKind::Stamina => STAMINA_DIE,
        };
        match change {
            1.. => f64::from(change) * die * 0.8,
            _ => f64::from(change.max(-i32::from(game.pool(pool.of(target.id))))) * die,
        }
    }

    fn of_teleport(&self, game: &GameView, by: &EffectApplication) -> f64 {
        match may_look_ahead(by) {
            true => position::of_moving(game, by.actor, game.cell_of(by.aim, by.actor)),
            false => 0.0,
        }
    }

    fn of_cover(&self, game: &GameView, by: &EffectApplication, kind: CoverKind) -> f64 {
        if !may_look_ahead(by) {
            return 0.0;
        }
        let sites = effects::cover_sites(game, by.source, game.cell_of(by.aim, by.actor));
        position::of_cover(game, by.actor, sites, kind)
    }

    fn of_status(&self, game: &GameView, status: Status, target: &Sheet) -> f64 {
        of_status_for_a_turn(game, status, target)
    }
}

/// What a spell gains its caster's side if it is released.
pub fn of_spell(game: &GameView, cast: &Cast) -> f64 {
    let (caster, source) = (cast.caster, cast.source());
    let targets = reach::touched(game, caster, source, cast.aim);
    let attack = game.setup.attack(source).map_or(0.0, |_| {
        let pool = game.fighter(caster).action.0;
        plan_attack(game, &Attack::new(caster, source, cast.aim), pool).gain
    });
    attack
        + ArenaPrices.of_costs(game, &game.fighter(caster), source)
        + ArenaPrices.of_list(
            game,
            EffectApplication::new(caster, source, EffectList::Own, cast.aim, targets),
        )
}

/// Looking ahead prices attacks and their riders, so a rider that looked ahead would recurse for ever.
fn may_look_ahead(by: &EffectApplication) -> bool {
    by.list == EffectList::Own
}

/// Mana is worth having while the fighter can still cast this turn, and worth denying after that.
fn of_mana(game: &GameView, change: i32) -> f64 {
    let magic = game.arena_rules().magic;
    let has_casts_left = game.table.turn.casts + 1 < magic.casts_per_turn;
    let (mana, most) = (i32::from(game.pool(Pool::Mana)), i32::from(magic.most_dice));
    let useful = match change {
        1.. if has_casts_left && mana < 2 * most => change.min(most),
        ..=0 if !has_casts_left => (-change).min(mana),
        _ => 0,
    };
    f64::from(useful) * 2.5 * MANA_DIE
}

fn is_engaged(game: &GameView, fighter: &Sheet, within: Band) -> bool {
    game.standing_enemies(fighter.id)
        .any(|enemy| game.band(fighter.id, enemy.id) <= within)
}

fn of_lock(game: &GameView, kind: RollKind, target: &Sheet) -> f64 {
    let has = |kind| target.weapons_of(kind).next().is_some();
    let casts = target.spellbook.iter().any(|known| !known.lost);
    let turn = f64::from(target.dice(Value::Action)) * ACTION_DIE;
    -match kind {
        RollKind::Shooting if has(AttackKind::Ranged) => turn * 0.8,
        RollKind::Casting if casts => 0.6,
        RollKind::Melee if has(AttackKind::Ranged) || casts => 0.05,
        RollKind::Melee => turn * 0.8,
        RollKind::Move
            if has(AttackKind::Ranged) || casts || is_engaged(game, target, Band::Close) =>
        {
            0.05
        }
        RollKind::Move => turn * 0.7,
        RollKind::Dispelling => 0.08,
        RollKind::Shooting | RollKind::Casting => 0.0,
    }
}

fn of_healing(target: &Sheet, vital: Vital, amount: u8) -> f64 {
    match vital {
        Vital::Life => {
            let lives = f64::from(amount.min(target.life.full - target.life.now));
            lives
                + if target.is_standing() {
                    0.0
                } else {
                    DOWNING / 2.0
                }
        }
        Vital::Stamina if target.is_standing() => {
            let room = target.dice(Value::Stamina).saturating_sub(target.stamina.0);
            f64::from(amount.min(room)) * STAMINA_DIE
        }
        Vital::Stamina => 0.0,
    }
}

fn of_status_for_a_turn(game: &GameView, status: Status, target: &Sheet) -> f64 {
    match status {
        Status::Modify(Value::Action, by) => {
            f64::from(i32::from(by).max(-target.value(Value::Action).max(0))) * ACTION_DIE
        }
        Status::Modify(Value::MoveNeed, by) => f64::from(by) * -0.04,
        Status::Modify(Value::Counter | Value::Dispel, by) => f64::from(by) * 0.04,
        Status::Modify(Value::Initiative | Value::Stamina, by) => f64::from(by) * 0.02,
        Status::Modify(Value::Guard | Value::Cover | Value::Protection, by) => {
            f64::from(by)
                * if is_engaged(game, target, Band::Close) {
                    0.11
                } else {
                    0.05
                }
        }
        Status::Modify(_, by) => f64::from(by) * 0.12,
        Status::Grabbing(_) | Status::Running | Status::Named(_) => 0.0,
        Status::Lock(kind) => of_lock(game, kind, target),
        Status::Ongoing { power } => {
            let source = BlowSource::Ongoing {
                power,
                origin: ActionSource::Body,
            };
            let victim = target.id;
            -of_blow(game, &Blow { victim, source })
        }
        Status::Regenerate(Vital::Stamina, amount) => f64::from(amount) * STAMINA_DIE * 0.7,
        Status::Regenerate(Vital::Life, amount) => f64::from(amount) * 0.5,
    }
}

fn of_summons(setup: &Setup, id: &str) -> f64 {
    setup.profile_named(id).map_or(0.0, |profile| {
        let Profile { stats, life, .. } = &setup[profile];
        let strength = stats.score(Stat::Str) + stats.score(Stat::Con);
        0.3 * f64::from(*life) + ACTION_DIE * (f64::from(strength) + f64::from(stats.level))
    })
}
