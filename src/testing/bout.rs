//! A match that a test plays command by command. Each step must list exactly the faces that it rolls.

use std::sync::Arc;

use super::ScriptedDice;
use crate::rules::*;

/// A [`Question`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Act,
    Upkeep,
    SpellAttack,
    StrikeFirst,
    Counter,
    Dispel,
    Soak,
    StepIn,
    Prepare,
    React,
    Charge,
    Opportunity,
    FreeStep,
    Place,
}

#[derive(Clone)]
pub struct Bout {
    pub setup: Arc<Setup>,
    pub state: Snapshot,
    /// The events of the latest step.
    pub events: Vec<Event>,
    /// The events of every step so far.
    pub history: Vec<Event>,
}

impl Bout {
    pub fn new(setup: Setup) -> Self {
        Self {
            state: Snapshot::opening(&setup),
            setup: Arc::new(setup),
            events: Vec::new(),
            history: Vec::new(),
        }
    }

    /// Rolls the first round's mana and initiative.
    pub fn open(&mut self, mana: &[u8], initiative: &[u8]) {
        let mut dice = ScriptedDice::new(&[mana, initiative].concat());
        (self.state.play(&self.setup, &mut dice, &mut self.events)).run_phases();
        self.history.extend_from_slice(&self.events);
    }

    #[track_caller]
    pub fn play(&mut self, command: Command, faces: &[u8]) {
        // Checked first, or a refusal would be reported as faces left over.
        assert_eq!(self.view().check(command), Ok(()), "{command:?}");
        self.submit(command, faces).unwrap();
        self.history.extend_from_slice(&self.events);
    }

    /// Why a command is refused. Also asserts that it changes no state, rolls no dice and emits no event.
    #[track_caller]
    pub fn refusal(&self, command: Command) -> Refusal {
        let mut after = self.clone();
        let refusal = after.submit(command, &[]).expect_err("it was accepted");
        assert_eq!((after.state, after.events), (self.state.clone(), vec![]));
        refusal
    }

    fn submit(&mut self, command: Command, faces: &[u8]) -> Result<(), Refusal> {
        self.events.clear();
        let mut dice = ScriptedDice::new(faces);
        (self.state.play(&self.setup, &mut dice, &mut self.events)).submit(command)
    }

    /// Faces that put the living in the order of their ids.
    pub fn initiative_as_listed(&self) -> Vec<u8> {
        if !self.is_arena() {
            return self.view().living().map(|it| D20 - it.id.0).collect();
        }
        let (mut faces, mut ceiling) = (Vec::new(), i32::MAX);
        for fighter in self.view().living() {
            let initiative = fighter.value(Value::Initiative);
            let dice = ceiling.saturating_sub(initiative).min(12);
            assert!(dice >= 2, "{:?} is too quick to go later", fighter.id);
            faces.extend([dice / 2, dice - dice / 2].map(|face| face as u8));
            ceiling = dice + initiative - 1;
        }
        faces
    }

    /// Faces for a new round that adds 3 dice of mana and keeps the order.
    pub fn next_round(&self) -> Vec<u8> {
        [vec![1, 2], self.initiative_as_listed()].concat()
    }

    /// Ends a turn that has no saves to roll, going into the next round if need be.
    #[track_caller]
    pub fn end_turn(&mut self) {
        let places = self.state.order.places.iter();
        let mut later = places.skip_while(|place| place.fighter != self.state.turn.fighter);
        later.next();
        let acts = |place: &Place| {
            place.initiative.is_some() && self.view().fighter(place.fighter).is_standing()
        };
        let is_last = self.state.order.round == self.setup.rules.round_limit();
        let waits = |place: &Place| place.delayed.is_some() && acts(place);
        let goes_on = later.any(acts) || self.state.order.places.iter().any(waits);
        let rolls = self.is_arena() && !goes_on && !is_last;
        let faces = if rolls { self.next_round() } else { vec![] };
        self.play(Action::EndTurn.alone(), &faces);
    }

    /// Ends turns until this fighter's next one begins.
    #[track_caller]
    pub fn skip_to(&mut self, fighter: FighterId) {
        self.end_turn();
        while self.state.turn.fighter != fighter {
            self.end_turn();
        }
    }
}

/// Commands. Where no count is given, one die is paid for each face, or in Tactics none.
impl Bout {
    /// The strike of whoever is deciding, with their first melee weapon.
    pub fn sword(&self) -> Action {
        Action::Strike(self.weapon(AttackKind::Melee))
    }

    pub fn bow(&self) -> Action {
        Action::Shoot(self.weapon(AttackKind::Ranged))
    }

    pub fn first_strike(&self) -> Action {
        Action::StrikeFirst(self.weapon(AttackKind::Melee))
    }

    /// The first spell of whoever is deciding.
    pub fn spell(&self, tier: Tier) -> Action {
        self.nth_spell(0, tier)
    }

    pub fn nth_spell(&self, nth: usize, tier: Tier) -> Action {
        let book = self.state.fighters[self.asked().0.index()].spellbook;
        Action::Cast(book.iter().nth(nth).expect("a spell").spell, tier)
    }

