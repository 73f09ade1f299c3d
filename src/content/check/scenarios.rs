//! Checks arenas and scenarios.

use std::collections::HashSet;

use super::Checker;
use crate::content::{
    AnyFighter, ArenaDef, EntrantDef, Kind, ScenarioDef, TERRAIN_SYMBOLS, terrain_of,
};
use crate::rules::{BOARD_SIZE, Board, Footing, MAX_PATCHES, Rules, Ruleset, Side};

impl Checker<'_> {
    pub(super) fn arena(&mut self, arena: &ArenaDef) {
        self.name(&arena.name);
        self.count("rows", arena.rows.len(), 1..=BOARD_SIZE);
        self.each("rows", &arena.rows, |this, row| {
            if row.chars().count() > BOARD_SIZE {
                this.error(format!("this row is wider than {BOARD_SIZE} cells"), None);
            }
            let is_unknown = |&symbol: &char| {
                symbol != ' ' && terrain_of(symbol).is_none() && arena.ground_of(symbol).is_none()
            };
            if let Some(symbol) = row.chars().find(is_unknown) {
                let known = TERRAIN_SYMBOLS.map(|(symbol, _)| format!("`{symbol}`"));
                let help = format!("expected a space or one of {}", known.join(", "));
                this.error(format!("unknown terrain {symbol:?}"), Some(help));
            }
        });
        self.count("ground", arena.ground.len(), 0..=MAX_PATCHES / 2);
        self.within("ground", |this| {
            for (symbol, id) in &arena.ground {
                let is_free = symbol
                    .parse()
                    .is_ok_and(|it: char| !it.is_whitespace() && terrain_of(it).is_none());
                this.require(
                    &**symbol,
                    is_free,
                    "ground is drawn with one character that is no terrain, such as \"~\"",
                );
                let versions = Vec::from_iter(
                    [Ruleset::Arena, Ruleset::Tactics]
                        .into_iter()
                        .filter_map(|it| this.content.version_for(it, Kind::Ground, id)),
                );
                for id in versions.iter().chain(versions.is_empty().then_some(id)) {
                    this.within(&**symbol, |this| this.check_loaded(Kind::Ground, id, None));
                    let blocks = this
                        .content
                        .ground(id)
                        .is_some_and(|it| it.movement == Footing::Blocks);
                    this.require(&**symbol, !blocks, "this ground blocks: draw a wall, `#`");
                }
            }
        });
        let floor = Board::new(arena.terrain()).floor().iter().count();
        self.require(
            "rows",
            floor >= 2,
            "an arena needs floor (`.`) for two fighters",
        );
    }

    fn entrant(&mut self, entrant: &EntrantDef, rules: &Rules) {
        for (ruleset, field, is_written) in entrant.ruleset_fields() {
            self.only_in(ruleset, field, &format!("`{field}`"), is_written);
        }
        let original = self.content.any_fighter(&entrant.fighter);
        let variant = original.clone().and_then(|it| entrant.variant_of(it));
        let life = match (variant.as_ref().or(original.as_ref()), rules) {
            (Some(AnyFighter::Arena(fighter)), Rules::Arena(rules)) => {
                match (&variant, &entrant.spells) {
                    (Some(_), _) => self.fighter(&entrant.fighter, fighter, rules),
                    (None, Some(spells)) => {
                        self.spellbook(spells, &fighter.stats(&rules.fighters), rules)
                    }
                    (None, None) => {}
                }
                Some(fighter.life.unwrap_or(rules.damage.usual_life))
            }
            (Some(AnyFighter::Tactics(fighter)), Rules::Tactics(rules)) => {
                if variant.is_some() {
                    self.tactics_fighter(&entrant.fighter, fighter, rules);
                }
                Some(fighter.hit_points)
            }
            _ => None,
        };
        self.within("lost", |this| {
            this.range(
                "life",
                entrant.lost.life,
                0..=life.map_or(u8::MAX, |life| life.saturating_sub(1)),
            );
            this.only_in(
                Ruleset::Arena,
                "stamina",
                "`stamina`",
                entrant.lost.stamina > 0,
            );
        });
    }

    pub(super) fn scenario(&mut self, scenario: &ScenarioDef, rules: &Rules) {
        self.name(&scenario.name);
        self.description(&scenario.description);
        self.within("arena", |this| this.reference(Kind::Arena, &scenario.arena));
        self.count("sides", scenario.sides.len(), 2..=Side::ALL.len());
        let most = usize::from(rules.fighter_limit());
        let count: usize = scenario.sides.iter().map(|side| side.fighters.len()).sum();
        let too_many = format!("a match holds at most {most} fighters, and this has {count}");
        self.require("sides", count <= most, too_many);

        let arena = self.content.arena(&scenario.arena);
        for id in arena.iter().flat_map(|it| it.ground.values()) {
            let message = format!(
                "this arena has the ground `{id}`, which has no version for {:?}",
                self.ruleset
            );
            self.require(
                "arena",
                self.content
                    .version_for(self.ruleset, Kind::Ground, id)
                    .is_some(),
                message,
            );
        }
        let board = arena.map(|arena| self.content.board(arena, self.ruleset));
        let mut taken = HashSet::new();
        self.each("sides", &scenario.sides, |this, side| {
            let can_open = side
                .fighters
                .iter()
                .any(|it| !it.noncombatant && it.arrives.is_none_or(|round| round <= 1));
            let fault = if side.fighters.is_empty() {
                "a side needs a fighter"
            } else {
                "a side needs someone who fights from the first round"
            };
            this.require("fighters", can_open, fault);
            this.each("fighters", &side.fighters, |this, entrant| {
                this.within("fighter", |this| {
                    this.reference(Kind::Fighter, &entrant.fighter)
                });
                if let Some(name) = &entrant.name {
                    this.name(name);
                }
                this.entrant(entrant, rules);
                let is_floor = board.is_none_or(|board| board.floor().contains(entrant.at));
                let not_floor = "this cell is not floor (count column and row from 0)";
                this.require("at", is_floor, not_floor);
                let round = entrant.arrives.unwrap_or(1);
                this.range(
                    "arrives",
                    round,
                    1..=rules.round_limit().max(super::USUAL_LAST_ROUND),
                );
                this.require(
                    "at",
                    taken.insert((entrant.at, round)),
                    "another fighter starts here",
                );
            });
        });
        if let Some(board) = board.filter(|_| self.errors.is_empty()) {
            self.goals(scenario, &board, rules);
            if self.errors.is_empty() && !self.content.allows_stalemates {
                self.stalemates(scenario, board, rules);
            }
        }
    }
}
