//! The battle screen. The board fills the window, and everything else lies over it.

mod action_bar;
mod banner;
mod board;
mod callouts;
mod card;
mod coach;
mod dice;
mod guides;
mod hint;
mod log;
mod menu;
mod on_the_board;
mod panels;
mod plates;
mod prompt;
mod real_dice;
mod replay_bar;
#[cfg(test)]
mod tests;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Panel, Ui, UiBuilder};
pub use prompt::Prompt;

use crate::gui::session::Viewer;
use crate::gui::state::{FrameStep, Paint, Screen};
use crate::gui::theme::{self, LINES, SIZES, SPACE};

pub(super) fn plugin(app: &mut App) {
    let is_watched = || resource_exists::<Viewer>;
    let back_to_front = (
        on_the_board::draw_board,
        panels::draw_top_bar,
        panels::draw_goals,
        panels::draw_action_bar.run_if(not(is_watched())),
        replay_bar::draw_replay_bar.run_if(is_watched()),
        coach::draw_coach,
        panels::draw_log,
        on_the_board::draw_dice,
        on_the_board::draw_card,
        panels::handle_keys,
    );
    app.add_plugins(callouts::plugin)
        .init_resource::<Room>()
        .add_systems(OnEnter(Screen::Battle), reset)
        .add_systems(Update, clear_dice.in_set(FrameStep::Reset))
        .add_systems(
            Update,
            (
                dice::follow_cues,
                prompt::update_prompt.run_if(not(is_watched())),
            )
                .in_set(FrameStep::Report),
        )
        .add_systems(
            EguiPrimaryContextPass,
            back_to_front
                .chain()
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Battle)),
        );
}

fn reset(mut commands: Commands) {
    commands.insert_resource(Prompt::default());
    commands.insert_resource(hint::Hint::default());
    commands.insert_resource(panels::Toggles::default());
    clear_dice(commands);
}

fn clear_dice(mut commands: Commands) {
    commands.insert_resource(dice::Dice::default());
}

/// What the panels of this frame have left of the window.
#[derive(Resource)]
struct Room {
    left: egui::Rect,
    mana_pool: egui::Rect,
    dice: Option<egui::Rect>,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            left: egui::Rect::ZERO,
            mana_pool: egui::Rect::ZERO,
            dice: None,
        }
    }
}

impl Room {
    /// Lets panels take their share from its edges.
    fn carve<R>(&mut self, mut ui: Ui, panels: impl FnOnce(&mut Ui) -> R) -> R {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(self.left));
        let result = panels(&mut ui);
        self.left = ui.available_rect_before_wrap();
        result
    }
}

fn bottom_panel(border: Color32) -> Panel {
    // The view draws its background.
    let frame = theme::floating(border)
        .fill(Color32::TRANSPARENT)
        .outer_margin(LINES.heavy);
    Panel::bottom("bar")
        .frame(frame)
        .min_size(2.0 * (SIZES.control + SPACE.large))
        .resizable(false)
        .show_separator_line(false)
}
