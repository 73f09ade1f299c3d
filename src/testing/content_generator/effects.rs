//! Lists of effects, and their conditions.

use super::ContentGenerator;
use crate::rules::*;

impl ContentGenerator {
    pub(super) fn condition(&mut self, may_surge: bool) -> String {
        match self.dice.below(7) {
            4 => "Any([Has(\"wild\"), AtLeast(\"target.life_lost\", \"caster.int\")])".into(),
            0 => format!("Not({})", self.condition(may_surge)),
            1 => format!("Within({:?})", self.reach()),
            2 if may_surge || self.makes_error() => "Surged".into(),
            3 if may_surge => format!("ManaLeft({})", self.number(1, 5)),
            _ => self.pick(&["Wounded", "IsAlly", "IsEnemy"]).into(),
        }
    }

    pub(super) fn effects(&mut self, target: Target, is_spell: bool, depth: usize) -> String {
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
        let may_nest = (depth < MAX_EFFECT_NESTING && self.room > 6) || self.makes_error();
        if may_nest && self.one_in(if depth == 0 { 3 } else { 2 }) {
            if self.one_in(6) {
                let [one, other] = [0, 1].map(|_| self.effects(target, is_spell, depth + 1));
                return format!("OneOf([{one}, {other}])");
            }
            if self.one_in(6) {
                return format!(
                    "OnNearby({:?}, {})",
                    self.reach(),
                    self.effects(Target::AllEnemies, is_spell, depth + 1)
                );
            }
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
        let is_arena = self.pick_ruleset() == Ruleset::Arena;
        let (vital, kind, points) = match is_arena {
            true => (
                self.pick(&["Life", "Stamina"]),
                self.pick(&RollKind::ALL),
                amount,
            ),
            false => ("Life", self.pick(&RollKind::ALL[..4]), self.number(1, 100)),
        };
        let (value, pool) = (self.value(), self.pick(&["Action", "Stamina"]));
        let (person, other) = (target != Cell, !matches!(target, Cell | Caster));
        let (site, anywhere) = (
            target == Cell || target == self.cover_area(),
            self.makes_error(),
        );
        let options = [
            (
                is_arena,
                format!("{}(Mana, {amount})", self.pick(&["Grant", "Drain"])),
            ),
            (person, format!("Heal({vital}, {points})")),
            (person && !is_arena, format!("Hurt({points})")),
            (person, "Hurt(\"1d4 - target.stacks(wild)\")".into()),
            (person && is_arena, format!("Hit(power: {})", 2 * amount)),
            (
                person,
                format!("Apply(status: \"wild\", stacks: {amount}, {lasts})"),
            ),
            (person, format!("Apply(status: \"spare\", {lasts})")),
            (
                true,
                format!(
                    "Lay(ground: \"wild\", lasts: {})",
                    self.pick(&["ThisTurn", "Battle", "UntilNextTurnStarts(Caster)"])
                ),
            ),
            (target == Fallen, format!("Revive({amount})")),
            (target == Fallen, "Revive(\"1d4\")".into()),
            (person && !is_arena, "Prone".into()),
            (
                person,
                format!("Modify(value: {value:?}, by: {signed}, {lasts})"),
            ),
            (person, format!("Ongoing(power: {}, {lasts})", 2 * amount)),
            (
                person,
                format!("Regenerate(restores: {vital}, amount: {points}, {lasts})"),
            ),
            (person, format!("Lock(kind: {kind:?}, {lasts})")),
            (
                person,
                format!("Remove({})", self.pick(&["Harmful", "Helpful", "All"])),
            ),
            (person && is_arena, format!("Grant({pool}, {amount})")),
            (person && is_arena, format!("Drain({pool}, {amount})")),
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
