//! What lies beyond the wall. It fades into the night of the window.

use bevy::prelude::*;

use super::{Sketch, WALL_WIDTH};
use crate::gui::art::{WHITE, blend, hex};
use crate::gui::theme::COLOURS;
use crate::rules::{Colour, Mood};

/// In cells, from the wall.
pub const DEPTH: f32 = 5.0;
const TIERS_OF_SEATS: u8 = 6;
const TIER_WIDTH: f32 = 0.62;

/// `outside` is the distance from the edge of the floor.
fn dimmed(colour: Colour, outside: f32) -> Colour {
    blend(
        colour,
        Colour(
            COLOURS.background.r(),
            COLOURS.background.g(),
            COLOURS.background.b(),
        ),
        (outside - WALL_WIDTH) / (DEPTH - 1.0),
    )
}

impl Sketch {
    pub(super) fn surroundings(&mut self, mood: Mood) {
        match mood {
            Mood::Stadium => self.stands(),
            Mood::Castle => self.strew(Colour(48, 44, 56), 1.9, 0.08, Self::roof),
            Mood::Cliffs => self.strew(Colour(70, 46, 40), 1.25, 0.4, Self::rock),
            Mood::Forest => self.strew(Colour(28, 50, 36), 1.35, 0.4, Self::tree),
            Mood::River => self.strew(Colour(36, 84, 128), 1.2, 0.45, Self::ripple),
            Mood::Tomb => self.strew(Colour(36, 34, 56), 1.5, 0.15, Self::grave),
        }
    }

    /// Each spectator is a dash of no length with round caps.
    fn stands(&mut self) {
        const CLOTHES: [&str; 5] = ["#7a5a4a", "#4d6488", "#8a4a48", "#6f6a45", "#62507c"];
        for tier in 0..TIERS_OF_SEATS {
            let outside = WALL_WIDTH + TIER_WIDTH * (f32::from(tier) + 0.6);
            let light = 1.0 - f32::from(tier) / f32::from(TIERS_OF_SEATS);
            let opacity = format!(r#"stroke-opacity="{}""#, light * 0.85);
            self.band(outside, "#2a2433", TIER_WIDTH * 0.86, &opacity);
            for (place, clothes) in (0_u8..).zip(CLOTHES) {
                let gaps: String = (0..7)
                    .map(|_| format!("0.001 {} ", 0.46 * (3 + self.luck.below(7)) as f32))
                    .collect();
                let style = format!(
                    r#"{opacity} stroke-linecap="round" stroke-dasharray="{gaps}" stroke-dashoffset="{}""#,
                    0.46 * f32::from(place)
                );
                self.band(outside + 0.04, clothes, 0.38, &style);
                self.band(outside + 0.04, "#b08d70", 0.17, &style);
            }
        }
    }

    /// Ground of a colour, and on it one thing every `pitch` cells. Each is told how far outside it is.
    fn strew(&mut self, ground: Colour, pitch: f32, jitter: f32, thing: fn(&mut Self, Vec2, f32)) {
        const STEP: f32 = 0.2;
        for outside in (0..(DEPTH / STEP) as u8).map(|nth| f32::from(nth) * STEP + WALL_WIDTH / 2.0)
        {
            self.band(outside, &hex(dimmed(ground, outside)), STEP * 1.5, "");
        }
        for at in self.scatter(pitch, jitter, DEPTH) {
            let outside = self.outline.distance(at);
            if (WALL_WIDTH + 0.2..DEPTH - 0.4).contains(&outside) {
                thing(self, at, outside);
            }
        }
    }

    fn roof(&mut self, at: Vec2, outside: f32) {
        let tiles = blend(
            Colour(132, 70, 60),
            Colour(70, 82, 116),
            self.luck.below(2) as f32,
        );
        self.piece(
            at,
            "m-0.7 0.1h1.4v0.7h-1.4",
            dimmed(Colour(116, 104, 100), outside),
        );
        self.piece(
            at,
            "m-0.85 0.2l0.25-0.9h1.2l0.25 0.9",
            dimmed(tiles, outside),
        );
        self.line(at, "m-0.66-0.4h1.32m-1.4 0.3h1.48", "#000", 0.04, 0.25);
        let window = Vec2::new(self.between(-0.6, 0.35), 0.36);
        self.piece(
            at + window,
            "h0.25v0.28h-0.25",
            dimmed(Colour(255, 204, 110), outside),
        );
    }

    fn rock(&mut self, at: Vec2, outside: f32) {
        let (size, colour) = (
            self.between(0.5, 1.0),
            blend(
                Colour(138, 92, 70),
                Colour(104, 78, 72),
                self.between(0.0, 1.0),
            ),
        );
        let corners: Vec<Vec2> = (0..6_u8)
            .map(|nth| Vec2::from_angle(f32::from(nth) * 1.05 + self.between(-0.3, 0.3)) * size)
            .collect();
        for (share, lift, colour) in [(1.0, 0.0, colour), (0.62, 0.25, blend(colour, WHITE, 0.14))]
        {
            let side = |pair: &[Vec2]| {
                format!(
                    "l{} {}",
                    (pair[1].x - pair[0].x) * share,
                    (pair[1].y - pair[0].y) * share
                )
            };
            self.piece(
                at + corners[0] * share - Vec2::Y * lift * size,
                &corners.windows(2).map(side).collect::<String>(),
                dimmed(colour, outside),
            );
        }
    }

    fn tree(&mut self, at: Vec2, outside: f32) {
        let leaves = blend(
            Colour(50, 104, 62),
            Colour(86, 120, 56),
            self.between(0.0, 1.0),
        );
        let crown = "m-0.8 0.2a0.4 0.4 0 0 1 0.2-0.7a0.45 0.45 0 0 1 0.75-0.25a0.45 0.45 0 0 1 0.6 0.55a0.42 0.42 0 0 1-0.3 0.75a0.5 0.5 0 0 1-0.8 0.05a0.35 0.35 0 0 1-0.45-0.4";
        self.piece(at, crown, dimmed(leaves, outside));
        self.line(
            at,
            "m-0.5-0.2q0.1-0.2 0.3-0.15m0.2-0.1q0.2-0.12 0.35 0.05",
            &hex(dimmed(blend(leaves, WHITE, 0.25), outside)),
            0.08,
            1.0,
        );
    }

    fn ripple(&mut self, at: Vec2, outside: f32) {
        self.line(
            at,
            "m-0.4 0q0.2 0.16 0.4 0q0.2 0.16 0.4 0",
            &hex(dimmed(Colour(120, 180, 220), outside)),
            0.06,
            0.8,
        );
    }

    fn grave(&mut self, at: Vec2, outside: f32) {
        let stone = match self.luck.below(3) {
            0 => "m-0.1 0.45v-0.55h-0.25v-0.2h0.25v-0.25h0.2v0.25h0.25v0.2h-0.25v0.55",
            _ => "m-0.33 0.45v-0.55a0.33 0.33 0 0 1 0.66 0v0.55",
        };
        self.ellipse(at + Vec2::Y * 0.45, Vec2::new(0.5, 0.16), "#000", 0.2);
        self.piece(at, stone, dimmed(Colour(96, 98, 128), outside));
    }
}
