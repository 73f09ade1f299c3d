//! The dice on the board. They are thrown by whoever rolls them, and added up where they land.

mod captions;
mod throws;

use bevy::prelude::{MessageReader, Res, ResMut, Resource, Vec2 as World};
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Vec2, vec2};
use captions::Caption;
use throws::{Origin, Throw};

use super::plates::{footprint, footprints};
use crate::gui::preferences::Motion;
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::view::{BoardProjection, Cue, Playback, feet};
use crate::gui::widgets::{Die, THROW_SECONDS, beside, paint_label};
use crate::rules::{Event, FighterId, Pool, Roll};
use crate::text::{Text, Words};

const KNOCK_SECONDS: f32 = 0.55;
/// How long dice lie after their last event, unless somebody is asked to answer them.
const LYING_SECONDS: f32 = 1.7;
/// From one die to the next, as a share of their size.
const PITCH: f32 = 1.25;
const MAX_IN_A_ROW: usize = 11;

#[derive(Resource, Default)]
pub struct Dice {
    /// The roll in question, and then the counter, dispel or damage that meets it.
    throws: Vec<Throw>,
    caption: Caption,
    /// Whom they land beside. The mana roll lands under the pool.
    roller: Option<FighterId>,
    /// The middle of the dice and their sum, once room has been found.
    place: Option<World>,
    /// On the playback clock.
    touched_at: f32,
    /// The dice of the attack that is being compared, and of the latest cast, which a backlash brings back.
    attack_roll: Roll,
    cast_roll: Roll,
}

pub struct Scene<'a> {
    pub playback: &'a Playback,
    pub projection: &'a BoardProjection,
    pub mana_pool: Rect,
    pub motion: Motion,
}

pub fn follow_cues(
    mut dice: ResMut<Dice>,
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    text: Res<Text>,
) {
    let (game, words) = (
        playback.view(),
        Words {
            text: &text,
            setup: &playback.setup,
        },
    );
    for cue in cues.read() {
        match cue.event {
            Event::TurnStarted(_) | Event::InitiativeRolled { .. } | Event::Moved { .. } => {
                dice.throws.clear()
            }
            _ if cue.lands => dice.settle(words, &game, cue),
            _ => dice.throw(words, &game, cue),
        }
    }
}

impl Dice {
    /// Returns the room that they take up. `is_kept` holds them for a reaction.
    pub fn paint(&mut self, painter: &Painter, scene: &Scene, is_kept: bool) -> Option<Rect> {
        let Scene {
            playback,
            projection,
            ..
        } = *scene;
        if is_kept {
            self.touched_at = self.touched_at.max(playback.clock - LYING_SECONDS / 2.0);
        }
        if self.throws.is_empty()
            || playback.clock > self.touched_at + LYING_SECONDS && playback.is_idle()
        {
            return None;
        }
        let count =
            self.throws.iter().map(|it| it.dice.len()).sum::<usize>() + self.throws.len() - 1;
        let size = SIZES.die * (2.0 * MAX_IN_A_ROW as f32 / count as f32).sqrt().min(1.0);
        let in_row = count.clamp(1, (MAX_IN_A_ROW as f32 * SIZES.die / size) as usize);
        let heap = vec2(in_row as f32, count.div_ceil(in_row) as f32) * size * PITCH;
        let extent = vec2(heap.x.max(SIZES.field), heap.y + 4.0 * SIZES.icon);
        let place = *self.place.get_or_insert_with(|| {
            let anchor = self.roller.map_or(scene.mana_pool, |it| {
                footprint(playback, projection, it.into())
            });
            projection.to_world(
                beside(
                    anchor,
                    extent,
                    &footprints(playback, projection),
                    projection.area,
                )
                .center(),
            )
        });
        let inside = Rect::from_center_size(
            projection.area.center(),
            (projection.area.size() - extent).max(Vec2::ZERO),
        );
        let room = Rect::from_center_size(inside.clamp(projection.to_screen(place)), extent);
        let heap = Align2::CENTER_TOP
            .align_size_within_rect(heap, room.with_min_y(room.top() + SIZES.icon));

        let slot = |nth: usize| {
            heap.min
                + (vec2((nth % in_row) as f32, (nth / in_row) as f32) + Vec2::splat(0.5))
                    * size
                    * PITCH
        };
        let mut first = 0;
        for throw in &self.throws {
            if first > 0 {
                paint_label(painter, slot(first - 1), "v", Font::Bold, COLOURS.dim);
            }
            paint_throw(
                painter,
                scene,
                throw,
                size,
                &Vec::from_iter((first..first + throw.dice.len()).map(slot)),
            );
            first += throw.dice.len() + 1;
        }
        Some(
            self.paint_caption(painter, heap, projection.area)
                .union(room),
        )
    }

