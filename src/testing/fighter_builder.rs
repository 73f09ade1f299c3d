//! A builder for the fighters in tests.

use std::collections::BTreeMap;

use crate::rules::*;

/// A blank fighter has Power 5 with either weapon, and soaks that on 4+.
pub const SWORD: &str = "(kind: Melee, lethality: 3)";
pub const BOW: &str = "(kind: Ranged, might: Dex, lethality: 3)";

/// Spell tiers. The first two attack with Power 5.
pub const BOLT: &str = "(target: Enemy, attack: (kind: Ranged, might: Int, lethality: 3))";
pub const SHOCK: &str = "(target: Enemy, attack: (kind: Melee, might: Int, lethality: 3))";
pub const CURSE: &str =
    "(target: Enemy, range: Ranged, effects: [Modify(value: Guard, by: -1, lasts: Battle)])";
pub const BLESS: &str = "(target: Caster, effects: [Modify(value: Guard, by: 1, lasts: Battle)])";
/// The imp is a blank fighter with 1 life, which every `BoutBuilder` defines.
pub const SUMMON: &str = r#"(target: Cell, range: Ranged, effects: [Summon("imp")])"#;

/// A spell tier that applies these effects to the caster.
pub fn on_self(effects: &str) -> String {
    format!("(target: Caster, effects: [{effects}])")
}

pub fn on_ally(effects: &str) -> String {
    format!("(target: Ally, range: Ranged, effects: [{effects}])")
}

pub fn on_enemy(effects: &str) -> String {
    format!("(target: Enemy, range: Ranged, effects: [{effects}])")
}

/// Blank unless told otherwise: level 1, every stat 1, 3 life, and no gear. That makes 3 of each
/// A4 value, Cover 7 in the open, Protection 1, and Power 2 unarmed.
#[derive(Clone, Debug)]
pub struct FighterBuilder {
    pub(super) ruleset: Ruleset,
    pub(super) side: Side,
    pub(super) cell: Cell,
    pub(super) stats: Stats,
    pub(super) full_life: Option<u8>,
    pub(super) bonuses: BTreeMap<Value, i8>,
    pub(super) weapons: Vec<String>,
    pub(super) spells: Vec<[String; 3]>,
    pub(super) powers: Vec<(Activation, String)>,
    pub(super) shield: Option<String>,
    pub(super) potions: Vec<String>,
    pub(super) size: Size,
    life: Option<u8>,
    action: Option<u8>,
    stamina: Option<u8>,
}

pub fn blue() -> FighterBuilder {
    FighterBuilder::of(Side::Blue)
}

pub fn red() -> FighterBuilder {
    FighterBuilder::of(Side::Red)
}

pub fn green() -> FighterBuilder {
    FighterBuilder::of(Side::Green)
}

impl FighterBuilder {
    pub fn of(side: Side) -> Self {
        Self {
            ruleset: Ruleset::Arena,
            side,
            cell: Cell::default(),
            stats: Stats {
                scores: [1; 5],
                level: 1,
            },
            full_life: None,
            bonuses: BTreeMap::new(),
            weapons: Vec::new(),
            spells: Vec::new(),
            powers: Vec::new(),
            shield: None,
            potions: Vec::new(),
            size: Size::Medium,
            life: None,
            action: None,
            stamina: None,
        }
    }

    pub fn at(mut self, x: i8, y: i8) -> Self {
        self.cell = Cell::new(x, y);
        self
    }

    pub fn stat(mut self, stat: Stat, score: i8) -> Self {
        self.stats.scores[stat as usize] = score;
        self
    }

    pub fn level(mut self, level: u8) -> Self {
        self.stats.level = level;
        self
    }

    /// Adds a modifier, by way of the fighter's armour.
    pub fn bonus(mut self, value: Value, amount: i8) -> Self {
        self.bonuses.insert(value, amount);
        self
    }

    /// A weapon with this attack, in RON. More fields of the weapon may follow it.
    pub fn weapon(mut self, attack: &str) -> Self {
        self.weapons.push(attack.to_owned());
        self
    }

    /// A spell with this RON for all three tiers.
    pub fn spell(self, tier: impl AsRef<str>) -> Self {
        self.tiered_spell([tier.as_ref(); 3])
    }

    pub fn tiered_spell(mut self, tiers: [&str; 3]) -> Self {
        self.spells.push(tiers.map(str::to_owned));
        self
    }

    /// A power that does this, in RON.
    pub fn power(mut self, action: Activation, does: impl Into<String>) -> Self {
        self.powers.push((action, does.into()));
        self
    }

    /// A shield with these modifiers, in RON.
    pub fn shield(mut self, modifiers: &str) -> Self {
        self.shield = Some(modifiers.to_owned());
        self
    }

    /// A potion with these effects, in RON.
    pub fn potion(mut self, effects: &str) -> Self {
        self.potions.push(effects.to_owned());
        self
    }

    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    pub fn full_life(mut self, life: u8) -> Self {
        self.full_life = Some(life);
        self
    }

    /// The fighter's current life when the match starts.
    pub fn life(mut self, life: u8) -> Self {
        self.life = Some(life);
        self
    }

    /// Action dice to react with before their first turn.
    pub fn action(mut self, dice: u8) -> Self {
        self.action = Some(dice);
        self
    }

    pub fn stamina(mut self, dice: u8) -> Self {
        self.stamina = Some(dice);
        self
    }

    pub(super) fn set_pools(&self, fighter: &mut Fighter) {
        fighter.life.now = self.life.unwrap_or(fighter.life.now);
        fighter.stance.prone = self.ruleset == Ruleset::Tactics && fighter.life.now == 0;
        fighter.action.0 = self.action.unwrap_or(fighter.action.0);
        fighter.stamina.0 = self.stamina.unwrap_or(fighter.stamina.0);
    }
}
