//! Keeps a Workshop battle up to date with its files.

use std::sync::Arc;

use bevy::prelude::*;

use super::Contest;
use crate::battle;
use crate::content::Library;
use crate::gui::view::Playback;
use crate::rules::Question;
use crate::text::{Line, Text, Tone, tr};

/// Waits for a moment between two actions, when no frame on the stack refers to a spell.
pub fn reload_sandbox(
    mut commands: Commands,
    mut contest: ResMut<Contest>,
    mut playback: ResMut<Playback>,
    library: Res<Library>,
    text: Res<Text>,
    mut is_due: Local<bool>,
) {
    *is_due = contest.is_sandbox() && (*is_due || library.is_changed());
    let is_between_actions = contest
        .look()
        .decision()
        .is_some_and(|asked| asked.question == Question::Act);
    if !(*is_due && is_between_actions && playback.is_idle()) {
        return;
    }
    *is_due = false;
    let setup = library.content.refreshed(&contest.record.setup);
    if (&setup.spells, &setup.gear) == (&contest.record.setup.spells, &contest.record.setup.gear) {
        return;
    }
    let setup = Arc::new(setup);
    (contest.record.setup, playback.setup) = (setup.clone(), setup.clone());
    contest.changes += 1;
    contest.start_thinking();
    playback.log.push(Line {
        text: tr!(text, "log-reloaded"),
        tone: Tone::Warning,
    });
    commands.queue(|world: &mut World| battle::replace_setup(world, setup));
}
