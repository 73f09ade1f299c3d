//! RON text to a definition.

use std::{ops::Range, path::Path, sync::Arc};

use ron::{Options, extensions::Extensions};
use serde::de::DeserializeOwned;

use super::explain::{Explanation, explain};
use super::{Definition, Diagnostic, Kind, Loaded, SourceFile, locate};
use crate::rules::{Rules, Ruleset};

/// Deep enough for any real file, and shallow enough for the stack.
const MAX_NESTING: usize = 24;

/// What a file writes before its opening bracket to say that it is for Tactics.
pub const TACTICS_MARK: &str = "Tactics";

pub fn parse(source: SourceFile) -> Result<Loaded, Diagnostic> {
    let SourceFile { key, path, text } = &source;
    let mark = locate::struct_name(text).filter(|name| &text[name.clone()] == TACTICS_MARK);
    let ruleset = match (key.kind, &mark) {
        (Kind::Arena | Kind::Names, _) => None,
        (Kind::Spell, Some(mark)) => {
            let error = Diagnostic::in_text(
                path,
                text.clone(),
                mark.clone(),
                "Tactics has powers, not spells",
            );
            return Err(error.with_help("write this as a `.power.ron` file".to_owned()));
        }
        (Kind::Origin | Kind::Trait | Kind::Gauntlet, Some(mark)) => {
            let message = format!("Tactics has no {}", key.kind.folder());
            return Err(Diagnostic::in_text(
                path,
                text.clone(),
                mark.clone(),
                message,
            ));
        }
        (Kind::Power, _) | (_, Some(_)) => Some(Ruleset::Tactics),
        (_, None) => Some(Ruleset::Arena),
    };
    if let Some(error) = ruleset.and_then(|ruleset| field_of_the_other_ruleset(&source, ruleset)) {
        return Err(error);
    }
    let file = File { path, text, mark };
    let definition = match (key.kind, ruleset == Some(Ruleset::Tactics)) {
        (Kind::Rules, false) => Definition::Rules(Rules::Arena(file.read()?)),
        (Kind::Rules, true) => Definition::Rules(Rules::Tactics(file.read()?)),
        (
            Kind::Weapon | Kind::Armour | Kind::Shield | Kind::Potion | Kind::Origin | Kind::Trait,
            _,
        ) => Definition::Gear(file.read()?),
        (Kind::Spell, _) => Definition::Spell(file.read()?),
        (Kind::Power, _) => Definition::Power(file.read()?),
        (Kind::Fighter, false) => Definition::Fighter(file.read()?),
        (Kind::Fighter, true) => Definition::TacticsFighter(file.read()?),
        (Kind::Arena, _) => Definition::Arena(file.read()?),
        (Kind::Scenario, _) => Definition::Scenario(file.read()?),
        (Kind::Gauntlet, _) => Definition::Gauntlet(file.read()?),
        (Kind::Names, _) => Definition::Names(file.read()?),
    };
    Ok(Loaded {
        source,
        ruleset,
        definition,
    })
}

/// Fighters and rules have other fields in each ruleset. To call one of those unknown would hide
/// the likeliest slip, which is to forget the mark.
fn field_of_the_other_ruleset(source: &SourceFile, ours: Ruleset) -> Option<Diagnostic> {
    let SourceFile { key, path, text } = source;
    let telltales: &[&str] = match (key.kind, ours) {
        (Kind::Fighter, Ruleset::Arena) => &["abilities", "defences", "hit_points", "powers"],
        (Kind::Fighter, Ruleset::Tactics) => &["stats", "life", "spells", "origin", "trait"],
        (Kind::Rules, Ruleset::Arena) => &["turn", "attacks", "moves", "saves"],
        (Kind::Rules, Ruleset::Tactics) => &["round", "bands", "magic", "tournament"],
        _ => &[],
    };
    let is_written = |field: &&str| locate::field_span(text, field).is_some();
    let field = telltales.iter().copied().find(is_written)?;
    let theirs = match ours {
        Ruleset::Arena => Ruleset::Tactics,
        Ruleset::Tactics => Ruleset::Arena,
    };
    let message = format!("`{field}` is for {theirs:?}, and this file is for {ours:?}");
    let span = locate::span_of(text, &[field.into()]);
    Some(Diagnostic::in_text(path, text.clone(), span, message).with_help(how_to_mark(theirs)))
}

/// Help for a file that may have been meant for this ruleset.
pub fn how_to_mark(meant: Ruleset) -> String {
    let remedy = match meant {
        Ruleset::Arena => format!("take away the `{TACTICS_MARK}` that it opens with"),
        Ruleset::Tactics => format!("open it with `{TACTICS_MARK}(`"),
    };
    format!("if this file is meant for {meant:?}, {remedy}")
}

/// Reads a file that has a `format` field. One from a newer game is refused for that reason,
/// and not for whatever new fields it has.
pub fn read_versioned<T: DeserializeOwned>(
    path: &Path,
    text: &Arc<str>,
    newest: u32,
) -> Result<T, Diagnostic> {
    match newer_format(path, text, newest) {
        Some(error) => Err(error),
        None => File {
            path,
            text,
            mark: None,
        }
        .read(),
    }
}

pub fn newer_format(path: &Path, text: &Arc<str>, newest: u32) -> Option<Diagnostic> {
    let span = locate::field_span(text, "format")?;
    let format = text[span.clone()]
        .parse::<u64>()
        .ok()
        .filter(|&format| format > newest.into())?;
    let message = format!(
        "this is in format {format}, which needs a newer Aleator: this one reads up to {newest}"
    );
    Some(Diagnostic::in_text(path, text.clone(), span, message))
}

struct File<'a> {
    path: &'a Path,
    text: &'a Arc<str>,
    /// Where [`TACTICS_MARK`] stands.
    mark: Option<Range<usize>>,
}

impl File<'_> {
    fn read<T: DeserializeOwned>(self) -> Result<T, Diagnostic> {
        let File { path, text, mark } = self;
        let at = |span, message| Diagnostic::in_text(path, text.clone(), span, message);
        if locate::is_blank(text) {
            return Err(Diagnostic::of_file(path, "the file is empty"));
        }
        if let Some(span) = locate::nested_beyond(text, MAX_NESTING) {
            let message = format!("brackets are nested more than {MAX_NESTING} deep");
            return Err(at(span, message));
        }
        let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        // ron wants a line comment to end in a newline, even at the end of the file.
        let mut padded = format!("{text}\n");
        // ron would take the mark for the name of a type. Spaces keep every position as it was.
        if let Some(mark) = mark {
            padded.replace_range(mark, &" ".repeat(TACTICS_MARK.len()));
        }
        let value = options.from_str(&padded).map_err(|error| {
            let Explanation {
                span,
                message,
                help,
            } = explain(text, error);
            at(span, message).with_help(help)
        })?;
        // ron refuses a field that is given twice, but of a map's keys it silently keeps the last.
        match locate::repeated_key(text) {
            Some(span) => Err(at(span, "this key is given twice".into())),
            None => Ok(value),
        }
    }
}
