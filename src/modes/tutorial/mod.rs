//! The tutorial's lessons: short matches in which every command and every die is scripted.

#[cfg(test)]
mod tests;

use ron::{Options, extensions::Extensions};
use serde::Deserialize;

use crate::ai::{Seat, Style};
use crate::content::{self, Content, Kind, ScenarioDef};
use crate::record::{MatchOptions, Record};
use crate::rules::{Action, Cell, Command, Face, GameView, Tier};
use crate::storage::Diagnostic;

/// The lesson ids, in teaching order. Each is a file in `tutorial`.
pub const LESSONS: [&str; 7] = [
    "bands", "strikes", "wounds", "shots", "mana", "goals", "tactics",
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    rules: String,
    scenario: ScenarioDef,
    /// The faces of the rolls before the first decision.
    opening: Vec<u8>,
    #[serde(rename = "cues")]
    steps: Vec<ScriptStep>,
}

/// A message to read, an action for the player to take, or an action that is played automatically.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptStep {
    /// The last part of a message id. If there is also an action, the player is asked to take it.
    #[serde(default)]
    say: Option<String>,
    #[serde(default, rename = "deed")]
    action: Option<ScriptAction>,
    #[serde(default)]
    dice: u8,
    /// The faces of every roll up to the next decision.
    #[serde(default)]
    faces: Vec<u8>,
}

/// An action without ids. A lesson has one foe in reach, and each fighter has at most one weapon of each kind and one spell or
/// power, so none needs naming.
#[derive(Clone, Copy, Debug, Deserialize)]
enum ScriptAction {
    Move(Cell),
    Strike,
    Shoot,
    Cast(Tier),
    SpellAttack,
    Power,
    Counter,
    Dispel,
    Soak,
    Pass,
    EndTurn,
}

/// A lesson and its progress.
#[derive(Debug)]
pub struct Lesson {
    pub number: usize,
    script: Script,
    step: usize,
}

/// What a lesson is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Awaiting {
    Reading,
    /// The player must give this command.
    Player(Command),
    /// This command is to be submitted automatically for whoever is deciding.
    Automatic(Command),
    End,
}

impl Lesson {
    /// Loads a lesson, and the record of its match, which has not started yet.
    pub fn open(number: usize) -> Result<(Self, Record), Vec<Diagnostic>> {
        let id = LESSONS[number % LESSONS.len()];
        let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let script: Script = options
            .from_str(content::lesson(id).unwrap_or_default())
            .map_err(|error| vec![Diagnostic::of_file(id.as_ref(), error.to_string())])?;

        let content = Content::builtin().0.with_files(content::lesson_content())?;
        let rules = content
            .rules(&script.rules)
            .ok_or_else(|| content.missing(Kind::Rules, &script.rules))?;
        let bundle = content
            .with_files([script.scenario.to_file(id, rules.ruleset())])?
            .bundle(id, rules)?;
        let options = MatchOptions {
            real_dice: true,
            ..MatchOptions::new([Seat::Human, Seat::Ai(Style::Rusher)], 0)
        };
        Ok((
            Self {
                number,
                script,
                step: 0,
            },
            Record::new(bundle, options)?,
        ))
    }

    pub fn id(&self) -> &'static str {
        LESSONS[self.number % LESSONS.len()]
    }

    pub fn opening(&self) -> Vec<Face> {
        self.script.opening.iter().copied().map(Face).collect()
    }

    /// The id of the latest message, which stays on screen during automatic steps.
    pub fn message(&self) -> Option<String> {
        let say = self
            .script
            .steps
            .iter()
            .take(self.step + 1)
            .rev()
            .find_map(|step| step.say.as_ref())?;
        Some(format!("lesson-{}-{say}", self.id()))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.step as f32 / self.script.steps.len() as f32
    }

    pub fn awaiting(&self, game: &GameView) -> Awaiting {
        let Some(step) = self.script.steps.get(self.step) else {
            return Awaiting::End;
        };
        match (
            step.action
                .and_then(|action| action.command(game, step.dice)),
            &step.say,
        ) {
            (Some(command), Some(_)) => Awaiting::Player(command),
            (Some(command), None) => Awaiting::Automatic(command),
            (None, _) if self.step + 1 == self.script.steps.len() => Awaiting::End,
            (None, _) => Awaiting::Reading,
        }
    }

    pub fn next_message(&mut self, game: &GameView) {
        self.step += usize::from(self.awaiting(game) == Awaiting::Reading);
    }

    /// If this is the expected command, advances the lesson and returns the faces that the command rolls.
    pub fn accept(&mut self, game: &GameView, command: Command) -> Option<Vec<Face>> {
        let is_expected = [Awaiting::Player(command), Awaiting::Automatic(command)]
            .contains(&self.awaiting(game));
        let faces = self
            .script
            .steps
            .get(self.step)
            .filter(|_| is_expected)?
            .faces
            .iter()
            .copied()
            .map(Face)
            .collect();
        self.step += 1;
        Some(faces)
    }
}

impl ScriptAction {
    fn command(self, game: &GameView, dice: u8) -> Option<Command> {
        let action = game
            .offers()
            .into_iter()
            .find(|&action| match (self, action) {
                (ScriptAction::Cast(wanted), Action::Cast(_, tier)) => wanted == tier,
                (ScriptAction::Move(_), Action::Move)
                | (ScriptAction::Strike, Action::Strike(_) | Action::StrikeFirst(_))
                | (ScriptAction::Shoot, Action::Shoot(_))
                | (ScriptAction::SpellAttack, Action::SpellAttack)
                | (ScriptAction::Power, Action::Use(_))
                | (ScriptAction::Counter, Action::Counter)
                | (ScriptAction::Dispel, Action::Dispel)
                | (ScriptAction::Soak, Action::Soak)
                | (ScriptAction::Pass, Action::Pass)
                | (ScriptAction::EndTurn, Action::EndTurn) => true,
                _ => false,
            })?;
        let aim = match self {
            ScriptAction::Move(cell) => cell.into(),
            _ => game.aims(action).nth(0)?,
        };
        Some(action.at(aim, dice))
    }
}
