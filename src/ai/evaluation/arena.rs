//! Threats in Arena: the expected hits from a pool of dice, divided by the hits that the target can take.

use arrayvec::ArrayVec;

use super::threat::{Threat, ThreatLevels, ThreatModel};
use crate::ai::hits::{self, CounterProfile, HitTable};
use crate::odds;
use crate::rules::arena::{movement, soak};
use crate::rules::common::reach;
use crate::rules::{
    ActionSource, ArenaRules, AttackKind, Band, GameView, MAX_WEAPONS, RollKind, Sheet, Status,
    Tier, Trigger, Value,
};

/// The length of the soak table. Larger needs use its last entry.
const NEEDS: usize = 36;
/// The share of its worth that a shot keeps if it draws a first strike.
const AT_CLOSE: f32 = 0.7;
/// The share of its worth that an attack keeps if it needs a move that may fail.
const FURTHER_MOVE: f32 = 0.8;

pub struct ArenaModel {
    /// The hits that a stamina die stops, by what a soak needs.
    soaked: [f32; NEEDS],
    fatigue: i32,
}

pub struct Summary {
    attacks: ArrayVec<AttackOption, { MAX_WEAPONS + 2 }>,
    refill: i32,
    /// What a strike and a shot in the open must reach.
    guard: i32,
    cover: i32,
    protection: i32,
    is_rooted: bool,
    /// The hit tables for attacks on this fighter: not crowded, then crowded.
    hit_tables: [&'static HitTable; 2],
    has_locking_effect: bool,
}

struct AttackOption {
    source: ActionSource,
    kind: AttackKind,
    reach: Band,
    skill: i32,
    power: i32,
    damage: f32,
    /// The action dice that it takes to draw the weapon.
    draw_dice: i32,
}

impl AttackOption {
    fn new(sheet: &Sheet, source: ActionSource) -> Option<Self> {
        let (spec, rules) = (sheet.setup.attack(source)?, sheet.setup.arena_rules());
        let is_stowed =
            matches!(source, ActionSource::Weapon(weapon) if sheet.check_at_hand(weapon).is_err());
        Some(Self {
            source,
            kind: spec.kind,
            reach: reach::range_of(sheet.setup, source)
                .band()
                .unwrap_or(Band::Contact),
            skill: sheet.value(spec.kind.skill()) + i32::from(spec.free_dice) * 7 / 2,
            power: soak::attack_power(sheet, spec),
            damage: if spec.deadly {
                rules.damage.deadly_hit
            } else {
                rules.damage.hit
            }
            .into(),
            draw_dice: i32::from(is_stowed) * i32::from(rules.tournament.unrolled_dice),
        })
    }

    fn moves_to_reach(&self, band: Band, in_sight: bool) -> i32 {
        let is_too_near = self.kind == AttackKind::Ranged && band == Band::Contact;
        (band as i32 - self.reach as i32).max(i32::from(is_too_near || !in_sight))
    }
}

impl ArenaModel {
    pub fn new(rules: &ArenaRules) -> Self {
        let chance = |dice: u8, need: usize| odds::at_least(dice, need as i32) as f32;
        let soaked = |need| {
            (1..4)
                .map(|dice| chance(dice, need) / f32::from(dice))
                .fold(0.0, f32::max)
        };
        Self {
            soaked: std::array::from_fn(soaked),
            fatigue: hits::fatigue(rules).into(),
        }
    }
}

/// Whether an effect locks a kind of roll for longer than the turn that is under way.
fn stays_locked(game: &GameView, sheet: &Sheet, kind: RollKind) -> bool {
    let turn = game.table.turn;
    sheet.effects.iter().any(|(_, effect)| {
        effect.status == Status::Lock(kind)
            && !effect.expiry.is_at_end_of(turn.fighter, turn.number)
    })
}

fn index(number: i32, count: usize) -> usize {
    (number.max(0) as usize).min(count - 1)
}

impl ThreatModel for ArenaModel {
    type Summary = Summary;

    fn summarise(&self, sheet: &Sheet) -> Summary {
        let rules = &sheet.setup.arena_rules().tournament;
        let spells = sheet.spellbook.iter().filter(|known| !known.lost);
        let spell = spells
            .filter(|_| sheet.locking_effect(RollKind::Casting).is_none())
            .filter_map(|known| {
                [Tier::Mid, Tier::Low, Tier::High]
                    .into_iter()
                    .find_map(|tier| {
                        AttackOption::new(sheet, ActionSource::Spell(known.spell, tier))
                    })
            })
            .max_by_key(|option| option.power + option.skill);
        let has_melee_weapon = sheet.weapons_of(AttackKind::Melee).next().is_some();
        let plain = (sheet.kit.weapons().map(ActionSource::Weapon))
            .chain((!has_melee_weapon).then_some(ActionSource::Body));
        Summary {
            attacks: plain
                .filter_map(|source| AttackOption::new(sheet, source))
                .chain(spell)
                .collect(),
            refill: sheet
                .dice(Value::Action)
                .max(u8::from(rules.switches.sure_refill) * rules.least_refill)
                .into(),
            guard: sheet.value(Value::Melee) + sheet.value(Value::Guard),
            cover: sheet.value(Value::Cover),
            protection: sheet.value(Value::Protection),
            is_rooted: sheet.locking_effect(RollKind::Move).is_some(),
            hit_tables: [false, true].map(|is_crowded| {
                HitTable::of(
                    sheet.setup.arena_rules(),
                    is_crowded,
                    CounterProfile::of(sheet),
                )
            }),
            has_locking_effect: (sheet.effects.iter())
                .any(|(_, it)| matches!(it.status, Status::Lock(_))),
        }
    }

