//! Mods as things that people pass on: zips, dependencies, and files as they really arrive.

use std::path::Path;
use std::sync::Arc;

use crate::content::tests::{TempHome, assert_no_errors};
use crate::content::{Kind, Library, zip};
use crate::storage::{Home, Memory, Storage};

const SPELL: &str = include_str!("../../../assets/spells/mend.spell.ron");
const CASTER: &str = r#"(name: "Pupil", look: "mage", stats: Bought(str: 1, con: 1, dex: 1, int: 2, wil: 1), spells: ["salve"])"#;

fn library(files: &[(&str, &[u8])]) -> Library {
    let storage = Memory::default();
    for (path, bytes) in files {
        storage
            .create(&Path::new("/home/mods").join(path), bytes)
            .unwrap();
    }
    Library::open(Home::new(Arc::new(storage), "/home"), Vec::new())
}

fn errors(files: &[(&str, &str)]) -> String {
    let library = library(&Vec::from_iter(
        files.iter().map(|(path, text)| (*path, text.as_bytes())),
    ));
    library.errors().map(ToString::to_string).collect()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    zip::pack(
        files
            .iter()
            .map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())),
    )
    .unwrap()
}

#[track_caller]
fn assert_says(files: &[(&str, &str)], words: &str) {
    assert!(errors(files).contains(words), "{}", errors(files));
}