    fn paint_caption(&self, painter: &Painter, heap: Rect, bounds: Rect) -> Rect {
        let Caption {
            title,
            sum,
            need,
            verdict,
            ..
        } = &self.caption;
        let label = |y: f32, text: &str, font: Font, colour| {
            let half = painter
                .layout(text.to_owned(), font.id(), colour, SIZES.dialog)
                .size()
                / 2.0
                + Vec2::X * SPACE.medium;
            let x = heap
                .center()
                .x
                .min(bounds.right() - half.x)
                .max(bounds.left() + half.x);
            paint_label(painter, Pos2::new(x, y + half.y), text, font, colour)
        };
        let mut all = title.iter().fold(heap, |all, (title, colour)| {
            all.union(label(
                heap.top() - SIZES.icon,
                title,
                Font::SmallBold,
                *colour,
            ))
        });
        let need = verdict.iter().map(|it| {
            (
                format!(
                    "{need}{}{}",
                    if need.is_empty() { "" } else { " · " },
                    it.text
                ),
                Font::Bold,
                theme::tone(it.tone),
            )
        });
        for (text, font, colour) in [(sum.clone(), Font::Heading, COLOURS.accent)]
            .into_iter()
            .chain(need)
            .filter(|it| !it.0.is_empty())
        {
            all = all.union(label(all.bottom() + LINES.heavy, &text, font, colour));
        }
        all
    }
}

fn paint_throw(painter: &Painter, scene: &Scene, throw: &Throw, size: f32, places: &[Pos2]) {
    let clock = scene.playback.clock;
    for (quirk, (thrown, &place)) in throw.dice.iter().zip(places).enumerate() {
        let flight = (clock - thrown.leaves_at) / THROW_SECONDS;
        let origin = match thrown.origin {
            _ if flight < 0.0 => continue,
            Origin::Pool(Pool::Mana) => scene.mana_pool.center(),
            Origin::Pool(Pool::Action(hand) | Pool::Stamina(hand)) | Origin::Hand(hand) => scene
                .projection
                .to_screen(feet(scene.playback, hand) + World::Y / 2.0),
            Origin::Die(parent) => places[parent],
        };
        // The clock is added up in floats, so a skipped throw can end a hair short of 1.
        let colours = thrown
            .alarm
            .filter(|_| flight > 0.99)
            .unwrap_or(throw.colours);
        // The other solids spread wider than a cube.
        let size = if throw.sides == 6 { size } else { size * 0.88 };
        let die = Die {
            sides: throw.sides,
            ..Die::at_rest(thrown.face, place, size, colours, quirk)
        };
        let since = |moment: Option<f32>| {
            moment.map_or(0.0, |at| ((clock - at) / KNOCK_SECONDS).clamp(0.0, 1.0))
        };
        let (knocked, discarded) = (since(throw.knocked_at), since(thrown.discarded_at));
        if knocked > 0.0 && scene.motion == Motion::Full {
            die.knocked(vec2(-0.9, -0.3), knocked).paint(painter);
        }
        let void = knocked.max(discarded);
        Die {
            opacity: 1.0 - 0.6 * void,
            ..die
        }
        .thrown_from(origin, flight, scene.motion)
        .paint(painter);
        for slope in [vec2(0.4, 0.4), vec2(0.4, -0.4)]
            .into_iter()
            .filter(|_| void > 0.0)
        {
            painter.line_segment(
                [place - slope * size * void, place + slope * size * void],
                (LINES.heavy, COLOURS.harm),
            );
        }
    }
}
