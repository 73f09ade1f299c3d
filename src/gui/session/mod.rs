//! The match on screen: who sits where, and how their commands reach the rules and the record.

mod automatic;
mod autosave;
mod follow_up;
mod forced;
mod opening;
mod plan;
mod run;
mod sandbox;
mod standing;
pub mod tally;
mod turns;
mod viewer;

use std::collections::BTreeMap;

use automatic::Automatic;
pub use autosave::Autosave;
use bevy::prelude::*;

use follow_up::FollowUp;
pub use forced::forced_command;
pub use opening::NextMatch;
pub use plan::Plan;
pub use run::ActiveRun;
pub use standing::{Routine, StandingAnswer, StandingAnswers};
pub use turns::{GoBack, Submit, TypedFaces};
pub use viewer::Viewer;

use crate::ai::{Agent, Seat};
use crate::analysis::jobs::{ChooseJob, Situation};
use crate::battle;
use crate::gui::platform::Background;
use crate::gui::state::{FrameStep, Overlay, Screen};
use crate::modes::tutorial::{Awaiting, Lesson};
use crate::record::Record;
use crate::rules::{
    Command, Decision, DiceSpec, Event, Face, FighterId, GameView, Question, Sheet, Side, Snapshot,
};
use crate::storage::{HumanPlayer, SaveFile};

pub(super) fn plugin(app: &mut App) {
    let play = (
        automatic::follow_settings,
        sandbox::reload_sandbox,
        turns::decide_without_asking.run_if(in_state(Overlay::None)),
        turns::go_back,
        turns::take_faces,
        turns::submit_commands,
    );
    app.add_message::<Submit>()
        .add_message::<GoBack>()
        .add_message::<TypedFaces>()
        .add_plugins(autosave::plugin)
        .add_systems(OnEnter(Screen::Starting), opening::start_match)
        .add_systems(OnExit(Screen::Battle), (battle::end, viewer::close))
        .add_systems(
            Update,
            (
                play.chain().run_if(not(resource_exists::<Viewer>)),
                viewer::follow.run_if(resource_exists::<Viewer>),
            )
                .in_set(FrameStep::Decide)
                .run_if(in_state(Screen::Battle)),
        );
}

#[derive(Resource)]
pub struct Session {
    pub record: Record,
    /// Counts the commands that have been carried out, and whatever else has changed the match.
    pub changes: u32,
    /// With real dice, the roll that the match is waiting for.
    pub wanted: Option<Wanted>,
    /// It rolls the dice, and says what is to be done.
    pub lesson: Option<Lesson>,
    pub origin: Origin,
    pub standing: StandingAnswers,
    /// The latest attack, spell or power that a human chose for each fighter.
    pub last_attacks: BTreeMap<FighterId, Command>,
    automatic: Automatic,
    follow_up: Option<FollowUp>,
    /// Where it is saved after every decision. `None` until there is something to save.
    save: Option<SaveFile>,
    /// The live match, which is ahead of the screen while events are being replayed.
    now: Snapshot,
    /// For each real choice that a human has made, how many steps came before it, and whose it was.
    choices: Vec<(usize, HumanPlayer)>,
    /// The AI's answer to the decision at hand. It is worked out in the background, starting while
    /// the last command is still being shown.
    thought: Option<Background<ChooseJob>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Plan,
    /// A Workshop battle. It follows changes to its spells and gear, and so is never saved.
    Sandbox,
    /// A save, or a custom skirmish: its record is all that there is of it.
    File,
    /// The builder's trial of a fighter, which is not saved either.
    Builder,
    Lesson,
    /// It is saved with its run, and cannot be rewound.
    Bout,
}

impl Origin {
    pub fn is_saved(self) -> bool {
        matches!(self, Origin::Plan | Origin::File | Origin::Bout)
    }

    /// Where it goes back to, if not to the title, and the message that says so.
    pub fn home(self) -> Option<(Screen, &'static str)> {
        match self {
            Origin::Plan | Origin::File => None,
            Origin::Sandbox => Some((Screen::Workshop, "workshop-return")),
            Origin::Builder => Some((Screen::Builder, "builder-return")),
            Origin::Lesson => Some((Screen::Tutorial, "tutorial-list")),
            Origin::Bout => Some((Screen::Camp, "camp-return")),
        }
    }
}

pub struct Wanted {
    pub dice: DiceSpec,
    /// See [`crate::record::StepError::NeedsDice`].
    pub purpose: Event,
    /// `None` opens the match.
    command: Option<Command>,
    /// Those of the command's earlier rolls.
    faces: Vec<Face>,
}

/// How the latest human choice could be taken back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WayBack {
    Undo,
    /// Past a roll, which only a practice allows.
    Rewind,
}

