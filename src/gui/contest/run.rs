//! The gauntlet run that is being played, and its file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Autosave, Contest};
use crate::gauntlet::Run;
use crate::record::Timestamp;

#[derive(Resource)]
pub struct ActiveRun {
    pub run: Run,
    pub path: PathBuf,
}

impl ActiveRun {
    pub fn save(&self, autosave: &Autosave) {
        let run = self.run.clone();
        autosave.scribe.write(self.path.clone(), move |path| {
            run.write(path, Timestamp::now())
        });
    }

    /// One write both ends a bout and opens the next camp, so no crash can count a bout twice or never.
    pub(super) fn follow(&mut self, bout: &Contest, autosave: &Autosave) {
        match bout.record.outcome() {
            Some(_) => self.run.conclude(&bout.look()),
            None => self.run.bout = Some(bout.record.clone()),
        }
        self.save(autosave);
    }
}
