//! Generates random RON content over the whole effect language, with numbers at and beyond their limits.

mod effects;
mod files;

use crate::rules::*;

pub struct ContentGenerator {
    dice: Generator,
    ruleset: Ruleset,
    /// How many more effects the tier or weapon being written has room for.
    room: usize,
}

impl ContentGenerator {
    pub fn new(seed: u64, ruleset: Ruleset) -> Self {
        Self {
            dice: Generator::new(seed),
            ruleset,
            room: 0,
        }
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.dice.below(options.len())]
    }

    fn value(&mut self) -> Value {
        let ruleset = self.pick_ruleset();
        let values = Value::ALL
            .into_iter()
            .filter(|value| value.belongs_to(ruleset));
        self.pick(&values.collect::<Vec<_>>())
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.dice.below(times) == 0
    }

    /// Rarely true: the caller should then write something that the content checks refuse.
    fn makes_error(&mut self) -> bool {
        self.one_in(1200)
    }

    fn number(&mut self, least: i32, most: i32) -> i32 {
        match self.makes_error() {
            true => self.pick(&[least - 1, most + 1, -128, 127, 255, 256]),
            false => self.pick(&[least, most, 1, 2, 3]).clamp(least, most),
        }
    }

    /// The ruleset to write the next part for: the file's own, or rarely the wrong one.
    fn pick_ruleset(&mut self) -> Ruleset {
        match (self.ruleset, self.makes_error()) {
            (Ruleset::Arena, false) | (Ruleset::Tactics, true) => Ruleset::Arena,
            _ => Ruleset::Tactics,
        }
    }

    fn reach(&mut self) -> Reach {
        match self.pick_ruleset() {
            Ruleset::Arena => {
                self.pick(&[Reach::Contact, Reach::Close, Reach::Ranged, Reach::Extreme])
            }
            Ruleset::Tactics => Reach::Squares(self.number(0, BOARD_SIZE as i32) as u8),
        }
    }

    /// The widest area on which cover can be raised.
    fn cover_area(&self) -> Target {
        Target::Area(match self.ruleset {
            Ruleset::Arena => Reach::Contact,
            Ruleset::Tactics => Reach::Squares(1),
        })
    }

    fn tier(&mut self, is_trigger: bool) -> String {
        use Target::*;
        self.room = 16;
        let is_spell = self.ruleset == Ruleset::Arena;
        let (area, cover_area) = (Area(self.reach()), self.cover_area());
        let shapes = [
            Line,
            Cone,
            Wall(3),
            Chain {
                jumps: 2,
                reach: self.reach(),
            },
            Fallen,
        ];
        let shape = self.pick(&shapes);
        let targets = [
            Caster, AllAllies, AllEnemies, Ally, Enemy, Enemy, Cell, area, cover_area, shape,
        ];
        let is_aimed = !is_trigger || self.makes_error();
        let target = self.pick(if is_aimed { &targets } else { &targets[..3] });
        let may_attack = matches!(target, Enemy | Area(_)) || (target == AllEnemies && !is_spell);
        let mut fields = vec![format!("target: {target:?}")];
        if (is_aimed && may_attack && self.one_in(2)) || self.makes_error() {
            fields.push(format!("attack: {}", self.attack(false)));
        } else {
            fields.push(format!("range: {:?}", self.reach()));
        }
        if (matches!(target, Caster | Ally | Enemy) && self.one_in(3)) || self.makes_error() {
            fields.push(format!("requires: {}", self.condition(false)));
        }
        if self.one_in(3) {
            let (per, times) = (self.pick(&["PerTurn", "PerBattle"]), self.number(1, 20));
            fields.push(format!("limit: {per}({times})"));
        }
        if self.one_in(8) {
            fields.push("costs: [Life(1)]".into());
        }
        fields.push(format!("effects: {}", self.effects(target, is_spell, 0)));
        format!("({})", fields.join(", "))
    }

    fn attack(&mut self, is_weapon: bool) -> String {
        let kind = self.pick(&["Melee", "Ranged"]);
        let numbers = match self.pick_ruleset() {
            Ruleset::Arena => format!(
                "might: {:?}, lethality: {}, deadly: {}, ignores_armour: {}, free_dice: {}",
                self.pick(&Stat::ALL),
                self.number(-40, 40),
                self.one_in(2),
                self.one_in(2),
                self.number(0, 10),
            ),
            Ruleset::Tactics => format!("range: {:?}, {}", self.reach(), self.d20(is_weapon)),
        };
        let riders = self.riders(!is_weapon && self.ruleset == Ruleset::Arena);
        format!("(kind: {kind}, {numbers}, {riders})")
    }

    fn d20(&mut self, is_weapon: bool) -> String {
        let damage = match (!is_weapon && self.one_in(2)) || self.makes_error() {
            true => format!("Weapon({})", self.number(1, 6)),
            false => format!(
                "Dice({}, {})",
                self.number(1, 20),
                self.pick(&[4, 6, 12, 20])
            ),
        };
        let basic = format!("bonus: {}, damage: {damage}", self.number(-20, 20));
        if is_weapon {
            return basic;
        }
        let against = self.pick(&["Ac", "Fortitude", "Reflex", "Will"]);
        format!(
            "{basic}, might: {:?}, against: {against}",
            self.pick(&Stat::ALL)
        )
    }

    fn riders(&mut self, is_spell: bool) -> String {
        let [on_hit, on_damage] = [0, 1].map(|_| self.effects(Target::Enemy, is_spell, 0));
        format!("on_hit: {on_hit}, on_damage: {on_damage}")
    }
}
