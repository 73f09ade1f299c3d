//! The lists of saves and replays, read on another thread, and what can be done to one of them.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use crate::content::Diagnostic;
use crate::gui::contest::{Autosave, NextMatch};
use crate::record::{Archive, Filed, Record, Shelf, Stored, Summary};

#[derive(Resource, Default)]
pub struct Listing {
    /// By shelf.
    files: [Vec<Filed>; 2],
    reading: [Option<Task<Vec<Filed>>>; 2],
    error: Option<Diagnostic>,
}

#[derive(SystemParam)]
pub struct Shelves<'w, 's> {
    commands: Commands<'w, 's>,
    listing: ResMut<'w, Listing>,
    autosave: Res<'w, Autosave>,
}

impl Shelves<'_, '_> {
    pub fn read(&mut self, shelf: Shelf) {
        let (archive, scribe) = (self.autosave.archive.clone(), self.autosave.scribe.clone());
        self.listing.reading[shelf as usize] = Some(IoTaskPool::get().spawn(async move {
            scribe.flush();
            archive.list(shelf)
        }));
    }

    /// `None` until it has been read.
    pub fn files(&mut self, shelf: Shelf) -> Option<&[Filed]> {
        let Listing { files, reading, .. } = &mut *self.listing;
        if let Some(task) = &mut reading[shelf as usize] {
            files[shelf as usize] = check_ready(task)?;
            reading[shelf as usize] = None;
        }
        Some(&files[shelf as usize])
    }

    pub fn latest_save(&mut self) -> Option<(PathBuf, Summary)> {
        let latest = self.files(Shelf::Saves)?.first()?;
        Some((latest.path.clone(), latest.summary.clone().ok()?))
    }

    pub fn folder(&self, shelf: Shelf) -> PathBuf {
        self.autosave.archive.folder(shelf)
    }

    /// Why the last thing that was tried failed.
    pub fn error(&mut self) -> &mut Option<Diagnostic> {
        &mut self.listing.error
    }

    /// Makes it the next match, and returns whether it could be.
    pub fn open(&mut self, path: &Path, to_watch: bool) -> bool {
        let opened = Record::read(path).map(|record| match to_watch {
            true => NextMatch::Watched(record.into()),
            false => NextMatch::from_file(record, Some(path.to_owned())),
        });
        self.listing.error = opened.map(|next| self.commands.insert_resource(next)).err();
        self.listing.error.is_none()
    }

    pub fn rename(&mut self, shelf: Shelf, path: &Path, name: &str) {
        self.listing.error = Archive::rename(path, name).err();
        self.read(shelf);
    }

    pub fn delete(&mut self, shelf: Shelf, path: &Path) {
        self.listing.error = Archive::delete(path).err();
        self.read(shelf);
    }
}
