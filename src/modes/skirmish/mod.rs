//! The setup of a custom skirmish: the arena, the fighters on each side, and who controls them.

mod draft;
#[cfg(test)]
mod tests;

pub use draft::Draft;

use crate::ai::{Seat, Style};
use crate::content::lineup::{Lineup, LineupOptions, Member};
use crate::content::{Content, Kind};
use crate::record::{MatchOptions, Player, Record, Score};
use crate::rules::{FighterId, MAX_FIGHTERS, Rules, Ruleset, Side};
use crate::storage::Diagnostic;

pub const MAX_FIGHTERS_PER_SIDE: usize = 8;

/// Localised default names for whatever the players have not named.
pub trait DefaultNames {
    fn skirmish(&self) -> String;
    fn player(&self, number: usize) -> String;
    /// The name of one of several identical fighters on a side. `written` is the name in the fighter's file.
    fn numbered_fighter(&self, side: Side, id: &str, written: &str, number: usize) -> String;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    pub arena: String,
    /// There are 2 to 4 sides.
    pub sides: Vec<Vec<Pick>>,
    /// The controller of each side while it has no fighters.
    pub default_controllers: [Controller; Side::ALL.len()],
    pub options: LineupOptions,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub fighter: String,
    pub controller: Controller,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// An index into [`People`].
    Person(usize),
    Ai(Style),
}

impl Controller {
    fn seat(self) -> Seat {
        match self {
            Controller::Person(_) => Seat::Human,
            Controller::Ai(style) => Seat::Ai(style),
        }
    }
}

/// The name typed for each person, which may be blank.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct People(pub Vec<String>);

impl People {
    pub const MAX: usize = 8;

    /// The names up to the last that is not blank.
    pub fn typed(&self) -> Vec<String> {
        self.0[..self
            .0
            .iter()
            .rposition(|name| !name.trim().is_empty())
            .map_or(0, |last| last + 1)]
            .to_vec()
    }

    pub fn name(&self, nth: usize, names: &impl DefaultNames) -> String {
        let typed = self
            .0
            .get(nth)
            .map(|name| sanitise_name(name))
            .filter(|name| !name.is_empty());
        typed.unwrap_or_else(|| names.player(nth + 1))
    }
}

/// Makes a name one line, and short enough to pass the checks on files.
fn sanitise_name(name: &str) -> String {
    name.replace(char::is_control, " ")
        .trim()
        .chars()
        .take(Player::MAX_NAME_LETTERS)
        .collect()
}

impl Skirmish {
    /// The ruleset's default skirmish, with the first person against the AI.
    pub fn default_for(content: &Content, ruleset: Ruleset) -> Self {
        let scenario = content
            .scenario_under(Content::DEFAULT_SCENARIO, ruleset)
            .and_then(|id| content.scenario(&id));
        let controllers = Side::ALL.map(|side| {
            if side == Side::Blue {
                Controller::Person(0)
            } else {
                Controller::Ai(Style::Novice)
            }
        });
        let sides = scenario
            .iter()
            .flat_map(|it| &it.sides)
            .zip(controllers)
            .map(|(side, controller)| {
                side.fighters
                    .iter()
                    .take(MAX_FIGHTERS_PER_SIDE)
                    .map(|it| Pick {
                        fighter: it.fighter.clone(),
                        controller,
                    })
                    .collect()
            });
        Self {
            arena: scenario.map(|it| it.arena.clone()).unwrap_or_default(),
            sides: sides.collect(),
            default_controllers: controllers,
            options: LineupOptions::default(),
        }
    }

