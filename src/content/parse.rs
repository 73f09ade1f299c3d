//! Parses RON text into a definition.

use super::{Definition, Kind, Loaded, SourceFile};
use crate::rules::{Rules, Ruleset, Value};
use crate::storage::Diagnostic;
use crate::storage::ron::{RonFile, TACTICS_MARK, locate};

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
    let is_refused = &|word: &str| ruleset.is_some_and(|it| is_only_for_the_other(it, word));
    let file = RonFile {
        path,
        text,
        mark,
        is_refused,
    };
    let definition = match (key.kind, ruleset == Some(Ruleset::Tactics)) {
        (Kind::Rules, false) => Definition::Rules(Rules::Arena(file.read()?)),
        (Kind::Rules, true) => Definition::Rules(Rules::Tactics(file.read()?)),
        (
            Kind::Weapon | Kind::Armour | Kind::Shield | Kind::Potion | Kind::Origin | Kind::Trait,
            _,
        ) => Definition::Gear(file.read()?),
        (Kind::Spell, _) => Definition::Spell(file.read()?),
        (Kind::Status, _) => Definition::Status(file.read()?),
        (Kind::Ground, _) => Definition::Ground(file.read()?),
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

/// A scenario as it is written, whether or not it passes its checks.
#[cfg(feature = "gui")]
pub fn read_scenario(source: SourceFile) -> Option<super::ScenarioDef> {
    match parse(source).ok()?.definition {
        Definition::Scenario(scenario) => Some(scenario),
        _ => None,
    }
}

/// The two rulesets share their types, so a file can be read with words that its checks then refuse.
fn is_only_for_the_other(ours: Ruleset, word: &str) -> bool {
    let theirs: &[&str] = match ours {
        Ruleset::Arena => &[
            "Prone",
            "Squares",
            "against",
            "bonus",
            "damage",
            "needs_loading",
            "size",
            "abilities",
            "defences",
            "hit_points",
            "speed",
            "initiative",
            "powers",
        ],
        Ruleset::Tactics => &[
            "Grant",
            "Drain",
            "Hit",
            "Stamina",
            "Dispelling",
            "Surged",
            "ManaLeft",
            "OutOfDice",
            "Contact",
            "Close",
            "Extreme",
            "Soaks",
            "Surges",
            "Counters",
            "Dispels",
            "lethality",
            "deadly",
            "ignores_armour",
            "free_dice",
            "stats",
            "spells",
            "origin",
            "trait",
        ],
    };
    theirs.contains(&word)
        || Value::ALL
            .iter()
            .any(|it| !it.belongs_to(ours) && format!("{it:?}") == word)
}

/// Fighters and rules have different fields in each ruleset. Reporting one as an unknown field would hide the
/// likeliest mistake, a missing `Tactics(` mark.
fn field_of_the_other_ruleset(source: &SourceFile, ours: Ruleset) -> Option<Diagnostic> {
    let SourceFile { key, path, text } = source;
    let other_ruleset_fields: &[&str] = match (key.kind, ours) {
        (Kind::Fighter, Ruleset::Arena) => &["abilities", "defences", "hit_points", "powers"],
        (Kind::Fighter, Ruleset::Tactics) => &["stats", "life", "spells", "origin", "trait"],
        (Kind::Rules, Ruleset::Arena) => &["turn", "attacks", "moves", "saves"],
        (Kind::Rules, Ruleset::Tactics) => &["round", "bands", "magic", "tournament"],
        _ => &[],
    };
    let is_written = |field: &&str| locate::field_span(text, field).is_some();
    let field = other_ruleset_fields.iter().copied().find(is_written)?;
    let theirs = match ours {
        Ruleset::Arena => Ruleset::Tactics,
        Ruleset::Tactics => Ruleset::Arena,
    };
    let message = format!("`{field}` is for {theirs:?}, and this file is for {ours:?}");
    let span = locate::span_of(text, &[field.into()]);
    Some(Diagnostic::in_text(path, text.clone(), span, message).with_help(how_to_mark(theirs)))
}

/// Help text for a file that may have been meant for this ruleset.
pub fn how_to_mark(meant: Ruleset) -> String {
    let remedy = match meant {
        Ruleset::Arena => format!("take away the `{TACTICS_MARK}` that it opens with"),
        Ruleset::Tactics => format!("open it with `{TACTICS_MARK}(`"),
    };
    format!("if this file is meant for {meant:?}, {remedy}")
}
