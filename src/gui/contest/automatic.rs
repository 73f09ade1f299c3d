//! The reactions that players have left to the AI.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::Contest;
use crate::ai::Style;
use crate::content::Chair;
use crate::gui::preferences::Preferences;
use crate::record::Terms;
use crate::rules::{Look, Question, Reaction};

#[derive(PartialEq)]
pub struct Automatic(BTreeSet<(Chair, Reaction)>);

impl Automatic {
    pub const STYLE: Style = Style::Normal;

    pub fn of(preferences: &Preferences) -> Self {
        Self(preferences.get().automatic.clone())
    }

    /// Whether the decision at hand is one of them.
    pub fn answers(&self, terms: &Terms, game: &Look) -> bool {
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
            let chair = terms.chair_of(&game.fighter(decision.fighter));
            chair.is_some_and(|chair| self.0.contains(&(chair, reaction)))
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
    use crate::ai::Seat;
    use crate::record::Player;
    use crate::rules::{Band, FighterSet, Side};
    use crate::testing::{B, SWORD, blue, duel, red};

    #[test]
    fn only_that_reaction_of_that_player_is_answered() {
        let mut bout = duel(Band::Close, blue().weapon(SWORD), red().action(1));
        bout.strike(B, &[3]);
        let mut terms = Terms::new([Seat::Human; 2], 0);
        let answers = |terms: &Terms, chair, reaction| {
            Automatic([(chair, reaction)].into()).answers(terms, &bout.look())
        };
        assert!(answers(&terms, Chair::Side(Side::Red), Reaction::Counter));
        assert!(!answers(&terms, Chair::Side(Side::Blue), Reaction::Counter));
        assert!(!answers(&terms, Chair::Side(Side::Red), Reaction::Soak));

        terms.players.push(Player {
            name: Some("Ada".into()),
            seat: Seat::Human,
            fighters: FighterSet::default().with(B),
        });
        assert!(answers(
            &terms,
            Chair::Player("Ada".into()),
            Reaction::Counter
        ));
        assert!(!answers(&terms, Chair::Side(Side::Red), Reaction::Counter));
    }
}
