use std::fs;

use tempfile::TempDir;

use super::*;
use crate::content::Home;

fn archive() -> (TempDir, Archive) {
    let folder = TempDir::new().unwrap();
    let archive = Archive::in_home(Home::at(folder.path()));
    (folder, archive)
}

fn counts(archive: &Archive) -> [usize; 2] {
    [Shelf::Saves, Shelf::Replays].map(|shelf| archive.list(shelf).len())
}

#[test]
fn a_match_is_one_save_while_it_lasts_and_then_one_replay() {
    let ((_folder, archive), whole) = (archive(), duel("classic", 0));
    let (scribe, save) = (Scribe::new(archive.clone()), archive.new_save());
    (2..whole.steps.len()).for_each(|steps| scribe.keep(cut_to(&whole, steps), save.clone()));
    scribe.flush();
    assert_eq!(
        (counts(&archive), Record::read(&save).unwrap().decisions()),
        ([1, 0], whole.decisions() - 1)
    );
    scribe.keep(whole, save);
    drop(scribe);
    assert_eq!(counts(&archive), [0, 1]);
}

#[test]
fn only_unnamed_replays_beyond_the_latest_200_are_dropped() {
    let ((_folder, archive), record) = (archive(), duel("classic", 0));
    let path = |nth: u64| archive.folder(Shelf::Replays).join(format!("{nth}.json"));
    fs::create_dir(archive.folder(Shelf::Replays)).unwrap();
    (0..204).for_each(|nth| fs::write(path(nth), record.to_text(Timestamp(nth))).unwrap());
    Archive::rename(&path(0), " First blood ").unwrap();
    fs::write(path(1), "{").unwrap();
    fs::write(
        path(2),
        record
            .to_text(Timestamp(2))
            .replace("\"seed\": 0", "\"seed\": 1"),
    )
    .unwrap();
    archive.keep(&record, &archive.new_save()).unwrap();
    let gone: Vec<u64> = (0..204).filter(|&nth| !path(nth).exists()).collect();
    assert_eq!(gone, [3, 4]);
    let named = Summary::read(&path(0)).unwrap();
    assert_eq!(
        (named.name.as_deref(), named.saved),
        (Some("First blood"), Timestamp(0))
    );
}

#[test]
fn a_file_that_cannot_be_read_is_listed_with_the_reason_and_never_overwritten() {
    let ((_folder, archive), whole) = (archive(), duel("classic", 0));
    let save = archive.new_save();
    fs::create_dir(archive.folder(Shelf::Saves)).unwrap();
    fs::write(&save, "{\"format\": 9}").unwrap();
    assert!(
        archive.list(Shelf::Saves)[0]
            .summary
            .as_ref()
            .unwrap_err()
            .message
            .contains("newer")
    );
    assert!(
        archive
            .keep(&cut_to(&whole, 3), &save)
            .unwrap_err()
            .message
            .contains("must be kept")
    );
    assert!(Archive::rename(&save, "Mine").is_err());
    archive.keep(&whole, &save).unwrap();
    assert_eq!(fs::read_to_string(&save).unwrap(), "{\"format\": 9}");
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let (folder, _) = archive();
    let path = folder.path().join("huge.json");
    fs::File::create(&path).unwrap().set_len(33 << 20).unwrap();
    assert_eq!(
        Record::read(&path).unwrap_err().message,
        "it is larger than 32 MB"
    );
}

#[test]
fn a_folder_that_cannot_be_written_to_is_reported() {
    let (_folder, archive) = archive();
    fs::write(
        archive.folder(Shelf::Saves),
        "a file where the folder should be",
    )
    .unwrap();
    let scribe = Scribe::new(archive.clone());
    scribe.keep(cut_to(&duel("classic", 0), 3), archive.new_save());
    scribe.flush();
    assert!(
        scribe.take_reports()[0]
            .result
            .as_ref()
            .unwrap_err()
            .message
            .starts_with("cannot write")
    );
}
