//! What `If` and `requires` can ask.

use serde::{Deserialize, Serialize};

use super::{Amount, Reach, Reading, Whose};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    /// The target is wounded, or worse. In Tactics that is half their hit points or fewer.
    Wounded,
    /// The target is this near to the caster, or nearer.
    Within(Reach),
    /// The cast surged (A25).
    Surged,
    /// The latest cast of this turn left at least this many dice in the mana pool.
    ManaLeft(u8),
    /// The target has no action dice.
    OutOfDice,
    IsAlly,
    IsEnemy,
    /// The target bears the status with this id.
    Has(String),
    AtLeast(Amount, Amount),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    /// Whether `test` is true of any of the plain conditions that it is made of.
    pub fn has_part(&self, test: &impl Fn(&Condition) -> bool) -> bool {
        match self {
            Condition::Not(opposite) => opposite.has_part(test),
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().any(|it| it.has_part(test))
            }
            plain => test(plain),
        }
    }

    /// If not, it is decided once, even in an empty area.
    pub fn needs_target(&self) -> bool {
        self.has_part(&|part| match part {
            Condition::Surged | Condition::ManaLeft(_) => false,
            Condition::AtLeast(a, b) => a.parts.iter().chain(&b.parts).any(|it| {
                matches!(
                    it.reading,
                    Reading::Of(Whose::Target, _) | Reading::Distance
                )
            }),
            _ => true,
        })
    }
}
