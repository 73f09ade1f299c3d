//! What each fighter carries on the board: a plate with their name, life and dice, and a badge for each status.

use bevy::math::Vec2 as World;
use bevy_egui::egui::{
    Align2, Id, Painter, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use crate::gui::screens::statuses::statuses;
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::view::{BoardProjection, Playback, centre_of, feet};
use crate::gui::widgets::{Pip, ResponseExt, image, paint_crest, paint_life};
use crate::rules::{Aim, FighterId, Ruleset, Sheet, Value};
use crate::text::{Words, tr};

/// The most of each kind that is shown as pips. More are shown as a number.
const MAX_HEARTS: u8 = 4;
const MAX_DICE: u8 = 6;

pub struct Model<'a> {
    pub words: Words<'a>,
    pub playback: &'a Playback,
    pub projection: &'a BoardProjection,
    /// Their plate is whole and on top, however crowded the board is.
    pub in_focus: Option<FighterId>,
    pub deciding: Option<FighterId>,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    PointAt(FighterId),
    Click(FighterId),
}

/// The room that a figure and its plate, or a cell, take up.
pub fn footprint(playback: &Playback, projection: &BoardProjection, at: Aim) -> Rect {
    let cell = projection.points_per_cell;
    match at {
        Aim::Fighter(id) => {
            let feet = projection.to_screen(feet(playback, id));
            let half_width = (0.6 * cell).max(SIZES.thumbnail);
            Rect::from_min_max(
                feet - vec2(half_width, 1.4 * cell),
                feet + vec2(half_width, 0.25 * cell + SIZES.control),
            )
        }
        Aim::Cell(at) => {
            Rect::from_center_size(projection.to_screen(centre_of(at)), Vec2::splat(cell))
        }
        Aim::Nothing => projection.area,
    }
}

pub fn footprints(playback: &Playback, projection: &BoardProjection) -> Vec<Rect> {
    playback
        .view()
        .living()
        .map(|it| footprint(playback, projection, it.id.into()))
        .collect()
}

pub fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (game, mut request) = (model.playback.view(), None);
    let mut plates: Vec<(Sheet, Rect)> = game
        .living()
        .map(|it| (it, plate(ui, model, &it, true)))
        .collect();
    let rooms: Vec<Rect> = plates
        .iter()
        .map(|&(_, rect)| rect.with_min_y(rect.top() - model.projection.points_per_cell))
        .collect();
    plates.sort_by_key(|(fighter, _)| Some(fighter.id) == model.in_focus);
    for (fighter, whole) in &plates {
        let has_name = Some(fighter.id) == model.in_focus
            || rooms.iter().filter(|it| it.intersects(*whole)).count() == 1;
        paint(
            ui,
            model,
            fighter,
            plate(ui, model, fighter, has_name),
            has_name,
        );
    }
    for fighter in game.living() {
        let rect = plate(ui, model, &fighter, false).intersect(model.projection.area);
        let response = ui.interact(rect, Id::new(("plate", fighter.id)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, model.words.fighter(&fighter))
        });
        if response.clicked() {
            request = Some(Request::Click(fighter.id));
        } else if response.hovered() || response.has_focus() {
            request.get_or_insert(Request::PointAt(fighter.id));
            response.tip(summary(model, &fighter));
        }
    }
    request
}

