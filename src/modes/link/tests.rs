use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::ai::Style;
use crate::content::Kind;
use crate::storage::{Home, Memory, Storage};
use crate::testing::records::played;

const STATUS: &str = r#"(name: "Itch", motif: Flame, colour: (1, 2, 3), modifiers: {Guard: -1})"#;

fn library(files: &[(&str, &str)]) -> (Library, Arc<Memory>) {
    let storage = Arc::new(Memory::default());
    for (path, text) in files {
        storage
            .create(&Path::new("mods").join(path), text.as_bytes())
            .unwrap();
    }
    let library = Library::open(Home::new(storage.clone(), ""), Vec::new());
    assert_eq!(library.errors().next(), None);
    (library, storage)
}

fn spell_link() -> String {
    let tier =
        r#"(target: Enemy, range: Close, effects: [Apply(status: "itch", lasts: SaveEnds)])"#;
    let spell = format!(
        r#"(name: "가려움", motif: Flame, colour: (1, 2, 3), tiers: (low: {tier}, mid: {tier}, high: {tier}))"#
    );
    let (maker, _) = library(&[
        ("workshop/spells/nettle.spell.ron", &spell),
        ("workshop/spells/secret.spell.ron", &spell),
        ("other/itch.status.ron", STATUS),
    ]);
    to_item(&maker, &Kind::Spell.key("nettle")).unwrap()
}

fn refusal(fragment: &str) -> String {
    open(&library(&[]).0, fragment)
        .unwrap()
        .err()
        .unwrap()
        .message
}

#[test]
fn a_spell_comes_with_what_it_needs_and_is_installed_only_when_asked() {
    let (mut friend, storage) = library(&[]);
    let Some(Ok(Shared::Mod(offer))) = open(&friend, &format!("{}).", spell_link())) else {
        panic!("the link was refused");
    };
    assert_eq!(offer.subject, Kind::Spell.key("nettle"));
    assert_eq!(
        offer.keys,
        [Kind::Spell.key("nettle"), Kind::Status.key("itch")]
    );
    assert!(offer.clashes.is_empty() && storage.files().is_empty());
    friend.install_offer(&offer).unwrap();
    assert!(friend.content.get(Kind::Spell, "nettle").is_some());
    assert_eq!(friend.errors().next(), None);
}

#[test]
fn a_file_that_the_player_has_another_version_of_is_named() {
    let (friend, _) = library(&[("own/itch.status.ron", &STATUS.replace("-1", "-2"))]);
    let Some(Ok(Shared::Mod(offer))) = open(&friend, &spell_link()) else {
        panic!("the link was refused");
    };
    assert_eq!(offer.clashes, [Kind::Status.key("itch")]);
}

#[test]
fn a_spell_whose_id_is_taken_is_installed_once_beside_the_players_own() {
    let firebolt = library(&[])
        .0
        .content
        .get(Kind::Spell, "firebolt")
        .unwrap()
        .source
        .text
        .clone();
    let (mut friend, storage) = library(&[("workshop/spells/nettle.spell.ron", &firebolt)]);
    for _ in 0..2 {
        let Some(Ok(Shared::Mod(offer))) = open(&friend, &spell_link()) else {
            panic!("the link was refused");
        };
        friend.install_offer(&offer).unwrap();
    }
    let text = |id| &friend.content.get(Kind::Spell, id).unwrap().source.text;
    assert!(*text("nettle") == firebolt && text("nettle-2").contains("가려움"));
    assert_eq!(storage.files().len(), 2);
}

#[test]
fn a_mod_with_an_error_is_refused_as_it_would_be_on_disk() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("itch.status.ron", zip::write::SimpleFileOptions::default())
        .unwrap();
    zip.write_all(STATUS.replace("motif", "motiv").as_bytes())
        .unwrap();
    let link = fragment("mod", zip.finish().unwrap().get_ref()).unwrap();
    assert!(refusal(&link).contains("unknown field `motiv`"));
}

#[test]
fn a_battle_opens_with_its_content_its_seats_and_if_asked_its_seed() {
    for rules in ["classic", "tactics"] {
        let record = played("duel", rules, &[Style::Easy], 1 << 40);
        for keeps_seed in [true, false] {
            let link = to_battle(&record, keeps_seed).unwrap();
            let Some(Ok(Shared::Battle(opened, has_seed))) = open(&library(&[]).0, &link) else {
                panic!("the link was refused");
            };
            assert!(opened.content() == record.content() && opened.steps().is_empty());
            assert_eq!(opened.options.seats, record.options.seats);
            assert_eq!([has_seed, opened.options.seed == 1 << 40], [keeps_seed; 2]);
        }
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let battle = to_battle(&played("duel", "classic", &[Style::Easy], 0), true).unwrap();
    let (library, _) = library(&[]);
    for link in [spell_link(), battle] {
        for length in (8..link.len() - 8).step_by(37) {
            let error = open(&library, &link[..length]).unwrap().err().unwrap();
            assert!(error.message.contains("cut short"), "{length}: {error}");
        }
    }
}

#[test]
fn a_link_that_is_too_large_too_new_or_not_the_games_is_told_apart() {
    let battle = |json: &[u8]| fragment("battle", &deflate(json)).unwrap();
    assert!(refusal(&format!("mod={}", "A".repeat(MAX_CHARACTERS))).contains("at most"));
    assert!(refusal(&battle(&vec![b' '; 2 << 20])).contains("at most"));
    assert!(refusal(&battle(br#"{"format": 2}"#)).contains("newer"));
    assert!(open(&library(&[]).0, "utm_source=chat").is_none());
}
