//! Semantic checks of definitions. Content that passes them cannot make a match panic, overflow or hang.

mod attacks;
mod conditions;
mod effects;
mod fighters;
mod gauntlets;
mod gear;
mod goals;
mod names;
mod rules;
mod scenarios;
mod spells;
mod stalemates;
mod statuses;

use std::{fmt::Display, ops::RangeInclusive, path::Path, sync::Arc};

use super::catalogue::Loaded;
use super::manifest::{FORMAT, Manifest};
use super::{ArtFolder, Content, Definition, Kind, SourceFile};
use crate::content::Key;
use crate::rules::{Rules, Ruleset};
use crate::storage::ron::TACTICS_MARK;
use crate::storage::ron::locate::{Step, span_of};
use crate::storage::{Diagnostic, suggest};

const MAX_NAME_LETTERS: usize = 60;
const MAX_DESCRIPTION_LETTERS: usize = 300;
/// A generated file could otherwise produce thousands of errors.
const MAX_ERRORS_PER_FILE: usize = 20;

/// A goal or an arrival may name this round under any rules, or a mod with shorter matches would break built-in ones.
const USUAL_LAST_ROUND: u8 = 15;

/// Fighters, scenarios and gauntlets are checked against `rules`.
pub fn check(content: &Content, rules: Option<&Rules>, loaded: &Loaded) -> Vec<Diagnostic> {
    run(content, rules, loaded).errors
}

impl Content {
    pub(super) fn rules_for(&self, loaded: &Loaded) -> Option<&Rules> {
        self.rules(Self::default_rules(loaded.ruleset?))
    }

    /// What a sound file says that can never act.
    pub fn warnings(&self, loaded: &Loaded) -> Vec<Diagnostic> {
        run(self, self.rules_for(loaded), loaded).warnings
    }

    /// A file that names this one.
    #[cfg(feature = "gui")]
    pub fn user_of(&self, key: &super::Key) -> Option<&super::Key> {
        let all = Kind::ALL.into_iter().flat_map(|kind| self.of_kind(kind));
        all.filter(|it| it.source.text.contains(&key.id))
            .find(|it| self.references(it).contains(key))
            .map(|it| &it.source.key)
    }

    pub(super) fn references(&self, loaded: &Loaded) -> Vec<Key> {
        run(self, self.rules_for(loaded), loaded).references
    }
}

fn run<'a>(content: &'a Content, rules: Option<&Rules>, loaded: &'a Loaded) -> Checker<'a> {
    let SourceFile { key, path, text } = &loaded.source;
    let ruleset = loaded.ruleset.unwrap_or(Ruleset::Arena);
    let mut checker = Checker {
        ruleset,
        ..Checker::new(content, path, text)
    };
    match (&loaded.definition, rules) {
        (Definition::Rules(Rules::Arena(rules)), _) => checker.arena_rules(rules),
        (Definition::Rules(Rules::Tactics(rules)), _) => checker.tactics_rules(rules),
        (Definition::Power(power), _) => checker.power(key, power),
        (Definition::Gear(gear), _) => checker.gear(key.kind, gear),
        (Definition::Spell(spell), _) => checker.spell(key, spell),
        (Definition::Status(status), _) => checker.status(key, status),
        (Definition::Ground(ground), _) => checker.ground(key, ground),
        (Definition::Names(names), _) => checker.names(names),
        (Definition::Arena(arena), _) => checker.arena(arena),
        (Definition::Fighter(fighter), Some(Rules::Arena(rules))) => {
            checker.fighter(&key.id, fighter, rules)
        }
        (Definition::TacticsFighter(fighter), Some(Rules::Tactics(rules))) => {
            checker.tactics_fighter(&key.id, fighter, rules)
        }
        (Definition::Gauntlet(gauntlet), Some(Rules::Arena(rules))) => {
            checker.gauntlet(gauntlet, rules)
        }
        (Definition::Scenario(scenario), Some(rules)) if rules.ruleset() == ruleset => {
            checker.scenario(scenario, rules)
        }
        (_, Some(rules)) => checker.error(
            format!(
                "this {} is for {ruleset:?}, and cannot be played under the rules `{}`",
                key.kind,
                rules.name()
            ),
            Some(format!(
                "choose rules such as `{}`",
                Content::default_rules(ruleset)
            )),
        ),
        (_, None) => checker.error("there are no rules to check this against", None),
    }
    checker
}

pub fn check_manifest(manifest: &Manifest, file: &Path, text: &Arc<str>) -> Vec<Diagnostic> {
    let nothing = Content::default();
    let mut checker = Checker::new(&nothing, file, text);
    if let Some(name) = &manifest.name {
        checker.name(name);
    }
    checker.description(&manifest.description);
    checker.text("author", &manifest.author, MAX_NAME_LETTERS);
    checker.range("format", manifest.format.unwrap_or(FORMAT), 1..=FORMAT);
    checker.errors
}

struct Checker<'a> {
    content: &'a Content,
    file: &'a Path,
    text: &'a Arc<str>,
    /// The file's ruleset.
    ruleset: Ruleset,
    /// The fields that lead to the value being checked.
    path: Vec<Step>,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    /// Every id that the file names.
    references: Vec<Key>,
}

impl<'a> Checker<'a> {
    fn new(content: &'a Content, file: &'a Path, text: &'a Arc<str>) -> Self {
        Self {
            content,
            file,
            text,
            ruleset: Ruleset::Arena,
            path: Vec::new(),
            errors: Vec::new(),
            warnings: Vec::new(),
            references: Vec::new(),
        }
    }

