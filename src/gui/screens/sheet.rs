//! A fighter's full sheet: every number, and where it comes from.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Sense, Ui, WidgetInfo, WidgetType};

use super::statuses::statuses;
use crate::gui::art::Picture;
use crate::gui::state::{Overlay, Paint, Screen};
use crate::gui::theme::{self, COLOURS, Font, SIZES, SPACE};
use crate::gui::view::Playback;
use crate::gui::widgets::{Gui, Pip, UiExt, paint_life, wide_dialog};
use crate::rules::arena::attack;
use crate::rules::{ActionSource, GearId, Ruleset, Sheet, Stat, Sum, Tier, Value};
use crate::text::{Text, Words, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_sheet
            .in_set(Paint::Overlay)
            .run_if(in_state(Screen::Battle)),
    );
}

fn draw_sheet(
    mut gui: Gui,
    playback: Res<Playback>,
    overlay: Res<State<Overlay>>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    let ((ui, text), game) = (gui.root("sheet")?, playback.view());
    let Overlay::Sheet(id) = *overlay.get() else {
        return Ok(());
    };
    // A replay may have gone back to before they were summoned.
    let is_open = game.fighters().nth(id.index()).is_some_and(|fighter| {
        let statuses = statuses(
            Words {
                text,
                setup: game.setup,
            },
            &fighter,
            &playback,
        )
        .into_iter()
        .map(|it| it.explanation);
        !show_dialog(&ui, text, &fighter, &statuses.collect::<Vec<_>>())
    });
    if !is_open {
        next.set(Overlay::None);
    }
    Ok(())
}

/// Returns whether it was closed.
pub fn show_dialog(ui: &Ui, text: &Text, fighter: &Sheet, statuses: &[String]) -> bool {
    let name = Words {
        text,
        setup: fighter.setup,
    }
    .fighter(fighter);
    wide_dialog(
        ui,
        text,
        &name,
        |_| {},
        |ui| ui.scroll("sheet", |ui| show(ui, text, fighter, statuses)),
    )
}

/// In two columns, if there is room for them.
pub fn show(ui: &mut Ui, text: &Text, fighter: &Sheet, statuses: &[String]) {
    let words = Words {
        text,
        setup: fighter.setup,
    };
    ui.reflow(SIZES.wide_column, [true, false], |ui, is_first| {
        if is_first {
            show_header(ui, words, fighter);
            return show_values(ui, words, fighter);
        }
        if !statuses.is_empty() {
            ui.section(tr!(text, "sheet-effects"));
            statuses.iter().for_each(|status| _ = ui.label(status));
        }
        show_gear(ui, words, fighter);
        show_magic(ui, words, fighter);
    });
}

pub fn show_life(ui: &mut Ui, text: &Text, fighter: &Sheet) {
    let (name, life) = (tr!(text, "sheet-life"), fighter.life);
    if fighter.setup.rules.ruleset() == Ruleset::Arena {
        Pip::Life.show(ui, &name, life.now, life.full);
        return;
    }
    let (rect, response) = ui.allocate_exact_size(
        egui::vec2(SIZES.portrait - SPACE.large, SPACE.large),
        Sense::hover(),
    );
    paint_life(ui.painter(), rect, fighter);
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Label,
            true,
            format!("{name} {}/{}", life.now, life.full),
        )
    });
}

fn show_header(ui: &mut Ui, words: Words, fighter: &Sheet) {
    let (text, profile, side) = (words.text, fighter.identity.profile, fighter.side());
    let pools = |ui: &mut Ui| {
        show_life(ui, text, fighter);
        if words.setup.rules.ruleset() == Ruleset::Tactics {
            let (size, points) = (
                text.variant("size", fighter.tactics_stats.size),
                fighter.reserve.action_points,
            );
            return ui.note(tr!(
                text,
                "sheet-tactics",
                full = fighter.life.full,
                size = size,
                points = points
            ));
        }
        for (value, pip, held) in [
            (Value::Action, Pip::Action, fighter.action.0),
            (Value::Stamina, Pip::Stamina, fighter.stamina.0),
        ] {
            ui.note(words.value(value));
            pip.show(ui, &words.value(value), held, fighter.dice(value));
        }
    };
    ui.horizontal_top(|ui| {
        ui.picture(&Picture::holding(fighter, None), SIZES.portrait);
        ui.vertical(|ui| {
            let subtitle = tr!(
                text,
                "sheet-subtitle",
                side = words.side(side),
                kind = words.profile(profile),
                level = fighter.stats.level,
                health = words.health(fighter.health())
            );
            ui.text(Font::Bold, theme::side(side), subtitle);
            ui.note(words.profile_description(profile));
            ui.line(pools);
        });
    });
    ui.columns(Stat::ALL.len(), |columns| {
        for (ui, stat) in columns.iter_mut().zip(Stat::ALL) {
            let now = fighter.value(stat.into());
            let colour = match now.cmp(&fighter.stats.score(stat).into()) {
                std::cmp::Ordering::Less => COLOURS.harm,
                std::cmp::Ordering::Equal => COLOURS.text,
                std::cmp::Ordering::Greater => COLOURS.good,
            };
            ui.vertical_centered(|ui| {
                ui.note(words.value(stat.into()));
                ui.text(Font::Heading, colour, now.to_string());
            });
        }
    });
}

