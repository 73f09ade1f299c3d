//! What the prompt offers at each stage. It only asks the rules; nothing is drawn here.

use bevy_egui::egui::{Color32, Key};

use super::Draft;
use crate::gui::art::Picture;
use crate::gui::ui::{Piece, theme};
use crate::odds;
use crate::rules::{
    Action, ActionKind, Aim, Aims, CellSet, Command, Decision, FighterId, GameView, Question,
    Ruleset, Sheet,
};
use crate::storage::Shortcut;
use crate::text::{Words, tr};

#[derive(Default)]
pub struct Menu {
    /// It starts with the side that decides.
    pub title: String,
    pub hint: String,
    pub tiles: Vec<Tile>,
    pub aiming: Option<(Action, Aims)>,
    /// Those of the cells being aimed at that cannot be reached without provoking.
    pub provoking: CellSet,
    /// Small tiles in three rows, where there are too many for one.
    pub is_compact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Draft(Draft),
    Submit(Command),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileKey {
    Digit(Key),
    Shortcut(Shortcut),
}

pub struct Tile {
    /// Says what sort of option it is, to whatever reads the UI map.
    pub name: String,
    pub key: Option<TileKey>,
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
    /// The fighter whom it stands for, so that a click on them chooses it too.
    pub aim: Option<Aim>,
    /// The attack or the spell whose whole chain is shown while the tile is pointed at.
    pub subject: Option<(Action, Aim)>,
    /// What it costs in Tactics, and what would be given up for that.
    pub cost: Option<(ActionKind, ActionKind)>,
    /// Whether Enter takes it, where there are no dice to choose.
    pub is_default: bool,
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
            aim: None,
            subject: None,
            cost: None,
            is_default: false,
            pick,
        }
    }
}

pub fn digit_key(digit: usize) -> Option<TileKey> {
    use Key::*;
    [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
        .get(digit)
        .copied()
        .map(TileKey::Digit)
}

impl Menu {
    pub fn new(words: Words, game: &GameView, decision: Decision, draft: Draft) -> Self {
        let asker = PromptContext {
            words,
            game,
            fighter: game.fighter(decision.fighter),
        };
        let mut menu = match (draft, decision.question) {
            (Draft::Spell(spell), _) => asker.tiers(spell),
            (Draft::Group(group), _) => asker.group(group),
            (Draft::Action(action), _) => asker.targets(action),
            (Draft::Aimed(action, aim), _) if game.ruleset() == Ruleset::Tactics => {
                asker.confirmation(action, aim)
            }
            (Draft::Aimed(action, aim), _) => asker.dice_for(action, aim),
            (_, Question::Act | Question::Prepare(_)) => asker.actions(),
            (_, Question::Upkeep(_)) => asker.upkeep(),
            (_, question) => asker
                .interruption(question)
                .unwrap_or_else(|| asker.reaction(question)),
        };
        menu.provoking = menu
            .aiming
            .map(|(action, aims)| asker.provoking(action, aims))
            .unwrap_or_default();
        menu.title = tr!(
            words.text,
            "prompt-title",
            side = words.side(asker.fighter.side()),
            question = menu.title
        );
        // Among dice, a digit is their number.
        if menu.tiles.iter().all(|tile| tile.piece.is_none()) {
            let unkeyed = menu.tiles.iter_mut().filter(|tile| tile.key.is_none());
            for (digit, tile) in (1..).zip(unkeyed) {
                tile.key = digit_key(digit);
            }
        }
        menu
    }

    /// That of the tile which stands for this fighter.
    pub fn pick_of(&self, aim: Aim) -> Option<Pick> {
        self.tiles
            .iter()
            .find(|tile| tile.aim == Some(aim))?
            .pick
            .clone()
            .ok()
    }

    /// What Enter takes. Among dice it is the fewest that give an even chance, if any do.
    pub fn default_tile(&self) -> Option<&Tile> {
        let rolls = |tile: &&Tile| matches!(tile.pick, Ok(Pick::Submit(_))) && tile.piece.is_some();
        self.tiles.iter().find(|tile| {
            tile.is_default || (rolls(tile) && tile.chance.is_some_and(odds::is_even_chance))
        })
    }

    pub fn default_pick(&self) -> Option<Pick> {
        self.default_tile()?.pick.clone().ok()
    }
}

pub struct PromptContext<'a> {
    pub words: Words<'a>,
    pub game: &'a GameView<'a>,
    pub fighter: Sheet<'a>,
}

impl PromptContext<'_> {
    pub fn question(&self) -> Question {
        self.game
            .decision()
            .map_or(Question::Act, |asked| asked.question)
    }

    /// An action with its likeliest aim: the nearest enemy that it can reach, if there is one.
    pub fn subject(&self, action: Action) -> Option<(Action, Aim)> {
        let aims = self
            .game
            .dice_range(action)
            .ok()
            .map(|_| self.game.aims(action))?;
        let aim_at = |other: &Sheet| {
            [other.id.into(), other.cell().into()]
                .into_iter()
                .find(|&aim| aims.contains(aim))
        };
        let is_target = |other: &Sheet| {
            other.side() != self.fighter.side() && other.is_standing() && aim_at(other).is_some()
        };
        let nearest = self
            .game
            .nearest(self.fighter.id, is_target)
            .and_then(|enemy| aim_at(&self.game.fighter(enemy)));
        Some((action, nearest.or_else(|| aims.iter().next())?))
    }

    pub fn is_tactics(&self) -> bool {
        self.game.ruleset() == Ruleset::Tactics
    }

    pub fn name(&self, fighter: FighterId) -> String {
        self.words.fighter_in_brief(&self.game.fighter(fighter))
    }
}
