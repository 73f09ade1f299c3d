//! What the builder's buttons ask for, and the system that carries it out.

use bevy::prelude::*;

use super::fighter_edit::FighterEdit;
use super::{Builder, panel};
use crate::ai::{Seat, Style};
use crate::content::{AnyFighter, ArtFolder, Kind, Library, SourceFile};
use crate::gui::art::Picture;
use crate::gui::file_events::FileEvent;
use crate::gui::preferences::Motion;
use crate::gui::screens::items;
use crate::gui::session::{NextMatch, Origin};
use crate::gui::state::Screen;
use crate::gui::widgets::{Answer, GlossaryRuleset, Gui, Item, confirm, picker};
use crate::modes::roster::{Edit, Slot};
use crate::record::{MatchOptions, Record, fresh_seed};
use crate::rules::{Ruleset, Side};
use crate::storage::{Backup, Diagnostic};
use crate::text::{Text, tr};

#[derive(Clone)]
pub(super) enum Request {
    Edit(Edit),
    /// With another name or description.
    Retype(Box<AnyFighter>),
    Undo,
    Pick(Picking),
    New(Ruleset),
    Copy(String),
    Open(SourceFile),
    Save,
    Delete,
    Try,
    Leave,
}

#[derive(Clone, Copy)]
pub(super) enum Picking {
    Look,
    Slot(Slot),
    /// A fighter to start from.
    Model,
    Roster,
}

pub(super) enum Dialog {
    Pick(String, Vec<Item<Request>>),
    Sure(Request),
}

pub(super) fn draw_builder(
    mut gui: Gui,
    mut commands: Commands,
    (mut builder, mut library, mut glossary): (
        ResMut<Builder>,
        ResMut<Library>,
        ResMut<GlossaryRuleset>,
    ),
    (time, motion): (Res<Time<Real>>, Res<Motion>),
) -> Result {
    let ((mut ui, text), now) = (gui.root("builder")?, time.elapsed_secs());
    glossary.set_if_neq(GlossaryRuleset(builder.edit.fighter.ruleset()));
    let pressed = panel::show(
        &mut ui,
        &panel::Model {
            text,
            builder: &builder,
            now,
            motion: *motion,
        },
    );
    let answer = match &builder.dialog {
        None => None,
        Some(Dialog::Pick(title, items)) => picker(&ui, text, title, items),
        Some(Dialog::Sure(request)) => {
            let [question, note] = if matches!(request, Request::Delete) {
                ["archive-sure", "trash-note"]
            } else {
                ["builder-discard", "pause-sure-note"]
            };
            let answer = confirm(
                &ui,
                text,
                &tr!(text, question, name = builder.edit.fighter.name()),
                &tr!(text, note),
            );
            answer.map(|is_sure| {
                if is_sure {
                    Answer::Given(request.clone())
                } else {
                    Answer::Dismissed
                }
            })
        }
    };
    let is_confirmed = matches!(
        builder.dialog.take_if(|_| answer.is_some()),
        Some(Dialog::Sure(_))
    );
    let request = match (answer, pressed) {
        (Some(Answer::Given(request)), _) | (None, Some(request)) => request,
        _ => return Ok(()),
    };
    let loses_something = match request {
        Request::New(_) | Request::Copy(_) | Request::Open(_) | Request::Leave => {
            builder.edit.is_changed()
        }
        ref other => matches!(other, Request::Delete),
    };
    if loses_something && !is_confirmed {
        builder.dialog = Some(Dialog::Sure(request));
        return Ok(());
    }
    if matches!(request, Request::Edit(Edit::Roll(_))) {
        builder.edit.rolled_at = Some(now);
    }
    carry_out(request, &mut builder, &mut library, text, &mut commands);
    Ok(())
}

