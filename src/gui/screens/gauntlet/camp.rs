//! The system behind the camp: what is asked for there, and what is done about it.

use bevy::prelude::*;

use super::offers::{self, Request, Summary};
use super::panel;
use crate::ai::Seat;
use crate::content::FighterPreview;
use crate::gui::screens::sheet;
use crate::gui::session::{ActiveRun, Autosave, NextMatch, Origin};
use crate::gui::state::Screen;
use crate::gui::widgets::{Answer, Gui, Item, confirm, picker};
use crate::modes::gauntlet::{Camp, auto_buy};
use crate::text::{Text, tr};

/// One stay in camp.
#[derive(Resource)]
pub struct Visit {
    summary: Summary,
    /// The camp before each deal, the latest last.
    history: Vec<Camp>,
    dialog: Option<Dialog>,
}

enum Dialog {
    Pick(String, Vec<Item<Request>>),
    Sheet(Box<FighterPreview>),
    /// With the messages of the question and of its note.
    Sure(Request, [&'static str; 2]),
}

pub fn arrive(mut commands: Commands, active: Res<ActiveRun>, text: Res<Text>) {
    commands.insert_resource(Visit {
        summary: Summary::of(&active.run, &text),
        history: Vec::new(),
        dialog: None,
    });
}

pub fn draw_camp(
    mut gui: Gui,
    mut commands: Commands,
    mut visit: ResMut<Visit>,
    mut active: ResMut<ActiveRun>,
    autosave: Res<Autosave>,
) -> Result {
    let (mut ui, text) = gui.root("camp")?;
    let pressed = panel::show(
        &mut ui,
        &panel::Model {
            text,
            run: &active.run,
            summary: &visit.summary,
            can_undo: !visit.history.is_empty(),
        },
    );
    let answer = match &visit.dialog {
        None => None,
        Some(Dialog::Pick(title, items)) => picker(&ui, text, title, items),
        Some(Dialog::Sheet(preview)) => {
            sheet::show_dialog(&ui, text, &preview.sheet(), &[]).then_some(Answer::Dismissed)
        }
        Some(Dialog::Sure(request, [question, note])) => {
            confirm(&ui, text, &tr!(text, question), &tr!(text, note)).map(|is_sure| {
                if is_sure {
                    Answer::Given(request.clone())
                } else {
                    Answer::Dismissed
                }
            })
        }
    };
    let is_confirmed = matches!(
        visit.dialog.take_if(|_| answer.is_some()),
        Some(Dialog::Sure(..))
    );
    let request = match (answer, pressed) {
        (Some(Answer::Given(request)), _) | (None, Some(request)) => request,
        _ => return Ok(()),
    };
    let (run, before) = (&active.run, active.run.camp.clone());
    match request {
        Request::Fight if visit.summary.can_buy_more && !is_confirmed => {
            visit.dialog = Some(Dialog::Sure(
                request,
                ["camp-fight-sure", "camp-fight-note"],
            ))
        }
        Request::Leave if autosave.failure().is_some() && !is_confirmed => {
            visit.dialog = Some(Dialog::Sure(
                request,
                ["camp-leave-sure", "pause-unsaved-note"],
            ))
        }
        Request::Fight => {
            if let Ok(record) = run.record(Seat::Human) {
                commands.insert_resource(NextMatch::Lent(record.into(), Origin::Bout));
                commands.set_state(Screen::Starting);
            }
        }
        Request::Leave => commands.set_state(Screen::Gauntlet),
        Request::Ware(ware) => {
            visit.dialog = Some(Dialog::Pick(
                tr!(text, "camp-whom"),
                offers::takers(run, ware, text),
            ))
        }
        Request::Reward(reward) => {
            visit.dialog = Some(Dialog::Pick(
                tr!(text, "camp-whom"),
                offers::reward_takers(run, reward, text),
            ))
        }
        Request::Spell { ware, hero } => {
            visit.dialog = Some(Dialog::Pick(
                tr!(text, "camp-forget"),
                offers::spells_to_forget(run, ware, hero, text),
            ))
        }
        Request::Sheet(preview) => visit.dialog = Some(Dialog::Sheet(preview)),
        Request::Undo => active.run.camp = visit.history.pop().unwrap_or(before.clone()),
        Request::Deal(deal) => visit
            .history
            .extend(active.run.make_deal(deal).ok().map(|()| before.clone())),
        Request::AutoBuy => {
            auto_buy::spend(&mut active.run);
            visit.history.push(before.clone());
        }
    }
    if active.run.camp != before {
        visit.summary = Summary::of(&active.run, text);
        active.save(&autosave);
    }
    Ok(())
}
