//! The window's archive, and word of how its writing goes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Contest, Origin};
use crate::content::{Diagnostic, Home};
use crate::record::{Archive, Scribe};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hear_reports);
}

#[derive(Resource)]
pub struct Autosave {
    pub archive: Archive,
    pub scribe: Arc<Scribe>,
    /// For each file whose latest autosave failed, why.
    pub(super) failures: BTreeMap<PathBuf, Diagnostic>,
    /// The name of the latest copy or why it was not written, and when.
    pub copy: Option<(Result<String, Diagnostic>, f32)>,
}

impl Autosave {
    pub fn new(home: Home) -> Self {
        let archive = Archive::in_home(home);
        Self {
            scribe: Arc::new(Scribe::new(archive.clone())),
            archive,
            failures: BTreeMap::new(),
            copy: None,
        }
    }

    pub fn failure(&self) -> Option<&Diagnostic> {
        self.failures.values().next()
    }

    /// A copy that later play leaves as it is.
    pub fn save_as(&self, contest: &Contest, name: String) {
        let mut record = contest.record.clone();
        record.name = Some(name);
        self.scribe.keep(record, self.archive.new_save());
        // So that the battle itself is still the latest, and the one that Continue takes up.
        self.keep(contest);
    }

    pub fn keep(&self, contest: &Contest) {
        let is_kept = match contest.origin {
            // Until it is a replay, it is in its run's file.
            Origin::Bout => contest.record.outcome().is_some(),
            // A match in which nothing has been decided is not worth a place in the list.
            origin => {
                origin.is_saved() && (contest.record.decisions() > 0 || contest.save.exists())
            }
        };
        if is_kept {
            self.scribe
                .keep(contest.record.clone(), contest.save.clone());
        }
    }
}

fn hear_reports(mut autosave: ResMut<Autosave>, time: Res<Time<Real>>) {
    for report in autosave.scribe.take_reports() {
        match (report.name, report.result) {
            (None, Ok(())) => _ = autosave.failures.remove(&report.path),
            (None, Err(error)) => _ = autosave.failures.insert(report.path, error),
            (Some(name), result) => {
                autosave.copy = Some((result.map(|()| name), time.elapsed_secs()))
            }
        }
    }
}
