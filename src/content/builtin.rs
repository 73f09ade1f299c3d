//! The `assets` folder, compiled into the binary so that the game runs from anywhere.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

use super::{Key, SourceFile};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

static EXAMPLE_MOD: Dir = include_dir!("$CARGO_MANIFEST_DIR/example-mod");
static TUTORIAL: Dir = include_dir!("$CARGO_MANIFEST_DIR/tutorial");

/// The path and the text of each file of the example mod.
pub fn example_mod() -> impl Iterator<Item = (&'static Path, &'static str)> {
    let files = EXAMPLE_MOD
        .files()
        .chain(EXAMPLE_MOD.dirs().flat_map(Dir::files));
    files.filter_map(|file| Some((file.path(), file.contents_utf8()?)))
}

pub fn definitions() -> Vec<SourceFile> {
    definitions_in(&ASSETS, "assets")
}

/// The tutorial's own fighters, gear and arena, so that mods and balance changes cannot break a lesson.
pub fn lesson_content() -> Vec<SourceFile> {
    definitions_in(&TUTORIAL, "tutorial")
}

pub fn lesson(id: &str) -> Option<&'static str> {
    TUTORIAL.get_file(format!("{id}.ron"))?.contents_utf8()
}

fn definitions_in(folder: &Dir, name: &str) -> Vec<SourceFile> {
    let source = |file: &File| {
        Some(SourceFile {
            key: Key::from_file_name(file.path().file_name()?.to_str()?)?,
            path: Path::new(name).join(file.path()),
            text: file.contents_utf8()?.into(),
        })
    };
    let files = folder.dirs().flat_map(Dir::files);
    files.filter_map(source).collect()
}

/// The text of each Fluent file of a language.
pub fn messages(language: &str) -> impl Iterator<Item = &'static str> + use<> {
    let folder = ASSETS.get_dir(format!("locales/{language}"));
    (folder.into_iter().flat_map(Dir::files)).filter_map(File::contents_utf8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub enum ArtFolder {
    Body,
    Weapon,
    Shield,
    Armour,
    Wound,
    Motif,
    Prop,
}

impl ArtFolder {
    fn files(self) -> impl Iterator<Item = (&'static str, &'static File<'static>)> {
        let folder = ASSETS.get_dir(match self {
            ArtFolder::Body => "art/body",
            ArtFolder::Weapon => "art/weapon",
            ArtFolder::Shield => "art/shield",
            ArtFolder::Armour => "art/armour",
            ArtFolder::Wound => "art/wound",
            ArtFolder::Motif => "art/motif",
            ArtFolder::Prop => "art/prop",
        });
        let files = folder.into_iter().flat_map(Dir::files);
        files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file)))
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.files().map(|(name, _)| name)
    }
}

/// The SVG text of a picture.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn art(folder: ArtFolder, name: &str) -> Option<&'static str> {
    let (_, file) = folder.files().find(|&(stem, _)| stem == name)?;
    file.contents_utf8()
}
