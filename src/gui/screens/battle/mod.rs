//! The battle screen: the panels round the arena, and the words and marks laid over it.

mod banner;
mod board;
mod callouts;
mod cards;
mod chips;
mod coach;
mod controls;
mod guides;
mod hint;
mod labels;
mod log;
mod notes;
mod order_track;
mod prompt;
mod real_dice;
mod replay_bar;
mod tactics_card;
mod top_bar;
mod tray;
mod undo;

pub use cards::side_title;
pub use chips::chips;
pub use labels::draw_labels;
pub use tactics_card::hands;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use super::Screen;
use crate::analysis::trial::best_caster;
use crate::gui::session::Viewer;
use crate::gui::ui::{Paint, UiMap};
use crate::gui::{FrameStep, view::Playback};
use crate::rules::Pool;
use crate::text::{Text, Words};

const MARGIN: f32 = 12.0;
const TOP_BAR_HEIGHT: f32 = 64.0;
const COLUMN_WIDTH: f32 = 264.0;
const PROMPT_HEIGHT: f32 = 172.0;
const TRAY_HEIGHT: f32 = 226.0;
const COACH_HEIGHT: f32 = 132.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Landmarks>()
        .add_systems(
            Update,
            list_spells
                .in_set(FrameStep::Report)
                .run_if(UiMap::is_wanted),
        )
        .add_plugins((callouts::plugin, hint::plugin, prompt::plugin, tray::plugin))
        .add_systems(
            EguiPrimaryContextPass,
            // Back to front. The dice come last, as they fly over everything.
            (
                board::handle_board,
                guides::draw_guides,
                labels::draw_labels,
                labels::draw_names,
                callouts::draw_callouts,
                notes::draw_notes,
                cards::draw_cards,
                log::draw_log,
                top_bar::draw_top_bar,
                order_track::draw_order,
                prompt::draw_prompt.run_if(not(resource_exists::<Viewer>)),
                real_dice::draw_real_dice,
                replay_bar::draw_replay_bar.run_if(resource_exists::<Viewer>),
                prompt::draw_chain,
                coach::draw_coach,
                controls::handle_controls,
                undo::draw_undo.run_if(not(resource_exists::<Viewer>)),
                hint::draw_hint,
                tray::draw_tray,
            )
                .chain()
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Battle)),
        );
}

/// Lets a test see which version of its content the battle has.
fn list_spells(mut map: ResMut<UiMap>, playback: Res<Playback>, text: Res<Text>) {
    let (game, words) = (
        playback.view(),
        Words {
            text: &text,
            setup: &playback.setup,
        },
    );
    let known = game.fighter(best_caster(game.setup)).spellbook.iter();
    map.fact(
        "spells",
        text.list(known.map(|known| words.spell(known.spell))),
    );
}

/// Where the parts of the battle screen are, in points.
#[derive(Clone, Copy)]
pub struct Layout {
    top_bar: Rect,
    left: Rect,
    right: Rect,
    tray: Rect,
    prompt: Rect,
    pub board: Rect,
}

impl Layout {
    /// In a lesson, the coach takes the foot of the board.
    pub fn board_and_coach(&self) -> (Rect, Rect) {
        let (board, coach) = self
            .board
            .split_top_bottom_at_y(self.board.bottom() - COACH_HEIGHT);
        (board, coach.shrink2(vec2(0.0, 4.0)))
    }

    pub fn new(screen: Rect) -> Self {
        let (top_bar, below) = screen.split_top_bottom_at_y(TOP_BAR_HEIGHT);
        let inside = below.shrink(MARGIN).with_min_y(below.top() + 4.0);
        let left = inside.with_max_x(inside.left() + COLUMN_WIDTH);
        let right = inside.with_min_x(inside.right() - COLUMN_WIDTH);
        let tray = left.with_min_y(left.bottom() - TRAY_HEIGHT);
        let prompt = Rect::from_min_max(
            pos2(left.right() + MARGIN, inside.bottom() - PROMPT_HEIGHT),
            pos2(right.left() - MARGIN, inside.bottom()),
        );
        Self {
            top_bar,
            left: left.with_max_y(tray.top() - 8.0),
            right,
            tray,
            prompt,
            board: Rect::from_min_max(
                pos2(prompt.left(), below.top() + 4.0),
                prompt.right_top() - vec2(0.0, 4.0),
            ),
        }
    }
}

/// Places that one panel settles and another needs.
#[derive(Resource, Default)]
struct Landmarks {
    /// Where each pool is drawn, for its dice to fly from.
    pools: HashMap<Pool, Pos2>,
    /// The log takes what the cards above it leave.
    log_top: f32,
    /// The order takes what the phases beside it leave.
    order: Option<Rect>,
}
