//! The builder's page: the fighter, their stats, their kit, and what their numbers mean in a fight.

use bevy_egui::egui::{Panel, Ui};

use super::requests::Picking;
use super::{Builder, Request, stats};
use crate::gui::art::Picture;
use crate::gui::input::UiCommand;
use crate::gui::preferences::Motion;
use crate::gui::screens::{items, records};
use crate::gui::theme::{COLOURS, Font, SIZES};
use crate::gui::widgets::{Item, ResponseExt, UiExt, page};
use crate::rules::Ruleset;
use crate::storage::Shortcut;
use crate::text::{Text, tr};

const MAX_NAME_LETTERS: usize = 60;
const MAX_DESCRIPTION_LETTERS: usize = 300;

pub(super) struct Model<'a> {
    pub text: &'a Text,
    pub builder: &'a Builder,
    /// In seconds, for the dice of rolled stats.
    pub now: f32,
    pub motion: Motion,
}

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, builder, mut requests) = (model.text, model.builder, Vec::new());
    let ruleset = builder.edit.fighter.ruleset();
    page::header(ui, &tr!(text, "builder-title"), |ui| {
        let words = |ruleset| {
            (
                text.variant("ruleset", ruleset),
                text.variant("ruleset-about", ruleset),
            )
        };
        requests.push(
            ui.segments([Ruleset::Arena, Ruleset::Tactics], ruleset, words)
                .map(Request::New),
        );
        ui.separator();
        let count = builder
            .roster
            .iter()
            .filter(|(of, _)| *of == ruleset)
            .count();
        let roster = ui
            .button_if(count > 0, tr!(text, "builder-roster", count = count))
            .tip(tr!(text, "builder-roster-hint"));
        requests.push(roster.clicked().then_some(Request::Pick(Picking::Roster)));
        requests.push(
            ui.button(tr!(text, "builder-copy"))
                .clicked()
                .then_some(Request::Pick(Picking::Model)),
        );
        requests.push(
            ui.button(tr!(text, "builder-new"))
                .clicked()
                .then_some(Request::New(ruleset)),
        );
    });
    let is_left = page::footer(ui, text, |ui| requests.push(footer(ui, model)));
    page::body(ui, |ui| {
        let third = ui.available_width() / 3.0;
        page::column(ui, Panel::left("fighter"), third, |ui| {
            requests.push(ui.card(|ui| identity(ui, model).or(stats::show(ui, model))))
        });
        page::column(ui, Panel::left("kit"), third, |ui| {
            requests.push(kit(ui, model))
        });
        ui.scroll("values", |ui| ui.card(|ui| values(ui, model)));
    });
    requests
        .into_iter()
        .flatten()
        .next()
        .or(is_left.then_some(Request::Leave))
}

fn footer(ui: &mut Ui, &Model { text, builder, .. }: &Model) -> Option<Request> {
    let (edit, is_valid) = (&builder.edit, builder.edit.study.is_ok());
    let pressed = [
        ui.primary(
            tr!(text, "builder-save"),
            is_valid && (edit.is_changed() || edit.file.is_none()),
        )
        .then_some(Request::Save),
        ui.button_if(is_valid, tr!(text, "builder-try"))
            .clicked()
            .then_some(Request::Try),
        ui.button_if(edit.file.is_some(), tr!(text, "builder-delete"))
            .clicked()
            .then_some(Request::Delete),
        Shortcut::Undo
            .button(ui, text, !edit.history.is_empty(), true)
            .then_some(Request::Undo),
    ];
    let status = match &builder.news {
        Some(Err(error)) => Err(records::failure(text, "archive-failed", error)),
        _ if edit.is_changed() => Ok(tr!(text, "builder-unsaved")),
        Some(Ok(news)) => Ok(news.clone()),
        None => Ok(String::new()),
    };
    page::status(ui, &status);
    pressed.into_iter().flatten().next()
}

