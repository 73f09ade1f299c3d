//! Names of the things in a match, and formatting of sums.

use super::{Text, signed, tr};
use crate::record::MatchOptions;
use crate::rules::{
    ActionSource, Band, Entry, GearId, Health, PowerId, ProfileId, Reach, Roll, Ruleset, Setup,
    Sheet, Side, SpellId, Sum, Term, TermSource, Tier, Value, Vital,
};

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub text: &'a Text,
    pub setup: &'a Setup,
}

impl Words<'_> {
    pub fn side(&self, side: Side) -> String {
        self.text.variant("side", side)
    }

    /// The people who play a side, or its colour if none has a name.
    pub fn team(&self, options: &MatchOptions, side: Side) -> String {
        match options.names_of(self.setup, side) {
            names if names.is_empty() => self.side(side),
            names => self.text.list(names),
        }
    }

    /// [`Words::team`], for a side and its allies.
    pub fn alliance(&self, options: &MatchOptions, side: Side) -> String {
        self.text
            .all_of(self.setup.allies(side).map(|it| self.team(options, it)))
    }

    pub fn band(&self, band: Band) -> String {
        self.text.variant("band", band)
    }

    /// `Close`, or `5 squares`.
    pub fn reach(&self, reach: Reach) -> String {
        match reach {
            Reach::Squares(squares) => tr!(self.text, "squares", squares = squares),
            band => self.text.variant("band", band),
        }
    }

    pub fn vital(&self, vital: Vital) -> String {
        match self.setup.rules.ruleset() {
            Ruleset::Arena => self.text.variant("vital", vital),
            Ruleset::Tactics => tr!(self.text, "vital-hitpoints"),
        }
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn health(&self, health: Health) -> String {
        match (self.setup.rules.ruleset(), health) {
            (Ruleset::Tactics, Health::Dying) => tr!(self.text, "health-down"),
            _ => self.text.variant("health", health),
        }
    }

    pub fn value(&self, value: Value) -> String {
        self.text.variant("value", value)
    }

    pub fn fighter(&self, fighter: &Sheet) -> String {
        let entrant = self.setup.entrants.get(fighter.id.index());
        entrant
            .and_then(|entrant| Some(self.text.name(entrant.name.as_ref()?)))
            .unwrap_or_else(|| {
                let kind = self.profile(fighter.identity.profile);
                tr!(
                    self.text,
                    "unnamed-fighter",
                    side = self.side(fighter.side()),
                    kind = kind
                )
            })
    }

    /// The fighter's name, truncated for places where a long one would push out the text around it.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn fighter_in_brief(&self, fighter: &Sheet) -> String {
        const MAX_LETTERS: usize = 22;
        let name = self.fighter(fighter);
        match name.char_indices().nth(MAX_LETTERS) {
            Some((end, _)) => format!("{}…", name[..end].trim_end()),
            None => name,
        }
    }

    pub fn profile(&self, profile: ProfileId) -> String {
        let Entry { id, item } = &self.setup.profiles[usize::from(profile.0)];
        self.text.content(&format!("fighter-{id}"), &item.name)
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn profile_description(&self, profile: ProfileId) -> String {
        let Entry { id, item } = &self.setup.profiles[usize::from(profile.0)];
        self.text
            .content(&format!("fighter-{id}-description"), &item.description)
    }

    pub fn gear(&self, gear: GearId) -> String {
        let Entry { id, item } = &self.setup.gear[usize::from(gear.0)];
        self.text.content(id, &item.name)
    }

    pub fn spell(&self, spell: SpellId) -> String {
        let Entry { id, item } = &self.setup.spells[usize::from(spell.0)];
        self.text.content(&format!("spell-{id}"), &item.name)
    }

    pub fn power(&self, power: PowerId) -> String {
        let Entry { id, item } = &self.setup.powers[usize::from(power.0)];
        self.text.content(&format!("power-{id}"), &item.name)
    }

    /// `7+`.
    pub fn tier(&self, tier: Tier) -> String {
        tr!(
            self.text,
            "or-more",
            number = self.setup.arena_rules().magic.tiers[tier]
        )
    }

    fn entry_name(&self, kind: &str, id: &str, name: &str) -> String {
        self.text.content(&format!("{kind}-{id}"), name)
    }

    pub fn source(&self, source: ActionSource) -> String {
        match source {
            ActionSource::Body => tr!(self.text, "unarmed"),
            ActionSource::Weapon(gear) | ActionSource::Potion(gear) | ActionSource::Gear(gear) => {
                self.gear(gear)
            }
            ActionSource::Power(power) => self.power(power),
            ActionSource::Status(status) => self.entry_name(
                "status",
                &self.setup.statuses[usize::from(status.0)].id,
                &self.setup[status].name,
            ),
            ActionSource::Ground(ground) => self.entry_name(
                "ground",
                &self.setup.grounds[usize::from(ground.0)].id,
                &self.setup[ground].name,
            ),
            ActionSource::Shove => self.text.variant("shove", self.setup.rules.ruleset()),
            ActionSource::Grab => tr!(self.text, "deed-grab"),
            ActionSource::Run => tr!(self.text, "deed-run"),
            ActionSource::Escape(stat) => {
                tr!(self.text, "deed-escape", stat = self.value(stat.into()))
            }
            ActionSource::Spell(spell, _) => self.spell(spell),
        }
    }

    /// Like [`Words::source`], but a spell's name includes its tier.
    pub fn source_in_full(&self, source: ActionSource) -> String {
        match source {
            ActionSource::Spell(spell, tier) => {
                tr!(
                    self.text,
                    "spell-at-tier",
                    spell = self.spell(spell),
                    tier = self.tier(tier)
                )
            }
            _ => self.source(source),
        }
    }

    /// The kept dice: `3 + 5`. A roll of more than ten dice is shown as its total.
    pub fn faces(&self, roll: &Roll) -> String {
        const MAX_LISTED: usize = 10;
        if roll.faces.len() > MAX_LISTED {
            return roll.total().to_string();
        }
        let faces: Vec<String> = roll.kept().map(|face| face.0.to_string()).collect();
        faces.join(" + ")
    }

    /// `3 + 5 = 8`, or for one die just `3`.
    pub fn dice_sum(&self, roll: &Roll) -> String {
        let (faces, total) = (self.faces(roll), roll.total());
        match faces == total.to_string() {
            true => faces,
            false => tr!(self.text, "sum", terms = faces, total = total),
        }
    }

    /// `3 + 4 = 7`, or after a surge `(6 + 6) × 2 = 24`.
    pub fn cast_sum(&self, roll: &Roll, total: i32, surge: bool) -> String {
        let times = self.setup.arena_rules().magic.surge_multiplier;
        match surge {
            true => tr!(
                self.text,
                "surge-sum",
                faces = self.faces(roll),
                times = times,
                total = total
            ),
            false => self.dice_sum(roll),
        }
    }

    pub fn backlash_sum(&self, total: i32, dice: u8) -> String {
        tr!(
            self.text,
            "backlash-sum",
            total = total,
            dice = dice,
            backlash = total * i32::from(dice)
        )
    }

    /// `3 + 5 + Melee 4 = 12`. With no roll, the dice were void.
    pub fn roll_sum(&self, roll: Option<&Roll>, value: Value, bonus: &Sum) -> String {
        let dice = roll.map(|roll| self.faces(roll));
        let total = roll.map_or(0, Roll::total) + bonus.total();
        let terms: Vec<String> = dice
            .into_iter()
            .chain([self.values(value, bonus)])
            .collect();
        tr!(self.text, "sum", terms = terms.join(" + "), total = total)
    }

    /// Like [`Words::roll_sum`], but an empty bonus is left out.
    pub fn reaction_sum(&self, roll: &Roll, value: Value, bonus: &Sum) -> String {
        match bonus.is_empty() {
            true => self.dice_sum(roll),
            false => self.roll_sum(Some(roll), value, bonus),
        }
    }

    /// `3 + 5 + 4 = 12`.
    pub fn damage_sum(&self, roll: &Roll, bonus: i32) -> String {
        let sign = if bonus < 0 { '−' } else { '+' };
        let terms = format!("{} {sign} {}", self.faces(roll), bonus.abs());
        tr!(
            self.text,
            "sum",
            terms = terms,
            total = (roll.total() + bonus).max(0)
        )
    }

    /// A sum grouped by value, starting with `first`: `Melee 5 + Guard 2`.
    pub fn values(&self, first: Value, sum: &Sum) -> String {
        let is_excess = |term: &&Term| term.source == TermSource::CounterExcess;
        let others = Value::ALL.into_iter().filter(|&value| value != first);
        let parts = [first].into_iter().chain(others).filter_map(|value| {
            let terms = sum
                .0
                .iter()
                .filter(|term| term.value == value && !is_excess(term));
            let amount: i32 = terms.map(|term| term.amount).sum();
            (value == first || amount != 0).then(|| self.value_of(value, amount))
        });
        let excess = sum
            .0
            .iter()
            .filter(is_excess)
            .map(|term| format!(" − {}", -term.amount));
        parts.collect::<Vec<_>>().join(" + ") + &excess.collect::<String>()
    }

    /// `Melee 5`.
    pub fn value_of(&self, value: Value, amount: i32) -> String {
        tr!(
            self.text,
            "named-number",
            name = self.value(value),
            number = amount
        )
    }

    /// Every term with its source: `STR +2, DEX +2, level +1`.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn sum_breakdown(&self, sum: &Sum) -> String {
        let term = |term: &Term| {
            let name = self.term_source(term.source);
            tr!(
                self.text,
                "named-number",
                name = name,
                number = signed(term.amount)
            )
        };
        self.text.list(sum.0.iter().map(term))
    }

    fn term_source(&self, source: TermSource) -> String {
        match source {
            TermSource::Stat(stat) => self.value(stat.into()),
            TermSource::Gear(gear) => self.gear(gear),
            TermSource::Effect(source) => self.source(source),
            TermSource::CoverObject(kind) => self.text.variant("cover", kind),
            plain => self.text.variant("source", plain),
        }
    }
}
