//! What the prompt offers at each stage. It only asks the rules; nothing is drawn here.

use bevy_egui::egui::{Color32, Key};

use super::Draft;
use crate::gui::art::Picture;
use crate::gui::ui::{Piece, theme};
use crate::rules::*;
use crate::text::{Words, tr};

pub struct Menu {
    /// It starts with the side that decides.
    pub title: String,
    pub hint: String,
    pub tiles: Vec<Tile>,
    pub aiming: Option<(Action, Aims)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Draft(Draft),
    Submit(Command),
}

pub struct Tile {
    /// Says what sort of option it is, to whatever reads the UI map.
    pub name: String,
    pub key: Option<Key>,
    pub label: String,
    /// Beside the label, in small print.
    pub aside: String,
    pub colour: Color32,
    pub detail: String,
    /// The dangers of the roll, each with its chance.
    pub risks: Vec<String>,
    pub tooltip: String,
    pub chance: Option<f64>,
    /// The pool that it draws on.
    pub piece: Option<Piece>,
    pub picture: Option<Picture>,
    /// What choosing it does, or why it cannot be chosen.
    pub pick: Result<Pick, String>,
}

impl Tile {
    pub fn new(name: &str, label: String, detail: String, pick: Result<Pick, String>) -> Self {
        Self {
            name: name.to_owned(),
            key: None,
            label,
            aside: String::new(),
            colour: theme::IVORY,
            detail,
            risks: Vec::new(),
            tooltip: String::new(),
            chance: None,
            piece: None,
            picture: None,
            pick,
        }
    }

    /// The fighter that it aims at, if it is a choice of target.
    pub fn aim(&self) -> Option<Aim> {
        match self.pick {
            Ok(Pick::Draft(Draft::Aimed(_, aim))) if self.name == "target" => Some(aim),
            _ => None,
        }
    }
}

pub fn digit_key(digit: usize) -> Option<Key> {
    use Key::*;
    [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
        .get(digit)
        .copied()
}

impl Menu {
    pub fn new(words: Words, game: &Look, decision: Decision, draft: Draft) -> Self {
        let asker = Asker {
            words,
            game,
            fighter: game.fighter(decision.fighter),
        };
        let mut menu = match (decision.question, draft) {
            (Question::Act, Draft::Blank) => asker.actions(),
            (Question::Act, Draft::Spell(spell)) => asker.tiers(spell),
            (Question::Act, Draft::Action(action)) => asker.targets(action),
            (Question::Act, Draft::Aimed(action, aim)) => asker.dice_for(action, aim),
            (Question::Upkeep(_), _) => asker.upkeep(),
            (question, _) => asker.reaction(question),
        };
        menu.title = tr!(
            words.text,
            "prompt-title",
            side = words.side(asker.fighter.side()),
            question = menu.title
        );
        if menu
            .tiles
            .iter()
            .all(|tile| tile.chance.is_none() || tile.aim().is_some())
        {
            for (digit, tile) in (1..).zip(&mut menu.tiles) {
                tile.key = tile.key.or(digit_key(digit));
            }
        }
        menu
    }

    /// What Enter takes: the fewest dice that give an even chance, if any do.
    pub fn default_tile(&self) -> Option<&Tile> {
        let rolls = |tile: &&Tile| matches!(tile.pick, Ok(Pick::Submit(_))) && tile.piece.is_some();
        self.tiles
            .iter()
            .filter(rolls)
            .find(|tile| tile.chance.is_some_and(|chance| chance > 0.499))
    }

    pub fn default_pick(&self) -> Option<Pick> {
        self.default_tile()?.pick.clone().ok()
    }
}

pub struct Asker<'a> {
    pub words: Words<'a>,
    pub game: &'a Look<'a>,
    pub fighter: Sheet<'a>,
}

impl Asker<'_> {
    pub fn name(&self, fighter: FighterId) -> String {
        self.words.fighter(&self.game.fighter(fighter))
    }
}
