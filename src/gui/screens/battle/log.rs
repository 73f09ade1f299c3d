//! The battle log.

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, UiBuilder, style::ScrollAnimation, vec2};

use super::{Landmarks, Layout};
use crate::gui::ui::{Hud, Pen, column, theme};
use crate::gui::view::Playback;
use crate::text::{Line, Tone, tr};

const LINE_GAP: f32 = 4.0;

/// Where each line ends, so that only those in view need be laid out.
#[derive(Default)]
pub struct Measured {
    bottoms: Vec<f32>,
    pixels_per_point: f32,
    jumps: u32,
}

pub fn draw_log(
    mut hud: Hud,
    playback: Res<Playback>,
    landmarks: Res<Landmarks>,
    mut measured: Local<Measured>,
) -> Result {
    let mut canvas = hud.canvas("log")?;
    let rect = Layout::new(canvas.screen)
        .right
        .with_min_y(landmarks.log_top);
    canvas.panel(rect, theme::PANEL, (1.0, theme::LINE));
    let mut room = column(rect.shrink2(vec2(12.0, 8.0)));
    canvas.heading(
        room.take(20.0, 2.0),
        &tr!(canvas.text, "log-title"),
        theme::DIM,
    );
    let room = room.rest();

    canvas.scroll_stop("log", room);
    let pixels_per_point = canvas.ui.pixels_per_point();
    if measured.bottoms.len() > playback.log.len()
        || (measured.pixels_per_point, measured.jumps) != (pixels_per_point, playback.jumps)
    {
        *measured = Measured {
            bottoms: Vec::new(),
            pixels_per_point,
            jumps: playback.jumps,
        };
    }
    let mut ui = canvas.ui.new_child(UiBuilder::new().max_rect(room));
    let lay_out =
        |line: &Line| canvas.lay_out(&line.text, pen(line.tone), room.width() - 6.0, usize::MAX);
    let bottoms = &mut measured.bottoms;
    for line in &playback.log[bottoms.len()..] {
        let space_above = if pen(line.tone).bold {
            2.5 * LINE_GAP
        } else {
            LINE_GAP
        };
        bottoms.push(
            bottoms.last().map_or(0.0, |bottom| bottom + space_above) + lay_out(line).size().y,
        );
    }

    ui.style_mut().scroll_animation = ScrollAnimation::none();
    ScrollArea::vertical()
        .auto_shrink(false)
        .stick_to_bottom(true)
        .show_viewport(&mut ui, |ui, view| {
            ui.set_height(bottoms.last().copied().unwrap_or(0.0));
            let first = bottoms.partition_point(|&bottom| bottom < view.top());
            for (line, bottom) in playback.log.iter().zip(&*bottoms).skip(first) {
                let galley = lay_out(line);
                let top = bottom - galley.size().y;
                if top > view.bottom() {
                    break;
                }
                // A line that is sliced at the top is harder on the eye than a gap.
                if top >= view.top() - 2.0 {
                    ui.painter()
                        .galley(ui.max_rect().min + vec2(0.0, top), galley, theme::IVORY);
                }
            }
        });
    Ok(())
}

fn pen(tone: Tone) -> Pen {
    match tone {
        Tone::Heading => Pen::bold(14.0, theme::tone(tone)),
        Tone::Turn(_) => Pen::bold(12.5, theme::tone(tone)),
        _ => Pen::plain(12.5, theme::tone(tone)),
    }
}
