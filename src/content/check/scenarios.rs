//! Checks arenas and scenarios.

use super::Checker;
use crate::content::{ArenaDef, EntrantDef, Kind, ScenarioDef, TERRAIN_SYMBOLS, terrain_of};
use crate::rules::{BOARD_SIZE, Board, CellSet, Rules, Ruleset, Side};

impl Checker<'_> {
    pub(super) fn arena(&mut self, arena: &ArenaDef) {
        self.name(&arena.name);
        self.count("rows", arena.rows.len(), 1..=BOARD_SIZE);
        self.each("rows", &arena.rows, |this, row| {
            if row.chars().count() > BOARD_SIZE {
                this.error(format!("this row is wider than {BOARD_SIZE} cells"), None);
            }
            let is_unknown = |&symbol: &char| symbol != ' ' && terrain_of(symbol).is_none();
            if let Some(symbol) = row.chars().find(is_unknown) {
                let known = TERRAIN_SYMBOLS.map(|(symbol, _)| format!("`{symbol}`"));
                let help = format!("expected a space or one of {}", known.join(", "));
                this.error(format!("unknown terrain {symbol:?}"), Some(help));
            }
        });
        let floor = Board::new(arena.terrain()).floor().iter().count();
        self.require(
            "rows",
            floor >= 2,
            "an arena needs floor (`.`) for two fighters",
        );
    }

    fn wear(&mut self, entrant: &EntrantDef, rules: &Rules) {
        let life = match rules {
            Rules::Arena(rules) => self
                .content
                .fighter(&entrant.fighter)
                .map(|it| it.life.unwrap_or(rules.damage.usual_life)),
            Rules::Tactics(_) => self
                .content
                .tactics_fighter(&entrant.fighter)
                .map(|it| it.hit_points),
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
        let board = arena.map(|arena| Board::new(arena.terrain()));
        let mut taken = CellSet::default();
        self.each("sides", &scenario.sides, |this, side| {
            this.require(
                "fighters",
                !side.fighters.is_empty(),
                "a side needs a fighter",
            );
            this.each("fighters", &side.fighters, |this, entrant| {
                this.within("fighter", |this| {
                    this.reference(Kind::Fighter, &entrant.fighter)
                });
                if let Some(name) = &entrant.name {
                    this.name(name);
                }
                this.only_in(
                    Ruleset::Arena,
                    "spells",
                    "`spells`",
                    entrant.spells.is_some(),
                );
                if let (Some(spells), Some(fighter), Rules::Arena(rules)) = (
                    &entrant.spells,
                    this.content.fighter(&entrant.fighter),
                    rules,
                ) {
                    this.spellbook(spells, &fighter.stats(&rules.fighters), rules);
                }
                this.wear(entrant, rules);
                let is_floor = board.is_none_or(|board| board.floor().contains(entrant.at));
                let not_floor = "this cell is not floor (count column and row from 0)";
                this.require("at", is_floor, not_floor);
                this.require(
                    "at",
                    !taken.contains(entrant.at),
                    "another fighter starts here",
                );
                taken.insert(entrant.at);
            });
        });
    }
}
