//! A fighter's name, look, level and stats.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::fighter_edit::{FighterEdit, STAGGER_SECONDS};
use super::{Bench, Dialog, Request};
use crate::content::{AnyFighter, ArtFolder, Build, Content, FighterDef, TacticsFighterDef};
use crate::gui::art::Picture;
use crate::gui::ui::{Button, Canvas, Die, DieColours, Item, Pen, Piece, column, grid, theme};
use crate::gui::view::THROW_SECONDS;
use crate::modes::roster::{Edit, NumberField};
use crate::record::fresh_seed;
use crate::rules::{Defence, Defences, FighterRules, Generator, Roll, Rules, Stat, Value};
use crate::text::{signed, tr};

const LONGEST_NAME: usize = 60;
const LONGEST_DESCRIPTION: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Method {
    Bought,
    Rolled,
    /// Only a file can make it so.
    Given,
}

pub fn paint(canvas: &mut Canvas, room: Rect, bench: &mut Bench, content: &Content, now: f32) {
    let (text, mut lines) = (canvas.text, column(canvas.card(room)));
    let (portrait, beside) = lines
        .take(150.0, 8.0)
        .split_left_right_at_x(room.left() + 162.0);
    let (mut beside, before) = (
        column(beside.with_min_x(beside.left() + 10.0)),
        bench.piece.fighter.clone(),
    );
    let [name, description, look] = bench.piece.fighter.text_fields_mut();
    canvas.text_field(
        "name",
        beside.take(42.0, 10.0),
        name,
        &tr!(text, "builder-name"),
        LONGEST_NAME,
    );
    canvas.text_field(
        "description",
        lines.take(36.0, 14.0),
        description,
        &tr!(text, "builder-description"),
        LONGEST_DESCRIPTION,
    );

    canvas.panel(portrait, theme::NIGHT, (1.0, theme::LINE));
    let armed = bench
        .piece
        .study
        .as_ref()
        .map(|it| Picture::holding(&it.preview.sheet(), None));
    canvas.picture(
        portrait.shrink(6.0),
        armed.unwrap_or_else(|_| Picture::body(look)),
        Color32::WHITE,
    );
    if canvas.button(
        "look",
        beside.take(42.0, 10.0),
        &tr!(text, "builder-look"),
        Button::Plain,
    ) {
        let item = |it: &str| Item {
            picture: Some(Picture::body(it)),
            is_chosen: it == look,
            ..Item::new(
                Request::Edit(Edit::Look(it.into())),
                it,
                tr!(text, &format!("look-{it}")),
                String::new(),
            )
        };
        bench.dialog = Some(Dialog::pick(
            tr!(text, "builder-look"),
            ArtFolder::Body.names().map(item),
        ));
    }
    let piece = &mut bench.piece;
    if piece.fighter != before {
        piece.review(content, text);
    }

    let level = beside.take(42.0, 0.0);
    let edit = match (&before, piece.rules(content)) {
        (AnyFighter::Arena(fighter), Rules::Arena(rules)) => {
            let levelled = number_field(
                canvas,
                level,
                piece,
                NumberField::Level,
                &fighter.level.to_string(),
            );
            paint_stats(canvas, lines.rest(), piece, fighter, &rules.fighters, now).or(levelled)
        }
        (AnyFighter::Tactics(fighter), _) => {
            let levelled = number_field(
                canvas,
                level,
                piece,
                NumberField::Level,
                &fighter.level.to_string(),
            );
            paint_numbers(canvas, lines.rest(), piece, fighter).or(levelled)
        }
        _ => None,
    };
    if let Some(edit) = edit {
        piece.rolled_at = matches!(edit, Edit::Roll(_)).then_some(now);
        piece.edit(edit, content, text);
    }
}

