//! The list of the unnamed replays that this installation wrote, oldest first. Only these are ever
//! pruned, and in this order, so neither a copied file nor a wrong clock can cause a loss.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::storage::{Diagnostic, Fingerprint, Home, if_present};

pub(super) const REPLAYS_KEPT: usize = 200;
const MAX_LOG_BYTES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    fingerprint: Fingerprint,
}

/// Lists a replay that has just been written, and removes the oldest beyond [`REPLAYS_KEPT`].
pub(super) fn add_and_prune(home: &Home, replay: &Path, text: &str) -> Result<(), Diagnostic> {
    let (storage, log) = (home.storage(), home.replay_log());
    let _lock = home.lock(&log)?;
    let path_of = |entry: &Entry| {
        let name = Path::new(&entry.name).file_name().unwrap_or_default();
        home.replays().join(name)
    };
    let update = || -> io::Result<()> {
        let bytes = if_present(storage.read(&log, MAX_LOG_BYTES))?.unwrap_or_default();
        // A damaged log is started afresh, which only means that its replays are never pruned.
        let listed: Vec<Entry> = serde_json::from_slice(&bytes).unwrap_or_default();
        let mut entries = Vec::new();
        for entry in listed {
            // A replay that was named, changed or made read-only is left for the user to delete.
            let path = path_of(&entry);
            if path != replay && entry.fingerprint.matches(storage, &path)? {
                entries.push(entry);
            }
        }
        entries.push(Entry {
            name: replay
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            fingerprint: Fingerprint::of(text.as_bytes()),
        });
        for old in entries.drain(..entries.len().saturating_sub(REPLAYS_KEPT)) {
            storage.remove(&path_of(&old))?;
        }
        storage.write(&log, &serde_json::to_vec(&entries)?)
    };
    update().map_err(|error| Diagnostic::cannot("write", &log, &error))
}
