//! `aleator odds`. Scripts rely on its flags and keys: add, but never rename.

use serde_json::{Map, Value};

use super::Failure;
use crate::content::Content;
use crate::odds;
use crate::rules::{ArenaRules, Life, Rules, Tier};
use crate::text::{Language, Text};

const MAX_DICE: u8 = 30;
const MAX_VALUE: i32 = 1_000_000;

#[derive(clap::Args)]
pub struct Odds {
    #[command(subcommand)]
    roll: Roll,
    /// Print one JSON object and nothing else
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Roll {
    /// Action dice against the number that a move needs
    #[command(allow_negative_numbers = true)]
    Move {
        #[command(flatten)]
        roll: DiceSpec,
        /// The total that the dice must reach
        #[arg(long, value_name = "T", value_parser = value)]
        need: i32,
    },
    /// Action dice and Melee against a defender, who may counter
    #[command(allow_negative_numbers = true)]
    Strike {
        #[command(flatten)]
        roll: DiceSpec,
        /// The attacker's Melee
        #[arg(long, value_name = "M", value_parser = value)]
        melee: i32,
        /// The defender's Melee and Guard together
        #[arg(long, value_name = "T", value_parser = value)]
        target: i32,
        /// The dice that the defender always counters with
        #[arg(long, value_name = "K", default_value_t = 0, value_parser = dice::<0>)]
        counter: u8,
        /// Roll one more die, and discard the highest
        #[arg(long)]
        crowded: bool,
    },
    /// Action dice and Shooting against Cover
    #[command(allow_negative_numbers = true)]
    Shot {
        #[command(flatten)]
        roll: DiceSpec,
        /// The attacker's Shooting
        #[arg(long, value_name = "S", value_parser = value)]
        shooting: i32,
        /// The defender's Cover
        #[arg(long, value_name = "C", value_parser = value)]
        cover: i32,
    },
    /// Stamina dice and Protection against Power
    #[command(allow_negative_numbers = true)]
    Soak {
        #[command(flatten)]
        roll: DiceSpec,
        /// The defender's Protection
        #[arg(long, value_name = "P", value_parser = value)]
        protection: i32,
        /// The attack's Power
        #[arg(long, value_name = "W", value_parser = value)]
        power: i32,
    },
    /// Mana dice against a tier, with the dispel and the backlash
    #[command(allow_negative_numbers = true)]
    Cast {
        #[command(flatten)]
        roll: DiceSpec,
        /// 3, 7 or 15
        #[arg(long, value_name = "T")]
        tier: u8,
        /// The dice that an enemy always dispels with
        #[arg(long, value_name = "K", default_value_t = 0, value_parser = dice::<0>)]
        dispel: u8,
        /// The caster's life
        #[arg(long, value_name = "L", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
        life: u8,
    },
}

#[derive(clap::Args, Clone, Copy)]
struct DiceSpec {
    /// How many dice are rolled, 30 at most
    #[arg(long, value_name = "N", value_parser = dice::<1>)]
    dice: u8,
}

fn dice<const MIN: u8>(argument: &str) -> Result<u8, String> {
    let count = argument
        .parse()
        .ok()
        .filter(|count| (MIN..=MAX_DICE).contains(count));
    count.ok_or_else(|| format!("expected from {MIN} to {MAX_DICE} dice"))
}

fn value(argument: &str) -> Result<i32, String> {
    let value = argument
        .parse()
        .ok()
        .filter(|value| (-MAX_VALUE..=MAX_VALUE).contains(value));
    value.ok_or_else(|| format!("expected a whole number from -{MAX_VALUE} to {MAX_VALUE}"))
}

/// A JSON key, a label for the table, and a probability.
type Chance = (&'static str, &'static str, f64);

pub(super) fn run(args: &Odds) -> Result<(), Failure> {
    let (content, errors) = Content::builtin();
    let Some(Rules::Arena(rules)) = content.rules(Content::DEFAULT_RULES) else {
        return Err(errors.into());
    };
    let chances = compute_chances(rules, &args.roll)?;
    if args.json {
        // Adding zero turns the negative zero of an empty sum into a plain one.
        let keyed = chances
            .iter()
            .map(|&(key, _, chance)| (key.to_owned(), (chance.clamp(0.0, 1.0) + 0.0).into()));
        return super::print(&Value::Object(keyed.collect::<Map<_, _>>()).to_string());
    }
    let text = Text::new(Language::English);
    let rows = chances
        .iter()
        .map(|&(_, label, chance)| format!("{label:<36}{:>7}", text.percent(chance)));
    super::print(&rows.collect::<Vec<_>>().join("\n"))
}

fn compute_chances(rules: &ArenaRules, roll: &Roll) -> Result<Vec<Chance>, Failure> {
    let snake_eyes = |DiceSpec { dice }, crowded| {
        (
            "snake_eyes",
            "snake eyes",
            odds::snake_eyes(rules, dice, crowded),
        )
    };
    Ok(match *roll {
        Roll::Move { roll, need } => vec![
            (
                "success",
                "the move succeeds",
                odds::at_least(roll.dice, need),
            ),
            snake_eyes(roll, false),
        ],
        Roll::Strike {
            roll,
            melee,
            target,
            counter,
            crowded,
        } => {
            let hit = odds::strike(roll.dice, crowded, target - melee, 0, |_| counter);
            vec![("hit", "the strike hits", hit), snake_eyes(roll, crowded)]
        }
        Roll::Shot {
            roll,
            shooting,
            cover,
        } => vec![
            (
                "hit",
                "the shot hits",
                odds::at_least(roll.dice, cover - shooting),
            ),
            snake_eyes(roll, false),
        ],
        Roll::Soak {
            roll,
            protection,
            power,
        } => vec![(
            "success",
            "the hit is soaked",
            odds::at_least(roll.dice, power - protection),
        )],
        Roll::Cast {
            roll,
            tier,
            dispel,
            life,
        } => {
            let needs = Tier::ALL.map(|tier| rules.magic.tiers[tier]);
            let Some(tier) = Tier::ALL
                .into_iter()
                .find(|&it| rules.magic.tiers[it] == tier)
            else {
                let [low, mid, high] = needs;
                return Err(Failure::Usage(format!(
                    "--tier must be {low}, {mid} or {high}, not {tier}"
                )));
            };
            let cast = odds::cast_against(
                rules,
                roll.dice,
                tier,
                Life {
                    now: life,
                    full: life,
                },
                dispel,
            );
            vec![
                ("success", "the spell is cast and stands", cast.success),
                ("surge", "surge", cast.double_sixes),
                snake_eyes(roll, false),
                (
                    "spell_lost",
                    "backlash burns out the spell",
                    cast.spell_lost,
                ),
                ("downed", "backlash downs or kills the caster", cast.downed),
                ("killed", "backlash kills the caster", cast.killed),
            ]
        }
    })
}
