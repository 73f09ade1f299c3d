//! Checks the source against the layers in `docs/architecture.md`. Test code is exempt.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only from those before it.
const LAYERS: [&str; 12] = [
    "rules", "storage", "content", "battle", "odds", "ai", "record", "modes", "analysis", "text",
    "gui", "cli",
];

/// The same, for the modules of the window.
const GUI_LAYERS: [&str; 19] = [
    "state",
    "art",
    "theme",
    "platform",
    "file_events",
    "preferences",
    "reload",
    "language",
    "widgets",
    "input",
    "view",
    "session",
    "audio",
    "screens",
    "pace",
    "inspect",
    "startup",
    "mod",
    "web",
];

/// What reaches the file system without a `Storage`.
const FILE_ACCESS: [&str; 13] = [
    "std::fs",
    "fs::",
    "tempfile",
    ".exists()",
    ".try_exists()",
    ".is_dir()",
    ".is_file()",
    ".is_symlink()",
    ".canonicalize()",
    ".metadata()",
    ".symlink_metadata()",
    ".read_dir()",
    ".read_link()",
];

/// Those of the rules' bans that the layers and [`FILE_ACCESS`] do not cover.
const NOT_IN_RULES: [&str; 6] = [
    "std::io",
    "std::time",
    "std::env",
    "std::thread",
    "println!",
    "bevy::",
];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The files of a module, without comments and tests, each with its path from `src`.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if ["tests", "properties"].contains(&name) {
        return Vec::new();
    }
    if src().join(path).is_dir() {
        let entries = fs::read_dir(src().join(path)).unwrap();
        return entries
            .flat_map(|it| sources(&path.join(it.unwrap().file_name())))
            .collect();
    }
    let text = fs::read_to_string(src().join(path)).unwrap();
    let starts = ["\nmod tests {", "\n#[test]"].map(|it| text.find(it));
    let code = &text[..starts.into_iter().flatten().min().unwrap_or(text.len())];
    let lines = code.lines().filter(|it| !it.trim_start().starts_with("//"));
    vec![(path.to_owned(), lines.collect::<Vec<_>>().join("\n"))]
}

/// The top-level modules that a file names. A way of naming one that this cannot follow comes out
/// as an empty name, which no layer allows.
fn imports<'a>(path: &Path, code: &'a str) -> Vec<&'a str> {
    let depth = path.components().count() - usize::from(path.ends_with("mod.rs"));
    let to_root = "super::".repeat(depth);
    let tails = ["crate::", &to_root]
        .into_iter()
        .flat_map(|root| code.split(root).skip(1).collect::<Vec<_>>());
    tails
        .filter_map(|tail| {
            tail.split(|it: char| !it.is_alphanumeric() && it != '_')
                .next()
        })
        .collect()
}

fn uses<'a>(layer: &str, banned: &[&'a str]) -> Vec<(PathBuf, &'a str)> {
    let in_file = |(path, code): (PathBuf, String)| {
        let found = banned.iter().filter(move |it| code.contains(**it));
        found.map(move |it| (path.clone(), *it))
    };
    sources(layer.as_ref())
        .into_iter()
        .flat_map(in_file)
        .collect()
}

#[test]
fn every_module_is_a_layer() {
    let entries = fs::read_dir(src())
        .unwrap()
        .map(|it| it.unwrap().file_name());
    let mut others: Vec<_> = entries
        .filter(|name| !LAYERS.iter().any(|it| name == it))
        .collect();
    others.sort();
    assert_eq!(
        others,
        ["architecture_tests.rs", "lib.rs", "main.rs", "testing"]
    );
}

#[test]
fn a_module_imports_only_from_those_before_it() {
    for (nth, layer) in LAYERS.iter().enumerate() {
        for (path, code) in sources(layer.as_ref()) {
            for import in imports(&path, &code) {
                assert!(
                    LAYERS[..=nth].contains(&import),
                    "{path:?} imports `{import}`"
                );
            }
        }
    }
}

#[test]
fn the_window_has_no_import_circle() {
    let module = |path: &Path| {
        path.iter()
            .nth(1)
            .map(Path::new)
            .and_then(Path::file_stem)
            .unwrap()
            .to_owned()
    };
    for (path, code) in sources("gui".as_ref())
        .into_iter()
        .filter(|(path, _)| path.extension().is_some_and(|it| it == "rs"))
    {
        let nth = GUI_LAYERS
            .iter()
            .position(|it| module(&path) == *it)
            .unwrap();
        let within_gui = path.strip_prefix("gui").unwrap();
        // With `gui` taken for the root. What is left of `crate::` names the other layers.
        let code = code
            .replace("crate::", "lower::")
            .replace("lower::gui::", "crate::");
        for import in imports(within_gui, &code)
            .into_iter()
            .filter(|_| !["mod", "web"].contains(&GUI_LAYERS[nth]))
        {
            assert!(
                GUI_LAYERS[..=nth].contains(&import),
                "{path:?} imports `{import}`"
            );
        }
    }
}

#[test]
fn imports_are_found_however_they_are_written() {
    let code =
        "use crate::gui::A; use crate::{cli}; let b = super::super::text::B; use super::near;";
    assert_eq!(imports("odds/chain.rs".as_ref(), code), ["gui", "", "text"]);
}

#[test]
fn only_the_disk_storage_and_the_command_line_touch_the_file_system() {
    let layers = LAYERS.into_iter().filter(|&it| it != "cli");
    let mut files: Vec<_> = layers
        .flat_map(|it| uses(it, &FILE_ACCESS))
        .map(|it| it.0)
        .collect();
    files.dedup();
    assert_eq!(files, [Path::new("storage/disk.rs")]);
}

#[test]
fn the_rules_have_no_input_output_clock_or_rendering() {
    assert_eq!(uses("rules", &NOT_IN_RULES), []);
}
