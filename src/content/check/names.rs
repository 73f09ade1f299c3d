//! Checks a file of translated names.

use std::collections::BTreeMap;

use super::{Checker, MAX_DESCRIPTION_LETTERS, MAX_ERRORS_PER_FILE, MAX_NAME_LETTERS};
use crate::content::{Kind, WRITTEN_NAME};
use crate::storage::suggest;

impl Checker<'_> {
    pub(super) fn names(&mut self, names: &BTreeMap<String, String>) {
        for (key, text) in names {
            if self.errors.len() >= MAX_ERRORS_PER_FILE {
                break;
            }
            if key.starts_with(WRITTEN_NAME) {
                self.text(key, text, MAX_NAME_LETTERS);
                continue;
            }
            let (word, id) = key.split_once('-').unwrap_or((key, ""));
            let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.word() == word) else {
                let message = "a key is a kind and an id, as in \"spell-firebolt\"";
                let help = suggest(word, Kind::ALL.map(Kind::word));
                self.within(&**key, |this| this.error(message, help));
                continue;
            };
            let described = id
                .strip_suffix("-description")
                .filter(|_| self.content.get(kind, id).is_none());
            self.within(&**key, |this| {
                this.check_loaded(kind, described.unwrap_or(id), None)
            });
            self.text(
                key,
                text,
                if described.is_some() {
                    MAX_DESCRIPTION_LETTERS
                } else {
                    MAX_NAME_LETTERS
                },
            );
        }
    }
}
