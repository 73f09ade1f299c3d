//! Checks a gauntlet.

use super::{Checker, MAX_NAME_LETTERS};
use crate::content::{BoutDef, Coins, GauntletDef, Kind, Ware};
use crate::rules::{ArenaRules, Ruleset};

const MAX_TEAM: u8 = 4;
const MAX_FOES: usize = 6;
const MAX_BOUTS: usize = 12;
const MAX_ALTERNATIVES: usize = 11;
const MAX_STALL: u8 = 6;
const MAX_LISTED: usize = 200;

impl Checker<'_> {
    pub(super) fn gauntlet(&mut self, gauntlet: &GauntletDef, rules: &ArenaRules) {
        self.name(&gauntlet.name);
        self.within("team", |this| {
            this.range("most", gauntlet.team.most, 1..=MAX_TEAM);
            this.range(
                "starts",
                gauntlet.team.starts,
                1..=gauntlet.team.most.max(1),
            );
        });
        self.range("bouts_a_level", gauntlet.bouts_a_level, 1..=u8::MAX);
        self.range("stall", gauntlet.stall, 0..=MAX_STALL);
        self.fighters_to_draw("recruits", &gauntlet.recruits);
        self.count("names", gauntlet.names.len(), 1..=MAX_LISTED);
        self.each("names", &gauntlet.names, |this, name| {
            if name.trim().is_empty()
                || name.chars().count() > MAX_NAME_LETTERS
                || name.contains(char::is_control)
            {
                this.error(
                    format!("a name is one line of 1 to {MAX_NAME_LETTERS} letters"),
                    None,
                );
            }
        });
        self.within("wares", |this| {
            for Ware(key) in gauntlet.wares.keys() {
                this.within(&*key.dashed(), |this| this.reference(key.kind, &key.id));
            }
        });
        self.count("bouts", gauntlet.bouts.len(), 1..=MAX_BOUTS);
        self.count("rewards", gauntlet.rewards.len(), 0..=MAX_LISTED);
        self.references("rewards", Kind::Trait, &gauntlet.rewards);
        self.each("bouts", &gauntlet.bouts, |this, bout| {
            this.bout(bout, gauntlet.team.most, rules);
            this.count("or", bout.or.len(), 0..=MAX_ALTERNATIVES);
            this.each("or", &bout.or, |this, other| {
                this.bout(other, gauntlet.team.most, rules);
                this.require(
                    "prize",
                    other.prize == Coins(0),
                    "write the prize on the bout whose place this one takes",
                );
                this.require(
                    "or",
                    other.or.is_empty(),
                    "list these with the first bout's `or`",
                );
            });
        });
    }

    fn bout(&mut self, bout: &BoutDef, team: u8, rules: &ArenaRules) {
        self.name(&bout.name);
        self.within("arena", |this| this.reference(Kind::Arena, &bout.arena));
        let board = self
            .content
            .arena(&bout.arena)
            .map(|it| self.content.board(it, Ruleset::Arena));
        let fits = board.is_none_or(|it| {
            (it.largest_region() - it.grounds().all()).len() >= bout.foes.len() + usize::from(team)
        });
        self.require(
            "arena",
            fits,
            "this arena has no room for a full team and these foes",
        );
        let is_met = bout.foes.is_empty()
            || bout
                .foes
                .iter()
                .any(|it| it.arrives.is_none_or(|round| round <= 1));
        self.require("foes", is_met, "one foe must be there from the first round");
        let max_foes = usize::from(rules.limits.fighters.saturating_sub(team)).min(MAX_FOES);
        self.count("foes", bout.foes.len(), 1..=max_foes);
        self.each("foes", &bout.foes, |this, foe| {
            this.fighters_to_draw("from", &foe.from);
            this.range(
                "arrives",
                foe.arrives.unwrap_or(1),
                1..=rules.limits.rounds.max(super::USUAL_LAST_ROUND),
            );
            this.range(
                "level",
                foe.level.unwrap_or(1),
                1..=rules.fighters.highest_level,
            );
            if let Some(name) = &foe.name {
                this.name(name);
            }
        });
    }

    fn fighters_to_draw(&mut self, field: &str, ids: &[String]) {
        self.count(field, ids.len(), 1..=MAX_LISTED);
        self.each(field, ids, |this, id| this.reference(Kind::Fighter, id));
    }
}
