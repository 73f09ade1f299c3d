//! A fighter's full sheet: every number, and where it comes from.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Label, Rect, Ui, vec2};

use super::battle::{chips, hands};
use super::{Overlay, Screen};
use crate::gui::art::Picture;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, Piece, column, row, theme};
use crate::gui::view::Playback;
use crate::rules::arena::attack;
use crate::rules::{ActionSource, Ruleset, Sheet, Stat, Sum, Tier, Value};
use crate::text::{Words, tr};

const NAME: Pen = Pen::bold(14.0, theme::IVORY);
const DETAIL: Pen = Pen::plain(13.0, theme::DIM);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_sheet
            .in_set(Paint::Overlay)
            .run_if(in_state(Screen::Battle)),
    );
}

fn draw_sheet(
    mut hud: Hud,
    playback: Res<Playback>,
    overlay: Res<State<Overlay>>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    let Overlay::Sheet(id) = *overlay.get() else {
        return Ok(());
    };
    // A replay may have gone back to before they were summoned.
    if id.index() >= playback.view().table.fighters.len() {
        next.set(Overlay::None);
        return Ok(());
    }
    let mut canvas = hud.canvas("sheet")?;
    let game = playback.view();
    let (fighter, words) = (
        game.fighter(id),
        Words {
            text: canvas.text,
            setup: game.setup,
        },
    );
    let effects: Vec<String> = chips(words, &fighter, &playback)
        .into_iter()
        .map(|chip| chip.hint)
        .collect();
    if show_sheet(&mut canvas, &fighter, &effects) {
        next.set(Overlay::None);
    }
    Ok(())
}

/// As a dialog. Returns whether it was closed.
pub fn show_sheet(canvas: &mut Canvas, fighter: &Sheet, effects: &[String]) -> bool {
    let words = Words {
        text: canvas.text,
        setup: fighter.setup,
    };
    let (room, dismissed) = canvas.dialog(vec2(940.0, 620.0), theme::side(fighter.side()));
    let mut page = column(room);
    let header = page.take(130.0, 16.0);
    paint_header(canvas, header, words, fighter);
    let close = Align2::RIGHT_TOP.align_size_within_rect(vec2(100.0, 36.0), header);
    let is_closed =
        canvas.button("close", close, &tr!(words.text, "close"), Button::Plain) || dismissed;

    let (left, right) = page.rest().split_left_right_at_fraction(0.46);
    let mut left = column(left.with_max_x(left.right() - 28.0));
    paint_stats(canvas, left.take(64.0, 14.0), words, fighter);
    canvas.scrolling("values", left.rest(), |ui| list_values(ui, words, fighter));
    canvas.scrolling("possessions", right, |ui| {
        list_effects(ui, words, effects);
        list_gear(ui, words, fighter);
        list_spells(ui, words, fighter);
        list_powers(ui, words, fighter);
    });
    is_closed
}

fn paint_header(canvas: &mut Canvas, room: Rect, words: Words, fighter: &Sheet) {
    let (profile, side) = (fighter.identity.profile, fighter.side());
    let (portrait, rest) = room.split_left_right_at_x(room.left() + 130.0);
    canvas.picture(portrait, Picture::holding(fighter, None), Color32::WHITE);
    let mut lines = column(
        rest.with_min_x(rest.left() + 18.0)
            .with_max_x(rest.right() - 110.0),
    );
    canvas.fitted_line(
        lines.take(36.0, 0.0),
        Align2::LEFT_CENTER,
        &words.fighter(fighter),
        Pen::bold(28.0, theme::IVORY),
    );
    let subtitle = tr!(
        words.text,
        "sheet-subtitle",
        side = words.side(side),
        kind = words.profile(profile),
        level = fighter.stats.level,
        health = words.health(fighter.health()),
    );
    canvas.line(
        lines.take(22.0, 2.0),
        Align2::LEFT_CENTER,
        &subtitle,
        Pen::bold(14.0, theme::side(side)),
    );
    canvas.paragraph(
        lines.take(38.0, 8.0),
        &words.profile_description(profile),
        Pen::plain(14.0, theme::DIM),
    );

    if words.setup.rules.ruleset() == Ruleset::Tactics {
        let line = lines.take(15.0, 0.0);
        let bar = canvas.life(line, Align2::LEFT_CENTER, fighter);
        let summary = tr!(
            words.text,
            "sheet-tactics",
            size = words.text.variant("size", fighter.tactics_stats.size),
            points = fighter.reserve.action_points,
            hands = words.text.list(hands(words, fighter))
        );
        canvas.fitted_line(
            line.with_min_x(bar.right() + 8.0),
            Align2::LEFT_CENTER,
            &summary,
            DETAIL,
        );
        return;
    }
    let pools = [
        (
            tr!(words.text, "sheet-life"),
            Piece::Life,
            fighter.life.now,
            fighter.life.full,
        ),
        (
            words.value(Value::Action),
            Piece::Action,
            fighter.action.0,
            fighter.dice(Value::Action),
        ),
        (
            words.value(Value::Stamina),
            Piece::Stamina,
            fighter.stamina.0,
            fighter.dice(Value::Stamina),
        ),
    ];
    for ((name, piece, held, full), room) in
        pools.into_iter().zip(row(lines.take(15.0, 0.0), 3, 14.0))
    {
        let label = canvas.line(room, Align2::LEFT_CENTER, &name, DETAIL);
        canvas.pieces(
            room.with_min_x(label.right() + 8.0),
            Align2::LEFT_CENTER,
            piece,
            held,
            full,
        );
    }
}

