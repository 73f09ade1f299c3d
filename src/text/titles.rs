//! A save holds the names of its scenario and its rules as they were shown when it was made. They are looked up
//! here, so that it is listed in today's language whichever it was saved in.

use std::collections::HashMap;

use super::{Language, Text, tr};
use crate::content::{Content, Kind};

/// The names of the battles that have no scenario file.
const MESSAGES: [&str; 2] = ["custom-title", "versus-title"];

impl Text {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn title(&self, saved: &str) -> String {
        self.titles
            .get(saved)
            .cloned()
            .unwrap_or_else(|| self.name(saved))
    }

    pub(super) fn find_titles(&self, content: &Content) -> HashMap<String, String> {
        let scenarios = content
            .ids(Kind::Scenario)
            .filter_map(|id| Some((Kind::Scenario.key(id), &*content.scenario(id)?.name)));
        let rules = content
            .ids(Kind::Rules)
            .filter_map(|id| Some((Kind::Rules.key(id), content.rules(id)?.name())));
        let files: Vec<_> = scenarios.chain(rules).collect();
        let titles = |text: &Text| -> Vec<String> {
            let named = files
                .iter()
                .map(|(key, written)| text.content(&key.dashed(), written));
            named.chain(MESSAGES.map(|id| tr!(text, id))).collect()
        };
        let in_language = |language: Language| {
            titles(&Text {
                names: content.names(language.code()),
                ..Text::new(language)
            })
        };
        Language::ALL
            .into_iter()
            .flat_map(|language| in_language(language).into_iter().zip(titles(self)))
            .collect()
    }
}

#[test]
fn a_title_follows_the_language_whichever_it_was_saved_in() {
    let content = Content::builtin().0;
    let [english, korean] = Language::ALL.map(|language| {
        let mut text = Text::new(language);
        text.load_names(&content);
        text
    });
    for title in ["Duel", "Custom skirmish", "Classic"] {
        assert!(!korean.title(title).is_ascii(), "{title}");
        assert_eq!(english.title(&korean.title(title)), title);
    }
    assert_eq!(korean.title("Ada's own"), "Ada's own");
}
