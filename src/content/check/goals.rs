//! Checks a scenario's zones, alliances and goals.

use super::{Checker, MAX_NAME_LETTERS};
use crate::content::{GoalDef, ScenarioDef};
use crate::rules::{BOARD_SIZE, Board, Goal, MAX_ZONES, Rules, Side};
use crate::storage::suggest;

/// Of all the levels of one goal together.
const MAX_PARTS: usize = 8;

impl Checker<'_> {
    pub(super) fn goals(&mut self, scenario: &ScenarioDef, board: &Board, rules: &Rules) {
        self.count("zones", scenario.zones.len(), 0..=MAX_ZONES);
        self.within("zones", |this| {
            for (name, cells) in scenario.zones.iter().take(MAX_ZONES) {
                let is_plain = !name.trim().is_empty()
                    && name.chars().count() <= MAX_NAME_LETTERS
                    && !name.contains(char::is_control);
                this.require(
                    &**name,
                    is_plain,
                    format!("a zone's name is one line of 1 to {MAX_NAME_LETTERS} letters"),
                );
                this.count(name, cells.len(), 1..=BOARD_SIZE * BOARD_SIZE);
                this.each(&**name, cells, |this, &cell| {
                    if !board.floor().contains(cell) {
                        this.error("this cell is not floor (count column and row from 0)", None);
                    }
                });
            }
        });
        let mut sides = Side::ALL.into_iter();
        self.each("sides", &scenario.sides, |this, it| {
            let Some(side) = sides.next() else { return };
            let message = format!(
                "this side is {side:?}, and its `ally` must come before it: Blue, Red, Green, Gold"
            );
            this.require("ally", it.ally.is_none_or(|ally| ally < side), message);
            if let Some(zone) = &it.start {
                this.within("start", |this| this.zone(scenario, zone));
            }
            match &it.goal {
                Some(goal) if goal.parts().len() > MAX_PARTS => this.require(
                    "goal",
                    false,
                    format!("a goal has at most {MAX_PARTS} parts"),
                ),
                Some(goal) => this.within("goal", |this| {
                    this.goal(scenario, scenario.team_of(side), goal, rules)
                }),
                None => {}
            }
        });
        let has_rival = scenario
            .entrants()
            .any(|(side, _)| scenario.team_of(side) != Side::Blue);
        self.require(
            "sides",
            has_rival,
            "all of these sides are allies, so there is nobody to fight",
        );
    }

    fn goal(&mut self, scenario: &ScenarioDef, team: Side, goal: &GoalDef, rules: &Rules) {
        match goal {
            Goal::Fell(tag) => self.within(0, |this| {
                this.tag(
                    scenario,
                    tag,
                    |it| it != team,
                    "`Fell` names enemies, and this tag is on an ally",
                )
            }),
            Goal::Guard(tag) => self.within(0, |this| {
                this.tag(
                    scenario,
                    tag,
                    |it| it == team,
                    "`Guard` names allies, and this tag is on an enemy",
                )
            }),
            Goal::Hold { rounds, .. } | Goal::Survive { rounds } => self.range(
                "rounds",
                *rounds,
                1..=rules.round_limit().max(super::USUAL_LAST_ROUND),
            ),
            Goal::Reach { zone, count, who } => {
                if let Some(tag) = who {
                    self.within("who", |this| {
                        this.tag(
                            scenario,
                            tag,
                            |it| it == team,
                            "`who` names allies, and this tag is on an enemy",
                        )
                    });
                }
                let runners = scenario
                    .entrants()
                    .filter(|(side, it)| {
                        scenario.team_of(*side) == team && (who.is_none() || it.tag == *who)
                    })
                    .count();
                let cells = scenario.zones.get(zone).map_or(runners, |cells| {
                    crate::rules::CellSet::from_iter(cells.iter().copied()).len()
                });
                self.range("count", usize::from(*count), 1..=runners.min(cells).max(1));
            }
            Goal::All(parts) | Goal::Any(parts) => {
                self.require(0, !parts.is_empty(), "this holds no goals");
                self.each(0, parts, |this, part| {
                    this.goal(scenario, team, part, rules)
                });
            }
        }
        if let Some(zone) = goal.zone() {
            self.within("zone", |this| this.zone(scenario, zone));
        }
    }

    fn zone(&mut self, scenario: &ScenarioDef, name: &str) {
        if !scenario.zones.contains_key(name) {
            let help = suggest(name, scenario.zones.keys().map(String::as_str))
                .filter(|_| !scenario.zones.is_empty());
            let example = format!("give the scenario `zones: {{{name:?}: [(4, 4), (5, 4)]}}`");
            self.error(
                format!("this scenario has no zone `{name}`"),
                help.or(Some(example)),
            );
        }
    }

    fn tag(
        &mut self,
        scenario: &ScenarioDef,
        tag: &str,
        is_right: impl Fn(Side) -> bool,
        fault: &str,
    ) {
        let mut bearers = scenario
            .entrants()
            .filter(|(_, it)| it.tag.as_deref() == Some(tag))
            .peekable();
        if bearers.peek().is_none() {
            self.error(
                format!("no fighter has the tag `{tag}`"),
                Some(format!("write `tag: {tag:?}` beside a fighter's `at`")),
            );
        } else if !bearers.all(|(side, _)| is_right(scenario.team_of(side))) {
            self.error(fault, None);
        }
    }
}
