//! The gauntlet's two screens: the list of runs, and the camp between a run's bouts.

mod camp;
mod fork;
mod lobby;
mod offers;
mod panel;
mod report;
mod runs;
mod team;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use runs::{Runs, standing};

use crate::gui::file_events::on_files_moved;
use crate::gui::state::{Paint, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<runs::Listing>()
        .init_resource::<lobby::Lobby>()
        .add_systems(OnEnter(Screen::Title), |mut runs: Runs| runs.read())
        .add_systems(OnEnter(Screen::Gauntlet), |mut runs: Runs| runs.read())
        .add_systems(
            Update,
            (|mut runs: Runs| runs.read()).run_if(on_files_moved),
        )
        .add_systems(OnEnter(Screen::Camp), camp::arrive)
        .add_systems(
            EguiPrimaryContextPass,
            (
                lobby::draw_lobby.run_if(in_state(Screen::Gauntlet)),
                camp::draw_camp.run_if(in_state(Screen::Camp)),
            )
                .in_set(Paint::Screen),
        );
}
