//! Begins a run, or takes up an old one.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Panel, Ui};

use super::runs::{ListedRun, Runs, standing, terms};
use crate::content::{Content, Kind, Library};
use crate::gui::art::Picture;
use crate::gui::screens::records::{age, dotted, failure};
use crate::gui::screens::rules_form::{edit_seed, parse_seed};
use crate::gui::state::Screen;
use crate::gui::theme::{COLOURS, Font, SIZES};
use crate::gui::widgets::{Gui, ResponseExt, UiExt, confirm, page};
use crate::modes::gauntlet::{Difficulty, Run, Stage, TEAM, daily_seed};
use crate::record::fresh_seed;
use crate::rules::Ruleset;
use crate::storage::{Diagnostic, Timestamp};
use crate::text::{Text, tr};

#[derive(Resource, Default)]
pub struct Lobby {
    form: Form,
    to_delete: Option<PathBuf>,
    error: Option<Diagnostic>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Form {
    difficulty: Difficulty,
    /// `None` is the default.
    rules: Option<String>,
    gauntlet: Option<String>,
    seed: String,
}

struct Model<'a> {
    text: &'a Text,
    content: &'a Content,
    lobby: &'a Lobby,
    /// `None` until they have been read.
    runs: Option<&'a [ListedRun]>,
}

#[derive(Debug, PartialEq)]
enum Request {
    Edit(Form),
    Begin,
    Daily,
    Open(usize),
    Export(PathBuf),
    Delete(PathBuf),
    Back,
}

impl Form {
    /// The gauntlet and the rules. One that has gone with its mod is the default again.
    fn ids<'a>(&'a self, content: &Content) -> [&'a str; 2] {
        let choices = [
            (Kind::Gauntlet, &self.gauntlet, Content::DEFAULT_GAUNTLET),
            (Kind::Rules, &self.rules, Content::DEFAULT_RULES),
        ];
        choices.map(|(kind, id, usual)| {
            id.as_deref()
                .filter(|id| content.get(kind, id).is_some())
                .unwrap_or(usual)
        })
    }

    fn begin(&self, content: &Content) -> Result<Run, Vec<Diagnostic>> {
        let [gauntlet, rules] = self.ids(content);
        let bundle = content.gauntlet_bundle(
            gauntlet,
            content
                .rules(rules)
                .ok_or_else(|| content.missing(Kind::Rules, rules))?,
        )?;
        Run::new(
            bundle,
            self.difficulty,
            parse_seed(&self.seed)
                .unwrap_or_default()
                .unwrap_or_else(fresh_seed),
        )
    }
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, mut request) = (model.text, None);
    page::header(ui, &tr!(text, "run-title"), |_| {});
    let problem = model
        .lobby
        .error
        .as_ref()
        .map(|error| Err(failure(text, "archive-failed", &error.by_file_name())));
    let is_left = page::footer(ui, text, |ui| {
        problem.iter().for_each(|it| page::status(ui, it))
    });
    page::body(ui, |ui| {
        request = page::column(ui, Panel::left("new run"), SIZES.wide_column, |ui| {
            ui.card(|ui| new_run(ui, model))
        });
        ui.section(tr!(text, "run-yours"));
        if model.runs.is_some_and(<[_]>::is_empty) {
            ui.weak(tr!(text, "run-none"));
        }
        ui.scroll("runs", |ui| {
            let all = model.runs.unwrap_or_default();
            let finished = |(_, run): &ListedRun| {
                run.as_ref()
                    .ok()
                    .map(|(run, _)| run)
                    .filter(|it| it.is_over())
                    .map(|it| (it.stage() == Stage::Won, it.camp.bouts_won))
            };
            let (records, open): (Vec<_>, Vec<_>) = all
                .iter()
                .enumerate()
                .partition(|(_, it)| finished(it).is_some());
            let mut list = |ui: &mut Ui, runs: Vec<(usize, &ListedRun)>| {
                for (nth, listed) in runs {
                    request = ui
                        .card(|ui| old_run(ui, text, nth, listed))
                        .or(request.take());
                }
            };
            list(ui, open);
            if let Some(best) = all
                .iter()
                .filter_map(finished)
                .map(|(_, bouts)| bouts)
                .max()
            {
                let won = all
                    .iter()
                    .filter_map(finished)
                    .filter(|&(is_won, _)| is_won)
                    .count();
                ui.section(tr!(text, "run-records"));
                ui.label(tr!(
                    text,
                    "run-records-summary",
                    runs = records.len(),
                    won = won,
                    best = best
                ));
                list(ui, records);
            }
        });
    });
    request.or(is_left.then_some(Request::Back))
}

