//! The floor, the wall round it and what lies beyond, as one picture in the arena's mood.

mod floor;
mod surroundings;

use bevy::prelude::*;

use super::outline::{Outline, WALL_WIDTH};
use super::{Layer, Playback, Stage, sprites::Sprites};
use crate::gui::art::{Drawing, WHITE, blend, hex};
use crate::rules::{Arena, Colour, Generator, Mood};

/// Of the picture's longer side. It is sharp in the window as that is when the match begins, and soft when zoomed in.
const PIXELS_PER_WINDOW_PIXEL: f32 = 1.5;
const MAX_PIXELS: f32 = 2600.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage), spawn_backdrop);
}

fn spawn_backdrop(
    mut commands: Commands,
    mut sprites: Sprites,
    playback: Res<Playback>,
    window: Single<&Window>,
) {
    let (drawing, size) = backdrop(&playback.setup.arena);
    let longest =
        (window.physical_height().max(800) as f32 * PIXELS_PER_WINDOW_PIXEL).min(MAX_PIXELS);
    let pixels = (size * longest / size.max_element()).as_uvec2();
    commands.spawn((
        Name::new("Backdrop"),
        sprites.one_off(drawing.render(pixels.x, pixels.y), size),
        Transform::from_translation(Layer::Backdrop.at(Outline::of(&playback.setup.arena).centre)),
        DespawnOnExit(Stage),
    ));
}

/// With its size, in cells.
fn backdrop(arena: &Arena) -> (Drawing, Vec2) {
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
    sketch.surroundings(arena.mood);
    sketch.floor(arena.mood, arena.floor_colour);
    sketch.wall(arena.mood);
    let (Vec2 { x, y }, svg) = (size, sketch.svg);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {x} {y}" stroke-linejoin="round">{svg}</svg>"#,
        -x / 2.0,
        -y / 2.0
    );
    (Drawing::default().under(&svg), size)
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
