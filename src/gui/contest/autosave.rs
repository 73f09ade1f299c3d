//! The window's archive, and word of how its writing goes.

use std::sync::Arc;

use bevy::prelude::*;

use super::Contest;
use crate::content::{Diagnostic, Home};
use crate::record::{Archive, Scribe};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hear_reports);
}

#[derive(Resource)]
pub struct Autosave {
    pub archive: Archive,
    pub scribe: Arc<Scribe>,
    /// Why the latest autosave failed, if it did.
    pub failure: Option<Diagnostic>,
    /// The name of the latest copy or why it was not written, and when.
    pub copy: Option<(Result<String, Diagnostic>, f32)>,
}

impl Autosave {
    pub fn new(home: Home) -> Self {
        let archive = Archive::in_home(home);
        Self {
            scribe: Arc::new(Scribe::new(archive.clone())),
            archive,
            failure: None,
            copy: None,
        }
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
        // A match in which nothing has been decided is not worth a place in the list.
        if !contest.is_sandbox() && (contest.record.decisions() > 0 || contest.save.exists()) {
            self.scribe
                .keep(contest.record.clone(), contest.save.clone());
        }
    }
}

fn hear_reports(mut autosave: ResMut<Autosave>, time: Res<Time<Real>>) {
    for report in autosave.scribe.take_reports() {
        match (report.name, report.result) {
            (None, result) => autosave.failure = result.err(),
            (Some(name), result) => {
                autosave.copy = Some((result.map(|()| name), time.elapsed_secs()))
            }
        }
    }
}
