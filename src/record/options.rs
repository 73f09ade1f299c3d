//! The options of a match, apart from its content: seats, players, dice and the score of its series.

use rand::{TryRng, rngs::SysRng};
use serde::{Deserialize, Serialize};

use crate::ai::Seat;
use crate::rules::{FighterSet, Outcome, Setup, Sheet, Side};
use crate::storage::HumanPlayer;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchOptions {
    /// One per side. A seat controls those of its side's fighters that no player does.
    pub seats: Vec<Seat>,
    pub players: Vec<Player>,
    /// The score before this match, if it is part of a best of three.
    pub score: Option<Score>,
    /// Seeds the AI, and the dice unless they are real.
    pub seed: u64,
    /// The faces are typed in, or come from a script.
    pub real_dice: bool,
    /// Set if the match was rewound past a roll, or taken over from a replay.
    pub practice: bool,
}

/// A person or an AI that controls some of the starting fighters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// `None` for an AI.
    pub name: Option<String>,
    pub seat: Seat,
    pub fighters: FighterSet,
}

impl Player {
    pub const MAX_NAME_LETTERS: usize = 60;
}

/// The wins of each side. A draw counts for nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score([u8; Side::ALL.len()]);

impl Score {
    pub const TO_WIN: u8 = 2;

    pub fn of(self, side: Side) -> u8 {
        self.0[side.index()]
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn after(mut self, outcome: Outcome) -> Self {
        if let Some(side) = outcome.winner {
            self.0[side.index()] += 1;
        }
        self
    }

    pub fn winner(self) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self.of(side) >= Self::TO_WIN)
    }
}

/// A random seed, short enough to read off the screen and type in again.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default() % 1_000_000_000
}

impl MatchOptions {
    pub fn new(seats: impl IntoIterator<Item = Seat>, seed: u64) -> Self {
        Self {
            seats: seats.into_iter().collect(),
            players: Vec::new(),
            score: None,
            seed,
            real_dice: false,
            practice: false,
        }
    }

    pub fn player_of(&self, fighter: &Sheet) -> Option<&Player> {
        self.players
            .iter()
            // A fighter who has been turned is played by their new side.
            .find(|player| {
                player.fighters.contains(fighter.id) && fighter.side() == fighter.own_side()
            })
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn seat_of(&self, fighter: &Sheet) -> Seat {
        self.player_of(fighter)
            .map_or_else(|| self.seat(fighter.side()), |player| player.seat)
    }

    /// The human who controls this fighter, if any.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn human_of(&self, fighter: &Sheet) -> Option<HumanPlayer> {
        let name = self
            .player_of(fighter)
            .and_then(|player| player.name.clone());
        (self.seat_of(fighter) == Seat::Human)
            .then(|| name.map_or(HumanPlayer::Side(fighter.side()), HumanPlayer::Player))
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.seats.get(side.index()).copied().unwrap_or(Seat::Human)
    }

    /// The names of the people who play this side.
    pub fn names_of(&self, setup: &Setup, side: Side) -> Vec<String> {
        self.players_of(setup, side)
            .filter_map(|player| player.name.clone())
            .collect()
    }

    /// The players who control any fighter of this side.
    pub fn players_of<'a>(
        &'a self,
        setup: &'a Setup,
        side: Side,
    ) -> impl Iterator<Item = &'a Player> {
        self.players.iter().filter(move |player| {
            player
                .fighters
                .iter()
                .any(|id| setup.entrants[id.index()].side == side)
        })
    }

    pub fn check(&self, setup: &Setup) -> Result<(), &'static str> {
        let mut played = FighterSet::default();
        for Player { name, fighters, .. } in &self.players {
            if name
                .as_ref()
                .is_some_and(|it| it.chars().count() > Player::MAX_NAME_LETTERS)
            {
                return Err("a player's name is too long");
            }
            for id in fighters.iter() {
                if id.index() >= setup.entrants.len() || played.contains(id) {
                    return Err("a player has a fighter who is another's, or is not in the match");
                }
                played = played.with(id);
            }
        }
        match self.score.and_then(Score::winner) {
            Some(_) => Err("its series was already won"),
            None => Ok(()),
        }
    }
}
