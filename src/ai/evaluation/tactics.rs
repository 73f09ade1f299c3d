//! Threats in Tactics: the expected damage of an attack, divided by the target's remaining hit points.

use super::reach_cache::ReachCache;
use super::threat::{Threat, ThreatLevels, ThreatModel};
use crate::ai::attack_options::{self, AttackOption, AttackOptions};
use crate::rules::common::grab;
use crate::rules::tactics::paths;
use crate::rules::{Action, ActionSource, AttackKind, CoverKind, GameView, RollKind, Sheet, Value};

/// The share of its worth that an attack keeps if it needs a walk, a charge, or a draw or load, or if it provokes.
const AFTER_A_WALK: f32 = 0.85;
const AFTER_A_CHARGE: f32 = 0.6;
const AFTER_A_DRAW_OR_LOAD: f32 = 0.75;
const PROVOKING: f32 = 0.5;
/// What an action point adds to a turn, as it need not be spent in this one.
const ACTION_POINT: f32 = 0.5;

#[derive(Default)]
pub struct TacticsModel(ReachCache);

pub struct Summary {
    attacks: AttackOptions,
    /// In the order of [`Defence`].
    defences: [i32; 4],
    speed: u8,
}

impl ThreatModel for TacticsModel {
    type Summary = Summary;

    fn summarise(&self, sheet: &Sheet) -> Summary {
        let mut attacks = attack_options::of(sheet);
        attacks.retain(|option| {
            let is_locked = |kind| sheet.locking_effect(kind).is_some();
            !(is_locked(option.kind.roll_kind())
                || matches!(option.source, ActionSource::Power(_)) && is_locked(RollKind::Casting))
        });
        let is_rooted = sheet.locking_effect(RollKind::Move).is_some();
        Summary {
            attacks,
            defences: [Value::Ac, Value::Fortitude, Value::Reflex, Value::Will]
                .map(|it| sheet.value(it)),
            speed: if is_rooted {
                0
            } else {
                paths::stride(sheet, Action::Move)
            },
        }
    }

    fn threat(
        &self,
        game: &GameView,
        (attacker, offence): (&Sheet, &Summary),
        (target, defence): (&Sheet, &Summary),
        has_turn: bool,
    ) -> Threat {
        let (rules, board, turn) = (
            &game.tactics_rules().attacks,
            &game.table.board,
            game.table.turn,
        );
        let (from, to) = (attacker.cell(), target.cell());
        let (squares, in_sight) = (from.squares_to(to), board.has_sight(from, to));
        let (mut is_engaged, mut is_flanking) = (false, false);
        for other in game.table.fighters.iter().filter(|it| it.life.now > 0) {
            let (cell, is_ally) = (
                other.position.0,
                game.setup[other.identity.side].team == attacker.team(),
            );
            is_engaged |= !is_ally && cell.is_adjacent(from);
            is_flanking |= is_ally && squares == 1 && from.towards(to) == to.towards(cell);
        }
        let is_held = is_engaged && grab::is_grabbed(game, attacker.id);
        let cover = match board.cover_against(from, to) {
            None => 0,
            Some(CoverKind::Light) => rules.light_cover_penalty,
            Some(CoverKind::Heavy) => rules.heavy_cover_penalty,
        };
        let life = f32::from(target.life.now);
        let lost_moves = u8::from(attacker.stance.prone) + u8::from(is_held);
        // The share of its worth that an attack keeps, with `spare` actions available for moving.
        let kept = |option: &AttackOption, spare: u8| {
            let (is_melee, moves) = (
                option.kind == AttackKind::Melee,
                spare.saturating_sub(lost_moves).min(1),
            );
            let after = |walks: u8| {
                walks > 0
                    && self
                        .0
                        .can_attack_after(board, from, walks * offence.speed, option.range, to)
            };
            let leaving = if is_engaged && squares > option.range.saturating_add(1) {
                PROVOKING
            } else {
                1.0
            };
            match in_sight && squares <= option.range {
                true if is_melee || !is_engaged => 1.0,
                true if moves > 0 => AFTER_A_WALK,
                true => PROVOKING,
                false if after(moves) => AFTER_A_WALK * leaving,
                false if is_melee && lost_moves <= spare && after(moves + 1) => {
                    AFTER_A_CHARGE * leaving
                }
                false => 0.0,
            }
        };
        let points = 1.0 + ACTION_POINT * f32::from(attacker.reserve.action_points.min(1));
        let actions = turn.actions;
        let mut threat = Threat::default();
        // The share of the target's life that a hit takes, for limited attacks and then for those at will.
        let (mut hit_chance, mut harm) = (0.0_f32, [0.0_f32; 2]);
        for option in &offence.attacks {
            let is_melee = option.kind == AttackKind::Melee;
            let has_advantage =
                is_flanking || target.is_running() || (is_melee && target.stance.prone);
            let modifier = i32::from(has_advantage) * i32::from(rules.advantage_bonus)
                - i32::from(!is_melee) * i32::from(cover);
            let defence = defence.defences[option.against as usize - Value::Ac as usize];
            let share = |modifier| {
                option.expected(defence, modifier) as f32 / life.max(option.damage as f32)
            };
            let is_ready = option.is_in_hand(attacker)
                && !option.weapon.is_some_and(|it| attacker.kit.is_unloaded(it));
            let here = share(modifier) * if is_ready { 1.0 } else { AFTER_A_DRAW_OR_LOAD };
            let mut levels = ThreatLevels {
                at_best: share(0),
                next_turn: points * here * kept(option, 1),
                ..ThreatLevels::default()
            };
            if has_turn && actions.standard > 0 && !turn.has_charged {
                let can_be_ready = is_ready || actions.minor + actions.r#move > 0;
                let attacks = f32::from(actions.standard) * f32::from(can_be_ready);
                levels.this_turn = attacks * here * kept(option, actions.r#move);
                levels.from_here = f32::from(is_ready && in_sight && squares <= option.range)
                    * attacks
                    * here
                    * kept(option, 0);
            }
            if attacker
                .reserve
                .readied
                .is_some_and(|it| it.action == option.action())
                && (squares > option.range || !in_sight)
            {
                threat.readied =
                    here * f32::from(squares <= option.range.saturating_add(offence.speed));
            }
            if levels.next_turn > 0.0 || levels.this_turn > 0.0 {
                let most = &mut harm[usize::from(option.is_at_will)];
                *most = most.max((option.damage as f32 / life).min(1.5));
                hit_chance =
                    hit_chance.max((option.expected(defence, modifier) / option.damage) as f32);
            }
            match option.is_at_will {
                true => threat.plain = threat.plain.max(levels),
                false => threat.special = threat.special.max(levels),
            }
            if is_melee {
                threat.melee = threat.melee.max(levels.next_turn);
            }
        }
        threat.details = [
            f32::from(squares == 1),
            f32::from(squares <= offence.speed.saturating_add(1)),
            f32::from(squares <= offence.speed.saturating_mul(2)),
            f32::from(!in_sight),
            f32::from(cover) / 4.0,
            f32::from(is_flanking),
            hit_chance,
            harm[0],
            harm[1],
        ];
        threat
    }
}
