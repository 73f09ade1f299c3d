//! Solves a small duel exactly, and measures each seat's regret against perfect play.
//!
//! The fighters of `duel` stand at Close, under Tournament, each on the only cell that they can
//! reach, with no WIL, potions, mana or moments. Every position of a round is found through the real
//! rules, and the rounds are then valued from the last to the first.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use rayon::prelude::*;

use crate::ai::{Agent, Style};
use crate::content::Content;
use crate::rules::common::judgement;
use crate::rules::{
    Action, Aim, Cell, Command, CoverKind, Dice, DiceSpec, Entry, Face, Frame, GameView, Generator,
    NoLog, OrderStep, Roll, Rules, Setup, Side, Snapshot, Stat, Terrain, Trigger,
};

/// Blue's score: 1 for a win, and a half for a draw.
type Score = f64;
/// The nodes that a command leads to, each with its probability.
type Transitions = Vec<(usize, f64)>;

enum Node {
    Over(Score),
    /// Between two rounds, with the score if the judges decided now.
    RoundEnd(Score, Transitions),
    Choice(Side, Vec<(Command, Transitions)>),
}

struct Graph {
    setup: Setup,
    index: HashMap<String, usize>,
    nodes: Vec<Node>,
}

pub fn solved_duel() {
    const GAMES: u64 = 400;
    let graph = Graph::explore(small_duel());
    let scores = graph.solve();
    println!(
        "{} positions in a round; perfect play scores {:.2}% for Blue",
        graph.nodes.len(),
        100.0 * scores[0][0]
    );
    println!(
        "seat      points given up to perfect play, with the 95% interval, over {GAMES} games"
    );
    for style in [
        Style::Rusher,
        Style::Novice,
        Style::Easy,
        Style::Normal,
        Style::Hard,
    ] {
        let losses: Vec<f64> = (0..GAMES)
            .into_par_iter()
            .map(|game| 100.0 * graph.regret(&scores, style, game))
            .collect();
        let (mean, margin) = super::mean_and_margin(losses.into_iter());
        println!("{:<10}{mean:.2} ± {margin:.2}", format!("{style:?}"));
    }
}

fn small_duel() -> Setup {
    let mut setup = Content::builtin()
        .0
        .setup_under("duel", "tournament")
        .expect("it is built in");
    let row = [
        Terrain::Floor,
        Terrain::Cover(CoverKind::Light),
        Terrain::Floor,
    ];
    setup.arena.terrain = (0..).map(|x| Cell::new(x, 0)).zip(row).collect();
    (setup.entrants[0].cell, setup.entrants[1].cell) = (Cell::new(0, 0), Cell::new(2, 0));
    for Entry { item, .. } in &mut setup.profiles {
        item.kit.potions = Default::default();
        item.stats.scores[Stat::Wil as usize] = 0;
    }
    setup
        .gear
        .iter_mut()
        .for_each(|gear| gear.item.when.clear());
    if let Rules::Arena(rules) = &mut setup.rules {
        rules.round.mana_dice = 0;
    }
    setup
}

/// A key for everything that matters in a position, except the round.
fn key(state: &Snapshot) -> String {
    let fighters: Vec<_> = state
        .fighters
        .iter()
        .map(|it| {
            (
                it.life.now,
                it.stamina.0,
                it.action.0,
                it.locks,
                it.reserve
                    .readied
                    .map(|it| (it.action, it.dice, it.watch.trigger)),
            )
        })
        .collect();
    let order: Vec<_> = state
        .order
        .places
        .iter()
        .map(|it| (it.fighter.0, it.delayed.is_some()))
        .collect();
    let turn = (
        state.turn.fighter.0,
        state.turn.is_committed,
        state.turn.attacks,
    );
    match (state.stack.outcome(), state.stack.decision()) {
        (Some(outcome), _) => format!("{outcome:?}"),
        (_, None) => format!("{fighters:?}"),
        _ => format!("{fighters:?}{order:?}{turn:?}{:?}", state.stack),
    }
}

