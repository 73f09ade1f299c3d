//! The rulebook, rule by rule, with scripted dice. `a16_...` tests rule A16.
//!
//! Fighters are blank unless a test says otherwise: see [`FighterBuilder`] for their numbers.

mod amounts;
mod areas;
mod board;
mod bonuses;
mod casting;
mod charging;
mod conceding;
mod conditions;
mod damage;
mod delaying;
mod dispelling;
mod durations;
mod effects;
mod ending;
mod examples;
mod fighters;
mod goals;
mod grappling;
mod ground;
mod locks;
mod melee;
mod moments;
mod movement;
mod pushes;
mod readying;
mod refusals;
mod round;
mod shapes;
mod shooting;
mod statuses;
mod tournament;
mod upkeep;

use crate::rules::Band::{Close, Contact, Extreme, Ranged};
use crate::rules::Tier::{High, Low, Mid};
use crate::rules::Verdict::{Hit, Miss, Threat};
use crate::rules::*;
use crate::testing::*;

fn cell(x: i8, y: i8) -> Cell {
    Cell::new(x, y)
}

fn move_to(x: i8, y: i8, dice: u8) -> Command {
    Action::Move.at(cell(x, y), dice)
}

fn out_of_range(fewest: u8, most: u8) -> Refusal {
    Refusal::DiceOutOfRange { fewest, most }
}
