//! The camera: it fits the board into the space between the panels, and pans and zooms.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Outline, Playback, Stage, quake::tremor};
use crate::gui::contest::Contest;
use crate::gui::preferences::Motion;
use crate::gui::screens::{Exhibition, Layout, Screen};
use crate::gui::{FrameStep, ui};

const ZOOM_RANGE: std::ops::RangeInclusive<f32> = 0.7..=4.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(ui::theme::to_bevy(ui::theme::NIGHT)))
        .add_systems(Startup, spawn_camera)
        .add_systems(OnEnter(Stage), fit_board)
        .add_systems(Update, aim_camera.in_set(FrameStep::Show));
}

/// Maps between the world and the panels' points.
#[derive(Resource, Clone, Copy)]
pub struct Lens {
    /// The part of the window that is left for the board.
    pub area: egui::Rect,
    outline: Outline,
    /// The point of the world in the middle of `area`.
    focus: Vec2,
    /// 1 fits the whole board.
    zoom: f32,
}

impl Lens {
    pub fn points_per_cell(&self) -> f32 {
        let room = Vec2::new(self.area.width(), self.area.height()).max(Vec2::ONE);
        (room / self.outline.with_wall()).min_element().min(90.0) * self.zoom
    }

    pub fn to_screen(self, point: Vec2) -> egui::Pos2 {
        let offset = (point - self.focus) * self.points_per_cell();
        self.area.center() + egui::vec2(offset.x, -offset.y)
    }

    pub fn to_world(self, position: egui::Pos2) -> Vec2 {
        let offset = (position - self.area.center()) / self.points_per_cell();
        self.focus + Vec2::new(offset.x, -offset.y)
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The board cannot be dragged out of sight.
    pub fn pan(&mut self, by: egui::Vec2) {
        let Outline {
            centre, half_size, ..
        } = self.outline;
        let focus = self.to_world(self.area.center() - by);
        self.focus = focus.clamp(centre - half_size, centre + half_size);
    }

    /// Keeps what is under `pivot` where it is.
    pub fn zoom_by(&mut self, factor: f32, pivot: egui::Pos2) {
        let held = self.to_world(pivot);
        self.zoom = (self.zoom * factor).clamp(*ZOOM_RANGE.start(), *ZOOM_RANGE.end());
        self.pan(pivot - self.to_screen(held));
    }

    pub fn fit(&mut self) {
        (self.focus, self.zoom) = (self.outline.centre, 1.0);
    }

    pub fn is_fitted(&self) -> bool {
        (self.focus, self.zoom) == (self.outline.centre, 1.0)
    }
}

fn spawn_camera(mut commands: Commands) {
    // Sprites, bands and panels smooth their own edges.
    commands.spawn((Camera2d, Msaa::Off));
}

fn fit_board(mut commands: Commands, playback: Res<Playback>) {
    let outline = Outline::of(&playback.setup.arena);
    commands.insert_resource(Lens {
        area: egui::Rect::ZERO,
        outline,
        focus: outline.centre,
        zoom: 1.0,
    });
}

fn aim_camera(
    mut lens: ResMut<Lens>,
    viewport: Res<ui::Viewport>,
    (playback, motion): (Res<Playback>, Res<Motion>),
    (shown, contest): (Res<State<Screen>>, Option<Res<Contest>>),
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let ui::Viewport { screen, scale } = *viewport;
    let layout = Layout::new(screen);
    lens.area = match contest.filter(|_| *shown == Screen::Battle) {
        None => Exhibition::area(screen),
        Some(contest) if contest.lesson.is_some() => layout.board_and_coach().0,
        Some(_) => layout.board,
    };
    let (mut transform, mut projection) = camera.into_inner();
    let tremor = match *motion {
        Motion::Full => tremor(&playback),
        Motion::Reduced => Vec2::ZERO,
    };
    transform.translation = (lens.to_world(screen.center()) + tremor).extend(0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = 1.0 / (lens.points_per_cell() * scale);
    }
}
