//! Tells a test what can be clicked and where, so that it can drive the real window.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;
use serde::Serialize;

use crate::storage::{Disk, Storage};

#[derive(Resource)]
pub struct UiMap {
    /// Nothing is gathered unless there is a file to write it to.
    file: Option<PathBuf>,
    frame: Contents,
    written: Contents,
}

#[derive(Default, PartialEq, Serialize)]
struct Contents {
    /// In the window's pixels.
    targets: BTreeMap<String, [i32; 2]>,
    facts: BTreeMap<String, String>,
}

impl UiMap {
    pub fn new(file: Option<PathBuf>) -> Self {
        Self {
            file,
            frame: default(),
            written: default(),
        }
    }

    pub fn is_wanted(map: Res<Self>) -> bool {
        map.file.is_some()
    }

    pub fn target(&mut self, name: impl ToString, pixel: [i32; 2]) {
        if self.file.is_some() {
            self.frame.targets.insert(name.to_string(), pixel);
        }
    }

    pub fn fact(&mut self, name: &str, value: impl ToString) {
        if self.file.is_some() {
            self.frame.facts.insert(name.to_owned(), value.to_string());
        }
    }

    /// Whatever was listed so far is now hidden behind something.
    pub fn cover(&mut self) {
        self.frame.targets.clear();
    }
}

pub(super) fn publish(
    mut map: ResMut<UiMap>,
    window: Single<&Window>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut clicks: Local<u32>,
) {
    // With these a test can wait for its input to arrive, however slowly frames are drawn.
    *clicks += u32::from(mouse.just_released(MouseButton::Left));
    map.fact("clicks", *clicks);
    if let Some(Vec2 { x, y }) = window.physical_cursor_position() {
        map.fact("pointer", format_args!("{x:.0},{y:.0}"));
    }
    let frame = std::mem::take(&mut map.frame);
    let Some(file) = map.file.as_ref().filter(|_| frame != map.written) else {
        return;
    };
    let json = serde_json::to_string(&frame).unwrap_or_default();
    if let Err(error) = Disk.write(file, json.as_bytes()) {
        error_once!("cannot write {}: {error}", file.display());
    }
    map.written = frame;
}
