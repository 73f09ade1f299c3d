//! Shows a record instead of playing it. It needs only the events, and so no rule.

use bevy::prelude::*;

use super::{NextMatch, Session};
use crate::ai::Seat;
use crate::gui::view::Playback;
use crate::record::Record;
use crate::rules::{Command, Snapshot};

/// While it exists, the match on screen is being watched.
#[derive(Resource, Default)]
pub struct Viewer {
    /// How many steps are to be on screen.
    pub steps: usize,
    pub is_playing: bool,
    /// What a review would have done instead of the step after so many.
    pub better: Option<(usize, Command)>,
    /// The whole state after those steps, if today's rules reach it.
    pub state: Option<Snapshot>,
    /// How many have been handed to the playback.
    shown: Option<usize>,
}

impl Viewer {
    pub fn from_the_start() -> Self {
        Self {
            is_playing: true,
            ..Self::at(1)
        }
    }

    pub fn at(steps: usize) -> Self {
        Self { steps, ..default() }
    }

    pub fn suggestion(&self) -> Option<Command> {
        self.better
            .filter(|&(steps, _)| Some(steps) == self.shown)
            .map(|(_, command)| command)
    }

    /// A practice that goes on from here. If no side was a human's, the one that is to decide becomes so.
    pub fn take_over(&self, record: &Record) -> Option<NextMatch> {
        let game = self.state.as_ref()?.view(&record.setup);
        let side = game.fighter(game.decision()?.fighter).side();
        let mut record = record.clone();
        record.go_back_to(self.shown?);
        (record.options.practice, record.options.score) = (true, None);
        if !record.options.seats.contains(&Seat::Human) {
            record.options.seats[side.index()] = Seat::Human;
            record.options.players.clear();
        }
        Some(NextMatch::Resumed(record.into(), None))
    }
}

pub fn close(mut commands: Commands) {
    commands.remove_resource::<Viewer>();
}

/// One step on is animated. Anywhere else is jumped to.
pub fn follow(mut viewer: ResMut<Viewer>, session: Res<Session>, mut playback: ResMut<Playback>) {
    let (record, count) = (&session.record, session.record.steps().len());
    if viewer.is_playing && playback.is_idle() && viewer.shown == Some(viewer.steps) {
        viewer.is_playing = viewer.steps < count;
        viewer.steps += 1;
    }
    let steps = viewer.steps.clamp(1, count);
    viewer.steps = steps;
    match viewer.shown.replace(steps) {
        Some(shown) if shown == steps => return,
        Some(shown) if shown + 1 == steps => {
            if !playback.is_idle() {
                playback.jump_to(record.events(shown));
            }
            playback.enqueue(record.steps()[shown].events.clone());
        }
        None if viewer.is_playing => {
            playback.jump_to(record.events(steps - 1));
            playback.enqueue(record.steps()[steps - 1].events.clone());
        }
        _ => playback.jump_to(record.events(steps)),
    }
    viewer.state = record.checkpoints().nth(steps).map(|point| point.state);
}
