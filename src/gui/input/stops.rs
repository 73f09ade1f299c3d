//! The places at which a steered pointer can stop. Panels list them anew in every frame.

use bevy::prelude::Resource;
use bevy_egui::egui::{Id, Key, Rect, Vec2};

/// How much nearer a stop must be, to be chosen although it is out of line.
const COST_OF_SWERVING: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StopKind {
    Control,
    /// A cell or a fighter. Tab passes these by, as there may be hundreds.
    OnTheBoard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub id: Id,
    pub rect: Rect,
    pub kind: StopKind,
}

#[derive(Resource, Default)]
pub struct Stops {
    list: Vec<Stop>,
    /// Where the pointer starts.
    pub preferred: Option<Id>,
    /// Where it starts on the board.
    pub home: Option<Id>,
    /// Names the question on screen. A new one calls the pointer back to where it starts.
    pub occasion: Option<Id>,
    /// The keys that would steer, but that a panel has its own use for.
    pub claimed: Vec<Key>,
}

impl Stops {
    pub fn add(&mut self, id: Id, rect: Rect, kind: StopKind) {
        self.list.push(Stop { id, rect, kind });
    }

    pub(super) fn find(&self, id: Option<Id>) -> Option<Stop> {
        self.list.iter().copied().find(|stop| Some(stop.id) == id)
    }

    pub(super) fn start(&self) -> Option<Stop> {
        self.find(self.preferred).or(self.list.first().copied())
    }

    /// The next control in the order that they were drawn, or the one before.
    pub(super) fn after(&self, from: Option<Id>, backwards: bool) -> Option<Stop> {
        let mut ring = self.list.clone();
        if backwards {
            ring.reverse();
        }
        let place = ring.iter().position(|stop| Some(stop.id) == from);
        ring.rotate_left(place.map_or(0, |place| place + 1));
        ring.into_iter().find(|stop| stop.kind == StopKind::Control)
    }

    /// `heading` is one step along an axis.
    pub(super) fn beyond(&self, from: Rect, heading: Vec2) -> Option<Stop> {
        let (along, across) = (heading.abs(), heading.rot90().abs());
        let cost = |to: Rect| {
            let offset = to.center() - from.center();
            let to_near_edge = offset.dot(heading) - to.size().dot(along) / 2.0;
            let aside = offset.dot(across).abs();
            let gap = (aside - (to.size() + from.size()).dot(across) / 2.0).max(0.0);
            (to_near_edge > 0.0).then_some(to_near_edge + COST_OF_SWERVING * gap + 0.15 * aside)
        };
        let costed = self
            .list
            .iter()
            .filter_map(|&stop| Some((cost(stop.rect)?, stop)));
        costed
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, stop)| stop)
    }
}
