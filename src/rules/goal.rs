//! A55 to A57: what a side fights for, where it starts, and who its allies are.

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{CellSet, FighterSet, Side, ZoneId};

pub const MAX_ZONES: usize = 8;

/// Cells that a scenario has named.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub name: String,
    pub cells: CellSet,
}

/// A file names fighters by their tag and zones by their name. A match has both resolved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Goal<Who = FighterSet, Where = ZoneId> {
    /// All of them are down.
    Fell(Who),
    /// It is lost when any of them is down, and wins nothing by itself.
    Guard(Who),
    /// To have had the most fighters there at the end of so many rounds.
    Hold {
        zone: Where,
        rounds: u8,
    },
    /// To have so many fighters there as a round ends.
    Reach {
        zone: Where,
        #[serde(default = "one")]
        count: u8,
        who: Option<Who>,
    },
    Survive {
        rounds: u8,
    },
    All(Vec<Self>),
    Any(Vec<Self>),
}

fn one() -> u8 {
    1
}

impl<Who, Where> Goal<Who, Where> {
    /// The plain goals that it is made of.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Goal::All(parts) | Goal::Any(parts) => parts.iter().flat_map(Self::parts).collect(),
            plain => vec![plain],
        }
    }

    pub fn zone(&self) -> Option<&Where> {
        match self {
            Goal::Hold { zone, .. } | Goal::Reach { zone, .. } => Some(zone),
            _ => None,
        }
    }

    pub fn who(&self) -> Option<&Who> {
        match self {
            Goal::Fell(who) | Goal::Guard(who) => Some(who),
            Goal::Reach { who, .. } => who.as_ref(),
            _ => None,
        }
    }

    pub fn resolve<A, B>(
        &self,
        fighters: &impl Fn(&Who) -> A,
        zones: &impl Fn(&Where) -> B,
    ) -> Goal<A, B> {
        let all = |parts: &[Self]| parts.iter().map(|it| it.resolve(fighters, zones)).collect();
        match *self {
            Goal::Fell(ref who) => Goal::Fell(fighters(who)),
            Goal::Guard(ref who) => Goal::Guard(fighters(who)),
            Goal::Hold { ref zone, rounds } => Goal::Hold {
                zone: zones(zone),
                rounds,
            },
            Goal::Reach {
                ref zone,
                count,
                ref who,
            } => Goal::Reach {
                zone: zones(zone),
                count,
                who: who.as_ref().map(fighters),
            },
            Goal::Survive { rounds } => Goal::Survive { rounds },
            Goal::All(ref parts) => Goal::All(all(parts)),
            Goal::Any(ref parts) => Goal::Any(all(parts)),
        }
    }
}

/// The goals that can be set on any arena. Where the two sides' tasks differ, Blue's is the one named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StockGoal {
    /// None: the last side standing wins.
    #[default]
    Rout,
    Hill,
    Regicide,
    /// Only the others have leaders.
    Hunt,
    LastStand,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SideSetup {
    /// The first of the sides that are allied with this one, which may be itself. A winner is always such a side.
    pub team: Side,
    pub goal: Option<Goal>,
    /// Where its fighters may be placed before the first round.
    pub start: Option<ZoneId>,
}

impl SideSetup {
    pub fn plain(side: Side) -> Self {
        Self {
            team: side,
            goal: None,
            start: None,
        }
    }
}

/// For how many rounds each team has held each zone.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Holds([[u8; Side::ALL.len()]; MAX_ZONES]);

impl Holds {
    pub fn rounds(&self, team: Side, zone: ZoneId) -> u8 {
        self.0[usize::from(zone.0)][team.index()]
    }

    pub fn count(&mut self, team: Side, zone: ZoneId) {
        let rounds = &mut self.0[usize::from(zone.0)][team.index()];
        *rounds = rounds.saturating_add(1);
    }
}
