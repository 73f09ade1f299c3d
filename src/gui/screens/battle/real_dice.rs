//! In place of the action bar: asks for the faces of dice that are rolled at the players' table.

use bevy_egui::egui::{Event, Key, Sense, StrokeKind, Ui, Vec2};

use crate::gui::input::take_digit;
use crate::gui::theme::{COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::widgets::{Die, DieColours, UiExt, focus};
use crate::rules::{DiceSpec, Face};
use crate::text::{Text, tr};

/// A die with more sides than this has no buttons, and its faces are typed.
const MAX_BUTTONS: u8 = 20;

#[derive(Default)]
pub struct Faces {
    faces: Vec<Face>,
    /// The first digit of a face that may have two.
    digits: u8,
}

impl Faces {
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

    /// Returns the faces, once they are all there and confirmed.
    pub fn ask(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        dice: DiceSpec,
        purpose: String,
    ) -> Option<Vec<Face>> {
        if let Some(digit) = take_digit(ui) {
            self.type_digit(digit, dice);
        }
        let ends_face = |event: &Event| {
            matches!(
                event,
                Event::Key {
                    key: Key::Space | Key::Comma | Key::Enter,
                    pressed: true,
                    ..
                }
            )
        };
        if focus::has_keys(ui) && ui.input(|input| input.events.iter().any(ends_face)) {
            self.add(self.digits, dice);
        }
        let title = tr!(
            text,
            "table-roll",
            count = dice.count,
            sides = dice.sides,
            purpose = purpose
        );
        ui.announce("roll", &title);
        ui.line(|ui| {
            ui.text(Font::Heading, COLOURS.accent, title);
            ui.note(tr!(
                text,
                if dice.sides < 10 {
                    "table-hint"
                } else {
                    "table-hint-long"
                }
            ));
        });
        ui.spacing_mut().item_spacing.x = SPACE.small;
        let buttons = |ui: &mut Ui| {
            for face in (1..=dice.sides).filter(|_| dice.sides <= MAX_BUTTONS) {
                if ui.button(face.to_string()).clicked() {
                    self.add(face, dice);
                }
            }
            (0..usize::from(dice.count)).for_each(|nth| self.show_slot(ui, dice, nth));
            if (ui.button(tr!(text, "table-erase")).clicked()
                || focus::take_key(ui, Key::Backspace))
                && std::mem::take(&mut self.digits) == 0
            {
                self.faces.pop();
            }
            ui.primary(
                tr!(text, "table-done"),
                self.faces.len() == usize::from(dice.count),
            )
        };
        ui.horizontal_wrapped(buttons)
            .inner
            .then(|| std::mem::take(&mut self.faces))
    }

    fn show_slot(&self, ui: &mut Ui, dice: DiceSpec, nth: usize) {
        let (rect, _) =
            ui.allocate_exact_size(Vec2::splat(SIZES.control + SPACE.medium), Sense::hover());
        if let Some(&face) = self.faces.get(nth) {
            let die = Die::at_rest(
                face,
                rect.center(),
                SIZES.control,
                DieColours::plain(dice.sides),
                nth,
            );
            return Die {
                sides: dice.sides,
                ..die
            }
            .paint(ui.painter());
        }
        let is_next = nth == self.faces.len();
        let border = (
            LINES.bold,
            if is_next {
                COLOURS.accent
            } else {
                COLOURS.line
            },
        );
        ui.painter().rect_stroke(
            rect.shrink(SPACE.small),
            SIZES.corner,
            border,
            StrokeKind::Inside,
        );
        if is_next && self.digits > 0 {
            ui.painter().text(
                rect.center(),
                bevy_egui::egui::Align2::CENTER_CENTER,
                self.digits,
                Font::Bold.id(),
                COLOURS.text,
            );
        }
    }
}

#[test]
fn a_face_is_taken_as_soon_as_no_digit_could_follow() {
    let typed = |sides, digits: &[u8]| {
        let mut entry = Faces::default();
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
