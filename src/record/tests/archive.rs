use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::record::replay_log::REPLAYS_KEPT;
use crate::storage::{Disk, Home, Memory, SaveFile, Saved, Storage};
use crate::testing::with_each_failure;

fn archive() -> Archive {
    Archive::in_home(Home::new(Arc::new(Memory::default()), "/home"))
}

fn counts(archive: &Archive) -> [usize; 2] {
    [RecordKind::Saves, RecordKind::Replays].map(|kind| archive.list(kind).unwrap().len())
}

/// Saves a finished match, and returns the path of its replay.
fn finish(archive: &Archive, record: &Record) -> PathBuf {
    let save = archive.new_save();
    archive.save(record, &save).unwrap();
    archive
        .home()
        .replays()
        .join(save.first_path().file_name().unwrap())
}

#[test]
fn a_match_is_one_save_while_it_lasts_and_then_one_replay() {
    let (archive, whole) = (archive(), duel("classic", 0));
    let (writer, save) = (SaveWriter::new(archive.clone()), archive.new_save());
    (2..whole.steps.len()).for_each(|steps| writer.save_match(cut_to(&whole, steps), save.clone()));
    writer.flush();
    let saved = Record::read(archive.home().storage(), save.first_path()).unwrap();
    assert_eq!(
        (counts(&archive), saved.decisions()),
        ([1, 0], whole.decisions() - 1)
    );
    writer.save_match(whole, save);
    drop(writer);
    assert_eq!(counts(&archive), [0, 1]);
}

#[test]
fn only_the_oldest_unchanged_replays_that_this_installation_wrote_are_pruned() {
    let (archive, record) = (archive(), duel("classic", 0));
    let storage = archive.home().storage();
    let own = [(); 5].map(|()| finish(&archive, &record));
    archive.rename(&own[0], " First blood ").unwrap();
    storage.write(&own[1], b"{").unwrap();
    // Replays from elsewhere, dated before and after every one that is written here.
    let copied = [0, u64::MAX].map(|time| {
        let path = archive.home().replays().join(format!("{time}.json"));
        storage
            .create(&path, record.to_text(Timestamp(time)).as_bytes())
            .unwrap();
        path
    });

    (1..REPLAYS_KEPT).for_each(|_| drop(finish(&archive, &record)));
    assert_eq!(
        own.each_ref().map(|it| storage.exists(it)),
        [true, true, false, false, true]
    );
    assert!(copied.iter().all(|it| storage.exists(it)));
    assert_eq!(counts(&archive), [0, REPLAYS_KEPT + 4]);
    let name = Summary::read(storage, &own[0]).unwrap().name;
    assert_eq!(name.as_deref(), Some("First blood"));
}

#[test]
fn a_renamed_file_keeps_its_time() {
    let archive = archive();
    let (storage, path) = (
        archive.home().storage(),
        archive.home().replays().join("a.json"),
    );
    storage
        .create(&path, duel("classic", 0).to_text(NOON).as_bytes())
        .unwrap();
    archive.rename(&path, "Mine").unwrap();
    assert_eq!(Summary::read(storage, &path).unwrap().saved, NOON);
}

#[test]
fn a_file_that_cannot_be_read_is_listed_with_the_reason_and_never_overwritten() {
    let (archive, whole) = (archive(), duel("classic", 0));
    let (storage, newer) = (archive.home().storage(), b"{\"format\": 9}");
    let path = archive.home().saves().join("a.json");
    storage.create(&path, newer).unwrap();
    let listed = archive.list(RecordKind::Saves).unwrap().remove(0);
    assert!(listed.summary.unwrap_err().message.contains("newer"));

    let save = || SaveFile::opened(&path, b"what it held when it was opened");
    assert_eq!(
        archive.save(&cut_to(&whole, 3), &save()),
        Ok(Saved::AsNewFile)
    );
    assert!(archive.rename(&path, "Mine").is_err());
    archive.save(&whole, &save()).unwrap();
    assert_eq!(storage.read(&path, 99).unwrap(), newer);
}

#[test]
fn a_save_that_an_editor_has_turned_into_utf_16_still_opens() {
    let (storage, record, path) = (Memory::default(), duel("classic", 0), "/a.json".as_ref());
    let text = format!("\u{feff}{}", record.to_text(NOON));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    storage.create(path, &bytes).unwrap();
    assert_eq!(Record::read(&storage, path).unwrap().steps, record.steps);
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("huge.json");
    fs::File::create(&path).unwrap().set_len(33 << 20).unwrap();
    assert_eq!(
        Record::read(&Disk, &path).unwrap_err().message,
        "it is larger than 32 MB"
    );
}

#[test]
fn a_folder_that_cannot_be_written_to_is_reported_and_the_save_is_retried() {
    let folder = TempDir::new().unwrap();
    let archive = Archive::in_home(Home::on_disk(folder.path()));
    fs::write(archive.home().saves(), "a file where the folder should be").unwrap();
    let writer = SaveWriter::new(archive.clone());
    writer.save_match(cut_to(&duel("classic", 0), 3), archive.new_save());
    writer.flush();
    let error = writer.take_reports().remove(0).result.unwrap_err();
    assert!(error.message.starts_with("cannot write"));

    fs::remove_file(archive.home().saves()).unwrap();
    (0..2).for_each(|_| writer.retry());
    writer.flush();
    let results: Vec<_> = writer
        .take_reports()
        .into_iter()
        .map(|it| it.result)
        .collect();
    assert_eq!(
        (results, counts(&archive)),
        (vec![Ok(Saved::InPlace)], [1, 0])
    );
}

#[test]
fn any_storage_failure_leaves_a_battle_intact_at_its_old_or_new_decision() {
    let whole = duel("classic", 0);
    let stages = [2, 3, 4, whole.steps.len()];
    with_each_failure(|faulty| {
        let archive = Archive::in_home(faulty.home());
        let (writer, save) = (SaveWriter::new(archive.clone()), archive.new_save());
        let stored = |folder| -> Vec<usize> {
            let steps = |text: &String| Record::parse(text).unwrap().steps.len();
            faulty.texts(folder).iter().map(steps).collect()
        };
        let mut old = None;
        for steps in stages {
            let step = || {
                writer.save_match(cut_to(&whole, steps), save.clone());
                writer.flush();
                match writer.take_reports().remove(0).result {
                    Ok(Saved::CleanupFailed(error)) => Err(error),
                    result => result,
                }
            };
            faulty.retry(step, || {
                let latest = stored("/saves/")
                    .into_iter()
                    .chain(stored("/replays/"))
                    .max();
                assert!(latest == old || latest == Some(steps));
                assert!(stored("/saves/").len() <= 1);
            });
            old = Some(steps);
        }
        assert_eq!(
            (stored("/saves/").len(), stored("/replays/").pop()),
            (0, old)
        );
    });
}
