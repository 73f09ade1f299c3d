//! Over the board: the round and its order, the shared mana or the actions that are left, and the tools.

use bevy_egui::egui::{
    Align, Button, Color32, Label, Layout, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use crate::gui::art::Picture;
use crate::gui::input::UiCommand;
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::widgets::{Pip, ResponseExt, UiExt, image, paint_crest};
use crate::rules::{FighterId, GameView, Pool, Ruleset};
use crate::storage::Shortcut;
use crate::text::{Words, tr};

pub struct Model<'a> {
    pub words: Words<'a>,
    pub game: GameView<'a>,
    pub acting: Option<FighterId>,
    /// Under the round: the rules, or the score of a series.
    pub caption: String,
    /// The most mana that this round has had, and the dice that the choice in question would take.
    pub full_mana: u8,
    pub mana_spent: u8,
    pub mana_change: &'a str,
    /// Each with whether it can be used just now.
    pub tools: Vec<(Shortcut, bool)>,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    Tool(Shortcut),
    Menu,
    PointAt(FighterId),
    Sheet(FighterId),
}

pub fn pool_rect(bar: Rect) -> Rect {
    Rect::from_center_size(bar.center(), vec2(SIZES.column, bar.height()))
}

pub fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let bar = ui.max_rect();
    let pool = pool_rect(bar);
    let within = |rect, layout| UiBuilder::new().max_rect(rect).layout(layout);
    let left = within(
        bar.with_max_x(pool.left() - SPACE.medium),
        Layout::left_to_right(Align::Min),
    );
    let order = ui.scope_builder(left, |ui| order(ui, model)).inner;
    ui.scope_builder(
        within(pool, Layout::top_down(Align::Center)),
        |ui| match model.game.ruleset() {
            Ruleset::Arena => mana(ui, model),
            Ruleset::Tactics => actions(ui, model),
        },
    );
    let right = within(
        bar.with_min_x(pool.right()),
        Layout::right_to_left(Align::Min),
    );
    ui.scope_builder(right, |ui| tools(ui, model))
        .inner
        .or(order)
}

/// How many squares go in a row, and how large they are: in one row or two, whichever makes them larger.
fn grid(room: Rect, count: usize, largest: f32) -> (usize, f32) {
    let in_rows = |rows: usize| {
        let in_row = count.div_ceil(rows).max(1);
        (
            in_row,
            (room.width() / in_row as f32)
                .min(room.height() / rows as f32)
                .min(largest),
        )
    };
    std::cmp::max_by(in_rows(2), in_rows(1), |a, b| a.1.total_cmp(&b.1))
}

fn order(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, game, mut request) = (model.words.text, &model.game, None);
    ui.spacing_mut().item_spacing = Vec2::splat(LINES.bold);
    theme::card()
        .inner_margin(vec2(SPACE.medium, LINES.bold))
        .show(ui, |ui| {
            ui.vertical(|ui| {
                ui.set_width(SIZES.portrait);
                ui.heading(tr!(text, "round", round = game.table.order.round.max(1)));
                ui.add(Label::new(Font::Small.text(&model.caption).color(COLOURS.dim)).truncate());
            });
        });
    let places: Vec<_> = game
        .table
        .order
        .places
        .iter()
        .filter(|it| game.fighter(it.fighter).is_alive())
        .collect();
    let acting = places
        .iter()
        .position(|place| Some(place.fighter) == model.acting);
    let room = ui.available_rect_before_wrap();
    let (in_row, pitch) = grid(room, places.len(), SIZES.thumbnail);
    for (nth, place) in places.iter().enumerate() {
        let fighter = game.fighter(place.fighter);
        let corner = room.min + vec2((nth % in_row) as f32, (nth / in_row) as f32) * pitch;
        let rect = Rect::from_min_size(corner, Vec2::splat(pitch - LINES.bold));
        let response = ui.allocate_rect(rect, Sense::CLICK);
        let border = if acting == Some(nth) {
            (LINES.bold, COLOURS.accent)
        } else {
            (LINES.thin, theme::side(fighter.side()))
        };
        ui.painter().rect(
            rect,
            SIZES.corner,
            COLOURS.panel,
            border,
            StrokeKind::Inside,
        );
        let has_acted = acting.is_some_and(|acting| nth < acting) && place.delayed.is_none();
        let tint = if has_acted || !fighter.is_standing() {
            Color32::GRAY
        } else {
            Color32::WHITE
        };

        image(ui, &Picture::holding(&fighter, None), rect.width())
            .tint(tint)
            .paint_at(ui, rect);
        paint_crest(
            ui.painter(),
            rect.right_top() + vec2(-SPACE.small, SPACE.small),
            SPACE.medium,
            fighter.side(),
        );
        let name = model.words.fighter(&fighter);
        let tip = place.initiative.map_or(name.clone(), |total| {
            tr!(text, "order-hint", fighter = &*name, total = total)
        });
        response.widget_info(|| {
            bevy_egui::egui::WidgetInfo::labeled(bevy_egui::egui::WidgetType::Button, true, &tip)
        });
        if response.clicked() {
            request = Some(Request::Sheet(fighter.id));
        } else if response.tip(tip).hovered() {
            request = Some(Request::PointAt(fighter.id));
        }
    }
    request
}

