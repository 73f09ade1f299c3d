//! The runs on the disk, read on another thread.

use std::cmp::Reverse;
use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use crate::content::{Diagnostic, Library};
use crate::gauntlet::{Run, Stage};
use crate::gui::contest::{ActiveRun, Autosave};
use crate::record::{Stored, fresh_path, stored};
use crate::text::{Text, tr};

pub type Filed = (PathBuf, Result<Run, Diagnostic>);

#[derive(Resource, Default)]
pub struct Listing {
    /// The latest first, and those that cannot be read last.
    runs: Vec<Filed>,
    reading: Option<Task<Vec<Filed>>>,
}

#[derive(SystemParam)]
pub struct Runs<'w, 's> {
    commands: Commands<'w, 's>,
    listing: ResMut<'w, Listing>,
    autosave: Res<'w, Autosave>,
    pub library: Res<'w, Library>,
}

impl Runs<'_, '_> {
    pub fn read(&mut self) {
        let (folder, scribe) = (self.library.home.runs(), self.autosave.scribe.clone());
        self.listing.reading = Some(IoTaskPool::get().spawn(async move {
            scribe.flush();
            let mut runs: Vec<Filed> = stored::files_in(&folder)
                .map(|path| (path.clone(), Run::read(&path)))
                .collect();
            runs.sort_by_cached_key(|(path, run)| {
                Reverse((run.as_ref().ok().map(|it| it.saved), path.clone()))
            });
            runs
        }));
    }

    /// `None` until they have been read.
    pub fn all(&mut self) -> Option<&[Filed]> {
        let Listing { runs, reading } = &mut *self.listing;
        if let Some(task) = reading {
            *runs = check_ready(task)?;
            *reading = None;
        }
        Some(runs)
    }

    pub fn latest_unfinished(&mut self) -> Option<(PathBuf, Run)> {
        let readable = self
            .all()?
            .iter()
            .filter_map(|(path, run)| Some((path, run.as_ref().ok()?)));
        let mut unfinished =
            readable.filter(|(_, run)| !matches!(run.stage(), Stage::Won | Stage::Lost));
        unfinished
            .next()
            .map(|(path, run)| (path.clone(), run.clone()))
    }

    /// Makes it the one that the camp shows. With no path it is a new one.
    pub fn take_up(&mut self, run: Run, path: Option<PathBuf>) {
        let is_new = path.is_none();
        let active = ActiveRun {
            run,
            path: path.unwrap_or_else(|| fresh_path(&self.library.home.runs())),
        };
        if is_new {
            active.save(&self.autosave);
        }
        self.commands.insert_resource(active);
    }
}

/// How far a run has got.
pub fn standing(text: &Text, run: &Run) -> String {
    let id = format!("run-{:?}", run.stage()).to_lowercase();
    tr!(
        text,
        &id,
        bout = run.camp.bouts_won + 1,
        bouts = run.gauntlet().bouts.len()
    )
}
