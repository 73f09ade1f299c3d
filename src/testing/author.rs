//! Writes RON at random over the whole effect language, with numbers at and beyond their limits.

use crate::rules::*;

const BANDS: [&str; 4] = ["Contact", "Close", "Ranged", "Extreme"];

pub struct Author {
    dice: Generator,
    /// How many more effects the tier or weapon being written has room for.
    room: usize,
}

impl Author {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Generator::new(seed),
            room: 0,
        }
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.dice.below(options.len())]
    }

    fn value(&mut self) -> Value {
        let values = Value::ALL
            .into_iter()
            .filter(|value| value.belongs_to(Ruleset::Arena));
        self.pick(&values.collect::<Vec<_>>())
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.dice.below(times) == 0
    }

    /// Now and then something is written that the check should refuse.
    fn slips(&mut self) -> bool {
        self.one_in(400)
    }

    fn number(&mut self, least: i32, most: i32) -> i32 {
        match self.slips() {
            true => self.pick(&[least - 1, most + 1, -128, 127, 255, 256]),
            false => self.pick(&[least, most, 1, 2, 3]),
        }
    }

    pub fn spell(&mut self) -> String {
        let [low, mid, high] = Tier::ALL.map(|_| self.tier());
        format!(
            r#"(name: "Wild", colour: (0, 9, 255), tiers: (low: {low}, mid: {mid}, high: {high}))"#
        )
    }

    pub fn weapon(&mut self) -> String {
        self.room = 16;
        let (attack, value, by) = (self.attack(false), self.value(), self.number(-20, 20));
        format!(r#"(name: "Wild", attack: {attack}, modifiers: {{{value:?}: {by}}})"#)
    }

    fn tier(&mut self) -> String {
        use Target::*;
        self.room = 16;
        let (area, ring) = (
            Area(self.pick(&[Reach::Contact, Reach::Close, Reach::Ranged, Reach::Extreme])),
            Area(Reach::Contact),
        );
        let target = self.pick(&[
            Caster, Ally, Enemy, Enemy, AllAllies, AllEnemies, Cell, area, ring,
        ]);
        let mut fields = vec![format!("target: {target:?}")];
        if (matches!(target, Enemy | Area(_)) && self.one_in(2)) || self.slips() {
            fields.push(format!("attack: {}", self.attack(true)));
        } else {
            fields.push(format!("range: {}", self.pick(&BANDS)));
        }
        if (matches!(target, Caster | Ally | Enemy) && self.one_in(3)) || self.slips() {
            fields.push(format!("requires: {}", self.condition(false)));
        }
        if self.one_in(3) {
            let (per, times) = (self.pick(&["PerTurn", "PerBattle"]), self.number(1, 20));
            fields.push(format!("limit: {per}({times})"));
        }
        fields.push(format!("effects: {}", self.effects(target, true, 0)));
        format!("({})", fields.join(", "))
    }

    fn attack(&mut self, is_spell: bool) -> String {
        format!(
            "(kind: {}, might: {:?}, lethality: {}, deadly: {}, ignores_armour: {}, free_dice: {}, \
            on_hit: {}, on_damage: {})",
            self.pick(&["Melee", "Ranged"]),
            self.pick(&Stat::ALL),
            self.number(-40, 40),
            self.one_in(2),
            self.one_in(2),
            self.number(0, 10),
            self.effects(Target::Enemy, is_spell, 0),
            self.effects(Target::Enemy, is_spell, 0),
        )
    }

    fn condition(&mut self, may_surge: bool) -> String {
        match self.dice.below(6) {
            0 => format!("Not({})", self.condition(may_surge)),
            1 => format!("Within({})", self.pick(&BANDS)),
            2 if may_surge || self.slips() => "Surged".into(),
            _ => self.pick(&["Wounded", "IsAlly", "IsEnemy"]).into(),
        }
    }

    fn effects(&mut self, target: Target, is_spell: bool, depth: usize) -> String {
        // Room is kept for the one effect that each list still to come must have.
        let count = if self.room > 9 {
            1 + self.dice.below(3)
        } else {
            1
        };
        self.room = self.room.saturating_sub(count);
        let effects: Vec<_> = (0..count)
            .map(|_| self.effect(target, is_spell, depth))
            .collect();
        format!("[{}]", effects.join(", "))
    }

    fn effect(&mut self, target: Target, is_spell: bool, depth: usize) -> String {
        let may_nest = (depth < MAX_EFFECT_NESTING && self.room > 6) || self.slips();
        if may_nest && self.one_in(if depth == 0 { 3 } else { 2 }) {
            if self.one_in(4) {
                return format!(
                    "OnCaster({})",
                    self.effects(Target::Caster, is_spell, depth + 1)
                );
            }
            let condition = self.condition(is_spell);
            let [then, otherwise] = [0, 1].map(|_| self.effects(target, is_spell, depth + 1));
            return format!("If(condition: {condition}, then: {then}, otherwise: {otherwise})");
        }
        let options = self.plain_effects(target);
        options[self.dice.below(options.len())].clone()
    }

    fn plain_effects(&mut self, target: Target) -> Vec<String> {
        use {Duration::*, Target::*};
        let whose = self.pick(&[Whose::Caster, Whose::Target]);
        let lasts = [
            SaveEnds,
            ThisTurn,
            Battle,
            UntilNextTurnStarts(whose),
            UntilNextTurnEnds(whose),
        ];
        let lasts = format!("lasts: {:?}", self.pick(&lasts));
        let (amount, signed) = (self.number(1, 20), self.number(-20, 20));
        let (vital, pool) = (
            self.pick(&["Life", "Stamina"]),
            self.pick(&["Action", "Stamina"]),
        );
        let (value, kind) = (self.value(), self.pick(&RollKind::ALL));
        let (person, other) = (target != Cell, !matches!(target, Cell | Caster));
        let (site, anywhere) = (matches!(target, Cell | Area(Reach::Contact)), self.slips());
        let options = [
            (
                true,
                format!("{}(Mana, {amount})", self.pick(&["Grant", "Drain"])),
            ),
            (person, format!("Heal({vital}, {amount})")),
            (
                person,
                format!("Modify(value: {value:?}, by: {signed}, {lasts})"),
            ),
            (person, format!("Ongoing(power: {}, {lasts})", 2 * amount)),
            (
                person,
                format!("Regenerate(restores: {vital}, amount: {amount}, {lasts})"),
            ),
            (person, format!("Lock(kind: {kind:?}, {lasts})")),
            (
                person,
                format!("Remove({})", self.pick(&["Harmful", "Helpful", "All"])),
            ),
            (person, format!("Grant({pool}, {amount})")),
            (person, format!("Drain({pool}, {amount})")),
            (
                other,
                format!("Push(cells: {amount}, follow: {})", self.one_in(2)),
            ),
            (other, format!("Pull(cells: {amount})")),
            (matches!(target, Ally | Enemy), "Swap".into()),
            (
                site,
                format!("RaiseCover({})", self.pick(&["Light", "Heavy"])),
            ),
            (target == Cell, "Teleport".into()),
            (target == Cell, r#"Summon("familiar")"#.into()),
        ];
        let fitting = options.into_iter().filter(|&(fits, _)| fits || anywhere);
        fitting.map(|(_, effect)| effect).collect()
    }
}
