//! Whole matches for property tests: the shipped scenarios and generated ones, played by the AI.

mod extras;
mod goals;
pub mod setups;

use std::fmt;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::ai::{Agent, Style};
use crate::content::Content;
use crate::rules::*;
use extras::CONTENT;

pub const SCENARIOS: [&str; 4] = ["duel", "skirmish", "brawl", "war"];

/// The first two have versions for Tactics.
pub const GOAL_SCENARIOS: [&str; 5] = ["hill", "regicide", "breakout", "last-stand", "escort"];

/// Far more than any real match needs, so that an endless loop fails instead of hanging.
const MAX_DECISIONS: usize = 20_000;

pub fn shipped(scenario: &str) -> Arc<Setup> {
    shipped_under(scenario, Content::DEFAULT_RULES)
}

pub fn shipped_under(scenario: &str, rules: &str) -> Arc<Setup> {
    Arc::new(CONTENT.setup_under(scenario, rules).unwrap())
}

/// The AI styles that test matches choose from at random. The search is far slower than the others, so it is rare.
pub const TEST_STYLES: &[Style] = {
    use Style::*;
    &[
        Random, Random, Random, Random, Random, Random, Random, Random, Rusher, Rusher, Rusher,
        Easy,
    ]
};

/// Lowers the round limit. Random seats mostly wander, so later rounds would add little coverage.
pub fn limit_rounds(mut setup: Setup, max_rounds: u8) -> Setup {
    let rounds = match &mut setup.rules {
        Rules::Arena(rules) => &mut rules.limits.rounds,
        Rules::Tactics(rules) => &mut rules.limits.rounds,
    };
    *rounds = max_rounds.min(*rounds);
    setup
}

/// Everything that decides how a match goes.
#[derive(Clone)]
pub struct Plan {
    pub setup: Arc<Setup>,
    /// Indexed by side.
    pub styles: [Style; 4],
    pub seed: u64,
    /// Whether sides occasionally concede, at any kind of decision.
    pub concessions: bool,
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entrants = self.setup.entrants.iter();
        let profile = |entrant: &Entrant| &self.setup.profiles[usize::from(entrant.profile.0)].id;
        let fighters: Vec<_> = entrants.map(|it| (it.side, profile(it), it.cell)).collect();
        let (rules, seed, styles) = (self.setup.rules.name(), self.seed, self.styles);
        write!(f, "{rules}, seed {seed}, {styles:?}, {fighters:?}")
    }
}

/// One command and its results. The first step of a match has no command.
pub struct Step {
    pub before: Snapshot,
    pub command: Option<Command>,
    pub faces: Vec<Face>,
    pub events: Vec<Event>,
    pub after: Snapshot,
}

impl Step {
    /// Asserts that each living fighter is on a floor cell, and shares it only while walking through (T14).
    pub fn assert_one_to_a_cell(&self, setup: &Setup) {
        // A concession can end a match in mid-walk, and that clears the stack.
        let stack = match self.after.stack.outcome() {
            Some(outcome) if outcome.ending == Ending::Concession => &self.before.stack,
            _ => &self.after.stack,
        };
        let (walkers, mut held) = (walkers(stack.clone()), CellSet::default());
        for fighter in self.after.view(setup).living() {
            assert!(self.after.board.floor().contains(fighter.cell()));
            if !walkers.contains(fighter.id) {
                assert!(!held.contains(fighter.cell()), "{:?}", self.events);
                held.insert(fighter.cell());
            }
        }
    }
}

fn walkers(mut stack: Stack) -> FighterSet {
    let walker = |frame| match frame {
        Frame::Walk(WalkStep::Leave(walk) | WalkStep::Step(walk)) => Some(walk.declared.fighter),
        _ => None,
    };
    std::iter::from_fn(|| stack.pop())
        .filter_map(walker)
        .collect()
}

struct RecordingDice(Generator, Vec<Face>);

impl Dice for RecordingDice {
    fn roll(&mut self, sides: u8) -> Face {
        let face = self.0.roll(sides);
        self.1.push(face);
        face
    }
}

