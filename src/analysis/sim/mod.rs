//! Plays many matches between AIs, on snapshots, and adds up the results.

mod fighters;
mod usage;

pub use fighters::{CountingLog, Counts, FighterCounts};
use rayon::prelude::*;
pub use usage::Usage;

use crate::ai::{Agent, Seat, Style};
use crate::record::{Checkpoint, MatchOptions, Record};
use crate::rules::{
    Cell, Command, Ending, GameView, Generator, Log, Outcome, Setup, Side, Snapshot,
};

pub struct Series<'a> {
    pub setup: &'a Setup,
    /// One for each side.
    pub seats: &'a [Style],
    pub games: u64,
    pub seed: u64,
    /// Plays each seed once from every side.
    pub swap: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    /// By seat, not by side. Allies each count their team's win.
    pub wins: [u64; Side::ALL.len()],
    pub draws: u64,
    /// In the order of [`Ending::ALL`].
    endings: [u64; Ending::ALL.len()],
    /// For each round, how many games ended in it.
    last_rounds: Vec<u64>,
    pub usage: Usage,
    pub counts: Counts,
    pub decisions: u64,
    /// A sum of hashes of how each game ended, so the order of play cannot change it.
    pub checksum: u64,
}

impl Series<'_> {
    /// Plays on the current rayon pool, calling `on_game` as each game ends.
    pub fn play(&self, on_game: impl Fn() + Sync) -> Totals {
        (0..self.games)
            .into_par_iter()
            .fold(Totals::default, |mut totals, game| {
                self.play_one(game, &mut totals, drop);
                on_game();
                totals
            })
            .reduce(Totals::default, Totals::merge)
    }

    /// Like `play`, but `on_game` gets each game's number and record, and can stop the series with an error. `blank`
    /// is a record of this match that has not started. A record is cut short once it is too large to be written.
    pub fn record<E: Send>(
        &self,
        blank: &Record,
        on_game: impl Fn(u64, Record) -> Result<(), E> + Sync,
    ) -> Result<Totals, E> {
        (0..self.games)
            .into_par_iter()
            .try_fold(Totals::default, |mut totals, game| {
                let mut commands = Vec::new();
                self.play_one(game, &mut totals, |command| commands.push(command));
                let (mut record, (seed, seat_of)) = (blank.clone(), self.seed_and_seats(game));
                record.options = MatchOptions::new(
                    self.setup
                        .sides()
                        .map(|side| Seat::Ai(self.seats[seat_of(side)])),
                    seed,
                );
                let (mut checkpoint, mut bytes) = (Checkpoint::opening(&record), 0);
                for command in [None].into_iter().chain(commands.into_iter().map(Some)) {
                    let events = checkpoint.advance(&record, command, &[]);
                    let events = events.expect("it has just been played");
                    bytes += serde_json::to_vec(&events).map_or(0, |it| it.len() as u64);
                    record.push(command, events);
                    // No file can hold it now, so the rest would only take memory.
                    if bytes > crate::record::stored::MAX_MEGABYTES << 20 {
                        break;
                    }
                }
                on_game(game, record).map(|()| totals)
            })
            .try_reduce(Totals::default, |a, b| Ok(a.merge(b)))
    }

    /// A game's seed, and which seat plays each side.
    fn seed_and_seats(&self, number: u64) -> (u64, impl Fn(Side) -> usize + use<>) {
        let sides = self.seats.len();
        let turns = if self.swap { sides as u64 } else { 1 };
        let (seed, rotation) = (
            self.seed.wrapping_add(number / turns),
            (number % turns) as usize,
        );
        (seed, move |side| (side.index() + rotation) % sides)
    }

    fn play_one(&self, number: u64, totals: &mut Totals, mut on_command: impl FnMut(Command)) {
        let (seed, seat_of) = self.seed_and_seats(number);

        let Played {
            state,
            outcome,
            decisions,
        } = play_counted(
            Agent::new(seed),
            self.setup,
            seed,
            |side| self.seats[seat_of(side)],
            &mut totals.counts,
            |command| {
                totals.usage.count(command.action);
                on_command(command);
            },
        );
        match outcome.winner {
            Some(team) => self
                .setup
                .allies(team)
                .for_each(|side| totals.wins[seat_of(side)] += 1),
            None => totals.draws += 1,
        }
        totals.games += 1;
        totals.decisions += decisions;
        totals.endings[outcome.ending as usize] += 1;
        totals.checksum = totals
            .checksum
            .wrapping_add(fingerprint([number, decisions], &state));
        usage::add(&mut totals.last_rounds, state.order.round.into(), 1);
    }
}

pub struct Played {
    pub state: Snapshot,
    pub outcome: Outcome,
    pub decisions: u64,
}