    fn threat(
        &self,
        game: &GameView,
        (attacker, offence): (&Sheet, &Summary),
        (target, defence): (&Sheet, &Summary),
        has_turn: bool,
    ) -> Threat {
        let (rules, board, turn) = (game.arena_rules(), &game.table.board, game.table.turn);
        let (from, to) = (attacker.cell(), target.cell());
        let (band, in_sight) = (rules.bands.between(from, to), board.has_sight(from, to));
        let cover = |behind| defence.cover + i32::from(rules.shooting.cover(behind));
        let (open, sheltered) = (cover(None), cover(board.cover_against(from, to)));
        let lives = f32::from(target.life.now.saturating_sub(rules.damage.dying_at).max(1));
        let move_need = if has_turn {
            movement::need::<i32>(game, attacker.id)
        } else {
            1
        };
        let may_counter = !(target.locks.contains(RollKind::Melee)
            || defence.has_locking_effect && stays_locked(game, target, RollKind::Melee));
        let mut threat = Threat::default();
        // For plain attacks and then for spells, of the one that is best from here.
        let (mut best, mut hit_chance, mut soak_need) = ([0.0; 2], [0.0; 2], [0.0; 2]);
        for option in &offence.attacks {
            if offence.has_locking_effect && stays_locked(game, attacker, option.kind.roll_kind()) {
                continue;
            }
            let (is_melee, is_spell) = (
                option.kind == AttackKind::Melee,
                matches!(option.source, ActionSource::Spell(..)),
            );
            let soaked = f32::from(target.stamina.0)
                * self.soaked[index(option.power - defence.protection, NEEDS)];
            let share = 1.0 / ((lives / option.damage).max(1.0) + soaked);
            let [best_need, need] = [open, sheltered]
                .map(|cover| if is_melee { defence.guard } else { cover } - option.skill);
            let moves = option.moves_to_reach(band, in_sight);
            let is_crowded =
                is_melee && option.source != ActionSource::Body && band == rules.melee.crowded_at;
            let kept = u8::from(is_melee && may_counter) * target.action.0;
            let expected = |pool, need, is_crowded: bool, kept| {
                share * defence.hit_tables[usize::from(is_crowded)].hits(pool, need, kept)
            };
            let standing = |pool: i32, fatigue: i32, kept| match moves {
                0 if !is_melee && band == Band::Close => {
                    AT_CLOSE * expected(pool, need + fatigue, false, kept)
                }
                0 => expected(pool, need + fatigue, is_crowded, kept),
                _ => 0.0,
            };
            // A move that is not needed may still find a better place.
            let moving = |pool: i32, fatigue: i32, move_need: i32, kept| {
                let odds = if moves > 1 || move_need > 1 {
                    FURTHER_MOVE
                } else {
                    1.0
                };
                let dice = moves.max(1) + move_need / 4;
                let need = if moves == 0 { best_need } else { need };
                f32::from(!offence.is_rooted)
                    * odds
                    * expected(pool - dice, need + fatigue, false, kept)
            };
            let refill = offence.refill - option.draw_dice;
            let next_turn = |kept| standing(refill, 0, kept).max(moving(refill, 0, 1, kept));
            let mut levels = ThreatLevels {
                at_best: expected(offence.refill, best_need, false, 0),
                next_turn: next_turn(0),
                ..ThreatLevels::default()
            };
            let may_cast = turn.casts < rules.magic.casts_per_turn
                && game.table.mana.0 > 0
                && !attacker.locks.contains(RollKind::Casting);
            if has_turn && !attacker.is_locked(option.kind.roll_kind()) && (may_cast || !is_spell) {
                let (pool, fatigue) = (
                    i32::from(attacker.action.0) - option.draw_dice,
                    self.fatigue * i32::from(turn.attacks),
                );
                let may_move = f32::from(!attacker.locks.contains(RollKind::Move));
                levels.from_here = standing(pool, fatigue, kept);
                levels.this_turn = levels
                    .from_here
                    .max(may_move * moving(pool, fatigue, move_need, kept));
            }
            if let Some(readied) = attacker
                .reserve
                .readied
                .filter(|it| it.action.source() == Some(option.source))
            {
                let is_likely = match readied.watch.trigger {
                    Trigger::Enters(awaited) => {
                        band as u8 == awaited as u8 + 1 && awaited <= option.reach
                    }
                    _ => moves == 0,
                };
                threat.readied =
                    f32::from(is_likely) * share * odds::at_least(readied.dice, need) as f32;
            }
            let (kind, worth) = (
                usize::from(is_spell),
                levels.next_turn + levels.this_turn + 0.1 * levels.at_best,
            );
            if worth > best[kind] {
                best[kind] = worth;
                hit_chance[kind] = (7 - need).clamp(0, 6) as f32 / 6.0;
                soak_need[kind] = (option.power - defence.protection).max(0) as f32 / 8.0;
            }
            match is_spell {
                true => threat.special = threat.special.max(levels),
                false => threat.plain = threat.plain.max(levels),
            }
            if is_melee && levels.next_turn > threat.melee {
                threat.melee = levels.next_turn;
                threat.countered = if kept > 0 {
                    levels.next_turn - next_turn(kept)
                } else {
                    0.0
                };
            }
        }
        threat.details = [
            f32::from(band == Band::Contact),
            f32::from(band == Band::Close),
            f32::from(band == Band::Ranged),
            f32::from(!in_sight),
            (sheltered - open) as f32 / 4.0,
            hit_chance[0],
            hit_chance[1],
            soak_need[0],
            soak_need[1],
        ];
        threat
    }
}
