//! A number in an effect: either fixed, or a formula such as `"2 + caster.int + 1d6"` that is read from the match.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{DiceSpec, Value, Whose};

const MAX_PARTS: usize = 8;
const MAX_NUMBER: i32 = 999;
const MAX_DICE: u8 = 10;
pub const DIE_SIDES: [u8; 6] = [4, 6, 8, 10, 12, 20];

/// The sum of a fixed number and its parts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Amount {
    pub fixed: i32,
    pub parts: Vec<Part>,
}

/// `times * reading / over`, rounded towards zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub times: i32,
    pub reading: Reading,
    pub over: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Of(Whose, Measure),
    /// Of the status or the ground that is acting.
    Stacks,
    /// By how much the cast or the hit beat the number that it needed.
    Margin,
    Mana,
    /// From the caster to the target, in cells.
    Distance,
    Dice(DiceSpec),
}

/// A number about one fighter.
#[derive(Clone, Debug, PartialEq)]
pub enum Measure {
    Value(Value),
    Level,
    Life,
    LifeLost,
    ActionDice,
    StaminaDice,
    /// Of the status with this id.
    Stacks(String),
}

const READINGS: [(&str, Reading); 4] = [
    ("stacks", Reading::Stacks),
    ("margin", Reading::Margin),
    ("mana", Reading::Mana),
    ("distance", Reading::Distance),
];
const MEASURES: [(&str, Measure); 5] = [
    ("level", Measure::Level),
    ("life", Measure::Life),
    ("life_lost", Measure::LifeLost),
    ("action_dice", Measure::ActionDice),
    ("stamina_dice", Measure::StaminaDice),
];

impl Amount {
    pub fn as_fixed(&self) -> Option<i32> {
        self.parts.is_empty().then_some(self.fixed)
    }

    pub fn total(&self, mut read: impl FnMut(&Reading) -> i32) -> i32 {
        self.parts.iter().fold(self.fixed, |sum, part| {
            sum + part.times * read(&part.reading) / part.over
        })
    }
}

impl From<i32> for Amount {
    fn from(fixed: i32) -> Self {
        Self {
            fixed,
            parts: Vec::new(),
        }
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut amount, mut start, mut is_in_brackets) = (Self::default(), 0, false);
        let text = text.trim();
        // A status's id may have a hyphen in it.
        for (at, letter) in text.char_indices().chain([(text.len(), '+')]) {
            is_in_brackets = (is_in_brackets || letter == '(') && letter != ')' && at < text.len();
            if matches!(letter, '+' | '-' | '−') && !is_in_brackets && (at > 0 || text.is_empty())
            {
                amount.add(&text[start..at])?;
                start = at;
            }
        }
        Ok(amount)
    }
}

impl Amount {
    fn add(&mut self, term: &str) -> Result<(), String> {
        let sign = if term.starts_with(['-', '−']) {
            -1
        } else {
            1
        };
        let term = term.strip_prefix(['+', '-', '−']).unwrap_or(term).trim();
        let number = |text: &str| {
            text.trim()
                .parse::<i32>()
                .ok()
                .filter(|it| (0..=MAX_NUMBER).contains(it))
        };
        if let Some(fixed) = number(term) {
            self.fixed = (self.fixed + sign * fixed).clamp(-MAX_NUMBER, MAX_NUMBER);
            return Ok(());
        }
        let (product, over) = term
            .split_once('/')
            .map_or((term, Some(1)), |(product, over)| (product, number(over)));
        let over = over.filter(|&it| it > 0).ok_or_else(|| {
            format!("in `{term}`, divide by a whole number from 1 to {MAX_NUMBER}")
        })?;
        let (times, name) = match product.split_once('*') {
            None => (1, product),
            Some((a, b)) => (number(a).map(|it| (it, b)))
                .or(number(b).map(|it| (it, a)))
                .ok_or_else(|| format!("in `{term}`, multiply by a whole number"))?,
        };
        self.parts.push(Part {
            times: sign * times,
            reading: name.trim().parse()?,
            over,
        });
        match self.parts.len() > MAX_PARTS {
            true => Err(format!("a formula has at most {MAX_PARTS} parts")),
            false => Ok(()),
        }
    }
}

