//! One fighter outside any match, for display and for working out their cost.

use super::{AnyFighter, Content, Kind};
use crate::rules::{Fighter, FighterId, Rules, Setup, Sheet, Side, Snapshot, Wear};
use crate::storage::Diagnostic;

#[derive(Clone, Debug)]
pub struct FighterPreview {
    setup: Setup,
    fighter: Fighter,
}

impl Content {
    /// Fails with the errors that a file with this id and this fighter would have.
    pub fn preview(
        &self,
        id: &str,
        fighter: &AnyFighter,
        rules: &Rules,
    ) -> Result<FighterPreview, Vec<Diagnostic>> {
        let setup = self.solo_setup(id, fighter, rules)?;
        Ok(FighterPreview {
            fighter: Snapshot::opening(&setup).fighters[0],
            setup,
        })
    }

    pub fn preview_by_id(
        &self,
        id: &str,
        rules: &Rules,
    ) -> Result<FighterPreview, Vec<Diagnostic>> {
        let fighter = self
            .any_fighter(id)
            .ok_or_else(|| self.missing(Kind::Fighter, id))?;
        self.preview(id, &fighter, rules)
    }
}

impl FighterPreview {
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

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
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
