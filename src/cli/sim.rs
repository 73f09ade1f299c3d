//! `aleator sim`.

use std::collections::BTreeMap;
use std::time::Instant;

use indicatif::ProgressBar;
use serde_json::json;

use super::{Failure, args};
use crate::ai::{Seat, Style};
use crate::analysis::sim::{FighterCounts, Series, Totals};
use crate::record::{MatchOptions, Record, Storable};
use crate::rules::{Ending, Entrant, Rules, Ruleset, Setup, Tier};
use crate::storage::{Disk, Timestamp, create_numbered};

pub(super) fn run(common: &args::Common, args: &args::Sim) -> Result<(), Failure> {
    let styles = args.seats.iter().map(|seat| match seat {
        Seat::Ai(style) => Ok(*style),
        Seat::Human => Err(Failure::Usage(
            "`sim` has no human seats: use `play`".into(),
        )),
    });
    let styles: Vec<Style> = styles.collect::<Result<_, _>>()?;
    let mut library = super::open_library_strict(common)?;
    let chosen = super::choose(&mut library, &args.scenario, &args.rules)?;
    let blank = || {
        Ok::<_, Failure>(Record::new(
            chosen.bundle(&library.content)?,
            MatchOptions::new([], 0),
        )?)
    };
    let recording = args
        .record
        .as_deref()
        .map(|folder| blank().map(|blank| (folder, blank)))
        .transpose()?;
    let setup = chosen.setup;
    super::check_seat_count(&args.seats, &setup)?;

    let series = Series {
        setup: &setup,
        seats: &styles,
        games: args.games.get(),
        seed: args.seed,
        swap: args.swap,
    };
    let threads = super::thread_pool(args.threads)?;
    // Drawn on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(series.games);
    let started = Instant::now();
    let totals = threads.install(|| match &recording {
        None => Ok(series.play(|| progress.inc(1))),
        Some((folder, blank)) => series.record(blank, |game, record| {
            progress.inc(1);
            let digits = series.games.ilog10() as usize + 1;
            let path = folder.join(format!("game-{:0digits$}.json", game + 1));
            let text = record.to_file(&path, Timestamp::now())?;
            create_numbered(&Disk, &path, &text).map(drop)
        }),
    });
    let seconds = started.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let totals = totals.map_err(|error| vec![error])?;
    let report = if args.json { as_json } else { as_table };
    super::print(&report(&setup, &args.seats, &totals, seconds))
}

fn as_json(setup: &Setup, seats: &[Seat], totals: &Totals, seconds: f64) -> String {
    json!({
        "games": totals.games,
        "wins": totals.wins[..seats.len()],
        "intervals": wins(seats, totals).map(|(_, wins)| totals.interval(wins)).collect::<Vec<_>>(),
        "draws": totals.draws,
        "judged": totals.ended_by(Ending::Judges),
        "endings": BTreeMap::from(Ending::ALL.map(|it| (it, totals.ended_by(it)))),
        "mean_rounds": totals.mean_rounds(),
        "rounds": totals.rounds().collect::<BTreeMap<_, _>>(),
        "actions": totals.usage.actions().collect::<BTreeMap<_, _>>(),
        "spells": totals.usage.spells(setup).collect::<BTreeMap<_, _>>(),
        "powers": totals.usage.powers(setup).collect::<BTreeMap<_, _>>(),
        "fighters": fighters(setup, totals).map(|(id, entrant, counts)| {
            json!({"fighter": id, "name": entrant.name, "side": entrant.side, "counts": counts})
        }).collect::<Vec<_>>(),
        "dice": totals.counts.dice,
        "decisions": totals.decisions,
        "seconds": seconds,
        "checksum": format!("{:016x}", totals.checksum),
    })
    .to_string()
}

/// Each entrant, with their fighter id and their counts.
fn fighters<'a>(
    setup: &'a Setup,
    totals: &Totals,
) -> impl Iterator<Item = (&'a str, &'a Entrant, FighterCounts)> + use<'a> {
    let id = |entrant: &Entrant| &*setup.profiles[usize::from(entrant.profile.0)].id;
    (setup.entrants.iter().zip(totals.counts.fighters))
        .map(move |(entrant, counts)| (id(entrant), entrant, counts))
}

