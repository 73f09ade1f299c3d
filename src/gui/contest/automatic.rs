//! The reactions that players have left to the AI.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::Contest;
use crate::ai::Style;
use crate::gui::preferences::Preferences;
use crate::rules::{Look, Question, Reaction, Side};

#[derive(PartialEq)]
pub struct Automatic(BTreeSet<(Side, Reaction)>);

impl Automatic {
    pub const STYLE: Style = Style::Normal;

    pub fn of(preferences: &Preferences) -> Self {
        Self(preferences.get().automatic.clone())
    }

    /// Whether the decision at hand is one of them.
    pub fn answers(&self, game: &Look) -> bool {
        game.decision().is_some_and(|decision| {
            let reaction = match decision.question {
                Question::StrikeFirst(_) => Reaction::StrikeFirst,
                Question::Counter(_) => Reaction::Counter,
                Question::Dispel(_) => Reaction::Dispel,
                Question::Soak(_) => Reaction::Soak,
                Question::Opportunity(_) => Reaction::Opportunity,
                Question::React => Reaction::Readied,
                _ => return false,
            };
            self.0
                .contains(&(game.fighter(decision.fighter).side(), reaction))
        })
    }
}

/// A change made in a pause applies to the decision that is waiting.
pub fn follow_settings(mut contest: ResMut<Contest>, preferences: Res<Preferences>) {
    if preferences.is_changed() && contest.automatic != Automatic::of(&preferences) {
        contest.automatic = Automatic::of(&preferences);
        contest.changes += 1;
        contest.start_thinking();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Band;
    use crate::testing::{B, SWORD, blue, duel, red};

    #[test]
    fn only_that_reaction_of_that_side_is_answered() {
        let mut bout = duel(Band::Close, blue().weapon(SWORD), red().action(1));
        bout.strike(B, &[3]);
        let answers = |side, reaction| Automatic([(side, reaction)].into()).answers(&bout.look());
        assert!(answers(Side::Red, Reaction::Counter));
        assert!(!answers(Side::Blue, Reaction::Counter));
        assert!(!answers(Side::Red, Reaction::Soak));
    }
}