fn mana(ui: &mut Ui, model: &Model) {
    let (text, dice) = (model.words.text, model.game.pool(Pool::Mana));
    let (places, kept) = (
        model.full_mana.max(dice),
        dice.saturating_sub(model.mana_spent),
    );
    let caption = match (dice, model.mana_spent) {
        (0, _) if places > 0 => tr!(text, "mana-dry"),
        (_, 0) => tr!(text, "mana-count", dice = dice),
        _ => tr!(text, "mana-leaves", dice = dice, left = kept),
    };
    let frame = theme::floating(if dice == 0 {
        COLOURS.faint
    } else {
        COLOURS.mana
    })
    .fill(COLOURS.mana_panel);
    let shown = frame
        .inner_margin(vec2(SPACE.medium, SPACE.small))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = LINES.bold;
            let (rect, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), SIZES.icon + SPACE.small),
                Sense::hover(),
            );
            let (in_row, pitch) = grid(rect, places.into(), rect.height());
            let middle = vec2(
                (in_row - 1) as f32,
                (usize::from(places).div_ceil(in_row).max(1) - 1) as f32,
            ) / 2.0;
            for nth in 0..places {
                let place = vec2(
                    (usize::from(nth) % in_row) as f32,
                    (usize::from(nth) / in_row) as f32,
                );
                let centre = rect.center() + (place - middle) * pitch;
                let die = Rect::from_center_size(centre, Vec2::splat(pitch * 0.9));
                let fill = match nth {
                    _ if nth < kept => COLOURS.mana,
                    _ if nth < dice => COLOURS.mana.lerp_to_gamma(COLOURS.mana_panel, 0.6),
                    _ => COLOURS.mana_panel,
                };
                ui.painter().rect(
                    die,
                    pitch / 5.0,
                    fill,
                    (LINES.thin, COLOURS.line),
                    StrokeKind::Inside,
                );
                if nth < dice {
                    ui.painter()
                        .circle_filled(centre, pitch / 8.0, COLOURS.mana_panel);
                }
            }
            ui.add(Label::new(Font::SmallBold.text(caption)).truncate());
        });
    shown
        .response
        .tip(format!("{}\n{}", tr!(text, "mana-hint"), model.mana_change));
}

fn actions(ui: &mut Ui, model: &Model) {
    let (text, turn) = (model.words.text, model.game.table.turn);
    let left = if model.acting.is_some() && !turn.has_charged {
        turn.actions
    } else {
        Default::default()
    };
    let points = model
        .acting
        .map_or(0, |it| model.game.fighter(it).reserve.action_points);
    let markers = [
        (Pip::Standard, left.standard),
        (Pip::Move, left.r#move),
        (Pip::Minor, left.minor),
        (Pip::ActionPoint, points),
    ];
    let shown = theme::card()
        .inner_margin(vec2(LINES.bold, SPACE.small))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.columns(markers.len(), |columns| {
                for (ui, (pip, left)) in columns.iter_mut().zip(markers) {
                    let name = text.variant("marker", pip);
                    ui.vertical_centered(|ui| {
                        pip.show(ui, &name, left, 1);
                        ui.text(
                            Font::Small,
                            if left > 0 {
                                COLOURS.text
                            } else {
                                COLOURS.faint
                            },
                            name,
                        );
                    });
                }
            });
        });
    shown.response.tip(tr!(text, "marker-hint"));
}

fn tools(ui: &mut Ui, model: &Model) -> Option<Request> {
    let text = model.words.text;
    let has_labels =
        ui.available_width() > (model.tools.len() + 1) as f32 * (SIZES.portrait + SPACE.medium);
    ui.spacing_mut().item_spacing.x = SPACE.small;
    // The board would show through.
    ui.visuals_mut().disabled_alpha = 0.75;
    let menu = Button::new((
        Font::Icon.text(egui_phosphor::regular::LIST),
        tr!(text, "pause-menu"),
    ));
    let mut request = ui
        .add(menu)
        .named(tr!(text, "pause-menu"))
        .clicked()
        .then_some(Request::Menu);
    for &(tool, is_enabled) in model.tools.iter().rev() {
        if tool.button(ui, text, is_enabled, has_labels && tool != Shortcut::Fit) {
            request = Some(Request::Tool(tool));
        }
    }
    request
}
