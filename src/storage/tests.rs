use std::fs::{self, File};
use std::io::ErrorKind;
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::testing::with_each_failure;

fn on_disk_and_in_memory(test: impl Fn(&Home)) {
    let folder = TempDir::new().unwrap();
    test(&Home::on_disk(folder.path()));
    test(&Home::new(Arc::new(Memory::default()), "/home"));
}

fn read(home: &Home, path: &Path) -> String {
    read_text(home.storage(), path).unwrap().to_string()
}

fn saves(home: &Home) -> Vec<String> {
    let names = home.storage().list(&home.saves(), 99).unwrap();
    let mut texts: Vec<_> = names
        .iter()
        .map(|it| read(home, &home.saves().join(it)))
        .collect();
    texts.sort();
    texts
}

fn make_read_only(path: &Path) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn both_storages_keep_the_contract_of_the_trait() {
    on_disk_and_in_memory(|home| {
        let (storage, [a, b]) = (
            home.storage(),
            ["a", "new/b"].map(|it| home.saves().join(it)),
        );
        let kind = |result: io::Result<()>| result.unwrap_err().kind();
        assert_eq!(kind(storage.read(&a, 9).map(drop)), ErrorKind::NotFound);
        storage.create(&a, b"one").unwrap();
        assert_eq!(kind(storage.create(&a, b"two")), ErrorKind::AlreadyExists);
        assert_eq!(
            kind(storage.create(&a.join("under"), b"")),
            ErrorKind::NotADirectory
        );
        assert_eq!(kind(storage.read(&a, 2).map(drop)), ErrorKind::FileTooLarge);
        assert_eq!(storage.read(&a, 3).unwrap(), b"one");

        storage.rename(&a, &b).unwrap();
        storage.write(&a, b"two").unwrap();
        storage.write(&a, b"three").unwrap();
        assert_eq!(kind(storage.rename(&a, &b)), ErrorKind::AlreadyExists);
        assert_eq!([&a, &b].map(|it| read(home, it)), ["three", "one"]);
        assert!(storage.write(&home.saves(), b"").is_err());

        storage.remove(&a).unwrap();
        assert_eq!(storage.list(&home.saves(), 9).unwrap(), ["new"]);
    });
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine");
    fs::write(&path, "mine").unwrap();
    make_read_only(&path);
    let error = Disk.write(&path, b"new").unwrap_err();
    assert_eq!(error.to_string(), "the file is read-only");
    assert_eq!(fs::read_to_string(path).unwrap(), "mine");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let folder = TempDir::new().unwrap();
    let [link, target] = ["link", "target"].map(|it| folder.path().join(it));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    Disk.write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(target).unwrap(), "new");
}

#[test]
fn a_write_sweeps_abandoned_temporary_files_and_no_others() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    for name in [".aleator-dead.tmp", ".aleator-busy.tmp", "other.tmp"] {
        fs::write(path(name), "half").unwrap();
    }
    File::create(path(".aleator-new.tmp")).unwrap();
    let old = File::create(path(".aleator-old.tmp")).unwrap();
    old.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let busy = File::open(path(".aleator-busy.tmp")).unwrap();
    busy.lock().unwrap();

    Disk.create(&path("game"), b"").unwrap();
    let mut names = Disk.list(folder.path(), 9).unwrap();
    names.sort();
    assert_eq!(
        names,
        [".aleator-busy.tmp", ".aleator-new.tmp", "game", "other.tmp"]
    );
}

