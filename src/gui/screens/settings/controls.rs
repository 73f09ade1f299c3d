//! The page that shows every key and button, and rebinds the shortcuts.

use bevy::prelude::ResMut;
use bevy_egui::egui::{Align2, Event, Rect, vec2};

use super::{GAP, ROW};
use crate::gui::input::{PAD_SHORTCUTS, key_label};
use crate::gui::preferences::Preferences;
use crate::gui::ui::{Button, Canvas, Pen, column, grid, row, theme};
use crate::storage::{Gamepads, KeyName, Keys, Shortcut};
use crate::text::tr;

/// What cannot be rebound. Each has a message for what it does, and one each for its keys and its buttons.
const FIXED: [&str; 7] = ["step", "cycle", "press", "back", "cross", "scroll", "slide"];

/// Returns the shortcut that was clicked.
pub fn draw(
    canvas: &mut Canvas,
    room: Rect,
    preferences: &mut ResMut<Preferences>,
) -> Option<Shortcut> {
    let (text, keys) = (canvas.text, preferences.get().keys.clone());
    let (left, right) = room.split_left_right_at_x(room.left() + 690.0);
    let (mut left, mut clicked) = (column(left), None);
    canvas.heading(
        left.take(22.0, 2.0),
        &tr!(text, "keys-shortcuts"),
        theme::GOLD,
    );
    for (shortcut, cell) in Shortcut::all().zip(grid(left.take(8.0 * ROW + 80.0, 0.0), 3, 8, GAP)) {
        let (label, key) = canvas
            .card(cell)
            .expand2(vec2(0.0, 3.0))
            .split_left_right_at_x(cell.right() - 72.0);
        canvas.fitted_line(
            label.with_max_x(label.right() - 4.0),
            Align2::LEFT_CENTER,
            &text.variant("shortcut", shortcut),
            Pen::plain(14.0, theme::IVORY),
        );
        let name = format!("key-{shortcut:?}").to_lowercase();
        if canvas.button(&name, key, &key_label(&keys.of(shortcut)), Button::Plain) {
            clicked = Some(shortcut);
        }
    }
    let reset = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(226.0, 44.0), room);
    if canvas.button(
        "usual-keys",
        reset,
        &tr!(text, "keys-reset"),
        Button::Plain.enabled_if(keys != Keys::default()),
    ) {
        preferences.change(|settings| settings.keys = Keys::default());
    }
    fixed_table(canvas, right.with_min_x(right.left() + 28.0), preferences);
    clicked
}

fn fixed_table(canvas: &mut Canvas, room: Rect, preferences: &mut ResMut<Preferences>) {
    let (text, keys, mut rows) = (canvas.text, preferences.get().keys.clone(), column(room));
    for (id, cell) in ["keys-steering", "keys-keyboard", "keys-gamepad"]
        .into_iter()
        .zip(row(rows.take(22.0, 2.0), 3, GAP))
    {
        canvas.heading(cell, &tr!(text, id), theme::GOLD);
    }
    let board = key_label(&keys.of(Shortcut::Board));
    let fixed = FIXED.map(|id| {
        ["", "-keys", "-pad"].map(|part| tr!(text, &format!("keys-{id}{part}"), board = &*board))
    });
    let shortcuts = PAD_SHORTCUTS.map(|(it, _, button)| {
        [
            text.variant("shortcut", it),
            key_label(&keys.of(it)),
            button.to_owned(),
        ]
    });
    for line in fixed.into_iter().chain(shortcuts) {
        let colours = [theme::DIM, theme::IVORY, theme::IVORY];
        for ((words, colour), cell) in
            line.iter()
                .zip(colours)
                .zip(row(rows.take(30.0, 0.0), 3, GAP))
        {
            canvas.fitted_line(cell, Align2::LEFT_CENTER, words, Pen::plain(14.0, colour));
        }
    }
    canvas.paragraph(
        rows.take(48.0, 8.0).with_min_y(rows.rest().top() - 50.0),
        &tr!(text, "keys-note"),
        Pen::plain(13.0, theme::DIM),
    );
    let control = canvas.labelled(rows.take(ROW, GAP), &tr!(text, "keys-gamepads"));
    let words = |it| {
        (
            text.variant("keys-gamepads", it),
            tr!(text, "keys-gamepads-hint"),
        )
    };
    let now = preferences.get().gamepads;
    if let Some(gamepads) = canvas.switch(
        "gamepads",
        control,
        &[Gamepads::Shared, Gamepads::OneEach],
        now,
        words,
    ) {
        preferences.change(|settings| settings.gamepads = gamepads);
    }
}

/// Gives the shortcut back for as long as it is still waiting.
pub fn ask_for_key(
    canvas: &mut Canvas,
    shortcut: Shortcut,
    preferences: &mut ResMut<Preferences>,
) -> Option<Shortcut> {
    let text = canvas.text;
    let (room, dismissed) = canvas.dialog(vec2(620.0, 220.0), theme::GOLD);
    let mut rows = column(room);
    let title = tr!(
        text,
        "keys-ask",
        shortcut = text.variant("shortcut", shortcut)
    );
    canvas.fitted_line(
        rows.take(34.0, 10.0),
        Align2::LEFT_CENTER,
        &title,
        Pen::bold(24.0, theme::IVORY),
    );
    canvas.paragraph(
        rows.rest(),
        &tr!(text, "keys-ask-note"),
        Pen::plain(15.0, theme::DIM),
    );
    let cancel = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(140.0, 44.0), room);
    let is_cancelled = canvas.button("cancel", cancel, &tr!(text, "name-cancel"), Button::Plain);

    let pressed = canvas.ui.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::Key {
                key, pressed: true, ..
            } => Some((key, KeyName::try_from(key.name().to_owned()).ok()?)),
            _ => None,
        })
    });
    if let Some((_, name)) = pressed.filter(|&(key, _)| canvas.take_key(key)) {
        preferences.change(|settings| settings.keys.bind(shortcut, name.clone()));
        return None;
    }
    (!dismissed && !is_cancelled).then_some(shortcut)
}
