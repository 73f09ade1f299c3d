//! A50: ground that content defines, and where it lies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Colour, Effect, Expiry, FighterId, GroundId, Moment, Motif};

const PLANES: usize = 4;
pub const MAX_PATCHES: usize = (1 << PLANES) - 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundDef {
    pub name: String,
    pub colour: Colour,
    #[serde(default)]
    pub motif: Motif,
    #[serde(default)]
    pub movement: Footing,
    /// Where an arena draws it, it is there for one round in so many, and expires as that round ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub every: Option<u8>,
    #[serde(default)]
    pub when: BTreeMap<Moment, Vec<Effect>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footing {
    #[default]
    Free,
    /// A move or a push ends on the first such cell that it enters.
    Slows,
    /// As a wall does, for movement and for sight.
    Blocks,
    /// It cannot be walked on. A push or a pull stops at its edge, and counts as entering it.
    Drops,
}

impl Footing {
    pub fn is_floor(self) -> bool {
        matches!(self, Footing::Free | Footing::Slows)
    }
}

/// The cells that were laid together share one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch {
    pub ground: GroundId,
    /// Who laid it, unless the arena did.
    pub source: Option<FighterId>,
    pub stacks: u8,
    pub expiry: Expiry,
    pub footing: Footing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatchSlot(pub u8);

/// All the ground of a board. A cell has one patch at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grounds {
    patches: [Option<Patch>; MAX_PATCHES],
    /// The binary digits of each cell's slot, counted from 1. It is a quarter of the size of a set for each patch.
    planes: [CellSet; PLANES],
    /// One bit for each patch, as most boards have none and every move asks.
    filled: u16,
}

impl Grounds {
    pub fn is_empty(&self) -> bool {
        self.filled == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = (PatchSlot, Patch)> {
        super::ids::set_bits(self.filled.into())
            .map(PatchSlot)
            .filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub fn get(&self, slot: PatchSlot) -> Option<Patch> {
        *self.patches.get(usize::from(slot.0))?
    }

    pub fn at(&self, cell: Cell) -> Option<(PatchSlot, Patch)> {
        if self.is_empty() {
            return None;
        }
        let number = (0..).zip(&self.planes).fold(0, |sum, (nth, plane)| {
            sum | u8::from(plane.contains(cell)) << nth
        });
        let slot = PatchSlot(u8::checked_sub(number, 1)?);
        Some((slot, self.get(slot)?))
    }

    pub fn footing(&self, cell: Cell) -> Footing {
        self.at(cell)
            .map_or(Footing::Free, |(_, patch)| patch.footing)
    }

    pub fn cells(&self, slot: PatchSlot) -> CellSet {
        let narrow = |cells: CellSet, (nth, &plane): (u8, &CellSet)| {
            if (slot.0 + 1) >> nth & 1 == 1 {
                cells & plane
            } else {
                cells - plane
            }
        };
        (0..).zip(&self.planes).fold(self.all(), narrow)
    }

    pub fn all(&self) -> CellSet {
        self.planes
            .iter()
            .fold(CellSet::default(), |all, &plane| all | plane)
    }

    pub fn slow(&self) -> CellSet {
        self.with_footing(Footing::Slows)
    }

    pub fn with_footing(&self, footing: Footing) -> CellSet {
        let patches = self.iter().filter(|(_, patch)| patch.footing == footing);
        patches.fold(CellSet::default(), |all, (slot, _)| all | self.cells(slot))
    }

    pub fn free_slot(&self) -> Option<PatchSlot> {
        self.patches
            .iter()
            .position(Option::is_none)
            .map(|nth| PatchSlot(nth as u8))
    }

    /// Gives these cells to a slot, or with no patch clears them. A patch that is wholly covered is gone.
    pub(super) fn set(&mut self, slot: PatchSlot, patch: Option<Patch>, cells: CellSet) {
        let number = patch.map_or(0, |_| slot.0 + 1);
        for (nth, plane) in self.planes.iter_mut().enumerate() {
            *plane = if number >> nth & 1 == 1 {
                *plane | cells
            } else {
                *plane - cells
            };
        }
        (self.patches[usize::from(slot.0)], self.filled) = (patch, 0);
        for nth in 0..MAX_PATCHES {
            self.patches[nth] =
                self.patches[nth].filter(|_| !self.cells(PatchSlot(nth as u8)).is_empty());
            self.filled |= u16::from(self.patches[nth].is_some()) << nth;
        }
    }
}
