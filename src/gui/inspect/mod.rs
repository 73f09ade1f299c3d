//! With `--ui-map`, keeps a file up to date with the accessibility tree and the state of the game, so that a test can
//! drive the real window.

mod scripted_pads;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit::Role};
use bevy_egui::{EguiContext, EguiOutput};
use scripted_pads::PadScript;
use serde::Serialize;

use super::pace::Pace;
use super::platform;
use super::screens::Prompt;
use super::session::{Session, Viewer};
use super::state::{Overlay, Screen};
use super::view::{BoardProjection, Highlights, Playback, centre_of};

pub(super) fn add_to(app: &mut App, file: PathBuf) {
    app.insert_resource(PadScript::new(file.with_extension("pads")))
        .insert_resource(Report {
            file,
            frame: default(),
            written: default(),
        })
        .add_plugins(scripted_pads::plugin)
        .add_systems(
            Last,
            (
                list_widgets,
                list_window,
                list_battle.run_if(in_state(Screen::Battle)),
                write,
            )
                .chain(),
        );
}

#[derive(Resource)]
struct Report {
    file: PathBuf,
    frame: Contents,
    written: Contents,
}

#[derive(Default, PartialEq, Serialize)]
struct Contents {
    /// The name and the pixel of each control that can be clicked, back to front.
    controls: Vec<(String, [i32; 2])>,
    texts: Vec<(String, [i32; 2])>,
    facts: BTreeMap<&'static str, String>,
}

impl Report {
    fn fact(&mut self, name: &'static str, value: impl ToString) {
        self.frame.facts.insert(name, value.to_string());
    }
}

fn pixel(context: &egui::Context, point: egui::Pos2) -> [i32; 2] {
    let pixel = point * context.pixels_per_point();
    [pixel.x as i32, pixel.y as i32]
}

fn list_widgets(mut report: ResMut<Report>, egui: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = egui.into_inner();
    let (context, Some(tree)) = (context.get_mut(), &output.platform_output.accesskit_update)
    else {
        return;
    };
    let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut widgets: Vec<egui::WidgetRect> = context.viewport(|it| {
        it.prev_pass
            .widgets
            .layers()
            .flat_map(|(_, widgets)| widgets)
            .copied()
            .collect()
    });
    widgets.sort_by_key(|widget| (widget.layer_id.order, widget.layer_id.id.value()));
    for widget in widgets {
        let Some(node) = nodes.get(&widget.id.accesskit_id()) else {
            continue;
        };
        let (name, centre) = (
            node.label().unwrap_or_default().to_owned(),
            widget.interact_rect.center(),
        );
        let is_on_top = context
            .layer_id_at(centre)
            .unwrap_or(egui::LayerId::background())
            == widget.layer_id;
        if tree.focus == widget.id.accesskit_id() {
            report.fact("focus", &name);
        }
        match node.role() {
            Role::Label | Role::TextInput | Role::MultilineTextInput => report.frame.texts.extend(
                node.value()
                    .map(|it| (it.to_owned(), pixel(context, centre))),
            ),
            _ => {}
        }
        if widget.enabled
            && widget.sense.interactive()
            && widget.interact_rect.is_positive()
            && is_on_top
            && !name.is_empty()
        {
            report.frame.controls.push((name, pixel(context, centre)));
        }
    }
}

fn list_window(
    mut report: ResMut<Report>,
    (window, mouse, mut clicks): (Single<&Window>, Res<ButtonInput<MouseButton>>, Local<u32>),
    (screen, pace, pads): (Res<State<Screen>>, Res<Pace>, Res<PadScript>),
    (entities, playback, touches): (Query<()>, Option<Res<Playback>>, Res<Touches>),
) {
    // With these a test can wait for its input to arrive, however slowly frames are drawn.
    *clicks += u32::from(mouse.just_released(MouseButton::Left) || touches.any_just_released());
    report.fact("clicks", *clicks);
    report.fact("taps", pads.lines_done);
    if let Some(Vec2 { x, y }) = window.physical_cursor_position() {
        report.fact("pointer", format_args!("{x:.0},{y:.0}"));
    }
    report.fact("screen", format_args!("{:?}", screen.get()));
    report.fact("frames", pace.frames_drawn);
    report.fact("lively", pace.is_lively);
    report.fact("entities", entities.count());
    report.fact("lines", playback.map_or(0, |it| it.log.len()));
}

fn list_battle(
    mut report: ResMut<Report>,
    mut context: Single<&mut EguiContext>,
    (session, playback, viewer): (Res<Session>, Res<Playback>, Option<Res<Viewer>>),
    (prompt, highlights, projection): (Res<Prompt>, Res<Highlights>, Res<BoardProjection>),
    overlay: Res<State<Overlay>>,
    mut last_stage: Local<(u32, Option<u32>)>,
) {
    // A card is only measured in its first frame.
    let stage = (session.changes, prompt.open.as_ref().map(|it| it.version));
    let is_drawn = std::mem::replace(&mut *last_stage, stage) == stage;
    report.fact("stage", format_args!("{stage:?}"));
    report.fact("overlay", format_args!("{:?}", overlay.get()));
    report.fact("commands", session.record.decisions());
    if let Some(viewer) = viewer {
        report.fact("replay", viewer.steps.saturating_sub(1));
    }
    if let Some(decision) = prompt
        .decision(&session)
        .filter(|_| projection.is_still && is_drawn)
    {
        report.fact(
            "asked",
            format_args!("{:?}", playback.view().fighter(decision.fighter).side()),
        );
        report.fact("question", format_args!("{:?}", decision.question));

        let cells = highlights
            .choosable
            .iter()
            .map(|it| (format!("cell {},{}", it.x, it.y), it));
        let game = playback.view();
        let enemies = game
            .standing_enemies(decision.fighter)
            .map(|it| (format!("enemy {}", it.id.0), it.cell()));
        for (name, cell) in cells.chain(enemies) {
            let (context, point) = (context.get_mut(), projection.to_screen(centre_of(cell)));
            if projection.area.contains(point)
                && context
                    .layer_id_at(point)
                    .is_none_or(|it| it == egui::LayerId::background())
            {
                report.frame.controls.push((name, pixel(context, point)));
            }
        }
    }
}

fn write(mut report: ResMut<Report>) {
    let frame = std::mem::take(&mut report.frame);
    if frame != report.written {
        let json = serde_json::to_string(&frame).unwrap_or_default();
        if let Err(error) = platform::write_ui_map(&report.file, &json) {
            error_once!("cannot write {}: {error}", report.file.display());
        }
        report.written = frame;
    }
}
