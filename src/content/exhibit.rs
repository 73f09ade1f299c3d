//! One fighter outside any match, to be looked at and priced.

use super::{AnyFighter, Content, Diagnostic, Kind};
use crate::rules::*;

#[derive(Clone, Debug)]
pub struct Exhibit {
    setup: Setup,
    fighter: Fighter,
}

impl Content {
    /// Fails as the fighter's file would, if it had this id.
    pub fn exhibit(
        &self,
        id: &str,
        fighter: &AnyFighter,
        rules: &Rules,
    ) -> Result<Exhibit, Vec<Diagnostic>> {
        let setup = self.alone(id, fighter, rules)?;
        Ok(Exhibit {
            fighter: Snapshot::opening(&setup).fighters[0],
            setup,
        })
    }

    pub fn exhibit_of(&self, id: &str, rules: &Rules) -> Result<Exhibit, Vec<Diagnostic>> {
        let fighter = self
            .any_fighter(id)
            .ok_or_else(|| self.missing(Kind::Fighter, id))?;
        self.exhibit(id, &fighter, rules)
    }
}

impl Exhibit {
    pub fn id(&self) -> &str {
        &self.setup.profiles[0].id
    }

    pub fn sheet(&self) -> Sheet<'_> {
        Sheet {
            id: FighterId::default(),
            setup: &self.setup,
            parts: self.fighter.parts(),
        }
    }

    pub fn named(mut self, name: &str, side: Side) -> Self {
        (self.setup.entrants[0].name, self.setup.entrants[0].side) = (Some(name.to_owned()), side);
        self.fighter.identity.side = side;
        self
    }

    pub fn worn(mut self, wear: Wear) -> Self {
        self.setup.entrants[0].wear = wear;
        self.fighter = Snapshot::opening(&self.setup).fighters[0];
        self
    }
}
