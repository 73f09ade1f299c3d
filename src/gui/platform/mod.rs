//! What differs between the desktop and a browser, apart from `Storage`. The game calls the same items in either module.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;

use crate::storage::Storage;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// A file that the player has dropped or picked.
#[derive(Message)]
pub struct FileReceived {
    pub storage: Arc<dyn Storage>,
    pub path: PathBuf,
}

/// What follows the `#` in the page's address.
#[derive(Message)]
pub struct LinkOpened(pub String);

/// Why a browser is not keeping the latest changes. They are still in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum StorageProblem {
    Full,
    Forbidden,
    Failed,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileReceived>()
        .add_message::<LinkOpened>();
    add_systems(app);
}
