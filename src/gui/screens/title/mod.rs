//! The title screen.

mod exhibition;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Frame, Key, Panel, Ui};

use super::archive::RecordLists;
use super::gauntlet::{Runs, standing};
use super::records;
use crate::content::Content;
use crate::gui::art::Picture;
use crate::gui::platform::IS_BROWSER;
use crate::gui::preferences::Preferences;
use crate::gui::session::{NextMatch, Plan};
use crate::gui::state::{Exhibition, Paint, Screen};
use crate::gui::theme::{COLOURS, Font, SIZES, SPACE};
use crate::gui::widgets::{Gui, UiExt, focus};
use crate::rules::Ruleset;
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    let draw = (
        exhibition::draw_caption.run_if(in_state(Exhibition::Playing)),
        draw_title,
    )
        .chain();
    app.add_plugins(exhibition::plugin)
        .init_resource::<Page>()
        .add_systems(OnEnter(Screen::Starting), |mut page: ResMut<Page>| {
            *page = Page::Main
        })
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Paint::Screen).run_if(in_state(Screen::Title)),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
enum Page {
    #[default]
    Main,
    Play,
    Learn,
    Create,
}

struct Model<'a> {
    text: &'a Text,
    page: Page,
    /// What Continue would take up.
    unfinished: Option<String>,
    is_newcomer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Request {
    Continue,
    Page(Page),
    Screen(Screen),
    Skirmish(Ruleset),
    FirstLesson,
    Quit,
}

/// Each is named by a message, which has another for its caption.
fn choices(model: &Model) -> Vec<(&'static str, Request)> {
    let screen = |id, screen| Some((id, Request::Screen(screen)));
    let choices = match model.page {
        Page::Main => vec![
            model
                .unfinished
                .as_ref()
                .map(|_| ("title-continue", Request::Continue)),
            Some(("title-play", Request::Page(Page::Play))),
            Some(("title-learn", Request::Page(Page::Learn))),
            Some(("title-create", Request::Page(Page::Create))),
            screen("title-settings", Screen::Settings),
            (!IS_BROWSER).then_some(("title-quit", Request::Quit)),
        ],
        Page::Play => vec![
            model
                .is_newcomer
                .then_some(("title-first-lesson", Request::FirstLesson)),
            Some(("title-skirmish", Request::Skirmish(Ruleset::Arena))),
            Some(("title-tactics", Request::Skirmish(Ruleset::Tactics))),
            screen("title-versus", Screen::Versus),
            screen("title-gauntlet", Screen::Gauntlet),
            screen("title-setup", Screen::Setup),
            screen("title-custom", Screen::Custom),
            screen("title-archive", Screen::Archive),
        ],
        Page::Learn => vec![
            screen("title-tutorial", Screen::Tutorial),
            screen("title-help", Screen::Help),
            screen("title-rulebook", Screen::Rulebook),
        ],
        Page::Create => vec![
            screen("title-builder", Screen::Builder),
            screen("title-workshop", Screen::Workshop),
            screen("title-mods", Screen::Mods),
        ],
    };
    choices.into_iter().flatten().collect()
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, mut request) = (model.text, None);
    if model.page == Page::Main {
        ui.add_space(((ui.available_height() - SIZES.dialog - SIZES.portrait) / 2.0).max(0.0));
        ui.vertical_centered(|ui| {
            ui.picture(&Picture::prop("emblem"), SIZES.portrait);
            ui.text(
                Font::Display,
                COLOURS.text,
                tr!(text, "game-name").to_uppercase(),
            );
            ui.weak(tr!(text, "title-tagline"));
        });
    } else {
        let title =
            |ui: &mut Ui| ui.text(Font::Title, COLOURS.text, text.variant("title", model.page));
        let is_left = ui
            .ends(title, |ui| ui.button(tr!(text, "back")).clicked())
            .1
            || focus::take_key(ui, Key::Escape);
        request = is_left.then_some(Request::Page(Page::Main));
    }
    ui.add_space(SPACE.medium);
    for (nth, (id, choice)) in choices(model).into_iter().enumerate() {
        let (label, colour) = (
            tr!(text, id),
            if nth == 0 {
                COLOURS.accent
            } else {
                COLOURS.text
            },
        );
        let response = ui.push_id(id, |ui| {
            ui.tile(&label, nth == 0, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.text(Font::Heading, colour, &label);
                ui.note(match choice {
                    Request::Continue => model.unfinished.clone().unwrap_or_default(),
                    Request::Quit | Request::Screen(Screen::Settings) => String::new(),
                    _ => tr!(text, &format!("{id}-hint")),
                });
            })
        });
        if response.inner.clicked() || (nth == 0 && focus::as_default(ui, &response.inner)) {
            request = Some(choice);
        }
    }
    request
}

