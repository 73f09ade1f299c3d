//! The lessons: short matches in which every choice and every die is written down beforehand.

#[cfg(test)]
mod tests;

use ron::{Options, extensions::Extensions};
use serde::Deserialize;

use crate::ai::{Seat, Style};
use crate::content::{self, Content, Kind, ScenarioDef};
use crate::record::{MatchOptions, Record};
use crate::rules::*;
use crate::storage::Diagnostic;

/// In the order that they are taught. Each is a file in `tutorial`.
pub const LESSONS: [&str; 6] = ["bands", "strikes", "wounds", "shots", "mana", "tactics"];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    rules: String,
    scenario: ScenarioDef,
    /// The faces of the rolls before the first decision.
    opening: Vec<u8>,
    cues: Vec<Cue>,
}

/// Something to read, something for the pupil to do, or something that happens by itself.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Cue {
    /// The last part of a message's id. With a deed, it asks the pupil for that deed.
    #[serde(default)]
    say: Option<String>,
    #[serde(default)]
    deed: Option<Deed>,
    #[serde(default)]
    dice: u8,
    /// Of every roll up to the next decision.
    #[serde(default)]
    faces: Vec<u8>,
}

/// A lesson has one foe, and each fighter one weapon of a kind and one spell or power, so none is named.
#[derive(Clone, Copy, Debug, Deserialize)]
enum Deed {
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

/// A lesson, and how far it has got.
#[derive(Debug)]
pub struct Lesson {
    pub number: usize,
    script: Script,
    cue: usize,
}

/// What a lesson is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Want {
    Reading,
    Pupil(Command),
    /// The command is to be given for whoever is deciding.
    Nothing(Command),
    End,
}

impl Lesson {
    /// With its match, which has yet to open.
    pub fn open(number: usize) -> Result<(Self, Record), Vec<Diagnostic>> {
        let id = LESSONS[number % LESSONS.len()];
        let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let script: Script = options
            .from_str(content::lesson(id).unwrap_or_default())
            .map_err(|error| vec![Diagnostic::of_file(id.as_ref(), error.to_string())])?;

        let content = Content::builtin().0.with_files(content::lesson_cast())?;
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
                cue: 0,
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

    /// The id of the latest message, which stays up while things happen by themselves.
    pub fn message(&self) -> Option<String> {
        let say = self
            .script
            .cues
            .iter()
            .take(self.cue + 1)
            .rev()
            .find_map(|cue| cue.say.as_ref())?;
        Some(format!("lesson-{}-{say}", self.id()))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.cue as f32 / self.script.cues.len() as f32
    }

    pub fn want(&self, game: &GameView) -> Want {
        let Some(cue) = self.script.cues.get(self.cue) else {
            return Want::End;
        };
        match (
            cue.deed.and_then(|deed| deed.command(game, cue.dice)),
            &cue.say,
        ) {
            (Some(command), Some(_)) => Want::Pupil(command),
            (Some(command), None) => Want::Nothing(command),
            (None, _) if self.cue + 1 == self.script.cues.len() => Want::End,
            (None, _) => Want::Reading,
        }
    }

    pub fn read_on(&mut self, game: &GameView) {
        self.cue += usize::from(self.want(game) == Want::Reading);
    }

    /// The faces that this command rolls, if it is the one that is wanted. The lesson then moves on.
    pub fn accept(&mut self, game: &GameView, command: Command) -> Option<Vec<Face>> {
        let is_wanted = [Want::Pupil(command), Want::Nothing(command)].contains(&self.want(game));
        let faces = self
            .script
            .cues
            .get(self.cue)
            .filter(|_| is_wanted)?
            .faces
            .iter()
            .copied()
            .map(Face)
            .collect();
        self.cue += 1;
        Some(faces)
    }
}

impl Deed {
    fn command(self, game: &GameView, dice: u8) -> Option<Command> {
        let action = game
            .offers()
            .into_iter()
            .find(|&action| match (self, action) {
                (Deed::Cast(wanted), Action::Cast(_, tier)) => wanted == tier,
                (Deed::Move(_), Action::Move)
                | (Deed::Strike, Action::Strike(_) | Action::StrikeFirst(_))
                | (Deed::Shoot, Action::Shoot(_))
                | (Deed::SpellAttack, Action::SpellAttack)
                | (Deed::Power, Action::Use(_))
                | (Deed::Counter, Action::Counter)
                | (Deed::Dispel, Action::Dispel)
                | (Deed::Soak, Action::Soak)
                | (Deed::Pass, Action::Pass)
                | (Deed::EndTurn, Action::EndTurn) => true,
                _ => false,
            })?;
        let aim = match self {
            Deed::Move(cell) => cell.into(),
            _ => game.aims(action).nth(0)?,
        };
        Some(action.at(aim, dice))
    }
}
