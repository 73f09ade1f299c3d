//! The review of the match on screen: was it the dice or me?

mod charts;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Panel, ProgressBar, Ui};

use crate::analysis::jobs::{ReviewJob, ReviewReport};
use crate::analysis::review::{Review, TurningPoint};
use crate::gui::platform::Background;
use crate::gui::session::{Session, Viewer};
use crate::gui::state::{Overlay, Paint, Screen};
use crate::gui::theme::{self, Font, SIZES};
use crate::gui::widgets::{Gui, ResponseExt, UiExt, page, wide_dialog};
use crate::record::Record;
use crate::rules::{Command, Side};
use crate::text::{Words, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Overlay::Review),
        start_review.run_if(not(resource_exists::<Reviewing>)),
    )
    .add_systems(OnExit(Screen::Battle), |mut commands: Commands| {
        commands.remove_resource::<Reviewing>()
    })
    .add_systems(
        EguiPrimaryContextPass,
        draw_review
            .in_set(Paint::Overlay)
            .run_if(in_state(Overlay::Review)),
    );
}

#[derive(Resource)]
struct Reviewing {
    job: Option<Background<ReviewJob>>,
    steps_done: usize,
    review: Option<Box<Review>>,
    /// Whose choices are listed, if not everyone's.
    side: Option<Side>,
}

fn start_review(mut commands: Commands, session: Res<Session>) {
    commands.insert_resource(Reviewing {
        job: Some(Background::start(ReviewJob(session.record.clone()))),
        steps_done: 0,
        review: None,
        side: session.only_human().map(|it| session.record.setup[it].team),
    });
}

#[derive(Clone, Copy)]
struct Model<'a> {
    words: Words<'a>,
    record: &'a Record,
    review: &'a Review,
    side: Option<Side>,
}

#[derive(Debug, PartialEq)]
enum Request {
    Whose(Option<Side>),
    /// The position after so many steps, and what would have been better there.
    Show(usize, Option<Command>),
}

impl Model<'_> {
    fn team(&self, side: Side) -> String {
        self.words.alliance(&self.record.options, side)
    }
}

fn draw_review(
    mut gui: Gui,
    mut commands: Commands,
    (mut reviewing, session, viewer): (ResMut<Reviewing>, Res<Session>, Option<Res<Viewer>>),
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    match reviewing.job.as_mut().and_then(Background::poll) {
        Some(ReviewReport::StepsDone(steps)) => reviewing.steps_done = steps,
        Some(ReviewReport::Finished(review)) => (reviewing.review, reviewing.job) = (review, None),
        None => {}
    }
    let ((ui, text), record, mut request) = (gui.root("review")?, &session.record, None);
    let contents = |ui: &mut Ui| {
        ui.note(tr!(
            text,
            if record.is_outdated() {
                "review-outdated"
            } else {
                "review-estimates"
            }
        ));
        if let Some(review) = &reviewing.review {
            request = show(
                ui,
                &Model {
                    words: Words {
                        text,
                        setup: &record.setup,
                    },
                    record,
                    review,
                    side: reviewing.side,
                },
            );
        } else if reviewing.job.is_some() {
            let done = reviewing.steps_done as f32 / record.playable_steps().max(1) as f32;
            ui.add(ProgressBar::new(done).text(tr!(text, "review-working")));
        }
    };
    if wide_dialog(&ui, text, &tr!(text, "review-title"), |_| {}, contents) {
        next.set(if viewer.is_some() {
            Overlay::None
        } else {
            Overlay::Result
        });
    }
    match request {
        Some(Request::Whose(side)) => reviewing.side = side,
        Some(Request::Show(steps, better)) => {
            let mut viewer = Viewer::at(steps);
            viewer.better = better.map(|command| (steps, command));
            commands.insert_resource(viewer);
            next.set(Overlay::None);
        }
        None => {}
    }
    Ok(())
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let breakdowns = &model.review.breakdowns;
    let subject = breakdowns
        .iter()
        .find(|it| Some(it.side) == model.side)
        .or(breakdowns.first())?;
    ui.text(
        Font::Heading,
        theme::side(subject.side),
        model.words.review_verdict(&model.record.options, subject),
    );
    ui.line(|ui| {
        super::goals::show_goals(
            ui,
            model.words.text,
            &model.review.end.view(model.words.setup),
        )
    });
    let request = page::column(
        ui,
        Panel::right("mistakes"),
        SIZES.column + SIZES.thumbnail,
        |ui| turning_points(ui, model).or(mistakes(ui, model)),
    );
    let clicked = ui.scroll("charts", |ui| {
        let clicked = charts::chances(ui, model);
        charts::breakdowns(ui, model);
        charts::faces(ui, model);
        clicked
    });
    request.or(clicked.map(|steps| Request::Show(steps, None)))
}

fn turning_points(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (points, mut request) = (&model.review.turning_points, None);
    if !points.is_empty() {
        ui.section(tr!(model.words.text, "review-turning-points"));
    }
    for (number, point) in (1..).zip(points) {
        let mut lines = model.words.turning_point_lines(model.record, point);
        lines[0] = format!("{number}. {}", lines[0]);
        let better = match point {
            TurningPoint::Choice(mistake) => Some(mistake.better),
            TurningPoint::Dice(_) => None,
        };
        if position_tile(ui, model, point.shift().0, &lines) {
            request = Some(Request::Show(point.step(), better));
        }
    }
    request
}

/// The first line is its title. Returns whether it was clicked.
fn position_tile(ui: &mut Ui, model: &Model, side: Side, lines: &[String]) -> bool {
    let tile = ui.tile(&lines[0], false, |ui| {
        ui.text(Font::Bold, theme::side(side), &lines[0]);
        lines[1..].iter().for_each(|line| _ = ui.label(line));
    });
    tile.tip(tr!(model.words.text, "review-show")).clicked()
}

fn mistakes(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (words, text) = (model.words, model.words.text);
    let name = |side: Option<Side>| {
        (
            side.map_or_else(|| tr!(text, "review-everyone"), |it| model.team(it)),
            String::new(),
        )
    };
    let whose = |ui: &mut Ui| {
        ui.segments(
            words.setup.teams().map(Some).chain([None]),
            model.side,
            name,
        )
    };
    let mut request = ui
        .field(tr!(text, "review-costliest"), whose)
        .map(Request::Whose);
    if model.review.costliest(model.side).next().is_none() {
        ui.weak(tr!(text, "review-no-slips"));
    }
    for mistake in model.review.costliest(model.side) {
        if position_tile(ui, model, mistake.side, &words.mistake_lines(mistake)) {
            request = Some(Request::Show(mistake.step, Some(mistake.better)));
        }
    }
    request
}
