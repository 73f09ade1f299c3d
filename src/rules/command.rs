//! Commands, which are the only input to a match, and the reasons for refusing one.
//!
//! Saves and `aleator engine` serialise commands and events by these names, so renaming one breaks them.

use serde::{Deserialize, Serialize};

use super::{
    ActionKind, ActionSource, AttackKind, Band, Cell, CellSet, EffectSlot, FighterId, FighterSet,
    GearId, PowerId, RollKind, Setup, Side, SpellId, Stat, Tier, Trigger, UseLimit,
};
use crate::rules::{Cost, StatusId};

/// Chosen in three stages: what to do, at what, and with how many dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Command {
    pub action: Action,
    #[serde(default)]
    pub aim: Aim,
    /// The dice paid from a pool. Free dice come on top.
    #[serde(default)]
    pub dice: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    /// In Tactics, a walk.
    Move,
    Strike(GearId),
    StrikeUnarmed,
    Shoot(GearId),
    Cast(SpellId, Tier),
    EndTurn,
    /// Roll the attack of a spell that has survived dispelling (A23).
    SpellAttack,
    /// Strike someone who shoots at Close (A20).
    StrikeFirst(GearId),
    Counter,
    Dispel,
    Soak,
    /// Charge this enemy. The command's aim is the cell where the move ends.
    Charge(FighterId),
    /// In Tactics, a bull rush.
    Shove,
    Grab,
    Sustain,
    Release,
    Escape(Stat),
    /// Takes a weapon, a shield or a potion in hand. In Arena it swaps weapons (A45).
    Draw(GearId),
    Stow(GearId),
    Load(GearId),
    Drink(GearId),
    Give(GearId),
    Shift,
    Run,
    Crawl,
    Stand,
    /// Opens or shuts the door that is aimed at.
    Door,
    Use(PowerId),
    #[allow(clippy::enum_variant_names, reason = "it is the rulebook's term")]
    ActionPoint,
    Delay,
    StepIn,
    /// Aimed at the enemy to watch, or at nothing to watch every enemy. `Question::Prepare` then asks which action to
    /// ready.
    Ready(Trigger),
    /// Start on the cell that is aimed at (A57).
    Place,
    /// Decline whatever is being offered.
    Pass,
    /// Take this upkeep step next (A34).
    Upkeep(UpkeepStep),
    /// Legal for any side that is still in the match, whoever is deciding.
    Concede(Side),
}

impl Action {
    /// The command that takes this action with no aim and no dice.
    pub fn alone(self) -> Command {
        self.with(0)
    }

    pub fn with(self, dice: u8) -> Command {
        self.at(Aim::Nothing, dice)
    }

    pub fn at(self, aim: impl Into<Aim>, dice: u8) -> Command {
        Command {
            action: self,
            aim: aim.into(),
            dice,
        }
    }

    /// The strike or the shot that a weapon makes.
    pub fn attack_with(setup: &Setup, weapon: GearId) -> Self {
        match setup[weapon].attack_kind() {
            Some(AttackKind::Ranged) => Action::Shoot(weapon),
            _ => Action::Strike(weapon),
        }
    }

    /// Whether this is a plain strike or shot, with a weapon or unarmed.
    pub fn is_basic_attack(self) -> bool {
        matches!(
            self,
            Action::Strike(_) | Action::Shoot(_) | Action::StrikeUnarmed
        )
    }

    /// Whether this action moves the fighter to the cell that it is aimed at.
    pub fn is_movement(self) -> bool {
        matches!(
            self,
            Action::Move | Action::Shift | Action::Run | Action::Crawl | Action::Charge(_)
        )
    }

