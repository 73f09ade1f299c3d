//! The generated rules text of the open file. Each tier of a spell has a plot of its odds by number of dice.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Id, Ui};
use egui_plot::{Bar, BarChart};

use super::page::{Page, Valid};
use crate::content::{Key, Kind};
use crate::gui::art::Picture;
use crate::gui::theme::{self, COLOURS, Font, SIZES};
use crate::gui::widgets::{ResponseExt, UiExt, chart, chart_mark};
use crate::odds;
use crate::rules::{ActionSource, ArenaRules, GearId, Life, PowerId, Tier};
use crate::text::{Text, Words, tr};

/// For each tier and each number of dice from 1, the chance of each series.
type Chances = [Vec<[f64; 3]>; 3];

fn series() -> [(&'static str, Color32); 3] {
    [
        ("plot-success", COLOURS.good),
        ("plot-dispelled", COLOURS.mana),
        ("plot-backlash", COLOURS.harm),
    ]
}

/// They are kept for as long as the rules are the same.
fn chances(ui: &Ui, rules: &ArenaRules) -> Arc<(ArenaRules, Chances)> {
    let life = Life {
        now: rules.damage.usual_life,
        full: rules.damage.usual_life,
    };
    let of = |tier, dice| {
        let cast = odds::cast(rules, dice, tier, life);
        [
            cast.success,
            odds::cast_and_dispelled(rules, dice, tier, dice),
            cast.downed,
        ]
    };
    let kept = ui
        .data(|data| data.get_temp::<Arc<(ArenaRules, Chances)>>(Id::NULL))
        .filter(|it| it.0 == *rules);
    let chances = kept.unwrap_or_else(|| {
        Arc::new((
            rules.clone(),
            Tier::ALL.map(|tier| {
                (1..=rules.magic.most_dice)
                    .map(|dice| of(tier, dice))
                    .collect()
            }),
        ))
    });
    ui.data_mut(|data| data.insert_temp(Id::NULL, chances.clone()));
    chances
}

pub(super) fn show(ui: &mut Ui, text: &Text, page: &Page) {
    if !page.errors.is_empty() && page.valid.as_ref().is_some_and(|it| it.setup.is_some()) {
        ui.text(Font::Small, COLOURS.accent, tr!(text, "workshop-stale"));
    }
    show_preview(ui, text, page.valid.as_ref(), &page.file.key);
}

pub fn show_preview(ui: &mut Ui, text: &Text, valid: Option<&Valid>, key: &Key) {
    let Some(Valid {
        content,
        setup: Some(setup),
    }) = valid
    else {
        return ui.note(tr!(text, "workshop-no-preview"));
    };
    let words = Words { text, setup };
    let Some(spell) = setup
        .spell_named(&key.id)
        .filter(|_| key.kind == Kind::Spell)
    else {
        ui.picture(&Picture::content(content, key), SIZES.portrait);
        ui.label(rules_text(words, key).unwrap_or_else(|| tr!(text, "workshop-no-rules-text")));
        return;
    };
    ui.line(|ui| {
        series().into_iter().for_each(|(id, colour)| {
            _ = ui.text(Font::Small, colour, format!("■ {}", tr!(text, id)))
        })
    });
    for (tier, chances) in Tier::ALL
        .into_iter()
        .zip(&chances(ui, setup.arena_rules()).1)
    {
        let (source, name) = (
            ActionSource::Spell(spell, tier),
            words.source_in_full(ActionSource::Spell(spell, tier)),
        );
        ui.text(
            Font::Bold,
            theme::legible(theme::source(setup, source)),
            &name,
        );
        ui.text(
            Font::Small,
            COLOURS.text,
            words.describe_tier(spell, tier, None),
        );
        plot(ui, text, &name, chances);
    }
}

fn rules_text(words: Words, key: &Key) -> Option<String> {
    let setup = words.setup;
    Some(match key.kind {
        Kind::Status => words.describe_status(setup.status_named(&key.id)?),
        Kind::Ground => words.describe_ground(setup.ground_named(&key.id)?),
        Kind::Power => words.describe_power(
            PowerId(setup.powers.iter().position(|it| it.id == key.id)? as u16),
            None,
        ),
        _ => words.describe_gear(
            GearId(setup.gear.iter().position(|it| it.id == key.dashed())? as u16),
            None,
        ),
    })
}

fn plot(ui: &mut Ui, text: &Text, name: &str, chances: &[[f64; 3]]) {
    const BAR_WIDTH: f64 = 0.28;
    let plot = chart(name, SIZES.portrait)
        .include_y(-0.25)
        .include_y(1.25)
        .show_grid(false);
    let shown = plot.show(ui, |plot| {
        for dice in 1..=chances.len() {
            plot.text(chart_mark(
                [dice as f64, 0.0],
                bevy_egui::egui::Align2::CENTER_TOP,
                tr!(text, "dice", dice = dice),
            ));
        }
        for (nth, (_, colour)) in (0_u8..).zip(series()) {
            let points = (1..).zip(chances).map(|(dice, all)| {
                [
                    f64::from(dice) + (f64::from(nth) - 1.0) * BAR_WIDTH,
                    all[usize::from(nth)],
                ]
            });
            plot.bar_chart(
                BarChart::new(
                    "",
                    points
                        .clone()
                        .map(|[x, y]| Bar::new(x, y).width(BAR_WIDTH).fill(colour))
                        .collect(),
                )
                .color(colour),
            );
            for point in points.filter(|&[_, chance]| chance >= 0.005) {
                // Only a sure thing is called 100.
                let figure = Font::Small.text(format!(
                    "{:.0}",
                    (point[1] * 100.0).min(if point[1] > 1.0 - 1e-9 { 100.0 } else { 99.0 })
                ));
                plot.text(
                    egui_plot::Text::new("", point.into(), figure.color(colour))
                        .anchor(bevy_egui::egui::Align2::CENTER_BOTTOM),
                );
            }
        }
    });
    let lines = series().into_iter().enumerate().map(|(nth, (id, _))| {
        tr!(
            text,
            "plot-figure",
            series = tr!(text, id),
            chance = text.list(chances.iter().map(|all| text.percent(all[nth])))
        )
    });
    shown
        .response
        .named(name)
        .tip(lines.collect::<Vec<_>>().join("\n"));
}
