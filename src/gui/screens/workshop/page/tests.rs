use std::sync::Arc;

use super::*;
use crate::content::Kind;
use crate::storage::{Memory, Storage};
use crate::testing::with_each_failure;

/// A copy of a built-in spell, open in this storage.
fn copied(storage: Arc<dyn Storage>) -> (Library, Page) {
    let mut library = Library::open(Home::new(storage, "/home"), Vec::new());
    let original = &library
        .content
        .get(Kind::Spell, "mend")
        .unwrap()
        .source
        .text;
    let file = library
        .home
        .copy_file(Kind::Spell, original, "Salve", |_| false)
        .unwrap();
    library.reload();
    let page = Page::new(file, Origin::Own, &library);
    (library, page)
}

fn in_memory() -> (Library, Page) {
    copied(Arc::new(Memory::default()))
}

fn name(page: &Page) -> &str {
    let content = &page.valid.as_ref().unwrap().content;
    &content.spell("salve").unwrap().name
}

fn stored(library: &Library, path: &std::path::Path) -> String {
    read_text(library.home.storage(), path).unwrap().to_string()
}

fn edit_outside(page: &mut Page, library: &mut Library, bytes: &[u8]) {
    library
        .home
        .storage()
        .write(&page.file.path, bytes)
        .unwrap();
    library.reload();
    page.follow(library.mods[0].files.first(), library);
}

#[test]
fn a_broken_edit_shows_at_once_is_saved_after_a_pause_and_keeps_the_preview() {
    let (library, mut page) = in_memory();
    page.edit(page.text.replace("tiers", "teirs"), &library);
    assert_eq!(page.errors[0].message, "unknown field `teirs`");
    assert!(!page.can_be_played(&library));
    assert_eq!(name(&page), "Salve");

    page.save_when_due(SAVE_AFTER_SECONDS / 2.0);
    assert!(page.is_unsaved());
    page.save_when_due(SAVE_AFTER_SECONDS);
    assert_eq!(stored(&library, &page.file.path), page.text);
}

#[test]
fn a_change_from_another_editor_is_loaded_unless_there_is_typing_to_lose() {
    let (mut library, mut page) = in_memory();
    let [balm, theirs] = ["Balm", "Theirs"].map(|name| page.text.replace("Salve", name));
    edit_outside(&mut page, &mut library, balm.as_bytes());
    assert_eq!(name(&page), "Balm");

    page.edit(page.text.replace("Balm", "Mine"), &library);
    edit_outside(&mut page, &mut library, theirs.as_bytes());
    assert_eq!(name(&page), "Mine");

    page.save();
    assert!(stored(&library, &page.file.path).contains("Mine"));
    assert_eq!(stored(&library, &page.backup.as_ref().unwrap().0), theirs);
}

#[test]
fn an_outside_edit_in_a_legacy_encoding_is_backed_up_byte_for_byte() {
    let (mut library, mut page) = in_memory();
    let legacy = b"(name: \"caf\xe9\")";
    edit_outside(&mut page, &mut library, legacy);
    page.edit(format!("{} ", page.text), &library);
    assert!(matches!(
        page.save_and_report(),
        Some(FileEvent::BackedUp(_))
    ));
    let backup = &page.backup.as_ref().unwrap().0;
    assert_eq!(library.home.storage().read(backup, 99).unwrap(), legacy);
}

#[test]
fn typing_without_a_pause_is_still_saved_and_makes_no_backup() {
    let (library, mut page) = in_memory();
    for _ in 0..8 {
        // A letter in two pieces, which reads back as one.
        page.edit(format!("{} // e\u{301}", page.text), &library);
        page.save_when_due(SAVE_AFTER_SECONDS * 0.3);
    }
    assert!(!page.is_unsaved());
    assert_eq!(page.backup, None);
}

#[test]
fn text_up_to_the_limit_is_kept_whole_and_an_edit_past_it_changes_nothing() {
    let (library, mut page) = in_memory();
    let room = MAX_CHARACTERS - page.text.chars().count() - 2;
    let longest = format!("{}//{}", page.text, "한".repeat(room));
    page.edit(longest.clone(), &library);
    assert!(!page.edit_was_refused && !page.is_too_long());
    page.edit(format!("{longest}!"), &library);
    assert!(page.edit_was_refused);
    page.save();
    assert_eq!(stored(&library, &page.file.path), longest);
}

#[test]
fn typing_is_saved_when_the_game_closes() {
    let (library, mut page) = in_memory();
    page.edit("half a thought".into(), &library);
    let path = page.file.path.clone();
    drop(page);
    assert_eq!(stored(&library, &path), "half a thought");
}

#[test]
fn text_that_cannot_be_written_is_kept_with_the_reason_and_in_the_end_goes_to_the_trash() {
    let (library, mut page) = in_memory();
    library.home.storage().remove(&page.file.path).unwrap();
    library
        .home
        .storage()
        .create_folder(&page.file.path)
        .unwrap();
    page.edit(page.text.replace("Salve", "Balm"), &library);
    assert!(matches!(page.save_and_report(), Some(FileEvent::Failed(_))));
    assert!(page.is_unsaved() && page.text.contains("Balm"));
    assert!(
        page.write_error
            .as_ref()
            .unwrap()
            .message
            .starts_with("cannot write")
    );
    drop(page);
    assert!(stored(&library, &library.home.deleted().unwrap()[0].path).contains("Balm"));
}

#[test]
fn whichever_operation_fails_the_spell_is_whole_and_an_outside_edit_is_kept() {
    with_each_failure(|faulty| {
        let (library, mut page) = copied(faulty.memory.clone());
        page.home = faulty.home();
        let (path, theirs) = (page.file.path.clone(), page.text.replace("Salve", "Theirs"));
        faulty.memory.write(&path, theirs.as_bytes()).unwrap();
        let mut old = theirs.clone();
        for name in ["One", "Two"] {
            let new = theirs.replace("Theirs", name);
            page.edit(new.clone(), &library);
            let save = || {
                page.save();
                page.write_error.clone().map_or(Ok(()), Err)
            };
            faulty.retry(save, || {
                assert!([&old, &new].contains(&&faulty.text(&path)));
                assert!(faulty.texts("").contains(&theirs));
            });
            assert_eq!(faulty.text(&path), new);
            old = new;
        }
    });
}
