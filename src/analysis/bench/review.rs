//! Checks that reviews are calibrated: luck averages zero, and weaker seats lose more through their choices.

use crate::ai::Style;
use crate::analysis::review::{Review, SwingBreakdown};
use crate::analysis::sim::Series;
use crate::content::Content;
use crate::record::{MatchOptions, Record};

pub fn review() {
    let (content, _) = Content::builtin();
    println!("skirmish: points of chance a match, with 95% intervals");
    println!(
        "{:<12}{:<8}{:>6}{:>16}{:>16}{:>16}",
        "rules", "seat", "games", "luck", "own choices", "unexplained"
    );
    for rules in ["classic", "tournament", "tactics"] {
        let bundle = content.bundle("skirmish", content.rules(rules).expect("it is built in"));
        let blank = bundle
            .and_then(|bundle| Record::new(bundle, MatchOptions::new([], 0)))
            .expect("it is built in");
        for (seat, games) in [(Style::Random, 10), (Style::Easy, 20), (Style::Hard, 10)] {
            let series = Series {
                setup: &blank.setup,
                seats: &[seat, Style::Easy],
                games,
                seed: 0,
                swap: false,
            };
            let breakdowns = std::sync::Mutex::new(Vec::new());
            let on_game = |_, record| {
                let breakdown = Review::of(&record, || true).ok_or(())?.breakdowns[0];
                breakdowns
                    .lock()
                    .map(|mut all| all.push(breakdown))
                    .map_err(drop)
            };
            series
                .record(&blank, on_game)
                .expect("every match is reviewed");
            let breakdowns: Vec<SwingBreakdown> = breakdowns.into_inner().unwrap_or_default();
            let figures = [
                |it: &SwingBreakdown| it.luck,
                |it: &SwingBreakdown| it.own_choices,
                SwingBreakdown::unexplained,
            ]
            .map(|part| {
                let (mean, margin) =
                    super::mean_and_margin(breakdowns.iter().map(|it| 100.0 * f64::from(part(it))));
                format!("{:>16}", format!("{mean:+.1} ± {margin:.1}"))
            });
            println!(
                "{rules:<12}{:<8}{games:>6}{}",
                format!("{seat:?}"),
                figures.concat()
            );
        }
    }
}
