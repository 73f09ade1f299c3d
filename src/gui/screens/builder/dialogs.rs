//! The builder's questions, and the errands that its buttons and answers stand for.

use bevy::prelude::*;

use super::Bench;
use super::workpiece::Workpiece;
use crate::ai::{Seat, Style};
use crate::content::{Diagnostic, Kind, Library, SourceFile};
use crate::gui::contest::{NextMatch, Origin};
use crate::gui::screens::Screen;
use crate::gui::ui::{Answer, Hud, Item};
use crate::record::{Archive, Record, Terms, fresh_seed};
use crate::roster::Edit;
use crate::rules::Ruleset;
use crate::text::{Text, tr};

#[derive(Clone)]
pub enum Errand {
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
        items: Vec<Item<Errand>>,
        first: usize,
    },
    Sure(Errand),
}

impl Dialog {
    pub fn pick(title: String, items: impl IntoIterator<Item = Item<Errand>>) -> Self {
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
            Answer::Picked(errand @ Errand::Edit(_)) => {
                (bench.dialog, bench.errand) = (None, Some(errand))
            }
            Answer::Picked(errand) => {
                bench.dialog = None;
                bench.abandon_for(errand);
            }
        },
        Some(Dialog::Sure(errand)) => {
            let question = tr!(
                text,
                if matches!(errand, Errand::Delete) {
                    "archive-sure"
                } else {
                    "builder-discard"
                },
                name = name
            );
            if let Some(is_sure) = canvas.ask_if_sure(&question, &tr!(text, "pause-sure-note")) {
                (bench.errand, bench.dialog) = (is_sure.then(|| errand.clone()), None);
            }
        }
    }
    Ok(())
}

pub(super) fn run_errand(
    mut commands: Commands,
    mut bench: ResMut<Bench>,
    mut library: ResMut<Library>,
    text: Res<Text>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(errand) = bench.errand.take() else {
        return;
    };
    let (Bench { piece, news, .. }, content) = (&mut *bench, &library.content);
    *news = None;
    match errand {
        Errand::Edit(edit) => piece.edit(edit, content, &text),
        Errand::New(ruleset) => *piece = Workpiece::novice(ruleset, content, &text),
        Errand::Open(file) => {
            if let Some(fighter) = content.any_fighter(&file.key.id) {
                *piece = Workpiece::new(fighter, Some(file), content, &text);
            }
        }
        Errand::Copy(id) => {
            if let Some(mut fighter) = content.any_fighter(&id) {
                let [name, description, _] = fighter.words_mut();
                (*name, *description) = (tr!(text, "builder-novice"), String::new());
                *piece = Workpiece::new(fighter, None, content, &text);
            }
        }
        Errand::Save => {
            *news =
                Some(save(piece, &mut library).map(|path| tr!(text, "builder-saved", file = path)))
        }
        Errand::Delete => {
            *news = piece
                .file
                .as_ref()
                .map(|it| Archive::delete(&it.path).map(|()| tr!(text, "builder-deleted")));
            // What is on the bench stays there, and can be saved again.
            piece.file.take_if(|_| matches!(news, Some(Ok(_))));
            library.reload();
        }
        Errand::Try => {
            let terms = Terms::new([Seat::Human, Seat::Ai(Style::Easy)], fresh_seed());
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
        Errand::Leave => {
            piece.fighter = piece.original.clone();
            next.set(Screen::Title);
        }
    }
}

/// Returns where they went.
fn save(piece: &mut Workpiece, library: &mut Library) -> Result<String, Diagnostic> {
    let is_taken = |id: &str| library.content.get(Kind::Fighter, id).is_some();
    let file = library
        .home
        .enrol(&piece.fighter, piece.file.as_ref(), is_taken)?;
    let path = file.path.clone();
    (piece.file, piece.original) = (Some(file), piece.fighter.clone());
    library.take_in(&path).map(|()| path.display().to_string())
}