    fn within(&mut self, step: impl Into<Step>, check: impl FnOnce(&mut Self)) {
        self.path.push(step.into());
        check(self);
        self.path.pop();
    }

    fn each<T>(
        &mut self,
        step: impl Into<Step>,
        items: &[T],
        mut check: impl FnMut(&mut Self, &T),
    ) {
        self.within(step, |this| {
            for (index, item) in items.iter().enumerate() {
                if this.errors.len() >= MAX_ERRORS_PER_FILE {
                    break;
                }
                this.within(index, |this| check(this, item));
            }
        });
    }

    /// Whether the source text of the value being checked has this field.
    fn is_written(&self, field: &str) -> bool {
        let inner = [&self.path[..], &[field.into()]].concat();
        span_of(self.text, &inner) != span_of(self.text, &self.path)
    }

    fn error(&mut self, message: impl Into<String>, help: Option<String>) {
        if self.errors.len() < MAX_ERRORS_PER_FILE {
            let span = span_of(self.text, &self.path);
            let error = Diagnostic::in_text(self.file, self.text.clone(), span, message);
            self.errors.push(error.with_help(help));
        }
    }

    fn warn(&mut self, message: &str, help: &str) {
        let mut warning = Diagnostic::in_text(
            self.file,
            self.text.clone(),
            span_of(self.text, &self.path),
            message,
        )
        .with_help(help.to_owned());
        warning.is_warning = true;
        self.warnings.push(warning);
    }

    fn require(&mut self, step: impl Into<Step>, holds: bool, message: impl Into<String>) {
        if !holds {
            self.within(step, |this| this.error(message, None));
        }
    }

    fn range<T: PartialOrd + Display>(
        &mut self,
        step: impl Into<Step>,
        value: T,
        allowed: RangeInclusive<T>,
    ) {
        if !allowed.contains(&value) {
            let (low, high) = allowed.into_inner();
            let message = format!("{value} is out of range: it must be from {low} to {high}");
            self.require(step, false, message);
        }
    }

    fn count(&mut self, field: &str, count: usize, allowed: RangeInclusive<usize>) {
        let (low, high) = (allowed.start(), allowed.end());
        let message = format!("`{field}` must hold from {low} to {high}, and holds {count}");
        self.require(field, allowed.contains(&count), message);
    }

    fn name(&mut self, name: &str) {
        self.require("name", !name.trim().is_empty(), "the name is empty");
        self.text("name", name, MAX_NAME_LETTERS);
    }

    fn description(&mut self, description: &str) {
        self.text("description", description, MAX_DESCRIPTION_LETTERS);
    }

    fn text(&mut self, field: &str, text: &str, most: usize) {
        let too_long = format!("the {field} is longer than {most} letters");
        self.require(field, text.chars().count() <= most, too_long);
        let not_plain = format!("the {field} must be one line of plain text");
        self.require(field, !text.contains(char::is_control), not_plain);
    }

    /// Reports an error if a feature of `ruleset` is `used` in a file for the other ruleset.
    fn only_in(&mut self, ruleset: Ruleset, step: impl Into<Step>, what: &str, used: bool) {
        if used && ruleset != self.ruleset {
            self.within(step, |this| this.wrong_ruleset(what, ruleset));
        }
    }

    fn wrong_ruleset(&mut self, what: &str, theirs: Ruleset) {
        let message = format!(
            "{what} is for {theirs:?}, and this file is for {:?}",
            self.ruleset
        );
        let help = format!(
            "powers, and files that open with `{TACTICS_MARK}(`, are for Tactics; \
            the rest are for Arena"
        );
        self.error(message, Some(help));
    }

    /// Checks that an id is loaded and belongs to the file's ruleset.
    fn reference(&mut self, kind: Kind, id: &str) {
        match self.content.get(kind, id).and_then(|loaded| loaded.ruleset) {
            Some(theirs) if theirs != self.ruleset => {
                self.wrong_ruleset(&format!("the {kind} `{id}`"), theirs)
            }
            _ => self.check_loaded(kind, id, Some(self.ruleset)),
        }
    }

    /// Checks that an id is loaded. Suggestions are limited to the `wanted` ruleset.
    fn check_loaded(&mut self, kind: Kind, id: &str, wanted: Option<Ruleset>) {
        self.references.push(kind.key(id));
        if self.content.get(kind, id).is_some() {
            return;
        }
        match self.content.broken.contains(&kind.key(id)) {
            true => {
                let earlier = self.errors.len();
                self.error(format!("the {kind} `{id}` has errors of its own"), None);
                if let Some(error) = self.errors.get_mut(earlier) {
                    error.is_knock_on = true;
                }
            }
            false => {
                let fits = |it: &&Loaded| it.ruleset.zip(wanted).is_none_or(|(a, b)| a == b);
                let usable = Vec::from_iter(
                    self.content
                        .of_kind(kind)
                        .filter(fits)
                        .map(|it| &*it.source.key.id),
                );
                let help = suggest(id, usable.iter().copied());
                let earlier = self.errors.len();
                self.error(format!("no {kind} `{id}` is loaded"), help);
                self.errors[earlier..].iter_mut().for_each(|error| {
                    (error.lacks_id, error.choices) =
                        (true, usable.iter().map(|it| format!("{it:?}")).collect())
                });
            }
        }
    }

    fn look(&mut self, folder: ArtFolder, look: &str) {
        if !folder.names().any(|name| name == look) {
            let (message, help) = (
                format!("unknown look `{look}`"),
                suggest(look, folder.names()),
            );
            self.within("look", |this| this.error(message, help));
        }
    }
}