fn carry_out(
    request: Request,
    builder: &mut Builder,
    library: &mut ResMut<Library>,
    text: &Text,
    commands: &mut Commands,
) {
    if let Request::Pick(picking) = request {
        return builder.dialog = Some(open_picker(picking, builder, text));
    }
    let (Builder { edit, news, .. }, content) = (builder, &library.content);
    *news = None;
    match request {
        Request::Pick(_) => {}
        Request::Edit(change) => edit.edit(change, content, text),
        Request::Undo => edit.undo(content, text),
        Request::Retype(fighter) => {
            edit.fighter = *fighter;
            edit.review(content, text);
        }
        Request::New(ruleset) => *edit = FighterEdit::novice(ruleset, content, text),
        Request::Open(file) => {
            if let Some(fighter) = content.any_fighter(&file.key.id) {
                *edit = FighterEdit::new(fighter, Some(file), content, text);
            }
        }
        Request::Copy(id) => {
            if let Some(mut fighter) = content.any_fighter(&id) {
                let [name, description, _] = fighter.text_fields_mut();
                (*name, *description) = (tr!(text, "builder-novice"), String::new());
                *edit = FighterEdit::new(fighter, None, content, text);
            }
        }
        Request::Save => {
            *news = Some(
                save(edit, library, commands).map(|path| tr!(text, "builder-saved", file = path)),
            )
        }
        Request::Delete => {
            *news = edit.file.as_ref().map(|file| {
                commands.write_message(FileEvent::Deleted(library.home.delete(&file.path)?));
                Ok(tr!(text, "builder-deleted"))
            });
            // The fighter stays on the screen, and can be saved again.
            edit.deleted_file = edit.file.take_if(|_| matches!(news, Some(Ok(_))));
            library.reload();
        }
        Request::Try => {
            let options = MatchOptions::new([Seat::Human, Seat::Ai(Style::Easy)], fresh_seed());
            match edit
                .lineup(content, text, 1)
                .bundle(content, edit.rules(content))
                .and_then(|it| Record::new(it, options))
            {
                Ok(record) => {
                    commands.insert_resource(NextMatch::Lent(record.into(), Origin::Builder));
                    commands.set_state(Screen::Starting);
                }
                Err(errors) => *news = errors.into_iter().next().map(Err),
            }
        }
        Request::Leave => {
            edit.fighter = edit.original.clone();
            edit.history.clear();
            commands.set_state(Screen::Title);
        }
    }
}

fn open_picker(
    picking: Picking,
    Builder {
        edit,
        roster,
        content,
        ..
    }: &Builder,
    text: &Text,
) -> Dialog {
    let rules = edit.rules(content);
    match picking {
        Picking::Look => {
            let now = edit.fighter.clone().text_fields_mut()[2].clone();
            let item = |look: &str| Item {
                picture: Some(Picture::body(look)),
                is_chosen: look == now,
                ..Item::new(
                    Request::Edit(Edit::Look(look.into())),
                    tr!(text, &format!("look-{look}")),
                    String::new(),
                )
            };
            Dialog::Pick(
                tr!(text, "builder-look"),
                ArtFolder::Body.names().map(item).collect(),
            )
        }
        Picking::Model => {
            let fighters = items::fighters(text, content, rules, Side::Blue).into_iter();
            Dialog::Pick(
                tr!(text, "builder-copy"),
                fighters.map(|it| it.map(Request::Copy)).collect(),
            )
        }
        Picking::Roster => {
            let own: Vec<_> = roster
                .iter()
                .filter(|(of, _)| *of == rules.ruleset())
                .map(|(_, it)| it.clone().map(Request::Open))
                .collect();
            Dialog::Pick(tr!(text, "builder-roster", count = own.len()), own)
        }
        Picking::Slot(slot) => {
            let held = edit
                .slots
                .iter()
                .find(|(it, _)| *it == slot)
                .and_then(|(_, item)| Some(&item.as_ref()?.value));
            let listed = content
                .listed(slot.kind(), rules.ruleset())
                .filter_map(|id| items::possession(text, content, rules, &slot.kind().key(id)));
            let with_effect = |item: Item<Option<String>>| {
                let changes = edit.changes(Edit::Fill(slot, item.value.clone()), content, text);
                // Emptying a slot may be what makes a fighter valid again.
                let (is_chosen, is_enabled) = (
                    item.value.as_ref() == held,
                    changes.is_some() || item.value.is_none(),
                );
                Item {
                    effect: changes.unwrap_or_default(),
                    is_chosen,
                    is_enabled,
                    ..item
                }
                .map(|id| Request::Edit(Edit::Fill(slot, id)))
            };
            let nothing = Item::new(None, tr!(text, "builder-nothing"), String::new());
            Dialog::Pick(
                text.variant("slot", slot.kind()),
                [nothing]
                    .into_iter()
                    .chain(listed.map(|it| it.map(Some)))
                    .map(with_effect)
                    .collect(),
            )
        }
    }
}

/// Returns the path of the file.
fn save(
    edit: &mut FighterEdit,
    library: &mut Library,
    commands: &mut Commands,
) -> Result<String, Diagnostic> {
    let mut tell_of = |backup: Option<Backup>| {
        if let Some(backup) = backup {
            commands.write_message(FileEvent::BackedUp(backup));
        }
    };
    let is_taken = |id: &str| library.content.get(Kind::Fighter, id).is_some();
    let (file, backup) = match &edit.file {
        Some(file) => (library.home).replace_fighter(file, &edit.original, &edit.fighter)?,
        None => (library.home.add_fighter(&edit.fighter, is_taken)?, None),
    };
    tell_of(backup);
    let path = file.path.clone();
    (edit.file, edit.original) = (Some(file), edit.fighter.clone());
    tell_of(library.load_written(&path)?);
    Ok(path.display().to_string())
}
