//! The floor, the wall round it and what lies beyond, as one picture in the arena's mood.

mod floor;
mod surroundings;

use bevy::prelude::*;

use super::outline::{Outline, WALL_WIDTH};
use crate::gui::art::{Drawing, WHITE, blend, hex};
use crate::gui::theme::COLOURS;
use crate::rules::{Arena, Colour, Generator, Mood};

/// With its size, in cells.
pub(super) fn backdrop(arena: &Arena) -> (Drawing, Vec2) {
    let outline = Outline::of(arena);
    let size = outline.with_wall() + 2.0 * surroundings::DEPTH;
    let mut sketch = Sketch {
        outline: Outline {
            centre: Vec2::ZERO,
            ..outline
        },
        luck: Generator::new(7),
        svg: String::new(),
    };
    sketch.svg += &sketch.outline.shape(
        2.0 * surroundings::DEPTH + size.max_element(),
        &format!(r#"fill="{}""#, COLOURS.background.to_hex()),
    );
    sketch.surroundings(arena.mood);
    sketch.floor(arena.mood, arena.floor_colour);
    sketch.wall(arena.mood);
    sketch.lamplight(arena.mood);
    let (Vec2 { x, y }, svg) = (size, sketch.svg);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {x} {y}" stroke-linejoin="round">{svg}</svg>"#,
        -x / 2.0,
        -y / 2.0
    );
    (Drawing::default().under(&svg), size)
}

/// Its picture, and the colour of its light.
pub(super) fn lamp_of(mood: Mood) -> (&'static str, Colour) {
    match mood {
        Mood::Stadium | Mood::Cliffs => ("brazier", Colour(255, 153, 51)),
        Mood::Castle | Mood::River => ("lantern", Colour(255, 204, 102)),
        Mood::Forest => ("toadstools", Colour(153, 255, 102)),
        Mood::Tomb => ("candles", Colour(77, 230, 230)),
    }
}

/// SVG round the origin, with a cell for its unit. The same arena always gives the same picture.
struct Sketch {
    outline: Outline,
    luck: Generator,
    svg: String,
}

impl Sketch {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.luck.below(1000) as f32 / 1000.0)
    }

    /// One point in each square of a grid that runs `beyond` the edge, from the top down.
    fn scatter(&mut self, pitch: f32, jitter: f32, beyond: f32) -> Vec<Vec2> {
        let count = ((self.outline.half_size + beyond) / pitch)
            .ceil()
            .as_ivec2();
        let squares =
            (-count.y..=count.y).flat_map(|y| (-count.x..=count.x).map(move |x| IVec2::new(x, y)));
        squares
            .map(|square| {
                (square.as_vec2()
                    + Vec2::new(self.between(-jitter, jitter), self.between(-jitter, jitter)))
                    * pitch
            })
            .collect()
    }

    fn band(&mut self, outside: f32, colour: &str, width: f32, style: &str) {
        self.svg += &self.outline.stroke(outside, colour, width, style);
    }

    fn ellipse(&mut self, Vec2 { x, y }: Vec2, radii: Vec2, colour: &str, opacity: f32) {
        self.svg += &format!(
            r#"<ellipse cx="{x}" cy="{y}" rx="{}" ry="{}" fill="{colour}" fill-opacity="{opacity}"/>"#,
            radii.x, radii.y
        );
    }

    /// `steps` is path data, relative to `from`.
    fn line(&mut self, Vec2 { x, y }: Vec2, steps: &str, colour: &str, width: f32, opacity: f32) {
        self.svg += &format!(
            r#"<path d="M{x} {y}{steps}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" stroke-linecap="round"/>"#
        );
    }

    /// The same, filled, and with the dark rim that all the pictures have.
    fn piece(&mut self, Vec2 { x, y }: Vec2, steps: &str, colour: Colour) {
        self.svg += &format!(
            r##"<path d="M{x} {y}{steps}z" fill="{}" stroke="#15121a" stroke-width="0.06"/>"##,
            hex(colour)
        );
    }

    fn lamplight(&mut self, mood: Mood) {
        let colour = hex(lamp_of(mood).1);
        let stops = [(0.0, 0.4), (0.3, 0.28), (0.65, 0.08), (1.0, 0.0)].map(|(offset, opacity)| {
            format!(r#"<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>"#)
        });
        self.svg += &format!(
            r#"<radialGradient id="lamp">{}</radialGradient>"#,
            stops.concat()
        );
        for lamp in self.outline.lamps() {
            self.ellipse(lamp, Vec2::splat(2.25), "url(#lamp)", 1.0);
        }
    }

    fn wall(&mut self, mood: Mood) {
        let (colour, blocks) = match mood {
            Mood::Stadium => (Colour(93, 86, 107), "1.25 0.06"),
            Mood::Castle => (Colour(122, 116, 124), "0.7 0.3"),
            Mood::Cliffs => (Colour(112, 76, 60), "0.9 0.07 0.5 0.07 1.4 0.07"),
            Mood::Forest => (Colour(92, 108, 88), "1.1 0.08 0.6 0.3 0.9 0.08"),
            Mood::River => (Colour(100, 112, 130), "1.9 0.06"),
            Mood::Tomb => (Colour(62, 58, 86), "0.6 0.06"),
        };
        let middle = WALL_WIDTH / 2.0;
        self.band(-0.2, "#000", 0.4, r#"stroke-opacity="0.12""#);
        self.band(-0.09, "#000", 0.18, r#"stroke-opacity="0.18""#);
        self.band(middle, "#1b1622", WALL_WIDTH + 0.08, "");
        self.band(
            middle,
            &hex(colour),
            WALL_WIDTH - 0.06,
            &format!(r#"stroke-dasharray="{blocks}""#),
        );
        self.band(
            0.13,
            &hex(blend(colour, WHITE, 0.2)),
            0.18,
            r#"stroke-opacity="0.7""#,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::matches::shipped;

    #[test]
    fn each_mood_has_a_picture_of_its_own() {
        let mut pictures = Vec::new();
        for mood in [
            Mood::Stadium,
            Mood::Castle,
            Mood::Cliffs,
            Mood::Forest,
            Mood::River,
            Mood::Tomb,
        ] {
            let picture = backdrop(&Arena {
                mood,
                ..shipped("duel").arena.clone()
            })
            .0
            .render(64, 64);
            assert!(picture.pixel(32, 32).unwrap().is_opaque(), "{mood:?}");
            assert!(!pictures.contains(&picture), "{mood:?}");
            pictures.push(picture);
        }
    }
}
