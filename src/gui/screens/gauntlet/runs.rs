//! The runs in the home, read in the background.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use crate::content::Library;
use crate::gui::file_events::FileEvent;
use crate::gui::platform::collect_in_slices;
use crate::gui::session::{ActiveRun, Autosave};
use crate::modes::gauntlet::Run;
use crate::record::{Loadable, stored};
use crate::storage::{Diagnostic, SaveFile};
use crate::text::{Text, tr};

pub type ListedRun = (PathBuf, Result<(Run, SaveFile), Diagnostic>);

#[derive(Resource, Default)]
pub struct Listing {
    /// The latest first, and those that cannot be read last.
    runs: Vec<ListedRun>,
    reading: Option<Task<Result<Vec<ListedRun>, Diagnostic>>>,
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
        let (home, writer) = (self.library.home.clone(), self.autosave.writer.clone());
        self.listing.reading = Some(IoTaskPool::get().spawn(async move {
            writer.flush();
            let paths = stored::files_in(home.storage(), &home.runs())?;
            let open = |path: PathBuf| (path.clone(), Run::open(home.storage(), &path));
            let mut runs: Vec<ListedRun> = collect_in_slices(paths.into_iter().map(open)).await;
            runs.sort_by_cached_key(|(path, run)| {
                Reverse((run.as_ref().ok().map(|(run, _)| run.saved), path.clone()))
            });
            Ok(runs)
        }));
    }

    /// `None` until they have been read.
    pub fn all(&mut self) -> Option<&[ListedRun]> {
        let Listing { runs, reading } = &mut *self.listing;
        if let Some(task) = reading {
            *runs = check_ready(task)?.unwrap_or_else(|error| {
                self.commands.write_message(FileEvent::Failed(error));
                Vec::new()
            });
            *reading = None;
        }
        Some(runs)
    }

    pub fn latest_unfinished(&mut self) -> Option<(Run, SaveFile)> {
        let mut readable = self.all()?.iter().filter_map(|(_, run)| run.as_ref().ok());
        readable.find(|(run, _)| !run.is_over()).cloned()
    }

    /// Makes it the run that the camp shows. With no file it is a new one.
    pub fn open(&mut self, run: Run, file: Option<SaveFile>) {
        let is_new = file.is_none();
        let file = file.unwrap_or_else(|| SaveFile::new(&self.library.home.runs()));
        let active = ActiveRun { run, file };
        if is_new {
            active.save(&self.autosave);
        }
        self.commands.insert_resource(active);
    }

    pub fn export(&mut self, path: &Path) {
        let event = FileEvent::of_exporting(&self.library.home, path);
        self.commands.write_message(event);
    }

    pub fn delete(&mut self, path: &Path) {
        let event = FileEvent::of_deleting(self.library.home.delete(path));
        self.commands.write_message(event);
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

pub fn terms(text: &Text, run: &Run) -> String {
    let (difficulty, rules) = (
        text.variant("difficulty", run.difficulty),
        text.title(run.rules().name()),
    );
    if run.is_daily {
        let (year, month, day) = (run.seed / 10_000, run.seed / 100 % 100, run.seed % 100);
        return tr!(
            text,
            "run-daily-terms",
            date = format!("{year}-{month:02}-{day:02}")
        );
    }
    tr!(
        text,
        "run-terms",
        difficulty = difficulty,
        rules = rules,
        seed = run.seed.to_string()
    )
}
