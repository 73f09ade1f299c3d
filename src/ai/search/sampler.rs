//! Plays a command out through the real rules with imaginary dice, and appraises where it leads.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::habits;
use super::luck::{Fortune, Luck, STRATA};
use crate::ai::appraisal::{Appraiser, Outlook};
use crate::ai::vow::Sworn;
use crate::rules::*;

/// A way on from a position: a command, or `None` for the rolls that open a round.
pub type Way = Option<Command>;

pub struct Sampler<'a> {
    pub setup: &'a Setup,
    pub appraiser: Appraiser<'a>,
    /// The samples taken so far.
    pub iterations: u32,
    /// Whether a sample goes on through the rolls that open a round in Arena. The appraisal averages
    /// them with less noise.
    pub opens_rounds: bool,
    pub sworn: Option<Sworn>,
    /// By fingerprint. Many rolls, and many commands, lead to the same position.
    appraised: FxHashMap<u64, Outlook>,
}

/// What the samples of one way have shown.
pub struct Branch {
    pub way: Way,
    pub samples: u32,
    pub results: Vec<Sampled>,
    /// It rolls no dice, so one sample says all.
    pub is_certain: bool,
}

pub struct Sampled {
    pub fingerprint: u64,
    /// A sample that leads here, from which the position can be made again.
    pub sample: u32,
    pub count: u32,
    pub outlook: Outlook,
}

impl Branch {
    pub fn new(way: Way) -> Self {
        Self {
            way,
            samples: 0,
            results: Vec::new(),
            is_certain: false,
        }
    }

    pub fn share(&self, result: &Sampled) -> f32 {
        result.count as f32 / self.samples as f32
    }

    pub fn outlook(&self) -> Outlook {
        (self.results.iter()).fold(Outlook::default(), |sum, it| {
            sum.plus(&it.outlook, self.share(it))
        })
    }
}

impl<'a> Sampler<'a> {
    pub fn new(setup: &'a Setup, appraiser: Appraiser<'a>) -> Self {
        Self {
            setup,
            appraiser,
            iterations: 0,
            opens_rounds: false,
            sworn: None,
            appraised: FxHashMap::default(),
        }
    }

    /// Doubles a branch's samples, which keeps them evenly spread.
    pub fn extend(&mut self, state: &Snapshot, branch: &mut Branch, fortune: Fortune) {
        let until = (2 * branch.samples).max(STRATA);
        while branch.samples < until && !branch.is_certain {
            let (sample, mut after) = (branch.samples, state.clone());
            let mut luck = fortune.sample(sample);
            self.settle(&mut after, branch.way, &mut luck);
            (branch.samples, branch.is_certain) = (sample + 1, !luck.was_needed());
            self.iterations += 1;
            let fingerprint = fingerprint(&after);
            match branch
                .results
                .iter_mut()
                .find(|it| it.fingerprint == fingerprint)
            {
                Some(result) => result.count += 1,
                None => {
                    let appraise = || self.appraiser.outlook(&after.view(self.setup));
                    let outlook = *self.appraised.entry(fingerprint).or_insert_with(appraise);
                    branch.results.push(Sampled {
                        fingerprint,
                        sample,
                        count: 1,
                        outlook,
                    });
                }
            }
        }
    }

    /// With at least so many samples.
    pub fn branch(&mut self, state: &Snapshot, way: Way, fortune: Fortune, samples: u32) -> Branch {
        let mut branch = Branch::new(way);
        while branch.samples < samples && !branch.is_certain {
            self.extend(state, &mut branch, fortune);
        }
        branch
    }

    pub fn permitted(&self, state: &Snapshot, command: Command) -> Option<Command> {
        self.sworn.map_or(Some(command), |it| {
            it.bend(&state.view(self.setup), command)
        })
    }

    pub fn recreate(&self, state: &Snapshot, way: Way, mut luck: Luck) -> Snapshot {
        let mut after = state.clone();
        self.settle(&mut after, way, &mut luck);
        after
    }

    /// Takes a way, and answers by habit until an action is to be chosen, or a round or the match is over.
    pub fn settle(&self, state: &mut Snapshot, mut way: Way, dice: &mut impl Dice) {
        let (setup, mut is_first) = (self.setup, true);
        loop {
            let mut log = NoLog;
            let mut game = state.play(setup, dice, &mut log);
            if let Some((decision, command)) = game.decision().zip(way) {
                game.answer(decision, command);
            }
            let pauses = !self.opens_rounds
                && setup.rules.ruleset() == Ruleset::Arena
                && !(is_first && way.is_none());
            game.run_phases_until(|frame| {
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
            way = habits::answer(&state.view(setup), decision)
                .and_then(|it| self.permitted(state, it));
            debug_assert!(
                way.is_some_and(|command| state.view(setup).check(command).is_ok()),
                "{decision:?} {way:?}"
            );
            if way.is_none() {
                return;
            }
        }
    }
}

/// Of all that an appraisal reads and a command can change.
fn fingerprint(state: &Snapshot) -> u64 {
    let mut hasher = FxHasher::default();
    for it in &state.fighters {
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
    )
        .hash(&mut hasher);
    hasher.finish()
}
