//! Finds room on the board for something that belongs beside a fighter.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::gui::theme::SPACE;

/// The place within `bounds` that hides the least of `anchor` and of `avoid`, and then the nearest.
pub fn beside(anchor: Rect, size: Vec2, avoid: &[Rect], bounds: Rect) -> Rect {
    let reach = (anchor.size() + size) / 2.0 + Vec2::splat(SPACE.medium);
    let room = Rect::from_center_size(bounds.center(), (bounds.size() - size).max(Vec2::ZERO));
    let steps = [1.0, -1.0, 0.0, 0.5, -0.5, 1.5, -1.5, 2.0, -2.0, 3.0, -3.0];
    let offsets = steps
        .into_iter()
        .flat_map(|x| steps.map(|y| vec2(x, y) * reach));
    let places =
        offsets.map(|offset| Rect::from_center_size(room.clamp(anchor.center() + offset), size));
    let cost = |place: &Rect| {
        let hidden = |other: &Rect| place.intersect(*other).size().max(Vec2::ZERO);
        let hidden = |other: &Rect| hidden(other).x * hidden(other).y;
        let distance = place.center().distance(anchor.center());
        8.0 * hidden(&anchor) + avoid.iter().map(hidden).sum::<f32>() + SPACE.large * distance
    };
    places
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        .unwrap_or(anchor)
}

#[test]
fn it_stays_in_the_window_and_off_both_fighters() {
    let bounds = Rect::from_min_size(bevy_egui::egui::Pos2::ZERO, vec2(1000.0, 600.0));
    let fighter = |x, y| Rect::from_center_size(bevy_egui::egui::pos2(x, y), vec2(60.0, 90.0));
    for (anchor, other) in [
        (fighter(960.0, 50.0), fighter(200.0, 500.0)),
        (fighter(500.0, 300.0), fighter(620.0, 300.0)),
    ] {
        let place = beside(anchor, vec2(380.0, 420.0), &[other], bounds);
        assert!(
            bounds.contains_rect(place) && !place.intersects(anchor) && !place.intersects(other),
            "{place:?}"
        );
    }
}
