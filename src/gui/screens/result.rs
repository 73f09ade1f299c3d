//! The result of a battle, and what to do next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Ui};

use super::sheet::show_life;
use super::versus::tally_line;
use crate::gui::art::Picture;
use crate::gui::preferences::Preferences;
use crate::gui::session::{NextMatch, Origin, Session, Viewer, tally};
use crate::gui::state::{FrameStep, Overlay, Paint, Screen};
use crate::gui::theme::{self, COLOURS, Font, SIZES, SPACE};
use crate::gui::view::Playback;
use crate::gui::widgets::{Gui, Pip, UiExt, dialog, image};
use crate::record::{MatchOptions, Score, fresh_seed};
use crate::rules::{GameView, Outcome, Side};
use crate::text::{Words, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        open_result
            .in_set(FrameStep::Report)
            .run_if(not(resource_exists::<Viewer>)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        draw_result
            .in_set(Paint::Overlay)
            .run_if(in_state(Overlay::Result)),
    );
}

struct Model<'a> {
    words: Words<'a>,
    game: GameView<'a>,
    options: &'a MatchOptions,
    outcome: Outcome,
    only_human: Option<Side>,
    conceded: &'a [Side],
    origin: Origin,
    /// The wins of two named players against each other.
    tally: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Request {
    Again,
    Go(Screen),
    Open(Overlay),
    Watch,
}

/// Only once, so that the player can put the result aside and look at the board.
fn open_result(
    playback: Res<Playback>,
    session: Res<Session>,
    mut next: ResMut<NextState<Overlay>>,
    mut was_over: Local<bool>,
) {
    let is_over = playback.outcome.is_some() && playback.is_idle() && session.lesson.is_none();
    if !std::mem::replace(&mut *was_over, is_over) && is_over {
        next.set(Overlay::Result);
    }
}

fn show(ui: &mut Ui, model: &Model, setup_screen: Screen) -> Option<Request> {
    let Model {
        words,
        options,
        outcome,
        ..
    } = *model;
    let (text, verdict, score) = (
        words.text,
        words.team_verdict(options, outcome),
        options.score.map(|it| it.after(outcome)),
    );
    let (headline, colour) = match model.only_human.zip(outcome.winner) {
        Some((human, winner)) if words.setup[human].team == winner => {
            (tr!(text, "result-victory"), COLOURS.accent)
        }
        Some(_) => (tr!(text, "result-defeat"), COLOURS.harm),
        None => (
            verdict.clone(),
            outcome.winner.map_or(COLOURS.text, theme::side),
        ),
    };
    let mut ending = words.ending(outcome, model.game.table.order.round);
    if headline != verdict {
        ending = tr!(text, "result-ending", verdict = &*verdict, ending = ending);
    }
    if let Some(score) = score {
        let wins = words
            .setup
            .teams()
            .map(|side| score.of(side).to_string())
            .collect::<Vec<_>>()
            .join(" – ");
        ending = match score.winner() {
            Some(side) => tr!(
                text,
                "series-won",
                side = words.team(options, side),
                score = wins
            ),
            None => tr!(text, "series-open", ending = ending, score = wins),
        };
    }
    if options.practice {
        ending = tr!(text, "result-practice", ending = ending);
    }
    ui.announce("result", &format!("{headline}. {ending}"));
    ui.vertical_centered(|ui| {
        ui.text(Font::Display, colour, headline);
        ui.weak(ending);
        model
            .tally
            .as_ref()
            .map(|tally| ui.text(Font::Bold, COLOURS.accent, tally));
    });
    words
        .setup
        .sides()
        .for_each(|side| ui.card(|ui| show_side(ui, model, side, score)));
    ui.add_space(SPACE.medium);

    let (home, home_id) = model
        .origin
        .home()
        .unwrap_or((setup_screen, "result-setup"));
    let again = match score.map(Score::winner) {
        None => "result-rematch",
        Some(None) => "series-next",
        Some(Some(_)) => "series-again",
    };
    let (is_bout, is_recorded) = (
        model.origin == Origin::Bout,
        model.origin != Origin::Sandbox,
    );
    let choices = [
        (again, Request::Again, !is_bout),
        (home_id, Request::Go(home), true),
        ("review-title", Request::Open(Overlay::Review), is_recorded),
        ("result-watch", Request::Watch, is_recorded),
        ("result-board", Request::Open(Overlay::None), true),
        ("result-title", Request::Go(Screen::Title), !is_bout),
    ];
    let mut request = None;
    ui.reflow(
        SIZES.field,
        choices.into_iter().filter(|it| it.2).enumerate(),
        |ui, (nth, (id, choice, _))| {
            ui.vertical_centered_justified(|ui| {
                if if nth == 0 {
                    ui.primary(tr!(text, id), true)
                } else {
                    ui.button(tr!(text, id)).clicked()
                } {
                    request = Some(choice);
                }
            });
        },
    );
    request
}