    /// Drops fighters, and resets the arena, if they are no longer loaded.
    pub fn prune(&mut self, content: &Content, ruleset: Ruleset) {
        if content.arena(&self.arena).is_none() {
            self.arena = Self::default_for(content, ruleset).arena;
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
                .is_some_and(|it| it.len() < MAX_FIGHTERS_PER_SIDE)
    }

    /// The new fighter gets the same controller as the side's last one.
    pub fn add_fighter(&mut self, side: Side, fighter: String) {
        let first = self.default_controllers[side.index()];
        if let Some(picks) = self.sides.get_mut(side.index()) {
            picks.push(Pick {
                fighter,
                controller: picks.last().map_or(first, |it| it.controller),
            });
        }
    }

    /// Replaces each side's fighters with those it drafted, dealt in turn to the side's controllers.
    pub fn apply_draft(&mut self, draft: &Draft) {
        for side in Side::ALL.into_iter().take(self.sides.len()) {
            let controllers = self.controllers(side).into_iter().cycle();
            self.sides[side.index()] = draft
                .taken_by(side)
                .zip(controllers)
                .map(|(fighter, controller)| Pick {
                    fighter: fighter.to_owned(),
                    controller,
                })
                .collect();
        }
    }

    /// The side's distinct controllers. There is always at least one.
    pub fn controllers(&self, side: Side) -> Vec<Controller> {
        let controllers = distinct(
            self.sides
                .get(side.index())
                .into_iter()
                .flatten()
                .map(|it| it.controller),
        );
        if controllers.is_empty() {
            vec![self.default_controllers[side.index()]]
        } else {
            controllers
        }
    }

    fn picks(&self) -> impl Iterator<Item = &Pick> {
        self.sides.iter().flatten()
    }

    /// Identical fighters on one side get numbered names.
    pub fn lineup(&self, content: &Content, names: &impl DefaultNames) -> Lineup {
        let of_side = |(picks, side): (&Vec<Pick>, Side)| {
            let member = |(nth, pick): (usize, &Pick)| {
                let alike =
                    |among: &[Pick]| among.iter().filter(|it| it.fighter == pick.fighter).count();
                let written = content
                    .any_fighter(&pick.fighter)
                    .map(|it| it.name().to_owned())
                    .unwrap_or_default();
                let number = (alike(picks) > 1).then(|| alike(&picks[..=nth]));
                let name = number
                    .map(|number| names.numbered_fighter(side, &pick.fighter, &written, number));
                Member {
                    name: name.as_deref().map(sanitise_name),
                    ..Member::of(&pick.fighter)
                }
            };
            picks.iter().enumerate().map(member).collect()
        };
        Lineup {
            name: names.skirmish(),
            arena: self.arena.clone(),
            sides: self.sides.iter().zip(Side::ALL).map(of_side).collect(),
            options: self.options,
        }
    }

    /// Summoned fighters are played by a human if their side has one, whoever summoned them.
    pub fn options(
        &self,
        people: &People,
        names: &impl DefaultNames,
        seed: u64,
        is_a_series: bool,
    ) -> MatchOptions {
        let player = |controller: Controller| Player {
            name: match controller {
                Controller::Person(nth) => Some(people.name(nth, names)),
                Controller::Ai(_) => None,
            },
            seat: controller.seat(),
            fighters: (0..MAX_FIGHTERS as u8)
                .map(FighterId)
                .zip(self.picks())
                .filter(|(_, pick)| pick.controller == controller)
                .map(|(id, _)| id)
                .collect(),
        };
        let seat = |side| {
            let controllers = self.controllers(side);
            controllers
                .iter()
                .map(|it| it.seat())
                .find(|&it| it == Seat::Human)
                .unwrap_or(controllers[0].seat())
        };
        MatchOptions {
            players: distinct(self.picks().map(|it| it.controller))
                .into_iter()
                .map(player)
                .collect(),
            score: is_a_series.then(Score::default),
            ..MatchOptions::new(Side::ALL.into_iter().take(self.sides.len()).map(seat), seed)
        }
    }

    pub fn record(
        &self,
        content: &Content,
        rules: &Rules,
        names: &impl DefaultNames,
        options: MatchOptions,
    ) -> Result<Record, Vec<Diagnostic>> {
        Record::new(self.lineup(content, names).bundle(content, rules)?, options)
    }
}

fn distinct(controllers: impl Iterator<Item = Controller>) -> Vec<Controller> {
    controllers.fold(Vec::new(), |mut seen, controller| {
        if !seen.contains(&controller) {
            seen.push(controller);
        }
        seen
    })
}
