//! The one door into a match: what can be commanded, and why a command can be refused.

use super::{Band, Cell, CellSet, EffectSlot, FighterId, FighterSet, GearId, Means, RollKind};
use super::{Side, SpellId, Tier, UseLimit};

/// Chosen in three stages: what to do, at what, and with how many dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub action: Action,
    pub aim: Aim,
    /// The dice paid from a pool. Free dice come on top.
    pub dice: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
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
    /// Decline to counter, dispel, soak or strike first.
    Pass,
    /// Take this step of the start of the turn next (A34).
    Upkeep(UpkeepStep),
    /// Open to any side that is still in the match, whoever is deciding.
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

    pub fn means(self) -> Option<Means> {
        match self {
            Action::StrikeUnarmed => Some(Means::Body),
            Action::Strike(weapon) | Action::Shoot(weapon) | Action::StrikeFirst(weapon) => {
                Some(Means::Weapon(weapon))
            }
            Action::Cast(spell, tier) => Some(Means::Spell(spell, tier)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UpkeepStep {
    /// Take an effect's ongoing damage or regeneration.
    Tick(EffectSlot),
    End(EffectSlot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    Nothing,
    Fighter(FighterId),
    Cell(Cell),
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
    Cells(CellSet),
}

impl Aims {
    pub fn iter(self) -> impl Iterator<Item = Aim> {
        let (nothing, fighters, cells) = match self {
            Aims::Nothing => (Some(Aim::Nothing), None, None),
            Aims::Fighters(fighters) => (None, Some(fighters), None),
            Aims::Cells(cells) => (None, None, Some(cells)),
        };
        let fighters = fighters.into_iter().flat_map(FighterSet::iter);
        let cells = cells.into_iter().flat_map(CellSet::iter);
        (nothing.into_iter())
            .chain(fighters.map(Aim::Fighter))
            .chain(cells.map(Aim::Cell))
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Aims::Nothing => false,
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
    /// Locked by an effect that came from this.
    LockedBy(Means, RollKind),
    NoActionDice,
    NoMana,
    DiceOutOfRange {
        fewest: u8,
        most: u8,
    },
    SpellLost,
    NoCastsLeft,
    LimitReached(UseLimit),
    /// The target is not as this tier requires.
    Unmet(SpellId, Tier),
    /// The aim is of the wrong sort, or names nobody who is on the board.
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
}

impl Refusal {
    pub fn unless(self, allowed: bool) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
