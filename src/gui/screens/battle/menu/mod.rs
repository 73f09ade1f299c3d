//! What a human is offered at a decision. It asks the rules and the odds, and draws nothing.

mod entries;
mod outlook;
mod questions;
mod quotes;
mod rows;
#[cfg(test)]
mod tests;
mod wording;

use bevy_egui::egui::Color32;
pub use entries::{BarEntry, Entry};
pub use outlook::Outlook;

use crate::gui::art::Picture;
use crate::gui::session::Submit;
use crate::gui::widgets::Pip;
use crate::rules::{
    Aim, CellSet, Command, FighterId, FighterSet, GameView, Question, Ruleset, Sheet,
};
use crate::text::{Line, Words};

/// What the player has pointed out so far. Either part narrows the rows of the card.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    pub entry: Option<Entry>,
    pub at: Option<Aim>,
}

#[derive(Default)]
pub struct Menu {
    pub question: String,
    pub hint: String,
    pub entries: Vec<BarEntry>,
    pub card: Option<Card>,
    /// The cells that can be clicked, and those of them that cannot be reached without provoking.
    pub cells: CellSet,
    pub provoking: CellSet,
    /// The fighters whom the selected entry can be aimed at.
    pub targets: FighterSet,
    /// What ending the turn keeps, if it can be ended.
    pub end_turn: Option<String>,
    pub repeat: Option<(String, Choice)>,
}

pub struct Card {
    pub title: String,
    /// The fighter or the cell that it is shown beside.
    pub at: Aim,
    pub rows: Vec<Row>,
    pub notes: Vec<Line>,
    /// A button with its consequences for each choice, instead of a table.
    pub is_list: bool,
    /// What Enter takes.
    pub default: Option<Submit>,
}

/// One action at one aim.
pub struct Row {
    pub label: String,
    pub picture: Option<Picture>,
    pub colour: Color32,
    pub rules: String,
    /// The pool that its dice come from, if the player chooses how many.
    pub pool: Option<Pip>,
    /// One for each number of dice, or why there is none.
    pub choices: Result<Vec<Choice>, String>,
}

#[derive(Clone)]
pub struct Choice {
    pub order: Submit,
    pub dice: u8,
    /// What the player wants, as in `to wound`, and its chance.
    pub goal: Option<(String, f64)>,
    /// The chance that the fighter is hurt by doing it.
    pub risk: f64,
    /// Whether its own roll has an even chance.
    is_even: bool,
    pub leaves: String,
    pub details: Vec<Line>,
}

impl Card {
    pub fn choices(&self) -> impl Iterator<Item = (&Row, &Choice)> {
        self.rows.iter().flat_map(|row| {
            row.choices
                .iter()
                .flatten()
                .map(move |choice| (row, choice))
        })
    }
}

impl Choice {
    pub fn chance(&self) -> Option<f64> {
        self.goal.as_ref().map(|&(_, chance)| chance)
    }
}

/// A decision, with what is needed to put it into words.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub words: Words<'a>,
    pub game: GameView<'a>,
    pub fighter: FighterId,
    pub question: Question,
    /// The one command that a lesson allows.
    pub only: Option<Command>,
}

impl<'a> Asker<'a> {
    pub fn new(words: Words<'a>, game: GameView<'a>, only: Option<Command>) -> Option<Self> {
        let decision = game.decision()?;
        Some(Self {
            words,
            game,
            fighter: decision.fighter,
            question: decision.question,
            only,
        })
    }

    /// `last` is the fighter's latest attack, which may be offered again.
    pub fn menu(&self, selection: Selection, last: Option<Command>) -> Menu {
        let (question, hint) = self.question_and_hint(selection);
        let (cells, provoking) = self.cells(selection);
        let is_own_turn = self.question == Question::Act;
        Menu {
            card: self.card(selection, &question),
            entries: if is_own_turn {
                self.entries()
            } else {
                Vec::new()
            },
            targets: self.targets(selection),
            end_turn: is_own_turn.then(|| self.end_turn()),
            repeat: last
                .filter(|_| is_own_turn && self.only.is_none())
                .and_then(|last| self.repeat(last)),
            question,
            hint,
            cells,
            provoking,
        }
    }

    fn sheet(&self) -> Sheet<'_> {
        self.game.fighter(self.fighter)
    }

    fn name(&self, fighter: FighterId) -> String {
        self.words.fighter_in_brief(&self.game.fighter(fighter))
    }

    fn is_tactics(&self) -> bool {
        self.game.ruleset() == Ruleset::Tactics
    }
}