/// Those that are derived from the stats.
pub fn values(ruleset: Ruleset) -> &'static [Value] {
    use Value::{
        Ac, Action, Counter, Cover, Dispel, Fortitude, Guard, Initiative, Melee, Protection,
        Reflex, Shooting, Speed, Stamina, Will,
    };
    match ruleset {
        Ruleset::Arena => &[
            Action, Stamina, Initiative, Melee, Guard, Counter, Shooting, Cover, Protection, Dispel,
        ],
        Ruleset::Tactics => &[Ac, Fortitude, Reflex, Will, Speed, Initiative],
    }
}

pub fn sum_of(fighter: &Sheet, value: Value) -> Sum {
    match value {
        Value::Cover => attack::cover(fighter, None),
        _ => fighter.tally(value),
    }
}

fn show_values(ui: &mut Ui, words: Words, fighter: &Sheet) {
    for &value in values(words.setup.rules.ruleset()) {
        let sum = sum_of(fighter, value);
        entry(
            ui,
            words.value_of(value, sum.total()),
            COLOURS.text,
            words.sum_breakdown(&sum),
        );
    }
}

fn entry(ui: &mut Ui, name: String, colour: Color32, detail: String) {
    ui.line(|ui| {
        ui.text(Font::Bold, colour, name);
        ui.note(detail);
    });
}

fn show_gear(ui: &mut Ui, words: Words, fighter: &Sheet) {
    let (text, kit, rules) = (words.text, fighter.kit, &words.setup.rules);
    ui.section(tr!(text, "sheet-gear"));
    let name = |gear: GearId| {
        let name = match kit.count_of(gear) {
            ..=1 => words.gear(gear),
            count => tr!(
                text,
                "sheet-several",
                gear = words.gear(gear),
                count = count
            ),
        };
        match rules.tracks_hands() && fighter.hands.holds(gear) {
            true => tr!(
                text,
                if kit.is_unloaded(gear) {
                    "sheet-unloaded"
                } else {
                    "sheet-held"
                },
                gear = name
            ),
            false => name,
        }
    };
    for gear in kit
        .origin_and_traits()
        .chain(kit.all())
        .chain(kit.potions().filter(|_| rules.has_potions()))
    {
        entry(
            ui,
            name(gear),
            COLOURS.text,
            words.describe_gear(gear, Some(fighter)),
        );
    }
    let unarmed = words.describe_attack(ActionSource::Body, Some(fighter));
    entry(ui, words.source(ActionSource::Body), COLOURS.text, unarmed);
}

fn show_magic(ui: &mut Ui, words: Words, fighter: &Sheet) {
    let (text, colour) = (words.text, |source| {
        theme::legible(theme::source(words.setup, source))
    });
    for (nth, known) in fighter.spellbook.iter().enumerate() {
        if nth == 0 {
            ui.section(tr!(text, "sheet-spells"));
        }
        match known.lost {
            true => ui.text(
                Font::Bold,
                COLOURS.faint,
                tr!(text, "sheet-spell-lost", spell = words.spell(known.spell)),
            ),
            false => ui.text(
                Font::Bold,
                colour(ActionSource::Spell(known.spell, Tier::Low)),
                words.spell(known.spell),
            ),
        };
        for tier in Tier::ALL {
            entry(
                ui,
                words.tier(tier),
                COLOURS.dim,
                words.describe_tier(known.spell, tier, Some(fighter)),
            );
        }
    }
    for (nth, known) in fighter.powers.iter().enumerate() {
        if nth == 0 {
            ui.section(tr!(text, "sheet-powers"));
        }
        let (name, rules) = (
            words.power(known.power),
            words.describe_power(known.power, Some(fighter)),
        );
        match words.setup[known.power]
            .limits()
            .any(|limit| known.uses.has_reached(limit))
        {
            true => entry(
                ui,
                tr!(text, "sheet-power-used", power = name),
                COLOURS.faint,
                rules,
            ),
            false => entry(ui, name, colour(ActionSource::Power(known.power)), rules),
        }
    }
}
