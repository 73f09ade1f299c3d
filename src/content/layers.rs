//! Lays files over the content that is there, so that nothing in them can break it.

use crate::storage::{Diagnostic, ron::locate};
use std::collections::{BTreeMap, BTreeSet};

use super::parse::{how_to_mark, parse};
use super::{check::check, *};

impl Content {
    /// A file with an error is left out, and so is whatever in the layer cannot do without it.
    pub fn add_layer(
        &mut self,
        files: impl IntoIterator<Item = Result<SourceFile, Diagnostic>>,
    ) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        let mut seen = BTreeMap::<Key, SourceFile>::new();
        let mut fresh = BTreeSet::new();
        for file in files {
            let loaded = file.and_then(|source| {
                if let Some(first) = seen.get(&source.key) {
                    return Err(duplicate(&source, first));
                }
                seen.insert(source.key.clone(), source.clone());
                let key = source.key.clone();
                let loaded = parse(source).and_then(|loaded| self.keeps_ruleset(loaded));
                loaded.inspect_err(|_| {
                    self.broken.insert(key);
                })
            });
            match loaded {
                Ok(loaded) => {
                    let key = loaded.source.key.clone();
                    self.versions.entry(key.clone()).or_default().push(loaded);
                    fresh.insert(key);
                }
                Err(error) => errors.push(error),
            }
        }
        // Leaving one file out can leave another dangling, so this goes on until nothing falls.
        while let Some(faults) = self.own_faults(&fresh).or_else(|| self.harm_done(&fresh)) {
            for (key, found) in faults {
                errors.extend(found);
                self.versions.entry(key.clone()).or_default().pop();
                fresh.remove(&key);
                self.broken.insert(key);
            }
        }
        errors
    }

    /// Code counts on `classic` and `sandbox` being for Arena, and files on what they name, so an
    /// override never takes an id over to the other ruleset.
    fn keeps_ruleset(&self, loaded: Loaded) -> Result<Loaded, Diagnostic> {
        let SourceFile { key, path, text } = &loaded.source;
        let earlier = self.get(key.kind, &key.id).and_then(|it| it.ruleset);
        let Some((theirs, ours)) = earlier.zip(loaded.ruleset).filter(|(a, b)| a != b) else {
            return Ok(loaded);
        };
        let message = format!(
            "this would replace the {key}, which is for {theirs:?}, and this file is for {ours:?}"
        );
        let help = format!("give it an id of its own; or, {}", how_to_mark(theirs));
        let opening = locate::span_of(text, &[]);
        Err(Diagnostic::in_text(path, text.clone(), opening, message).with_help(help))
    }

    fn errors_in(&self, key: &Key) -> Vec<Diagnostic> {
        let loaded = self.get(key.kind, &key.id);
        loaded.map_or_else(Vec::new, |loaded| {
            check(
                self,
                loaded
                    .ruleset
                    .and_then(|ruleset| self.rules(Self::usual_rules(ruleset))),
                loaded,
            )
        })
    }

    /// The faulty new files of the earliest kind that has any. Later kinds are checked against
    /// earlier ones, and so must not be checked against something faulty.
    fn own_faults(&self, fresh: &BTreeSet<Key>) -> Option<Vec<(Key, Vec<Diagnostic>)>> {
        Kind::ALL.into_iter().find_map(|kind| {
            let checked = fresh
                .iter()
                .filter(|key| key.kind == kind)
                .map(|key| (key.clone(), self.errors_in(key)));
            Some(
                checked
                    .filter(|(_, errors)| !errors.is_empty())
                    .collect::<Vec<_>>(),
            )
            .filter(|faults| !faults.is_empty())
        })
    }

    /// An override that is sound in itself but breaks something that was there before, as an
    /// arena does if it puts a pillar where a scenario starts a fighter.
    fn harm_done(&mut self, fresh: &BTreeSet<Key>) -> Option<Vec<(Key, Vec<Diagnostic>)>> {
        let overrides: Vec<&Key> = fresh
            .iter()
            .filter(|key| self.versions[*key].len() > 1)
            .collect();
        let first_override = *overrides.first()?;
        let mut earlier = self.versions.keys().filter(|key| !fresh.contains(key));
        let (victim, harm) =
            earlier.find_map(|key| Some((key.clone(), self.errors_in(key).into_iter().next()?)))?;
        let is_to_blame = |key: &&Key| {
            let suspect = self.versions.get_mut(*key).and_then(Vec::pop);
            let is_mended = !self.errors_in(&victim).contains(&harm);
            self.versions
                .entry((*key).clone())
                .or_default()
                .extend(suspect);
            is_mended
        };
        let culprit = overrides
            .into_iter()
            .find(is_to_blame)
            .unwrap_or(first_override);
        let path = &self.get(culprit.kind, &culprit.id)?.source.path;
        let (line, column) = harm.line_and_column();
        let error = Diagnostic::of_file(
            path,
            format!("this would break the {victim}: {}", harm.message),
        )
        .with_help(format!(
            "see {}:{line}:{column}; override that too, or give this {} an id of its own",
            harm.file.display(),
            culprit.kind,
        ));
        Some(vec![(culprit.clone(), vec![error])])
    }
}

fn duplicate(source: &SourceFile, first: &SourceFile) -> Diagnostic {
    Diagnostic::of_file(
        &source.path,
        format!("duplicate id: a second {}", source.key),
    )
    .with_help(format!("the first is {}", first.path.display()))
}
