//! A review's plot, table and histograms.

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, pos2, vec2};

use crate::analysis::review::{FaceCounts, Review, SwingBreakdown};
use crate::gui::ui::{Canvas, Pen, column, row, theme};
use crate::record::Record;
use crate::rules::{Event, Side};
use crate::text::{Words, points, signed, tr};

const SMALL: Pen = Pen::plain(11.0, theme::DIM);
const MAX_HISTOGRAMS: usize = 5;

/// With the costliest choices of `whose` numbered. Returns how many steps came before a point that
/// was clicked.
pub fn plot_chances(
    canvas: &mut Canvas,
    room: Rect,
    review: &Review,
    record: &Record,
    whose: Option<Side>,
) -> Option<usize> {
    let (text, mut room) = (canvas.text, column(room));
    canvas.heading(
        room.take(20.0, 4.0),
        &tr!(text, "review-chances"),
        theme::DIM,
    );
    let frame = room.rest();
    canvas.panel(frame, theme::NIGHT, (1.0, theme::LINE));
    let area = Rect::from_min_max(frame.min + vec2(48.0, 14.0), frame.max - vec2(52.0, 26.0));
    let last = (review.chances.len() - 1) as f32;
    let at = |steps: usize, chance: f32| area.lerp_inside(vec2(steps as f32 / last, 1.0 - chance));
    let label = |canvas: &Canvas, centre: Pos2, words: &str, pen| {
        canvas.line(
            Rect::from_center_size(centre, vec2(48.0, 16.0)),
            Align2::CENTER_CENTER,
            words,
            pen,
        )
    };
    for chance in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let y = at(0, chance).y;
        canvas.painter().hline(
            area.x_range(),
            y,
            (
                1.0,
                if chance == 0.5 {
                    theme::LINE
                } else {
                    theme::PANEL
                },
            ),
        );
        label(
            canvas,
            pos2(area.left() - 24.0, y),
            &text.percent(chance.into()),
            SMALL,
        );
    }
    let mut clear_from = f32::MIN;
    for (nth, step) in record
        .steps()
        .iter()
        .enumerate()
        .take(record.playable_steps())
    {
        let x = at(nth, 0.0).x;
        if let (Some(Event::RoundStarted(round)), true) = (
            step.events
                .iter()
                .find(|it| matches!(it, Event::RoundStarted(_))),
            x > clear_from,
        ) {
            canvas
                .painter()
                .vline(x, area.y_range(), (1.0, theme::RAISED));
            label(
                canvas,
                pos2(x, area.bottom() + 13.0),
                &tr!(text, "review-round", round = *round),
                SMALL,
            );
            clear_from = x + 28.0;
        }
    }
    let mut names: Vec<f32> = Vec::new();
    for &SwingBreakdown { side, end, .. } in &review.breakdowns {
        let line = review
            .chances
            .iter()
            .enumerate()
            .map(|(steps, all)| at(steps, all[side.index()]));
        canvas
            .painter()
            .line(line.clone().collect(), Stroke::new(2.2, theme::side(side)));
        let stride = (review.chances.len() / 8).max(4);
        for point in line.skip(stride * (side.index() + 1) / 5).step_by(stride) {
            canvas.crest(point, 10.0, side);
        }
        // Marked and named, so that no line is told by its colour alone.
        let mut y = at(0, end).y;
        while names.iter().any(|other| (other - y).abs() < 13.0) {
            y += if end < 0.5 { -13.0 } else { 13.0 };
        }
        names.push(y);
        label(
            canvas,
            pos2(area.right() + 26.0, y),
            &text.variant("side", side),
            Pen::bold(12.0, theme::side(side)),
        );
    }
    for (nth, mistake) in (1..).zip(review.costliest(whose)) {
        let centre = at(
            mistake.step,
            review.chances[mistake.step][mistake.side.index()],
        );
        canvas
            .painter()
            .circle(centre, 9.0, theme::NIGHT, (2.0, theme::side(mistake.side)));
        label(
            canvas,
            centre,
            &format!("{nth}"),
            Pen::bold(11.0, theme::IVORY),
        );
    }
    let response = canvas.clickable("plot", frame);
    let steps = (((response.hover_pos()?.x - area.left()) / area.width()).clamp(0.0, 1.0) * last)
        .round() as usize;
    canvas
        .painter()
        .vline(at(steps, 0.0).x, area.y_range(), (1.0, theme::IVORY));
    let chances = review.breakdowns.iter().map(|it| {
        tr!(
            text,
            "named-number",
            name = text.variant("side", it.side),
            number = format!("{}%", points(review.chances[steps][it.side.index()]))
        )
    });
    let response = response.on_hover_text_at_pointer(format!(
        "{}\n{}",
        text.list(chances),
        tr!(text, "review-show")
    ));
    response.clicked().then_some(steps)
}

