//! Rolls a command out through the real rules with sampled dice, and evaluates the resulting position.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use super::sample_dice::{STRATA, SampleDice, SampleSeed};
use super::work::Work;
use super::{SearchResult, rollout_policy};
use crate::ai::evaluation::{Evaluation, Evaluator};
use crate::ai::hasher::PortableHasher;
use crate::ai::restriction::RestrictedSide;
use crate::rules::{
    Cell, Command, Dice, Frame, NoLog, OrderStep, Question, Ruleset, Setup, Snapshot,
};

/// An edge of the search tree: a command, or `None` for the rolls that open a round.
pub type Transition = Option<Command>;

pub struct Sampler<'a> {
    pub setup: &'a Setup,
    pub evaluator: Evaluator<'a>,
    /// The samples taken so far.
    pub iterations: u32,
    pub work: Work,
    /// Whether a rollout goes on through the rolls that open a round in Arena. Stopping before them is less noisy,
    /// as the evaluator averages over them.
    pub opens_rounds: bool,
    pub restricted: Option<RestrictedSide>,

    /// Cached evaluations, by fingerprint. Many rolls, and many commands, lead to the same position.
    evaluations: FxHashMap<u64, Evaluation>,
}

/// The samples of one transition, grouped by the position that they lead to.
pub struct Branch {
    pub transition: Transition,
    pub samples: u32,
    pub successors: Vec<Successor>,
    /// The transition rolls no dice, so one sample is enough.
    pub is_certain: bool,
}

pub struct Successor {
    pub fingerprint: u64,
    /// The number of a sample that leads here, from which the position can be recreated.
    pub sample: u32,
    pub count: u32,
    pub evaluation: Evaluation,
}

impl Branch {
    pub fn new(transition: Transition) -> Self {
        Self {
            transition,
            samples: 0,
            successors: Vec::new(),
            is_certain: false,
        }
    }

    pub fn share(&self, successor: &Successor) -> f32 {
        successor.count as f32 / self.samples as f32
    }

    pub fn result(&self) -> SearchResult {
        SearchResult {
            transition: self.transition,
            evaluation: self.evaluation(),
        }
    }

    pub fn evaluation(&self) -> Evaluation {
        (self.successors.iter()).fold(Evaluation::default(), |sum, it| {
            sum.add_scaled(&it.evaluation, self.share(it))
        })
    }
}

impl<'a> Sampler<'a> {
    pub fn new(setup: &'a Setup, evaluator: Evaluator<'a>) -> Self {
        Self {
            setup,
            evaluator,
            iterations: 0,
            work: Work::UNLIMITED,
            opens_rounds: false,
            restricted: None,

            evaluations: FxHashMap::default(),
        }
    }

    /// Doubles a branch's samples, which keeps them stratified.
    pub fn extend(&mut self, state: &Snapshot, branch: &mut Branch, seed: SampleSeed) {
        let until = (2 * branch.samples).max(STRATA);
        let mut after = state.clone();
        let first = branch.samples;
        while branch.samples < until && !branch.is_certain {
            let (sample, mut dice) = (branch.samples, seed.sample(branch.samples));
            if sample > first {
                after.clone_from(state);
            }
            self.rollout(&mut after, branch.transition, &mut dice);
            (branch.samples, branch.is_certain) = (sample + 1, !dice.was_rolled());
            self.iterations += 1;
            let fingerprint = fingerprint(&after);
            match branch
                .successors
                .iter_mut()
                .find(|it| it.fingerprint == fingerprint)
            {
                Some(successor) => successor.count += 1,
                None => {
                    let evaluate = || {
                        self.work.add_evaluation(&after.view(self.setup));
                        let evaluation = self.evaluator.evaluate(&after.view(self.setup));
                        self.work.done += self.evaluator.take_steps();
                        evaluation
                    };
                    let evaluation = *self.evaluations.entry(fingerprint).or_insert_with(evaluate);
                    branch.successors.push(Successor {
                        fingerprint,
                        sample,
                        count: 1,
                        evaluation,
                    });
                }
            }
        }
    }

