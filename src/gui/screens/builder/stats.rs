//! A fighter's level and stats.

use bevy_egui::egui::{Align, Label, Layout, Sense, Ui, Vec2};

use super::Request;
use super::fighter_edit::STAGGER_SECONDS;
use super::panel::Model;
use crate::content::{AnyFighter, Build, FighterDef, TacticsFighterDef};
use crate::gui::theme::{COLOURS, Font, SIZES, SPACE};
use crate::gui::widgets::{Die, DieColours, Pip, ResponseExt, THROW_SECONDS, UiExt};
use crate::modes::roster::{Edit, NumberField};
use crate::record::fresh_seed;
use crate::rules::{Defence, FighterRules, Generator, Roll, Rules, Stat, Value};
use crate::text::{signed, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Method {
    Bought,
    Rolled,
    /// Only a file can make it so.
    Given,
}

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let edit = &model.builder.edit;
    let edits = match (&edit.fighter, edit.rules(&model.builder.content)) {
        (AnyFighter::Arena(fighter), Rules::Arena(rules)) => {
            vec![
                stepper(ui, model, NumberField::Level, fighter.level.to_string()),
                arena_stats(ui, model, fighter, &rules.fighters),
            ]
        }
        (AnyFighter::Tactics(fighter), _) => tactics_numbers(ui, model, fighter),
        _ => Vec::new(),
    };
    edits.into_iter().flatten().next().map(Request::Edit)
}

/// Each button's tooltip says what it would change.
fn stepper(ui: &mut Ui, model: &Model, field: NumberField, value: String) -> Option<Edit> {
    let text = model.text;
    let name = match field {
        NumberField::Score(stat) => text.variant("value", stat),
        NumberField::Defence(defence) => text.variant("value", defence),
        NumberField::Speed | NumberField::Initiative => text.variant("value", field),
        _ => text.variant("builder", field),
    };
    let button = |ui: &mut Ui, by, sign, id| {
        let step = model
            .builder
            .edit
            .steps
            .iter()
            .find(|it| (it.0, it.1) == (field, by));
        let response = ui.button_if(step.is_some(), sign).named(tr!(
            text,
            "control-of",
            control = tr!(text, id),
            subject = &*name
        ));
        response
            .tip(step.map_or("", |it| &it.2))
            .clicked()
            .then_some(Edit::Adjust(field, by))
    };
    let label = |ui: &mut Ui| {
        ui.text(Font::Bold, COLOURS.text, &name);
        if let (NumberField::Score(stat), AnyFighter::Arena(_)) =
            (field, &model.builder.edit.fighter)
        {
            ui.note(
                text.list(
                    Value::ALL
                        .into_iter()
                        .filter(|value| value.stats().contains(&stat))
                        .map(|it| text.variant("value", it)),
                ),
            );
        }
    };
    let buttons = |ui: &mut Ui| {
        let more = button(ui, 1, "+", "builder-more");
        ui.add_sized(
            [SIZES.icon, SIZES.control],
            Label::new(Font::Heading.text(value)),
        );
        button(ui, -1, "−", "builder-less").or(more)
    };
    ui.ends(label, buttons).1
}

