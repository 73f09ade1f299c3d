//! The bar under the board: whose turn it is, what they can do, and End turn.

use bevy_egui::egui::{Align, Atoms, Button, Frame, Label, Layout, Panel, Ui};

use super::menu::{BarEntry, Entry, Menu};
use super::prompt::Input;
use crate::gui::art::Picture;
use crate::gui::input::{UiCommand, take_digit};
use crate::gui::session::Submit;
use crate::gui::theme::{self, COLOURS, Font, SIZES, SPACE};
use crate::gui::widgets::{ResponseExt, UiExt, focus, image};
use crate::rules::{Action, Sheet};
use crate::storage::Shortcut;
use crate::text::{Line, Text, Words, tr};

/// About as wide as a button with its label.
const LABELLED_WIDTH: f32 = 135.0;

pub struct Model<'a> {
    pub text: &'a Text,
    pub menu: &'a Menu,
    pub selected: Option<Entry>,
    /// What a lesson wants.
    pub wanted: Option<Entry>,
}

/// Who is to decide, on their side's colour.
pub fn show_turn(ui: &mut Ui, words: Words, fighter: &Sheet, player: &str) {
    let frame =
        theme::card().fill(theme::side(fighter.side()).lerp_to_gamma(COLOURS.background, 0.45));
    side_panel(Panel::left("turn"), SIZES.field).show(ui, |ui| {
        frame.show(ui, |ui| {
            ui.take_available_width();
            ui.horizontal(|ui| {
                ui.picture(&Picture::holding(fighter, None), SIZES.thumbnail);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.add(Label::new(Font::Heading.text(player)).truncate());
                    ui.add(Label::new(words.fighter(fighter)).truncate());
                });
            });
        });
    });
}

fn side_panel(panel: Panel, width: f32) -> Panel {
    panel
        .frame(Frame::NONE)
        .exact_size(width)
        .resizable(false)
        .show_separator_line(false)
}

pub fn show(ui: &mut Ui, model: &Model) -> Option<Input> {
    let (text, menu, mut input) = (model.text, model.menu, None);
    let Some(keeps) = &menu.end_turn else {
        ui.horizontal_top(|ui| {
            ui.add_space(SPACE.medium);
            ui.vertical(|ui| {
                ui.heading(&menu.question);
                ui.weak(&menu.hint);
            });
        });
        return None;
    };
    let rest = ui.available_rect_before_wrap();
    let (buttons, end) = rest.split_left_right_at_x(rest.right() - SIZES.column + SPACE.large);
    let within = |rect| {
        bevy_egui::egui::UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min))
    };
    ui.scope_builder(within(buttons.shrink2([SPACE.medium, 0.0].into())), |ui| {
        input = entries(ui, model)
    });
    ui.scope_builder(within(end), |ui| {
        let name = text.variant("shortcut", Shortcut::EndTurn);
        let is_wanted = model.wanted == Some(Entry::Action(Action::EndTurn));
        let response = ui.slim_tile(&name, true, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let key = Shortcut::EndTurn.key_label(ui);
            ui.ends(
                |ui| ui.heading(&name),
                |ui| ui.text(Font::SmallBold, COLOURS.faint, key),
            );
            ui.note(keeps);
        });
        if response.clicked()
            || Shortcut::EndTurn.take_press(ui)
            || (is_wanted && focus::as_default(ui, &response))
        {
            input = Some(Input::Choose(Submit::one(Action::EndTurn.alone())));
        }
    });
    input
}

fn entries(ui: &mut Ui, model: &Model) -> Option<Input> {
    let (text, menu, mut input) = (model.text, model.menu, None);
    let count = menu.entries.len() + 2 * usize::from(menu.repeat.is_some());
    let has_labels = count as f32 * LABELLED_WIDTH < 2.0 * ui.available_width();
    let is_idle = menu.card.is_none() && model.selected.is_none();
    let digit = menu.card.is_none().then(|| take_digit(ui)).flatten();
    let default = model.wanted.or_else(|| {
        Some(
            menu.entries
                .iter()
                .find(|it| it.is_enabled && it.at_once.is_none())?
                .entry,
        )
    });
    ui.spacing_mut().item_spacing = [SPACE.small; 2].into();
    ui.horizontal_wrapped(|ui| {
        for (number, it) in (1..).zip(&menu.entries) {
            let key = it.shortcut.map_or_else(
                || {
                    if number < 10 {
                        number.to_string()
                    } else {
                        String::new()
                    }
                },
                |key| key.key_label(ui),
            );
            let button =
                entry_button(ui, it, has_labels, key).selected(model.selected == Some(it.entry));
            let response = ui
                .add_enabled(it.is_enabled, button)
                .named(&it.label)
                .tip(&it.tip);
            let is_keyed = it.is_enabled
                && it
                    .shortcut
                    .map_or(digit == Some(number), |key| key.take_press(ui));
            if is_keyed
                || response.clicked()
                || (is_idle && default == Some(it.entry) && focus::as_default(ui, &response))
            {
                input = Some(Input::Entry(it.entry));
            }
        }
        if let Some((command, choice)) = &menu.repeat {
            let odds = choice
                .goal
                .iter()
                .map(|(goal, chance)| format!("{} {goal}", text.whole_percent(*chance)));
            let tip = [command.clone()]
                .into_iter()
                .chain(odds)
                .chain(choice.details.iter().map(|it| it.text.clone()));
            let label = tr!(text, "card-again", command = &**command);
            let button = Button::new(Font::Bold.text(label).color(COLOURS.accent))
                .shortcut_text(Font::Small.text(Shortcut::Repeat.key_label(ui)));
            let response = ui
                .add(button)
                .named(text.variant("shortcut", Shortcut::Repeat))
                .tip(tip.collect::<Vec<_>>().join("\n"));
            if response.clicked() || Shortcut::Repeat.take_press(ui) {
                input = Some(Input::Choose(choice.order));
            }
        }
    });
    if ui.min_rect().height() < 2.0 * SIZES.control {
        ui.note(&menu.hint);
    }
    input
}

fn entry_button<'a>(ui: &Ui, it: &'a BarEntry, has_label: bool, key: String) -> Button<'a> {
    let mut atoms = Atoms::default();
    it.picture
        .iter()
        .for_each(|picture| atoms.push_right(image(ui, picture, SIZES.icon)));
    if has_label || it.shortcut.is_none() || it.picture.is_none() {
        atoms.push_right(&it.label);
    }
    atoms.push_right(Font::Small.text(key).color(COLOURS.dim));
    Button::new(atoms).wrap_mode(bevy_egui::egui::TextWrapMode::Extend)
}

/// While there is nothing to decide. Returns whether the animation is to be skipped.
pub fn show_latest(ui: &mut Ui, text: &Text, log: &[Line], can_skip: bool) -> bool {
    let lines = |ui: &mut Ui| {
        ui.add_space(SPACE.medium);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for line in &log[log.len().saturating_sub(3)..] {
                ui.add(
                    Label::new(Font::Body.text(&line.text).color(theme::tone(line.tone)))
                        .truncate(),
                );
            }
        });
    };
    ui.ends(lines, |ui| {
        can_skip && Shortcut::Skip.button(ui, text, true, true)
    })
    .1
}
