//! The builder's questions, and the requests that its buttons and answers stand for.

use bevy::prelude::*;

use super::Bench;
use super::fighter_edit::FighterEdit;
use crate::ai::{Seat, Style};
use crate::content::{Kind, Library, SourceFile};
use crate::gui::file_events::FileEvent;
use crate::gui::screens::Screen;
use crate::gui::session::{NextMatch, Origin};
use crate::gui::ui::{Answer, Hud, Item};
use crate::modes::roster::Edit;
use crate::record::{MatchOptions, Record, fresh_seed};
use crate::rules::Ruleset;
use crate::storage::Backup;
use crate::storage::Diagnostic;
use crate::text::{Text, tr};

#[derive(Clone)]
pub enum Request {
    Edit(Edit),
    New(Ruleset),
    Copy(String),
    Open(SourceFile),
    Save,
    Delete,
    Try,
    Leave,
}

pub enum Dialog {
    Pick {
        title: String,
        items: Vec<Item<Request>>,
        first: usize,
    },
    Sure(Request),
}

impl Dialog {
    pub fn pick(title: String, items: impl IntoIterator<Item = Item<Request>>) -> Self {
        Self::Pick {
            title,
            items: items.into_iter().collect(),
            first: 0,
        }
    }
}

pub(super) fn draw_dialog(mut hud: Hud, mut bench: ResMut<Bench>) -> Result {
    let (mut canvas, name) = (
        hud.canvas("builder dialog")?,
        bench.piece.fighter.name().to_owned(),
    );
    let text = canvas.text;
    match &mut bench.dialog {
        None => {}
        Some(Dialog::Pick {
            title,
            items,
            first,
        }) => match canvas.picker(title, items, first) {
            Answer::Waiting => {}
            Answer::Dismissed => bench.dialog = None,
            Answer::Picked(request @ Request::Edit(_)) => {
                (bench.dialog, bench.request) = (None, Some(request))
            }
            Answer::Picked(request) => {
                bench.dialog = None;
                bench.abandon_for(request);
            }
        },
        Some(Dialog::Sure(request)) => {
            let (question, note) = match request {
                Request::Delete => ("archive-sure", "trash-note"),
                _ => ("builder-discard", "pause-sure-note"),
            };
            let question = tr!(text, question, name = name);
            if let Some(is_sure) = canvas.ask_if_sure(&question, &tr!(text, note)) {
                (bench.request, bench.dialog) = (is_sure.then(|| request.clone()), None);
            }
        }
    }
    Ok(())
}

pub(super) fn handle_request(
    mut commands: Commands,
    mut bench: ResMut<Bench>,
    mut library: ResMut<Library>,
    text: Res<Text>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(request) = bench.request.take() else {
        return;
    };
    let (Bench { piece, news, .. }, content) = (&mut *bench, &library.content);
    *news = None;
    match request {
        Request::Edit(edit) => piece.edit(edit, content, &text),
        Request::New(ruleset) => *piece = FighterEdit::novice(ruleset, content, &text),
        Request::Open(file) => {
            if let Some(fighter) = content.any_fighter(&file.key.id) {
                *piece = FighterEdit::new(fighter, Some(file), content, &text);
            }
        }
        Request::Copy(id) => {
            if let Some(mut fighter) = content.any_fighter(&id) {
                let [name, description, _] = fighter.text_fields_mut();
                (*name, *description) = (tr!(text, "builder-novice"), String::new());
                *piece = FighterEdit::new(fighter, None, content, &text);
            }
        }
        Request::Save => {
            let saved = save(piece, &mut library, &mut commands);
            *news = Some(saved.map(|path| tr!(text, "builder-saved", file = path)))
        }
        Request::Delete => {
            *news = piece.file.as_ref().map(|file| {
                commands.write_message(FileEvent::Deleted(library.home.delete(&file.path)?));
                Ok(tr!(text, "builder-deleted"))
            });
            // The fighter stays on the screen, and can be saved again.
            piece.deleted_file = piece.file.take_if(|_| matches!(news, Some(Ok(_))));
            library.reload();
        }
        Request::Try => {
            let terms = MatchOptions::new([Seat::Human, Seat::Ai(Style::Easy)], fresh_seed());
            match piece
                .lineup(content, &text, 1)
                .bundle(content, piece.rules(content))
                .and_then(|it| Record::new(it, terms))
            {
                Ok(record) => {
                    commands.insert_resource(NextMatch::Lent(record.into(), Origin::Builder));
                    next.set(Screen::Starting);
                }
                Err(errors) => *news = errors.into_iter().next().map(Err),
            }
        }
        Request::Leave => {
            piece.fighter = piece.original.clone();
            next.set(Screen::Title);
        }
    }
}

/// Returns the path of the file.
fn save(
    piece: &mut FighterEdit,
    library: &mut Library,
    commands: &mut Commands,
) -> Result<String, Diagnostic> {
    let mut tell_of = |backup: Option<Backup>| {
        if let Some(backup) = backup {
            commands.write_message(FileEvent::BackedUp(backup));
        }
    };
    let is_taken = |id: &str| library.content.get(Kind::Fighter, id).is_some();
    let (file, backup) = match &piece.file {
        Some(file) => (library.home).replace_fighter(file, &piece.original, &piece.fighter)?,
        None => (library.home.add_fighter(&piece.fighter, is_taken)?, None),
    };
    tell_of(backup);
    let path = file.path.clone();
    (piece.file, piece.original) = (Some(file), piece.fighter.clone());
    tell_of(library.load_written(&path)?);
    Ok(path.display().to_string())
}