fn new_run(
    ui: &mut Ui,
    &Model {
        text,
        content,
        lobby,
        ..
    }: &Model,
) -> Option<Request> {
    let mut form = lobby.form.clone();
    ui.label(tr!(text, "run-about"));
    let words = |it| {
        (
            text.variant("difficulty", it),
            text.variant("difficulty-about", it),
        )
    };
    form.difficulty = ui
        .field(tr!(text, "run-difficulty"), |ui| {
            ui.segments(Difficulty::ALL, form.difficulty, words)
        })
        .unwrap_or(form.difficulty);
    ui.note(words(form.difficulty).1);
    let [gauntlet, rules] = lobby.form.ids(content);
    for (kind, label, now, chosen) in [
        (Kind::Gauntlet, "run-title", gauntlet, &mut form.gauntlet),
        (Kind::Rules, "setup-rules", rules, &mut form.rules),
    ] {
        let written = |id| {
            if kind == Kind::Rules {
                content.rules(id).map(|it| it.name())
            } else {
                content.gauntlet(id).map(|it| &*it.name)
            }
        };
        let words = |id| {
            (
                text.content(&kind.key(id).dashed(), written(id).unwrap_or(id)),
                String::new(),
            )
        };
        if content.ids_in(kind, Ruleset::Arena).count() > 1
            && let Some(id) = ui.field(tr!(text, label), |ui| {
                ui.segments(content.ids_in(kind, Ruleset::Arena), now, words)
            })
        {
            *chosen = Some(id.to_owned());
        }
    }
    form.seed = edit_seed(ui, text, &form.seed).unwrap_or(form.seed);
    let buttons = ui.horizontal(|ui| {
        let begin = ui
            .primary(tr!(text, "run-begin"), parse_seed(&form.seed).is_ok())
            .then_some(Request::Begin);
        begin.or(ui
            .button(tr!(text, "run-daily"))
            .tip(tr!(text, "run-daily-hint"))
            .clicked()
            .then_some(Request::Daily))
    });
    buttons
        .inner
        .or((form != lobby.form).then_some(Request::Edit(form)))
}

fn old_run(ui: &mut Ui, text: &Text, nth: usize, (path, run): &ListedRun) -> Option<Request> {
    let run = run.as_ref().map(|(run, _)| run);
    let title = run.map_or_else(
        |_| path.file_name().unwrap_or_default().display().to_string(),
        |run| standing(text, run),
    );
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.line(|ui| {
                ui.heading(&title);
                for hero in run.iter().flat_map(|run| &run.camp.team) {
                    ui.picture(
                        &Picture::body(&hero.fighter.look).of_side(TEAM),
                        SIZES.control,
                    );
                }
            });
            match run {
                Ok(run) => {
                    ui.note(dotted(
                        text,
                        [terms(text, run)]
                            .into_iter()
                            .chain(run.saved.map(|it| age(text, it))),
                    ));
                    ui.note(Vec::from_iter(run.fought().map(|it| text.name(&it.name))).join(" → "));
                    if !run.camp.fallen.is_empty() {
                        ui.note(tr!(
                            text,
                            "run-fallen",
                            fighters =
                                text.list(run.camp.fallen.iter().map(|it| text.name(&it.name)))
                        ));
                    }
                }
                Err(error) => {
                    _ = ui.text(
                        Font::Small,
                        COLOURS.harm,
                        tr!(text, "archive-unreadable", reason = &*error.message),
                    )
                }
            }
        })
    };
    let buttons = |ui: &mut Ui| {
        let mut button = |id| {
            ui.button(tr!(text, id))
                .named(tr!(
                    text,
                    "control-of",
                    control = tr!(text, id),
                    subject = &*title
                ))
                .clicked()
        };
        let delete = button("archive-delete").then(|| Request::Delete(path.clone()));
        let export = button("archive-export").then(|| Request::Export(path.clone()));
        let open = run.ok().filter(|run| {
            button(if run.is_over() {
                "run-look"
            } else {
                "archive-continue"
            })
        });
        open.map(|_| Request::Open(nth)).or(export).or(delete)
    };
    ui.ends(words, buttons).1
}

pub fn draw_lobby(
    mut gui: Gui,
    mut lobby: ResMut<Lobby>,
    mut runs: Runs,
    library: Res<Library>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let ((mut ui, text), content) = (gui.root("lobby")?, &library.content);
    let opened = match show(
        &mut ui,
        &Model {
            text,
            content,
            lobby: &lobby,
            runs: runs.all(),
        },
    ) {
        Some(Request::Begin) => lobby
            .form
            .begin(content)
            .map_err(|errors| lobby.error = errors.into_iter().next())
            .ok()
            .map(|run| (run, None)),
        // Not before the runs have been read, as today's may be among them.
        Some(Request::Daily) => runs.all().and_then(|all| {
            let seed = daily_seed(Timestamp::now());
            let begun = all
                .iter()
                .filter_map(|(_, it)| it.clone().ok())
                .find(|(run, _)| run.is_daily && run.seed == seed);
            begun
                .map(|(run, file)| (run, Some(file)))
                .or_else(|| Some((Run::daily(seed).ok()?, None)))
        }),
        Some(Request::Open(nth)) => runs
            .all()
            .and_then(|all| all[nth].1.clone().ok())
            .map(|(run, file)| (run, Some(file))),
        Some(Request::Edit(form)) => {
            lobby.form = form;
            None
        }
        Some(Request::Export(path)) => {
            runs.export(&path);
            None
        }
        Some(Request::Delete(path)) => {
            lobby.to_delete = Some(path);
            None
        }
        Some(Request::Back) => {
            lobby.error = None;
            next.set(Screen::Title);
            None
        }
        None => None,
    };
    if let Some((run, file)) = opened {
        runs.open(run, file);
        next.set(Screen::Camp);
    }
    let answer = lobby.to_delete.as_ref().and_then(|_| {
        confirm(
            &ui,
            text,
            &tr!(text, "run-delete"),
            &tr!(text, "trash-note"),
        )
    });
    if let Some(path) = lobby
        .to_delete
        .take_if(|_| answer.is_some())
        .filter(|_| answer == Some(true))
    {
        runs.delete(&path);
    }
    Ok(())
}
