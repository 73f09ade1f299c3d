//! The pointer on the board: panning, zooming, pointing, and clicking cells and fighters.

use bevy::prelude::*;
use bevy_egui::egui::{self, CursorIcon, Pos2, Rect, Sense};

use super::prompt::Prompt;
use crate::gui::input::StopKind;
use crate::gui::screens::Overlay;
use crate::gui::session::Submit;
use crate::gui::ui::Hud;
use crate::gui::view::{BoardProjection, Highlights, Playback, cell_at, centre_of, feet};
use crate::rules::{Action, Aim, Aims, CellSet, FighterId, Ruleset};

const ZOOM_PER_POINT_SCROLLED: f32 = 0.003;
/// A zoomed board follows the steered pointer, and keeps it this many points from the edge.
const KEPT_IN_VIEW: f32 = 60.0;

pub fn handle_board(
    mut hud: Hud,
    mut projection: ResMut<BoardProjection>,
    mut playback: ResMut<Playback>,
    mut prompt: ResMut<Prompt>,
    mut highlights: ResMut<Highlights>,
    mut submit: MessageWriter<Submit>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("board")?;
    let response = canvas.ui.interact(
        projection.area,
        canvas.ui.id().with("board"),
        Sense::CLICK | Sense::DRAG,
    );
    let game = playback.view();
    let aiming = prompt.aiming();
    let pointer = response.hover_pos().filter(|_| !response.dragged());
    let aim = pointer.map(|pointer| aim_at(&projection, &playback, pointer, aiming));
    let choosable = match aiming {
        Some((_, Aims::Cells(cells))) => cells,
        _ => CellSet::default(),
    };
    let chosen = aim.filter(|&aim| prompt.can_choose(aim));
    let is_move = aiming.is_some_and(|(action, _)| action.is_movement());
    let cell_of = |aim| match aim {
        Some(Aim::Cell(cell)) if is_move && choosable.contains(cell) => Some(cell),
        _ => None,
    };
    *highlights = Highlights {
        pointed_at: aim.and_then(Aim::fighter),
        deciding: prompt.decision().map(|decision| decision.fighter),
        choosable,
        provoking: prompt.provoking(),
        destination: cell_of(prompt.chosen_aim()),
        considered: cell_of(aim),
        under_pointer: aim,
    };

    let square = |cell| {
        Rect::from_center_size(
            projection.to_screen(centre_of(cell)),
            egui::Vec2::splat(0.8 * projection.points_per_cell()),
        )
    };
    for fighter in game.living() {
        let name = format!("fighter-{}", fighter.id.0);
        if highlights.deciding.or(playback.acting()) == Some(fighter.id) {
            canvas.stops.home = Some(canvas.id_of(&name));
        }
        canvas.landmark(name, square(fighter.cell()), StopKind::OnTheBoard);
    }
    for cell in choosable.iter() {
        canvas.landmark(
            format_args!("cell-{}-{}", cell.x, cell.y),
            square(cell),
            StopKind::OnTheBoard,
        );
    }

    if chosen.is_some() || aim.and_then(Aim::fighter).is_some() {
        canvas.ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    prompt.hovered = chosen;
    let ruleset = game.ruleset();

    match aim.filter(|_| response.clicked()) {
        Some(_) if !playback.is_idle() => playback.skip(),
        Some(aim) if chosen.is_some() => {
            submit.write_batch(prompt.click_board(aim, ruleset));
        }
        Some(Aim::Fighter(fighter)) => next.set(Overlay::Sheet(fighter)),
        _ => {}
    }

    if response.dragged() {
        projection.pan(response.drag_delta());
    }
    if let Some(steered) = canvas
        .controls
        .on_the_board
        .filter(|_| !projection.is_fitted())
    {
        let in_view = projection.area.shrink(KEPT_IN_VIEW).clamp(steered);
        projection.pan((in_view - steered) / 2.0);
    }
    let (scrolled, pinched) = canvas
        .ui
        .input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
    if let Some(pointer) = pointer.filter(|_| scrolled != 0.0 || pinched != 1.0) {
        projection.zoom_by(
            (scrolled * ZOOM_PER_POINT_SCROLLED).exp() * pinched,
            pointer,
        );
    }
    Ok(())
}

/// The fighter or the cell under the pointer.
fn aim_at(
    projection: &BoardProjection,
    playback: &Playback,
    pointer: Pos2,
    aiming: Option<(Action, Aims)>,
) -> Aim {
    let (game, point) = (playback.view(), projection.to_world(pointer));
    let cell = cell_at(point);
    // A figure's head overlaps the cell behind it. Where that cell can be chosen, the mark in
    // its middle wins (on a grid, all of it), and so does a spell's aim at the very cell that someone stands on.
    if let Some((action, Aims::Cells(cells))) = aiming
        && cells.contains(cell)
        && (!action.is_movement()
            || game.ruleset() == Ruleset::Tactics
            || point.distance(centre_of(cell)) < 0.3)
    {
        return cell.into();
    }
    let is_under_pointer = |&fighter: &FighterId| {
        let offset = point - feet(playback, fighter);
        offset.x.abs() < 0.5
            && (0.0..1.2).contains(&offset.y)
            && game.fighter(fighter).is_standing()
    };
    let figure = || game.fighter_ids().find(is_under_pointer);
    game.occupant(cell)
        .or_else(figure)
        .map_or(cell.into(), Aim::Fighter)
}