fn paint_stats(canvas: &Canvas, room: Rect, words: Words, fighter: &Sheet) {
    for (stat, rect) in Stat::ALL.into_iter().zip(row(room, Stat::ALL.len(), 8.0)) {
        let now = fighter.value(stat.into());
        let colour = match now.cmp(&fighter.stats.score(stat).into()) {
            std::cmp::Ordering::Less => theme::HARM,
            std::cmp::Ordering::Equal => theme::IVORY,
            std::cmp::Ordering::Greater => theme::GOOD,
        };
        canvas.panel(rect, theme::NIGHT, (1.0, theme::LINE));
        canvas.line(
            rect.shrink(8.0),
            Align2::CENTER_TOP,
            &words.value(stat.into()),
            Pen::bold(11.5, theme::DIM),
        );
        canvas.line(
            rect.shrink(6.0),
            Align2::CENTER_BOTTOM,
            &now.to_string(),
            Pen::bold(26.0, colour),
        );
    }
}

fn heading(ui: &mut Ui, title: &str) {
    ui.label(Pen::bold(11.5, theme::GOLD).rich(title.to_uppercase()));
}

fn list_values(ui: &mut Ui, words: Words, fighter: &Sheet) {
    use Value::*;
    let values: &[Value] = match words.setup.rules.ruleset() {
        Ruleset::Arena => &[
            Action, Stamina, Initiative, Melee, Guard, Counter, Shooting, Cover, Protection, Dispel,
        ],
        Ruleset::Tactics => &[Ac, Fortitude, Reflex, Will, Speed, Initiative],
    };
    for &value in values {
        let sum: Sum = match value {
            Cover => attack::cover(fighter, None),
            _ => fighter.tally(value),
        };
        ui.horizontal_top(|ui| {
            let mut cell = |width, text| {
                ui.scope(|ui| {
                    ui.set_width(width);
                    ui.label(text)
                })
                .inner
            };
            cell(78.0, NAME.rich(words.value(value)));
            cell(
                26.0,
                Pen::bold(14.0, theme::GOLD).rich(sum.total().to_string()),
            );
            ui.add(Label::new(DETAIL.rich(words.sum_breakdown(&sum))).wrap());
        });
        ui.add_space(9.0);
    }
}

fn list_effects(ui: &mut Ui, words: Words, lines: &[String]) {
    if !lines.is_empty() {
        heading(ui, &tr!(words.text, "sheet-effects"));
        for line in lines {
            ui.label(Pen::plain(13.0, theme::IVORY).rich(line));
        }
        ui.add_space(10.0);
    }
}

fn list_gear(ui: &mut Ui, words: Words, fighter: &Sheet) {
    heading(ui, &tr!(words.text, "sheet-gear"));
    let name = |gear| match fighter.kit.count_of(gear) {
        ..=1 => words.gear(gear),
        count => tr!(
            words.text,
            "sheet-several",
            gear = words.gear(gear),
            count = count
        ),
    };
    let carried = fighter
        .kit
        .origin_and_trait()
        .chain(fighter.kit.all())
        .chain(
            fighter
                .kit
                .potions()
                .filter(|_| words.setup.rules.has_potions()),
        );
    let gear = carried.map(|gear| (name(gear), words.describe_gear(gear, Some(fighter))));
    let body = (
        words.source(ActionSource::Body),
        words
            .describe_attack(ActionSource::Body, Some(fighter))
            .unwrap_or_default(),
    );
    for (name, what) in gear.chain([body]) {
        ui.horizontal_wrapped(|ui| {
            ui.label(NAME.rich(name));
            ui.label(DETAIL.rich(what));
        });
    }
    ui.add_space(10.0);
}

fn list_spells(ui: &mut Ui, words: Words, fighter: &Sheet) {
    for (index, known) in fighter.spellbook.iter().enumerate() {
        if index == 0 {
            heading(ui, &tr!(words.text, "sheet-spells"));
        }
        let (name, colour) = (
            words.spell(known.spell),
            theme::from_content(words.setup[known.spell].colour),
        );
        ui.label(match known.lost {
            true => Pen::bold(14.0, theme::FAINT).rich(tr!(
                words.text,
                "sheet-spell-lost",
                spell = name
            )),
            false => Pen::bold(14.0, theme::legible(colour)).rich(name),
        });
        for tier in Tier::ALL {
            ui.horizontal_wrapped(|ui| {
                ui.label(Pen::bold(13.0, theme::IVORY).rich(words.tier(tier)));
                ui.label(DETAIL.rich(words.describe_tier(known.spell, tier, Some(fighter))));
            });
        }
        ui.add_space(5.0);
    }
}

fn list_powers(ui: &mut Ui, words: Words, fighter: &Sheet) {
    for (index, known) in fighter.powers.iter().enumerate() {
        if index == 0 {
            heading(ui, &tr!(words.text, "sheet-powers"));
        }
        let (name, power) = (words.power(known.power), &words.setup[known.power]);
        ui.label(
            match power.limits().any(|limit| known.uses.has_reached(limit)) {
                true => Pen::bold(14.0, theme::FAINT).rich(tr!(
                    words.text,
                    "sheet-power-used",
                    power = name
                )),
                false => {
                    Pen::bold(14.0, theme::legible(theme::from_content(power.colour))).rich(name)
                }
            },
        );
        ui.label(DETAIL.rich(words.describe_power(known.power, Some(fighter))));
        ui.add_space(5.0);
    }
}