    fn weapon(&self, kind: AttackKind) -> GearId {
        let weapon = self.view().fighter(self.asked().0).weapons_of(kind).next();
        weapon.expect("a weapon of that kind")
    }

    #[track_caller]
    pub fn roll(&mut self, action: Action, aim: impl Into<Aim>, faces: &[u8]) {
        let dice = if self.is_arena() { faces.len() } else { 0 };
        self.play(action.at(aim, dice as u8), faces);
    }

    #[track_caller]
    pub fn strike(&mut self, target: FighterId, faces: &[u8]) {
        self.roll(self.sword(), target, faces);
    }

    #[track_caller]
    pub fn shoot(&mut self, target: FighterId, faces: &[u8]) {
        self.roll(self.bow(), target, faces);
    }

    #[track_caller]
    pub fn cast(&mut self, tier: Tier, aim: impl Into<Aim>, faces: &[u8]) {
        self.roll(self.spell(tier), aim, faces);
    }

    /// Casts a spell's lowest tier with one die, and nobody dispels it.
    #[track_caller]
    pub fn release(&mut self, nth: usize, aim: impl Into<Aim>) {
        self.roll(self.nth_spell(nth, Tier::Low), aim, &[3]);
        self.pass();
    }

    /// Answers a question with an action that takes no aim.
    #[track_caller]
    pub fn answer(&mut self, action: Action, faces: &[u8]) {
        self.roll(action, Aim::Nothing, faces);
    }

    #[track_caller]
    pub fn pass(&mut self) {
        self.answer(Action::Pass, &[]);
    }
}

/// Queries.
impl Bout {
    pub fn view(&self) -> GameView<'_> {
        self.state.view(&self.setup)
    }

    pub fn edit(&mut self, fighter: FighterId) -> &mut Fighter {
        &mut self.state.fighters[fighter.index()]
    }

    #[track_caller]
    pub fn asked(&self) -> (FighterId, Asked) {
        let decision = self.view().decision().expect("the match goes on");
        let asked = match decision.question {
            Question::Act => Asked::Act,
            Question::Upkeep(_) => Asked::Upkeep,
            Question::SpellAttack(_) => Asked::SpellAttack,
            Question::StrikeFirst(_) => Asked::StrikeFirst,
            Question::Counter(_) => Asked::Counter,
            Question::Dispel(_) => Asked::Dispel,
            Question::Soak(_) => Asked::Soak,
            Question::StepIn => Asked::StepIn,
            Question::Prepare(_) => Asked::Prepare,
            Question::React => Asked::React,
            Question::Charge(_) => Asked::Charge,
            Question::Opportunity(_) => Asked::Opportunity,
            Question::FreeStep(_) => Asked::FreeStep,
            Question::Place => Asked::Place,
        };
        (decision.fighter, asked)
    }

    #[track_caller]
    pub fn outcome(&self) -> (Option<Side>, Ending) {
        let outcome = self.state.stack.outcome().expect("the match is over");
        (outcome.winner, outcome.ending)
    }

    pub fn allows(&self, command: Command) -> bool {
        self.view().check(command).is_ok()
    }

    /// The defender and verdict of each attack comparison in the latest step.
    pub fn verdicts(&self) -> Vec<(FighterId, Verdict)> {
        let verdict = |event: &Event| match *event {
            Event::AttackCompared {
                strike, verdict, ..
            } => Some((strike.defender, verdict)),
            _ => None,
        };
        self.events.iter().filter_map(verdict).collect()
    }

    pub fn order(&self) -> Vec<FighterId> {
        self.state.order.fighters().collect()
    }

    pub fn mana(&self) -> u8 {
        self.state.mana.0
    }

    pub fn action(&self, fighter: FighterId) -> u8 {
        self.view().pool(Pool::Action(fighter))
    }

    pub fn stamina(&self, fighter: FighterId) -> u8 {
        self.view().pool(Pool::Stamina(fighter))
    }

    pub fn life(&self, fighter: FighterId) -> u8 {
        self.view().fighter(fighter).life.now
    }

    pub fn health(&self, fighter: FighterId) -> Health {
        self.view().fighter(fighter).health()
    }

    pub fn cell(&self, fighter: FighterId) -> (i8, i8) {
        self.view().fighter(fighter).cell().into()
    }

    pub fn value(&self, fighter: FighterId, value: Value) -> i32 {
        self.view().fighter(fighter).value(value)
    }

    pub fn locks(&self, fighter: FighterId) -> Vec<RollKind> {
        let is_locked = |&kind: &RollKind| self.view().fighter(fighter).is_locked(kind);
        RollKind::ALL.into_iter().filter(is_locked).collect()
    }

    pub fn effect_count(&self, fighter: FighterId) -> usize {
        self.view().fighter(fighter).effects.iter().count()
    }

    pub fn has_lost_a_spell(&self, fighter: FighterId) -> bool {
        let book = self.state.fighters[fighter.index()].spellbook;
        book.iter().any(|known| known.lost)
    }
}
