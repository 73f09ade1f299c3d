//! A review's plot, table and histograms.

use bevy_egui::egui::{Align2, Grid, Ui};
use egui_plot::{Bar, BarChart, HLine, Legend, Line, LineStyle, Text, VLine};

use super::Model;
use crate::analysis::review::TurningPoint;
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES};
use crate::gui::widgets::{ResponseExt, UiExt, chart, chart_mark};
use crate::rules::Event;
use crate::text::{points, signed, tr};

/// Returns how many steps came before a point that was clicked.
pub(super) fn chances(ui: &mut Ui, model: &Model) -> Option<usize> {
    let (text, review) = (model.words.text, model.review);
    let at = |steps: usize, side: crate::rules::Side| {
        [
            steps as f64,
            f64::from(review.chances[steps][side.index()]) * 100.0,
        ]
    };
    let name = tr!(text, "review-chances");
    ui.section(&name);
    let plot = chart(&name, SIZES.field + SIZES.thumbnail)
        // Room for the labels at the left.
        .include_x(review.chances.len() as f64 * -0.05)
        .include_y(0)
        .include_y(100)
        .legend(Legend::default());
    let shown = plot.show(ui, |plot| {
        for percent in [0, 50, 100] {
            plot.text(chart_mark(
                [0.0, percent.into()],
                Align2::RIGHT_CENTER,
                format!("{percent}% "),
            ));
        }
        for (nth, step) in model
            .record
            .steps()
            .iter()
            .enumerate()
            .take(model.record.playable_steps())
        {
            if let Some(Event::RoundStarted(round)) = step
                .events
                .iter()
                .find(|it| matches!(it, Event::RoundStarted(_)))
            {
                plot.vline(VLine::new("", nth as f64).color(COLOURS.line));
                plot.text(chart_mark(
                    [nth as f64, 0.0],
                    Align2::LEFT_BOTTOM,
                    tr!(text, "review-round", round = *round),
                ));
            }
        }
        // Each has a style of its own, so that no line is told by its colour alone.
        let styles = [
            LineStyle::Solid,
            LineStyle::dashed_dense(),
            LineStyle::dotted_dense(),
            LineStyle::dashed_loose(),
        ];
        for (side, style) in review.breakdowns.iter().map(|it| it.side).zip(styles) {
            let line: Vec<[f64; 2]> = (0..review.chances.len())
                .map(|steps| at(steps, side))
                .collect();
            plot.line(
                Line::new(model.team(side), line)
                    .color(theme::side(side))
                    .width(LINES.bold)
                    .style(style),
            );
        }
        for (number, point) in (1..).zip(&review.turning_points) {
            // Dice are marked where they led, so that they do not hide the choice that rolled them.
            let (side, steps) = match point {
                TurningPoint::Dice(rolls) => (rolls.side, rolls.steps.end),
                TurningPoint::Choice(mistake) => (mistake.side, mistake.step),
            };
            let label = Font::Bold
                .text(format!(" {number} "))
                .color(COLOURS.background)
                .background_color(theme::side(side));
            plot.text(Text::new("", at(steps, side).into(), label));
        }
        plot.pointer_coordinate()
            .map(|point| (point.x.round().max(0.0) as usize).min(review.chances.len() - 1))
    });
    let (response, steps) = (shown.response.named(name), shown.inner?);
    let chances = review
        .breakdowns
        .iter()
        .map(|it| format!("{} {:.0}%", model.team(it.side), at(steps, it.side)[1]));
    response
        .on_hover_text_at_pointer(format!(
            "{}\n{}",
            text.list(chances),
            tr!(text, "review-show")
        ))
        .clicked()
        .then_some(steps)
}

pub(super) fn breakdowns(ui: &mut Ui, model: &Model) {
    let text = model.words.text;
    Grid::new("breakdowns")
        .striped(true)
        .min_row_height(SIZES.icon)
        .min_col_width(SIZES.thumbnail)
        .show(ui, |ui| {
            ui.text(
                Font::SmallBold,
                COLOURS.accent,
                tr!(text, "review-swing").to_uppercase(),
            );
            for id in [
                "review-luck",
                "review-own",
                "review-others",
                "review-unexplained",
            ] {
                ui.text(Font::SmallBold, COLOURS.dim, tr!(text, id))
                    .tip(tr!(text, &format!("{id}-hint")));
            }
            for it in &model.review.breakdowns {
                ui.end_row();
                let name = tr!(
                    text,
                    "review-from-to",
                    side = model.team(it.side),
                    start = points(it.start),
                    end = points(it.end)
                );
                ui.text(Font::Bold, theme::side(it.side), name);
                for part in [it.luck, it.own_choices, it.others_choices, it.unexplained()] {
                    ui.text(Font::Bold, COLOURS.text, signed(points(part)));
                }
            }
        });
}

/// A bar for each face, and a line across at the count that fair dice would average.
pub(super) fn faces(ui: &mut Ui, model: &Model) {
    let (words, text) = (model.words, model.words.text);
    ui.section(tr!(text, "review-faces"));
    // Of Tactics' many dice, those that decide hits.
    let shown = model
        .review
        .faces
        .iter()
        .filter(|it| it.counts.len() == usize::from(words.setup.rules.die().sides));
    ui.reflow(SIZES.field, shown, |ui, faces| {
        let (colour, [whose, mean]) = (
            faces.side.map_or(COLOURS.mana, theme::side),
            words.face_counts(&model.record.options, faces),
        );
        ui.text(Font::SmallBold, colour, &whose);
        ui.note(mean);
        let bars = (1..)
            .zip(&faces.counts)
            .map(|(face, &count)| Bar::new(face.into(), count as f64).width(0.8));
        let plot = chart(&whose, SIZES.portrait)
            .include_y(-0.35 * faces.counts.iter().max().map_or(1.0, |&most| most as f64))
            .show_grid(false)
            .show(ui, |plot| {
                let sides = faces.counts.len();
                for face in (1..=sides).filter(|face| sides <= 10 || face % 5 == 0) {
                    plot.text(chart_mark(
                        [face as f64, 0.0],
                        Align2::CENTER_TOP,
                        face.to_string(),
                    ));
                }
                plot.bar_chart(BarChart::new("", bars.collect()).color(colour));
                plot.hline(HLine::new("", faces.fair_count()).color(COLOURS.text));
            });
        let counts = text.list(faces.counts.iter().map(ToString::to_string));
        plot.response.named(whose).tip(tr!(
            text,
            "review-counts",
            counts = counts,
            fair = format!("{:.1}", faces.fair_count())
        ));
    });
}