fn summary(model: &Model, fighter: &Sheet) -> String {
    let (words, text) = (model.words, model.words.text);
    let values: &[Value] = match fighter.setup.rules.ruleset() {
        Ruleset::Arena => &[
            Value::Melee,
            Value::Guard,
            Value::Shooting,
            Value::Protection,
        ],
        Ruleset::Tactics => &[
            Value::Ac,
            Value::Fortitude,
            Value::Reflex,
            Value::Will,
            Value::Speed,
        ],
    };
    let life = tr!(
        text,
        "plate-life",
        fighter = words.fighter(fighter),
        now = fighter.life.now,
        full = fighter.life.full
    );
    let dice = (fighter.setup.rules.ruleset() == Ruleset::Arena).then(|| {
        tr!(
            text,
            "plate-dice",
            action = fighter.action.0,
            stamina = fighter.stamina.0
        )
    });
    let held = text.list(fighter.weapons_at_hand().map(|it| words.gear(it)));
    let numbers = text.list(
        values
            .iter()
            .map(|&value| words.value_of(value, fighter.value(value))),
    );
    let statuses = statuses(words, fighter, model.playback)
        .into_iter()
        .map(|it| it.explanation);
    let lines = [life]
        .into_iter()
        .chain(dice)
        .chain([held, numbers])
        .chain(statuses);
    lines
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

fn name(ui: &Ui, model: &Model, fighter: &Sheet) -> std::sync::Arc<bevy_egui::egui::Galley> {
    ui.painter().layout_no_wrap(
        model.words.fighter_in_brief(fighter),
        Font::SmallBold.id(),
        COLOURS.text,
    )
}

fn plate(ui: &Ui, model: &Model, fighter: &Sheet, has_name: bool) -> Rect {
    let (cell, line) = (model.projection.points_per_cell, SIZES.pip + LINES.bold);
    let name = if has_name {
        name(ui, model, fighter).size().x + SPACE.small
    } else {
        0.0
    };
    let size = match fighter.setup.rules.ruleset() {
        Ruleset::Arena => {
            let dice = if has_name {
                fighter
                    .dice(Value::Action)
                    .max(fighter.action.0)
                    .clamp(2, MAX_DICE)
            } else {
                2
            };
            let hearts = Pip::width_of(fighter.life.full.clamp(2, MAX_HEARTS));
            vec2((name + hearts).max(Pip::width_of(dice + 2)), 2.0 * line)
        }
        Ruleset::Tactics => vec2(
            name.max((0.75 * cell).clamp(SIZES.icon, SIZES.thumbnail)),
            line * if has_name { 2.0 } else { 1.0 },
        ),
    };
    let top = model
        .projection
        .to_screen(feet(model.playback, fighter.id) - World::Y * 0.2);
    Align2::CENTER_TOP.anchor_size(top, size + vec2(SPACE.medium, SPACE.small + LINES.bold))
}

fn paint(ui: &Ui, model: &Model, fighter: &Sheet, rect: Rect, has_name: bool) {
    let (painter, inside) = (
        ui.painter(),
        rect.shrink2(vec2(SPACE.small, LINES.bold + LINES.thin)),
    );
    let is_active = Some(fighter.id) == model.deciding.or(model.playback.acting());
    let border = if is_active {
        (LINES.bold, COLOURS.accent)
    } else {
        (LINES.thin, theme::side(fighter.side()))
    };
    painter.rect(
        rect,
        SIZES.corner - 2,
        COLOURS.background.gamma_multiply(0.92),
        border,
        StrokeKind::Inside,
    );
    paint_crest(painter, rect.left_top(), SIZES.pip, fighter.side());
    let (top, bottom) = inside.split_top_bottom_at_fraction(0.5);
    if has_name {
        let galley = name(ui, model, fighter);
        painter.galley(
            Align2::LEFT_CENTER
                .align_size_within_rect(galley.size(), top)
                .min,
            galley,
            COLOURS.text,
        );
    }
    match fighter.setup.rules.ruleset() {
        Ruleset::Arena => paint_pools(painter, fighter, top, bottom),
        Ruleset::Tactics => paint_life(painter, if has_name { bottom } else { inside }, fighter),
    }
    let badges = statuses(model.words, fighter, model.playback)
        .into_iter()
        .filter_map(|it| it.picture);
    for (nth, picture) in (1_u8..).zip(badges) {
        let centre: Pos2 = rect.right_top() - vec2(LINES.bold, (f32::from(nth) - 0.5) * SIZES.icon);
        painter.circle_filled(centre, SIZES.icon / 2.0, COLOURS.background);
        image(ui, &picture, SPACE.large)
            .paint_at(ui, Rect::from_center_size(centre, Vec2::splat(SPACE.large)));
    }
}

fn paint_pools(painter: &Painter, fighter: &Sheet, top: Rect, bottom: Rect) {
    paint_life(
        painter,
        top.with_min_x(top.right() - Pip::width_of(fighter.life.full.clamp(2, MAX_HEARTS))),
        fighter,
    );
    let (action, stamina) =
        bottom.split_left_right_at_x(bottom.right() - Pip::width_of(2) + LINES.bold);
    Pip::Action.paint_row(
        painter,
        action,
        fighter.action.0,
        fighter.dice(Value::Action),
    );
    Pip::Stamina.paint_row(painter, stamina, fighter.stamina.0, u8::MAX);
}
