//! Fighters, gear, spells and powers as things to pick from.

use crate::content::cost::{Points, cost};
use crate::content::{Content, FighterPreview, Key, Kind};
use crate::gui::art::Picture;
use crate::gui::ui::Item;
use crate::rules::{GearId, PowerId, Rules, Side, SpellId, Tier};
use crate::text::{Text, Words, capitalised, tr};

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
            id,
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
        _ => setup.gear.first().map(|_| {
            (
                words.gear(GearId(0)),
                capitalised(&words.describe_gear(GearId(0), None)),
            )
        }),
    }?;
    Some(Item {
        picture: Some(Picture::content(content, key)),
        ..Item::new(key.id.clone(), &key.id, label, detail)
    })
}
