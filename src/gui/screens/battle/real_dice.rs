//! In place of the prompt: asks for the faces of dice that are rolled at the players' table.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Id, Key, Rect, vec2};

use super::Layout;
use crate::gui::screens::Overlay;
use crate::gui::session::{Session, TypedFaces};
use crate::gui::ui::{Button, Canvas, Die, DieColours, Hud, Pen, column, row, theme};
use crate::gui::view::Playback;
use crate::rules::{DiceSpec, Face};
use crate::text::{Words, tr};

/// A die with more sides than this has no buttons, and its faces are typed.
const MAX_BUTTONS: u8 = 20;

#[derive(Default)]
pub struct Entry {
    /// The match's seed, and how many changes it had seen, when this was asked.
    asked_at: (u64, u32),
    faces: Vec<Face>,
    /// The first digit of a face that may have two.
    digits: u8,
}

impl Entry {
    fn add(&mut self, face: u8, DiceSpec { count, sides }: DiceSpec) {
        self.digits = 0;
        if (1..=sides).contains(&face) && self.faces.len() < count.into() {
            self.faces.push(Face(face));
        }
    }

    fn type_digit(&mut self, digit: u8, dice: DiceSpec) {
        self.digits = self.digits.saturating_mul(10).saturating_add(digit);
        if self.digits.saturating_mul(10) > dice.sides {
            self.add(self.digits, dice);
        }
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.digits) == 0 {
            self.faces.pop();
        }
    }
}

pub fn draw_real_dice(
    mut hud: Hud,
    session: Res<Session>,
    playback: Res<Playback>,
    overlay: Res<State<Overlay>>,
    mut entry: Local<Entry>,
    mut typed: MessageWriter<TypedFaces>,
) -> Result {
    let Some(wanted) = session.wanted.as_ref().filter(|_| playback.is_idle()) else {
        *entry = Entry::default();
        return Ok(());
    };
    let asked_at = (session.record.options.seed, session.changes);
    if entry.asked_at != asked_at {
        *entry = Entry {
            asked_at,
            ..default()
        };
    }
    let mut canvas = hud.canvas("real dice")?;
    let (text, dice, rect) = (canvas.text, wanted.dice, Layout::new(canvas.screen).prompt);
    canvas.panel(rect, theme::PANEL, (2.0, theme::GOLD));
    let purpose = Words {
        text,
        setup: &playback.setup,
    }
    .purpose_of_roll(&session.view(), &wanted.purpose);
    let title = tr!(
        text,
        "table-roll",
        count = dice.count,
        sides = dice.sides,
        purpose = purpose
    );
    let mut room = column(rect.shrink2(vec2(12.0, 9.0)));
    let (heading, hint) = room.take(26.0, 6.0).split_left_right_at_fraction(0.58);
    canvas.fitted_line(
        heading,
        Align2::LEFT_CENTER,
        &title,
        Pen::bold(17.0, theme::GOLD),
    );
    let how = if dice.sides < 10 {
        "table-hint"
    } else {
        "table-hint-long"
    };
    canvas.fitted_line(
        hint,
        Align2::RIGHT_CENTER,
        &tr!(text, how),
        Pen::plain(13.0, theme::DIM),
    );
    canvas.map.fact(
        "roll",
        format_args!("{}d{} {}", dice.count, dice.sides, session.changes),
    );

    let buttons = room.take(52.0, 10.0);
    for (face, place) in (1..)
        .zip(row(buttons, dice.sides.into(), 4.0))
        .filter(|_| dice.sides <= MAX_BUTTONS)
    {
        if canvas.button(
            &format!("face-{face}"),
            place,
            &face.to_string(),
            Button::Plain,
        ) {
            entry.add(face, dice);
        }
    }
    let (slots, actions) = room.rest().split_left_right_at_x(rect.right() - 330.0);
    paint_slots(&canvas, slots, &entry, dice);
    let has_keys = *overlay.get() == Overlay::None;
    let mut is_done = has_keys && take_keys(&canvas, &mut entry, dice);
    let is_whole = entry.faces.len() == usize::from(dice.count);
    canvas.stops.occasion = Some(Id::new((asked_at, is_whole)));
    canvas.prefer(if is_whole { "done" } else { "face-1" });
    let places: Vec<Rect> = row(actions.shrink2(vec2(0.0, 7.0)), 2, 8.0).collect();
    if canvas.button("erase", places[0], &tr!(text, "table-erase"), Button::Plain) {
        entry.erase();
    }
    is_done |= canvas.button(
        "done",
        places[1],
        &tr!(text, "table-done"),
        if is_whole {
            Button::Main
        } else {
            Button::Disabled
        },
    );
    if is_done && is_whole {
        typed.write(TypedFaces(std::mem::take(&mut entry.faces)));
    }
    Ok(())
}

/// In the order typed. Returns whether Enter was among them.
fn take_keys(canvas: &Canvas, entry: &mut Entry, dice: DiceSpec) -> bool {
    let mut has_entered = false;
    for event in canvas.ui.input(|input| input.events.clone()) {
        match event {
            egui::Event::Text(typed) => {
                typed.chars().for_each(|letter| match letter.to_digit(10) {
                    Some(digit) => entry.type_digit(digit as u8, dice),
                    None => entry.add(entry.digits, dice),
                })
            }
            egui::Event::Key {
                key: Key::Backspace,
                pressed: true,
                ..
            } => entry.erase(),
            egui::Event::Key {
                key: Key::Enter,
                pressed: true,
                repeat: false,
                ..
            } => {
                entry.add(entry.digits, dice);
                has_entered = true;
            }
            _ => {}
        }
    }
    has_entered
}

fn paint_slots(canvas: &Canvas, room: Rect, entry: &Entry, dice: DiceSpec) {
    let pitch = (room.width() / f32::from(dice.count)).min(56.0);
    for nth in 0..usize::from(dice.count) {
        let centre = room.left_center() + vec2((nth as f32 + 0.5) * pitch, 0.0);
        let slot = Rect::from_center_size(centre, egui::Vec2::splat(pitch * 0.8));
        match entry.faces.get(nth) {
            Some(&face) => {
                let colours = if dice.sides == 6 {
                    DieColours::FREE
                } else {
                    DieColours::D20
                };
                Die {
                    sides: dice.sides,
                    ..Die::at_rest(face, centre, pitch * 0.72, colours, nth)
                }
                .paint(canvas.painter());
            }
            None => {
                let is_next = nth == entry.faces.len();
                canvas.panel(
                    slot,
                    theme::NIGHT,
                    (1.5, if is_next { theme::GOLD } else { theme::LINE }),
                );
                if is_next && entry.digits > 0 {
                    canvas.line(
                        slot,
                        Align2::CENTER_CENTER,
                        &format!("{}_", entry.digits),
                        Pen::bold(18.0, theme::IVORY),
                    );
                }
            }
        }
    }
}

#[test]
fn a_face_is_taken_as_soon_as_no_digit_could_follow() {
    let typed = |sides, digits: &[u8]| {
        let mut entry = Entry::default();
        digits
            .iter()
            .for_each(|&digit| entry.type_digit(digit, DiceSpec { count: 3, sides }));
        (
            entry.faces.iter().map(|face| face.0).collect::<Vec<_>>(),
            entry.digits,
        )
    };
    assert_eq!(typed(6, &[1, 7, 0, 6, 2, 3]), (vec![1, 6, 2], 0));
    assert_eq!(typed(20, &[1, 7, 3, 2]), (vec![17, 3], 2));
    assert_eq!(typed(20, &[2, 1, 2, 0]), (vec![20], 0));
}
