//! The review of the match on screen: was it the dice or me?

mod charts;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::{Overlay, Screen};
use crate::analysis::review::Review;
use crate::gui::session::{Session, Viewer};
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, column, theme};
use crate::rules::Side;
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
    task: Option<Task<Option<Review>>>,
    /// The task stops once this is dropped.
    steps_done: Arc<AtomicUsize>,
    review: Option<Review>,
    /// Whose choices are listed, if not everyone's.
    side: Option<Side>,
}

fn start_review(mut commands: Commands, session: Res<Session>) {
    let (record, steps_done) = (session.record.clone(), Arc::<AtomicUsize>::default());
    let counter = Arc::downgrade(&steps_done);
    let count = move || {
        counter
            .upgrade()
            .map(|done| done.fetch_add(1, Ordering::Relaxed))
            .is_some()
    };
    let task = AsyncComputeTaskPool::get().spawn(async move { Review::of(&record, count) });
    commands.insert_resource(Reviewing {
        task: Some(task),
        steps_done,
        review: None,
        side: session.only_human(),
    });
}

fn draw_review(
    mut hud: Hud,
    mut commands: Commands,
    mut reviewing: ResMut<Reviewing>,
    session: Res<Session>,
    viewer: Option<Res<Viewer>>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    if let Some(review) = reviewing.task.as_mut().and_then(check_ready) {
        (reviewing.review, reviewing.task) = (review, None);
    }
    let mut canvas = hud.canvas("review")?;
    let (text, record) = (canvas.text, &session.record);
    let (room, dismissed) = canvas.dialog(vec2(1280.0, 770.0), theme::LINE);
    let mut page = column(room);
    canvas.line(
        page.take(36.0, 8.0),
        Align2::LEFT_CENTER,
        &tr!(text, "review-title"),
        Pen::bold(26.0, theme::IVORY),
    );
    let close = Align2::RIGHT_TOP.align_size_within_rect(vec2(130.0, 36.0), room);
    if canvas.button("close", close, &tr!(text, "back"), Button::Plain) || dismissed {
        next.set(if viewer.is_some() {
            Overlay::None
        } else {
            Overlay::Result
        });
    }
    let note = tr!(
        text,
        if record.is_outdated() {
            "review-outdated"
        } else {
            "review-estimates"
        }
    );
    canvas.line(
        room,
        Align2::LEFT_BOTTOM,
        &note,
        Pen::plain(13.0, theme::DIM),
    );
    let Reviewing {
        review: Some(review),
        side,
        ..
    } = &mut *reviewing
    else {
        if reviewing.task.is_some() {
            let bar = Rect::from_center_size(room.center(), vec2(420.0, 12.0));
            canvas.line(
                bar.translate(vec2(0.0, -28.0)),
                Align2::CENTER_CENTER,
                &tr!(text, "review-working"),
                Pen::plain(16.0, theme::IVORY),
            );
            canvas.bar(
                bar,
                reviewing.steps_done.load(Ordering::Relaxed) as f32
                    / record.playable_steps().max(1) as f32,
                theme::GOLD,
            );
        }
        return Ok(());
    };
    let words = Words {
        text,
        setup: &record.setup,
    };
    let subject = review
        .breakdowns
        .iter()
        .find(|it| Some(it.side) == *side)
        .unwrap_or(&review.breakdowns[0]);
    let verdict = words.review_verdict(subject);
    canvas.fitted_line(
        page.take(28.0, 10.0),
        Align2::LEFT_CENTER,
        &verdict,
        Pen::bold(19.0, theme::side(subject.side)),
    );
    canvas.map.fact("review", verdict);
    let (left, right) = page
        .take(440.0, 12.0)
        .split_left_right_at_x(room.right() - 400.0);
    let mut left = column(left.with_max_x(left.right() - 24.0));
    let table_height = 28.0 + 24.0 * review.breakdowns.len() as f32;
    let plot = left.take(428.0 - table_height, 12.0);
    let mut chosen = charts::plot_chances(&mut canvas, plot, review, record, *side).map(Viewer::at);
    charts::tabulate(&canvas, left.rest(), &review.breakdowns);
    chosen = list_slips(&mut canvas, right, review, words, side).or(chosen);
    charts::count_faces(&canvas, page.take(158.0, 0.0), &review.faces, words);
    if let Some(viewer) = chosen {
        commands.insert_resource(viewer);
        next.set(Overlay::None);
    }
    Ok(())
}

/// Returns the position of one that was clicked.
fn list_slips(
    canvas: &mut Canvas,
    room: Rect,
    review: &Review,
    words: Words,
    side: &mut Option<Side>,
) -> Option<Viewer> {
    let (text, mut room) = (canvas.text, column(room));
    canvas.heading(
        room.take(20.0, 4.0),
        &tr!(text, "review-costliest"),
        theme::DIM,
    );
    let options: Vec<Option<Side>> = words.setup.sides().map(Some).chain([None]).collect();
    let name = |side: Option<Side>| {
        (
            side.map_or_else(|| tr!(text, "review-everyone"), |it| words.side(it)),
            tr!(text, "review-costliest"),
        )
    };
    *side = canvas
        .switch("whose", room.take(34.0, 8.0), &options, *side, name)
        .unwrap_or(*side);
    if review.costliest(*side).next().is_none() {
        canvas.paragraph(
            room.rest(),
            &tr!(text, "review-no-slips"),
            Pen::plain(15.0, theme::DIM),
        );
    }
    let mut chosen = None;
    for (nth, mistake) in review.costliest(*side).enumerate() {
        let rect = room.take(119.0, 8.0);
        if canvas.choice(&format!("slip-{nth}"), rect, false) {
            let mut viewer = Viewer::at(mistake.step);
            viewer.better = Some((mistake.step, mistake.better));
            chosen = Some(viewer);
        }
        let ([when, given, better], mut lines) = (
            words.mistake_lines(mistake),
            column(rect.shrink2(vec2(12.0, 9.0))),
        );
        canvas.fitted_line(
            lines.take(22.0, 4.0),
            Align2::LEFT_CENTER,
            &format!("{}. {when}", nth + 1),
            Pen::bold(16.0, theme::side(mistake.side)),
        );
        canvas.fitted_line(
            lines.take(24.0, 0.0),
            Align2::LEFT_CENTER,
            &given,
            Pen::plain(14.0, theme::IVORY),
        );
        canvas.fitted_line(
            lines.take(24.0, 0.0),
            Align2::LEFT_CENTER,
            &better,
            Pen::plain(14.0, theme::SKY),
        );
        canvas.line(
            lines.rest(),
            Align2::RIGHT_BOTTOM,
            &tr!(text, "review-show"),
            Pen::plain(12.0, theme::FAINT),
        );
    }
    chosen
}
