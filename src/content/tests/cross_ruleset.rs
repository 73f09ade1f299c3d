//! No override, reload or choice of rules can bring one ruleset's content into a match of the other.

use super::rulesets::duel_of;
use super::*;
use crate::rules::*;

#[test]
fn an_override_cannot_take_an_id_over_to_the_other_ruleset() {
    let (of_arena, of_tactics) = ("which is for Arena", "which is for Tactics");
    let rules = text_of(Kind::Rules, "tactics").replace("Tactics(", "§Tactics(");
    assert_error_at("classic.rules.ron", &rules, of_arena);
    assert_error_at("tournament.rules.ron", &rules, of_arena);
    let rules = text_of(Kind::Rules, "classic").replacen("\n(", "\n§(", 1);
    assert_error_at("tactics.rules.ron", &rules, of_tactics);
    assert_error_at(
        "guardian.fighter.ron",
        &format!("§{}", fighter_with("")),
        of_tactics,
    );
    assert_error_at(
        "wisp.fighter.ron",
        &format!("§{}", tactics_fighter_with("")),
        of_arena,
    );
    assert_error_at("plate.armour.ron", "§(name: \"X\")", "an id of its own");
    // No file names a scenario, so nothing else would stop this one.
    let scenario = format!("§{}", duel_of("Tactics", "fighter: \"evoker\""));
    assert_error_at("sandbox.scenario.ron", &scenario, of_arena);
}

#[test]
fn the_rest_of_a_mod_is_not_held_to_rules_of_the_wrong_ruleset() {
    let mut content = builtin();
    let files = [
        source("classic.rules.ron", &text_of(Kind::Rules, "tactics")),
        source("x.fighter.ron", &fighter_with("")),
    ];
    let errors = content.add_layer(files.map(Ok));
    assert_eq!(
        (errors.len(), errors[0].file.to_str()),
        (1, Some("classic.rules.ron"))
    );
    assert!(content.fighter("x").is_some() && content.setup_under("duel", "classic").is_ok());
}

#[test]
fn a_scenario_resolves_to_its_version_for_the_rules_or_is_refused() {
    let content = builtin();
    let first_fighter = |scenario, rules| {
        let setup = content.setup_under(scenario, rules).unwrap();
        setup.profiles[0].id.clone()
    };
    assert_eq!(first_fighter("duel", "tactics"), "guardian");
    assert_eq!(
        first_fighter("tactics-duel", "tournament"),
        first_fighter("duel", "classic")
    );
    for (scenario, rules, help) in [
        ("tactics-legends", "classic", "such as `tactics`"),
        ("sandbox", "tactics", "such as `classic`"),
    ] {
        let errors = content.setup_under(scenario, rules).unwrap_err();
        assert!(errors[0].to_string().contains(help), "{errors:?}");
    }
}

#[test]
fn nobody_in_a_tactics_match_can_be_given_a_spell() {
    let content = builtin();
    let setup = content.setup_under("duel", "tactics").unwrap();
    let given = content.with_spells(&setup, FighterId(0), &["firebolt".into()]);
    assert_eq!(Snapshot::opening(&given), Snapshot::opening(&setup));
}

#[test]
fn a_running_match_keeps_gear_whose_file_has_gone_over_to_the_other_ruleset() {
    let with_club = |text: &str| {
        let mut content = builtin();
        assert_eq!(content.add_layer([Ok(source("club.weapon.ron", text))]), []);
        content
    };
    let mut before = with_club("(name: \"Club\", attack: (kind: Melee))");
    let files = [
        source("x.fighter.ron", &fighter_with("weapons: [\"club\"]")),
        source("x.scenario.ron", &duel_of("", "fighter: \"x\"")),
    ];
    assert_eq!(before.add_layer(files.map(Ok)), []);
    let setup = before.setup_under("x", "classic").unwrap();
    let after = with_club(&text_of(Kind::Weapon, "pike"));
    assert_eq!(after.refreshed(&setup).gear, setup.gear);
}