#[test]
fn two_copies_that_continue_one_save_each_keep_their_own_play() {
    on_disk_and_in_memory(|home| {
        let path = home.saves().join("battle.json");
        home.storage().create(&path, b"start").unwrap();
        let [first, second] = [(); 2].map(|()| SaveFile::opened(&path, b"start"));
        assert_eq!(first.write(home, "a1"), Ok(Saved::InPlace));
        assert_eq!(second.write(home, "b1"), Ok(Saved::AsNewFile));
        assert_eq!(first.write(home, "a2"), Ok(Saved::InPlace));
        assert_eq!(second.write(home, "b2"), Ok(Saved::InPlace));
        assert_eq!(saves(home), ["a2", "b2"]);

        SaveFile::opened(&path, b"a1").remove(home).unwrap();
        second.remove(home).unwrap();
        assert_eq!(saves(home), ["a2"]);
    });
}

#[test]
fn copies_that_write_at_the_same_moment_lose_nothing() {
    on_disk_and_in_memory(|home| {
        let path = home.saves().join("battle.json");
        home.storage().create(&path, b"start").unwrap();
        let (texts, start) = (["a", "b", "c", "d"], std::sync::Barrier::new(4));
        std::thread::scope(|scope| {
            for text in texts {
                let (file, start) = (SaveFile::opened(&path, b"start"), &start);
                scope.spawn(move || {
                    start.wait();
                    file.write(home, text).unwrap()
                });
            }
        });
        assert_eq!(saves(home), texts);
    });
}

#[test]
fn play_goes_on_in_a_new_file_from_a_read_only_save() {
    let folder = TempDir::new().unwrap();
    let (home, path) = (
        Home::on_disk(folder.path()),
        folder.path().join("saves/a.json"),
    );
    Disk.create(&path, b"kept").unwrap();
    make_read_only(&path);
    SaveFile::opened(&path, b"kept")
        .write(&home, "new")
        .unwrap();
    assert_eq!(saves(&home), ["kept", "new"]);
}

#[test]
fn a_deleted_file_is_restored_without_replacing_a_newer_one() {
    on_disk_and_in_memory(|home| {
        let path = home.mods().join("roster/fighters/bo~b.fighter.ron");
        for text in ["first", "second"] {
            home.storage().create(&path, text.as_bytes()).unwrap();
            home.delete(&path).unwrap();
        }
        let deleted = home.deleted().unwrap();
        let restored: Vec<_> = deleted.iter().map(|it| home.restore(it).unwrap()).collect();
        assert_eq!(
            restored,
            [path.clone(), path.with_file_name("bo~b-2.fighter.ron")]
        );
        assert_eq!(
            [0, 1].map(|nth| read(home, &restored[nth])),
            ["second", "first"]
        );

        home.erase(&home.delete(&path).unwrap()).unwrap();
        assert_eq!(home.deleted().unwrap(), []);
    });
}

#[test]
fn settings_are_backed_up_exactly_when_they_were_edited_by_hand() {
    on_disk_and_in_memory(|home| {
        let toggle = || home.change_settings(|it| it.full_screen ^= true).unwrap();
        assert_eq!([toggle(), toggle()], [None, None]);
        let edited = "// My notes\n(reduced_motion: true)";
        home.storage()
            .write(&home.settings_path(), edited.as_bytes())
            .unwrap();
        assert_eq!(read(home, &toggle().unwrap().0), edited);
        assert!(home.settings().unwrap().reduced_motion);
        assert_eq!(toggle(), None);
    });
}

#[test]
fn whichever_operation_fails_the_settings_stay_whole_and_the_hand_edit_is_kept() {
    let edited = "// My notes\n(reduced_motion: true)".to_owned();
    with_each_failure(|faulty| {
        let (home, sound) = (faulty.home(), Home::new(faulty.memory.clone(), "/home"));
        faulty
            .memory
            .write(&home.settings_path(), edited.as_bytes())
            .unwrap();
        faulty.retry(
            || home.change_settings(|it| it.full_screen = true),
            || {
                assert!(sound.settings().unwrap().reduced_motion);
                assert!(faulty.texts("").contains(&edited));
            },
        );
        assert!(sound.settings().unwrap().full_screen);
        assert_eq!(faulty.texts(".bak").len(), 1);
    });
}
