//! Default names for a custom skirmish, its players and its fighters.

use super::{Text, tr};
use crate::content::Kind;
use crate::modes::skirmish::DefaultNames;
use crate::rules::Side;

impl DefaultNames for Text {
    fn skirmish(&self) -> String {
        tr!(self, "custom-title")
    }

    fn player(&self, number: usize) -> String {
        tr!(self, "custom-player", number = number)
    }

    fn numbered_fighter(&self, side: Side, id: &str, written: &str, number: usize) -> String {
        let kind = self.content(&Kind::Fighter.key(id).dashed(), written);
        tr!(
            self,
            "custom-numbered",
            side = self.variant("side", side),
            kind = kind.chars().take(40).collect::<String>(),
            number = number
        )
    }
}
