//! Every invariant at once, in far more matches than a test has time for. `scripts/soak` runs it.

use std::sync::Arc;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use rayon::prelude::*;

use super::*;
use crate::ai::Style;
use crate::testing::matches::{GOAL_SCENARIOS, SCENARIOS, setups, shipped_under};

const GENERATED_SETUPS: usize = 500;

/// One match in five is of a shipped scenario, and the rest have generated boards, teams, ground and goals.
fn soak(rules: &str, generated: impl Strategy<Value = Arc<Setup>>) {
    let matches: usize = std::env::var("SOAK_MATCHES").map_or(100_000, |count| {
        count.parse().expect("the number of matches")
    });
    let mut runner = TestRunner::deterministic();
    let generated =
        (0..GENERATED_SETUPS).map(|_| generated.new_tree(&mut runner).unwrap().current());
    let with_goals = GOAL_SCENARIOS.into_iter().take(if rules == "tactics" {
        2
    } else {
        GOAL_SCENARIOS.len()
    });
    let shipped = Vec::from_iter(
        SCENARIOS
            .into_iter()
            .chain(with_goals)
            .map(|scenario| shipped_under(scenario, rules)),
    );
    let setups: Vec<_> = generated
        .chain(shipped.into_iter().cycle().take(GENERATED_SETUPS / 4))
        .collect();

    let play = |nth: usize| {
        let plan = Plan {
            concessions: nth.is_multiple_of(7),
            ..Plan::new(
                setups[nth % setups.len()].clone(),
                Style::Random,
                nth as u64,
            )
        };
        let checked = std::panic::catch_unwind(|| {
            let (steps, mut rng) = (plan.steps(), Generator::new(plan.seed));
            let ruleset = plan.setup.rules.ruleset();
            INVARIANTS
                .iter()
                .filter(|it| it.rulesets.contains(&ruleset))
                .for_each(|it| (it.check)(&plan, &steps));
            // This tries hundreds of commands, and so at only one decision of each match.
            listing::check_listed_commands(&plan, &steps[rng.below(steps.len())].after, &mut rng);
            steps.len() - 1
        });
        checked.unwrap_or_else(|_| panic!("in {plan:?}"))
    };
    let decisions: usize = (0..matches).into_par_iter().map(play).sum();
    println!("{rules}: every invariant held in {matches} matches, of {decisions} decisions");
}

#[test]
#[ignore = "takes minutes: scripts/soak"]
fn classic() {
    soak("classic", setups::classic());
}

#[test]
#[ignore = "takes minutes: scripts/soak"]
fn tournament() {
    soak("tournament", setups::tournament());
}

#[test]
#[ignore = "takes minutes: scripts/soak"]
fn tactics() {
    soak("tactics", setups::tactics());
}