/// Its name on the left, and a stepper on the right.
fn number_field(
    canvas: &mut Canvas,
    room: Rect,
    piece: &FighterEdit,
    number_field: NumberField,
    value: &str,
) -> Option<Edit> {
    let text = canvas.text;
    let (id, name) = match number_field {
        NumberField::Score(stat) => (format!("{stat:?}"), text.variant("value", stat)),
        NumberField::Defence(defence) => (format!("{defence:?}"), text.variant("value", defence)),
        NumberField::Speed | NumberField::Initiative => (
            format!("{number_field:?}"),
            text.variant("value", number_field),
        ),
        _ => (
            format!("{number_field:?}"),
            text.variant("builder", number_field),
        ),
    };
    let (label, stepper) = room.split_left_right_at_x(
        room.right()
            - if number_field == NumberField::Size {
                132.0
            } else {
                100.0
            },
    );
    canvas.fitted_line(
        label.with_max_x(label.right() - 3.0),
        Align2::LEFT_CENTER,
        &name,
        Pen::bold(14.0, theme::IVORY),
    );
    let stepper = Rect::from_center_size(stepper.center(), vec2(stepper.width(), 32.0));
    canvas
        .stepper(&id.to_lowercase(), stepper, value, |by| {
            piece.steps.contains(&(number_field, by))
        })
        .map(|by| Edit::Adjust(number_field, by))
}

fn paint_stats(
    canvas: &mut Canvas,
    room: Rect,
    piece: &FighterEdit,
    fighter: &FighterDef,
    rules: &FighterRules,
    now: f32,
) -> Option<Edit> {
    let (text, mut lines, scores) = (canvas.text, column(room), fighter.stats(rules).scores);
    let (method, rolls) = match fighter.stats {
        Build::Bought { .. } => (Method::Bought, None),
        Build::Rolled { seed } => (
            Method::Rolled,
            Some(rules.roll_stats(&mut Generator::new(seed))),
        ),
        Build::Given { .. } => (Method::Given, None),
    };
    let words = |method| {
        (
            text.variant("method", method),
            text.variant("method-about", method),
        )
    };
    let mut edit = match canvas
        .switch(
            "method",
            lines.take(38.0, 10.0),
            &[Method::Bought, Method::Rolled],
            method,
            words,
        )
        .filter(|&it| it != method)
    {
        Some(Method::Rolled) => Some(Edit::Roll(fresh_seed())),
        chosen => chosen.map(|_| Edit::PointBuy),
    };

    for (nth, (stat, score)) in Stat::ALL.into_iter().zip(scores).enumerate() {
        let line = lines.take(50.0, 4.0);
        let feeds = Value::ALL
            .into_iter()
            .filter(|value| value.stats().contains(&stat))
            .map(|value| text.variant("value", value));
        canvas.paragraph(
            line.shrink2(vec2(0.0, 8.0))
                .with_min_x(line.left() + 48.0)
                .with_max_x(line.left() + 140.0),
            &feeds.collect::<Vec<_>>().join("\n"),
            Pen::plain(12.5, theme::DIM),
        );
        let Some(rolls) = &rolls else {
            edit = edit.or(number_field(
                canvas,
                line,
                piece,
                NumberField::Score(stat),
                &score.to_string(),
            ));
            continue;
        };
        canvas.line(
            line,
            Align2::LEFT_CENTER,
            &text.variant("value", stat),
            Pen::bold(14.0, theme::IVORY),
        );
        let progress = piece.rolled_at.map_or(1.0, |at| {
            (now - at - nth as f32 * STAGGER_SECONDS) / THROW_SECONDS
        });
        paint_roll(
            canvas,
            line.with_min_x(line.left() + 150.0)
                .with_max_x(line.right() - 60.0),
            &rolls[nth],
            nth,
            progress,
        );
        if progress >= 1.0 {
            canvas.line(
                line.with_min_x(line.right() - 50.0),
                Align2::CENTER_CENTER,
                &score.to_string(),
                Pen::bold(24.0, theme::IVORY),
            );
        }
    }

    let (total, budget) = (
        scores.map(i32::from).iter().sum::<i32>(),
        rules.point_buy.total(),
    );
    let (summary, button) = lines
        .take(42.0, 8.0)
        .split_left_right_at_x(room.right() - 150.0);
    let (id, colour) = if method == Method::Bought {
        (
            "builder-left",
            if total < budget {
                theme::GOLD
            } else {
                theme::DIM
            },
        )
    } else {
        ("builder-total", theme::IVORY)
    };
    if !piece.is_rolling(now) {
        canvas.fitted_line(
            summary,
            Align2::LEFT_CENTER,
            &tr!(text, id, left = budget - total, total = total),
            Pen::bold(16.0, colour),
        );
    }
    if method == Method::Rolled
        && canvas.button(
            "reroll",
            button,
            &tr!(text, "builder-reroll"),
            Button::Plain,
        )
    {
        edit = Some(Edit::Roll(fresh_seed()));
    }
    let mean = format!(
        "{:.1}",
        Stat::ALL.len() as f64 * crate::odds::mean_rolled_score(rules)
    );
    let note = tr!(
        text,
        &format!("builder-{method:?}").to_lowercase(),
        budget = budget,
        most = rules.point_buy.most,
        mean = mean,
        dice = rules.rolled_dice,
        divisor = rules.rolled_divisor
    );
    canvas.blurb("method", lines.rest(), &note, Pen::plain(13.0, theme::DIM));
    edit
}

