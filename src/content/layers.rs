//! Adds a layer of files on top of loaded content, leaving out any file that would break it.

use crate::storage::{Diagnostic, ron::locate};
use std::collections::{BTreeMap, BTreeSet};

use super::parse::{how_to_mark, parse};
use super::{Content, Key, Kind, Loaded, SourceFile, check::check};
use std::path::Path;

impl Content {
    /// A file with an error is left out, as is any file in the layer that depends on it.
    pub fn add_layer(
        &mut self,
        files: impl IntoIterator<Item = Result<SourceFile, Diagnostic>>,
    ) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        let mut seen = BTreeMap::<Key, SourceFile>::new();
        let mut added = BTreeSet::new();
        for file in files {
            let loaded = file.and_then(|source| {
                if let Some(first) = seen.get(&source.key) {
                    return Err(duplicate(&source, first));
                }
                seen.insert(source.key.clone(), source.clone());
                let key = source.key.clone();
                let loaded = parse(source).and_then(|loaded| self.check_same_ruleset(loaded));
                loaded.inspect_err(|_| {
                    self.broken.insert(key);
                })
            });
            match loaded {
                Ok(loaded) => {
                    let key = loaded.source.key.clone();
                    self.versions.entry(key.clone()).or_default().push(loaded);
                    added.insert(key);
                }
                Err(error) => errors.push(error),
            }
        }
        // Leaving one file out can break another's references, so repeat until there are no errors.
        while let Some(invalid) = self
            .invalid_new_files(&added)
            .or_else(|| self.breaking_override(&added))
        {
            for (key, found) in invalid {
                errors.extend(found);
                self.versions.entry(key.clone()).or_default().pop();
                added.remove(&key);
                self.broken.insert(key);
            }
        }
        errors
    }

    /// Refuses an override that moves an id to the other ruleset. The code assumes that `classic` and `sandbox` are
    /// for Arena, and files assume the ruleset of the ids they refer to.
    fn check_same_ruleset(&self, loaded: Loaded) -> Result<Loaded, Diagnostic> {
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
            check(self, self.rules_for(loaded), loaded)
        })
    }

    /// The invalid new files of the earliest kind that has any. Later kinds are checked against earlier ones, which
    /// must therefore be valid first.
    fn invalid_new_files(&self, added: &BTreeSet<Key>) -> Option<Vec<(Key, Vec<Diagnostic>)>> {
        Kind::ALL.into_iter().find_map(|kind| {
            let checked = added
                .iter()
                .filter(|key| key.kind == kind)
                .map(|key| (key.clone(), self.errors_in(key)));
            Some(
                checked
                    .filter(|(_, errors)| !errors.is_empty())
                    .collect::<Vec<_>>(),
            )
            .filter(|invalid| !invalid.is_empty())
        })
    }

    /// Finds an override that is valid by itself but breaks an earlier definition, such as an arena with a pillar
    /// where a scenario places a fighter.
    fn breaking_override(&mut self, added: &BTreeSet<Key>) -> Option<Vec<(Key, Vec<Diagnostic>)>> {
        let overrides: Vec<&Key> = added
            .iter()
            .filter(|key| self.versions[*key].len() > 1)
            .collect();
        let first_override = *overrides.first()?;
        let mut earlier = self.versions.keys().filter(|key| !added.contains(key));
        let (broken_key, breakage) =
            earlier.find_map(|key| Some((key.clone(), self.errors_in(key).into_iter().next()?)))?;
        let is_to_blame = |key: &&Key| {
            let suspect = self.versions.get_mut(*key).and_then(Vec::pop);
            let is_fixed = !self.errors_in(&broken_key).contains(&breakage);
            self.versions
                .entry((*key).clone())
                .or_default()
                .extend(suspect);
            is_fixed
        };
        let culprit = overrides
            .into_iter()
            .find(is_to_blame)
            .unwrap_or(first_override);
        let path = &self.get(culprit.kind, &culprit.id)?.source.path;
        let (line, column) = breakage.line_and_column();
        let error = Diagnostic::of_file(
            path,
            format!("this would break the {broken_key}: {}", breakage.message),
        )
        .with_help(format!(
            "see {}:{line}:{column}; override that too, or give this {} an id of its own",
            breakage.file.display(),
            culprit.kind,
        ));
        Some(vec![(culprit.clone(), vec![error])])
    }
}

/// The files of one mod, and what was wrong with them when they were added.
pub struct Layer {
    pub files: Vec<Result<SourceFile, Diagnostic>>,
    pub errors: Vec<Diagnostic>,
}

fn path_of(file: &Result<SourceFile, Diagnostic>) -> &Path {
    file.as_ref()
        .map_or_else(|error| &error.file, |file| &file.path)
}

/// Once every layer is in, gives `add` the files that lacked an id, which a later layer may have brought. Every
/// version of such a file is added again in its turn, so that the last still overrides.
pub fn retry_unresolved(
    layers: &mut [&mut Layer],
    mut add: impl FnMut(Vec<Result<SourceFile, Diagnostic>>) -> Vec<Diagnostic>,
) {
    let mut versions = BTreeMap::<Key, Vec<(usize, Result<SourceFile, Diagnostic>)>>::new();
    let is_any_lacking = layers
        .iter()
        .flat_map(|it| &it.errors)
        .any(|it| it.lacks_id);
    for (nth, layer) in layers.iter().enumerate().filter(|_| is_any_lacking) {
        for file in &layer.files {
            let path = path_of(file);
            let Some(key) = path
                .file_name()
                .and_then(|it| Key::from_file_name(&it.to_string_lossy()))
                .or(file.as_ref().ok().map(|it| it.key.clone()))
            else {
                continue;
            };
            let is_unresolved = layer
                .errors
                .iter()
                .any(|it| it.file == path && (it.lacks_id || it.is_knock_on));
            let last_layer = versions.get(&key).and_then(|it| it.last()).map(|it| it.0);
            if last_layer.map_or(is_unresolved, |last| last < nth) {
                versions.entry(key).or_default().push((nth, file.clone()));
            }
        }
    }
    for round in 0..versions.values().map(Vec::len).max().unwrap_or(0) {
        let due = Vec::from_iter(versions.values().filter_map(|it| it.get(round)));
        let errors = add(due.iter().map(|(_, file)| file.clone()).collect());
        for (nth, file) in due {
            let is_own = |error: &Diagnostic| error.file == path_of(file);
            layers[*nth].errors.retain(|it| !is_own(it));
            layers[*nth]
                .errors
                .extend(errors.iter().filter(|it| is_own(it)).cloned());
        }
    }
}

fn duplicate(source: &SourceFile, first: &SourceFile) -> Diagnostic {
    Diagnostic::of_file(
        &source.path,
        format!("duplicate id: a second {}", source.key),
    )
    .with_help(format!("the first is {}", first.path.display()))
}
