//! A custom skirmish as it is being arranged: who fights where, and who plays each of them.

mod draft;
#[cfg(test)]
mod tests;

pub use draft::Draft;

use crate::ai::{Seat, Style};
use crate::content::{Content, Diagnostic, Kind};
use crate::lineup::{Lineup, Member};
use crate::record::{Player, Record, Score, Terms};
use crate::rules::*;
use crate::text::{Text, tr};

pub const MOST_ON_A_SIDE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    pub arena: String,
    /// From 2 to 4.
    pub sides: Vec<Vec<Pick>>,
    /// Who plays a side that has no fighters yet.
    pub vacant: [Chair; Side::ALL.len()],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub fighter: String,
    pub chair: Chair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chair {
    /// By their place among the names.
    Person(usize),
    Ai(Style),
}

impl Chair {
    fn seat(self) -> Seat {
        match self {
            Chair::Person(_) => Seat::Human,
            Chair::Ai(style) => Seat::Ai(style),
        }
    }
}

/// What was typed for each person at the table, blanks included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct People(pub Vec<String>);

impl People {
    pub const MOST: usize = 8;

    pub fn name(&self, nth: usize, text: &Text) -> String {
        let typed = self
            .0
            .get(nth)
            .map(|name| tidy(name))
            .filter(|name| !name.is_empty());
        typed.unwrap_or_else(|| tr!(text, "custom-player", number = nth + 1))
    }
}

/// One line, short enough for a file's checks.
fn tidy(name: &str) -> String {
    name.replace(char::is_control, " ")
        .trim()
        .chars()
        .take(Player::LONGEST_NAME)
        .collect()
}

impl Skirmish {
    /// The ruleset's own skirmish, with the first person against the AI.
    pub fn usual(content: &Content, ruleset: Ruleset) -> Self {
        let scenario = content
            .scenario_under(Content::DEFAULT_SCENARIO, ruleset)
            .and_then(|id| content.scenario(&id));
        let chairs = Side::ALL.map(|side| {
            if side == Side::Blue {
                Chair::Person(0)
            } else {
                Chair::Ai(Style::Easy)
            }
        });
        let sides = scenario
            .iter()
            .flat_map(|it| &it.sides)
            .zip(chairs)
            .map(|(side, chair)| {
                side.fighters
                    .iter()
                    .take(MOST_ON_A_SIDE)
                    .map(|it| Pick {
                        fighter: it.fighter.clone(),
                        chair,
                    })
                    .collect()
            });
        Self {
            arena: scenario.map(|it| it.arena.clone()).unwrap_or_default(),
            sides: sides.collect(),
            vacant: chairs,
        }
    }

    /// Lets go of whatever has gone with its mod.
    pub fn prune(&mut self, content: &Content, ruleset: Ruleset) {
        if content.arena(&self.arena).is_none() {
            self.arena = Self::usual(content, ruleset).arena;
        }
        for side in &mut self.sides {
            side.retain(|pick| {
                content
                    .ids_in(Kind::Fighter, ruleset)
                    .any(|id| id == pick.fighter)
            });
        }
    }

    pub fn has_room(&self, side: Side, rules: &Rules) -> bool {
        self.picks().count() < rules.fighter_limit().into()
            && self
                .sides
                .get(side.index())
                .is_some_and(|it| it.len() < MOST_ON_A_SIDE)
    }

    /// They get the same chair as the fighter before them.
    pub fn enlist(&mut self, side: Side, fighter: String) {
        let first = self.vacant[side.index()];
        if let Some(picks) = self.sides.get_mut(side.index()) {
            picks.push(Pick {
                fighter,
                chair: picks.last().map_or(first, |it| it.chair),
            });
        }
    }

    /// Each side's fighters become those that it drafted, shared out in turn among those who sat on it.
    pub fn take_up(&mut self, draft: &Draft) {
        for side in Side::ALL.into_iter().take(self.sides.len()) {
            let chairs = self.chairs(side).into_iter().cycle();
            self.sides[side.index()] = draft
                .taken_by(side)
                .zip(chairs)
                .map(|(fighter, chair)| Pick {
                    fighter: fighter.to_owned(),
                    chair,
                })
                .collect();
        }
    }

    /// Each once, and never none.
    pub fn chairs(&self, side: Side) -> Vec<Chair> {
        let chairs = distinct(
            self.sides
                .get(side.index())
                .into_iter()
                .flatten()
                .map(|it| it.chair),
        );
        if chairs.is_empty() {
            vec![self.vacant[side.index()]]
        } else {
            chairs
        }
    }

    fn picks(&self) -> impl Iterator<Item = &Pick> {
        self.sides.iter().flatten()
    }

    /// Fighters of one kind on one side are told apart by number.
    pub fn lineup(&self, content: &Content, text: &Text) -> Lineup {
        let of_side = |(picks, side): (&Vec<Pick>, Side)| {
            let member = |(nth, pick): (usize, &Pick)| {
                let alike =
                    |among: &[Pick]| among.iter().filter(|it| it.fighter == pick.fighter).count();
                let written = content
                    .any_fighter(&pick.fighter)
                    .map(|it| it.name().to_owned())
                    .unwrap_or_default();
                let kind = text.content(&Kind::Fighter.key(&pick.fighter).dashed(), &written);
                let number = (alike(picks) > 1).then(|| alike(&picks[..=nth]));
                let name = number.map(|number| {
                    tr!(
                        text,
                        "custom-numbered",
                        side = text.variant("side", side),
                        kind = kind.chars().take(40).collect::<String>(),
                        number = number
                    )
                });
                Member {
                    name: name.as_deref().map(tidy),
                    ..Member::of(&pick.fighter)
                }
            };
            picks.iter().enumerate().map(member).collect()
        };
        Lineup {
            name: tr!(text, "custom-title"),
            arena: self.arena.clone(),
            sides: self.sides.iter().zip(Side::ALL).map(of_side).collect(),
        }
    }

    /// Whoever summons, the summoned are played by a human if their side has one.
    pub fn terms(&self, people: &People, text: &Text, seed: u64, is_a_series: bool) -> Terms {
        let player = |chair: Chair| Player {
            name: match chair {
                Chair::Person(nth) => Some(people.name(nth, text)),
                Chair::Ai(_) => None,
            },
            seat: chair.seat(),
            fighters: (0..MAX_FIGHTERS as u8)
                .map(FighterId)
                .zip(self.picks())
                .filter(|(_, pick)| pick.chair == chair)
                .map(|(id, _)| id)
                .collect(),
        };
        let seat = |side| {
            let chairs = self.chairs(side);
            chairs
                .iter()
                .map(|it| it.seat())
                .find(|&it| it == Seat::Human)
                .unwrap_or(chairs[0].seat())
        };
        Terms {
            players: distinct(self.picks().map(|it| it.chair))
                .into_iter()
                .map(player)
                .collect(),
            score: is_a_series.then(Score::default),
            ..Terms::new(Side::ALL.into_iter().take(self.sides.len()).map(seat), seed)
        }
    }

    pub fn record(
        &self,
        content: &Content,
        rules: &Rules,
        text: &Text,
        terms: Terms,
    ) -> Result<Record, Vec<Diagnostic>> {
        Record::new(self.lineup(content, text).bundle(content, rules)?, terms)
    }
}

fn distinct(chairs: impl Iterator<Item = Chair>) -> Vec<Chair> {
    chairs.fold(Vec::new(), |mut seen, chair| {
        if !seen.contains(&chair) {
            seen.push(chair);
        }
        seen
    })
}
