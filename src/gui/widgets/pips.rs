//! Pools as rows of pips, with a shape for each kind so that none depends on colour.

use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES};
use crate::rules::{Pool, Ruleset, Sheet, Side};

/// From one pip to the next, as a share of their size.
const PITCH: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pip {
    Action,
    Stamina,
    Mana,
    Life,
    Standard,
    Move,
    Minor,
    ActionPoint,
}

impl Pip {
    pub fn of(pool: Pool) -> Self {
        match pool {
            Pool::Action(_) => Pip::Action,
            Pool::Stamina(_) => Pip::Stamina,
            Pool::Mana => Pip::Mana,
        }
    }

    pub fn colour(self) -> Color32 {
        match self {
            Pip::Action => COLOURS.text,
            Pip::Stamina | Pip::Minor => COLOURS.good,
            Pip::Mana => COLOURS.mana,
            Pip::Life => COLOURS.life,
            Pip::Standard => COLOURS.harm,
            Pip::Move => COLOURS.info,
            Pip::ActionPoint => COLOURS.accent,
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, is_held: bool) {
        let (fill, rim) = match is_held {
            true => (self.colour(), Stroke::NONE),
            false => (Color32::TRANSPARENT, Stroke::new(LINES.thin, COLOURS.faint)),
        };
        let polygon = |corners: &[(f32, f32)], fill, rim: Stroke| {
            let corners = corners.iter().map(|&(x, y)| centre + vec2(x, y) * size);
            painter.add(Shape::convex_polygon(corners.collect(), fill, rim))
        };
        match self {
            Pip::Action | Pip::Standard => painter.rect(
                Rect::from_center_size(centre, Vec2::splat(size)),
                size / 5.0,
                fill,
                rim,
                StrokeKind::Inside,
            ),
            Pip::Stamina | Pip::Minor => painter.circle(centre, size / 2.0 - rim.width, fill, rim),
            Pip::Move => polygon(&[(-0.42, -0.5), (0.52, 0.0), (-0.42, 0.5)], fill, rim),
            Pip::Mana | Pip::ActionPoint => polygon(
                &[(0.0, -0.56), (0.5, 0.0), (0.0, 0.56), (-0.5, 0.0)],
                fill,
                rim,
            ),
            Pip::Life => {
                let fill = if is_held { fill } else { COLOURS.line };
                for lobe in [-0.23, 0.23] {
                    painter.circle_filled(centre + vec2(lobe, -0.17) * size, size * 0.28, fill);
                }
                polygon(
                    &[(0.0, -0.2), (0.44, 0.02), (0.0, 0.48), (-0.44, 0.02)],
                    fill,
                    Stroke::NONE,
                )
            }
        };
    }

    /// `held` pips, then empty places up to `full`. If they do not fit, one pip and a number stand for them.
    pub fn paint_row(self, painter: &Painter, room: Rect, held: u8, full: u8) {
        let place =
            |nth: u8| room.left_center() + vec2(SIZES.pip * (0.5 + PITCH * f32::from(nth)), 0.0);
        if Self::width_of(held.max(full)) > room.width() + 1.0 {
            self.paint(painter, place(0), SIZES.pip, held > 0);
            let beside = room.left_center() + vec2(SIZES.pip * PITCH, 0.0);
            painter.text(
                beside,
                Align2::LEFT_CENTER,
                held,
                Font::SmallBold.id(),
                self.colour(),
            );
        } else {
            (0..held.max(full))
                .for_each(|nth| self.paint(painter, place(nth), SIZES.pip, nth < held));
        }
    }

    pub fn width_of(count: u8) -> f32 {
        SIZES.pip * PITCH * f32::from(count)
    }

    pub fn show(self, ui: &mut Ui, name: &str, held: u8, full: u8) -> Response {
        let width = Self::width_of(held.max(full)).min(SIZES.field);
        let (rect, response) = ui.allocate_exact_size(vec2(width, SIZES.pip), Sense::hover());
        self.paint_row(ui.painter(), rect, held, full);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, format!("{name} {held}/{full}"))
        });
        response
    }
}

/// A side's own shape, for those who cannot tell its colour.
pub fn paint_crest(painter: &Painter, centre: Pos2, size: f32, side: Side) {
    let (fill, rim) = (
        theme::side(side),
        Stroke::new(LINES.thin, COLOURS.background),
    );
    let corners: &[(f32, f32)] = match side {
        Side::Blue => {
            painter.circle(centre, size * 0.45, fill, rim);
            return;
        }
        Side::Red => &[(0.0, -0.6), (0.6, 0.45), (-0.6, 0.45)],
        Side::Green => &[(-0.44, -0.44), (0.44, -0.44), (0.44, 0.44), (-0.44, 0.44)],
        Side::Gold => &[(0.0, -0.66), (0.5, 0.0), (0.0, 0.66), (-0.5, 0.0)],
    };
    let corners = corners.iter().map(|&(x, y)| centre + vec2(x, y) * size);
    painter.add(Shape::convex_polygon(corners.collect(), fill, rim));
}

/// Hearts, or in Tactics a bar of hit points with their number.
pub fn paint_life(painter: &Painter, room: Rect, fighter: &Sheet) {
    let (now, full) = (fighter.life.now, fighter.life.full);
    if fighter.setup.rules.ruleset() == Ruleset::Arena {
        return Pip::Life.paint_row(painter, room, now, full);
    }
    let left = room.with_max_x(room.left() + room.width() * f32::from(now) / f32::from(full));
    painter.rect_filled(room, SIZES.corner / 2, COLOURS.line);
    painter.rect_filled(
        left,
        SIZES.corner / 2,
        theme::side(fighter.side()).lerp_to_gamma(COLOURS.background, 0.4),
    );
    painter.text(
        room.center(),
        Align2::CENTER_CENTER,
        now,
        Font::SmallBold.id(),
        Color32::WHITE,
    );
}