    /// A new branch with at least `samples` samples, or one if it rolls no dice.
    pub fn branch(
        &mut self,
        state: &Snapshot,
        transition: Transition,
        seed: SampleSeed,
        samples: u32,
    ) -> Branch {
        let mut branch = Branch::new(transition);
        while branch.samples < samples && !branch.is_certain {
            self.extend(state, &mut branch, seed);
        }
        branch
    }

    pub fn restrict(&self, state: &Snapshot, command: Command) -> Option<Command> {
        self.restricted.map_or(Some(command), |it| {
            it.enforce(&state.view(self.setup), command)
        })
    }

    pub fn recreate(
        &mut self,
        state: &Snapshot,
        transition: Transition,
        mut dice: SampleDice,
    ) -> Snapshot {
        let mut after = state.clone();
        self.rollout(&mut after, transition, &mut dice);
        after
    }

    /// Applies a transition, then answers with the rollout policy until an action is to be chosen, or a round or
    /// the match is over.
    pub fn rollout(
        &mut self,
        state: &mut Snapshot,
        mut transition: Transition,
        dice: &mut impl Dice,
    ) {
        let (setup, mut is_first) = (self.setup, true);
        loop {
            let mut log = NoLog;
            let mut game = state.play(setup, dice, &mut log);
            if let Some((decision, command)) = game.decision().zip(transition) {
                game.answer(decision, command);
            }
            let pauses = !self.opens_rounds
                && setup.rules.ruleset() == Ruleset::Arena
                && !(is_first && transition.is_none());
            game.run_phases_until(|frame| {
                self.work.done += 1;
                pauses && matches!(frame, Frame::Order(OrderStep::OpenRound))
            });
            is_first = false;
            let Some(decision) = state
                .stack
                .decision()
                .filter(|it| it.question != Question::Act)
            else {
                return;
            };
            transition = rollout_policy::answer(&state.view(setup), decision)
                .and_then(|it| self.restrict(state, it));
            debug_assert!(
                transition.is_some_and(|command| state.view(setup).check(command).is_ok()),
                "{decision:?} {transition:?}"
            );
            if transition.is_none() {
                return;
            }
        }
    }
}

/// A hash of everything that the evaluator reads and a command can change.
fn fingerprint(state: &Snapshot) -> u64 {
    let mut hasher = PortableHasher::default();
    for it in &state.fighters {
        // A hasher for each, so that the processor can work on several at once.
        let (all, mut hasher) = (&mut hasher, PortableHasher::default());
        let Cell { x, y } = it.position.0;
        let stock = it.spellbook.iter().filter(|known| known.lost).count()
            + it.kit.potions.iter().flatten().count();
        hasher.write_u64(u64::from_le_bytes([
            x as u8,
            y as u8,
            it.life.now,
            it.action.0,
            it.stamina.0,
            stock as u8,
            it.identity.profile.0 as u8,
            0,
        ]));
        (it.locks, it.stance, it.hands, it.reserve, it.kit.unloaded).hash(&mut hasher);
        it.effects
            .iter()
            .for_each(|effect| effect.hash(&mut hasher));
        it.powers
            .iter()
            .for_each(|known| known.uses.hash(&mut hasher));
        all.write_u64(hasher.finish());
    }
    (
        state.mana.0,
        state.turn,
        state.order.round,
        &state.order.places,
    )
        .hash(&mut hasher);
    (
        state.stack.decision().is_some(),
        state.stack.outcome().map(|it| it.winner),
        state.board.floor(),
        state.holds,
    )
        .hash(&mut hasher);
    if !state.board.grounds().is_empty() {
        state.board.grounds().all().hash(&mut hasher);
    }
    hasher.finish()
}
