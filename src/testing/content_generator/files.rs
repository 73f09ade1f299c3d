//! Whole files. Fighters carry the gear `wild` and `spare`, and a summons brings `familiar`.

use ron::{Options, extensions::Extensions};

use super::ContentGenerator;
use crate::rules::*;

impl ContentGenerator {
    /// Prefixes the text of a file with its ruleset's tag.
    pub fn with_ruleset_tag(&self, text: &str) -> String {
        match self.ruleset {
            Ruleset::Arena => text.to_owned(),
            Ruleset::Tactics => format!("Tactics{text}"),
        }
    }

    fn file(&self, fields: &str) -> String {
        self.with_ruleset_tag(&format!(r#"(name: "Wild", {fields})"#))
    }

    pub fn spell(&mut self) -> String {
        let [low, mid, high] = Tier::ALL.map(|_| self.tier(false));
        self.file(&format!(
            "colour: (0, 9, 255), tiers: (low: {low}, mid: {mid}, high: {high})"
        ))
    }

    pub fn power(&mut self) -> String {
        use Activation::*;
        let action = self.pick(&[Standard, Move, Minor, Free, Free, TurnStart, TurnEnd]);
        let does = self.tier(action.cost().is_none());
        self.file(&format!(
            "colour: (0, 9, 255), action: {action:?}, does: {does}"
        ))
    }

    pub fn weapon(&mut self) -> String {
        self.room = 16;
        let (attack, held) = (self.attack(true), self.held_gear_fields());
        let may_load =
            self.pick_ruleset() == Ruleset::Tactics && attack.starts_with("(kind: Ranged");
        let loads = may_load && self.one_in(2);
        self.file(&format!("attack: {attack}, needs_loading: {loads}, {held}"))
    }

    pub fn shield(&mut self) -> String {
        let held = self.held_gear_fields();
        self.file(&held)
    }

    fn held_gear_fields(&mut self) -> String {
        let (hands, value, by) = (self.number(1, 2), self.value(), self.number(-20, 20));
        let when = self.moment(None);
        format!("hands: {hands}, modifiers: {{{value:?}: {by}}}, when: {{{when}}}")
    }

    pub fn status(&mut self) -> String {
        let (value, by, stacks) = (self.value(), self.number(-20, 20), self.number(1, 20));
        let special = self.pick(&[
            "",
            "",
            "changes_side: true,",
            "form: \"familiar\",",
            "attacks: OnlySource,",
            "attacks: NeverSource,",
        ]);
        let answer = self.pick(&[
            "IsTargeted: [Cancel]",
            "IsTargeted: [Redirect(Back)]",
            "IsTargeted: [Redirect(ToSource)]",
            "IsTargeted: [OnOther([Hurt(1)])]",
        ]);
        let moment = self.one_in(3).then_some(Moment::Expires);
        let (when, uses) = (self.moment(moment), self.pick(&["", "uses: 2,"]));
        self.file(&format!("colour: (0, 9, 255), stacks: {stacks}, modifiers: {{{value:?}: {by}}}, {special} {uses} when: {{{when}, {answer}}}"))
    }

    pub fn ground(&mut self) -> String {
        self.room = 16;
        let (movement, moment) = (
            self.pick(&["Free", "Slows", "Blocks"]),
            self.pick(&["Enters", "Enters", "TurnStarts", "TurnEnds", "Expires"]),
        );
        let effects = self.effects(Target::Enemy, false, 0);
        self.file(&format!(
            "colour: (0, 9, 255), movement: {movement}, when: {{{moment}: {effects}}}"
        ))
    }

    fn moment(&mut self, wanted: Option<Moment>) -> String {
        use Moment::*;
        let moments = [
            FirstTurn, TurnStarts, TurnEnds, IsHurt, Casts, Hits, Hurts, IsHit, Moves, Falls,
            Soaks, Surges, Counters, Dispels,
        ];
        let in_ruleset = if self.ruleset == Ruleset::Arena {
            &moments
        } else {
            &moments[..10]
        };
        let moment = wanted.unwrap_or_else(|| self.pick(in_ruleset));
        self.room = 16;
        let target = if moment.concerns_another() {
            Target::Enemy
        } else {
            Target::Caster
        };
        format!("{moment:?}: {}", self.effects(target, false, 0))
    }

    pub fn potion(&mut self) -> String {
        self.room = 16;
        let effects = self.effects(Target::Ally, false, 0);
        self.file(&format!("effects: {effects}"))
    }

    /// `known` lists the ids of the fighter's spells or powers.
    pub fn fighter(&mut self, known: &[&str]) -> String {
        let [str, con, dex, wil] = [0; 4].map(|_| self.pick(&[1, 1, 1, 2, 2, 3, 3, 20, -20]));
        let scores = format!("(str: {str}, con: {con}, dex: {dex}, int: 2, wil: {wil})");
        let numbers = match self.ruleset {
            Ruleset::Arena => {
                let life = self.pick(&[2, 3, 6, 20]);
                format!(r#"stats: Given{scores}, life: {life}, armour: "mail", spells: {known:?}"#)
            }
            Ruleset::Tactics => {
                let [ac, fortitude, reflex, will] = [0; 4].map(|_| self.number(0, 60));
                format!(
                    "abilities: {scores}, level: {}, size: {}, hit_points: {}, speed: {}, \
                    initiative: {}, powers: {known:?}, \
                    defences: (ac: {ac}, fortitude: {fortitude}, reflex: {reflex}, will: {will})",
                    self.number(1, 30),
                    self.pick(&["Tiny", "Medium", "Medium", "Gargantuan"]),
                    self.pick(&[1, 20, 60, 250, 250]),
                    self.number(0, 15),
                    self.number(-40, 40),
                )
            }
        };
        let weapons = self.pick(&[&["wild"][..], &["wild", "spare"], &["spare", "wild"]]);
        let shield = self.pick(&[None, None, Some("wild")]);
        let kit = format!(r#"weapons: {weapons:?}, shield: {shield:?}, potions: ["wild", "wild"]"#);
        self.file(&format!(r#"look: "mage", {numbers}, {kit}"#))
    }

    /// A copy of `model`, with random values for some of the numbers that Tournament or Tactics adds.
    pub fn rules(&mut self, model: &Rules) -> String {
        let mut rules = model.clone();
        let numbers = match &mut rules {
            Rules::Arena(ArenaRules {
                tournament, limits, ..
            }) => {
                for switch in Switch::ALL {
                    tournament.switches.set(switch, !self.one_in(4));
                }
                vec![
                    (&mut tournament.fatigue_penalty, 0, 255),
                    (&mut tournament.least_refill, 0, 10),
                    (&mut tournament.charge_bonus, 0, 255),
                    (&mut tournament.grab_need, 0, 255),
                    (&mut tournament.unrolled_dice, 1, 10),
                    (&mut limits.dice_in_pool, 1, 99),
                ]
            }
            Rules::Tactics(TacticsRules {
                turn,
                attacks,
                moves,
                saves,
                limits,
                ..
            }) => {
                self.room = 16;
                let unarmed = format!("(kind: Melee, {}, {})", self.d20(true), self.riders(false));
                // If a deliberate error makes the text unparsable, the model's attack is kept.
                let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
                if let Ok(unarmed) = options.from_str(&unarmed) {
                    attacks.unarmed = unarmed;
                }
                vec![
                    (&mut turn.actions.standard, 0, 5),
                    (&mut turn.actions.r#move, 0, 5),
                    (&mut turn.actions.minor, 0, 5),
                    (&mut turn.action_points, 0, 5),
                    (&mut attacks.critical_on, 2, 21),
                    (&mut attacks.fumble_on, 0, 1),
                    (&mut attacks.levels_per_bonus, 1, 30),
                    (&mut attacks.double_dice_from_level, 0, 255),
                    (&mut attacks.charge_bonus, 0, 255),
                    (&mut attacks.advantage_bonus, 0, 255),
                    (&mut attacks.prone_penalty, 0, 255),
                    (&mut attacks.running_penalty, 0, 255),
                    (&mut attacks.light_cover_penalty, 0, 255),
                    (&mut attacks.heavy_cover_penalty, 0, 255),
                    (&mut attacks.sizes_too_large_to_grab, 0, 255),
                    (&mut moves.shift, 1, 21),
                    (&mut moves.run_bonus, 0, 21),
                    (&mut moves.crawl_divisor, 1, 21),
                    (&mut moves.shortest_charge, 1, 21),
                    (&mut moves.bull_rush_push, 1, 21),
                    (&mut saves.need, 1, 21),
                    (&mut saves.failures_to_die, 1, 5),
                    (&mut limits.fighters, 4, 16),
                ]
            }
        };
        for (number, least, most) in numbers {
            if self.one_in(3) {
                *number = self.number(least, most) as u8;
            }
        }
        self.with_ruleset_tag(&ron::to_string(&rules).unwrap())
    }
}
