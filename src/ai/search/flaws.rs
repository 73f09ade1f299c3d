//! How the weaker levels go wrong. As people do, they overlook options and misjudge close ones. They never prefer a
//! command that is worse than doing nothing, or do nothing when they see something better.

use std::hash::{Hash, Hasher};

use super::{SearchResult, highest};
use crate::ai::hasher::PortableHasher;
use crate::rules::{Action, GameView, Generator, Question, Side, TurnNumber};

#[derive(Clone, Copy, Debug)]
pub struct Flaws {
    /// The most by which a command's chance is overrated, in an even match.
    pub error: f32,
    /// How often a spell, a power, a manoeuvre, a potion, a counter or a dispel goes unnoticed for a turn.
    pub overlooked_percent: usize,
}

impl Flaws {
    /// The same all through a turn, or a second look would find what the first had missed.
    pub fn notices(self, action: Action, turn: TurnNumber, match_seed: u64) -> bool {
        use Action::*;
        let is_easy_to_miss = matches!(
            action,
            Cast(..)
                | Use(_)
                | Counter
                | Dispel
                | Charge(_)
                | Shove
                | Grab
                | Drink(_)
                | Give(_)
                | ActionPoint
                | Delay
                | Ready(_)
        );
        let draw = || {
            let mut hasher = PortableHasher::default();
            (match_seed, turn, action).hash(&mut hasher);
            Generator::new(hasher.finish()).below(100)
        };
        !is_easy_to_miss || draw() >= self.overlooked_percent
    }

    pub(super) fn choose(
        self,
        game: &GameView,
        side: Side,
        results: Vec<SearchResult>,
        generator: &mut Generator,
    ) -> SearchResult {
        let best = highest(results.iter().copied(), |it| it.utility(side)).unwrap_or_default();
        // An attack that is readied at random may be one that can never reach.
        if game
            .decision()
            .is_some_and(|it| matches!(it.question, Question::Prepare(_)))
        {
            return best;
        }
        let is_reaction = game.decision().is_some_and(|it| {
            matches!(
                it.question,
                Question::Soak(_) | Question::Counter(_) | Question::Dispel(_)
            )
        });
        let idle = results
            .iter()
            .find(|it| matches!(it.action(), Some(Action::EndTurn | Action::Pass)));
        let idle = idle.map_or(f32::MIN, |it| it.utility(side));
        // Anything else might do nothing at all, so it is chosen only on its merits.
        let has_a_point = |action: Action| {
            action.is_movement()
                || action == Action::SpellAttack
                || action
                    .source()
                    .is_some_and(|it| game.setup.attack(it).is_some())
        };
        let is_plausible = |it: &&SearchResult| {
            is_reaction
                || it.transition == best.transition
                || (it.utility(side) > idle && it.action().is_some_and(has_a_point))
        };
        // Chances differ less as the result grows surer.
        let chance = best.evaluation.chances[side.index()];
        let error = self.error * (4.0 * chance * (1.0 - chance)).max(0.1);
        let mut misjudged =
            |it: &SearchResult| it.utility(side) + error * generator.below(1000) as f32 / 1000.0;
        // First one command for each action, or moves would win by being so many.
        let mut finalists: Vec<SearchResult> = Vec::new();
        for result in results.iter().filter(is_plausible) {
            if finalists.iter().all(|it| it.action() != result.action()) {
                let alike = results
                    .iter()
                    .filter(is_plausible)
                    .filter(|it| it.action() == result.action());
                finalists.extend(highest(alike.copied(), &mut misjudged));
            }
        }
        highest(finalists, misjudged).unwrap_or(best)
    }
}