impl Session {
    pub fn view(&self) -> GameView<'_> {
        self.now.view(&self.record.setup)
    }

    /// That of whoever is to decide.
    fn seat(&self) -> Option<Seat> {
        let game = self.view();
        let seat = self
            .record
            .options
            .seat_of(&game.fighter(game.decision()?.fighter));
        Some(if seat == Seat::Human && self.is_automatic() {
            Seat::Ai(Automatic::STYLE)
        } else {
            seat
        })
    }

    fn is_automatic(&self) -> bool {
        self.lesson.is_none() && self.automatic.answers(&self.record.options, &self.view())
    }

    /// What a human has said beforehand that they would do here.
    fn given_answer(&self) -> Option<Command> {
        let game = self.view();
        let follow_up = self
            .follow_up
            .as_ref()
            .filter(|it| it.is_due(&game))
            .map(|it| it.command);
        follow_up.or_else(|| self.standing.command(&self.record.options, &game))
    }

    /// Whose choice the decision at hand is, if Undo should stop at it.
    fn chooser(&self) -> Option<HumanPlayer> {
        chooser(&self.record, &self.view())
            .filter(|_| !self.is_automatic() && self.given_answer().is_none())
    }

    /// The player whose choice going back would take back, unless they are the one who is being asked.
    pub fn other_chooser(&self) -> Option<&HumanPlayer> {
        let (_, latest) = self
            .choices
            .last()
            .filter(|_| self.wanted.is_none() || self.chooser().is_none())?;
        let game = self.view();
        let asked = self
            .human_decision()
            .and_then(|it| self.record.options.human_of(&game.fighter(it.fighter)));
        (self.human_players().len() > 1 && asked.as_ref() != Some(latest)).then_some(latest)
    }

    pub fn awaiting(&self) -> Option<Awaiting> {
        self.lesson
            .as_ref()
            .map(|lesson| lesson.awaiting(&self.view()))
    }

    pub fn next_message(&mut self) {
        if let Some(lesson) = &mut self.lesson {
            lesson.next_message(&self.now.view(&self.record.setup));
            self.changes += 1;
        }
    }

    pub fn is_sandbox(&self) -> bool {
        self.origin == Origin::Sandbox
    }

    pub fn humans(&self) -> impl Iterator<Item = Side> {
        self.record
            .setup
            .sides()
            .filter(|&side| self.record.options.seat(side) == Seat::Human)
    }

    /// The human players, side by side.
    pub fn human_players(&self) -> Vec<HumanPlayer> {
        let game = self.view();
        let mut fighters: Vec<Sheet> = game.fighters().take(game.setup.entrants.len()).collect();
        fighters.sort_by_key(Sheet::side);
        let mut human_players = Vec::new();
        for player in fighters
            .iter()
            .filter_map(|it| self.record.options.human_of(it))
        {
            if !human_players.contains(&player) {
                human_players.push(player);
            }
        }
        human_players
    }

    /// The name of the person or the AI that plays this fighter. `None` for a human who has given none.
    pub fn player_name(&self, text: &crate::text::Text, fighter: &Sheet) -> Option<String> {
        match self.record.options.human_of(fighter) {
            Some(HumanPlayer::Player(name)) => Some(name),
            Some(HumanPlayer::Side(_)) => None,
            None => self
                .lesson
                .is_none()
                .then(|| text.seat(self.record.options.seat_of(fighter))),
        }
    }

    /// Which of the [`Self::human_players`] is to decide.
    pub fn deciding_player(&self) -> Option<usize> {
        let game = self.view();
        let player = self
            .record
            .options
            .human_of(&game.fighter(game.decision()?.fighter))?;
        self.human_players().iter().position(|it| *it == player)
    }

    /// The one human side, unless there are several or none.
    pub fn only_human(&self) -> Option<Side> {
        self.humans().next().filter(|_| self.humans().count() == 1)
    }

    /// The decision at hand, if it is a human's and offers a real choice.
    pub fn human_decision(&self) -> Option<Decision> {
        match self.awaiting() {
            Some(awaiting) => self
                .view()
                .decision()
                .filter(|_| matches!(awaiting, Awaiting::Player(_))),
            None => real_choice(&self.record, &self.view()).filter(|_| {
                self.wanted.is_none() && !self.is_automatic() && self.given_answer().is_none()
            }),
        }
    }

    /// Real dice are recorded only once a whole step has them.
    pub fn has_unsaved_faces(&self) -> bool {
        self.wanted.as_ref().is_some_and(|it| !it.faces.is_empty())
    }

    pub fn way_back(&self) -> Option<WayBack> {
        let may_go_back = !matches!(self.origin, Origin::Sandbox | Origin::Lesson)
            && self.record.outcome().is_none();
        let steps = self.steps_to_keep().filter(|_| may_go_back)?;
        match self.has_unsaved_faces() || self.record.has_rolled_since(steps) {
            true => (self.origin != Origin::Bout).then_some(WayBack::Rewind),
            false => Some(WayBack::Undo),
        }
    }

    fn steps_to_keep(&self) -> Option<usize> {
        // A choice that still waits for its dice has no step yet.
        match self.wanted.is_some() && self.chooser().is_some() {
            true => Some(self.record.steps().len()),
            false => self.choices.last().map(|&(steps, _)| steps),
        }
    }

    /// What a job needs in order to think about the decision at hand.
    pub fn situation(&self) -> Situation {
        Situation {
            agent: Agent::after(self.record.options.seed, self.record.decisions() as u64),
            setup: self.record.setup.clone(),
            state: self.now.clone(),
        }
    }

    /// Any earlier thought is dropped.
    fn start_thinking(&mut self) {
        let Some(Seat::Ai(style)) = self.seat().filter(|_| self.lesson.is_none()) else {
            self.thought = None;
            return;
        };
        self.thought = Some(Background::start(ChooseJob(self.situation(), style)));
    }

    fn finish_thinking(&mut self) -> Option<Command> {
        let command = self.thought.as_mut()?.poll()?;
        self.thought = None;
        command
    }
}

fn real_choice(record: &Record, game: &GameView) -> Option<Decision> {
    let decision = game.decision()?;
    let is_human = record.options.seat_of(&game.fighter(decision.fighter)) == Seat::Human;
    (is_human && forced_command(game).is_none()).then_some(decision)
}

/// The second half of readying an action goes back with the first.
fn chooser(record: &Record, game: &GameView) -> Option<HumanPlayer> {
    let decision =
        real_choice(record, game).filter(|it| !matches!(it.question, Question::Prepare(_)))?;
    record.options.human_of(&game.fighter(decision.fighter))
}
