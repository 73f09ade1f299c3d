//! Saves the battle or the run after every change, and reports how that went.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use super::{Origin, Session};
use crate::gui::file_events::FileEvent;
use crate::record::{Archive, Report, SaveWriter};
use crate::storage::{Diagnostic, Home, Saved};

const RETRY_EVERY: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let retry = |autosave: Res<Autosave>| autosave.writer.retry();
    app.add_systems(
        Update,
        (read_reports, retry.run_if(on_real_timer(RETRY_EVERY))),
    );
}

#[derive(Resource)]
pub struct Autosave {
    pub archive: Archive,
    pub writer: Arc<SaveWriter>,
    /// For each file whose latest autosave failed, why.
    failures: BTreeMap<PathBuf, Diagnostic>,
}

impl Autosave {
    pub fn new(home: Home) -> Self {
        let archive = Archive::in_home(home);
        Self {
            writer: Arc::new(SaveWriter::new(archive.clone())),
            archive,
            failures: BTreeMap::new(),
        }
    }

    pub fn failure(&self) -> Option<&Diagnostic> {
        self.failures.values().next()
    }

    /// Saves a copy that later play leaves as it is.
    pub fn save_as(&self, session: &Session, name: String) {
        let mut record = session.record.clone();
        record.name = Some(name);
        self.writer.save_match(record, self.archive.new_save());
        // So that the battle itself is still the latest, and the one that Continue opens.
        if let Some(file) = &session.save {
            self.writer.save_match(session.record.clone(), file.clone());
        }
    }

    pub fn save(&self, session: &mut Session) {
        let needs_file = match session.origin {
            // Until it is a replay, it is in its run's file.
            Origin::Bout => session.record.outcome().is_some(),
            // A match in which nothing has been decided is not worth a place in the list.
            origin => origin.is_saved() && session.record.decisions() > 0,
        };
        if needs_file || session.save.is_some() {
            let file = session.save.get_or_insert_with(|| self.archive.new_save());
            self.writer.save_match(session.record.clone(), file.clone());
        }
    }

    fn take_events(&mut self) -> Vec<FileEvent> {
        let event = |Report { file, name, result }| match (name, result) {
            (Some(name), Ok(_)) => Some(FileEvent::CopySaved(name)),
            (Some(_), Err(error)) => Some(FileEvent::CopyFailed(error)),
            (None, Ok(saved)) => {
                self.failures.remove(&file);
                match saved {
                    Saved::InPlace => None,
                    Saved::AsNewFile => Some(FileEvent::SavedAsNewFile),
                    Saved::CleanupFailed(error) => Some(FileEvent::Failed(error)),
                }
            }
            (None, Err(error)) => {
                self.failures.insert(file, error);
                None
            }
        };
        let reports = self.writer.take_reports();
        reports.into_iter().filter_map(event).collect()
    }
}

/// A task may still share the writer, so its own `Drop` cannot be relied on to flush.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.writer.retry();
        self.writer.flush();
        self.take_events();
        for error in self.failures.values() {
            error!("{error}");
        }
    }
}

fn read_reports(mut autosave: ResMut<Autosave>, mut events: MessageWriter<FileEvent>) {
    events.write_batch(autosave.take_events());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Style;
    use crate::record::RecordKind;
    use crate::storage::Memory;
    use crate::testing::records::played;

    /// Bevy clears the world, and does nothing else, when Cmd+Q ends the process.
    #[test]
    fn clearing_the_world_writes_every_waiting_save() {
        let autosave = Autosave::new(Home::new(Arc::new(Memory::default()), "/home"));
        let (archive, writer) = (autosave.archive.clone(), autosave.writer.clone());
        let mut world = World::new();
        world.insert_resource(autosave);
        let record = played("duel", "classic", &[Style::Easy], 0);
        (0..20).for_each(|_| writer.save_match(record.clone(), archive.new_save()));
        world.clear_all();
        assert_eq!(archive.list(RecordKind::Replays).unwrap().len(), 20);
    }
}
