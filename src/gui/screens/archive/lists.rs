//! The lists of saves, replays and deleted files, read in the background, and what can be done to an entry.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use crate::gui::file_events::FileEvent;
use crate::gui::platform::collect_in_slices;
use crate::gui::session::{Autosave, NextMatch};
use crate::record::{Archive, ListedFile, Loadable, Record, RecordKind, Summary};
use crate::storage::{Deleted, Diagnostic, Home};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Saves,
    Replays,
    Deleted,
}

impl Tab {
    pub const ALL: [Tab; 3] = [Tab::Saves, Tab::Replays, Tab::Deleted];
}

#[derive(Clone)]
pub enum Row {
    Record(ListedFile),
    /// With its summary, if it is a save or a replay.
    Deleted(Deleted, Option<Summary>),
}

type Rows = Result<Vec<Row>, Diagnostic>;

#[derive(Resource, Default)]
pub struct Listing {
    /// By tab.
    rows: [Vec<Row>; Tab::ALL.len()],
    reading: [Option<Task<Rows>>; Tab::ALL.len()],
    error: Option<Diagnostic>,
}

#[derive(SystemParam)]
pub struct RecordLists<'w, 's> {
    commands: Commands<'w, 's>,
    listing: ResMut<'w, Listing>,
    autosave: Res<'w, Autosave>,
}

async fn read_records(archive: &Archive, kind: RecordKind) -> Rows {
    let mut files = collect_in_slices(archive.read(kind)?).await;
    ListedFile::sort(&mut files);
    Ok(files.into_iter().map(Row::Record).collect())
}

async fn read_rows(archive: &Archive, tab: Tab) -> Rows {
    let row = |deleted: Deleted| {
        let summary = Summary::read(archive.home().storage(), &deleted.path).ok();
        Row::Deleted(deleted, summary)
    };
    match tab {
        Tab::Saves => read_records(archive, RecordKind::Saves).await,
        Tab::Replays => read_records(archive, RecordKind::Replays).await,
        Tab::Deleted => Ok(collect_in_slices(archive.home().deleted()?.into_iter().map(row)).await),
    }
}

impl RecordLists<'_, '_> {
    pub fn read(&mut self, tab: Tab) {
        let (archive, writer) = (self.autosave.archive.clone(), self.autosave.writer.clone());
        self.listing.reading[tab as usize] = Some(IoTaskPool::get().spawn(async move {
            writer.flush();
            read_rows(&archive, tab).await
        }));
    }

    /// `None` until they have been read.
    pub fn rows(&mut self, tab: Tab) -> Option<&[Row]> {
        let Listing {
            rows,
            reading,
            error,
        } = &mut *self.listing;
        if let Some(task) = &mut reading[tab as usize] {
            let read = check_ready(task)?.map_err(|cause| *error = Some(cause));
            (rows[tab as usize], reading[tab as usize]) = (read.unwrap_or_default(), None);
        }
        Some(&rows[tab as usize])
    }

    /// The latest save, or the latest replay if that is later and its series is still open.
    pub fn latest_unfinished(&mut self) -> Option<(PathBuf, Summary)> {
        let latest = [Tab::Replays, Tab::Saves].map(|tab| match self.rows(tab)?.first()? {
            Row::Record(file) => Some((file.path.clone(), file.summary.clone().ok()?)),
            Row::Deleted(..) => None,
        });
        let is_open = |it: &Summary| {
            it.outcome.is_none_or(|outcome| {
                it.score
                    .is_some_and(|score| score.after(outcome).winner().is_none())
            })
        };
        latest
            .into_iter()
            .flatten()
            .filter(|(_, summary)| is_open(summary))
            .max_by_key(|(_, summary)| summary.saved)
    }

    /// Makes a save, or the battle after a replay, the next match. Returns whether it could be opened.
    pub fn take_up(&mut self, path: &Path) -> bool {
        self.open_with(path, |record, file| match record.outcome() {
            Some(_) => NextMatch::Resumed(
                NextMatch::sequel(&record, crate::record::fresh_seed()).into(),
                None,
            ),
            None => NextMatch::from_file(record, Some(file)),
        })
    }

    pub fn home(&self) -> &Home {
        self.autosave.archive.home()
    }

    pub fn folder(&self, tab: Tab) -> PathBuf {
        match tab {
            Tab::Saves => self.home().saves(),
            Tab::Replays => self.home().replays(),
            Tab::Deleted => self.home().trash(),
        }
    }

    /// Why the last thing that was tried failed.
    pub fn error(&mut self) -> &mut Option<Diagnostic> {
        &mut self.listing.error
    }

    pub fn watch(&mut self, path: &Path) -> bool {
        self.open_with(path, |record, _| NextMatch::Watched(record.into()))
    }

    fn open_with(
        &mut self,
        path: &Path,
        next: impl FnOnce(Record, crate::storage::SaveFile) -> NextMatch,
    ) -> bool {
        let opened =
            Record::open(self.home().storage(), path).map(|(record, file)| next(record, file));
        self.listing.error = opened.map(|next| self.commands.insert_resource(next)).err();
        self.listing.error.is_none()
    }

    pub fn rename(&mut self, tab: Tab, path: &Path, name: &str) {
        self.listing.error = self.autosave.archive.rename(path, name).err();
        self.read(tab);
    }

    pub fn export(&mut self, path: &Path) {
        let event = FileEvent::of_exporting(self.home(), path);
        self.commands.write_message(event);
    }

    pub fn delete(&mut self, path: &Path) {
        let event = FileEvent::of_deleting(self.home().delete(path));
        self.commands.write_message(event);
    }

    pub fn restore(&mut self, deleted: &Deleted) {
        let event = FileEvent::of_restoring(self.home().restore(deleted));
        self.commands.write_message(event);
    }

    pub fn erase(&mut self, deleted: &Deleted) {
        self.listing.error = self.home().erase(deleted).err();
        self.read(Tab::Deleted);
    }
}