/// The legal commands without duplicates: only the `Attacks` trigger can fire here, and there is only one enemy.
fn relevant_commands(game: &GameView) -> Vec<Command> {
    let is_relevant =
        |action: &Action| !matches!(action, Action::Ready(trigger) if *trigger != Trigger::Attacks);
    let commands = |action: Action| {
        let aim = game.aims(action).iter().next().unwrap_or(Aim::Nothing);
        game.dice_range(action)
            .into_iter()
            .flatten()
            .map(move |dice| action.at(aim, dice))
    };
    game.legal_actions()
        .filter(is_relevant)
        .flat_map(commands)
        .collect()
}

/// Carries out a command, or starts a round, and stops before the next round.
fn step(setup: &Setup, state: &mut Snapshot, command: Option<Command>, dice: &mut impl Dice) {
    let mut log = NoLog;
    let mut game = state.play(setup, dice, &mut log);
    match command {
        Some(command) => game.accept(command).expect("it was listed"),
        None => return game.run_phases(),
    }
    game.run_phases_until(|frame| *frame == Frame::Order(OrderStep::OpenRound));
}

impl Graph {
    fn explore(setup: Setup) -> Self {
        let opening = Snapshot::opening(&setup);
        let mut graph = Self {
            index: HashMap::from([(key(&opening), 0)]),
            nodes: Vec::new(),
            setup,
        };
        let mut waiting = std::collections::VecDeque::from([opening]);
        while let Some(mut state) = waiting.pop_front() {
            // Always use the first round, so that the round limit is never reached.
            state.order.round = u8::from(state.stack.decision().is_some());
            let (setup, game) = (&graph.setup, state.view(&graph.setup));
            let mut transitions = |command| {
                let mut transitions = BTreeMap::<usize, f64>::new();
                let mut dice = RollEnumerator::default();
                loop {
                    let mut after = state.clone();
                    step(setup, &mut after, command, &mut dice);
                    let count = graph.index.len();
                    let place = *graph.index.entry(key(&after)).or_insert(count);
                    waiting.extend((place == count).then_some(after));
                    *transitions.entry(place).or_default() += dice.chance();
                    if !dice.advance() {
                        break transitions.into_iter().collect();
                    }
                }
            };
            graph
                .nodes
                .push(match (state.stack.outcome(), game.decision()) {
                    (Some(outcome), _) => Node::Over(
                        outcome
                            .winner
                            .map_or(0.5, |side| f64::from(side == Side::Blue)),
                    ),
                    (_, None) => {
                        let lead = judgement::score(&game, Side::Blue)
                            .cmp(&judgement::score(&game, Side::Red));
                        Node::RoundEnd(f64::from(lead as i8 + 1) / 2.0, transitions(None))
                    }
                    (_, Some(asked)) => {
                        let options = relevant_commands(&game)
                            .into_iter()
                            .map(|it| (it, transitions(Some(it))));
                        Node::Choice(game.fighter(asked.fighter).side(), options.collect())
                    }
                });
        }
        graph
    }

    /// The score under perfect play, indexed by round and node.
    fn solve(&self) -> Vec<Vec<Score>> {
        let mut rounds: Vec<Vec<Score>> = Vec::new();
        for _ in 0..=self.setup.rules.round_limit() {
            let mut scores = vec![None; self.nodes.len()];
            let solved =
                (0..self.nodes.len()).map(|node| self.score(node, &mut scores, rounds.last()));
            rounds.push(solved.collect());
        }
        rounds.reverse();
        rounds
    }

    fn score(
        &self,
        node: usize,
        known: &mut Vec<Option<Score>>,
        next_round: Option<&Vec<Score>>,
    ) -> Score {
        if let Some(score) = known[node] {
            return score;
        }
        let score = match &self.nodes[node] {
            Node::Over(score) => *score,
            Node::RoundEnd(judged, transitions) => {
                next_round.map_or(*judged, |next| mean(transitions, |it| next[it]))
            }
            Node::Choice(side, options) => {
                let scores = options.iter().map(|(_, transitions)| {
                    mean(transitions, |it| self.score(it, known, next_round))
                });
                scores
                    .reduce(if *side == Side::Blue {
                        f64::max
                    } else {
                        f64::min
                    })
                    .unwrap_or_default()
            }
        };
        *known[node].insert(score)
    }

