//! Fighters, gear, spells and powers as things to pick from.

use super::sheet;
use crate::content::cost::{Points, cost};
use crate::content::{Content, FighterPreview, Key, Kind};
use crate::gui::art::Picture;
use crate::gui::widgets::Item;
use crate::rules::arena::soak;
use crate::rules::tactics::modifiers;
use crate::rules::{
    ActionSource, GearId, PowerId, Rules, Ruleset, Sheet, Side, SpellId, Tier, Value,
};
use crate::text::{Text, Words, tr};

pub fn points(text: &Text, Points(points): Points) -> String {
    tr!(text, "custom-points", points = points)
}

pub fn fighter(text: &Text, preview: &FighterPreview, side: Side) -> Item<String> {
    let (sheet, id) = (preview.sheet(), preview.id());
    let (words, profile) = (
        Words {
            text,
            setup: sheet.setup,
        },
        sheet.identity.profile,
    );
    let description = Some(words.profile_description(profile)).filter(|it| !it.trim().is_empty());
    Item {
        aside: points(text, cost(&sheet)),
        picture: Some(Picture::fighter(sheet.setup, profile, side)),
        ..Item::new(
            id.to_owned(),
            words.profile(profile),
            description.unwrap_or_else(|| possessions(text, preview)),
        )
    }
}

pub fn fighters(text: &Text, content: &Content, rules: &Rules, side: Side) -> Vec<Item<String>> {
    let previews = content
        .listed(Kind::Fighter, rules.ruleset())
        .flat_map(|id| content.preview_by_id(id, rules));
    previews.map(|it| fighter(text, &it, side)).collect()
}

/// The names of what a fighter carries and knows.
pub fn possessions(text: &Text, preview: &FighterPreview) -> String {
    let sheet = preview.sheet();
    let words = Words {
        text,
        setup: sheet.setup,
    };
    let gear = sheet
        .kit
        .all()
        .chain(
            sheet
                .kit
                .potions()
                .filter(|_| sheet.setup.rules.has_potions()),
        )
        .map(|it| words.gear(it));
    let lore = sheet
        .spellbook
        .iter()
        .map(|it| words.spell(it.spell))
        .chain(sheet.powers.iter().map(|it| words.power(it.power)));
    text.list(gear.chain(lore))
}

/// Every number that differs between two versions of a fighter: `Guard 1 → 3, 96 → 104 points`.
pub fn changes(text: &Text, before: &FighterPreview, after: &FighterPreview) -> String {
    let [before, after] = [before, after].map(|it| numbers(text, &it.sheet()));
    let changed = after.iter().filter_map(|(name, to)| {
        let from = before
            .iter()
            .find(|(it, _)| it == name)
            .map_or(0, |&(_, from)| from);
        (from != *to).then(|| {
            tr!(
                text,
                "builder-changes",
                name = &**name,
                from = from,
                to = *to
            )
        })
    });
    text.list(changed)
}

/// The same numbers, of one fighter: `Life 3, Action 4`.
pub fn in_brief(text: &Text, fighter: &FighterPreview) -> String {
    let numbers = numbers(text, &fighter.sheet())
        .into_iter()
        .filter(|&(_, number)| number != 0);
    text.list(numbers.map(|(name, number)| tr!(text, "named-number", name = name, number = number)))
}

fn numbers(text: &Text, sheet: &Sheet) -> Vec<(String, i32)> {
    let (words, ruleset) = (
        Words {
            text,
            setup: sheet.setup,
        },
        sheet.setup.rules.ruleset(),
    );
    let source = sheet
        .kit
        .weapons()
        .next()
        .map_or(ActionSource::Body, ActionSource::Weapon);
    let attack = match ruleset {
        Ruleset::Arena => sheet
            .setup
            .attack(source)
            .map(|it| (words.value(Value::Power), soak::attack_power(sheet, it))),
        Ruleset::Tactics => Some((
            words.value(Value::Attack),
            modifiers::attack_bonus(sheet, source),
        )),
    };
    let values = sheet::values(ruleset).iter().map(|&value| match value {
        // A hero may have spent some.
        Value::Stamina => (words.value(value), sheet.stamina.0.into()),
        _ => (words.value(value), sheet::sum_of(sheet, value).total()),
    });
    let life = (tr!(text, "sheet-life"), sheet.life.now.into());
    [life]
        .into_iter()
        .chain(values)
        .chain(attack)
        .chain([(tr!(text, "builder-cost"), cost(sheet).0 as i32)])
        .collect()
}

/// `None` if it is not loaded for these rules.
pub fn possession(
    text: &Text,
    content: &Content,
    rules: &Rules,
    key: &Key,
) -> Option<Item<String>> {
    // It is the first of its sort in this set-up. Whatever else is there, it summons.
    let setup = &content.gather([key.clone()], rules);
    let words = Words { text, setup };
    let (label, detail) = match key.kind {
        Kind::Spell => setup.spells.first().map(|_| {
            let tiers = Tier::ALL.map(|tier| {
                format!(
                    "{}  {}",
                    words.tier(tier),
                    words.describe_tier(SpellId(0), tier, None)
                )
            });
            (words.spell(SpellId(0)), tiers.join("\n"))
        }),
        Kind::Power => setup.powers.first().map(|_| {
            (
                words.power(PowerId(0)),
                words.describe_power(PowerId(0), None),
            )
        }),
        _ => setup
            .gear
            .first()
            .map(|_| (words.gear(GearId(0)), words.describe_gear(GearId(0), None))),
    }?;
    Some(Item {
        picture: Some(Picture::content(content, key)),
        ..Item::new(key.id.clone(), label, detail)
    })
}
