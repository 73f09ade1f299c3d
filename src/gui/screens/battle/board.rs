//! The board as a widget: the pointer or the keys' cursor on it, panning and zooming.

use bevy::math::Vec2 as World;
use bevy_egui::egui::{
    CursorIcon, EventFilter, Id, Key, Modifiers, Pos2, Rect, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType,
};

use crate::gui::input::UiCommand;
use crate::gui::theme::{COLOURS, LINES, SIZES};
use crate::gui::view::{BoardProjection, Playback, cell_at, centre_of, feet};
use crate::gui::widgets::{UiExt, focus};
use crate::rules::{Aim, Cell, CellSet, Ruleset};
use crate::storage::Shortcut;
use crate::text::{Words, tr};

const ZOOM_PER_POINT_SCROLLED: f32 = 0.003;
const ZOOM_PER_KEY: f32 = 1.25;
const ARROWS: [(Key, (i8, i8)); 4] = [
    (Key::ArrowLeft, (-1, 0)),
    (Key::ArrowRight, (1, 0)),
    (Key::ArrowUp, (0, -1)),
    (Key::ArrowDown, (0, 1)),
];

pub struct Model<'a> {
    pub words: Words<'a>,
    pub playback: &'a Playback,
    pub choosable: CellSet,
    /// Where the cursor starts.
    pub home: Cell,
    /// Nothing else is waiting for Enter.
    pub is_default: bool,
    pub takes_pages: bool,
}

#[derive(Default)]
pub struct Pointing {
    pub at: Option<Aim>,
    pub is_clicked: bool,
    /// The keys' cursor, while the board has the focus.
    pub cursor: Option<Cell>,
}

pub fn show(
    ui: &mut Ui,
    model: &Model,
    projection: &mut BoardProjection,
    cursor: &mut Option<Cell>,
) -> Pointing {
    let (game, name) = (model.playback.view(), tr!(model.words.text, "board-name"));
    let response = ui.interact(projection.area, Id::new("board"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, &name));
    let arrows = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    if Shortcut::Board.take_press(ui) {
        focus::use_keys(ui.ctx());
        if response.has_focus() {
            response.surrender_focus()
        } else {
            response.request_focus()
        }
    }
    let is_pressed = response.clicked() || (model.is_default && focus::as_default(ui, &response));

    for (key, (x, y)) in ARROWS.into_iter().filter(|_| focus::has_keys(ui)) {
        let take = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, key));
        if take(Modifiers::SHIFT) {
            projection.pan(Vec2::new(x.into(), y.into()) * -projection.points_per_cell);
        } else if take(Modifiers::CTRL) || (response.has_focus() && take(Modifiers::NONE)) {
            let next = cursor.unwrap_or(model.home).offset(x, y);
            *cursor = Some(next)
                .filter(|&it| projection.outline.distance(centre_of(it)) < 0.0)
                .or(*cursor);
            response.request_focus();
        }
    }
    // egui stops following a finger that has rested, so a pinch does not go by the pointer.
    let is_on_board = |at| {
        ui.ctx()
            .layer_id_at(at)
            .is_none_or(|it| it == ui.layer_id())
            && projection.area.contains(at)
    };
    let pinch = ui
        .input(|input| input.multi_touch())
        .filter(|it| is_on_board(it.start_pos));
    if let Some(pinch) = pinch {
        projection.pan(pinch.translation_delta);
    } else if response.dragged() {
        projection.pan(response.drag_delta());
    }
    let pages = [
        (Key::PageUp, ZOOM_PER_KEY),
        (Key::PageDown, ZOOM_PER_KEY.recip()),
    ];
    for (_, factor) in pages
        .into_iter()
        .filter(|&(key, _)| model.takes_pages && focus::take_key(ui, key))
    {
        projection.zoom_by(factor, projection.area.center());
    }
    let factor = ui.input(|input| {
        (input.smooth_scroll_delta.y * ZOOM_PER_POINT_SCROLLED).exp() * input.zoom_delta()
    });
    let pivot = pinch.map(|it| it.center_pos).or(response.hover_pos());
    if let Some(pivot) = pivot.filter(|_| factor != 1.0) {
        projection.zoom_by(factor, pivot);
    }

    if response.has_focus()
        || (is_pressed && !response.clicked_by(bevy_egui::egui::PointerButton::Primary))
    {
        let cell = cursor.unwrap_or(model.home);
        let square = Rect::from_center_size(
            projection.to_screen(centre_of(cell)),
            Vec2::splat(projection.points_per_cell),
        );
        ui.painter().rect_stroke(
            square,
            SIZES.corner,
            (LINES.bold, COLOURS.text),
            StrokeKind::Middle,
        );
        if !projection.area.contains_rect(square) {
            let room = projection.area.shrink(square.width());
            projection.pan(square.center().max(room.min).min(room.max) - square.center());
        }
        let occupant = game.occupant(cell);
        let place = tr!(
            model.words.text,
            "board-cell",
            column = cell.x + 1,
            row = cell.y + 1
        );
        ui.announce(
            "cursor",
            &occupant.map_or(place, |it| model.words.fighter(&game.fighter(it))),
        );
        return Pointing {
            at: Some(occupant.map_or(cell.into(), Aim::Fighter)),
            is_clicked: is_pressed,
            cursor: Some(cell),
        };
    }
    let pointer = response
        .hover_pos()
        .or(response.interact_pointer_pos())
        .filter(|_| !response.dragged());
    let at = pointer.map(|pointer| aim_at(model, projection, pointer));
    if at.is_some_and(|aim| {
        aim.fighter().is_some()
            || model
                .choosable
                .contains(game.cell_of(aim, Default::default()))
    }) {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    Pointing {
        at,
        is_clicked: is_pressed,
        cursor: None,
    }
}

fn aim_at(model: &Model, projection: &BoardProjection, pointer: Pos2) -> Aim {
    let (game, point) = (model.playback.view(), projection.to_world(pointer));
    let cell = cell_at(point);
    // A figure's head overlaps the cell behind it. If that can be chosen, its mark wins, and on a grid all of it.
    let is_on_mark = model.choosable.contains(cell)
        && (game.ruleset() == Ruleset::Tactics || point.distance(centre_of(cell)) < 0.2);
    let figure = game
        .living()
        .filter(|it| it.is_standing() && !is_on_mark)
        .find(|fighter| {
            let offset: World = point - feet(model.playback, fighter.id);
            offset.x.abs() < 0.5 && (0.0..1.2).contains(&offset.y)
        });
    game.occupant(cell)
        .or(figure.map(|it| it.id))
        .map_or(cell.into(), Aim::Fighter)
}
