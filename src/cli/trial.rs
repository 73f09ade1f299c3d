//! `aleator trial`.

use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::json;

use super::{Failure, args};
use crate::analysis::trial::{Findings, Progress, Trial};
use crate::content::Kind;
use crate::rules::{Ruleset, Tier};

pub(super) fn run(common: &args::Common, args: &args::Trial) -> Result<(), Failure> {
    let mut library = super::open_library_strict(common)?;
    let spell = super::resolve(&mut library, Kind::Spell, &args.spell)?;
    let setup = super::choose(&mut library, &args.scenario, &args.rules)?.setup;
    if setup.rules.ruleset() == Ruleset::Tactics {
        return Err(Failure::Usage(
            "a trial measures a spell, and Tactics has none: choose Arena rules".into(),
        ));
    }
    let trial = Trial::new(&library.content, &setup, &spell)?;

    let (progress, bar) = (Progress::default(), ProgressBar::new(args.games.get()));
    let findings = thread::scope(|scope| {
        let games = scope.spawn(|| trial.run(args.games.get(), &progress));
        while !games.is_finished() {
            bar.set_position(progress.pairs_played.load(Ordering::Relaxed));
            thread::sleep(Duration::from_millis(30));
        }
        games.join()
    });
    bar.finish_and_clear();
    let findings = findings.map_err(|_| Failure::System("the trial stopped short".into()))?;
    super::print(&if args.json {
        as_json(&findings)
    } else {
        as_text(&findings, setup.arena_rules().magic.tiers)
    })
}

fn as_json(findings: &Findings) -> String {
    json!({
        "games": findings.pairs,
        "with": findings.win_rate_with(),
        "without": findings.win_rate_without(),
        "change": findings.change(),
        "interval": findings.interval(),
        "casts": Tier::ALL.map(|tier| findings.casts_per_game(tier)),
    })
    .to_string()
}

fn as_text(findings: &Findings, needs: crate::rules::PerTier<u8>) -> String {
    let [low, high] = findings.interval().map(|end| end * 100.0);
    let casts =
        Tier::ALL.map(|tier| format!("{:.2} at {}+", findings.casts_per_game(tier), needs[tier]));
    format!(
        "Blue wins {:.1}% with the spell and {:.1}% without, over {} games each.\n\
        Change: {:+.1} points (95% interval {low:+.1} to {high:+.1}).\n\
        Casts a game: {}.",
        findings.win_rate_with() * 100.0,
        findings.win_rate_without() * 100.0,
        findings.pairs,
        findings.change() * 100.0,
        casts.join(", "),
    )
}
