//! What single effects and whole spells are worth in Arena, in lives.

use super::position;
use super::worth::{ACTION_DIE, DOWNING, MANA_DIE, STAMINA_DIE, of_blow, plan_attack};
use crate::ai::easy::effects::Prices;
use crate::ai::easy::sign;
use crate::rules::common::{effects, reach};
use crate::rules::*;

pub struct Lives;

impl Prices for Lives {
    const REST_OF_TURN: f64 = 0.7;

    fn of_impersonal(&self, game: &Look, by: &Application, effect: &Effect) -> f64 {
        of_impersonal(game, by, effect)
    }

    fn of_instant(&self, game: &Look, by: &Application, effect: &Effect, target: &Sheet) -> f64 {
        of_instant(game, by, effect, target)
    }

    fn of_status(&self, game: &Look, status: Status, target: &Sheet) -> f64 {
        of_status_for_a_turn(game, status, target)
    }
}

/// What a spell gains its caster's side if it is released.
pub fn of_spell(game: &Look, cast: &Cast) -> f64 {
    let (caster, means) = (cast.caster, cast.means());
    let targets = reach::touched(game, caster, means, cast.aim);
    let attack = game.setup.attack(means).map_or(0.0, |_| {
        let pool = game.fighter(caster).action.0;
        plan_attack(game, &Attack::new(caster, means, cast.aim), pool).gain
    });
    attack
        + Lives.of_list(
            game,
            Application::new(caster, means, EffectList::Own, cast.aim, targets),
        )
}

fn of_impersonal(game: &Look, by: &Application, effect: &Effect) -> f64 {
    let cell = game.cell_of(by.aim, by.actor);
    // Mana is worth having while this fighter can still cast with it, and worth denying after.
    let has_casts_left = game.table.turn.casts + 1 < game.arena_rules().magic.casts_per_turn;
    let (mana, most) = (game.pool(Pool::Mana), game.arena_rules().magic.most_dice);
    match *effect {
        Effect::Summon(ref id) if effects::has_room_to_summon(game) => of_summons(game.setup, id),
        // Looking ahead prices attacks and their riders, so only a spell's own effects may do it.
        Effect::Teleport if by.list == EffectList::Own => position::of_moving(game, by.actor, cell),
        Effect::RaiseCover(kind) if by.list == EffectList::Own => position::of_cover(
            game,
            by.actor,
            effects::cover_sites(game, by.means, cell),
            kind,
        ),
        Effect::Grant(_, dice) if has_casts_left && mana < 2 * most => {
            f64::from(dice.min(most)) * 2.5 * MANA_DIE
        }
        Effect::Drain(_, dice) if !has_casts_left => f64::from(dice.min(mana)) * 2.5 * MANA_DIE,
        _ => 0.0,
    }
}

fn of_instant(game: &Look, by: &Application, effect: &Effect, target: &Sheet) -> f64 {
    // Action dice outside one's own turn are good only for counters.
    let die = |kind| match kind {
        PoolKind::Action
            if game.table.turn.fighter == target.id && is_engaged(game, target, Band::Ranged) =>
        {
            ACTION_DIE
        }
        PoolKind::Action => ACTION_DIE / 4.0,
        _ => STAMINA_DIE,
    };
    let is_fighter = target.weapons_of(AttackKind::Ranged).next().is_none()
        && target.spellbook.iter().next().is_none();
    let band = game.band(by.actor, target.id);
    match *effect {
        Effect::Heal(vital, amount) => of_healing(target, vital, amount),
        _ if !target.is_standing() => 0.0,
        Effect::Grant(kind, dice) => f64::from(dice) * die(kind) * 0.8,
        Effect::Drain(kind, dice) => {
            -f64::from(dice.min(game.pool(kind.of(target.id)))) * die(kind)
        }
        Effect::Push { cells, .. } if is_fighter && band <= Band::Close => {
            -ACTION_DIE * f64::from(cells.min(4)) / 3.0
        }
        Effect::Push { .. } => -ACTION_DIE / 4.0,
        Effect::Pull { cells } if !is_fighter && band > Band::Close => {
            -ACTION_DIE * f64::from(cells.min(5)) / 4.0
        }
        Effect::Swap if by.list == EffectList::Own => {
            let (here, there) = (game.fighter(by.actor).cell(), target.cell());
            let mine = position::of_moving(game, by.actor, there) * sign(game, by.actor, target.id);
            mine + position::of_moving(game, target.id, here)
        }
        _ => 0.0,
    }
}

fn is_engaged(game: &Look, fighter: &Sheet, within: Band) -> bool {
    game.standing_enemies(fighter.id)
        .any(|enemy| game.band(fighter.id, enemy.id) <= within)
}

fn of_lock(game: &Look, kind: RollKind, target: &Sheet) -> f64 {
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

fn of_status_for_a_turn(game: &Look, status: Status, target: &Sheet) -> f64 {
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
        Status::Grabbing(_) | Status::Running => 0.0,
        Status::Lock(kind) => of_lock(game, kind, target),
        Status::Ongoing { power } => {
            let source = BlowSource::Ongoing {
                power,
                origin: Means::Body,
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
        let might = stats.score(Stat::Str) + stats.score(Stat::Con);
        0.3 * f64::from(*life) + ACTION_DIE * (f64::from(might) + f64::from(stats.level))
    })
}
