//! The features of a fighter that their cost depends on. No gear, spell or power is referred to by name.

use serde::{Deserialize, Serialize};

use crate::rules::arena::{attack, soak};
use crate::rules::common::reach;
use crate::rules::tactics::modifiers;
use crate::rules::{
    ActionSource, AttackKind, AttackSpec, Effect, Rules, Ruleset, Sheet, Target, Tier, TierSpec,
    Value, Vital,
};

/// A feature of the cost model. The variants' names are the keys of the `.weights` files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Figure {
    // Each term starts with one of these four, as its intercept.
    Melee,
    Ranged,
    Magic,
    Support,

    Life,
    /// Melee and Guard, or AC.
    Defence,
    /// Cover, or the mean of the other three defences.
    SecondDefence,
    Protection,
    Stamina,
    Initiative,
    /// Speed, or the negated Move need.
    Pace,
    Potions,
    /// The effects of gear, origin and trait.
    Moments,

    Dice,
    Skill,
    /// Power, or the logarithm of the mean damage.
    Force,
    Deadly,
    Riders,
    Area,
    Loading,
    Limited,
    /// How many spells or powers there are to choose from.
    Lore,
    Heals,
}

/// The features of one way of fighting, with their amounts.
pub type Term = Vec<(Figure, f64)>;

/// With more initiative than this, going first is almost certain.
const MAX_INITIATIVE: i32 = 12;

pub fn terms(fighter: &Sheet) -> Vec<Term> {
    let (setup, shared_features) = (fighter.setup, shared_features(fighter));
    let weapons = |kind| {
        let of_kind = fighter
            .kit
            .weapons()
            .filter(move |&it| setup[it].attack_kind() == Some(kind));
        of_kind.map(ActionSource::Weapon)
    };
    let spells_and_powers: Vec<ActionSource> = (fighter
        .spellbook
        .iter()
        .map(|it| ActionSource::Spell(it.spell, Tier::High)))
    .chain(
        fighter
            .powers
            .iter()
            .map(|it| ActionSource::Power(it.power)),
    )
    .collect();
    let (attacks, others): (Vec<ActionSource>, Vec<ActionSource>) = spells_and_powers
        .iter()
        .partition(|&&it| setup.attack(it).is_some());

    let melee = strongest(
        fighter,
        Figure::Melee,
        weapons(AttackKind::Melee).chain([ActionSource::Body]),
    );
    let ranged = strongest(fighter, Figure::Ranged, weapons(AttackKind::Ranged));
    let breadth = |among: &[ActionSource]| (Figure::Lore, logarithm(among.len() as f64));
    let magic = strongest(fighter, Figure::Magic, attacks.iter().copied())
        .map(|term| [term, vec![breadth(&attacks)]].concat());
    let heals = others
        .iter()
        .filter_map(|&it| setup.spec(it))
        .flat_map(TierSpec::all_effects)
        .any(|it| matches!(it, Effect::Heal(Vital::Life, _)));
    let support = (!others.is_empty()).then(|| {
        vec![
            (Figure::Support, 1.0),
            breadth(&others),
            (Figure::Heals, heals.into()),
        ]
    });

    let terms = [melee, ranged, magic, support].into_iter().flatten();
    terms
        .map(|term| [term, shared_features.clone()].concat())
        .collect()
}

fn logarithm(amount: f64) -> f64 {
    libm::log(amount.max(0.5))
}

fn shared_features(fighter: &Sheet) -> Term {
    use Figure::*;
    let value = |value| f64::from(fighter.value(value));
    let potions = (
        Potions,
        fighter
            .kit
            .potions
            .iter()
            .flatten()
            .filter(|_| fighter.setup.rules.has_potions())
            .count() as f64,
    );
    let initiative = (
        Initiative,
        fighter.value(Value::Initiative).min(MAX_INITIATIVE).into(),
    );
    let Rules::Arena(rules) = &fighter.setup.rules else {
        let others = value(Value::Fortitude) + value(Value::Reflex) + value(Value::Will);
        return vec![
            (Life, logarithm(fighter.life.now.into())),
            (Defence, value(Value::Ac)),
            (SecondDefence, others / 3.0),
            (Pace, value(Value::Speed)),
            initiative,
            potions,
        ];
    };
    let moments = fighter
        .gear_in_use()
        .flat_map(|gear| &fighter.setup[gear].when);
    vec![
        (
            Life,
            logarithm(
                fighter
                    .life
                    .now
                    .saturating_sub(rules.damage.dying_at)
                    .into(),
            ),
        ),
        (Defence, value(Value::Melee) + value(Value::Guard)),
        (SecondDefence, attack::cover::<i32>(fighter, None).into()),
        (Protection, value(Value::Protection)),
        (Stamina, logarithm(f64::from(fighter.stamina.0) + 1.0)),
        (Pace, -value(Value::MoveNeed)),
        (Moments, moments.count() as f64),
        initiative,
        potions,
    ]
}

/// The term of whichever of these attacks hits hardest.
fn strongest(
    fighter: &Sheet,
    intercept: Figure,
    among: impl Iterator<Item = ActionSource>,
) -> Option<Term> {
    use Figure::*;
    let setup = fighter.setup;
    let force = |source: ActionSource, attack: &AttackSpec| match setup.rules.ruleset() {
        Ruleset::Arena => f64::from(soak::attack_power::<i32>(fighter, attack)),
        Ruleset::Tactics => logarithm(
            modifiers::damage_range(fighter, source)
                .map_or(0.0, |it| f64::from(it.start() + it.end()) / 2.0),
        ),
    };
    let rank = |&(source, attack): &(ActionSource, &AttackSpec)| {
        force(source, attack) + 2.0 * f64::from(attack.deadly)
    };
    let (source, attack) = among
        .filter_map(|it| Some((it, setup.attack(it)?)))
        .max_by(|a, b| rank(a).total_cmp(&rank(b)))?;

    let mut term = vec![
        (intercept, 1.0),
        (Force, force(source, attack)),
        (
            Riders,
            (attack.on_hit.len() + attack.on_damage.len()) as f64,
        ),
        (
            Area,
            f64::from(reach::target_of(setup, source) != Target::Enemy),
        ),
        (
            Limited,
            f64::from(setup.spec(source).is_some_and(|it| it.limit.is_some())),
        ),
    ];
    term.extend(match setup.rules.ruleset() {
        Ruleset::Arena => vec![
            (Skill, fighter.value(attack.kind.skill()).into()),
            (Dice, logarithm(fighter.dice(Value::Action).into())),
            (Deadly, attack.deadly.into()),
        ],
        Ruleset::Tactics => vec![
            (
                Skill,
                modifiers::attack_bonus::<i32>(fighter, source).into(),
            ),
            (
                Loading,
                f64::from(matches!(source, ActionSource::Weapon(it) if setup[it].needs_loading)),
            ),
        ],
    });
    Some(term)
}
