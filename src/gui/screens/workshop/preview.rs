//! Each tier's generated text, beside a plot of its odds by number of dice.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, CornerRadius, Rect, vec2};

use super::{Bench, Layout};
use crate::gui::ui::{Canvas, Hud, Pen, column, row, theme};
use crate::odds;
use crate::rules::{ActionSource, ArenaRules, Life, Tier};
use crate::text::{Words, tr};

/// The message that names each series, and its colour. They also keep this order in each group.
const SERIES: [(&str, Color32); 3] = [
    ("plot-success", theme::GOOD),
    ("plot-dispelled", theme::MANA),
    ("plot-backlash", theme::HARM),
];

/// The chances of [`SERIES`], for each number of dice from 1.
type Plot = Vec<[f64; 3]>;

fn plot(rules: &ArenaRules, tier: Tier) -> Plot {
    let life = Life {
        now: rules.damage.usual_life,
        full: rules.damage.usual_life,
    };
    let chances = |dice| {
        let cast = odds::cast(rules, dice, tier, life);
        [
            cast.success,
            odds::cast_and_dispelled(rules, dice, tier, dice),
            cast.downed,
        ]
    };
    (1..=rules.magic.most_dice).map(chances).collect()
}

pub(super) fn draw_preview(
    mut hud: Hud,
    bench: Res<Bench>,
    mut plots: Local<Option<(ArenaRules, [Plot; 3])>>,
) -> Result {
    let canvas = hud.canvas("preview")?;
    let (text, room) = (canvas.text, Layout::new(canvas.screen).preview);
    canvas.panel(room, theme::PANEL, (1.0, theme::LINE));
    let sound = bench.page.as_ref().and_then(|page| {
        let setup = &page.sound.as_ref()?.setup;
        Some((page, setup, setup.spell_named(&page.file.key.id)?))
    });
    let Some((page, setup, spell)) = sound else {
        canvas.line(
            room,
            Align2::CENTER_CENTER,
            &tr!(text, "workshop-no-preview"),
            Pen::plain(15.0, theme::DIM),
        );
        return Ok(());
    };
    plots.take_if(|(rules, _)| rules != setup.arena_rules());
    let (_, plots) = plots.get_or_insert_with(|| {
        (
            setup.arena_rules().clone(),
            Tier::ALL.map(|tier| plot(setup.arena_rules(), tier)),
        )
    });

    let words = Words { text, setup };
    canvas.map.fact("preview", words.spell(spell));
    let mut room = column(room.shrink2(vec2(14.0, 10.0)));
    paint_legend(&canvas, room.take(20.0, 6.0));
    if !page.errors.is_empty() {
        canvas.line(
            room.take(16.0, 4.0),
            Align2::LEFT_CENTER,
            &tr!(text, "workshop-stale"),
            Pen::plain(12.5, theme::GOLD),
        );
    }
    let height = room.rest().height() / 3.0;
    for (tier, plot) in Tier::ALL.into_iter().zip(&*plots) {
        let strip = room.take(height, 0.0);
        canvas
            .painter()
            .hline(strip.x_range(), strip.top(), (1.0, theme::LINE));
        let (left, right) = strip
            .shrink2(vec2(0.0, 8.0))
            .split_left_right_at_fraction(0.45);
        let mut left = column(left.with_max_x(left.right() - 8.0));
        let colour = theme::legible(theme::from_content(setup[spell].colour));
        canvas.fitted_line(
            left.take(22.0, 3.0),
            Align2::LEFT_CENTER,
            &words.source_in_full(ActionSource::Spell(spell, tier)),
            Pen::bold(16.0, colour),
        );
        let rules_text = words.describe_tier(spell, tier, None);
        if canvas.paragraph(left.rest(), &rules_text, Pen::plain(13.0, theme::IVORY)) {
            canvas
                .hoverable(tier, left.rest())
                .on_hover_text(rules_text);
        }
        paint_plot(&canvas, right, tier, plot);
    }
    Ok(())
}

fn paint_legend(canvas: &Canvas, mut room: Rect) {
    for (id, colour) in SERIES {
        canvas.painter().rect_filled(
            Align2::LEFT_CENTER.align_size_within_rect(vec2(10.0, 10.0), room),
            2,
            colour,
        );
        room.min.x += 15.0;
        room.min.x = canvas
            .line(
                room,
                Align2::LEFT_CENTER,
                &tr!(canvas.text, id),
                Pen::plain(12.0, theme::DIM),
            )
            .right()
            + 14.0;
    }
}

fn paint_plot(canvas: &Canvas, room: Rect, tier: Tier, plot: &Plot) {
    let (text, small) = (canvas.text, Pen::plain(10.0, theme::DIM));
    let (bars, axis) = room
        .with_min_y(room.top() + 12.0)
        .split_top_bottom_at_y(room.bottom() - 15.0);
    for level in [0.0, 0.5, 1.0] {
        canvas.painter().hline(
            bars.x_range(),
            bars.bottom() - bars.height() * level,
            (1.0, theme::RAISED),
        );
    }
    for ((dice, chances), group) in (1..).zip(plot).zip(row(bars, plot.len(), 5.0)) {
        let label = Rect::from_x_y_ranges(group.x_range(), axis.y_range());
        canvas.fitted_line(
            label,
            Align2::CENTER_BOTTOM,
            &tr!(text, "dice", dice = dice),
            Pen::plain(11.0, theme::DIM),
        );
        let mut figures = Vec::new();
        for (((id, colour), &chance), bar) in
            SERIES
                .into_iter()
                .zip(chances)
                .zip(row(group, SERIES.len(), 1.0))
        {
            let bar = bar.with_min_y(bar.bottom() - bar.height() * chance as f32);
            canvas.painter().rect_filled(
                bar,
                CornerRadius {
                    nw: 2,
                    ne: 2,
                    sw: 0,
                    se: 0,
                },
                colour,
            );
            if chance >= 0.005 {
                // Only a sure thing is called 100.
                let whole = ((chance * 100.0).round() as u8).min(if chance > 1.0 - 1e-9 {
                    100
                } else {
                    99
                });
                let above =
                    Rect::from_center_size(bar.center_top() - vec2(0.0, 7.0), vec2(26.0, 12.0));
                canvas.line(
                    above,
                    Align2::CENTER_CENTER,
                    &whole.to_string(),
                    Pen { colour, ..small },
                );
            }
            figures.push(tr!(
                text,
                "plot-figure",
                series = tr!(text, id),
                chance = text.percent(chance)
            ));
        }
        canvas
            .hoverable((tier, dice), group)
            .on_hover_text(figures.join("\n"));
    }
}
