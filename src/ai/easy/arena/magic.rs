//! Which spell to cast, at what, and with how many dice.

use super::{effects, position, worth};
use crate::ai::easy::{Priced, best};
use crate::odds;
use crate::rules::common::reach;
use crate::rules::{
    Action, ActionSource, Aims, Cast, Effect, FighterId, GameView, Pool, Target, all_effects,
};

/// About how many hits and effects may be priced to aim one tier.
const MAX_PRICINGS: usize = 50_000;

pub fn best_cast(game: &GameView, caster: FighterId) -> Option<Priced> {
    let area_stride = area_stride(game);
    best(game.offers().into_iter().filter_map(|action| {
        let Action::Cast(spell, tier) = action else {
            return None;
        };
        let range = game.dice_range(action).ok()?;
        let aims = game.aims(action);
        let least = if matches!(aims, Aims::Cells(_)) {
            area_stride
        } else {
            1
        };
        let stride = stride(game, caster, ActionSource::Spell(spell, tier), aims).max(least);
        let target = best(aims.iter().step_by(stride).map(|aim| {
            let cast = Cast {
                caster,
                spell,
                tier,
                aim,
            };
            Priced {
                command: action.at(aim, 0),
                gain: effects::of_spell(game, &cast),
            }
        }))?;
        let action_cost = action_dice_cost(game, caster, ActionSource::Spell(spell, tier));
        best(range.map(|dice| {
            let forecast = odds::cast(game.arena_rules(), dice, tier, *game.fighter(caster).life);
            let stands = forecast.success * undispelled_chance(game, dice);
            let cost = worth::of_magic_risk(&forecast) + f64::from(dice) * worth::MANA_DIE;
            Priced {
                command: action.at(target.command.aim, dice),
                gain: stands * target.gain - cost - action_cost,
            }
        }))
    }))
}

/// A46: what it costs in action dice to cast a spell that is no attack.
fn action_dice_cost(game: &GameView, caster: FighterId, source: ActionSource) -> f64 {
    let rules = &game.arena_rules().tournament;
    match rules.switches.costly_spells && game.setup.attack(source).is_none() {
        true => position::of_spending(game, caster, rules.unrolled_dice),
        false => 0.0,
    }
}

/// The step between the cells that are priced. It is above 1 only where pricing them all would stall the match, as
/// for a spell of many teleports, each of which looks ahead to every attack on every enemy.
fn stride(game: &GameView, caster: FighterId, source: ActionSource, aims: Aims) -> usize {
    let (ActionSource::Spell(spell, tier), Aims::Cells(cells)) = (source, aims) else {
        return 1;
    };
    let effects = all_effects(&game.setup.tier(spell, tier).effects);
    let teleports = effects.iter().filter(|it| matches!(it, Effect::Teleport));
    let pricings_of = |source| {
        let touched = match reach::target_of(game.setup, source) {
            Target::Enemy => 1,
            _ => game.living().count(),
        };
        let riders = game.setup.attack(source).map_or(0, |attack| {
            all_effects(&attack.on_hit).len() + all_effects(&attack.on_damage).len()
        });
        touched * (1 + riders)
    };
    let attacks: usize = reach::attacks_of(&game.fighter(caster))
        .map(pricings_of)
        .sum();
    let per_cell = teleports.count() * attacks * game.standing_enemies(caster).count();
    1 + cells.iter().count() * per_cell / MAX_PRICINGS
}

/// The same for a caster who has many large areas to aim, among many fighters.
fn area_stride(game: &GameView) -> usize {
    let sources = game.offers().into_iter().filter_map(Action::source);
    let areas = sources
        .filter(|&it| reach::target_of(game.setup, it).is_area())
        .filter_map(|it| game.setup.spec(it));
    let effects: usize = areas.map(|it| 1 + all_effects(&it.effects).len()).sum();
    1 + effects * game.living().count() * game.table.board.floor().len() / (2 * MAX_PRICINGS)
}

/// A rough chance that a cast with this many dice is not dispelled with the mana that it leaves.
fn undispelled_chance(game: &GameView, dice: u8) -> f64 {
    let left = (game.pool(Pool::Mana) - dice)
        .min(dice + 1)
        .min(game.arena_rules().magic.most_dice);
    1.0 - 0.7 * odds::at_least(left, i32::from(dice) * 4 + 1)
}

#[test]
fn cells_are_skipped_only_for_a_spell_that_is_too_slow_to_price() {
    use crate::rules::{Band, Tier};
    use crate::testing::*;
    let stride_of = |count: usize| {
        let (teleports, riders) = ("Teleport,".repeat(count), "Swap,".repeat(count));
        let caster = blue()
            .spell(format!(
                "(target: Cell, range: Extreme, effects: [{teleports}])"
            ))
            .spell(format!(
                "(target: Area(Close), attack: (kind: Ranged, on_hit: [{riders}]))"
            ));
        let bout = duel(Band::Ranged, caster, red());
        let (game, cast) = (bout.view(), bout.spell(Tier::Low));
        stride(&game, A, cast.source().unwrap(), game.aims(cast))
    };
    assert_eq!(stride_of(1), 1);
    assert!(stride_of(16) > 10);
}