    /// The weapon, spell or other source that the action uses, if it is one that targets others.
    pub fn source(self) -> Option<ActionSource> {
        match self {
            Action::StrikeUnarmed => Some(ActionSource::Body),
            Action::Strike(weapon) | Action::Shoot(weapon) | Action::StrikeFirst(weapon) => {
                Some(ActionSource::Weapon(weapon))
            }
            Action::Cast(spell, tier) => Some(ActionSource::Spell(spell, tier)),
            Action::Use(power) => Some(ActionSource::Power(power)),
            Action::Give(potion) => Some(ActionSource::Potion(potion)),
            Action::Shove => Some(ActionSource::Shove),
            Action::Grab => Some(ActionSource::Grab),
            Action::Escape(stat) => Some(ActionSource::Escape(stat)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum UpkeepStep {
    /// Take an effect's ongoing damage or regeneration.
    Tick(EffectSlot),
    End(EffectSlot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Default)]
pub enum Aim {
    #[default]
    Nothing,
    Fighter(FighterId),
    Cell(Cell),
}

impl Aim {
    pub fn fighter(self) -> Option<FighterId> {
        match self {
            Aim::Fighter(fighter) => Some(fighter),
            _ => None,
        }
    }
}

impl From<FighterId> for Aim {
    fn from(fighter: FighterId) -> Self {
        Aim::Fighter(fighter)
    }
}

impl From<Cell> for Aim {
    fn from(cell: Cell) -> Self {
        Aim::Cell(cell)
    }
}

/// Everything that an action may be aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aims {
    /// The action takes no aim.
    Nothing,
    Fighters(FighterSet),
    /// One of these fighters, or nobody in particular.
    AnyOf(FighterSet),
    Cells(CellSet),
}

impl Aims {
    pub fn iter(self) -> impl Iterator<Item = Aim> {
        let (nothing, fighters, cells) = match self {
            Aims::Nothing => (Some(Aim::Nothing), None, None),
            Aims::Fighters(fighters) => (None, Some(fighters), None),
            Aims::AnyOf(fighters) => (Some(Aim::Nothing), Some(fighters), None),
            Aims::Cells(cells) => (None, None, Some(cells)),
        };
        let fighters = fighters.into_iter().flat_map(FighterSet::iter);
        let cells = cells.into_iter().flat_map(CellSet::iter);
        (nothing.into_iter())
            .chain(fighters.map(Aim::Fighter))
            .chain(cells.map(Aim::Cell))
    }

    pub fn len(&self) -> usize {
        match self {
            Aims::Cells(cells) => cells.len(),
            Aims::Nothing => 1,
            Aims::Fighters(fighters) => fighters.len(),
            Aims::AnyOf(fighters) => 1 + fighters.len(),
        }
    }

    /// In the order of [`Aims::iter`].
    pub fn nth(&self, nth: usize) -> Option<Aim> {
        match self {
            Aims::Cells(cells) => cells.nth(nth).map(Aim::Cell),
            Aims::Fighters(fighters) => fighters.iter().nth(nth).map(Aim::Fighter),
            _ => self.iter().nth(nth),
        }
    }

    pub fn contains(&self, aim: Aim) -> bool {
        match (self, aim) {
            (Aims::Nothing | Aims::AnyOf(_), Aim::Nothing) => true,
            (Aims::Fighters(fighters) | Aims::AnyOf(fighters), Aim::Fighter(fighter)) => {
                fighters.contains(fighter)
            }
            (Aims::Cells(cells), Aim::Cell(cell)) => cells.contains(cell),
            _ => false,
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Aims::Nothing | Aims::AnyOf(_) => false,
            Aims::Fighters(fighters) => fighters.is_empty(),
            Aims::Cells(cells) => cells.is_empty(),
        }
    }
}

/// Why a command is not legal. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    MatchOver,
    /// The action does not answer the decision at hand, or needs something the fighter lacks.
    NotOnOffer,
    Locked(RollKind),
    /// Locked by an effect from this source.
    LockedBy(ActionSource, RollKind),
    NoActionDice,
    NoMana,
    DiceOutOfRange {
        fewest: u8,
        most: u8,
    },
    SpellLost,
    NoCastsLeft,
    LimitReached(UseLimit),
    /// The target does not meet the `requires` condition of this tier or power.
    Unmet(ActionSource),
    CannotPay(Cost),
    /// A status limits whom the fighter may aim at.
    Forbidden(StatusId),
    NotFallen,
    Noncombatant,
    /// The aim is of the wrong kind, or names a fighter who is not on the board.
    BadAim,
    NotAnEnemy,
    NotAnAlly,
    /// The aim lies at this band, which the action does not reach.
    TooFar(Band),
    ShotAtContact,
    NoSight,
    NotFloor,
    CellTaken,
    NoPath,
    /// The move would change the band to this enemy by too much (A14).
    TooManyBands(FighterId),
    /// The aim lies beyond this many squares.
    OutOfRange(u8),
    /// No path of this many squares leads there.
    OutOfStride(u8),
    /// No action of this kind is left, and no greater one to trade for it.
    NoAction(ActionKind),
    AfterCharge,
    TooFewToCharge,
    NoChargePath,
    NotInHand,
    /// The power needs a weapon of this kind in hand.
    NoWeapon(AttackKind),
    Unloaded,
    NoFreeHand,
    Prone,
    Grabbed,
    TooLarge,
    AlreadySustained,
    AlreadyReadied,
    NothingToReady,
    TooLateToDelay,
    NoLaterTurn,
    NoDoor,
}

impl Refusal {
    pub fn unless(self, allowed: bool) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
