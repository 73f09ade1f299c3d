//! The examples in the modding docs.

use super::*;

/// Each block starts with a comment that gives its path, and joins the earlier ones in one mod.
fn load_examples(page: &str) -> Library {
    let (disk, mut lines, mut examples) = (TempHome::new(), page.lines(), 0);
    while lines.any(|line| line.trim() == "```ron") {
        let block: Vec<_> = lines
            .by_ref()
            .take_while(|line| line.trim() != "```")
            .collect();
        let path = block[0].trim().strip_prefix("// ");
        let path = path.filter(|path| path.ends_with(".ron"));
        let path = path.unwrap_or_else(|| panic!("no path is given in {block:?}"));
        disk.write(&format!("mods/guide/{path}"), block.join("\n"));
        assert_no_errors(&disk.open());
        examples += 1;
    }
    assert!(examples >= 8, "only {examples} examples were found");
    disk.open()
}

#[test]
fn every_example_in_the_modding_guide_passes_the_check() {
    let library = load_examples(concat!(
        include_str!("../../../docs/modding.md"),
        include_str!("../../../docs/modding-reference.md")
    ));
    let setup = library.content.setup_under("forge-fight", "high-magic");
    assert_eq!(setup.err().map(|errors| errors[0].to_string()), None);
}

#[test]
fn every_recipe_in_the_cookbook_is_described_and_played() {
    use super::generated::{assert_describes, plan_for, play};
    use crate::text::{Language, Text};
    let library = load_examples(include_str!("../../../docs/modding-cookbook.md"));
    let (content, text) = (&library.content, &Text::new(Language::Korean));
    let keys = library.mods[0]
        .files
        .iter()
        .map(|it| &it.key)
        .filter(|it| it.kind == Kind::Spell);
    let spells = Vec::from_iter(keys.map(|it| it.id.clone()));
    let skirmish = content.setup_under("skirmish", "classic").unwrap();
    let setup = content.with_spells(&skirmish, crate::rules::FighterId(2), &spells);
    assert_describes(text, &setup);
    for seed in 0..8 {
        play(text, &plan_for(setup.clone(), seed));
    }
}

#[test]
fn every_example_in_the_tactics_modding_guide_passes_the_check() {
    let library = load_examples(include_str!("../../../docs/modding-tactics.md"));
    let setup = library.content.setup_under("cold-snap", "heroic");
    assert_eq!(setup.err().map(|errors| errors[0].to_string()), None);
}
