//! Whole matches for property tests: the shipped scenarios and generated ones, played by the AI.

use std::fmt;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::stage::{Files, scenario};
use super::*;
use crate::ai::{Mind, Style};
use crate::content::{Content, Kind};
use crate::rules::*;

pub const SCENARIOS: [&str; 4] = ["duel", "skirmish", "brawl", "war"];

/// Far more than the longest honest match, so that a loop fails instead of hanging.
const MOST_DECISIONS: usize = 20_000;

/// The built-in content, and fighters for the parts of the effect language that it does not use.
static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let mut files = Files::default();
    let wrestler = (blue().stat(Stat::Str, 3).full_life(5))
        .weapon("(kind: Melee, on_hit: [Push(cells: 1, follow: true)])")
        .weapon("(kind: Melee, on_damage: [Ongoing(power: 4, lasts: UntilNextTurnStarts(Target))])")
        .weapon(BOW);
    let sorcerer = (blue().stat(Stat::Int, 3))
        .spell("(target: Area(Close), attack: (kind: Melee, on_hit: [Push(cells: 3)]))")
        .spell("(target: Area(Close), attack: (kind: Ranged), effects: [Heal(Stamina, 1)])")
        .spell(on_ally(
            "Regenerate(restores: Life, amount: 1, lasts: UntilNextTurnEnds(Target)),
             Regenerate(amount: 1, lasts: UntilNextTurnStarts(Target)),
             Modify(value: Con, by: 2, lasts: ThisTurn)",
        ));
    files.fighter(&wrestler);
    files.fighter(&sorcerer);
    let (mut content, mut errors) = Content::builtin();
    errors.extend(content.add_layer(files.0.into_iter().map(Ok)));
    assert_eq!(errors, []);
    content
});

pub fn shipped(scenario: &str) -> Arc<Setup> {
    let rules = CONTENT.rules(Content::DEFAULT_RULES).unwrap();
    Arc::new(CONTENT.setup(scenario, rules).unwrap())
}

/// Everything that decides how a match goes.
#[derive(Clone)]
pub struct Plan {
    pub setup: Arc<Setup>,
    /// By side.
    pub styles: [Style; 4],
    pub seed: u64,
    /// Whether a side may now and then give up, whatever is being asked.
    pub concessions: bool,
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entrants = self.setup.entrants.iter();
        let profile = |entrant: &Entrant| &self.setup.profiles[usize::from(entrant.profile.0)].id;
        let fighters: Vec<_> = entrants.map(|it| (it.side, profile(it), it.cell)).collect();
        write!(f, "seed {}, {:?}, {fighters:?}", self.seed, self.styles)
    }
}

/// One command and all that it set off. The first step of a match has no command.
pub struct Step {
    pub before: Snapshot,
    pub command: Option<Command>,
    pub faces: Vec<Face>,
    pub events: Vec<Event>,
    pub after: Snapshot,
}

struct Witnessed(Generator, Vec<Face>);

impl Dice for Witnessed {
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
        let mut dice = Witnessed(Generator::new(self.seed), Vec::new());
        let (mut mind, mut whim) = (Mind::new(self.seed), Generator::new(self.seed ^ 1));
        let (mut state, mut command) = (Snapshot::opening(&self.setup), None);
        let mut steps = Vec::new();
        while steps.len() < MOST_DECISIONS {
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
            let game = state.look(&self.setup);
            let Some(decision) = game.decision() else {
                return steps;
            };
            let style = self.styles[game.fighter(decision.fighter).side().index()];
            command = self.concession(&game, decision, &mut whim);
            command = command.or_else(|| mind.choose(style, &game));
            assert!(command.is_some(), "{style:?} has no answer to {decision:?}");
        }
        panic!("the match does not end");
    }

    /// Likelier in the middle of an action, where it has more to upset.
    fn concession(&self, game: &Look, asked: Decision, whim: &mut Generator) -> Option<Command> {
        let rarity = if asked.question == Question::Act {
            200
        } else {
            10
        };
        let side = Side::ALL[whim.below(4)];
        let gives_up = self.concessions && whim.below(rarity) == 0 && game.may_concede(side);
        gives_up.then(|| Action::Concede(side).alone())
    }
}

/// Checks a property of `cases` matches in each shipped scenario and four times as many generated
/// ones. They are the same matches on every run.
pub fn for_all_matches(cases: u32, property: impl Fn(&Plan)) {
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
    for scenario in SCENARIOS {
        check(cases, Just(shipped(scenario)).boxed());
    }
    check(4 * cases, generated_setups().boxed());
}

fn plans(setups: BoxedStrategy<Arc<Setup>>) -> impl Strategy<Value = Plan> {
    let styles = prop::array::uniform4(select(&[Style::Random, Style::Random, Style::Easy]));
    let parts = (setups, styles, any::<u64>(), prop::bool::weighted(0.3));
    parts.prop_map(|(setup, styles, seed, concessions)| Plan {
        setup,
        styles,
        seed,
        concessions,
    })
}

fn generated_setups() -> impl Strategy<Value = Arc<Setup>> {
    // Small boards force fights, and the largest has edges of its own.
    let length = || prop_oneof![3 => 4..=10usize, 1 => 4..=BOARD_SIZE, 1 => Just(BOARD_SIZE)];
    let terrain = || select("..........................xxXO#+ ".as_bytes());
    let rows = (length(), length()).prop_flat_map(move |(width, height)| {
        prop::collection::vec(prop::collection::vec(terrain(), width), height)
    });
    let ids: Vec<String> = CONTENT
        .ids_in(Kind::Fighter, Ruleset::Arena)
        .map(str::to_owned)
        .collect();
    let fighters = prop::collection::vec((select(ids), any::<Index>()), 2..=MAX_FIGHTERS);
    let switches = (select(&[Band::Contact, Band::Close]), 0..=1u8);
    (rows, fighters, 2..=4usize, switches).prop_map(|(rows, fighters, sides, switches)| {
        let mut rules = CONTENT.rules(Content::DEFAULT_RULES).unwrap().clone();
        if let Rules::Arena(rules) = &mut rules {
            (
                rules.melee.crowded_at,
                rules.shooting.first_strike_free_dice,
            ) = switches;
        }
        Arc::new(assemble(rows, fighters, sides, &rules))
    })
}

fn assemble(
    mut rows: Vec<Vec<u8>>,
    fighters: Vec<(String, Index)>,
    sides: usize,
    rules: &Rules,
) -> Setup {
    let width = rows[0].len();
    let mut free: Vec<usize> = (0..width * rows.len()).collect();
    let mut entrants = Vec::new();
    for (number, (id, place)) in fighters.into_iter().enumerate() {
        let place = free.swap_remove(place.index(free.len()));
        let (x, y) = (place % width, place / width);
        rows[y][x] = b'.';
        entrants.push((Side::ALL[number % sides], id, Cell::new(x as i8, y as i8)));
    }
    entrants.sort_by_key(|&(side, ..)| side);
    let rows: Vec<_> = rows.into_iter().flat_map(String::from_utf8).collect();
    let mut content = CONTENT.clone();
    let errors = content.add_layer(scenario("generated", &rows, &entrants).map(Ok));
    assert_eq!(errors, []);
    content.setup("generated", rules).unwrap()
}