#[test]
fn a_zip_loads_whatever_it_wraps() {
    for top in ["", "sparks/", "Downloads/sparks-main/", "sparks\\"] {
        let [manifest, spell] =
            ["mod.ron", "spells/salve.spell.ron"].map(|it| format!("{top}{it}"));
        let bytes = zipped(&[
            (&manifest, r#"(name: "Salves")"#),
            (&spell, SPELL),
            ("__MACOSX/._salve.spell.ron", "\0"),
        ]);
        let library = library(&[("a.ZIP", &bytes), ("__MACOSX/a/x", b"")]);
        assert_eq!(
            (
                library.errors().count(),
                library.mods.len(),
                &*library.mods[0].name
            ),
            (0, 1, "Salves"),
            "{top}"
        );
        assert!(library.content.spell("salve").is_some());
    }
}

#[test]
fn a_zip_that_leaves_its_mod_or_is_too_large_or_is_damaged_is_refused_whole() {
    let huge = " ".repeat(33 << 20);
    let with = |name, text| zipped(&[("salve.spell.ron", SPELL), (name, text)]);
    for (bytes, words) in [
        (with("../x.ron", ""), "leads outside"),
        (with("/x.ron", ""), "leads outside"),
        (with("a\\..\\..\\x.ron", ""), "leads outside"),
        (with("x.png", &huge), "more than 32 MB"),
        (with("x", "")[..200].to_vec(), "cannot read the zip"),
    ] {
        let library = library(&[("a.zip", &bytes)]);
        assert!(
            library.errors().next().unwrap().message.contains(words),
            "{words}"
        );
        assert!(library.content.spell("salve").is_none());
    }
}

#[test]
fn an_id_resolves_in_any_order_and_the_later_mod_still_overrides() {
    let later = CASTER.replace("Pupil", "Later").replace("salve", "mend");
    let mut files = vec![
        ("a/pupil.fighter.ron", CASTER.as_bytes()),
        ("b/salve.spell.ron", SPELL.as_bytes()),
    ];
    let name = |files: &[_]| {
        let library = library(files);
        assert_eq!(library.errors().count(), 0);
        library.content.fighter("pupil").unwrap().name.clone()
    };
    assert_eq!(name(&files), "Pupil");
    files.push(("c/pupil.fighter.ron", later.as_bytes()));
    assert_eq!(name(&files), "Later");
}

#[test]
fn a_missing_or_outdated_dependency_is_named() {
    let needs = ("a/mod.ron", r#"(author: "Ada", depends: ["base >= 1.2"])"#);
    assert_says(&[needs], "needs the mod `base >=1.2`, which is missing");
    assert_says(
        &[needs, ("base/mod.ron", r#"(version: "1.1")"#)],
        "is version 1.1.0",
    );
    assert_says(
        &[needs, ("base/salve.spell.ron", SPELL)],
        "states no version",
    );
    assert_eq!(
        errors(&[needs, ("z/mod.ron", r#"(name: "Base", version: "2")"#)]),
        ""
    );
    assert_says(
        &[("a/mod.ron", r#"(version: "one")"#)],
        "write it like \"1.2.0\"",
    );
}

#[test]
fn an_exported_mod_carries_the_workshop_spell_that_it_needs_and_installs_once() {
    let files = [
        ("a/pupil.fighter.ron", CASTER),
        ("workshop/spells/salve.spell.ron", SPELL),
        ("workshop/spells/other.spell.ron", SPELL),
    ];
    let maker = library(&files.map(|(path, text)| (path, text.as_bytes())));
    let mut friend = library(&[]);
    let gift = Path::new("/gift/a.zip");
    let downloads = crate::storage::Memory::default();
    crate::storage::Storage::create(&downloads, gift, &maker.export(&maker.mods[0]).unwrap())
        .unwrap();
    assert_eq!(
        friend.install_zip(&downloads, gift),
        friend.install_zip(&downloads, gift)
    );
    let keys = Vec::from_iter(
        friend
            .mods
            .iter()
            .flat_map(|it| &it.files)
            .map(|it| it.key.clone()),
    );
    assert_eq!(
        (keys, friend.errors().count()),
        (
            vec![Kind::Fighter.key("pupil"), Kind::Spell.key("salve")],
            0
        )
    );
}

#[test]
fn errors_say_what_to_write() {
    for name in [
        "a/x.spell.txt",
        "a/x.spell.ron.txt",
        "x.spell.TXT",
        "a/x.spell",
    ] {
        assert_says(&[(name, SPELL)], "rename it to `x.spell.ron`");
    }
    assert_eq!(errors(&[("a/readme.txt", "")]), "");
    let spell =
        |from, to, words| assert_says(&[("a/x.spell.ron", &SPELL.replacen(from, to, 1))], words);
    spell("110", "110.0", "whole number");
    spell("Stamina, 1", "Stamina, 1.0", "whole number");
    spell("1)])", "1))", "this `[` is never closed");
    spell("tiers", "ti\u{200b}ers", "U+200B");
    spell("Heal(Stamina, 1)", "\u{feff}Heal(Stamina, 1)", "U+FEFF");
    assert!(
        !errors(&[(
            "a/x.spell.ron",
            &SPELL.replacen("Heal(Stamina, 1)", "Prones", 1)
        )])
        .contains("`Prone`")
    );
    assert_says(
        &[("a/x.fighter.ron", &CASTER.replace("Bought", ""))],
        "write `Bought(",
    );
    assert_says(
        &[("a/x.fighter.ron", &CASTER.replace("salve", "me\u{ad}nd"))],
        "U+00AD",
    );
}

#[test]
fn an_entrant_takes_any_field_of_a_fighter() {
    let scenario = |fields| {
        format!(
            r#"(name: "X", arena: "pit", sides: [(fighters: [(fighter: "knight", at: (3, 7), {fields})]), (fighters: [(fighter: "knight", at: (9, 7))])])"#
        )
    };
    let library = library(&[(
        "a/x.scenario.ron",
        scenario(r#"level: 3, weapons: ["bow"], armour: None"#).as_bytes(),
    )]);
    let rules = library.content.rules("classic").unwrap();
    let (setup, _) = library.content.bundle("x", rules).unwrap().open().unwrap();
    let [changed, plain] = [0, 1].map(|nth| &setup[setup.entrants[nth].profile]);
    assert_eq!(
        (changed.stats.level, changed.kit.armour, plain.stats.level),
        (3, None, 1)
    );
    assert_eq!(setup[changed.kit.weapons[0].unwrap()].name, "Bow");
    assert_says(
        &[("a/x.scenario.ron", &scenario(r#"weapons: ["bwo"]"#))],
        "did you mean `bow`",
    );
    assert_says(
        &[("a/x.scenario.ron", &scenario("speed: 3"))],
        "`speed` is for Tactics",
    );
}

const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>"#;

fn silence(seconds: u32) -> Vec<u8> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: 8_000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format).unwrap();
    (0..seconds * 8_000).for_each(|_| writer.write_sample(0_i16).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

#[test]
fn pictures_and_sounds_are_found_by_their_names_and_reloaded() {
    let (disk, key) = (TempHome::new(), Kind::Spell.key("firebolt"));
    disk.write("mods/art/firebolt.spell.SVG", SQUARE);
    disk.write("mods/art/sounds/firebolt.spell.wav", silence(1));
    let mut library = disk.open();
    assert_no_errors(&library);
    assert!(library.media.sounds.contains_key(&key));
    let wider = SQUARE.replace("0 0 1 1", "0 0 20 1");
    disk.write("mods/art/firebolt.spell.SVG", &wider);
    assert!(library.refresh());
    assert_eq!(&*library.media.pictures[&key].bytes, wider.as_bytes());
}

#[test]
fn a_bad_picture_or_sound_is_refused_with_its_cause() {
    let disk = TempHome::new();
    disk.write("outside.svg", SQUARE);
    let outside = disk.open().home.mods().with_file_name("outside.svg");
    let linked = SQUARE.replace("<rect", &format!("<image href=\"{}\"", outside.display()));
    let wide = resvg::tiny_skia::Pixmap::new(1025, 1)
        .unwrap()
        .encode_png()
        .unwrap();
    for (ending, bytes, expected) in [
        ("svg", linked.into_bytes(), "has no shapes"),
        ("svg", b"<svg".to_vec(), "no SVG picture"),
        ("svg", vec![b' '; 2 << 20], "1 MB"),
        ("png", wide, "1025 by 1 pixels"),
        ("png", SQUARE.into(), "no PNG picture"),
        ("wav", silence(6), "at most 5 seconds"),
        ("wav", silence(1)[..100].to_vec(), "no WAV sound"),
    ] {
        let disk = TempHome::new();
        disk.write(&format!("mods/art/firebolt.spell.{ending}"), bytes);
        let library = disk.open();
        let message = &library.errors().next().unwrap().message;
        assert!(message.contains(expected), "{message}");
        assert_eq!(library.media, Default::default());
    }
}

#[test]
fn a_newer_zip_of_a_mod_is_the_one_in_use_and_an_unrelated_one_is_kept_beside_it() {
    use crate::storage::{Memory, Storage};
    let (mut friend, downloads, path) = (library(&[]), Memory::default(), Path::new("/a.zip"));
    let newer = format!("{SPELL}// newer");
    for (name, text) in [
        ("a/salve.spell.ron", SPELL),
        ("a/salve.spell.ron", &newer),
        ("a/balm.spell.ron", SPELL),
    ] {
        let maker = library(&[(name, text.as_bytes())]);
        downloads
            .write(path, &maker.export(&maker.mods[0]).unwrap())
            .unwrap();
        friend.install_zip(&downloads, path).unwrap();
    }
    let salve = friend
        .content
        .get(crate::content::Kind::Spell, "salve")
        .unwrap();
    assert_eq!(*salve.source.text, newer);
    assert_eq!(
        [friend.mods.len(), friend.home.deleted().unwrap().len()],
        [2, 1]
    );
}
