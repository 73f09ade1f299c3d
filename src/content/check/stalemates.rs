//! Refuses a scenario that nobody can win, and a goal that can never be met. Where in doubt, it allows.

use std::cell::RefCell;
use std::collections::HashMap;

use super::Checker;
use crate::content::ScenarioDef;
use crate::rules::common::reach;
use crate::rules::{
    ActionSource, Board, Cell, CellSet, Effect, FighterId, FighterSet, GameView, Goal, Rules,
    Ruleset, Sheet, Side, Snapshot, Target, Tier,
};

/// Where each fighter can get to, and whom they can get at.
struct Access<'a> {
    game: GameView<'a>,
    board: Board,
    /// By fighter.
    regions: Vec<CellSet>,
    sight_lines: RefCell<HashMap<[CellSet; 2], Option<[Cell; 2]>>>,
}

impl Checker<'_> {
    pub(super) fn stalemates(&mut self, scenario: &ScenarioDef, board: Board, rules: &Rules) {
        let board = if self.ruleset == Ruleset::Tactics {
            board.opened()
        } else {
            board
        };
        let regions: Vec<CellSet> = scenario
            .entrants()
            .map(|(_, it)| board.region(it.at))
            .collect();
        let mut zoned = scenario.zones.values().flatten();
        if regions.iter().all(|it| *it == regions[0])
            && zoned.all(|&cell| regions[0].contains(cell))
        {
            return;
        }
        let setup = self.content.assemble(scenario, rules);
        let opening = Snapshot::opening(&setup);
        let access = Access {
            game: opening.view(&setup),
            board,
            regions,
            sight_lines: RefCell::default(),
        };
        for side in setup.sides() {
            if setup[side]
                .goal
                .as_ref()
                .is_some_and(|goal| !access.can_meet(setup[side].team, goal))
            {
                let fault = "this goal can never be met: nobody of this side can get to its zone, or at its fighters";
                self.within("sides", |this| {
                    this.within(side.index(), |this| this.require("goal", false, fault))
                });
            }
        }
        if self.errors.is_empty() && !setup.teams().any(|team| access.can_win(team)) {
            let help = "join their parts of the arena with floor, or give a side a `goal`";
            self.within("sides", |this| {
                this.error(
                    "nobody can win: the sides can never reach each other",
                    Some(help.into()),
                )
            });
        }
    }
}

