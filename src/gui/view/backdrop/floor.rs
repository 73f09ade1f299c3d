//! The ground that is fought on. It is faint, so that nothing on it is taken for cover.

use bevy::prelude::*;

use super::Sketch;
use crate::gui::art::{BLACK, WHITE, blend, hex};
use crate::rules::{Colour, Mood};

impl Sketch {
    pub(super) fn floor(&mut self, mood: Mood, colour: Colour) {
        let gloom = if mood == Mood::Tomb { 0.62 } else { 0.38 };
        let [lit, middle, rim] = [
            blend(colour, WHITE, 0.06),
            blend(colour, BLACK, 0.1),
            blend(colour, BLACK, gloom),
        ]
        .map(hex);
        self.svg += &format!(
            r#"<radialGradient id="light" r="0.62"><stop offset="0" stop-color="{lit}"/><stop offset="0.6" stop-color="{middle}"/>
            <stop offset="1" stop-color="{rim}"/></radialGradient>{}<clipPath id="floor">{}</clipPath><g clip-path="url(#floor)">"#,
            self.outline.shape(0.1, r#"fill="url(#light)""#),
            self.outline.shape(0.1, ""),
        );
        match mood {
            Mood::Stadium => {}
            Mood::Castle => self.paving(Vec2::new(2.0, 1.0), 0.06),
            Mood::River => self.paving(Vec2::new(0.66, 0.5), 0.2),
            Mood::Tomb => {
                self.paving(Vec2::new(2.0, 2.0), 0.06);
                self.cracks();
            }
            Mood::Cliffs => self.cracks(),
            Mood::Forest => self.grass(),
        }
        self.grit();
        self.svg += "</g>";
    }

    /// Stones in staggered rows, which start at the edge of a cell.
    fn paving(&mut self, stone: Vec2, corner: f32) {
        let start = -self.outline.half_size + 0.05;
        let count = (self.outline.half_size * 2.0 / stone).ceil().as_uvec2();
        for (row, column) in
            (0..count.y).flat_map(|row| (0..=count.x).map(move |column| (row, column)))
        {
            let Vec2 { x, y } = start
                + stone * Vec2::new(column as f32 - 0.5 * (row % 2) as f32, row as f32)
                + 0.025;
            let (
                Vec2 {
                    x: width,
                    y: height,
                },
                opacity,
            ) = (stone - 0.05, self.between(0.04, 0.11));
            self.svg += &format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="white" fill-opacity="{opacity}"/>"#
            );
        }
    }

    fn cracks(&mut self) {
        for from in self.scatter(3.0, 0.5, 0.0) {
            let heading = self.between(0.0, 6.3);
            let step = |_| {
                let Vec2 { x, y } =
                    Vec2::from_angle(heading + self.between(-1.0, 1.0)) * self.between(0.2, 0.5);
                format!("l{x} {y}")
            };
            let steps: String = (0..5).map(step).collect();
            self.line(from, &steps, "#000", 0.045, 0.2);
        }
    }

    fn grass(&mut self) {
        for at in self.scatter(2.6, 0.5, 0.0) {
            let radius = self.between(0.7, 1.7);
            self.ellipse(at, Vec2::new(1.0, 0.7) * radius, "#3f7a34", 0.16);
        }
        for at in self.scatter(1.2, 0.5, 0.0) {
            self.line(
                at,
                "l-0.09-0.15m0.15 0.15v-0.21m0.06 0.21l0.09-0.14",
                "#2c5428",
                0.035,
                0.45,
            );
        }
    }

    /// With now and then a broad scuff.
    fn grit(&mut self) {
        for (nth, at) in self.scatter(0.6, 0.5, 0.0).into_iter().enumerate() {
            let (radius, opacity) = match self.luck.below(16) {
                0 => (self.between(0.4, 1.1), 0.028),
                _ => (self.between(0.02, 0.055), 0.14),
            };
            self.ellipse(
                at,
                Vec2::new(1.0, 0.65) * radius,
                if nth % 3 == 0 { "#fff" } else { "#000" },
                opacity,
            );
        }
    }
}
