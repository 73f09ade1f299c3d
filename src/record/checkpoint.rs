//! The state of a recorded match between two steps, from which play can continue.

use super::{Record, Step};
use crate::rules::{
    Command, Dice, DiceSpec, Event, Face, Generator, GivenDice, Refusal, Setup, Snapshot,
};

#[derive(Clone, Debug)]
pub struct Checkpoint {
    pub state: Snapshot,
    /// Unused in a match with real dice.
    pub generator: Generator,
}

/// Why a step could not be taken. Nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum StepError {
    Refused(Refusal),
    /// The given faces ran out. The event shows what the missing dice are for, with placeholder faces.
    NeedsDice(DiceSpec, Box<Event>),
    NoSuchFace {
        face: Face,
        sides: u8,
    },
}

impl Checkpoint {
    pub fn opening(record: &Record) -> Self {
        Self {
            state: Snapshot::opening(&record.setup),
            generator: Generator::new(record.options.seed),
        }
    }

    /// Carries out a command, or starts the match if there is none. With real dice, rolls are taken from `faces`, and
    /// any surplus is ignored.
    pub fn advance(
        &mut self,
        record: &Record,
        command: Option<Command>,
        faces: &[Face],
    ) -> Result<Vec<Event>, StepError> {
        if !record.options.real_dice {
            return play(&record.setup, &mut self.state, command, &mut self.generator);
        }
        let (mut state, mut dice) = (self.state.clone(), GivenDice::new(faces));
        let events = play(&record.setup, &mut state, command, &mut dice)?;
        if let Some((face, sides)) = dice.invalid_face() {
            return Err(StepError::NoSuchFace { face, sides });
        }
        if let Some(wanted) = dice.wanted() {
            let mut rolled = 0;
            let is_short = |event: &Event| {
                rolled += event.roll().map_or(0, |(roll, _)| roll.faces.len());
                rolled > faces.len()
            };
            let purpose = events
                .into_iter()
                .find(is_short)
                .expect("every roll is told");
            return Err(StepError::NeedsDice(wanted, purpose.into()));
        }
        self.state = state;
        Ok(events)
    }

    /// Replays a recorded step, and returns the events that it produces under the current rules.
    pub(super) fn replay_step(
        &mut self,
        record: &Record,
        step: &Step,
    ) -> Result<Vec<Event>, StepError> {
        self.advance(record, step.command, &step.faces().collect::<Vec<_>>())
    }
}

fn play(
    setup: &Setup,
    state: &mut Snapshot,
    command: Option<Command>,
    dice: &mut impl Dice,
) -> Result<Vec<Event>, StepError> {
    let mut events = Vec::new();
    let mut game = state.play(setup, dice, &mut events);
    match command {
        Some(command) => game.submit(command).map_err(StepError::Refused)?,
        None => game.run_phases(),
    }
    Ok(events)
}
