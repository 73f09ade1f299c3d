//! "How to play": each game on one page, from the title screen or a pause.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, vec2};

use super::{Overlay, Screen};
use crate::gui::art::Picture;
use crate::gui::ui::{Button, Hud, Paint, Pen, column, row, theme};
use crate::gui::view::Playback;
use crate::rules::Ruleset;
use crate::storage::Shortcut;
use crate::text::tr;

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

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
enum Page {
    #[default]
    Classic,
    Tournament,
    Tactics,
}

fn open_at_the_rules_in_play(mut page: ResMut<Page>, playback: Res<Playback>) {
    *page = match playback.setup.rules.ruleset() {
        Ruleset::Arena => Page::Classic,
        Ruleset::Tactics => Page::Tactics,
    };
}

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Help).or_else(in_state(Overlay::Help));
    app.init_resource::<Page>()
        .add_systems(OnEnter(Overlay::Help), open_at_the_rules_in_play)
        .add_systems(
            EguiPrimaryContextPass,
            draw_help.in_set(Paint::Overlay).run_if(is_open),
        );
}

fn draw_help(
    mut hud: Hud,
    mut shown: ResMut<Page>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("help")?;
    let text = canvas.text;
    let (room, dismissed) = canvas.dialog(vec2(1240.0, 690.0), theme::LINE);
    let mut page = column(room);
    canvas.line(
        page.take(36.0, 16.0),
        Align2::LEFT_CENTER,
        &tr!(text, "help-title"),
        Pen::bold(26.0, theme::IVORY),
    );
    let tabs = Align2::RIGHT_TOP.align_size_within_rect(vec2(390.0, 36.0), room);
    let words = |page| (text.variant("help-page", page), tr!(text, "help-page-hint"));
    *shown = canvas
        .switch(
            "page",
            tabs,
            &[Page::Classic, Page::Tournament, Page::Tactics],
            *shown,
            words,
        )
        .unwrap_or(*shown);
    let controls = canvas.controls;
    let key = |shortcut| controls.label(shortcut);
    for topics in topics(*shown) {
        for ((heading, picture), room) in
            topics.into_iter().zip(row(page.take(174.0, 4.0), 3, 36.0))
        {
            let mut topic = column(room);
            let (icon, title) = topic
                .take(34.0, 2.0)
                .split_left_right_at_x(room.left() + 42.0);
            canvas.picture(
                icon.translate(vec2(-4.0, 0.0)),
                Picture::prop(picture),
                Color32::WHITE,
            );
            canvas.line(
                title,
                Align2::LEFT_CENTER,
                &tr!(text, heading),
                Pen::bold(16.0, theme::GOLD),
            );
            canvas.paragraph(
                topic.rest(),
                &tr!(
                    text,
                    &format!("{heading}-text"),
                    skip = key(Shortcut::Skip),
                    hint = key(Shortcut::Hint),
                    undo = key(Shortcut::Undo)
                ),
                Pen::plain(15.0, theme::IVORY),
            );
        }
    }
    let back = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(160.0, 44.0), room);
    if canvas.button("back", back, &tr!(text, "back"), Button::Main) || dismissed {
        match screen.get() {
            Screen::Battle => next_overlay.set(Overlay::Pause),
            _ => next_screen.set(Screen::Title),
        }
    }
    Ok(())
}
