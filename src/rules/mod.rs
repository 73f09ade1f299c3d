//! The rules of the game, with no I/O, clock or rendering.
//!
//! A match is over or waiting for one [`Decision`]. A [`Command`] answers it, the phases in [`common`], [`arena`] and
//! [`tactics`] run until the next decision, and they report everything as [`Event`]s. Comments such as "A16" and
//! "T25" name rules in the rulebooks in `docs`.

mod amount;
mod appearance;
mod apply_event;
pub mod arena;
mod attack_spec;
mod board;
mod cell;
mod command;
pub mod common;
mod condition;
mod dice;
mod effect;
mod event;
mod fighter;
mod frame;
mod game;
mod goal;
mod ground;
mod ids;
mod kit;
mod lingering;
mod manoeuvre;
mod moment;
mod power;
#[cfg(test)]
mod properties;
mod route;
mod ruleset;
mod setup;
mod sheet;
mod snapshot;
mod spell;
mod stats;
mod status;
pub mod tactics;
mod tally;
mod turn;

pub use amount::{Amount, DIE_SIDES, Measure, Reading};
pub use appearance::{Colour, Impact, Mood, Motif, Projectile};
#[cfg(any(feature = "gui", test))]
pub use arena::numbers::Switch;
pub use arena::numbers::{ArenaRules, DamageRules, FighterRules, MagicRules};
pub use attack_spec::{AttackKind, AttackSpec, Damage};
pub use board::{Board, CoverKind, Terrain};
pub use cell::{BOARD_SIZE, Band, Cell, CellSet, DIRECTIONS, Reach};
pub use command::{Action, Aim, Aims, Command, Refusal, UpkeepStep};
pub use condition::Condition;
pub use dice::{Dice, Face, Generator, GivenDice, MAX_DICE_IN_ROLL, Roll};
pub use effect::{
    Argument, Duration, Effect, MAX_BRANCHES, MAX_EFFECT_NESTING, Needs, PoolKind, Quantity,
    Redirection, Removal, Vital, Whose, all_effects,
};
pub use event::{Event, LifeCause, Log, Manner, NoLog, Pool, PoolCause, Reaction, Verdict};
pub use fighter::{
    ActionPool, Fighter, FighterMut, FighterRef, Health, Identity, KnownSpell, Life, Locks,
    MAX_SPELLS, Position, Reserve, RollKind, Spellbook, StaminaPool, Stance,
};
pub use frame::{
    Attack, AttackStep, Blow, BlowSource, Branch, Cast, Casting, CastingStep, Decision,
    EffectApplication, EffectList, Ending, Frame, Move, Outcome, Question, Reply, Stack, Strike,
    TurnEndStep, TurnStartStep, Upkeep,
};
pub use game::{Game, ManaPool, State, Table};
pub use goal::{Goal, Holds, MAX_ZONES, SideSetup, StockGoal, Zone};
pub use ground::{Footing, GroundDef, Grounds, MAX_PATCHES, Patch, PatchSlot};
pub use ids::{FighterId, FighterSet, GearId, MAX_FIGHTERS, PowerId, ProfileId, Side, SpellId};
pub use ids::{GroundId, StatusId, ZoneId};
pub use kit::{HANDS, Handling, Hands, Kit, MAX_FEATS, MAX_POTIONS, MAX_WEAPONS};
pub use lingering::{EFFECT_SLOTS, EffectSlot, Effects, Expiry, Lingering, MAX_EFFECTS, Status};
pub use manoeuvre::{
    Charge, D20Step, DeclaredAction, OrderStep, PowerStep, PowerUse, Provocation, Readied,
    ReadyStep, Trigger, Walk, WalkStep, Watch,
};
pub use moment::Moment;
pub use power::{Activation, KnownPower, MAX_POWERS, Power, Powers};
pub use route::{MAX_ROUTE_STEPS, Route};
pub use ruleset::{DiceSpec, Rules, Ruleset};
pub use setup::{ActionSource, Arena, Entrant, Entry, Gear, Profile, Setup, Wear};
pub use sheet::Sheet;
pub use snapshot::{GameView, Snapshot};
pub use spell::Cost;
pub use spell::{PerTier, Spell, Target, Tier, TierSpec, UseLimit, Uses};
pub use stats::{Defence, Defences, Modifiers, PointBuy, Size, Stat, Stats, TacticsStats, Value};
pub use status::{AttackLimit, Borne, StatusDef};
pub use tactics::numbers::{D20, SaveRules, TacticsRules};
pub use tally::{Sum, Tally, Term, TermSource};
pub use turn::{ActionKind, Beside, Budget, Order, Place, Turn, TurnNumber};

/// Increase this with any change that could make the same commands and dice give different events. Saves and replays
/// record it.
pub const RULES_VERSION: u32 = 2;
