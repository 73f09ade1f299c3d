//! How fast matches are played, and how long the search thinks.

use std::sync::Arc;
use std::time::Instant;

use crate::ai::{Agent, Style};
use crate::analysis::sim::{Series, play_match};
use crate::battle;
use crate::content::Content;
use crate::rules::{Generator, NoLog, Setup};

/// Each figure is the best of this many runs, because other load can only slow a run down.
const RUNS: usize = 5;

/// `allocations` returns the calling thread's allocation count.
pub fn speed(allocations: fn() -> u64) {
    let (content, _) = Content::builtin();
    let setup = |scenario, rules| {
        Arc::new(
            content
                .setup_under(scenario, rules)
                .expect("it is built in"),
        )
    };

    println!("random seats, one thread   decisions/s  war/duel  allocations  checksum");
    for (rules, games) in [("classic", 8000), ("tournament", 4000), ("tactics", 600)] {
        let mut duel_rate = None;
        for (scenario, games) in [("duel", games), ("war", games / 20)] {
            let setup = setup(scenario, rules);
            let (rate, checksum) = simulate(&setup, games, 1);
            let before = allocations();
            for seed in 0..20 {
                play_match(&setup, seed, |_| Style::Random, &mut NoLog, drop);
            }
            let (allocated, cost) = (
                allocations() - before,
                *duel_rate.get_or_insert(rate) / rate,
            );
            println!(
                "{rules:<12}{scenario:<14}{rate:>12.0}{cost:>10.2}{allocated:>13}  {checksum:016x}"
            );
        }
    }

    let duel = setup("duel", Content::DEFAULT_RULES);
    let [one, two] = [1, 2].map(|threads| simulate(&duel, 16_000, threads).0);
    println!("\nclassic duel: two threads are {:.2} times one", two / one);
    let live = best_rate(|| play_live(&duel, 1000));
    println!(
        "classic duel through the ECS: {live:.0} decisions/s, {:.1} times slower",
        one / live
    );

    println!("\nskirmish, one thread       ms a decision: mean, and the longest");
    for rules in ["classic", "tournament", "tactics"] {
        let times =
            [(Style::Normal, 20), (Style::Hard, 20), (Style::Master, 4)].map(|(style, games)| {
                let (mean, longest) = thinking_time(&setup("skirmish", rules), style, games);
                format!("{style:?} {mean:.1}, {longest:.0}")
            });
        println!("{rules:<27}{}", times.join("   "));
    }
}

/// The mean and the longest, in milliseconds.
fn thinking_time(setup: &Setup, style: Style, games: u64) -> (f64, f64) {
    let mut times = Vec::new();
    for seed in 0..games {
        let mut last = Instant::now();
        let lap = |_| {
            times.push(
                std::mem::replace(&mut last, Instant::now())
                    .elapsed()
                    .as_secs_f64()
                    * 1e3,
            )
        };
        play_match(setup, seed, |_| style, &mut NoLog, lap);
    }
    (
        times.iter().sum::<f64>() / times.len() as f64,
        times.iter().copied().fold(0.0, f64::max),
    )
}

/// `play` returns how many decisions it made.
fn best_rate(mut play: impl FnMut() -> u64) -> f64 {
    let rates = (0..RUNS).map(|_| {
        let started = Instant::now();
        play() as f64 / started.elapsed().as_secs_f64()
    });
    rates.fold(0.0, f64::max)
}

/// Decisions per second as `aleator sim` plays them, and the checksum.
fn simulate(setup: &Setup, games: u64, threads: usize) -> (f64, u64) {
    let series = Series {
        setup,
        seats: &[Style::Random; 2],
        games,
        seed: 0,
        swap: false,
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let (pool, mut checksum) = (pool.expect("threads can be started"), 0);
    let rate = best_rate(|| {
        let totals = pool.install(|| series.play(|| {}));
        checksum = totals.checksum;
        totals.decisions
    });
    (rate, checksum)
}

/// Plays through the ECS as the window does: events are built, and the AI gets a snapshot. Returns the number of
/// decisions.
fn play_live(setup: &Arc<Setup>, games: u64) -> u64 {
    let mut app = bevy_app::App::new();
    let (world, mut decisions) = (app.add_plugins(battle::plugin).world_mut(), 0);
    for seed in 0..games {
        let mut agent = Agent::new(seed);
        battle::begin(world, setup.clone(), Generator::new(seed));
        while let Some(state) = battle::snapshot(world)
            && let Some(command) = agent.choose(Style::Random, &state.view(setup))
        {
            battle::submit(world, command).expect("the AI chooses only legal commands");
            battle::take_events(world);
            decisions += 1;
        }
    }
    decisions
}
