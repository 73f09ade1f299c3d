//! The floor, the wall round it, and the crowd.

use std::fmt::Write;

use bevy::prelude::*;

use super::{Layer, Playback, cell_at, centre_of, sprites::Sprites};
use crate::gui::art::Drawing;
use crate::gui::screens::Screen;
use crate::rules::{Arena, Cell, CellSet, Colour, Generator};

pub(super) const WALL_WIDTH: f32 = 0.7;
const TIERS_OF_SEATS: u8 = 6;
const TIER_WIDTH: f32 = 0.62;
const LONGEST_SIDE_IN_PIXELS: f32 = 1800.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), spawn_backdrop);
}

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
    fn shape(&self, outside: f32, style: &str) -> String {
        let (Vec2 { x, y }, corner) = (self.half_size + outside, (self.corner + outside).max(0.0));
        let (width, height) = (2.0 * x, 2.0 * y);
        format!(
            r#"<rect x="{}" y="{}" width="{width}" height="{height}" rx="{corner}" {style}/>"#,
            -x, -y
        )
    }

    fn stroke(&self, outside: f32, colour: &str, width: f32, style: &str) -> String {
        self.shape(
            outside,
            &format!(r#"fill="none" stroke="{colour}" stroke-width="{width}" {style}"#),
        )
    }
}

/// The cells within `bounds` that are no part of the arena.
pub(super) fn outside_cells(arena: &Arena, bounds: Rect) -> impl Iterator<Item = Cell> + use<> {
    let inside: CellSet = arena.terrain.iter().map(|&(cell, _)| cell).collect();
    let (low, high) = (cell_at(bounds.min), cell_at(bounds.max));
    let cells = (high.y..=low.y).flat_map(move |y| (low.x..=high.x).map(move |x| Cell::new(x, y)));
    cells.filter(move |&cell| !inside.contains(cell))
}

fn spawn_backdrop(mut commands: Commands, mut sprites: Sprites, playback: Res<Playback>) {
    let arena = &playback.setup.arena;
    let outline = Outline::of(arena);
    let size = outline.with_wall() + 2.0 * TIER_WIDTH * f32::from(TIERS_OF_SEATS + 1);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}">{}{}{}</svg>"#,
        -size.x / 2.0,
        -size.y / 2.0,
        size.x,
        size.y,
        stands(&outline),
        floor(&outline, arena.floor_colour),
        wall(&outline),
    );
    let pixels = (size * LONGEST_SIDE_IN_PIXELS / size.max_element()).as_uvec2();
    commands.spawn((
        Name::new("Backdrop"),
        sprites.one_off(Drawing::new([svg]).render(pixels.x, pixels.y), size),
        Transform::from_translation(Layer::Backdrop.at(outline.centre)),
        DespawnOnExit(Screen::Battle),
    ));
}

/// Each spectator is a dash of no length with round caps.
fn stands(outline: &Outline) -> String {
    const CLOTHES: [&str; 5] = ["#7a5a4a", "#4d6488", "#8a4a48", "#6f6a45", "#62507c"];
    let mut svg = String::new();
    let mut luck = Generator::new(7);
    for tier in 0..TIERS_OF_SEATS {
        let outside = WALL_WIDTH + TIER_WIDTH * (f32::from(tier) + 0.6);
        let light = 1.0 - f32::from(tier) / f32::from(TIERS_OF_SEATS);
        let _ = write!(svg, r#"<g opacity="{}">"#, light * 0.85);
        svg += &outline.stroke(outside, "#2a2433", TIER_WIDTH * 0.86, "");
        for (place, clothes) in (0_u8..).zip(CLOTHES) {
            let gaps = (0..7).map(|_| format!("0.001 {} ", 0.46 * (3 + luck.below(7)) as f32));
            let style = format!(
                r#"stroke-linecap="round" stroke-dasharray="{}" stroke-dashoffset="{}""#,
                gaps.collect::<String>(),
                0.46 * f32::from(place),
            );
            svg += &outline.stroke(outside + 0.04, clothes, 0.38, &style);
            svg += &outline.stroke(outside + 0.04, "#b08d70", 0.17, &style);
        }
        svg += "</g>";
    }
    svg
}

fn floor(outline: &Outline, Colour(red, green, blue): Colour) -> String {
    let shade = |by: f32| {
        let [red, green, blue] = [red, green, blue].map(|part| (f32::from(part) * by) as u8);
        format!("rgb({red},{green},{blue})")
    };
    let mut svg = format!(
        r#"<radialGradient id="light" r="0.62"><stop offset="0" stop-color="{}"/>
        <stop offset="0.6" stop-color="{}"/><stop offset="1" stop-color="{}"/></radialGradient>"#,
        shade(1.05),
        shade(0.9),
        shade(0.62),
    );
    svg += &outline.shape(0.1, r#"fill="url(#light)""#);
    let mut luck = Generator::new(11);
    let mut between = |low: f32, high: f32| low.lerp(high, luck.below(1000) as f32 / 1000.0);
    for grain in 0..(outline.half_size.element_product() * 12.0) as u32 {
        let Vec2 { x, y } = outline.half_size * Vec2::new(between(-1.0, 1.0), between(-1.0, 1.0));
        // Mostly grit, with now and then a broad scuff.
        let (radius, opacity) = match grain % 16 {
            0 => (between(0.4, 1.1), 0.028),
            _ => (between(0.02, 0.055), 0.16),
        };
        if outline.distance(outline.centre + Vec2::new(x, y)) < -radius {
            let colour = if grain % 3 == 0 { "#fff" } else { "#000" };
            let _ = write!(
                svg,
                r#"<ellipse cx="{x}" cy="{y}" rx="{radius}" ry="{}" fill="{colour}" fill-opacity="{opacity}"/>"#,
                radius * 0.65,
            );
        }
    }
    svg
}

fn wall(outline: &Outline) -> String {
    let middle = WALL_WIDTH / 2.0;
    [
        outline.stroke(-0.2, "#000", 0.4, r#"stroke-opacity="0.12""#),
        outline.stroke(-0.09, "#000", 0.18, r#"stroke-opacity="0.18""#),
        outline.stroke(middle, "#1b1622", WALL_WIDTH + 0.08, ""),
        outline.stroke(
            middle,
            "#5d566b",
            WALL_WIDTH - 0.06,
            r#"stroke-dasharray="1.25 0.06""#,
        ),
        outline.stroke(0.13, "#7d758c", 0.18, r#"stroke-opacity="0.7""#),
    ]
    .concat()
}
