//! `mod.ron`: what a mod says of itself, and of the mods that it needs.

use std::path::Path;

use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};

use super::check;
use crate::storage::ron::{locate, read_versioned};
use crate::storage::{Diagnostic, Storage, read_text};

/// The newest format of content that this game reads.
pub const FORMAT: u32 = 1;
pub const MANIFEST: &str = "mod.ron";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Manifest {
    pub name: Option<String>,
    pub description: String,
    pub format: Option<u32>,
    pub author: String,
    pub version: Option<ModVersion>,
    pub depends: Vec<Dependency>,
    /// For each dependency, an error that points at it and has yet to be given its message.
    #[serde(skip)]
    places: Vec<Diagnostic>,
}

/// `1.2.3`, where the later numbers may be left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ModVersion(pub Version);

/// A mod's name, and perhaps the versions that will do: `Sparks >= 1.2`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dependency {
    name: String,
    versions: Option<VersionReq>,
}

impl TryFrom<String> for ModVersion {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut whole = ["", ".0", ".0.0"]
            .into_iter()
            .flat_map(|rest| Version::parse(&format!("{}{rest}", text.trim())));
        whole
            .next()
            .map(Self)
            .ok_or_else(|| format!("{text:?} is no version: write it like \"1.2.0\""))
    }
}

impl From<ModVersion> for String {
    fn from(version: ModVersion) -> Self {
        version.0.to_string()
    }
}

impl TryFrom<String> for Dependency {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (name, versions) =
            text.split_at(text.find(['>', '<', '=', '^', '~']).unwrap_or(text.len()));
        let versions = (!versions.is_empty())
            .then(|| VersionReq::parse(versions))
            .transpose();
        match (name.trim(), versions) {
            (name, Ok(versions)) if !name.is_empty() => Ok(Self {
                name: name.to_owned(),
                versions,
            }),
            _ => Err(format!(
                "{text:?} is no dependency: write it like \"Sparks\" or \"Sparks >= 1.2\""
            )),
        }
    }
}

impl From<Dependency> for String {
    fn from(Dependency { name, versions }: Dependency) -> Self {
        versions.map_or(name.clone(), |versions| format!("{name} {versions}"))
    }
}

pub fn read_manifest(storage: &dyn Storage, path: &Path) -> Result<Manifest, Diagnostic> {
    let text = read_text(storage, path)?;
    let mut manifest: Manifest = read_versioned(path, &text, FORMAT)?;
    if let Some(error) = check::check_manifest(&manifest, path, &text)
        .into_iter()
        .next()
    {
        return Err(error);
    }
    let place = |nth: usize| {
        Diagnostic::in_text(
            path,
            text.clone(),
            locate::span_of(&text, &["depends".into(), nth.into()]),
            "",
        )
    };
    manifest.places = (0..manifest.depends.len()).map(place).collect();
    Ok(manifest)
}

impl Manifest {
    /// An error for each dependency that is missing or outdated. `loaded` has the name of each mod's folder or zip.
    pub fn unmet_dependencies(&self, loaded: &[(String, Manifest)]) -> Vec<Diagnostic> {
        let fault = |wanted @ Dependency { name, versions }: &Dependency| {
            let is_meant = |(folder, manifest): &&(String, Manifest)| {
                manifest
                    .name
                    .iter()
                    .chain([folder])
                    .any(|it| it.to_lowercase() == name.to_lowercase())
            };
            let found = Vec::from_iter(
                loaded
                    .iter()
                    .filter(is_meant)
                    .map(|(_, it)| it.version.as_ref()),
            );
            let suits = |version: &Option<&ModVersion>| {
                versions
                    .as_ref()
                    .is_none_or(|it| version.is_some_and(|version| it.matches(&version.0)))
            };
            let state = match found.last() {
                _ if found.iter().any(suits) => return None,
                None => "which is missing or switched off".to_owned(),
                Some(None) => "and the one that is loaded states no version".to_owned(),
                Some(Some(version)) => {
                    format!("and the one that is loaded is version {}", version.0)
                }
            };
            Some(format!(
                "this needs the mod `{}`, {state}",
                String::from(wanted.clone())
            ))
        };
        let faults = self.depends.iter().zip(&self.places);
        faults
            .filter_map(|(dependency, place)| Some(place.clone().saying(fault(dependency)?)))
            .collect()
    }
}
