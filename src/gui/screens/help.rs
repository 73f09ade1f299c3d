//! "How to play": each game on one page, and the glossary. It opens from the title screen or a pause.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::gui::art::Picture;
use crate::gui::input::UiCommand;
use crate::gui::state::{Overlay, Paint, Screen, WayOut};
use crate::gui::theme::{COLOURS, Font, SIZES, SPACE};
use crate::gui::view::Playback;
use crate::gui::widgets::{Gui, UiExt, wide_dialog};
use crate::rules::Ruleset;
use crate::storage::Shortcut;
use crate::text::{Glossary, Text, tr};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Help).or_else(in_state(Overlay::Help));
    app.init_resource::<Page>()
        .add_systems(OnEnter(Overlay::Help), open_at_the_rules_in_play)
        .add_systems(
            EguiPrimaryContextPass,
            draw_help.in_set(Paint::Overlay).run_if(is_open),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
enum Page {
    #[default]
    Classic,
    Tournament,
    Tactics,
}

const PAGES: [Page; 3] = [Page::Classic, Page::Tournament, Page::Tactics];

/// Each is the name of a message, which has another for its text, and a picture.
fn topics(page: Page) -> [[(&'static str, &'static str); 3]; 3] {
    match page {
        Page::Classic => [
            [
                ("help-goal", "laurel"),
                ("help-dice", "emblem"),
                ("help-bands", "boot"),
            ],
            [
                ("help-attacks", "fist"),
                ("help-defence", "armour"),
                ("help-effects", "bandage"),
            ],
            [
                ("help-magic", "spell"),
                ("help-surge", "skull"),
                ("help-controls", "book"),
            ],
        ],
        Page::Tournament => [
            [
                ("help-tournament", "laurel"),
                ("help-fatigue", "campfire"),
                ("help-costs", "potion"),
            ],
            [
                ("help-charge", "charge"),
                ("help-shove", "shove"),
                ("help-grab", "grab"),
            ],
            [
                ("help-delay", "delay"),
                ("help-ready", "ready"),
                ("help-swaps", "pack"),
            ],
        ],
        Page::Tactics => [
            [
                ("help-hitpoints", "bandage"),
                ("help-actions", "star"),
                ("help-roll", "fist"),
            ],
            [
                ("help-squares", "shift"),
                ("help-edge", "run"),
                ("help-hands", "pack"),
            ],
            [
                ("help-wrestling", "grab"),
                ("help-waiting", "ready"),
                ("help-grid", "book"),
            ],
        ],
    }
}

fn open_at_the_rules_in_play(mut page: ResMut<Page>, playback: Res<Playback>) {
    *page = match playback.setup.rules.ruleset() {
        Ruleset::Arena => Page::Classic,
        Ruleset::Tactics => Page::Tactics,
    };
}

fn show(ui: &mut Ui, text: &Text, page: Page) {
    let [skip, hint, undo, repeat] = [
        Shortcut::Skip,
        Shortcut::Hint,
        Shortcut::Undo,
        Shortcut::Repeat,
    ]
    .map(|it| it.key_label(ui));
    ui.reflow(
        SIZES.column + SIZES.control,
        topics(page).concat(),
        |ui, (id, picture)| {
            ui.horizontal(|ui| {
                ui.picture(&Picture::prop(picture), SIZES.control);
                ui.text(Font::Heading, COLOURS.accent, tr!(text, id));
            });
            ui.label(tr!(
                text,
                &format!("{id}-text"),
                skip = &*skip,
                hint = &*hint,
                undo = &*undo,
                repeat = &*repeat
            ));
            ui.add_space(SPACE.medium);
        },
    );
    // Terms explain themselves to the mouse. This is for those who play without one.
    ui.collapsing(Font::Heading.text(tr!(text, "help-glossary")), |ui| {
        let glossary = Glossary::new(
            text,
            if page == Page::Tactics {
                Ruleset::Tactics
            } else {
                Ruleset::Arena
            },
        );
        ui.reflow(
            SIZES.column + SIZES.control,
            glossary.terms(),
            |ui, term| {
                ui.text(Font::Bold, COLOURS.accent, &term.heading);
                ui.note(&term.meaning);
            },
        );
    });
}

fn draw_help(mut gui: Gui, mut page: ResMut<Page>, mut way_out: WayOut) -> Result {
    let ((ui, text), shown) = (gui.root("help")?, *page);
    let tabs = |ui: &mut Ui| {
        *page = ui
            .segments(PAGES, shown, |page| {
                (text.variant("help-page", page), String::new())
            })
            .unwrap_or(shown)
    };
    if wide_dialog(&ui, text, &tr!(text, "help-title"), tabs, |ui| {
        ui.scroll("help", |ui| show(ui, text, shown))
    }) {
        way_out.leave();
    }
    Ok(())
}

#[test]
fn every_page_fits() {
    for page in PAGES {
        super::testing::in_each_layout(|ui, text| ui.scroll("help", |ui| show(ui, text, page)));
    }
}