enum Unfinished {
    Run,
    /// A save, or the latest replay of a series that is still open.
    Battle(PathBuf),
}

fn latest(text: &Text, lists: &mut RecordLists, runs: &mut Runs) -> Option<(Unfinished, String)> {
    let battle = lists.latest_unfinished();
    match runs
        .latest_unfinished()
        .filter(|(run, _)| run.saved > battle.as_ref().map(|(_, it)| it.saved))
    {
        Some((run, _)) => Some((
            Unfinished::Run,
            records::dotted(text, [tr!(text, "run-title"), standing(text, &run)]),
        )),
        None => battle.map(|(path, summary)| {
            let progress = if summary.outcome.is_some() {
                tr!(text, "series-next")
            } else {
                records::progress(text, &summary)
            };
            let players = (!summary.players.is_empty())
                .then(|| records::players(text, &summary.seats, &summary.players));
            (
                Unfinished::Battle(path),
                records::dotted(
                    text,
                    [
                        players.unwrap_or_else(|| records::title(text, &summary)),
                        progress,
                    ],
                ),
            )
        }),
    }
}

fn draw_title(
    mut gui: Gui,
    mut commands: Commands,
    (mut page, mut plan, mut preferences): (ResMut<Page>, ResMut<Plan>, ResMut<Preferences>),
    (mut lists, mut runs): (RecordLists, Runs),
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let (mut ui, text) = gui.root("title")?;
    let (unfinished, caption) = latest(text, &mut lists, &mut runs).unzip();
    let is_newcomer =
        !preferences.get().tutorial_answered && preferences.get().lessons_done.is_empty();
    let model = Model {
        text,
        page: *page,
        unfinished: caption,
        is_newcomer,
    };
    let frame = Frame::new()
        .fill(COLOURS.background)
        .inner_margin(SPACE.large * 1.5);
    let panel = Panel::left("menu")
        .frame(frame)
        .exact_size(SIZES.wide_column)
        .resizable(false);
    let Some(request) = panel
        .show(&mut ui, |ui| ui.scroll("menu", |ui| show(ui, &model)))
        .inner
    else {
        return Ok(());
    };
    if model.page == Page::Play && !matches!(request, Request::Page(_)) {
        preferences.change(|settings| settings.tutorial_answered = true);
    }
    match (request, unfinished) {
        (Request::Continue, Some(Unfinished::Battle(path))) => {
            // If it cannot be opened, that screen says why.
            next.set(if lists.take_up(&path) {
                Screen::Starting
            } else {
                Screen::Archive
            });
        }
        (Request::Continue, _) => {
            if let Some((run, file)) = runs.latest_unfinished() {
                runs.open(run, Some(file));
                next.set(Screen::Camp);
            }
        }
        (Request::Page(chosen), _) => *page = chosen,
        (Request::Screen(screen), _) => next.set(screen),
        (Request::Skirmish(ruleset), _) => {
            *plan = Plan {
                rules: Content::default_rules(ruleset).to_owned(),
                ..default()
            };
            next.set(Screen::Starting);
        }
        (Request::FirstLesson, _) => {
            commands.insert_resource(NextMatch::Lesson(0));
            next.set(Screen::Starting);
        }
        (Request::Quit, _) => _ = commands.write_message(AppExit::Success),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::screens::testing::{self, in_each_layout};

    #[test]
    fn it_has_six_choices_at_most_and_enter_takes_continue_or_play() {
        let text = &testing::english();
        for (unfinished, first) in [
            (Some("Duel".to_owned()), Request::Continue),
            (None, Request::Page(Page::Play)),
        ] {
            let model = Model {
                text,
                page: Page::Main,
                unfinished,
                is_newcomer: true,
            };
            let mut panel = testing::panel(|ui| show(ui, &model));
            assert!(panel.controls().len() <= 6);
            assert_eq!(panel.press(Key::Enter), Some(first));
        }
    }

    #[test]
    fn every_page_fits() {
        for page in [Page::Main, Page::Play, Page::Learn, Page::Create] {
            in_each_layout(|ui, text| {
                ui.scroll("menu", |ui| {
                    _ = show(
                        ui,
                        &Model {
                            text,
                            page,
                            unfinished: None,
                            is_newcomer: true,
                        },
                    )
                })
            });
        }
    }
}
