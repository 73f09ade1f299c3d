//! Checks statuses and ground.

use super::Checker;
use super::effects::MAX_AMOUNT;
use crate::content::{Key, Kind};
use crate::rules::{Footing, GroundDef, Moment, RollKind, Ruleset, StatusDef};

impl Checker<'_> {
    pub(super) fn status(&mut self, key: &Key, status: &StatusDef) {
        self.name(&status.name);
        self.range("stacks", status.stacks, 1..=MAX_AMOUNT);
        self.range("uses", status.uses.unwrap_or(1), 1..=MAX_AMOUNT);
        let can_be_used = status.when.keys().any(|&it| it != Moment::Expires);
        self.require(
            "uses",
            status.uses.is_none() || can_be_used,
            "a use is spent at a moment, and this has none in `when`",
        );
        self.modifiers(&status.modifiers);
        self.only_in(
            Ruleset::Arena,
            "locks",
            "`Dispelling`",
            status.locks.contains(&RollKind::Dispelling),
        );
        if let Some(form) = &status.form {
            self.within("form", |this| this.reference(Kind::Fighter, form));
        }
        self.when(&status.when, Some(key));
    }

    pub(super) fn ground(&mut self, key: &Key, ground: &GroundDef) {
        self.name(&ground.name);
        self.when(&ground.when, Some(key));
        self.range("every", ground.every.unwrap_or(1), 1..=MAX_AMOUNT);
        if ground.movement == Footing::Drops && ground.when.keys().any(|&it| it != Moment::Enters) {
            self.within("when", |this| {
                this.warn(
                    "nobody stays on a drop, so only `Enters` ever acts",
                    "take the other moments away",
                )
            });
        }
        if ground.movement == Footing::Blocks && !ground.when.is_empty() {
            self.within("when", |this| {
                this.warn(
                    "nobody can be on ground that blocks, so this never acts",
                    "write `movement: Slows`, or take `when` away",
                )
            });
        }
    }
}
