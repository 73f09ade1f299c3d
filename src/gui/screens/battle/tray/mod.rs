//! The dice tray: each roll flies here from its pool, and is added up against its number.

mod captions;
mod throws;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Pos2, Rect, vec2};

use super::{Landmarks, Layout};
use crate::gui::ui::{Canvas, Die, Hud, Pen, column, theme};
use crate::gui::view::{Cue, Playback, THROW_SECONDS};
use crate::gui::{FrameStep, screens::Screen};
use crate::rules::Roll;
use crate::text::{Text, Words, tr};
use captions::Caption;
use throws::{Origin, Throw};

const KNOCK_SECONDS: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), empty_tray)
        .add_systems(Update, empty_tray.in_set(FrameStep::Reset))
        .add_systems(Update, follow_cues.in_set(FrameStep::Report));
}

#[derive(Resource, Default)]
pub struct Tray {
    /// The roll in question, and then the counter, dispel or damage that follows it.
    throws: Vec<Throw>,
    caption: Caption,
    /// The dice of the attack that is being compared.
    attack_roll: Roll,
    /// The dice of the latest cast, which a backlash brings back.
    cast_roll: Roll,
}

fn empty_tray(mut commands: Commands) {
    commands.insert_resource(Tray::default());
}

fn follow_cues(
    mut tray: ResMut<Tray>,
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    text: Res<Text>,
) {
    let (game, words) = (
        playback.view(),
        Words {
            text: &text,
            setup: &playback.setup,
        },
    );
    for cue in cues.read() {
        if cue.lands {
            tray.settle(words, &game, cue);
        } else {
            tray.throw(words, &game, cue);
        }
    }
}

pub fn draw_tray(
    mut hud: Hud,
    tray: Res<Tray>,
    playback: Res<Playback>,
    landmarks: Res<Landmarks>,
) -> Result {
    let canvas = hud.canvas("tray")?;
    let (rect, caption) = (Layout::new(canvas.screen).tray, &tray.caption);
    canvas.panel(rect, theme::PANEL, (1.0, theme::LINE));
    let mut room = column(rect.shrink2(vec2(12.0, 8.0)));
    let (title, colour) = caption
        .title
        .clone()
        .unwrap_or_else(|| (tr!(canvas.text, "tray-empty"), theme::FAINT));
    canvas.fitted_line(
        room.take(20.0, 4.0),
        Align2::LEFT_CENTER,
        &title,
        Pen::bold(13.5, colour),
    );
    let felt = room.take(92.0, 6.0);
    canvas.panel(felt, theme::NIGHT, (1.0, theme::RAISED));
    canvas.fitted_line(
        room.take(28.0, 0.0),
        Align2::LEFT_CENTER,
        &caption.sum,
        Pen::bold(21.0, theme::GOLD),
    );
    canvas.paragraph(
        room.take(34.0, 2.0),
        &caption.need,
        Pen::plain(13.0, theme::DIM),
    );
    if let Some(verdict) = &caption.verdict {
        canvas.fitted_line(
            room.rest(),
            Align2::LEFT_CENTER,
            &verdict.text,
            Pen::bold(14.5, theme::tone(verdict.tone)),
        );
    }
    if let Some(working) = &caption.working {
        canvas.hoverable("working", rect).on_hover_text(working);
    }

    let felt = felt.shrink(6.0);
    let rooms = match &tray.throws[..] {
        [first, answer] => {
            let share = (first.dice.len() as f32 + 1.0)
                / ((first.dice.len() + answer.dice.len()) as f32 + 2.0);
            let (left, right) = felt.split_left_right_at_fraction(share);
            canvas
                .painter()
                .vline(left.right(), felt.y_range(), (1.0, theme::LINE));
            vec![left, right]
        }
        _ => vec![felt],
    };
    for (throw, room) in tray.throws.iter().zip(rooms) {
        paint_throw(&canvas, throw, room, playback.clock, &landmarks);
    }
    Ok(())
}

fn paint_throw(canvas: &Canvas, throw: &Throw, room: Rect, clock: f32, landmarks: &Landmarks) {
    let (size, places) = arrange(throw.dice.len(), room);
    // The other solids spread wider than a cube.
    let size = if throw.sides == 6 || places.len() == 1 {
        size
    } else {
        size * 0.85
    };
    for (quirk, (thrown, &place)) in throw.dice.iter().zip(&places).enumerate() {
        let flight = (clock - thrown.leaves_at) / THROW_SECONDS;
        if flight < 0.0 {
            continue;
        }
        let origin = match thrown.origin {
            Origin::Pool(pool) => landmarks.pools.get(&pool).copied(),
            Origin::Die(parent) => places.get(parent).copied(),
            Origin::Nowhere => None,
        };
        // The clock is added up in floats, so a skipped throw can end a hair short of 1.
        let colours = thrown
            .alarm
            .filter(|_| flight > 0.99)
            .unwrap_or(throw.colours);
        let die = Die {
            sides: throw.sides,
            ..Die::at_rest(thrown.face, place, size, colours, quirk)
        };
        let since = |moment: Option<f32>| {
            moment.map_or(0.0, |at| ((clock - at) / KNOCK_SECONDS).clamp(0.0, 1.0))
        };
        let (knocked, discarded) = (since(throw.knocked_at), since(thrown.discarded_at));
        if knocked > 0.0 {
            Die {
                opacity: 0.16 * knocked,
                ..die
            }
            .paint(canvas.painter());
            die.knocked(vec2(-0.25, -0.9), knocked)
                .paint(canvas.painter());
        } else if discarded > 0.0 {
            Die {
                opacity: 1.0 - 0.68 * discarded,
                size: size * (1.0 - 0.25 * discarded),
                ..die
            }
            .paint(canvas.painter());
            for slope in [vec2(0.5, 0.5), vec2(0.5, -0.5)] {
                let arm = slope * size * 0.8 * discarded;
                canvas
                    .painter()
                    .line_segment([place - arm, place + arm], (3.0, theme::HARM));
            }
        } else {
            canvas.throw(die, origin.unwrap_or(place + vec2(190.0, -130.0)), flight);
        }
    }
}

/// The largest size at which `count` dice fit in `room`, and where each lies.
fn arrange(count: usize, room: Rect) -> (f32, Vec<Pos2>) {
    const PITCH: f32 = 1.3;
    let size_in = |rows: usize| {
        let across = room.width() / count.div_ceil(rows) as f32;
        (across.min(room.height() / rows as f32) / PITCH).min(54.0)
    };
    let rows = (1..=count.max(1))
        .rev()
        .max_by(|&a, &b| size_in(a).total_cmp(&size_in(b)))
        .unwrap_or(1);
    let (size, in_row) = (size_in(rows), count.div_ceil(rows).max(1));
    let centred = |nth: usize, of: usize| (nth as f32 - (of as f32 - 1.0) / 2.0) * size * PITCH;
    let place =
        |nth| room.center() + vec2(centred(nth % in_row, in_row), centred(nth / in_row, rows));
    (size, (0..count).map(place).collect())
}
