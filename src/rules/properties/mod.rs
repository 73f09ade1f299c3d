//! Property tests: invariants that hold in every match, for any rules, players and dice.

mod actions;
mod dice;
mod events;
mod listing;
mod soak;
mod standing;
mod turns;
mod variety;

use crate::rules::*;
use crate::testing::matches::{Plan, Step, for_all_matches, for_all_matches_in};

struct Invariant {
    rulesets: &'static [Ruleset],
    check: fn(&Plan, &[Step]),
}

const ARENA: &[Ruleset] = &[Ruleset::Arena];
const TACTICS: &[Ruleset] = &[Ruleset::Tactics];
const BOTH: &[Ruleset] = &[Ruleset::Arena, Ruleset::Tactics];

/// Generates a test with the given number of cases for each invariant, and lists them all for the soak test.
macro_rules! invariants {
    ($($rulesets:ident, $cases:literal: $module:ident::$name:ident;)*) => {
        const INVARIANTS: &[Invariant] = &[$(Invariant { rulesets: $rulesets, check: $module::$name }),*];
        $(#[test]
        fn $name() {
            for &ruleset in $rulesets {
                for_all_matches_in(ruleset, $cases, |plan| $module::$name(plan, &plan.steps()));
            }
        })*
    };
}

invariants! {
    TACTICS, 40: actions::each_action_is_paid_for_once_with_the_least_that_is_left;
    TACTICS, 40: actions::powers_crossbows_and_opportunities_are_used_no_more_than_they_allow;
    BOTH, 20: actions::a_potion_is_taken_once_and_nobody_holds_what_they_do_not_carry;
    ARENA, 40: dice::in_arena_every_die_rolled_was_paid_for_or_is_free_by_a_rule;
    TACTICS, 40: dice::in_tactics_every_roll_except_damage_is_one_d20;
    BOTH, 40: events::every_face_rolled_is_reported_in_an_event;
    BOTH, 40: events::applying_the_events_gives_the_state_except_for_the_stack;
    BOTH, 20: events::playing_without_a_log_changes_nothing;
    BOTH, 40: standing::the_living_hold_one_floor_cell_each_and_only_those_who_can_answer_are_asked;
    BOTH, 80: standing::every_match_ends_by_the_last_round_with_an_outcome_that_fits_the_board;
    BOTH, 24: turns::every_turn_that_starts_ends_exactly_once_and_in_the_same_round;
    BOTH, 24: turns::a_fighter_has_one_turn_a_round_and_at_most_one_delay_and_one_readied_reaction;
}

impl Step {
    /// The command, with the decision that it answered. A concession answers none.
    fn answer(&self) -> Option<(Decision, Command)> {
        let command = self
            .command
            .filter(|it| !matches!(it.action, Action::Concede(_)));
        self.before.stack.decision().zip(command)
    }

    fn next_question(&self) -> Option<Question> {
        self.after.stack.decision().map(|asked| asked.question)
    }
}

/// The roll in an event, if its dice were really rolled.
fn roll_in(event: &Event) -> Option<&Roll> {
    match event {
        Event::ManaRolled(roll)
        | Event::InitiativeRolled { roll, .. }
        | Event::RolledOff { roll, .. }
        | Event::AttackRolled { roll, .. }
        | Event::CounterRolled { roll, .. }
        | Event::SoakRolled { roll, .. }
        | Event::CastRolled { roll, .. }
        | Event::DispelRolled { roll, .. }
        | Event::DeathSaveRolled { roll, .. }
        | Event::DamageRolled {
            roll,
            is_critical: false,
            ..
        }
        | Event::SaveRolled { roll, .. } => Some(roll),
        Event::MoveTried { roll, .. } => roll.as_ref(),
        _ => None,
    }
}
