//! The screens, as states, and what can lie over a battle.

mod archive;
mod battle;
mod help;
mod miniature;
mod mods;
mod notice;
mod pause;
mod result;
mod review;
mod setup;
mod setup_rules;
mod sheet;
mod title;
mod workshop;

pub use battle::Layout;
use bevy::prelude::*;

use super::ui::UiMap;
use crate::rules::FighterId;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Help,
    Setup,
    Archive,
    Mods,
    Workshop,
    /// Lasts one frame, in which the planned match begins. A restart passes through it too, so
    /// the old battle is always cleaned up by leaving `Battle`.
    Starting,
    Battle,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Battle)]
pub enum Overlay {
    #[default]
    None,
    Pause,
    Help,
    Sheet(FighterId),
    Result,
    Review,
}

impl Overlay {
    pub fn stops_play(&self) -> bool {
        !matches!(self, Overlay::None | Overlay::Result)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Overlay>()
        .add_systems(Update, list_screen)
        .add_plugins((
            archive::plugin,
            battle::plugin,
            review::plugin,
            help::plugin,
            mods::plugin,
            notice::plugin,
            pause::plugin,
            result::plugin,
            setup::plugin,
            sheet::plugin,
            title::plugin,
            workshop::plugin,
        ));
}

fn list_screen(
    mut map: ResMut<UiMap>,
    screen: Res<State<Screen>>,
    overlay: Option<Res<State<Overlay>>>,
) {
    map.fact("screen", format_args!("{:?}", screen.get()));
    if let Some(overlay) = overlay {
        map.fact("overlay", format_args!("{:?}", overlay.get()));
    }
}
