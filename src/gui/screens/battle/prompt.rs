//! The question that a human is being asked, and how far they have got with its answer.

use std::sync::Arc;

use bevy::prelude::*;

use super::menu::{Asker, Entry, Menu, Outlook, Selection};
use crate::gui::session::{Session, Submit};
use crate::gui::view::Playback;
use crate::modes::tutorial::Awaiting;
use crate::odds::{Hazard, hazards};
use crate::rules::{Action, Aim, Command, Decision, GameView, Generator, NoLog, Setup, Snapshot};
use crate::text::{Text, Words};

#[derive(Resource, Default)]
pub struct Prompt {
    pub open: Option<Asking>,
    /// How many changes the match had seen when it was opened.
    changes: u32,
}

impl Prompt {
    pub fn decision(&self, session: &Session) -> Option<Decision> {
        self.open
            .as_ref()
            .filter(|_| self.changes == session.changes)?
            .view()
            .decision()
    }
}

/// What a click or a key on a panel means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Board(Aim),
    Entry(Entry),
    Choose(Submit),
    Back,
}

pub struct Asking {
    pub menu: Menu,
    pub selection: Selection,
    /// The choice under the pointer or the focus.
    pub pointed_at: Option<Submit>,
    /// The answer is to be given every time.
    pub is_for_always: bool,
    /// Counts the menus that have been shown, so that the focus can start afresh on each.
    pub version: u32,
    pub only: Option<Command>,
    setup: Arc<Setup>,
    state: Snapshot,
    /// Readying leads to a second question. It is held back, with the match before it, until that is answered.
    held: Option<(Command, Snapshot)>,
    last_attack: Option<Command>,
    outlook: Option<(Command, Option<Outlook>, Vec<Hazard>)>,
}

impl Asking {
    pub fn new(
        text: &Text,
        setup: Arc<Setup>,
        state: Snapshot,
        only: Option<Command>,
        last_attack: Option<Command>,
    ) -> Self {
        let mut asking = Self {
            menu: Menu::default(),
            selection: Selection::default(),
            pointed_at: None,
            is_for_always: false,
            version: 0,
            only,
            setup,
            state,
            held: None,
            last_attack,
            outlook: None,
        };
        asking.select(text, Selection::default());
        asking
    }

    pub fn view(&self) -> GameView<'_> {
        self.state.view(&self.setup)
    }

    pub fn asker<'a>(&'a self, text: &'a Text) -> Option<Asker<'a>> {
        Asker::new(
            Words {
                text,
                setup: &self.setup,
            },
            self.view(),
            self.only,
        )
    }

    pub fn can_go_back(&self) -> bool {
        self.selection != Selection::default() || self.held.is_some()
    }

    /// Returns the order, once it is whole.
    pub fn take(&mut self, text: &Text, input: Input) -> Option<Submit> {
        let Selection { entry, at } = self.selection;
        let selection = match input {
            Input::Choose(order) => return self.choose(text, order),
            Input::Entry(chosen) => match self
                .menu
                .entries
                .iter()
                .find(|it| it.entry == chosen)?
                .at_once
            {
                Some(command) => return Some(Submit::one(command)),
                None => Selection {
                    entry: Some(chosen).filter(|_| entry != Some(chosen)),
                    at: None,
                },
            },
            Input::Board(aim) if self.view().check(Action::Place.at(aim, 0)).is_ok() => {
                return Some(Submit::one(Action::Place.at(aim, 0)));
            }
            Input::Board(aim) if at == Some(aim) => {
                let default = self.menu.card.as_ref()?.default;
                return default
                    .filter(|it| matches!(aim, Aim::Cell(_)) && it.command.action.is_movement());
            }
            // A click on nothing puts the card away.
            Input::Board(Aim::Cell(cell))
                if self.menu.card.is_some() && !self.menu.cells.contains(cell) =>
            {
                Selection::default()
            }
            Input::Board(aim) => Selection {
                entry,
                at: Some(aim),
            },
            Input::Back if at.is_some() => Selection { entry, at: None },
            Input::Back => {
                if let Some((_, before)) = self.held.take() {
                    self.state = before;
                }
                Selection::default()
            }
        };
        self.select(text, selection);
        None
    }

    fn choose(&mut self, text: &Text, order: Submit) -> Option<Submit> {
        if self.only.is_some_and(|only| only != order.command) {
            return None;
        }
        if !matches!(order.command.action, Action::Ready(_)) {
            return Some(self.held.as_ref().map_or(order, |&(command, _)| Submit {
                command,
                then: Some(order.command),
            }));
        }
        // Readying rolls nothing.
        let before = self.state.clone();
        self.state
            .play(&self.setup, &mut Generator::new(0), &mut NoLog)
            .submit(order.command)
            .ok()?;
        self.held = Some((order.command, before));
        self.select(text, Selection::default());
        None
    }

    fn select(&mut self, text: &Text, selection: Selection) {
        self.menu = self
            .asker(text)
            .map(|asker| asker.menu(selection, self.last_attack))
            .unwrap_or_default();
        (self.selection, self.pointed_at) = (selection, None);
        self.version += 1;
    }

    /// The order that the board should illustrate.
    pub fn previewed(&self, hovered: Option<Aim>) -> Option<Submit> {
        let over_the_floor = || {
            let (game, aim) = (
                self.view(),
                hovered.filter(
                    |it| matches!(it, Aim::Cell(cell) if self.menu.cells.contains(*cell)),
                )?,
            );
            let actions = match self.selection.entry {
                Some(Entry::Action(action)) => vec![action],
                Some(Entry::Spell(spell)) => crate::rules::Tier::ALL
                    .map(|tier| Action::Cast(spell, tier))
                    .into(),
                _ => vec![Action::Shift, Action::Move, Action::Crawl],
            };
            let commands = actions
                .into_iter()
                .filter_map(|action| Some(action.at(aim, *game.dice_range(action).ok()?.start())));
            commands
                .map(Submit::one)
                .find(|it| game.check(it.command).is_ok())
        };
        self.pointed_at
            .or_else(|| self.menu.card.as_ref()?.default)
            .or_else(over_the_floor)
    }

    /// It is kept for as long as the same move is asked about, as it takes a while to work out.
    pub fn look_ahead(&mut self, step: Option<Command>) {
        if self.outlook.as_ref().map(|&(of, ..)| of) != step {
            self.outlook = step.map(|step| {
                (
                    step,
                    Outlook::of(&self.view(), step),
                    hazards(&self.view(), step),
                )
            });
        }
    }

    pub fn hazards(&self) -> &[Hazard] {
        self.outlook.as_ref().map_or(&[], |it| &it.2)
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()?.1.as_ref()
    }
}

pub fn update_prompt(
    mut prompt: ResMut<Prompt>,
    session: Res<Session>,
    playback: Res<Playback>,
    text: Res<Text>,
) {
    if std::mem::replace(&mut prompt.changes, session.changes) != session.changes
        || session.human_decision().is_none()
    {
        prompt.open = None;
    }
    if let Some(decision) = session
        .human_decision()
        .filter(|_| prompt.open.is_none() && playback.is_idle())
    {
        let only = match session.awaiting() {
            Some(Awaiting::Player(command)) => Some(command),
            _ => None,
        };
        let (setup, last) = (
            session.record.setup.clone(),
            session.last_attacks.get(&decision.fighter).copied(),
        );
        prompt.open = Some(Asking::new(
            &text,
            setup,
            session.view().table.clone(),
            only,
            last,
        ));
    }
}
