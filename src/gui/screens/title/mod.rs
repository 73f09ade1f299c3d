//! The title screen.

mod exhibition;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Key, Rect, vec2};
pub use exhibition::Exhibition;

use super::Screen;
use super::archive::{RecordLists, particulars};
use super::battle::draw_labels;
use super::gauntlet::{Runs, standing};
use crate::ai::Seat;
use crate::content::Content;
use crate::gui::Plan;
use crate::gui::art::Picture;
use crate::gui::preferences::Preferences;
use crate::gui::session::NextMatch;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, column, grid, theme};
use crate::rules::Ruleset;
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    let over_the_arena = (draw_labels, exhibition::draw_frame)
        .chain()
        .run_if(in_state(Exhibition::Playing));
    app.add_plugins(exhibition::plugin).add_systems(
        EguiPrimaryContextPass,
        (over_the_arena, draw_title)
            .chain()
            .in_set(Paint::Screen)
            .run_if(in_state(Screen::Title)),
    );
}

/// The menu and its margins. The rest of the window is the exhibition's.
const MENU_WIDTH: f32 = 520.0;

const DOORS: [(&str, &str, Screen); 11] = [
    ("tutorial", "tutorial-title", Screen::Tutorial),
    ("gauntlet", "run-title", Screen::Gauntlet),
    ("custom", "custom-title", Screen::Custom),
    ("setup", "title-setup", Screen::Setup),
    ("builder", "builder-title", Screen::Builder),
    ("workshop", "workshop-title", Screen::Workshop),
    ("archive", "archive-title", Screen::Archive),
    ("mods", "mods-title", Screen::Mods),
    ("help", "help-title", Screen::Help),
    ("rulebook", "rulebook-title", Screen::Rulebook),
    ("settings", "settings-title", Screen::Settings),
];

fn draw_title(
    mut hud: Hud,
    mut commands: Commands,
    (mut plan, mut preferences): (ResMut<Plan>, ResMut<Preferences>),
    (mut lists, mut runs): (RecordLists, Runs),
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    let mut canvas = hud.canvas("title")?;
    let (text, middle) = (canvas.text, canvas.screen.with_max_x(MENU_WIDTH).center());
    let mut menu = column(Rect::from_center_size(middle, vec2(400.0, 780.0)));
    canvas.picture(
        menu.take(140.0, 0.0),
        Picture::prop("emblem"),
        Color32::WHITE,
    );
    let name = tr!(text, "game-name").to_uppercase();
    canvas.outlined(
        menu.take(80.0, 0.0).center(),
        &name,
        Pen::bold(72.0, theme::IVORY),
        1.0,
    );
    let tagline = menu.take(24.0, 20.0).expand2(vec2(50.0, 0.0));
    canvas.fitted_line(
        tagline,
        Align2::CENTER_CENTER,
        &tr!(text, "title-tagline"),
        Pen::plain(17.0, theme::DIM),
    );

    let first = menu.take(76.0, 8.0);
    let has_first = match offer_to_continue(&mut canvas, first, &mut lists, &mut runs, &mut next) {
        false
            if !preferences.get().tutorial_answered
                && preferences.get().lessons_done.is_empty() =>
        {
            if let Some(is_wanted) = offer_tutorial(&mut canvas, first) {
                preferences.change(|settings| settings.tutorial_answered = true);
                if is_wanted {
                    commands.insert_resource(NextMatch::Lesson(0));
                    next.set(Screen::Starting);
                }
            }
            true
        }
        offered => offered,
    };

    let mut play = |scenario: &str, ruleset, seats| {
        *plan = Plan {
            scenario: scenario.to_owned(),
            rules: Content::default_rules(ruleset).to_owned(),
            seats,
            ..default()
        };
        Screen::Starting
    };
    let quick = menu.take(76.0, 6.0);
    let quick = if has_first {
        quick
    } else {
        quick.translate(vec2(0.0, -40.0))
    };
    let kind = if has_first {
        Button::Plain
    } else {
        Button::Main
    };
    if captioned(
        &mut canvas,
        "skirmish",
        quick,
        &tr!(text, "title-skirmish"),
        &tr!(text, "title-skirmish-hint"),
        kind,
    ) {
        next.set(play(
            Content::DEFAULT_SCENARIO,
            Ruleset::Arena,
            Plan::USUAL_SEATS,
        ));
    }

    let mut places = grid(menu.rest(), 2, 7, 8.0);
    let mut item = |name, id| {
        places
            .next()
            .is_some_and(|rect| canvas.button(name, rect, &tr!(text, id), Button::Plain))
    };
    if item("hot-seat", "title-hot-seat") {
        next.set(play("duel", Ruleset::Arena, [Seat::Human; 4]));
    }
    if item("tactics", "title-tactics") {
        next.set(play(
            Content::DEFAULT_SCENARIO,
            Ruleset::Tactics,
            Plan::USUAL_SEATS,
        ));
    }
    for (name, id, screen) in DOORS {
        if item(name, id) {
            next.set(screen);
        }
    }
    if item("quit", "title-quit") {
        exit.write(AppExit::Success);
    }
    Ok(())
}

