//! Actions that share one tile, which opens a menu of them.

use super::menu::{Menu, Pick, PromptContext, Tile, TileKey};
use super::{Draft, Group};
use crate::gui::art::Picture;
use crate::rules::Action;
use crate::storage::Shortcut;
use crate::text::tr;

impl PromptContext<'_> {
    pub fn group_of(&self, action: Action) -> Option<Group> {
        let can_wrestle = || {
            self.game
                .offers()
                .iter()
                .any(|offer| matches!(offer, Action::Shove | Action::Grab))
        };
        let is_armed = self.fighter.weapons_at_hand().next().is_some();
        Some(match action {
            Action::Charge(_) => Group::Charge,
            Action::Ready(_) => Group::Ready,
            Action::Shove | Action::Grab => Group::Wrestling,
            Action::StrikeUnarmed if is_armed && can_wrestle() => Group::Wrestling,
            Action::Draw(_) | Action::Stow(_) if self.is_tactics() => Group::Gear,
            Action::Drink(_) | Action::Give(_) if !self.is_tactics() => Group::Gear,
            _ => return None,
        })
    }

    fn members(&self, group: Group) -> impl Iterator<Item = Action> {
        self.game
            .offers()
            .into_iter()
            .filter(move |&action| self.group_of(action) == Some(group))
    }

    pub fn group(&self, group: Group) -> Menu {
        let mut tiles: Vec<Tile> = self
            .members(group)
            .map(|action| self.action_tile(action))
            .collect();
        if group == Group::Charge {
            tiles.sort_by_key(|tile| tile.pick.is_err());
        }
        let id = format!("group-{group:?}").to_lowercase();
        Menu {
            title: tr!(
                self.words.text,
                &format!("{id}-title"),
                fighter = self.name(self.fighter.id)
            ),
            hint: self.text_for(&format!("{id}-hint")),
            tiles,
            ..Menu::default()
        }
    }

    /// A group can be chosen if any of its actions can, and otherwise gives the first one's reason.
    pub fn group_tile(&self, group: Group) -> Tile {
        let id = format!("group-{group:?}").to_lowercase();
        let (key, prop) = match group {
            Group::Charge => (Shortcut::Charge, "charge"),
            Group::Ready => (Shortcut::Ready, "ready"),
            Group::Gear if self.is_tactics() => (Shortcut::Gear, "pack"),
            Group::Gear => (Shortcut::Gear, "potion"),
            Group::Wrestling => (Shortcut::Wrestle, "grab"),
        };
        let pick = self
            .members(group)
            .map(|action| self.begin(action))
            .reduce(|first, later| later.or(first));
        let pick = pick
            .unwrap_or(Err(String::new()))
            .map(|_| Pick::Draft(Draft::Group(group)));
        let costs = self.members(group).filter_map(|action| self.cost(action));
        Tile {
            key: Some(TileKey::Shortcut(key)),
            picture: Some(Picture::prop(prop)),
            cost: costs.min(),
            tooltip: self.text_for(&format!("{id}-hint")),
            ..Tile::new(
                &id,
                self.text_for(&id),
                self.text_for(&format!("{id}-detail")),
                pick,
            )
        }
    }
}
