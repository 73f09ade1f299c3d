mod classic;
mod goals;
mod levels;
mod scene;
mod search;
mod stalls;
mod tactics;
mod tournament;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::{Agent, Style};
use crate::analysis::sim::{Series, Totals};
use crate::content::Content;
use crate::rules::*;
use crate::testing::matches::{Plan, SCENARIOS, Step};

const STYLES: [Style; 3] = [Style::Random, Style::Rusher, Style::Easy];

/// `master` is `hard` with a larger budget, and is left out for its time.
const LEVELS: [Style; 4] = [Style::Novice, Style::Easy, Style::Normal, Style::Hard];

fn setup(scenario: &str, rules: &str) -> Arc<Setup> {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::builtin().0);
    Arc::new(CONTENT.setup_under(scenario, rules).unwrap())
}

/// The standard scenarios, and in Tactics the one at level 21.
fn setups(rules: &str) -> Vec<Arc<Setup>> {
    let legends = (rules == "tactics").then_some("legends");
    let scenarios = SCENARIOS.into_iter().chain(legends);
    scenarios.map(|scenario| setup(scenario, rules)).collect()
}

fn series(setup: &Setup, seats: &[Style], games: u64) -> Totals {
    let series = Series {
        setup,
        seats,
        games,
        seed: 0,
        swap: true,
    };
    series.play(|| {})
}

/// Every command of one match in each shipped scenario, with everyone playing in this style.
fn commands(style: Style, rules: &str) -> Vec<Command> {
    let steps = |setup| Plan::new(setup, style, 0).steps();
    let steps = setups(rules).into_iter().flat_map(steps);
    steps.filter_map(|step| step.command).collect()
}

/// Plays the search against itself in each shipped scenario, seed after seed, until `name` has returned every one of
/// `wanted` for some step.
#[track_caller]
fn assert_search_uses(
    rules: &str,
    wanted: impl IntoIterator<Item = String>,
    name: impl Fn(&GameView, &Step) -> Vec<String>,
) {
    const MAX_SEEDS: u64 = 60;
    let (setups, mut unseen) = (setups(rules), HashSet::<String>::from_iter(wanted));
    for (seed, setup) in (0..MAX_SEEDS).flat_map(|seed| setups.iter().map(move |it| (seed, it))) {
        for step in Plan::new(setup.clone(), Style::Hard, seed).steps() {
            for seen in name(&step.before.view(setup), &step) {
                unseen.remove(&seen);
            }
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never used: {unseen:?}");
}

#[test]
fn every_style_answers_legally_in_every_shipped_scenario_of_every_ruleset() {
    for setup in ["classic", "tournament", "tactics"].map(setups).concat() {
        // `random` leads to states that the others would never bring about.
        let plan = Plan {
            styles: [Style::Random, Style::Easy, Style::Rusher, Style::Random],
            ..Plan::new(setup.clone(), Style::Random, 1)
        };
        let mut agent = Agent::new(0);
        for step in plan.steps().iter().skip(1) {
            let game = step.before.view(&setup);
            for style in STYLES {
                let command = agent.choose(style, &game).unwrap();
                assert_eq!(game.check(command), Ok(()), "{style:?}: {command:?}");
            }
        }
    }
}