fn show_side(ui: &mut Ui, model: &Model, side: Side, score: Option<Score>) {
    let Model { words, game, .. } = *model;
    ui.ends(
        |ui| {
            ui.text(
                Font::Heading,
                theme::side(side),
                words.team(model.options, side),
            )
        },
        |ui| {
            score.map(|it| {
                Pip::ActionPoint.show(
                    ui,
                    &tr!(words.text, "series-wins"),
                    it.of(words.setup[side].team),
                    Score::TO_WIN,
                )
            })
        },
    );
    if words.setup[side].goal.is_some() {
        ui.note(words.goal(&game, side));
    }
    let team = game
        .fighters()
        .filter(|it| it.own_side() == side && !it.identity.summoned);
    ui.reflow(SIZES.portrait + SIZES.thumbnail, team, |ui, fighter| {
        ui.horizontal(|ui| {
            let tint = if fighter.is_standing() {
                Color32::WHITE
            } else {
                Color32::GRAY
            };
            ui.add(
                image(
                    ui,
                    &Picture::fighter(game.setup, fighter.identity.profile, side),
                    SIZES.thumbnail,
                )
                .tint(tint),
            );
            ui.vertical(|ui| {
                ui.text(Font::SmallBold, COLOURS.text, words.fighter(&fighter));
                match model.conceded.contains(&side) {
                    true => ui.note(tr!(words.text, "chip-withdrew")),
                    false if fighter.stance.is_awaited => {
                        ui.note(tr!(words.text, "chip-not-arrived"))
                    }
                    false => show_life(ui, words.text, &fighter),
                }
            });
        });
    });
}

fn draw_result(
    mut gui: Gui,
    mut commands: Commands,
    (session, playback, preferences): (Res<Session>, Res<Playback>, Res<Preferences>),
    (mut screen, mut overlay): (ResMut<NextState<Screen>>, ResMut<NextState<Overlay>>),
) -> Result {
    let ((ui, text), record, mut request) = (gui.root("result")?, &session.record, None);
    let Some(outcome) = playback.outcome else {
        return Ok(());
    };
    let model = Model {
        words: Words {
            text,
            setup: &playback.setup,
        },
        game: playback.view(),
        options: &record.options,
        outcome,
        only_human: session.only_human(),
        conceded: &playback.conceded,
        origin: session.origin,
        tally: tally::rivals(record).map(|names| tally_line(text, &preferences.get().wins, &names)),
    };
    let setup_screen = match record.options.players.is_empty() {
        true => Screen::Setup,
        false if text.title(&record.scenario) == tr!(text, "custom-title") => Screen::Custom,
        false => Screen::Versus,
    };
    let contents = |ui: &mut Ui| request = ui.scroll("result", |ui| show(ui, &model, setup_screen));
    let is_dismissed = dialog(
        &ui,
        &tr!(text, "result-show"),
        SIZES.dialog + SIZES.field,
        outcome.winner.map_or(COLOURS.line, theme::side),
        contents,
    );
    match request.or(is_dismissed.then_some(Request::Open(Overlay::None))) {
        Some(Request::Again) => {
            commands.insert_resource(NextMatch::again(&session, fresh_seed()));
            screen.set(Screen::Starting);
        }
        Some(Request::Go(next)) => screen.set(next),
        Some(Request::Open(next)) => overlay.set(next),
        Some(Request::Watch) => {
            commands.insert_resource(Viewer::from_the_start());
            overlay.set(Overlay::None);
        }
        None => {}
    }
    Ok(())
}