pub fn tabulate(canvas: &Canvas, room: Rect, breakdowns: &[SwingBreakdown]) {
    let (text, mut room) = (canvas.text, column(room));
    let mut headings = row(room.take(24.0, 4.0), 5, 0.0);
    canvas.heading(
        headings.next().unwrap_or(Rect::NOTHING),
        &tr!(text, "review-swing"),
        theme::DIM,
    );
    for (id, place) in [
        "review-luck",
        "review-own",
        "review-others",
        "review-unexplained",
    ]
    .into_iter()
    .zip(headings)
    {
        canvas.line(
            place,
            Align2::RIGHT_CENTER,
            &tr!(text, id),
            Pen::bold(13.0, theme::DIM),
        );
        canvas
            .hoverable(id, place)
            .on_hover_text(tr!(text, &format!("{id}-hint")));
    }
    for breakdown in breakdowns {
        let places: Vec<Rect> = row(room.take(24.0, 0.0), 5, 0.0).collect();
        let name = tr!(
            text,
            "review-from-to",
            side = text.variant("side", breakdown.side),
            start = points(breakdown.start),
            end = points(breakdown.end)
        );
        canvas.fitted_line(
            places[0],
            Align2::LEFT_CENTER,
            &name,
            Pen::bold(15.0, theme::side(breakdown.side)),
        );
        let parts = [
            breakdown.luck,
            breakdown.own_choices,
            breakdown.others_choices,
            breakdown.unexplained(),
        ];
        for (part, &place) in parts.into_iter().zip(&places[1..]) {
            canvas.line(
                place,
                Align2::RIGHT_CENTER,
                &signed(points(part)),
                Pen::bold(15.0, theme::IVORY),
            );
        }
    }
}

/// A bar for each face, and a line across at the count that fair dice would average.
pub fn count_faces(canvas: &Canvas, room: Rect, all: &[FaceCounts], words: Words) {
    let mut room = column(room);
    canvas.heading(
        room.take(20.0, 4.0),
        &tr!(canvas.text, "review-faces"),
        theme::DIM,
    );
    // Of Tactics' many dice, those that decide hits.
    let shown: Vec<&FaceCounts> = all
        .iter()
        .filter(|it| it.counts.len() == usize::from(words.setup.rules.die().sides))
        .take(MAX_HISTOGRAMS)
        .collect();
    for (faces, rect) in shown.iter().zip(row(room.rest(), shown.len(), 10.0)) {
        canvas.panel(rect, theme::NIGHT, (1.0, theme::LINE));
        let (colour, [whose, mean]) = (
            faces.side.map_or(theme::MANA, theme::side),
            words.face_counts(faces),
        );
        let mut room = column(rect.shrink2(vec2(10.0, 6.0)));
        canvas.fitted_line(
            room.take(17.0, 0.0),
            Align2::LEFT_CENTER,
            &whose,
            Pen::bold(13.0, colour),
        );
        canvas.fitted_line(
            room.take(16.0, 4.0),
            Align2::LEFT_CENTER,
            &mean,
            Pen::plain(12.0, theme::DIM),
        );
        let (bars, labels) = (room.take(70.0, 1.0), room.rest());
        let most = faces
            .counts
            .iter()
            .fold(faces.fair_count() as f32, |most, &count| {
                most.max(count as f32)
            });
        let height = |count: f32| bars.bottom() - bars.height() * count / most;
        for ((face, &count), bar) in
            (1..)
                .zip(&faces.counts)
                .zip(row(bars, faces.counts.len(), 2.0))
        {
            canvas.painter().rect_filled(
                bar.with_min_y(height(count as f32)),
                2,
                colour.gamma_multiply(0.75),
            );
            if bar.width() > 15.0 || face % 5 == 0 {
                let place = Rect::from_x_y_ranges(bar.expand(8.0).x_range(), labels.y_range());
                canvas.line(place, Align2::CENTER_CENTER, &format!("{face}"), SMALL);
            }
            canvas.hoverable((faces.side, face), bar).on_hover_text(tr!(
                canvas.text,
                "review-count",
                face = face,
                count = count,
                fair = format!("{:.1}", faces.fair_count())
            ));
        }
        canvas.painter().hline(
            bars.x_range(),
            height(faces.fair_count() as f32),
            (1.5, theme::IVORY),
        );
    }
}
