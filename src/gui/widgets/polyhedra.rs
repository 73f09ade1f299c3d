//! The dice that are no cubes. Each solid is given by its corners, and its faces are worked out.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use bevy::math::{Mat3, Quat, Vec3};
use bevy_egui::egui::{Align2, Painter, Pos2, Shape, vec2};

use super::Die;
use crate::gui::theme::{COLOURS, Font};

const GOLDEN: f32 = 1.618_034;
/// From the centre to a corner, as a share of the edge of a cube that looks as large.
const RADIUS: f32 = 0.74;

struct Facet {
    normal: Vec3,
    /// In order round the edge.
    corners: Vec<Vec3>,
}

static SOLIDS: LazyLock<HashMap<u8, Vec<Facet>>> = LazyLock::new(|| {
    [4, 8, 10, 12, 20]
        .map(|sides| (sides, facets(&corners(sides))))
        .into()
});

pub(super) fn paint(die: &Die, turn: Quat, painter: &Painter) {
    let project = |point: Vec3| {
        let turned = turn * point * die.size * RADIUS;
        die.centre + vec2(turned.x, turned.y - die.height)
    };
    for (nth, facet) in (0..).zip(SOLIDS.get(&die.sides).into_iter().flatten()) {
        let towards_us = (turn * facet.normal).z;
        if towards_us < 0.04 {
            continue;
        }
        let body = COLOURS
            .background
            .lerp_to_gamma(die.colours.body, 0.35 + 0.65 * towards_us.powi(2));
        let outline: Vec<Pos2> = facet.corners.iter().copied().map(project).collect();
        painter.add(Shape::convex_polygon(
            outline.clone(),
            body.gamma_multiply(die.opacity),
            (0.0, body),
        ));
        let edge = die
            .colours
            .body
            .lerp_to_gamma(COLOURS.text, 0.45)
            .gamma_multiply(0.6 * die.opacity);
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            painter.line_segment([from, to], (1.0, edge));
        }
        // Only the face that is turned to us is numbered, so that the result cannot be misread.
        if towards_us > 0.88 {
            let number = (u32::from(die.face.0) - 1 + 7 * nth) % u32::from(die.sides) + 1;
            let middle = facet.corners.iter().sum::<Vec3>() / facet.corners.len() as f32;
            let mut font = Font::Bold.id();
            font.size = ((die.size * 0.2).round() * 2.0).max(Font::Small.id().size);
            painter.text(
                project(middle),
                Align2::CENTER_CENTER,
                number,
                font,
                die.colours.pips.gamma_multiply(die.opacity),
            );
        }
    }
}

fn corners(sides: u8) -> Vec<Vec3> {
    let signed = |Vec3 { x, y, z }| {
        let sign = |bits: u8, bit: u8| if bits & bit == 0 { 1.0 } else { -1.0 };
        (0..8).map(move |bits| Vec3::new(x * sign(bits, 1), y * sign(bits, 2), z * sign(bits, 4)))
    };
    let rotated = |Vec3 { x, y, z }| {
        [Vec3::new(x, y, z), Vec3::new(y, z, x), Vec3::new(z, x, y)]
            .into_iter()
            .flat_map(signed)
    };
    let all: Vec<Vec3> = match sides {
        4 => signed(Vec3::ONE)
            .filter(|it| it.element_product() > 0.0)
            .collect(),
        8 => rotated(Vec3::X).collect(),
        12 => rotated(Vec3::new(0.0, 1.0 / GOLDEN, GOLDEN))
            .chain(signed(Vec3::ONE))
            .collect(),
        20 => rotated(Vec3::new(0.0, 1.0, GOLDEN)).collect(),
        _ => {
            // The zigzag round the waist is just deep enough for each kite to be flat.
            let cosine = (TAU / 10.0).cos();
            let waist = (0..10_u8).map(|step| {
                let (y, x) = (f32::from(step) * TAU / 10.0).sin_cos();
                Vec3::new(
                    x,
                    y,
                    (1.0 - cosine) / (1.0 + cosine) * if step % 2 == 0 { 1.0 } else { -1.0 },
                )
            });
            waist.chain([Vec3::Z, Vec3::NEG_Z]).collect()
        }
    };
    let length = all[0].length();
    let firsts = (0..all.len()).filter(|&nth| !all[..nth].contains(&all[nth]));
    firsts.map(|nth| all[nth] / length).collect()
}

/// Each plane through three corners that has none beyond it. The first is turned to face us,
/// with a corner pointing up.
fn facets(corners: &[Vec3]) -> Vec<Facet> {
    let mut facets: Vec<Facet> = Vec::new();
    let all = || corners.iter().copied();
    let triples = all().flat_map(|a| all().flat_map(move |b| all().map(move |c| (a, b, c))));
    for (a, b, c) in triples {
        let Some(normal) = (b - a).cross(c - a).try_normalize() else {
            continue;
        };
        let beyond = |corner: Vec3| (corner - a).dot(normal);
        if all().any(|corner| beyond(corner) > 1e-3)
            || facets.iter().any(|it| it.normal.dot(normal) > 0.999)
        {
            continue;
        }
        let mut corners: Vec<Vec3> = all().filter(|&corner| beyond(corner) > -1e-3).collect();
        let middle = corners.iter().sum::<Vec3>() / corners.len() as f32;
        let angle = |corner: &Vec3| {
            normal
                .dot((a - middle).cross(corner - middle))
                .atan2((a - middle).dot(corner - middle))
        };
        corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        facets.push(Facet { normal, corners });
    }
    let Facet { normal, corners } = &facets[0];
    let middle = corners.iter().sum::<Vec3>() / corners.len() as f32;
    let tip = corners
        .iter()
        .max_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
    let down = tip.map_or(Vec3::Y, |tip| (middle - *tip).normalize());
    let upright = Mat3::from_cols(down.cross(*normal), down, *normal).transpose();
    for facet in &mut facets {
        facet.normal = upright * facet.normal;
        facet
            .corners
            .iter_mut()
            .for_each(|corner| *corner = upright * *corner);
    }
    facets
}

#[test]
fn each_solid_has_its_number_of_faces_and_the_first_is_in_front() {
    for (sides, corners_a_face) in [(4, 3), (8, 3), (10, 4), (12, 5), (20, 3)] {
        let facets = &SOLIDS[&sides];
        assert_eq!(facets.len(), usize::from(sides));
        assert!(
            facets
                .iter()
                .all(|facet| facet.corners.len() == corners_a_face)
        );
        assert!(facets[0].normal.z > 0.999);
    }
}
