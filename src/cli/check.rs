//! `aleator check`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Failure, args};
use crate::content::{self, Content, Kind, Layer, Loaded, Manifest, ModFolder, SourceFile};
use crate::storage::{Diagnostic, Disk};

struct Report {
    content: Content,
    items: Vec<Value>,
    errors: Vec<Diagnostic>,
    layers: Vec<Layer>,
    /// With the name of each mod's folder.
    manifests: Vec<(String, Manifest)>,
}

pub(super) fn run(common: &args::Common, args: &args::Check) -> Result<(), Failure> {
    let (content, errors) = Content::builtin();
    let mut report = Report {
        content,
        items: Vec::new(),
        layers: Vec::new(),
        manifests: Vec::new(),
        errors,
    };
    if args.paths.is_empty() {
        let builtin = Kind::ALL
            .into_iter()
            .flat_map(|kind| report.content.of_kind(kind));
        report.items = builtin.map(item).collect();
    }
    // Files come last and together, so that they may name one another and anything in a folder.
    let (folders, files): (Vec<&PathBuf>, Vec<&PathBuf>) = args
        .paths
        .iter()
        .partition(|path| path.is_dir() || content::is_zip(path));
    for folder in common
        .mods
        .iter()
        .chain(folders)
        .flat_map(|path| ModFolder::named(&Disk, path))
    {
        report.add_mod(&folder);
    }
    let (manifests, files): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|path| ModFolder::is_manifest(path));
    manifests
        .into_iter()
        .for_each(|path| report.add_manifest(path));
    report.add_layer(
        files
            .into_iter()
            .map(|path| content::read_loose_file(&Disk, path))
            .collect(),
    );

    let warnings = report.finish();
    let Report { items, errors, .. } = report;
    if args.json {
        let listed: Vec<Value> = errors.iter().map(error).collect();
        super::print(
            &json!({ "ok": errors.is_empty(), "items": items, "errors": listed, "warnings": warnings.iter().map(error).collect::<Vec<_>>() }).to_string(),
        )?;
    } else if errors.is_empty() {
        super::warn(&warnings);
        super::print(&format!("ok: {}", count(items.len(), "item")))?;
    } else {
        super::warn(warnings.iter().chain(&errors));
    }
    match errors.len() {
        0 => Ok(()),
        found => Err(Failure::System(format!(
            "the check found {}",
            count(found, "error")
        ))),
    }
}

impl Report {
    fn add_mod(&mut self, folder: &ModFolder) {
        let contents = folder.read(&Disk);
        if contents.manifest.is_none() && contents.files.is_empty() {
            self.errors.push(Diagnostic::of_file(
                &folder.path,
                "there are no .ron files in this folder",
            ));
        }
        self.items
            .extend(contents.manifest.clone().map(manifest_item));
        self.manifests
            .push((folder.stem(), contents.manifest.unwrap_or_default()));
        self.add_layer(contents.files);
    }

    fn add_manifest(&mut self, path: &Path) {
        match content::read_manifest(&Disk, path) {
            Ok(manifest) => self.items.push(manifest_item(manifest)),
            Err(error) => self.errors.push(error),
        }
    }

    fn add_layer(&mut self, files: Vec<Result<SourceFile, Diagnostic>>) {
        let errors = self.content.add_layer(files.clone());
        self.layers.push(Layer { files, errors });
    }

    /// Returns the warnings.
    fn finish(&mut self) -> Vec<Diagnostic> {
        content::retry_unresolved(&mut Vec::from_iter(&mut self.layers), |files| {
            self.content.add_layer(files)
        });
        let unmet = self
            .manifests
            .iter()
            .flat_map(|(_, it)| it.unmet_dependencies(&self.manifests));
        self.errors
            .extend(unmet.chain(self.layers.iter().flat_map(|it| it.errors.clone())));
        let files = self.layers.iter().flat_map(|it| it.files.iter().flatten());
        let valid = Vec::from_iter(files.filter_map(|file| self.content.loaded_from(file)));
        self.items.extend(valid.iter().copied().map(item));
        valid
            .into_iter()
            .flat_map(|it| self.content.warnings(it))
            .collect()
    }
}

fn item(
    Loaded {
        source,
        ruleset,
        definition,
    }: &Loaded,
) -> Value {
    json!({ "kind": source.key.kind.word(), "id": source.key.id, "ruleset": ruleset, "definition": definition })
}

fn manifest_item(manifest: impl serde::Serialize) -> Value {
    json!({ "kind": "mod", "id": "mod", "definition": manifest })
}

fn error(error: &Diagnostic) -> Value {
    let (line, column) = error.line_and_column();
    let message = match &error.help {
        Some(help) => format!("{}; {help}", error.message),
        None => error.message.clone(),
    };
    json!({ "file": error.file.to_string_lossy(), "line": line, "column": column, "message": message })
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
