//! Pools as countable pieces, with a shape for each kind so that none depends on colour.

use bevy_egui::egui::{
    Align, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};

use super::{Canvas, Pen, theme};
use crate::rules::{ActionKind, Pool, Ruleset, Sheet, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Action,
    Stamina,
    Mana,
    Life,
    Standard,
    Move,
    Minor,
    ActionPoint,
}

impl Piece {
    pub fn of_action(kind: ActionKind) -> Option<Self> {
        match kind {
            ActionKind::Standard => Some(Piece::Standard),
            ActionKind::Move => Some(Piece::Move),
            ActionKind::Minor => Some(Piece::Minor),
            ActionKind::Free => None,
        }
    }

    pub fn of(pool: Pool) -> Self {
        match pool {
            Pool::Action(_) => Piece::Action,
            Pool::Stamina(_) => Piece::Stamina,
            Pool::Mana => Piece::Mana,
        }
    }

    pub fn colour(self) -> Color32 {
        match self {
            Piece::Action => theme::IVORY,
            Piece::Stamina => theme::GOOD,
            Piece::Mana => theme::MANA,
            Piece::Life => theme::HEART,
            Piece::Standard => theme::HARM,
            Piece::Move => theme::SKY,
            Piece::Minor => theme::GOOD,
            Piece::ActionPoint => theme::GOLD,
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, held: bool) {
        let (fill, rim) = match held {
            true => (self.colour(), Stroke::NONE),
            false => (
                Color32::TRANSPARENT,
                Stroke::new(1.2, theme::FAINT.gamma_multiply(0.7)),
            ),
        };
        let at = |x: f32, y: f32| centre + vec2(x, y) * size;
        match self {
            Piece::Action | Piece::Standard => {
                let square = Rect::from_center_size(centre, Vec2::splat(size * 0.94));
                painter.rect(square, (size * 0.18).floor(), fill, rim, StrokeKind::Inside);
            }
            Piece::Move => {
                painter.add(Shape::convex_polygon(
                    vec![at(-0.42, -0.5), at(0.52, 0.0), at(-0.42, 0.5)],
                    fill,
                    rim,
                ));
            }
            Piece::Stamina | Piece::Minor => {
                painter.circle(centre, size * 0.48 - rim.width, fill, rim);
            }
            Piece::Mana | Piece::ActionPoint => {
                let corners = vec![at(0.0, -0.56), at(0.5, 0.0), at(0.0, 0.56), at(-0.5, 0.0)];
                painter.add(Shape::convex_polygon(corners, fill, rim));
            }
            Piece::Life => {
                paint_heart(painter, centre, size, if held { fill } else { theme::LINE })
            }
        }
    }
}

fn paint_heart(painter: &Painter, centre: Pos2, size: f32, fill: Color32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * size;
    for lobe in [-0.23, 0.23] {
        painter.circle_filled(at(lobe, -0.17), size * 0.28, fill);
    }
    let point = vec![
        at(0.0, -0.2),
        at(0.44, 0.02),
        at(0.0, 0.48),
        at(-0.44, 0.02),
    ];
    painter.add(Shape::convex_polygon(point, fill, Stroke::NONE));
}

impl Canvas<'_> {
    /// A side's own shape, for those who cannot tell its colour.
    pub fn crest(&self, centre: Pos2, size: f32, side: Side) {
        let (fill, rim) = (theme::side(side), Stroke::new(1.2, theme::NIGHT));
        let corners: &[(f32, f32)] = match side {
            Side::Blue => {
                self.painter().circle(centre, size * 0.45, fill, rim);
                return;
            }
            Side::Red => &[(0.0, -0.6), (0.6, 0.45), (-0.6, 0.45)],
            Side::Green => &[(-0.44, -0.44), (0.44, -0.44), (0.44, 0.44), (-0.44, 0.44)],
            Side::Gold => &[(0.0, -0.66), (0.5, 0.0), (0.0, 0.66), (-0.5, 0.0)],
        };
        let corners = corners.iter().map(|&(x, y)| centre + vec2(x, y) * size);
        self.painter()
            .add(Shape::convex_polygon(corners.collect(), fill, rim));
    }

    /// Hearts, or in Tactics a bar of hit points with their number. Returns where it went.
    pub fn life(&self, room: Rect, align: Align2, fighter: &Sheet) -> Rect {
        let (now, full) = (fighter.life.now, fighter.life.full);
        if fighter.setup.rules.ruleset() == Ruleset::Arena {
            return self.pieces(room, align, Piece::Life, now, full);
        }
        let rect = align.align_size_within_rect(
            vec2(room.width().min(room.height() * 6.0), room.height() + 2.0),
            room,
        );
        self.painter().rect_filled(rect, 4, theme::LINE);
        let left = rect.with_max_x(rect.left() + rect.width() * f32::from(now) / f32::from(full));
        self.painter().rect_filled(
            left,
            4,
            theme::side(fighter.side()).lerp_to_gamma(theme::NIGHT, 0.35),
        );
        let figure = if rect.width() < 52.0 {
            now.to_string()
        } else {
            format!("{now}/{full}")
        };
        self.line(
            rect,
            Align2::CENTER_CENTER,
            &figure,
            Pen::bold(room.height().min(12.0).round(), Color32::WHITE),
        );
        rect
    }

    /// A row of `held` pieces, then empty places up to `full`. They shrink to fit, and when
    /// even that fails a number stands for them. Returns where they went.
    pub fn pieces(&self, room: Rect, align: Align2, piece: Piece, held: u8, full: u8) -> Rect {
        const PITCH: f32 = 1.25;
        let places = f32::from(held.max(full));
        let size = (room.width() / (places * PITCH).max(1.0)).min(room.height());
        if size < room.height() * 0.55 {
            let pen = Pen::bold(room.height() + 1.0, piece.colour());
            let number = self.line(room, align, &held.to_string(), pen);
            let beside = match align.x() {
                Align::Max => number.left() - room.height(),
                _ => number.right() + room.height(),
            };
            piece.paint(
                self.painter(),
                pos2(beside, room.center().y),
                room.height(),
                true,
            );
            return number.expand2(vec2(room.height() * 1.5, 0.0));
        }
        let rect = align.align_size_within_rect(vec2(places * size * PITCH, size), room);
        for place in 0..held.max(full) {
            let centre = rect.left_center() + vec2((f32::from(place) + 0.5) * size * PITCH, 0.0);
            piece.paint(self.painter(), centre, size, place < held);
        }
        rect
    }
}