fn identity(ui: &mut Ui, &Model { text, builder, .. }: &Model) -> Option<Request> {
    let (mut fighter, mut request) = (builder.edit.fighter.clone(), None);
    let [name, description, look] = fighter.text_fields_mut();
    ui.horizontal_top(|ui| {
        let armed = builder
            .edit
            .study
            .as_ref()
            .map(|it| Picture::holding(&it.preview.sheet(), None));
        ui.picture(
            &armed.unwrap_or_else(|_| Picture::body(look)),
            SIZES.portrait,
        );
        ui.vertical(|ui| {
            ui.text_field(
                &tr!(text, "builder-name"),
                name,
                MAX_NAME_LETTERS,
                f32::INFINITY,
            );
            request = ui
                .button(tr!(text, "builder-look"))
                .clicked()
                .then_some(Request::Pick(Picking::Look));
        });
    });
    ui.text_field(
        &tr!(text, "builder-description"),
        description,
        MAX_DESCRIPTION_LETTERS,
        f32::INFINITY,
    );
    request.or((fighter != builder.edit.fighter).then(|| Request::Retype(fighter.into())))
}

fn kit(ui: &mut Ui, &Model { text, builder, .. }: &Model) -> Option<Request> {
    let mut request = None;
    for (slot, item) in &builder.edit.slots {
        let response = match item {
            Some(item) => Item {
                aside: text.variant("slot", slot.kind()),
                ..item.clone()
            }
            .show(ui),
            None => {
                let label = text.variant("slot-add", slot.kind());
                ui.tile(&label, false, |ui| _ = ui.weak(format!("+  {label}")))
            }
        };
        if response.clicked() {
            request = Some(Request::Pick(Picking::Slot(*slot)));
        }
    }
    request
}

fn values(
    ui: &mut Ui,
    &Model {
        text, builder, now, ..
    }: &Model,
) {
    ui.section(tr!(text, "builder-values"));
    match &builder.edit.study {
        _ if builder.edit.is_rolling(now) => {}
        Err(error) => _ = ui.text(Font::Body, COLOURS.harm, &error.message),
        Ok(study) => {
            ui.text(
                Font::Title,
                COLOURS.accent,
                items::points(text, crate::content::cost::cost(&study.preview.sheet())),
            );
            for it in &study.stat_explanations {
                ui.separator();
                ui.ends(
                    |ui| ui.text(Font::Bold, COLOURS.text, &it.name),
                    |ui| ui.text(Font::Bold, COLOURS.accent, &it.number),
                );
                ui.note(&it.sentence);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::screens::testing::{self, in_each_layout};
    use crate::modes::roster::{Edit, NumberField};

    #[test]
    fn typing_a_name_replaces_the_one_that_was_there() {
        let text = &testing::english();
        let builder = &Builder::new(&testing::library(), text);
        let mut panel = testing::panel(|ui| {
            show(
                ui,
                &Model {
                    text,
                    builder,
                    now: 0.0,
                    motion: Motion::Full,
                },
            )
        });
        panel.click("Name");
        assert!(
            matches!(panel.type_text("Ada"), Some(Request::Retype(fighter)) if fighter.name() == "Ada")
        );
    }

    #[test]
    fn a_step_says_what_it_would_change_and_can_be_undone() {
        let (text, library) = (&testing::english(), testing::library());
        let mut builder = Builder::new(&library, text);
        let mut panel = testing::panel(|ui| {
            show(
                ui,
                &Model {
                    text,
                    builder: &builder,
                    now: 0.0,
                    motion: Motion::Full,
                },
            )
        });
        assert!(
            panel.description("More: Level").contains("Melee 3 → 4"),
            "{}",
            panel.description("More: Level")
        );
        assert!(matches!(
            panel.click("More: Level"),
            Some(Request::Edit(Edit::Adjust(NumberField::Level, 1)))
        ));
        drop(panel);
        builder
            .edit
            .edit(Edit::Adjust(NumberField::Level, 1), &library.content, text);
        assert!(builder.edit.is_changed());
        builder.edit.undo(&library.content, text);
        assert!(!builder.edit.is_changed());
        in_each_layout(|ui, text| {
            _ = show(
                ui,
                &Model {
                    text,
                    builder: &builder,
                    now: 0.0,
                    motion: Motion::Full,
                },
            )
        });
    }
}
