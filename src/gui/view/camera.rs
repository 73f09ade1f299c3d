//! The camera. It frames the fighters in the room that the panels leave, until the player pans or zooms.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, PrimaryEguiContext, egui};

use super::shake::tremor;
use super::{Highlights, Outline, Playback, bar_background, centre_of, feet};
use crate::gui::preferences::Motion;
use crate::gui::state::{FrameStep, Screen, Stage};
use crate::gui::theme::{self, COLOURS};

/// In points to a cell.
const CLOSEST_FRAMING: f32 = 76.0;
const CLOSEST_ZOOM: f32 = 160.0;
/// In cells: round every fighter, and round the one whose turn it is, who needs room to move.
const MARGIN: f32 = 1.8;
const ACTOR_MARGIN: f32 = 3.0;
const GLIDE_RATE: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::to_bevy(COLOURS.background)))
        .add_systems(Startup, spawn_camera)
        .add_systems(OnEnter(Stage), reset_projection)
        .add_systems(OnEnter(Screen::Battle), bar_background::spawn)
        .add_systems(
            Update,
            (frame_the_action, aim_camera, bar_background::place)
                .chain()
                .in_set(FrameStep::Show),
        );
}

#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Action,
    WholeBoard,
    Free,
}

/// Maps between the world and the panels' points.
#[derive(Resource, Clone, Copy)]
pub struct BoardProjection {
    /// The part of the window that no panel covers. The screen sets it.
    pub area: egui::Rect,
    pub framing: Framing,
    pub outline: Outline,
    pub points_per_cell: f32,
    pub is_still: bool,
    /// The point of the world in the middle of `area`.
    focus: Vec2,
    is_placed: bool,
}

impl BoardProjection {
    pub fn to_screen(self, point: Vec2) -> egui::Pos2 {
        let offset = (point - self.focus) * self.points_per_cell;
        self.area.center() + egui::vec2(offset.x, -offset.y)
    }

    pub fn to_world(self, position: egui::Pos2) -> Vec2 {
        let offset = (position - self.area.center()) / self.points_per_cell;
        self.focus + Vec2::new(offset.x, -offset.y)
    }

    /// The board cannot be dragged out of sight.
    pub fn pan(&mut self, by: egui::Vec2) {
        let Outline {
            centre, half_size, ..
        } = self.outline;
        self.focus = self
            .to_world(self.area.center() - by)
            .clamp(centre - half_size, centre + half_size);
        self.framing = Framing::Free;
    }

    /// Keeps what is under `pivot` where it is.
    pub fn zoom_by(&mut self, factor: f32, pivot: egui::Pos2) {
        let (held, farthest) = (
            self.to_world(pivot),
            self.scale_for(self.outline.with_wall()) * 0.7,
        );
        self.points_per_cell = (self.points_per_cell * factor).clamp(farthest, CLOSEST_ZOOM);
        self.pan(pivot - self.to_screen(held));
    }

    fn room(&self) -> Vec2 {
        Vec2::new(self.area.width(), self.area.height()).max(Vec2::ONE)
    }

    fn scale_for(&self, cells: Vec2) -> f32 {
        (self.room() / cells).min_element().min(CLOSEST_FRAMING)
    }
}

fn spawn_camera(mut commands: Commands, mut egui: ResMut<EguiGlobalSettings>) {
    egui.auto_create_primary_context = false;
    // Sprites, bands and panels smooth their own edges.
    commands.spawn((Camera2d, PrimaryEguiContext, Msaa::Off));
}

fn reset_projection(mut commands: Commands, playback: Res<Playback>) {
    let outline = Outline::of(&playback.setup.arena);
    commands.insert_resource(BoardProjection {
        area: egui::Rect::ZERO,
        framing: Framing::Action,
        outline,
        points_per_cell: CLOSEST_FRAMING,
        is_still: false,
        focus: outline.centre,
        is_placed: false,
    });
}

fn frame_the_action(
    mut projection: ResMut<BoardProjection>,
    (playback, highlights): (Res<Playback>, Res<Highlights>),
    (motion, time): (Res<Motion>, Res<Time>),
) {
    let whole = Rect::from_center_size(projection.outline.centre, projection.outline.with_wall());
    let round = |point, margin| Rect::from_center_half_size(point, Vec2::splat(margin));
    let wanted = match projection.framing {
        _ if !projection.area.is_positive() => return,
        Framing::Free => return projection.is_still = true,
        Framing::WholeBoard => whole,
        Framing::Action => {
            let game = playback.view();
            let fighters = game
                .fighters()
                .filter(|it| it.is_alive() || game.is_announced(it.id))
                .map(|it| round(feet(&playback, it.id), MARGIN));
            let actor = playback
                .acting()
                .map(|it| round(feet(&playback, it), ACTOR_MARGIN));
            let zones = game
                .setup
                .goal_zones()
                .flat_map(|it| game.setup[it].cells.iter());
            let cells = highlights
                .in_frame
                .iter()
                .chain(zones)
                .map(|cell| round(centre_of(cell), 1.0));
            let action = fighters
                .chain(actor)
                .chain(cells)
                .reduce(|all, more| all.union(more));
            action.map_or(whole, |it| it.intersect(whole.inflate(0.5)))
        }
    };
    let (focus, scale) = (wanted.center(), projection.scale_for(wanted.size()));
    let off_by = projection.focus.distance(focus) * scale
        + (projection.points_per_cell - scale).abs() * wanted.width();
    projection.is_still = off_by < 2.0 || *motion == Motion::Reduced || !projection.is_placed;
    if projection.is_still {
        (
            projection.focus,
            projection.points_per_cell,
            projection.is_placed,
        ) = (focus, scale, true);
    } else {
        projection
            .focus
            .smooth_nudge(&focus, GLIDE_RATE, time.delta_secs());
        projection
            .points_per_cell
            .smooth_nudge(&scale, GLIDE_RATE, time.delta_secs());
    }
}

fn aim_camera(
    projection: Res<BoardProjection>,
    (playback, motion): (Res<Playback>, Res<Motion>),
    camera: Single<(&mut Transform, &mut Projection, &mut EguiContext)>,
) {
    let (mut transform, mut lens, mut context) = camera.into_inner();
    let (context, shake) = (
        context.get_mut(),
        if *motion == Motion::Full {
            tremor(&playback)
        } else {
            Vec2::ZERO
        },
    );
    transform.translation =
        (projection.to_world(context.viewport_rect().center()) + shake).extend(0.0);
    if let Projection::Orthographic(orthographic) = &mut *lens {
        orthographic.scale = 1.0 / (projection.points_per_cell * context.zoom_factor());
    }
}