impl Access<'_> {
    fn members(&self, team: Side) -> impl Iterator<Item = Sheet<'_>> {
        self.game.fighters().filter(move |it| it.team() == team)
    }

    fn can_win(&self, team: Side) -> bool {
        let setup = self.game.setup;
        let wins = |goal: &Goal| goal.parts().iter().any(|it| !matches!(it, Goal::Guard(_)));
        if setup
            .allies(team)
            .filter_map(|side| setup[side].goal.as_ref())
            .any(wins)
        {
            return true;
        }
        // An enemy whom the team can beat last may first beat another for it.
        let mut winners: Vec<Side> = vec![team];
        loop {
            let can_fell = |target: FighterId| {
                winners
                    .iter()
                    .any(|&it| self.can_fell(it, FighterSet::only(target)))
            };
            let is_beaten = |&other: &Side| {
                let mut guards = setup
                    .goal_parts()
                    .filter(|&(of, part)| of == other && matches!(part, Goal::Guard(_)));
                self.members(other)
                    .filter(Sheet::counts)
                    .all(|it| can_fell(it.id))
                    || guards.any(|(_, part)| {
                        part.who()
                            .is_some_and(|who: &FighterSet| who.iter().any(can_fell))
                    })
            };
            let beaten = setup
                .teams()
                .filter(|it| !winners.contains(it))
                .find(is_beaten);
            match beaten {
                Some(other) => winners.push(other),
                None => return winners.len() == setup.teams().count(),
            }
        }
    }

    fn can_meet(&self, team: Side, goal: &Goal) -> bool {
        let who_can_get_to = |zone: crate::rules::ZoneId, who: Option<FighterSet>| {
            let cells = self.game.setup[zone].cells;
            let runners = self
                .members(team)
                .filter(|it| who.is_none_or(|who| who.contains(it.id)));
            runners
                .filter(|it| !(self.regions[it.id.index()] & cells).is_empty() || passes_walls(it))
                .count()
        };
        match *goal {
            Goal::Fell(who) => self.game.setup.teams().any(|it| self.can_fell(it, who)),
            Goal::Hold { zone, .. } => who_can_get_to(zone, None) > 0,
            Goal::Reach { zone, count, who } => who_can_get_to(zone, who) >= count.into(),
            Goal::Guard(_) | Goal::Survive { .. } => true,
            Goal::All(ref parts) => parts.iter().all(|it| self.can_meet(team, it)),
            Goal::Any(ref parts) => parts.iter().any(|it| self.can_meet(team, it)),
        }
    }

    fn can_fell(&self, team: Side, targets: FighterSet) -> bool {
        targets.iter().all(|target| {
            self.game.fighter(target).team() != team
                && self
                    .members(team)
                    .filter(Sheet::counts)
                    .any(|it| self.can_hurt(&it, target))
        })
    }

    fn can_hurt(&self, attacker: &Sheet, target: FighterId) -> bool {
        let (setup, regions) = (
            self.game.setup,
            [attacker.id, target].map(|it| self.regions[it.index()]),
        );
        let weapons = attacker
            .kit
            .weapons()
            .map(ActionSource::Weapon)
            .chain([ActionSource::Body]);
        let is_aimed_at_others = |&it: &ActionSource| {
            !matches!(
                reach::target_of(setup, it),
                Target::Caster | Target::Ally | Target::AllAllies | Target::Fallen
            )
        };
        let mut sources = weapons.chain(magic(attacker)).filter(is_aimed_at_others);
        regions[0] == regions[1]
            || passes_walls(attacker)
            || self.sight_line(regions).is_some_and(|[from, to]| {
                sources.any(|it| setup.rules.is_within(reach::range_of(setup, it), from, to))
            })
    }

    /// The shortest from one region to the other.
    fn sight_line(&self, regions: [CellSet; 2]) -> Option<[Cell; 2]> {
        *self
            .sight_lines
            .borrow_mut()
            .entry(regions)
            .or_insert_with(|| {
                let pairs = regions[0]
                    .iter()
                    .flat_map(|from| regions[1].iter().map(move |to| [from, to]));
                let length = |[from, to]: [Cell; 2]| from.distance_squared(to);
                pairs.fold(None, |best, pair| {
                    let is_better = best.is_none_or(|it| length(pair) < length(it))
                        && self.board.has_sight(pair[0], pair[1]);
                    if is_better { Some(pair) } else { best }
                })
            })
    }
}

fn magic<'a>(fighter: &Sheet<'a>) -> impl Iterator<Item = ActionSource> + use<'a> {
    let spells = fighter
        .spellbook
        .iter()
        .flat_map(|known| Tier::ALL.map(|tier| ActionSource::Spell(known.spell, tier)));
    spells.chain(
        fighter
            .powers
            .iter()
            .map(|known| ActionSource::Power(known.power)),
    )
}

/// Whether they know an area, which needs no sight, or a way to be where they could not walk.
fn passes_walls(fighter: &Sheet) -> bool {
    magic(fighter)
        .filter_map(|it| fighter.setup.spec(it))
        .any(|spec| {
            let leaps = |it: &&Effect| {
                matches!(
                    it,
                    Effect::Teleport | Effect::Swap | Effect::Summon(_) | Effect::OnNearby(..)
                )
            };
            matches!(spec.target, Target::Area(_) | Target::Around(_))
                || spec.all_effects().iter().any(leaps)
        })
}