/// A large button with a line under it. Enter presses the main one.
fn captioned(
    canvas: &mut Canvas,
    name: &str,
    room: Rect,
    label: &str,
    caption: &str,
    kind: Button,
) -> bool {
    let (button, under) = room.split_top_bottom_at_y(room.bottom() - 24.0);
    canvas.fitted_line(
        under.expand2(vec2(50.0, 0.0)),
        Align2::CENTER_CENTER,
        caption,
        Pen::plain(13.0, theme::DIM),
    );
    canvas.button(name, button, label, kind)
        || (kind == Button::Main && canvas.take_key(Key::Enter))
}

/// The latest battle or run that is unfinished. Returns whether there is one.
fn offer_to_continue(
    canvas: &mut Canvas,
    room: Rect,
    lists: &mut RecordLists,
    runs: &mut Runs,
    next: &mut NextState<Screen>,
) -> bool {
    let (text, save) = (canvas.text, lists.latest_save());
    let run = runs
        .latest_unfinished()
        .filter(|(run, _)| run.saved > save.as_ref().map(|(_, it)| it.saved));
    let mut button = |first: &str, second: String| {
        let caption = tr!(text, "record-line", first = first, second = second);
        captioned(
            canvas,
            "continue",
            room,
            &tr!(text, "archive-continue"),
            &caption,
            Button::Main,
        )
    };
    match (run, save) {
        (Some((run, file)), _) => {
            if button(&tr!(text, "run-title"), standing(text, &run)) {
                runs.open(run, Some(file));
                next.set(Screen::Camp);
            }
        }
        (None, Some((path, summary))) => {
            if button(
                summary.name.as_deref().unwrap_or(&summary.scenario),
                particulars(text, &summary),
            ) {
                // If it cannot be opened, that screen says why.
                next.set(if lists.open(&path, false) {
                    Screen::Starting
                } else {
                    Screen::Archive
                });
            }
        }
        (None, None) => return false,
    }
    true
}

/// Gives the answer, once there is one.
fn offer_tutorial(canvas: &mut Canvas, room: Rect) -> Option<bool> {
    let (text, (yes, no)) = (
        canvas.text,
        room.split_left_right_at_x(room.right() - 110.0),
    );
    canvas.fitted_line(
        room.with_min_y(room.bottom() - 24.0)
            .expand2(vec2(50.0, 0.0)),
        Align2::CENTER_CENTER,
        &tr!(text, "tutorial-offer"),
        Pen::plain(13.0, theme::GOLD),
    );
    let is_declined = canvas.button(
        "decline",
        no.with_max_y(no.bottom() - 24.0)
            .with_min_x(no.left() + 8.0),
        &tr!(text, "tutorial-decline"),
        Button::Plain,
    );
    let is_accepted = captioned(
        canvas,
        "accept",
        yes,
        &tr!(text, "tutorial-accept"),
        "",
        Button::Main,
    );
    (is_accepted || is_declined).then_some(is_accepted)
}
