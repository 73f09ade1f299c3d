//! Runs the AI against itself with and without the open spell, power or gear, off the main thread.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{ProgressBar, Ui};
use egui_plot::{Line, Points, VLine};

use super::page::Page;
use crate::analysis::jobs::TrialJob;
use crate::analysis::trial::{Findings, Trial};
use crate::content::{Content, Kind};
use crate::gui::platform::Background;
use crate::gui::state::Screen;
use crate::gui::theme::{COLOURS, Font, LINES, SIZES};
use crate::gui::widgets::{ResponseExt, UiExt, chart};
use crate::rules::Tier;
use crate::text::{Text, Words, tr};

/// In pairs of games.
const TRIAL_SIZES: [u64; 3] = [200, 1000, 4000];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trials>()
        .add_systems(OnExit(Screen::Workshop), |mut trials: ResMut<Trials>| {
            trials.running = None
        });
}

#[derive(Debug, PartialEq)]
pub(super) enum Request {
    Size(u64),
    Run,
    Stop,
}

#[derive(Resource, Default)]
pub(super) struct Trials {
    /// `None` is the smallest.
    pairs: Option<u64>,
    running: Option<Running>,
    finished: Option<(Subject, Findings)>,
}

/// The file that a trial is about, and what it said at the time.
#[derive(Clone)]
struct Subject {
    path: PathBuf,
    text: String,
}

struct Running {
    subject: Subject,
    pairs: u64,
    so_far: Findings,
    job: Background<TrialJob>,
}

impl Running {
    fn start(page: &Page, pairs: u64) -> Option<Self> {
        let content = &page.valid.as_ref()?.content;
        let setup = content
            .setup_under(
                Content::DEFAULT_SCENARIO,
                content.rules_to_use(&page.file.key),
            )
            .ok()?;
        let trial = Trial::new(content, &setup, &page.file.key).ok()?;

        Some(Self {
            subject: Subject {
                path: page.file.path.clone(),
                text: page.text.clone(),
            },
            pairs,
            so_far: Findings::default(),
            job: Background::start(TrialJob { trial, pairs }),
        })
    }
}

impl Trials {
    fn pairs(&self) -> u64 {
        self.pairs.unwrap_or(TRIAL_SIZES[0])
    }

    pub fn poll(&mut self) {
        if let Some(trial) = &mut self.running {
            trial.so_far = trial.job.poll().unwrap_or(trial.so_far);
            if trial.so_far.pairs == trial.pairs {
                self.stop();
            }
        }
    }

    /// The findings cover what was played.
    fn stop(&mut self) {
        if let Some(Running {
            subject, so_far, ..
        }) = self.running.take()
        {
            self.finished = Some((subject, so_far));
        }
    }

    pub fn take(&mut self, request: Request, page: &Page) {
        match request {
            Request::Size(pairs) => self.pairs = Some(pairs),
            Request::Run => self.running = Running::start(page, self.pairs()),
            Request::Stop => self.stop(),
        }
    }
}

pub(super) fn show(ui: &mut Ui, text: &Text, page: &Page, trials: &Trials) -> Option<Request> {
    let controls = |ui: &mut Ui| {
        ui.heading(tr!(text, "trial-title"));
        let size = ui.segments(TRIAL_SIZES, trials.pairs(), |size| {
            (size.to_string(), tr!(text, "trial-size-hint", games = size))
        });
        size.map(Request::Size).or(match trials.running {
            Some(_) => ui
                .button(tr!(text, "trial-stop"))
                .clicked()
                .then_some(Request::Stop),
            None => ui
                .button_if(page.errors.is_empty(), tr!(text, "trial-run"))
                .clicked()
                .then_some(Request::Run),
        })
    };
    let request = ui.horizontal_wrapped(controls).inner;
    match (
        &trials.running,
        trials
            .finished
            .as_ref()
            .filter(|(subject, _)| subject.path == page.file.path)
            .zip(page.valid.as_ref().and_then(|it| it.setup.as_ref())),
    ) {
        (Some(trial), _) => {
            let played = trial.so_far.pairs;
            ui.add(
                ProgressBar::new(played as f32 / trial.pairs as f32).text(tr!(
                    text,
                    "trial-progress",
                    played = played,
                    games = trial.pairs
                )),
            );
        }
        (None, Some(((subject, findings), setup))) => show_findings(
            ui,
            Words { text, setup },
            (findings, page.file.key.kind),
            subject.text != page.text,
        ),
        (None, None) => ui.note(tr!(text, "trial-about")),
    }
    request
}

fn show_findings(
    ui: &mut Ui,
    words: Words,
    (findings, kind): (&Findings, Kind),
    is_outdated: bool,
) {
    let (text, [low, high]) = (words.text, findings.interval());
    if !findings.was_measured(kind) {
        ui.label(tr!(text, "trial-not-measured"));
        return;
    }
    let points = |change: f64| format!("{:+.1}", change * 100.0).replace('-', "−");
    let (colour, interval) = (
        if is_outdated {
            COLOURS.faint
        } else {
            COLOURS.accent
        },
        tr!(
            text,
            "trial-interval",
            low = points(low),
            high = points(high)
        ),
    );
    ui.line(|ui| {
        ui.text(
            Font::Heading,
            colour,
            tr!(text, "trial-change", points = points(findings.change())),
        );
        ui.note(&interval);
    });
    // The interval against a line at no change.
    let plot = chart("interval", SIZES.icon)
        .center_x_axis(true)
        .include_x(0.2)
        .show_grid(false)
        .show(ui, |plot| {
            plot.vline(VLine::new("", 0).color(COLOURS.dim));
            plot.line(
                Line::new("", vec![[low, 0.0], [high, 0.0]])
                    .color(colour)
                    .width(LINES.heavy),
            );
            plot.points(
                Points::new("", vec![[findings.change(), 0.0]])
                    .color(colour)
                    .radius(LINES.heavy + LINES.bold),
            );
        });
    plot.response.named(interval);
    ui.ends(
        |ui| ui.note(tr!(text, "trial-weaker")),
        |ui| ui.note(tr!(text, "trial-stronger")),
    );
    let casts = || {
        Tier::ALL.map(|tier| {
            tr!(
                text,
                "trial-tier",
                casts = format!("{:.2}", findings.casts_per_game(tier)),
                tier = words.tier(tier)
            )
        })
    };
    let (with, without) = (
        text.percent(findings.win_rate_with()),
        text.percent(findings.win_rate_without()),
    );
    ui.label(tr!(
        text,
        "trial-rates",
        with = with,
        without = without,
        games = findings.pairs
    ));
    if kind == Kind::Spell {
        ui.label(tr!(text, "trial-casts", casts = text.list(casts())));
    }
    ui.note(tr!(
        text,
        match () {
            () if is_outdated => "trial-outdated",

            () if (low..=high).contains(&0.0) => "trial-unclear",
            () => "trial-clear",
        }
    ));
}
