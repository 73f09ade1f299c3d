//! Narrows a menu to the one command that a lesson wants.

use super::Draft;
use super::menu::{Menu, Pick};
use crate::rules::{Action, Command};
use crate::text::{Text, tr};

impl Menu {
    /// The other tiles stay in sight with their odds, but cannot be chosen.
    pub fn keep_to(&mut self, wanted: Command, text: &Text) {
        self.aiming.take_if(|(action, _)| *action != wanted.action);
        for tile in &mut self.tiles {
            tile.is_default = tile.pick.as_ref().is_ok_and(|&pick| leads_to(pick, wanted));
            if !tile.is_default && tile.pick.is_ok() {
                tile.pick = Err(tr!(text, "tutorial-aside"));
            }
        }
    }
}

/// No lesson wants an action that is in a group, or readies one.
fn leads_to(pick: Pick, wanted: Command) -> bool {
    match pick {
        Pick::Submit(command) => command == wanted,
        Pick::Draft(Draft::Spell(spell)) => {
            matches!(wanted.action, Action::Cast(it, _) if it == spell)
        }
        Pick::Draft(Draft::Action(action)) => action == wanted.action,
        Pick::Draft(Draft::Aimed(action, aim)) => (action, aim) == (wanted.action, wanted.aim),
        Pick::Draft(_) => false,
    }
}
