//! All text that the player reads, from the Fluent files in `assets/locales`.

mod actions;
mod default_names;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod describe;
mod describe_amounts;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod describe_d20;
mod describe_effects;
mod describe_statuses;
mod event_formatter;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod glossary;
mod goals;
#[cfg(feature = "gui")]
mod hints;
mod log;
mod manoeuvres;
mod particles;
mod pools;
mod reasons;
mod review;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod stat_explanations;
#[cfg(test)]
mod tests;
mod titles;
mod words;

use std::collections::HashMap;
use std::fmt::Debug;

use bevy_ecs::resource::Resource;
pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
#[cfg(feature = "gui")]
pub use glossary::Glossary;
#[cfg(feature = "gui")]
pub use log::Line;
pub use log::{LogFormatter, Tone};
pub use review::points;
#[cfg(feature = "gui")]
pub use stat_explanations::StatExplanation;
pub use words::Words;

use crate::ai::Seat;
use crate::content::{self, Content, WRITTEN_NAME};
pub use crate::storage::Language;

/// Formats a message: `tr!(text, "round", round = 2)`.
macro_rules! tr {
    ($text:expr, $id:expr) => {
        $text.message($id, None)
    };
    ($text:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::text::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $text.message($id, Some(&args))
    }};
}
pub(crate) use tr;

#[derive(Resource)]
pub struct Text {
    /// The chosen language, then English as the fallback.
    bundles: [FluentBundle<FluentResource>; 2],
    language: Language,
    /// Translations of the names in content files. They are plain text, and never pass through Fluent.
    names: HashMap<String, String>,
    /// From the name of a scenario or of rules in any language, to its name in this one.
    titles: HashMap<String, String>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self {
            bundles: [language, Language::English].map(bundle),
            language,
            names: HashMap::new(),
            titles: HashMap::new(),
        }
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn language(&self) -> Language {
        self.language
    }

    pub fn load_names(&mut self, content: &Content) {
        self.names = content.names(self.language.code());
        self.titles = self.find_titles(content);
    }

    /// Call this through [`tr!`]. A missing message is shown as its id, and panics in tests.
    pub fn message(&self, id: &str, args: Option<&FluentArgs>) -> String {
        let message = self.find(id, args);
        assert!(
            !cfg!(test) || message.is_some(),
            "`{id}` is missing or lacks an argument"
        );
        message.unwrap_or_else(|| id.to_owned())
    }

    /// The name of an enum's variant: `Band::Close` in the family `band` is `band-close`.
    pub fn variant(&self, family: &str, variant: impl Debug) -> String {
        self.message(&format!("{family}-{variant:?}").to_lowercase(), None)
    }

    /// `Human`, or `Hard AI`.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn seat(&self, seat: Seat) -> String {
        let name = tr!(self, &format!("seat-{}", seat.word()));
        match seat {
            Seat::Human => name,
            Seat::Ai(_) => tr!(self, "seat-ai", style = name),
        }
    }

    /// The translation of this content id from a names file, or else [`Text::name`] of `as_written`.
    pub fn content(&self, id: &str, as_written: &str) -> String {
        self.names
            .get(id)
            .cloned()
            .unwrap_or_else(|| self.name(as_written))
    }

    /// Translates a name that has no id, such as a person's or a bout's. Without a translation it is unchanged.
    pub fn name(&self, as_written: &str) -> String {
        self.names
            .get(&format!("{WRITTEN_NAME}{as_written}"))
            .map_or(as_written, String::as_str)
            .to_owned()
    }

    /// Rounds to a tenth of a percent, but never up to 100% or down to 0%.
    pub fn percent(&self, chance: f64) -> String {
        let tenths = (chance * 1000.0).round();
        // Floating-point sums can be slightly off from 0 and 1.
        match chance {
            ..1e-15 => tr!(self, "percent", number = "0"),
            0.999_999_999_999_9.. => tr!(self, "percent", number = "100"),
            _ if tenths <= 0.0 => tr!(self, "percent", number = "<0.1"),
            _ if tenths >= 1000.0 => tr!(self, "percent", number = ">99.9"),
            _ => tr!(self, "percent", number = (tenths / 10.0).to_string()),
        }
    }

    /// Like [`Text::percent`], to a whole number.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn whole_percent(&self, chance: f64) -> String {
        match chance {
            1e-15..0.005 => tr!(self, "percent", number = "<1"),
            0.995..0.999_999_999_999_9 => tr!(self, "percent", number = ">99"),
            _ => self.percent((chance * 100.0).round() / 100.0),
        }
    }

    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<String> = items.into_iter().collect();
        items.join(&tr!(self, "list-separator"))
    }

    /// `a, b and c`.
    pub fn all_of(&self, items: impl IntoIterator<Item = String>) -> String {
        self.joined(items, "list-separator", "and-separator")
    }

    /// The separators are the ids of messages.
    fn joined(
        &self,
        items: impl IntoIterator<Item = String>,
        separator: &str,
        last_separator: &str,
    ) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        match items.is_empty() {
            true => last,
            false => items.join(&tr!(self, separator)) + &tr!(self, last_separator) + &last,
        }
    }

    /// Like [`Text::list`], for items that may contain commas.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn clauses(&self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<String> = items.into_iter().collect();
        items.join(&tr!(self, "clause-separator"))
    }

    fn find(&self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        self.bundles.iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(id)?.value()?, args, &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let locale: unic_langid::LanguageIdentifier = language.code().parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // The Unicode isolation marks around arguments would be drawn as boxes.
    bundle.set_use_isolating(false);
    bundle
        .add_function("JOSA", particles::josa)
        .expect("a new bundle has no functions");
    for source in content::messages(language.code()) {
        let parsed = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(what_parsed, _)| what_parsed));
    }
    bundle
}

/// `+2` or `−1`, with a real minus sign.
pub fn signed(amount: impl Into<i32>) -> String {
    let amount = amount.into();
    format!("{}{}", if amount < 0 { '−' } else { '+' }, amount.abs())
}

pub fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
