//! The gauntlet run that is being played, and its file.

use bevy::prelude::*;

use super::{Autosave, Session};
use crate::modes::gauntlet::Run;
use crate::storage::SaveFile;

#[derive(Resource)]
pub struct ActiveRun {
    pub run: Run,
    pub file: SaveFile,
}

impl ActiveRun {
    pub fn save(&self, autosave: &Autosave) {
        autosave.writer.save(self.run.clone(), self.file.clone());
    }

    /// One write both ends a bout and opens the next camp, so no crash can count a bout twice or never.
    pub(super) fn follow(&mut self, bout: &Session, autosave: &Autosave) {
        match bout.record.outcome() {
            Some(_) => self
                .run
                .finish_bout(&bout.view(), bout.record.events(usize::MAX)),
            None => self.run.bout = Some(bout.record.clone()),
        }
        self.save(autosave);
    }
}