pub fn play_match(
    setup: &Setup,
    seed: u64,
    style_of: impl Fn(Side) -> Style,
    log: &mut impl Log,
    mut on_command: impl FnMut(Command),
) -> Played {
    play(
        Agent::new(seed),
        setup,
        seed,
        style_of,
        log,
        |_, _, command| on_command(command),
    )
}

/// Adds how the fighters played to `counts`.
pub fn play_counted(
    agent: Agent,
    setup: &Setup,
    seed: u64,
    style_of: impl Fn(Side) -> Style,
    counts: &mut Counts,
    mut on_command: impl FnMut(Command),
) -> Played {
    let mut counter = CountingLog::new(setup, counts);
    let played = play(
        agent,
        setup,
        seed,
        style_of,
        &mut counter,
        |counter, game, command| {
            counter.count_command(game, command);
            on_command(command);
        },
    );
    counter.count_falls(&played.state.view(setup));
    played
}

/// `on_command` sees the match just before each command.
fn play<L: Log>(
    mut agent: Agent,
    setup: &Setup,
    seed: u64,
    style_of: impl Fn(Side) -> Style,
    log: &mut L,
    mut on_command: impl FnMut(&mut L, &GameView, Command),
) -> Played {
    let mut state = Snapshot::opening(setup);
    let (mut dice, mut decisions) = (Generator::new(seed), 0);
    state.play(setup, &mut dice, log).run_phases();
    while let Some(decision) = state.stack.decision() {
        let game = state.view(setup);
        let style = style_of(game.fighter(decision.fighter).side());
        let command = agent
            .choose(style, &game)
            .expect("every decision has an answer");
        // An agent gives only legal commands, and checking again would take a quarter of the time.
        debug_assert_eq!(game.check(command), Ok(()));
        on_command(log, &game, command);
        let mut game = state.play(setup, &mut dice, log);
        game.answer(decision, command);
        game.run_phases();
        decisions += 1;
    }
    let outcome = state
        .stack
        .outcome()
        .expect("a match that asks nothing is over");
    Played {
        state,
        outcome,
        decisions,
    }
}

/// FNV-1a, spelt out because the standard library's hashers may change between versions.
fn fingerprint(numbers: [u64; 2], state: &Snapshot) -> u64 {
    let fighters = state.fighters.iter().flat_map(|fighter| {
        let Cell { x, y } = fighter.position.0;
        [fighter.life.now, fighter.stamina.0, x as u8, y as u8]
    });
    let bytes = numbers
        .into_iter()
        .flat_map(u64::to_le_bytes)
        .chain(fighters);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

impl Totals {
    fn merge(mut self, other: Self) -> Self {
        usage::merge(&mut self.last_rounds, &other.last_rounds);
        self.usage.merge(&other.usage);
        self.counts += &other.counts;
        Self {
            games: self.games + other.games,
            wins: std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]),
            draws: self.draws + other.draws,
            endings: std::array::from_fn(|nth| self.endings[nth] + other.endings[nth]),

            decisions: self.decisions + other.decisions,
            checksum: self.checksum.wrapping_add(other.checksum),
            ..self
        }
    }

    pub fn ended_by(&self, ending: Ending) -> u64 {
        self.endings[ending as usize]
    }

    pub fn mean_rounds(&self) -> f64 {
        let rounds: u64 = self.rounds().map(|(round, games)| round * games).sum();
        rounds as f64 / self.games.max(1) as f64
    }

    /// Each round in which a game ended, and how many did.
    pub fn rounds(&self) -> impl Iterator<Item = (u64, u64)> {
        (0..)
            .zip(self.last_rounds.iter().copied())
            .filter(|&(_, games)| games > 0)
    }

    pub fn interval(&self, count: u64) -> [f64; 2] {
        wilson(count as f64, self.games)
    }
}

/// The 95% Wilson interval for a rate of `count` in `games`. It stays accurate near 0 and 1.
pub fn wilson(count: f64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let games = games.max(1) as f64;
    let spread = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((count + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[test]
fn the_interval_is_wilsons() {
    let of = |count, games| {
        Totals {
            games,
            ..Totals::default()
        }
        .interval(count)
        .map(|end| (end * 1e4).round() / 1e4)
    };
    assert_eq!(
        [of(50, 100), of(0, 10), of(10, 10)],
        [[0.4038, 0.5962], [0.0, 0.2775], [0.7225, 1.0]]
    );
}

/// Plays a level against a side that plays as `hard` does, but for its restriction.
#[cfg(any(test, feature = "bench"))]
pub fn play_against_restricted(
    setup: &Setup,
    seed: u64,
    style: Style,
    restricted: Side,
    restriction: crate::ai::Restriction,
) -> Outcome {
    let agent = Agent::new(seed).with_restriction(restricted, restriction);
    let style_of = |side| {
        if side == restricted {
            Style::Hard
        } else {
            style
        }
    };
    play_counted(agent, setup, seed, style_of, &mut Counts::default(), drop).outcome
}
