//! The reactions that players have left to the AI.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::Session;
use crate::ai::Style;
use crate::gui::preferences::Preferences;
use crate::record::MatchOptions;
use crate::rules::{GameView, Question, Reaction};
use crate::storage::HumanPlayer;

#[derive(PartialEq)]
pub struct Automatic(BTreeSet<(HumanPlayer, Reaction)>);

impl Automatic {
    pub const STYLE: Style = Style::Master;

    pub fn of(preferences: &Preferences) -> Self {
        Self(preferences.get().automatic.clone())
    }

    /// Whether the decision at hand is one of them.
    pub fn answers(&self, options: &MatchOptions, game: &GameView) -> bool {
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
            let player = options.human_of(&game.fighter(decision.fighter));
            player.is_some_and(|player| self.0.contains(&(player, reaction)))
        })
    }
}

/// A change made in a pause applies to the decision that is waiting.
pub fn follow_settings(mut session: ResMut<Session>, preferences: Res<Preferences>) {
    if preferences.is_changed() && session.automatic != Automatic::of(&preferences) {
        session.automatic = Automatic::of(&preferences);
        session.changes += 1;
        session.start_thinking();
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
        let mut options = MatchOptions::new([Seat::Human; 2], 0);
        let answers = |options: &MatchOptions, player, reaction| {
            Automatic([(player, reaction)].into()).answers(options, &bout.view())
        };
        assert!(answers(
            &options,
            HumanPlayer::Side(Side::Red),
            Reaction::Counter
        ));
        assert!(!answers(
            &options,
            HumanPlayer::Side(Side::Blue),
            Reaction::Counter
        ));
        assert!(!answers(
            &options,
            HumanPlayer::Side(Side::Red),
            Reaction::Soak
        ));

        options.players.push(Player {
            name: Some("Ada".into()),
            seat: Seat::Human,
            fighters: FighterSet::default().with(B),
        });
        assert!(answers(
            &options,
            HumanPlayer::Player("Ada".into()),
            Reaction::Counter
        ));
        assert!(!answers(
            &options,
            HumanPlayer::Side(Side::Red),
            Reaction::Counter
        ));
    }
}
