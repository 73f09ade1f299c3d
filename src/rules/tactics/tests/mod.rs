//! The Tactics rulebook, rule by rule, with scripted dice. `t10_...` tests rule T10.
//!
//! Fighters are blank unless a test says otherwise: see `testing::d20` for their numbers.

mod attacks;
mod budget;
mod charging;
mod conceding;
mod delaying;
mod downed;
mod durations;
mod goals;
mod grappling;
mod interruptions;
mod items;
mod modifiers;
mod movement;
mod opportunity;
mod order;
mod powers;
mod readying;
mod triggers;
mod upkeep;

use crate::rules::Action::{Crawl, Delay, EndTurn, Move, Run, Shift, StepIn, StrikeUnarmed};
use crate::rules::Activation::{Free, Minor, Standard, TurnEnd, TurnStart};
use crate::rules::Verdict::{Hit, Miss};
use crate::rules::*;
use crate::testing::d20::*;
use crate::testing::{A, Asked, B, Bout, BoutBuilder, C, D, FighterBuilder, bout, on_self};

fn cell(x: i8, y: i8) -> Cell {
    Cell::new(x, y)
}

fn to(action: Action, x: i8, y: i8) -> Command {
    action.at(cell(x, y), 0)
}

/// The first stands at (0, 0), and the second this many squares to the right.
fn duel(gap: i8, first: FighterBuilder, second: FighterBuilder) -> Bout {
    bout([first.at(0, 0), second.at(gap, 0)])
}

fn bout_in(rows: &[&str], fighters: impl IntoIterator<Item = FighterBuilder>) -> Bout {
    BoutBuilder::new(fighters).arena(rows).start()
}

/// A harmless effect, for a test of how long it lasts.
fn mark(lasts: &str) -> String {
    format!("Modify(value: Will, by: -1, lasts: {lasts})")
}

fn ongoing(damage: u8, lasts: &str) -> String {
    format!("Ongoing(damage: {damage}, lasts: {lasts})")
}

fn regenerate(amount: u8) -> String {
    format!("Regenerate(restores: Life, amount: {amount}, lasts: Battle)")
}

fn sword_with(on_hit: &str) -> String {
    format!("(kind: Melee, damage: Dice(1, 8), on_hit: [{on_hit}])")
}
