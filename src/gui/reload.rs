//! Keeps the content up to date with the disk while the game runs.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use crate::content::Library;
use crate::text::Text;

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            look_for_changes.run_if(on_real_timer(LOOK_EVERY)),
            load_names.run_if(resource_changed::<Library>),
        )
            .chain(),
    );
}

/// The library counts as changed only if something in it is different.
fn look_for_changes(mut library: ResMut<Library>) {
    if library.bypass_change_detection().refresh() {
        library.set_changed();
    }
}

fn load_names(mut text: ResMut<Text>, library: Res<Library>) {
    text.load_names(&library.content);
}
