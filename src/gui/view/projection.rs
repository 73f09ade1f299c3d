//! The camera: it fits the board into the space between the panels, and pans and zooms.

use bevy::camera::{CameraOutputMode, Viewport, visibility::RenderLayers};
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy_egui::{EguiGlobalSettings, PrimaryEguiContext, egui};

use super::{Outline, Playback, Stage, shake::tremor};
use crate::gui::preferences::Motion;
use crate::gui::screens::{Exhibition, Layout, Screen};
use crate::gui::session::Session;
use crate::gui::{FrameStep, ui};

const ZOOM_RANGE: std::ops::RangeInclusive<f32> = 0.7..=4.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(ui::theme::to_bevy(ui::theme::NIGHT)))
        .add_systems(Startup, spawn_cameras)
        .add_systems(OnEnter(Stage), fit_board)
        .add_systems(Update, aim_camera.in_set(FrameStep::Show));
}

/// Maps between the world and the panels' points.
#[derive(Resource, Clone, Copy)]
pub struct BoardProjection {
    /// The part of the window that is left for the board.
    pub area: egui::Rect,
    outline: Outline,
    /// The point of the world in the middle of `area`.
    focus: Vec2,
    /// 1 fits the whole board.
    zoom: f32,
}

impl BoardProjection {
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

/// It draws only where no panel will, which matters to a software renderer.
#[derive(Component)]
struct ArenaCamera;

fn spawn_cameras(mut commands: Commands, mut egui: ResMut<EguiGlobalSettings>) {
    egui.auto_create_primary_context = false;
    // The two share one picture, and only the second puts it on screen. Sprites, bands and panels smooth their own edges.
    let (first, second) = (
        Camera {
            output_mode: CameraOutputMode::Skip,
            ..default()
        },
        Camera {
            order: 1,
            clear_color: ClearColorConfig::None,
            output_mode: CameraOutputMode::Write {
                blend_state: Some(BlendState::REPLACE),
                clear_color: ClearColorConfig::None,
            },
            ..default()
        },
    );
    commands.spawn((ArenaCamera, Camera2d, first, Msaa::Off));
    commands.spawn((
        PrimaryEguiContext,
        Camera2d,
        second,
        Msaa::Off,
        RenderLayers::none(),
    ));
}

fn fit_board(mut commands: Commands, playback: Res<Playback>) {
    let outline = Outline::of(&playback.setup.arena);
    commands.insert_resource(BoardProjection {
        area: egui::Rect::ZERO,
        outline,
        focus: outline.centre,
        zoom: 1.0,
    });
}

fn aim_camera(
    mut projection: ResMut<BoardProjection>,
    viewport: Res<ui::Viewport>,
    (playback, motion): (Res<Playback>, Res<Motion>),
    (shown, session): (Res<State<Screen>>, Option<Res<Session>>),
    window: Single<&Window>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection), With<ArenaCamera>>,
) {
    let ui::Viewport { screen, scale } = *viewport;
    let layout = Layout::new(screen);
    let (area, seen) = match session.filter(|_| *shown == Screen::Battle) {
        None => (Exhibition::area(screen), Exhibition::seen(screen)),
        Some(session) if session.lesson.is_some() => {
            (layout.board_and_coach().0, layout.board.expand(4.0))
        }
        Some(_) => (layout.board, layout.board.expand(4.0)),
    };
    projection.area = area;
    let (mut camera, mut transform, mut camera_projection) = camera.into_inner();
    let pixels_per_point = scale * window.scale_factor();
    let [min, max] = [seen.min, seen.max].map(|corner| {
        (Vec2::new(corner.x, corner.y) * pixels_per_point)
            .round()
            .as_uvec2()
            .min(window.physical_size())
    });
    camera.viewport = max.cmpgt(min).all().then(|| Viewport {
        physical_position: min,
        physical_size: max - min,
        ..default()
    });
    let middle = min.as_vec2().midpoint(max.as_vec2()) / pixels_per_point;
    let tremor = match *motion {
        Motion::Full => tremor(&playback),
        Motion::Reduced => Vec2::ZERO,
    };
    transform.translation =
        (projection.to_world(egui::pos2(middle.x, middle.y)) + tremor).extend(0.0);
    if let Projection::Orthographic(orthographic) = &mut *camera_projection {
        orthographic.scale = 1.0 / (projection.points_per_cell() * scale);
    }
}
