//! The page that shows every key and button, and rebinds the shortcuts.

use bevy_egui::egui::{Event, Grid, Ui};

use super::{Change, Model};
use crate::gui::input::{UiCommand, key_label};
use crate::gui::platform::IS_BROWSER;
use crate::gui::theme::{COLOURS, Font, SIZES};
use crate::gui::widgets::{ResponseExt, UiExt, dialog};
use crate::storage::{Gamepads, KeyName, Keys, Shortcut};
use crate::text::{Text, tr};

/// What cannot be rebound. Each has a message for what it does, and one each for its keys and its buttons.
const FIXED: [&str; 6] = ["step", "cycle", "press", "back", "scroll", "slide"];

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Change> {
    let mut change = None;
    ui.reflow(SIZES.wide_column, [shortcuts, fixed], |ui, part| {
        change = part(ui, model).or(change.take())
    });
    change
}

fn shortcuts(ui: &mut Ui, model: &Model) -> Option<Change> {
    let (text, keys, mut change) = (model.text, &model.settings.keys, None);
    ui.section(tr!(text, "keys-shortcuts"));
    let shortcuts = Shortcut::all().filter(|&it| !(IS_BROWSER && it == Shortcut::FullScreen));
    ui.reflow(SIZES.field, shortcuts, |ui, shortcut| {
        let (name, key) = (
            text.variant("shortcut", shortcut),
            key_label(&keys.of(shortcut)),
        );
        ui.horizontal_wrapped(|ui| {
            if ui
                .button(&key)
                .named(tr!(text, "control-of", control = &*name, subject = &*key))
                .clicked()
            {
                change = Some(Change::Rebind(shortcut));
            }
            ui.label(&name);
        });
    });
    change.or(ui
        .button_if(*keys != Keys::default(), tr!(text, "keys-reset"))
        .clicked()
        .then_some(Change::UsualKeys))
}

fn fixed(ui: &mut Ui, model: &Model) -> Option<Change> {
    let (text, keys) = (model.text, &model.settings.keys);
    let fixed =
        FIXED.map(|id| ["", "-keys", "-pad"].map(|part| tr!(text, &format!("keys-{id}{part}"))));
    let on_pads = Shortcut::all().filter_map(|it| {
        Some([
            text.variant("shortcut", it),
            key_label(&keys.of(it)),
            it.pad_button()?.1.to_owned(),
        ])
    });
    Grid::new("keys")
        .striped(true)
        .min_row_height(SIZES.icon)
        .show(ui, |ui| {
            for id in ["keys-steering", "keys-keyboard", "keys-gamepad"] {
                ui.text(
                    Font::SmallBold,
                    COLOURS.accent,
                    tr!(text, id).to_uppercase(),
                );
            }
            for cells in fixed.into_iter().chain(on_pads) {
                ui.end_row();
                cells.into_iter().for_each(|cell| _ = ui.label(cell));
            }
        });
    ui.note(tr!(text, "keys-note"));
    let words = |it| {
        (
            text.variant("keys-gamepads", it),
            tr!(text, "keys-gamepads-hint"),
        )
    };
    let gamepads = |ui: &mut Ui| {
        ui.segments(
            [Gamepads::Shared, Gamepads::OneEach],
            model.settings.gamepads,
            words,
        )
    };
    ui.field(tr!(text, "keys-gamepads"), gamepads)
        .map(Change::Gamepads)
}

/// `None` while it waits, and `Some(None)` if it is cancelled.
pub(super) fn ask_for_key(ui: &Ui, text: &Text, shortcut: Shortcut) -> Option<Option<KeyName>> {
    let name = |event: &Event| match event {
        Event::Key {
            key, pressed: true, ..
        } => KeyName::try_from(key.name().to_owned()).ok(),
        _ => None,
    };
    // Used up, so that it neither presses a button nor acts as a shortcut.
    let pressed = ui.input_mut(|input| {
        input
            .events
            .extract_if(.., |event| name(event).is_some())
            .find_map(|event| name(&event))
    });
    let (title, mut is_cancelled) = (
        tr!(
            text,
            "keys-ask",
            shortcut = text.variant("shortcut", shortcut)
        ),
        false,
    );
    let is_dismissed = dialog(ui, &title, SIZES.dialog, COLOURS.accent, |ui| {
        ui.heading(&title);
        ui.weak(tr!(text, "keys-ask-note"));
        is_cancelled = ui.button(tr!(text, "name-cancel")).clicked();
    });
    (pressed.is_some() || is_dismissed || is_cancelled).then_some(pressed)
}
