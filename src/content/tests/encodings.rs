//! Encodings, line endings and file names, as different editors save them.

use unicode_normalization::UnicodeNormalization;

use super::*;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn ways_to_save(text: &str) -> [Vec<u8>; 10] {
    let (marked, windows) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    [
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
        windows.into(),
        text.replace('\n', "\r").into(),
        text.replace(": ", ":\t").into(),
        text.replace('\n', " // “한” (\n").into(),
        format!("/* a /* nested */ comment */{text} // no newline").into(),
        text.replace("))", "),),").trim_end_matches(',').into(),
        text.nfd().collect::<String>().into(),
    ]
}

fn load(bytes: impl AsRef<[u8]>) -> Library {
    let disk = TempHome::new();
    disk.write("mods/m/x.spell.ron", bytes);
    disk.open()
}

#[test]
fn every_way_of_saving_gives_the_same_spell() {
    let text = spell("불꽃 é");
    let clean = load(&text);
    assert_eq!(spell_name(&clean, "x"), Some("불꽃 é"));
    for bytes in ways_to_save(&text) {
        let library = load(bytes);
        assert_no_errors(&library);
        assert_eq!(library.content.spell("x"), clean.content.spell("x"));
    }
}

#[test]
fn every_way_of_saving_puts_an_error_in_the_same_place() {
    for bytes in ways_to_save(&spell("불꽃").replace("colour", "color")) {
        assert_eq!(only_error(&load(bytes)).line_and_column(), (2, 13));
    }
}

#[test]
fn paths_may_have_hangul_spaces_and_capitals() {
    let disk = TempHome::new();
    let in_pieces: String = "mods/내 모드/새 주문/불 꽃.Spell.RON".nfd().collect();
    disk.write(&in_pieces, spell("Flame"));
    disk.write(
        "다른 모드/x.fighter.ron",
        fighter_with("spells: [\"불 꽃\"]"),
    );
    let library = disk.open_with(&["다른 모드"]);
    assert_no_errors(&library);
    assert_eq!(spell_name(&library, "불 꽃"), Some("Flame"));
    assert!(library.content.fighter("x").is_some());
}

#[test]
fn what_cannot_be_read_gets_a_message_that_names_the_cause() {
    let text = spell("X");
    let (before, after) = text.split_once('X').unwrap();
    let named = |name: &[u8]| [before.as_bytes(), name, after.as_bytes()].concat();
    for (bytes, cause, place) in [
        (text.replace("\"X\"", "“X”").into(), "curly quote", (2, 7)),
        (text.replace("X\"", "X”").into(), "curly quote", (2, 9)),
        (named(b"\xba\xd2\xb2\xc9"), "legacy code page", (2, 8)),
        (named(b"caf\xe9"), "legacy code page", (2, 11)),
        (
            text.replace("name: ", "name:\u{a0}").into(),
            "space",
            (2, 6),
        ),
        (
            text.replace("tiers", " \u{3000}tiers").into(),
            "space",
            (3, 2),
        ),
        (vec![], "empty", (1, 1)),
        ("\u{feff} \r\n".into(), "empty", (1, 1)),
        (vec![0xFF, 0xFE, b'('], "UTF-16", (1, 1)),
        (utf16(&text, u16::to_le_bytes), "no byte-order mark", (1, 1)),
        (utf16(&text, u16::to_be_bytes), "no byte-order mark", (1, 1)),
        (vec![0xFF, 0xFE, 0, 0, b'(', 0, 0, 0], "UTF-32", (1, 1)),
    ] {
        let library = load(bytes);
        let error = only_error(&library);
        assert!(error.message.contains(cause), "{error}");
        assert_eq!(error.line_and_column(), place, "{error}");
    }
}

#[test]
fn curly_quotes_inside_a_name_are_only_text() {
    let text = spell("The “Big” One");
    assert_eq!(spell_name(&load(&text), "x"), Some("The “Big” One"));
    let misspelt = load(text.replace("colour", "color"));
    assert!(only_error(&misspelt).message.contains("unknown field"));
}

#[test]
fn a_file_may_be_one_megabyte_and_no_more() {
    let mut bytes = spell("X").into_bytes();
    bytes.resize(1 << 20, b' ');
    assert_no_errors(&load(&bytes));
    bytes.push(b' ');
    assert!(only_error(&load(&bytes)).message.contains("1 MB"));
}

#[test]
fn backup_and_swap_files_are_ignored() {
    let disk = TempHome::new();
    disk.write("mods/m/x.spell.ron", spell("X"));
    for name in [
        "x.spell.ron~",
        "x.spell.ron.bak",
        "x.spell.ron.orig",
        ".x.spell.ron.swp",
        "#x.spell.ron#",
        ".#x.spell.ron",
        "._x.spell.ron",
        "~$x.spell.ron",
        "x.spell.ron___jb_tmp___",
        "4913",
        ".history/x.spell.ron",
    ] {
        disk.write(&format!("mods/m/{name}"), "not RON");
    }
    let library = disk.open();
    assert_no_errors(&library);
    assert_eq!(library.mods[0].files.len(), 1);
}

#[test]
fn a_misnamed_file_is_reported() {
    for (name, phrase) in [
        ("x.spel.ron", "did you mean `spell`?"),
        ("x.spell.ron.txt", "`.txt`"),
    ] {
        let disk = TempHome::new();
        disk.write(&format!("mods/m/{name}"), spell("X"));
        assert!(only_error(&disk.open()).to_string().contains(phrase));
    }
}