fn wins<'a>(seats: &'a [Seat], totals: &Totals) -> impl Iterator<Item = (&'a Seat, u64)> + use<'a> {
    seats.iter().zip(totals.wins)
}

fn as_table(setup: &Setup, seats: &[Seat], totals: &Totals, seconds: f64) -> String {
    let summary = format!(
        "{} games, {:.2} rounds on average, {} decisions in {seconds:.2} s, checksum {:016x}",
        totals.games,
        totals.mean_rounds(),
        totals.decisions,
        totals.checksum
    );
    let per_game = |count: u64| format!("{:>8.2}", count as f64 / totals.games as f64);
    let counted = |(name, count): (&str, u64)| format!("{name:<16}{}", per_game(count));
    let tiers = match &setup.rules {
        Rules::Arena(rules) => Tier::ALL
            .map(|tier| format!("{:>7}+", rules.magic.tiers[tier]))
            .concat(),
        Rules::Tactics(_) => String::new(),
    };
    let spells = totals
        .usage
        .spells(setup)
        .map(|(name, casts)| format!("{name:<16}{}", casts.map(per_game).concat()));
    let fighters = fighters(setup, totals)
        .filter(|_| setup.rules.ruleset() == Ruleset::Arena)
        .map(|(id, entrant, it)| {
            let counts = [
                it.turns,
                it.attacks,
                it.kept,
                it.counters,
                it.casts,
                it.cast_dice,
                it.surges,
                it.dispels,
                it.mana_drained,
            ];
            format!(
                "{:<16}{}",
                format!("{:?} {id}", entrant.side),
                counts.map(per_game).concat()
            )
        });
    let sections = [
        section(
            "result             games    rate   95% interval",
            results(setup, seats, totals),
        ),
        section("last round         games", round_histogram(totals)),
        section(
            "action            a game",
            totals.usage.actions().map(counted),
        ),
        section(
            "fighter, a game    turns attacks    kept counter   casts    mana  surges dispels drained",
            fighters,
        ),
        section(&format!("casts a game    {tiers}"), spells),
        section(
            "power             a game",
            totals.usage.powers(setup).map(counted),
        ),
    ];
    sections.concat() + &summary
}

/// Empty if there are no rows.
fn section(heading: &str, rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows.map(|row| row + "\n").collect();
    if rows.is_empty() {
        rows
    } else {
        format!("{heading}\n{rows}\n")
    }
}

fn results(setup: &Setup, seats: &[Seat], totals: &Totals) -> impl Iterator<Item = String> {
    let wins = (1..)
        .zip(wins(seats, totals))
        .map(|(number, (seat, wins))| (format!("{number}. {} wins", seat.word()), wins));
    let others = [
        ("draws".to_owned(), totals.draws),
        ("judged".to_owned(), totals.ended_by(Ending::Judges)),
    ];
    let by_goal = setup
        .has_goals()
        .then(|| ("by a goal".to_owned(), totals.ended_by(Ending::Goal)));
    wins.chain(others).chain(by_goal).map(|(label, count)| {
        let (rate, [low, high]) = (
            100.0 * count as f64 / totals.games as f64,
            totals.interval(count).map(|end| 100.0 * end),
        );
        format!("{label:<16}{count:>8}{rate:>7.1}%{low:>7.1} to {high:.1}")
    })
}

fn round_histogram(totals: &Totals) -> impl Iterator<Item = String> {
    const MAX_BAR_WIDTH: f64 = 40.0;
    let most = totals.rounds().map(|(_, games)| games).max().unwrap_or(1);
    totals.rounds().map(move |(round, games)| {
        let bar = "#".repeat((MAX_BAR_WIDTH * games as f64 / most as f64).ceil() as usize);
        format!("{round:<16}{games:>8}  {bar}")
    })
}
