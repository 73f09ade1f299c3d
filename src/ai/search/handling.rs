//! Drawing, stowing, letting go and using a door. These are nearly free and do nothing by themselves, so the noise in
//! the evaluation would have them done and undone. Each is worth only the command that it makes possible.

use super::race::Race;
use super::sample_dice::SampleSeed;
use super::{Search, SearchResult, candidates, highest};
use crate::rules::{Action, Command, Question, Side, Snapshot};

/// What handling must gain over the best command without it.
const MIN_GAIN: f32 = 0.005;
/// Iterations for finding the command that follows.
const BUDGET: u32 = 72;

pub fn is_handling(action: Action) -> bool {
    matches!(
        action,
        Action::Draw(_) | Action::Stow(_) | Action::Door | Action::Release
    )
}

impl Search<'_> {
    /// One result for each way of handling that is `wanted` and leads to something.
    pub(super) fn handling_results(
        &mut self,
        state: &Snapshot,
        side: Side,
        seed: SampleSeed,
        wanted: &dyn Fn(Action) -> bool,
    ) -> Vec<SearchResult> {
        let game = state.view(self.sampler.setup);
        let is_wanted = |action| is_handling(action) && wanted(action);
        let commands = candidates::initial(
            &game,
            &self.sampler.evaluator,
            0,
            &mut self.sampler.work,
            is_wanted,
        );
        let result = |command| {
            self.sampler
                .restrict(state, command)
                .filter(|&it| it == command && self.sampler.work.left() > 0)?;
            let evaluation = self
                .follow_up(state, command, side, seed)?
                .evaluation
                .less(side, MIN_GAIN);
            Some(SearchResult {
                transition: Some(command),
                evaluation,
            })
        };
        commands.into_iter().filter_map(result).collect()
    }

    fn follow_up(
        &mut self,
        state: &Snapshot,
        handling: Command,
        side: Side,
        seed: SampleSeed,
    ) -> Option<SearchResult> {
        let (before, after) = (
            state.view(self.sampler.setup),
            self.sampler.recreate(state, Some(handling), seed.sample(0)),
        );
        after
            .stack
            .decision()
            .filter(|it| it.question == Question::Act && after.turn.number == state.turn.number)?;
        // A door changes what an action can be aimed at, and the rest change which actions there are.
        let is_new_action = |action| before.legal_actions().all(|it| it != action);
        let may_end_turn =
            |action| action == Action::EndTurn && !matches!(handling.action, Action::Stow(_));
        let is_wanted = |action| {
            !is_handling(action)
                && (handling.action == Action::Door
                    || is_new_action(action)
                    || may_end_turn(action))
        };
        let is_point = |it: Command| may_end_turn(it.action) || before.check(it).is_err();
        let mut race = Race::among(
            &after,
            &mut self.sampler,
            seed,
            4 * BUDGET,
            is_wanted,
            is_point,
        );
        race.run(&mut self.sampler, BUDGET);
        let mut results = race.results();
        results.retain(|it| it.transition.is_some_and(is_point));
        if matches!(handling.action, Action::Stow(_) | Action::Release) {
            let draws_another = |action| {
                matches!(action, Action::Draw(it) if handling.action != Action::Stow(it))
                    && is_new_action(action)
            };
            results.extend(self.handling_results(&after, side, seed, &draws_another));
        }
        highest(results, |it| it.utility(side))
    }
}
