//! Keeps a Workshop battle up to date with its files.

use std::sync::Arc;

use bevy::prelude::*;

use super::Session;
use crate::battle;
use crate::content::Library;
use crate::gui::view::Playback;
use crate::rules::Question;
use crate::text::{Line, Text, Tone, tr};

/// Waits for a moment between two actions, when no frame on the stack refers to a spell.
pub fn reload_sandbox(
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    library: Res<Library>,
    text: Res<Text>,
    mut is_due: Local<bool>,
) {
    *is_due = session.is_sandbox() && (*is_due || library.is_changed());
    let is_between_actions = session
        .view()
        .decision()
        .is_some_and(|asked| asked.question == Question::Act);
    if !(*is_due && is_between_actions && playback.is_idle()) {
        return;
    }
    *is_due = false;
    let setup = library.content.refreshed(&session.record.setup);
    if (&setup.spells, &setup.gear) == (&session.record.setup.spells, &session.record.setup.gear) {
        return;
    }
    let setup = Arc::new(setup);
    (session.record.setup, playback.setup) = (setup.clone(), setup.clone());
    session.changes += 1;
    session.start_thinking();
    playback.log.push(Line {
        text: tr!(text, "log-reloaded"),
        tone: Tone::Warning,
    });
    commands.queue(|world: &mut World| battle::replace_setup(world, setup));
}
