//! `aleator sim`.

use std::time::Instant;

use indicatif::ProgressBar;
use serde_json::json;

use super::{Failure, args};
use crate::ai::{Seat, Style};
use crate::sim::{Series, Totals};

pub(super) fn run(common: &args::Common, args: &args::Sim) -> Result<(), Failure> {
    let styles = args.seats.iter().map(|seat| match seat {
        Seat::Ai(style) => Ok(*style),
        Seat::Human => Err(Failure::Usage(
            "`sim` has no human seats: use `play`".into(),
        )),
    });
    let styles: Vec<Style> = styles.collect::<Result<_, _>>()?;
    let mut library = super::open_sound_library(common)?;
    let setup = super::choose(&mut library, &args.scenario, &args.rules)?.setup;
    super::check_seat_count(&args.seats, &setup)?;

    let series = Series {
        setup: &setup,
        seats: &styles,
        games: args.games.get(),
        seed: args.seed,
        swap: args.swap,
    };
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()
        .map_err(|error| Failure::System(format!("cannot start the threads: {error}")))?;
    // Drawn on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(series.games);
    let started = Instant::now();
    let totals = threads.install(|| series.play(|| progress.inc(1)));
    let seconds = started.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let report = if args.json { as_json } else { as_table };
    super::print(&report(&args.seats, &totals, seconds))
}

fn as_json(seats: &[Seat], totals: &Totals, seconds: f64) -> String {
    json!({
        "games": totals.games,
        "wins": totals.wins[..seats.len()],
        "draws": totals.draws,
        "judged": totals.judged,
        "mean_rounds": totals.mean_rounds(),
        "decisions": totals.decisions,
        "seconds": seconds,
        "checksum": format!("{:016x}", totals.checksum),
    })
    .to_string()
}

fn as_table(seats: &[Seat], totals: &Totals, seconds: f64) -> String {
    let row = |label: &str, count: u64| {
        let percent = 100.0 * count as f64 / totals.games as f64;
        format!("{label:<16}{count:>8}{percent:>7.1}%\n")
    };
    let wins = (1..).zip(seats).zip(totals.wins);
    let wins =
        wins.map(|((number, seat), wins)| row(&format!("{number}. {} wins", seat.word()), wins));
    format!(
        "{}{}{}{} games, {:.2} rounds on average, {} decisions in {seconds:.2} s, checksum {:016x}",
        wins.collect::<String>(),
        row("draws", totals.draws),
        row("judged", totals.judged),
        totals.games,
        totals.mean_rounds(),
        totals.decisions,
        totals.checksum,
    )
}
