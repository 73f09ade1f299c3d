//! Fighters, gear and powers for Tactics. A bout built from these fighters uses the Tactics rules.

use super::FighterBuilder;
use crate::rules::*;

pub const SWORD: &str = "(kind: Melee, damage: Dice(1, 8))";
pub const PIKE: &str = "(kind: Melee, damage: Dice(1, 10), range: Squares(2)), hands: 2";
pub const BOW: &str = "(kind: Ranged, damage: Dice(1, 6), range: Squares(10))";
pub const CROSSBOW: &str =
    "(kind: Ranged, damage: Dice(1, 6), range: Squares(10)), needs_loading: true";

/// A power that applies these effects to an enemy anywhere in sight.
pub fn on_enemy(effects: &str) -> String {
    format!("(target: Enemy, range: Squares(20), effects: [{effects}])")
}

pub fn on_ally(effects: &str) -> String {
    format!("(target: Ally, range: Squares(20), effects: [{effects}])")
}

/// Level 1, every ability 0, every defence 10, 20 hit points and Speed 6, so one such fighter
/// hits another on 10+.
fn blank(side: Side) -> FighterBuilder {
    let mut builder = FighterBuilder::of(side);
    (builder.ruleset, builder.stats.scores) = (Ruleset::Tactics, [0; 5]);
    builder
}

pub fn blue() -> FighterBuilder {
    blank(Side::Blue)
}

pub fn red() -> FighterBuilder {
    blank(Side::Red)
}

pub fn green() -> FighterBuilder {
    blank(Side::Green)
}