impl FromStr for Reading {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let name = written.to_lowercase();
        if let Some((_, reading)) = READINGS.into_iter().find(|(it, _)| *it == name) {
            return Ok(reading);
        }
        if let Some((count, sides)) = name.split_once('d')
            && let (Ok(count), Ok(sides)) = (
                if count.is_empty() {
                    Ok(1)
                } else {
                    count.parse()
                },
                sides.parse(),
            )
        {
            return match (1..=MAX_DICE).contains(&count) && DIE_SIDES.contains(&sides) {
                true => Ok(Reading::Dice(DiceSpec { count, sides })),
                false => Err(format!(
                    "`{written}`: roll 1 to {MAX_DICE} dice, with 4, 6, 8, 10, 12 or 20 sides"
                )),
            };
        }
        let (whose, rest) = match written.split_once('.') {
            Some((whose, rest)) if whose.eq_ignore_ascii_case("caster") => (Whose::Caster, rest),
            Some((whose, rest)) if whose.eq_ignore_ascii_case("target") => (Whose::Target, rest),
            _ => {
                return Err(format!(
                    "`{written}` is no amount: write a number, `1d6`, `caster.int`, `target.life_lost`, `stacks`, `margin`, `mana` or `distance`"
                ));
            }
        };
        let status = rest
            .strip_prefix("stacks(")
            .and_then(|it| it.strip_suffix(')'))
            .map(|id| Measure::Stacks(id.trim().to_owned()));
        let value = Value::ALL
            .into_iter()
            .find(|it| format!("{it:?}").eq_ignore_ascii_case(&rest.replace('_', "")))
            .map(Measure::Value);
        let other = MEASURES
            .into_iter()
            .find(|(it, _)| it.eq_ignore_ascii_case(rest))
            .map(|(_, it)| it);
        (status.or(value).or(other).map(|it| Reading::Of(whose, it))).ok_or_else(|| {
            format!("a fighter has no `{rest}`: write a value such as `int`, or `level`, `life`, `life_lost`, `action_dice`, `stamina_dice` or `stacks(id)`")
        })
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Reading::Of(whose, measure) = self else {
            return match self {
                Reading::Dice(DiceSpec { count, sides }) => write!(f, "{count}d{sides}"),
                _ => READINGS
                    .iter()
                    .filter(|(_, it)| it == self)
                    .try_for_each(|(name, _)| f.write_str(name)),
            };
        };
        write!(f, "{}.", format!("{whose:?}").to_lowercase())?;
        match measure {
            Measure::Value(value) => f.write_str(&format!("{value:?}").to_lowercase()),
            Measure::Stacks(id) => write!(f, "stacks({id})"),
            _ => MEASURES
                .iter()
                .filter(|(_, it)| it == measure)
                .try_for_each(|(name, _)| f.write_str(name)),
        }
    }
}

impl Amount {
    /// The formula, with each reading as `name` gives it.
    pub fn written(&self, [minus, times]: [char; 2], name: impl Fn(&Reading) -> String) -> String {
        let parts = self.parts.iter().map(|part| {
            let factor = Some(part.times.abs())
                .filter(|&it| it != 1)
                .map(|it| format!("{it} {times} "));
            let divisor = Some(part.over)
                .filter(|&it| it != 1)
                .map(|it| format!(" / {it}"));
            (
                part.times,
                format!(
                    "{}{}{}",
                    factor.unwrap_or_default(),
                    name(&part.reading),
                    divisor.unwrap_or_default()
                ),
            )
        });
        let fixed = (self.fixed != 0 || self.parts.is_empty())
            .then(|| (self.fixed, self.fixed.abs().to_string()));
        let mut terms: Vec<(i32, String)> = parts.chain(fixed).collect();
        terms.sort_by_key(|(sign, _)| *sign < 0);
        terms.into_iter().fold(String::new(), |all, (sign, term)| {
            match (all.is_empty(), sign < 0) {
                (true, false) => term,
                (true, true) => format!("{minus}{term}"),
                (false, false) => format!("{all} + {term}"),
                (false, true) => format!("{all} {minus} {term}"),
            }
        })
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_fixed() {
            Some(fixed) => serializer.serialize_i32(fixed),
            None => serializer.serialize_str(&self.written(['-', '*'], Reading::to_string)),
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrFormula)
    }
}

struct NumberOrFormula;

impl de::Visitor<'_> for NumberOrFormula {
    type Value = Amount;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number, or a formula in quotes such as \"1 + caster.int\"")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Amount, E> {
        i16::try_from(number)
            .map(|it| i32::from(it).into())
            .map_err(|_| E::custom("this number is out of range"))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Amount, E> {
        self.visit_i64(i64::try_from(number).unwrap_or(i64::MAX))
    }

    fn visit_str<E: de::Error>(self, formula: &str) -> Result<Amount, E> {
        formula.parse().map_err(E::custom)
    }
}

#[test]
fn a_formula_is_read_however_it_is_spaced_and_written_back_the_same() {
    let amount: Amount = "-1+Caster.INT*2 - target.stacks(slow-burn)/2 + d6"
        .parse()
        .unwrap();
    let written = amount.written(['-', '*'], Reading::to_string);
    assert_eq!(
        written,
        "2 * caster.int + 1d6 - target.stacks(slow-burn) / 2 - 1"
    );
    assert_eq!(
        (
            amount.total(|_| 5),
            written.parse::<Amount>().unwrap().total(|_| 5)
        ),
        (12, 12)
    );
    for bad in [
        "",
        "1 +",
        "int",
        "caster.luck",
        "1d7",
        "mana / 0",
        "mana * mana",
        "target.stacks(x",
    ] {
        assert!(bad.parse::<Amount>().is_err(), "{bad}");
    }
}
