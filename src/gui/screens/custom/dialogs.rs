//! The custom skirmish's questions, and the changes that their answers make.

use bevy::prelude::*;

use super::draft::Drafting;
use super::{Table, player_name};
use crate::ai::Seat;
use crate::content::Library;
use crate::gui::ui::{Hud, Item};
use crate::modes::skirmish::{Controller, People, Skirmish};
use crate::rules::Side;
use crate::text::{Text, tr};

pub enum Dialog {
    Pick {
        title: String,
        items: Vec<Item<Change>>,
        first: usize,
    },
    Draft(Drafting),
}

#[derive(Clone)]
pub enum Change {
    Add(Side, String),
    Replace(Side, usize, String),
    Remove(Side, usize),
    /// Of one fighter, or of the whole side.
    Seat(Side, Option<usize>, Controller),
}

impl Change {
    /// A fighter may have gone with their mod since it was offered.
    pub fn apply(self, skirmish: &mut Skirmish) {
        let (Change::Add(side, ..)
        | Change::Replace(side, ..)
        | Change::Remove(side, ..)
        | Change::Seat(side, ..)) = self;
        let Some(picks) = skirmish.sides.get_mut(side.index()) else {
            return;
        };
        match self {
            Change::Add(_, fighter) => skirmish.add_fighter(side, fighter),
            Change::Replace(_, nth, fighter) if nth < picks.len() => picks[nth].fighter = fighter,
            Change::Remove(_, nth) if nth < picks.len() => drop(picks.remove(nth)),
            Change::Seat(_, Some(nth), controller) if nth < picks.len() => {
                picks[nth].controller = controller
            }
            Change::Seat(_, None, controller) => {
                picks
                    .iter_mut()
                    .for_each(|pick| pick.controller = controller);
                skirmish.default_controllers[side.index()] = controller;
            }
            _ => {}
        }
    }
}

impl Dialog {
    pub fn controllers(
        text: &Text,
        people: &People,
        now: Option<Controller>,
        change: impl Fn(Controller) -> Change,
    ) -> Self {
        let persons = (0..people.0.len()).map(|nth| {
            (
                Controller::Person(nth),
                format!("person-{nth}"),
                Seat::Human,
            )
        });
        let machines = Seat::ALL.into_iter().filter_map(|seat| match seat {
            Seat::Ai(style) => Some((Controller::Ai(style), seat.word().to_owned(), seat)),
            Seat::Human => None,
        });
        let item = |(controller, id, seat): (Controller, String, Seat)| Item {
            is_chosen: now == Some(controller),
            ..Item::new(
                change(controller),
                id,
                player_name(controller, people, text),
                tr!(text, &format!("seat-{}-hint", seat.word())),
            )
        };
        Self::Pick {
            title: tr!(text, "setup-seats"),
            items: persons.chain(machines).map(item).collect(),
            first: 0,
        }
    }
}

pub(super) fn draw_dialog(
    mut hud: Hud,
    mut table: ResMut<Table>,
    library: Res<Library>,
    time: Res<Time<Real>>,
) -> Result {
    let mut canvas = hud.canvas("custom dialog")?;
    let Table {
        dialog,
        survey: Some(survey),
        skirmishes,
        people,
        ..
    } = &mut *table
    else {
        return Ok(());
    };
    let skirmish = &mut skirmishes[survey.rules.ruleset() as usize];
    let is_over = match dialog {
        None => false,
        Some(Dialog::Pick {
            title,
            items,
            first,
        }) => canvas
            .picker(title, items, first)
            .ends_with(|change| change.apply(skirmish)),
        Some(Dialog::Draft(drafting)) => drafting
            .show(
                &mut canvas,
                survey,
                people,
                &library.content,
                time.delta_secs(),
            )
            .ends_with(|draft| skirmish.apply_draft(&draft)),
    };
    dialog.take_if(|_| is_over);
    Ok(())
}
