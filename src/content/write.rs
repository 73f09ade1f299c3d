//! Serialises definitions to RON text.

use ron::{Options, extensions::Extensions, ser::PrettyConfig};
use serde::Serialize;

use super::{AnyFighter, Definition, Key, Kind, ScenarioDef, SourceFile};
use crate::rules::Ruleset;
use crate::storage::ron::TACTICS_MARK;

pub(super) fn to_ron(definition: &impl Serialize, ruleset: Ruleset) -> String {
    let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let text = options.to_string_pretty(
        definition,
        PrettyConfig::new().depth_limit(1).new_line("\n"),
    );
    let mark = if ruleset == Ruleset::Tactics {
        TACTICS_MARK
    } else {
        ""
    };
    format!("{mark}{}\n", text.unwrap_or_default())
}

fn file(key: Key, text: String) -> SourceFile {
    SourceFile {
        path: key.id.clone().into(),
        key,
        text: text.into(),
    }
}

impl ScenarioDef {
    /// As a file with this id would hold it.
    pub fn to_file(&self, id: &str, ruleset: Ruleset) -> SourceFile {
        file(Kind::Scenario.key(id), to_ron(self, ruleset))
    }
}

impl AnyFighter {
    pub fn to_text(&self) -> String {
        to_ron(&Definition::from(self.clone()), self.ruleset())
    }

    /// As a file with this id would hold it.
    pub fn to_file(&self, id: &str) -> SourceFile {
        file(Kind::Fighter.key(id), self.to_text())
    }
}
