//! A die, painted as a real solid so that it can tumble and come to rest on its true face.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::math::{Quat, Vec3};
use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::{Pip, polyhedra};
use crate::gui::preferences::Motion;
use crate::gui::theme::COLOURS;
use crate::rules::Face;

/// From leaving the hand to lying still.
pub const THROW_SECONDS: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub struct DieColours {
    pub body: Color32,
    pub pips: Color32,
}

impl DieColours {
    /// With pips that can be read against the body.
    pub fn new(body: Color32) -> Self {
        let pips = if body.intensity() < 0.55 {
            Color32::WHITE
        } else {
            COLOURS.background
        };
        Self { body, pips }
    }

    pub fn of(pip: Pip) -> Self {
        Self::new(pip.colour())
    }

    /// For a die that comes from no pool.
    pub fn plain(sides: u8) -> Self {
        Self::new(if sides == crate::rules::D20 {
            COLOURS.d20
        } else {
            COLOURS.plain_die
        })
    }
}

#[derive(Clone, Copy)]
pub struct Die {
    pub face: Face,
    pub sides: u8,
    pub centre: Pos2,
    pub size: f32,
    pub colours: DieColours,
    /// How many radians it has yet to tumble. At 0 it lies still.
    pub tumble: f32,
    /// How far above its shadow it is, in points.
    pub height: f32,
    pub opacity: f32,
    /// Makes each die tumble and lie in its own way.
    pub quirk: usize,
}

impl Die {
    pub fn at_rest(face: Face, centre: Pos2, size: f32, colours: DieColours, quirk: usize) -> Self {
        Self {
            face,
            sides: 6,
            centre,
            size,
            colours,
            tumble: 0.0,
            height: 0.0,
            opacity: 1.0,
            quirk,
        }
    }

    /// The die part of the way (0 to 1) through a throw from `origin` to where it will lie.
    pub fn thrown_from(self, origin: Pos2, progress: f32, motion: Motion) -> Self {
        if motion == Motion::Reduced {
            return Self {
                opacity: self.opacity * (progress * 5.0 - 4.0).clamp(0.0, 1.0),
                ..self
            };
        }
        let left = 1.0 - progress.clamp(0.0, 1.0);
        // One long arc and then two bounces, each lower than the last.
        let bounce = ((1.0 - left).powf(1.35) * 1.5 * TAU).sin().abs() * left.powf(1.3);
        Self {
            centre: self.centre.lerp(origin, left.powi(3)),
            size: self.size * (1.0 - 0.7 * left.powi(6)),
            tumble: left.powf(1.6) * 2.4 * TAU,
            height: bounce * self.size * 0.9,
            ..self
        }
    }

    /// The die part of the way (0 to 1) through being knocked away.
    pub fn knocked(self, direction: Vec2, progress: f32) -> Self {
        Self {
            centre: self.centre + direction * progress * self.size * 3.5,
            tumble: progress * 1.3 * TAU,
            height: (progress * TAU / 2.0).sin() * self.size * 0.6,
            opacity: 1.0 - progress * progress,
            ..self
        }
    }

    pub fn paint(&self, painter: &Painter) {
        let shadow = Color32::from_black_alpha(90).gamma_multiply(self.opacity);
        let under = self.centre + vec2(0.06, 0.44) * self.size;
        painter.add(Shape::ellipse_filled(
            under,
            vec2(0.6, 0.24) * self.size,
            shadow,
        ));

        let whim = (self.quirk as f32 + 1.0) * 2.4 + f32::from(self.face.0);
        let lying = Quat::from_rotation_x(0.2)
            * Quat::from_rotation_y(-0.15)
            * Quat::from_rotation_z(whim.sin() * 0.16);
        let axis = Vec3::new(whim.cos(), whim.sin(), 0.4).normalize();
        let turn = Quat::from_axis_angle(axis, self.tumble) * lying;

        if self.sides != 6 {
            return polyhedra::paint(self, turn, painter);
        }
        // The far faces go first: they show as the dark of the rounded corners.
        let mut faces = faces_round(self.face).map(|(pips, facing)| (pips, turn * facing));
        faces.sort_by(|a, b| (a.1 * Vec3::Z).z.total_cmp(&(b.1 * Vec3::Z).z));
        for (pips, facing) in faces {
            self.paint_face(painter, pips, facing);
        }
    }

    fn paint_face(&self, painter: &Painter, pips: u8, facing: Quat) {
        let towards_us = (facing * Vec3::Z).z;
        if towards_us.abs() < 0.04 {
            return;
        }
        let fill = |outline: &mut dyn Iterator<Item = Vec2>, colour: Color32| {
            let project = |point: Vec2| {
                let turned = facing * Vec3::new(point.x, point.y, 1.0) * self.size / 2.0;
                self.centre + vec2(turned.x, turned.y - self.height)
            };
            let mut points: Vec<Pos2> = outline.map(project).collect();
            if towards_us < 0.0 {
                points.reverse();
            }
            painter.add(Shape::convex_polygon(
                points,
                colour.gamma_multiply(self.opacity),
                Stroke::NONE,
            ));
        };
        let light = 0.55 + 0.45 * towards_us.max(0.0);
        let mut rounded_square = (0..16_u8).map(|step| {
            let (corner, part) = (f32::from(step / 4), f32::from(step % 4) / 3.0);
            Vec2::angled((corner + 0.5) * FRAC_PI_2) * 0.96
                + Vec2::angled((corner + part) * FRAC_PI_2) * 0.32
        });
        fill(
            &mut rounded_square,
            COLOURS.background.lerp_to_gamma(self.colours.body, light),
        );
        if towards_us > 0.25 {
            let radius = if pips == 1 { 0.3 } else { 0.2 };
            for place in pip_places(pips) {
                let mut circle = (0..12_u8)
                    .map(|step| place + Vec2::angled(f32::from(step) * TAU / 12.0) * radius);
                fill(&mut circle, self.colours.pips);
            }
        }
    }
}

/// The six faces and how each is turned from the front. Opposite faces add up to seven.
fn faces_round(front: Face) -> [(u8, Quat); 6] {
    let lower = front.0.min(7_u8.saturating_sub(front.0));
    let (right, top) = (lower % 3 + 1, (lower + 1) % 3 + 1);
    let (about_y, about_x) = (Quat::from_rotation_y, Quat::from_rotation_x);
    [
        (front.0, Quat::IDENTITY),
        (7_u8.saturating_sub(front.0), about_y(2.0 * FRAC_PI_2)),
        (right, about_y(FRAC_PI_2)),
        (7 - right, about_y(-FRAC_PI_2)),
        (top, about_x(FRAC_PI_2)),
        (7 - top, about_x(-FRAC_PI_2)),
    ]
}

fn pip_places(pips: u8) -> impl Iterator<Item = Vec2> {
    const PAIRS: [Vec2; 3] = [vec2(0.52, -0.52), vec2(0.52, 0.52), vec2(0.52, 0.0)];
    let pairs = PAIRS.into_iter().take(usize::from(pips / 2));
    pairs
        .flat_map(|place| [place, -place])
        .chain((pips % 2 == 1).then_some(Vec2::ZERO))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_has_each_face_once_with_the_true_one_in_front() {
        for front in 1..=6 {
            let faces = faces_round(Face(front));
            assert_eq!(faces[0], (front, Quat::IDENTITY));
            let mut pips = faces.map(|(pips, _)| pip_places(pips).count());
            pips.sort_unstable();
            assert_eq!(pips, [1, 2, 3, 4, 5, 6]);
        }
    }
}