    /// What a seat's decisions lose in one match against perfect play. Its mean equals the seat's shortfall in score,
    /// without the noise of wins and losses.
    fn regret(&self, scores: &[Vec<Score>], style: Style, seed: u64) -> f64 {
        let (seat, mut regret) = (Side::ALL[seed as usize % 2], 0.0);
        let (mut state, mut dice, mut agent) = (
            Snapshot::opening(&self.setup),
            Generator::new(seed),
            Agent::new(seed),
        );
        state.play(&self.setup, &mut dice, &mut NoLog).run_phases();
        while state.stack.decision().is_some() {
            let (node, scores) = (
                self.index[&key(&state)],
                &scores[usize::from(state.order.round)],
            );
            let Node::Choice(side, options) = &self.nodes[node] else {
                unreachable!("a decision is a choice");
            };
            let cost = |(_, transitions): &&(Command, Transitions)| {
                (mean(transitions, |it| scores[it]) - scores[node]).abs()
            };
            let chosen = match *side == seat {
                true => {
                    let preferred = agent.choose(style, &state.view(&self.setup));
                    // Any other trigger only throws dice away, so it is counted as ending the turn.
                    let listed = |command| options.iter().find(|it| Some(it.0) == command);
                    listed(preferred).or_else(|| listed(Some(Action::EndTurn.alone())))
                }
                false => options.iter().min_by(|a, b| cost(a).total_cmp(&cost(b))),
            };
            let chosen = chosen.expect("every command is listed");
            regret += cost(&chosen);
            state
                .play(&self.setup, &mut dice, &mut NoLog)
                .submit(chosen.0)
                .expect("it was listed");
        }
        regret
    }
}

fn mean(transitions: &Transitions, mut score: impl FnMut(usize) -> Score) -> Score {
    transitions
        .iter()
        .map(|&(node, chance)| chance * score(node))
        .sum()
}

/// A dice source that enumerates every combination of outcomes for the rolls of one step.
#[derive(Default)]
struct RollEnumerator {
    /// For each roll, the index of its current outcome, and all its outcomes.
    rolls: Vec<(usize, &'static [RollOutcome])>,
    used: usize,
}

/// Representative faces, and the total probability of all equivalent rolls.
type RollOutcome = (Vec<u8>, f64);

/// For each number of dice, one outcome per total, with and without snake eyes.
static ROLL_OUTCOMES: LazyLock<Vec<Vec<RollOutcome>>> = LazyLock::new(|| {
    let outcomes = |count: u32| {
        let mut outcomes = BTreeMap::new();
        for code in 0..6_u32.pow(count) {
            let faces: Vec<u8> = (0..count)
                .map(|die| (code / 6_u32.pow(die) % 6 + 1) as u8)
                .collect();
            let kind = (
                faces.iter().sum::<u8>(),
                faces.iter().filter(|&&face| face == 1).count() >= 2,
            );
            outcomes.entry(kind).or_insert((faces, 0.0)).1 += 6_f64.powi(-(count as i32));
        }
        outcomes.into_values().collect()
    };
    (0..=6).map(outcomes).collect()
});

impl RollEnumerator {
    fn chance(&self) -> f64 {
        self.rolls
            .iter()
            .map(|&(nth, outcomes)| outcomes[nth].1)
            .product()
    }

    /// Moves to the next combination. Returns `false` if there is none.
    fn advance(&mut self) -> bool {
        self.used = 0;
        while self
            .rolls
            .pop_if(|(nth, outcomes)| *nth + 1 == outcomes.len())
            .is_some()
        {}
        self.rolls.last_mut().map(|(nth, _)| *nth += 1).is_some()
    }
}

impl Dice for RollEnumerator {
    fn roll(&mut self, sides: u8) -> Face {
        self.throw(DiceSpec { count: 1, sides }).faces[0]
    }

    fn throw(&mut self, DiceSpec { count, sides }: DiceSpec) -> Roll {
        if self.used == self.rolls.len() {
            self.rolls.push((0, &ROLL_OUTCOMES[usize::from(count)]));
        }
        let (nth, outcomes) = self.rolls[self.used];
        self.used += 1;
        Roll::from_faces(sides, outcomes[nth].0.iter().copied().map(Face))
    }
}
