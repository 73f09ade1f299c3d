//! The visual fields of content. No rule reads them.

use serde::{Deserialize, Serialize};

/// Red, green and blue, each from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colour(pub u8, pub u8, pub u8);

/// The shape of a spell's icon and of its sparks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motif {
    #[default]
    Spark,
    Blade,
    Bolt,
    Drop,
    Eye,
    Flame,
    Frost,
    Heart,
    Leaf,
    Shield,
    Skull,
    Star,
    Stone,
    Swirl,
}

/// The visual effect that flies from the caster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Projectile {
    #[default]
    Orb,
    Arrow,
    Beam,
    Swarm,
    Unseen,
}

/// The visual effect where the spell lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Impact {
    #[default]
    Burst,
    Ring,
    Rise,
    Rain,
    Implode,
}

/// An arena's visual theme: paving, wall, lamps and surroundings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    #[default]
    Stadium,
    Castle,
    Cliffs,
    Forest,
    River,
    Tomb,
}
