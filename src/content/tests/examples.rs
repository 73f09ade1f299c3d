//! Tests of [`Effect::EXAMPLES`], which cover the whole effect language.

use super::generated::{assert_describes, play};
use super::*;
use crate::ai::Style;
use crate::rules::{Effect, FighterId, Ruleset};
use crate::testing::matches::Plan;
use crate::text::{Language, Text};

#[test]
fn every_effect_has_one_example() {
    let Err(ron::Error::NoSuchEnumVariant { expected, .. }) =
        ron::from_str::<Effect>("Unknown").map_err(|error| error.code)
    else {
        panic!("ron no longer lists the variants");
    };
    // serde lists the variants as declared.
    let mut variants = expected.to_vec();
    variants.sort_unstable();
    let names = Effect::EXAMPLES
        .iter()
        .filter_map(|it| it.split('(').next());
    assert_eq!(names.collect::<Vec<_>>(), variants);
}

#[test]
fn every_example_for_arena_is_accepted_described_in_both_languages_and_played() {
    for example in Effect::EXAMPLES {
        if ron::from_str::<Effect>(example)
            .unwrap()
            .only_in()
            .is_some_and(|(it, _)| it == Ruleset::Tactics)
        {
            continue;
        }
        let content = ["Enemy", "Cell", "Fallen"].into_iter().find_map(|target| {
            let tier = format!("(target: {target}, range: Extreme, effects: [{example}])");
            let file = source("x.spell.ron", &spell_with("X", &tier));
            builtin().with_files([file]).ok()
        });
        // Some effects have a meaning only at a moment.
        let content = content.or_else(|| {
            let status =
                format!("(name: \"Y\", colour: (1, 2, 3), when: {{IsTargeted: [{example}]}})");
            let tier = "(target: Caster, effects: [Apply(status: \"y\", lasts: Battle)])";
            builtin()
                .with_files([
                    source("y.status.ron", &status),
                    source("x.spell.ron", &spell_with("X", tier)),
                ])
                .ok()
        });
        let content = content.unwrap_or_else(|| panic!("{example} is refused"));
        let skirmish = content.setup_under("skirmish", "classic").unwrap();
        let setup = content.with_spells(&skirmish, FighterId(2), &["x".into()]);
        for language in Language::ALL {
            assert_describes(&Text::new(language), &setup);
        }
        play(
            &Text::new(Language::English),
            &Plan::new(Arc::new(setup), Style::Random, 0),
        );
    }
}