/// The die that counts stays bright.
fn paint_roll(canvas: &Canvas, room: Rect, roll: &Roll, nth: usize, progress: f32) {
    let (count, highest) = (
        roll.faces.len() as f32,
        roll.faces
            .iter()
            .enumerate()
            .max_by_key(|&(_, face)| face)
            .map(|(at, _)| at),
    );
    for (at, &face) in roll.faces.iter().enumerate().filter(|_| progress > 0.0) {
        let centre = room.left_center() + vec2(room.width() * (at as f32 + 0.5) / count, 0.0);
        let die = Die::at_rest(
            face,
            centre,
            (room.width() / count * 0.7).min(32.0),
            DieColours::of(Piece::Action),
            2 * nth + at,
        );
        let opacity = if progress >= 1.0 && highest != Some(at) {
            0.35
        } else {
            1.0
        };
        canvas.throw(
            Die { opacity, ..die },
            centre + vec2(-110.0, 80.0),
            progress,
        );
    }
}

fn paint_numbers(
    canvas: &mut Canvas,
    room: Rect,
    piece: &FighterEdit,
    fighter: &TacticsFighterDef,
) -> Option<Edit> {
    let (
        text,
        Defences {
            ac,
            fortitude,
            reflex,
            will,
        },
    ) = (canvas.text, fighter.defences);
    let abilities = Stat::ALL
        .into_iter()
        .zip(fighter.stats().scores)
        .map(|(stat, score)| (NumberField::Score(stat), signed(score)));
    let left = abilities.chain([
        (NumberField::Initiative, signed(fighter.initiative)),
        (NumberField::Size, text.variant("size", fighter.size)),
    ]);
    let right = [
        (NumberField::HitPoints, fighter.hit_points),
        (NumberField::Defence(Defence::Ac), ac),
        (NumberField::Defence(Defence::Fortitude), fortitude),
        (NumberField::Defence(Defence::Reflex), reflex),
        (NumberField::Defence(Defence::Will), will),
        (NumberField::Speed, fighter.speed),
    ];
    let (table, note) = room.split_top_bottom_at_y(room.bottom() - 70.0);
    let cells: Vec<Rect> = grid(table, 2, 7, 12.0).collect();
    let placed = left.zip(cells.iter().step_by(2)).chain(
        right
            .map(|(number_field, number)| (number_field, number.to_string()))
            .into_iter()
            .zip(cells.iter().skip(1).step_by(2)),
    );
    canvas.blurb(
        "budget",
        note.with_min_y(note.top() + 12.0),
        &tr!(text, "builder-free"),
        Pen::plain(13.0, theme::DIM),
    );
    placed
        .filter_map(|((which, value), &cell)| number_field(canvas, cell, piece, which, &value))
        .fold(None, |_, edit| Some(edit))
}
