//! Runs the AI against itself with and without the open spell, off the main thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use bevy_egui::egui::{Align2, Rect, pos2};

use super::page::Page;
use super::{Bench, Layout};
use crate::analysis::trial::{Findings, Progress, Trial};
use crate::content::Content;
use crate::gui::screens::Screen;
use crate::gui::ui::{Button, Canvas, Hud, Pen, column, theme};
use crate::rules::Tier;
use crate::text::{Words, tr};

const SIZES: [u64; 3] = [200, 1000, 4000];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Trials {
        pairs: SIZES[0],
        running: None,
        finished: None,
    })
    .add_systems(OnExit(Screen::Workshop), stop_trial);
}

#[derive(Resource)]
pub(super) struct Trials {
    pairs: u64,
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
    progress: Arc<Progress>,
    task: Task<Findings>,
}

impl Running {
    fn start(page: &Page, pairs: u64) -> Option<Self> {
        let content = &page.sound.as_ref()?.content;
        let setup = content
            .setup_under(Content::DEFAULT_SCENARIO, Content::DEFAULT_RULES)
            .ok()?;
        let trial = Trial::new(content, &setup, &page.file.key.id).ok()?;
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        Some(Self {
            subject: Subject {
                path: page.file.path.clone(),
                text: page.text.clone(),
            },
            pairs,
            progress,
            task: AsyncComputeTaskPool::get().spawn(async move { trial.run(pairs, &shared) }),
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }
}

fn stop_trial(mut trials: ResMut<Trials>) {
    trials.running = None;
}

pub(super) fn draw_trial(mut hud: Hud, bench: Res<Bench>, mut trials: ResMut<Trials>) -> Result {
    let mut canvas = hud.canvas("trial")?;
    let (text, room) = (canvas.text, Layout::new(canvas.screen).trial);
    canvas.panel(room, theme::PANEL, (1.0, theme::LINE));
    let Some(page) = &bench.page else {
        return Ok(());
    };
    let Trials {
        pairs,
        running,
        finished,
    } = &mut *trials;
    if let Some((subject, findings)) = running
        .as_mut()
        .and_then(|it| Some((it.subject.clone(), check_ready(&mut it.task)?)))
    {
        (*running, *finished) = (None, Some((subject, findings)));
    }

    let mut room = column(room.shrink(12.0));
    let header = room.take(32.0, 10.0);
    canvas.line(
        header,
        Align2::LEFT_CENTER,
        &tr!(text, "trial-title"),
        Pen::bold(17.0, theme::IVORY),
    );
    let (sizes, button) = header
        .with_min_x(header.right() - 340.0)
        .split_left_right_at_x(header.right() - 140.0);
    let labels = |size: u64| (size.to_string(), tr!(text, "trial-size-hint", games = size));
    *pairs = canvas
        .switch(
            "games",
            sizes.with_max_x(sizes.right() - 8.0),
            &SIZES,
            *pairs,
            labels,
        )
        .unwrap_or(*pairs);

    if let Some(trial) = running {
        if canvas.button("stop", button, &tr!(text, "trial-stop"), Button::Plain) {
            trial.progress.cancelled.store(true, Ordering::Relaxed);
        }
        let played = trial.progress.pairs_played.load(Ordering::Relaxed);
        let label = tr!(text, "trial-progress", played = played, games = trial.pairs);
        canvas.line(
            room.take(44.0, 4.0),
            Align2::CENTER_BOTTOM,
            &label,
            Pen::plain(14.0, theme::DIM),
        );
        canvas.bar(
            room.take(14.0, 0.0),
            played as f32 / trial.pairs as f32,
            theme::GOLD,
        );
        return Ok(());
    }
    let kind = if page.errors.is_empty() {
        Button::Main
    } else {
        Button::Disabled
    };
    if canvas.button("trial", button, &tr!(text, "trial-run"), kind) {
        *running = Running::start(page, *pairs);
    }
    match (
        finished
            .as_ref()
            .filter(|(subject, _)| subject.path == page.file.path),
        &page.sound,
    ) {
        (Some((subject, findings)), Some(sound)) => {
            let words = Words {
                text,
                setup: &sound.setup,
            };
            paint_findings(
                &mut canvas,
                room.rest(),
                words,
                findings,
                subject.text != page.text,
            );
        }
        _ => drop(canvas.paragraph(
            room.rest(),
            &tr!(text, "trial-about"),
            Pen::plain(13.5, theme::DIM),
        )),
    }
    Ok(())
}

fn paint_findings(
    canvas: &mut Canvas,
    room: Rect,
    words: Words,
    findings: &Findings,
    is_outdated: bool,
) {
    let (text, [low, high]) = (words.text, findings.interval());
    let points = |change: f64| format!("{:+.1}", change * 100.0).replace('-', "−");
    let colour = if is_outdated {
        theme::FAINT
    } else {
        theme::GOLD
    };
    canvas.map.fact("trial", findings.pairs);
    let mut room = column(room);
    let (figure, plot) = room.take(44.0, 6.0).split_left_right_at_fraction(0.52);
    canvas.line(
        figure,
        Align2::LEFT_TOP,
        &tr!(text, "trial-change", points = points(findings.change())),
        Pen::bold(21.0, colour),
    );
    let interval = tr!(
        text,
        "trial-interval",
        low = points(low),
        high = points(high)
    );
    canvas.line(
        figure,
        Align2::LEFT_BOTTOM,
        &interval,
        Pen::plain(13.0, theme::DIM),
    );

    // The interval against a line at no change.
    let reach = (low.abs().max(high.abs()) * 1.15).max(0.2);
    let at = |change: f64| {
        pos2(
            plot.center().x + plot.width() / 2.0 * (change / reach) as f32,
            plot.top() + 14.0,
        )
    };
    canvas
        .painter()
        .hline(plot.x_range(), at(0.0).y, (1.0, theme::LINE));
    canvas
        .painter()
        .vline(at(0.0).x, plot.top()..=plot.top() + 28.0, (1.0, theme::DIM));
    canvas
        .painter()
        .line_segment([at(low), at(high)], (5.0, colour.gamma_multiply(0.6)));
    canvas
        .painter()
        .circle_filled(at(findings.change()), 5.5, colour);
    for (align, id) in [
        (Align2::LEFT_BOTTOM, "trial-weaker"),
        (Align2::CENTER_BOTTOM, "trial-no-change"),
        (Align2::RIGHT_BOTTOM, "trial-stronger"),
    ] {
        canvas.line(plot, align, &tr!(text, id), Pen::plain(11.0, theme::DIM));
    }

    let casts = Tier::ALL.map(|tier| {
        tr!(
            text,
            "trial-tier",
            casts = format!("{:.2}", findings.casts_per_game(tier)),
            tier = words.tier(tier)
        )
    });
    let (with, without) = (
        text.percent(findings.win_rate_with()),
        text.percent(findings.win_rate_without()),
    );
    let verdict = match () {
        () if is_outdated => "trial-outdated",
        () if Tier::ALL
            .iter()
            .all(|&tier| findings.casts_per_game(tier) == 0.0) =>
        {
            "trial-unused"
        }
        () if (low..=high).contains(&0.0) => "trial-unclear",
        () => "trial-clear",
    };
    let lines = [
        (
            tr!(
                text,
                "trial-rates",
                with = with,
                without = without,
                games = findings.pairs
            ),
            theme::IVORY,
        ),
        (
            tr!(text, "trial-casts", casts = text.list(casts)),
            theme::IVORY,
        ),
        (tr!(text, verdict), theme::DIM),
    ];
    for (line, colour) in lines {
        canvas.fitted_line(
            room.take(20.0, 0.0),
            Align2::LEFT_CENTER,
            &line,
            Pen::plain(13.5, colour),
        );
    }
}
