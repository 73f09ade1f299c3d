//! The names of actions, of their costs, and of what a readied one waits for.

use super::{Words, tr};
use crate::rules::*;

impl Words<'_> {
    pub fn action(&self, game: &Look, action: Action) -> String {
        let with = |id, gear| tr!(self.text, id, gear = self.gear(gear));
        match (action, action.means()) {
            (Action::Draw(gear), _) => with("deed-draw", gear),
            (Action::Stow(gear), _) => with("deed-stow", gear),
            (Action::Load(gear), _) => with("deed-load", gear),
            (Action::Drink(gear), _) => with("deed-drink", gear),
            (Action::Give(gear), _) => with("deed-give", gear),
            (_, Some(means)) => self.means_in_full(means),
            (Action::Move, _) => self.text.variant("move", game.ruleset()),
            (Action::Charge(target), _) => tr!(
                self.text,
                "deed-charge-at",
                target = self.fighter(&game.fighter(target))
            ),
            (Action::Ready(_), _) => tr!(self.text, "deed-ready"),
            (plain, _) => self.text.variant("deed", plain),
        }
    }

    /// `comes into reach`.
    pub fn trigger(&self, trigger: Trigger) -> String {
        match trigger {
            Trigger::Enters(band) => tr!(self.text, "trigger-enters", band = self.band(band)),
            Trigger::Casts => self
                .text
                .variant("trigger-casts", self.setup.rules.ruleset()),
            plain => self.text.variant("trigger", plain),
        }
    }

    /// `when Mara comes into reach`.
    pub fn watch(&self, game: &Look, watch: Watch) -> String {
        let enemy = match watch.enemy {
            Some(enemy) => self.fighter(&game.fighter(enemy)),
            None => tr!(self.text, "watch-anyone"),
        };
        tr!(
            self.text,
            "watch-when",
            enemy = enemy,
            trigger = self.trigger(watch.trigger)
        )
    }

    pub fn readied(&self, game: &Look, readied: Readied) -> String {
        tr!(
            self.text,
            "watch-readied",
            action = self.action(game, readied.action),
            dice = readied.dice,
            when = self.watch(game, readied.watch)
        )
    }

    pub fn action_kind(&self, kind: ActionKind) -> String {
        self.text.variant("cost", kind)
    }
}