fn arena_stats(
    ui: &mut Ui,
    model: &Model,
    fighter: &FighterDef,
    rules: &FighterRules,
) -> Option<Edit> {
    let (text, scores) = (model.text, fighter.stats(rules).scores);
    let (method, rolls) = match fighter.stats {
        Build::Bought { .. } => (Method::Bought, None),
        Build::Rolled { seed } => (
            Method::Rolled,
            Some(rules.roll_stats(&mut Generator::new(seed))),
        ),
        Build::Given { .. } => (Method::Given, None),
    };
    let methods = |ui: &mut Ui| {
        let chosen = ui.segments([Method::Bought, Method::Rolled], method, |it| {
            (text.variant("method", it), text.variant("method-about", it))
        });
        chosen.or(
            (method == Method::Rolled && ui.button(tr!(text, "builder-reroll")).clicked())
                .then_some(method),
        )
    };
    let mut edit = ui.horizontal_wrapped(methods).inner.map(|it| {
        if it == Method::Rolled {
            Edit::Roll(fresh_seed())
        } else {
            Edit::PointBuy
        }
    });
    for (nth, (stat, score)) in Stat::ALL.into_iter().zip(scores).enumerate() {
        match &rolls {
            Some(rolls) => rolled_stat(ui, model, (stat, score), &rolls[nth], nth),
            None => edit = stepper(ui, model, NumberField::Score(stat), score.to_string()).or(edit),
        }
    }
    let (total, budget) = (
        scores.map(i32::from).iter().sum::<i32>(),
        rules.point_buy.total(),
    );
    if !model.builder.edit.is_rolling(model.now) {
        let id = if method == Method::Bought {
            "builder-left"
        } else {
            "builder-total"
        };
        ui.text(
            Font::Bold,
            COLOURS.accent,
            tr!(text, id, left = budget - total, total = total),
        );
    }
    let mean = format!(
        "{:.1}",
        Stat::ALL.len() as f64 * crate::odds::mean_rolled_score(rules)
    );
    ui.note(tr!(
        text,
        &format!("builder-{method:?}").to_lowercase(),
        budget = budget,
        most = rules.point_buy.most,
        mean = mean,
        dice = rules.rolled_dice,
        divisor = rules.rolled_divisor
    ));
    edit
}

/// The die that counts stays bright.
fn rolled_stat(ui: &mut Ui, model: &Model, (stat, score): (Stat, i8), roll: &Roll, nth: usize) {
    let progress = model.builder.edit.rolled_at.map_or(1.0, |at| {
        (model.now - at - nth as f32 * STAGGER_SECONDS) / THROW_SECONDS
    });
    let highest = (0..roll.faces.len()).max_by_key(|&at| roll.faces[at]);
    ui.horizontal(|ui| {
        ui.text(Font::Bold, COLOURS.text, model.text.variant("value", stat));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let score = if progress >= 1.0 {
                score.to_string()
            } else {
                String::new()
            };
            ui.add_sized([SIZES.control; 2], Label::new(Font::Heading.text(score)));
            for (at, &face) in roll.faces.iter().enumerate() {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(SIZES.control), Sense::hover());
                let die = Die::at_rest(
                    face,
                    rect.center(),
                    SIZES.icon + SPACE.small,
                    DieColours::of(Pip::Action),
                    2 * nth + at,
                );
                let opacity = if progress <= 0.0 {
                    0.0
                } else if progress >= 1.0 && highest != Some(at) {
                    0.35
                } else {
                    1.0
                };
                Die { opacity, ..die }
                    .thrown_from(
                        rect.center() - Vec2::X * SIZES.portrait,
                        progress,
                        model.motion,
                    )
                    .paint(ui.painter());
            }
        });
    });
}

fn tactics_numbers(ui: &mut Ui, model: &Model, fighter: &TacticsFighterDef) -> Vec<Option<Edit>> {
    let defences = fighter.defences;
    let plain = [
        (NumberField::Level, fighter.level.to_string()),
        (NumberField::HitPoints, fighter.hit_points.to_string()),
        (NumberField::Defence(Defence::Ac), defences.ac.to_string()),
        (
            NumberField::Defence(Defence::Fortitude),
            defences.fortitude.to_string(),
        ),
        (
            NumberField::Defence(Defence::Reflex),
            defences.reflex.to_string(),
        ),
        (
            NumberField::Defence(Defence::Will),
            defences.will.to_string(),
        ),
        (NumberField::Speed, fighter.speed.to_string()),
        (NumberField::Initiative, signed(fighter.initiative)),
        (NumberField::Size, model.text.variant("size", fighter.size)),
    ];
    let abilities = Stat::ALL
        .into_iter()
        .zip(fighter.stats().scores)
        .map(|(stat, score)| (NumberField::Score(stat), signed(score)));
    let edits = plain
        .into_iter()
        .chain(abilities)
        .map(|(field, value)| stepper(ui, model, field, value))
        .collect();
    ui.note(tr!(model.text, "builder-free"));
    edits
}
