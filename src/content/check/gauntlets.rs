//! Checks a gauntlet.

use super::{Checker, MAX_NAME_LETTERS};
use crate::content::{BoutDef, GauntletDef, Kind, Ware};
use crate::rules::{ArenaRules, Board};

const MAX_TEAM: u8 = 4;
const MAX_FOES: usize = 6;
const MAX_BOUTS: usize = 12;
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
        let room = usize::from(rules.limits.fighters.saturating_sub(gauntlet.team.most));
        self.each("bouts", &gauntlet.bouts, |this, bout| {
            this.bout(bout, room.min(MAX_FOES), rules);
            let floor = this
                .content
                .arena(&bout.arena)
                .map(|it| Board::new(it.terrain()).largest_region().len());
            let fits = floor
                .is_none_or(|cells| cells >= bout.foes.len() + usize::from(gauntlet.team.most));
            this.require(
                "arena",
                fits,
                "this arena has no room for a full team and these foes",
            );
        });
    }

    fn bout(&mut self, bout: &BoutDef, max_foes: usize, rules: &ArenaRules) {
        self.name(&bout.name);
        self.within("arena", |this| this.reference(Kind::Arena, &bout.arena));
        self.count("foes", bout.foes.len(), 1..=max_foes);
        self.each("foes", &bout.foes, |this, foe| {
            this.fighters_to_draw("from", &foe.from);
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
