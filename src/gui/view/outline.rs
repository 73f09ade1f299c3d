//! The shape of an arena.

use bevy::prelude::*;

use super::{cell_at, centre_of};
use crate::rules::{Arena, Cell, CellSet};

pub(super) const WALL_WIDTH: f32 = 0.7;

/// The edge of the floor: a rectangle with rounded corners, which may amount to a circle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outline {
    pub centre: Vec2,
    pub half_size: Vec2,
    pub corner: f32,
}

impl Outline {
    /// A circle if the arena's cells make a disc, and otherwise the box round them.
    pub fn of(arena: &Arena) -> Self {
        let points = || arena.terrain.iter().map(|&(cell, _)| centre_of(cell));
        let bounds = points().fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
        let centre = bounds.center();
        let radius = points()
            .map(|point| point.distance(centre))
            .fold(0.0, f32::max);
        let mut holes = outside_cells(arena, bounds.inflate(1.0));
        let is_disc = radius > 2.5 && holes.all(|cell| centre_of(cell).distance(centre) > radius);
        let (half_size, corner) = match is_disc {
            true => (Vec2::splat(radius + 0.55), radius + 0.55),
            false => (bounds.half_size() + 0.55, 0.3),
        };
        Self {
            centre,
            half_size,
            corner,
        }
    }

    /// How far outside the edge a point lies. It is negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let beyond = (point - self.centre).abs() - self.half_size + self.corner;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.corner
    }

    pub fn with_wall(&self) -> Vec2 {
        (self.half_size + WALL_WIDTH) * 2.0
    }

    pub(super) fn is_round(&self) -> bool {
        self.corner == self.half_size.x
    }

    /// An SVG shape round the origin that runs `outside` cells beyond the edge.
    pub(super) fn shape(&self, outside: f32, style: &str) -> String {
        let (Vec2 { x, y }, corner) = (self.half_size + outside, (self.corner + outside).max(0.0));
        let (width, height) = (2.0 * x, 2.0 * y);
        format!(
            r#"<rect x="{}" y="{}" width="{width}" height="{height}" rx="{corner}" {style}/>"#,
            -x, -y
        )
    }

    pub(super) fn stroke(&self, outside: f32, colour: &str, width: f32, style: &str) -> String {
        self.shape(
            outside,
            &format!(r#"fill="none" stroke="{colour}" stroke-width="{width}" {style}"#),
        )
    }

    /// Where they stand on the wall.
    pub(super) fn lamps(self) -> impl Iterator<Item = Vec2> {
        let reach = self.half_size + WALL_WIDTH * 0.7;
        (0..6_u8).map(move |turn| {
            let direction = Vec2::from_angle(std::f32::consts::TAU * f32::from(turn) / 6.0);
            let length = match self.is_round() {
                true => reach.x,
                false => (reach / direction.abs()).min_element(),
            };
            self.centre + direction * length
        })
    }
}

/// The cells within `bounds` that are no part of the arena.
pub(super) fn outside_cells(arena: &Arena, bounds: Rect) -> impl Iterator<Item = Cell> + use<> {
    let inside: CellSet = arena.terrain.iter().map(|&(cell, _)| cell).collect();
    let (low, high) = (cell_at(bounds.min), cell_at(bounds.max));
    let cells = (high.y..=low.y).flat_map(move |y| (low.x..=high.x).map(move |x| Cell::new(x, y)));
    cells.filter(move |&cell| !inside.contains(cell))
}