impl Plan {
    pub fn new(setup: Arc<Setup>, style: Style, seed: u64) -> Self {
        Self {
            setup,
            styles: [style; 4],
            seed,
            concessions: false,
        }
    }

    /// Plays the match to its end, on a snapshot, with `Generator::new(seed)` for dice.
    pub fn steps(&self) -> Vec<Step> {
        let mut dice = RecordingDice(Generator::new(self.seed), Vec::new());
        let (mut agent, mut rng) = (Agent::new(self.seed), Generator::new(self.seed ^ 1));
        let (mut state, mut command) = (Snapshot::opening(&self.setup), None);
        let mut steps = Vec::new();
        while steps.len() < MAX_DECISIONS {
            let (before, mut events) = (state.clone(), Vec::new());
            let mut game = state.play(&self.setup, &mut dice, &mut events);
            match command {
                None => game.run_phases(),
                Some(command) => assert_eq!(game.submit(command), Ok(()), "{command:?}"),
            }
            steps.push(Step {
                before,
                command,
                faces: std::mem::take(&mut dice.1),
                events,
                after: state.clone(),
            });
            let game = state.view(&self.setup);
            let Some(decision) = game.decision() else {
                return steps;
            };
            let style = self.styles[game.fighter(decision.fighter).side().index()];
            command = self.concession(&game, decision, &mut rng);
            command = command.or_else(|| agent.choose(style, &game));
            assert!(command.is_some(), "{style:?} has no answer to {decision:?}");
        }
        panic!("the match does not end");
    }

    /// Occasionally a concession. It is likelier in the middle of an action, where it can break more.
    fn concession(&self, game: &GameView, asked: Decision, rng: &mut Generator) -> Option<Command> {
        let rarity = if asked.question == Question::Act {
            200
        } else {
            10
        };
        let side = Side::ALL[rng.below(4)];
        let gives_up = self.concessions && rng.below(rarity) == 0 && game.may_concede(side);
        gives_up.then(|| Action::Concede(side).alone())
    }
}

/// Checks a property under Classic, Tournament and Tactics, in shipped scenarios and generated
/// ones: about fifteen times `cases` matches. They are the same matches on every run.
pub fn for_all_matches(cases: u32, property: impl Fn(&Plan)) {
    for_all_matches_in(Ruleset::Arena, cases, &property);
    for_all_matches_in(Ruleset::Tactics, cases, &property);
}

pub fn for_all_matches_in(ruleset: Ruleset, cases: u32, property: impl Fn(&Plan)) {
    let check = |cases, setups: BoxedStrategy<Arc<Setup>>| {
        let mut runner = TestRunner::new(Config {
            cases,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            max_shrink_iters: 100,
            ..Config::default()
        });
        let result = runner.run(&plans(setups), |plan| {
            property(&plan);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    };
    let check_briefly = |scenario, rules| {
        let setup = limit_rounds(CONTENT.setup_under(scenario, rules).unwrap(), 6);
        check(cases.div_ceil(4), Just(Arc::new(setup)).boxed());
    };
    match ruleset {
        Ruleset::Arena => {
            for scenario in SCENARIOS {
                check(cases, Just(shipped(scenario)).boxed());
                check_briefly(scenario, "tournament");
            }
            GOAL_SCENARIOS
                .into_iter()
                .for_each(|scenario| check_briefly(scenario, "classic"));
            check(2 * cases, setups::classic().boxed());
            check(3 * cases, setups::tournament().boxed());
        }
        Ruleset::Tactics => {
            for scenario in SCENARIOS.into_iter().chain(["legends", "hill", "regicide"]) {
                check_briefly(scenario, "tactics");
            }
            check(4 * cases, setups::tactics().boxed());
        }
    }
}

fn plans(setups: BoxedStrategy<Arc<Setup>>) -> impl Strategy<Value = Plan> {
    let styles = prop::array::uniform4(select(TEST_STYLES));
    let parts = (setups, styles, any::<u64>(), prop::bool::weighted(0.3));
    parts.prop_map(|(setup, styles, seed, concessions)| Plan {
        setup,
        styles,
        seed,
        concessions,
    })
}
