//! Begins a match: a new one, a saved one, or one to watch.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Automatic, Origin, Session, Viewer, chooser, turns};
use crate::content::Library;
use crate::gui::session::Plan;
use crate::gui::state::Screen;
use crate::gui::view::Playback;
use crate::modes::tutorial::Lesson;
use crate::record::{Record, fresh_seed};
use crate::rules::Snapshot;
use crate::storage::SaveFile;

/// What [`Screen::Starting`] is to start, if not simply the plan.
#[derive(Resource)]
pub enum NextMatch {
    /// The plan, with this in place of its seed.
    Planned {
        seed: u64,
        practice: bool,
    },
    /// From the end of the record, and with this file as its save if it has one.
    Resumed(Box<Record>, Option<SaveFile>),
    Watched(Box<Record>),
    /// From the end of the record, on behalf of another screen.
    Lent(Box<Record>, Origin),
    Lesson(usize),
}

impl NextMatch {
    /// A save goes on, and a replay is shown. A save that has a name is never changed by play.
    pub fn from_file(record: Record, file: Option<SaveFile>) -> Self {
        match record.outcome().is_some() || record.is_outdated() {
            true => Self::Watched(record.into()),
            false => {
                let file = file.filter(|_| record.name.is_none());
                Self::Resumed(record.into(), file)
            }
        }
    }

    /// The same teams with new dice. A series goes on, or begins again if it has been won.
    pub fn sequel(earlier: &Record, seed: u64) -> Record {
        let mut record = earlier.restarted(seed);
        if let Some((score, outcome)) = record.options.score.as_mut().zip(earlier.outcome()) {
            let open = Some(score.after(outcome)).filter(|it| it.winner().is_none());
            *score = open.unwrap_or_default();
            // A series with a practice in it is a practice to its end.
            record.options.practice = open.is_some() && earlier.options.practice;
        }
        record
    }

    /// The same match from its start, as the next of its series if it has one. With the same seed its dice are known, so it is a practice.
    pub fn again(session: &Session, seed: u64) -> Self {
        let practice = seed == session.record.options.seed && !session.is_sandbox();
        let record = match practice {
            true => {
                let mut record = session.record.restarted(seed);
                record.options.practice = true;
                record
            }
            false => Self::sequel(&session.record, seed),
        };
        match session.origin {
            Origin::File | Origin::Bout => Self::Resumed(record.into(), None),
            Origin::Builder => Self::Lent(record.into(), Origin::Builder),
            Origin::Lesson => Self::Lesson(session.lesson.as_ref().map_or(0, |it| it.number)),
            // From the files as they now are.
            Origin::Plan | Origin::Sandbox => Self::Planned { seed, practice },
        }
    }
}

pub fn start_match(world: &mut World) {
    let next = world.remove_resource::<NextMatch>();
    let is_watched = matches!(next, Some(NextMatch::Watched(_)));
    let mut lesson = None;
    let started = match next {
        Some(NextMatch::Lent(record, origin)) => Some((*record, origin, None)),
        Some(NextMatch::Lesson(number)) => Lesson::open(number).ok().map(|(opened, record)| {
            lesson = Some(opened);
            (record, Origin::Lesson, None)
        }),
        Some(NextMatch::Resumed(mut record, save)) => {
            record.name = None;
            Some((*record, Origin::File, save))
        }
        Some(NextMatch::Watched(record)) => Some((*record, Origin::File, None)),
        Some(NextMatch::Planned { seed, practice }) => planned(world, Some(seed), practice),
        None => planned(world, None, false),
    };
    // The set-up screen says what is wrong with a plan that cannot be played.
    let Some((record, origin, save)) = started else {
        return world.resource_mut::<NextState<Screen>>().set(Screen::Setup);
    };
    let points = record
        .checkpoints()
        .take(record.playable_steps())
        .enumerate();
    let automatic = Automatic::of(world.resource());
    let choices = points.filter_map(|(steps, point)| {
        let game = point.state.view(&record.setup);
        Some((
            steps,
            chooser(&record, &game).filter(|_| !automatic.answers(&record.options, &game))?,
        ))
    });
    let session = Session {
        choices: choices.collect(),
        standing: default(),
        last_attacks: default(),
        follow_up: None,
        now: Snapshot::opening(&record.setup),
        save,
        changes: 0,
        wanted: None,
        thought: None,
        automatic,
        lesson,
        origin,
        record,
    };
    world.insert_resource(Playback::new(session.record.setup.clone()));
    world.insert_resource(session);
    match is_watched {
        true => world.insert_resource(Viewer::from_the_start()),
        false => turns::take_up(world),
    }
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::Battle);
}

fn planned(
    world: &World,
    seed: Option<u64>,
    practice: bool,
) -> Option<(Record, Origin, Option<SaveFile>)> {
    let (plan, content) = (
        world.resource::<Plan>(),
        &world.resource::<Library>().content,
    );
    let seed = seed.or(plan.seed).unwrap_or_else(fresh_seed);
    let mut record = plan.record(content, world.resource(), seed)?;
    record.options.practice = practice;
    if plan.sandbox.is_none() {
        return Some((record, Origin::Plan, None));
    }
    record.setup = Arc::new(plan.setup(content, world.resource()).ok()?);
    Some((record, Origin::Sandbox, None))
}
