//! The builder, the custom skirmish and the draft, in the real window.

use crate::desktop::Desktop;

fn concede(desktop: &Desktop, team: &str) {
    desktop.wait("a prompt", |view| view.has_fact("asked") && !view.is_over());
    desktop.click(&format!("Menu > Concede as {team} > Yes"));
}

#[test]
fn a_fighter_is_built_saved_and_fielded_by_a_named_player_in_a_best_of_three() {
    let desktop = Desktop::running(&[]);
    desktop.click("Create > Fighter builder");
    desktop.type_into("Name", "A s h");
    desktop
        .click("Roll stats > Roll again > Buy stats > More: STR > More: DEX > More: Level > Undo");
    desktop.click("Add a weapon > Mace > Put on armour > Mail* > Choose a look > Monk > Save");
    desktop.wait_for("Your roster (1)");
    let file = std::fs::read_to_string(desktop.home().join("mods/roster/fighters/ash.fighter.ron"))
        .unwrap();
    for part in [
        "Bought(str: 2, con: 1, dex: 2, int: 1, wil: 1)",
        r#"weapons: ["mace"]"#,
        r#"look: "monk""#,
    ] {
        assert!(file.contains(part), "{file}");
    }

    desktop.click("Back > Back > Play > Custom skirmish");
    desktop.click("Remove: Blue Mage > Remove: Blue Ranger > Swap: Blue Knight > Ash");
    desktop.wait_for("Swap: Blue Ash");
    desktop.type_into("Player 2", "B o");
    desktop.click("Who plays: Red > Bo > Best of three > Start the battle");
    desktop.hurry();
    for (loser, score) in [
        ("Bo", "1 – 0"),
        ("Player 1", "1 – 1"),
        ("Player 1", "Bo takes the series, 1 – 2"),
    ] {
        concede(&desktop, loser);
        desktop.wait_for_text(score);
        desktop.press("Return");
    }
    assert!(desktop.settings().contains("Bo"));
}

#[test]
fn two_players_are_remembered_with_their_tally_and_continue_takes_up_their_series() {
    let mut desktop = Desktop::running(&[]);
    desktop.click("Play > Two players");
    desktop.type_into("Player 1", "A d a Tab B o");
    desktop.wait_for_text("Ada v Bo: 0 – 0");
    desktop.click("Ready-made > Start");
    desktop.hurry();
    concede(&desktop, "Ada");
    desktop.wait_for_text("Ada v Bo: 0 – 1");
    desktop.click("Title screen");
    desktop.wait_for_text("Ada v Bo");

    desktop.start(&[]);
    desktop.click("Continue");
    concede(&desktop, "Ada");
    desktop.wait_for_text("Bo takes the series, 0 – 2");
    desktop.click("Title screen > Play > Two players");
    desktop.wait_for_text("Ada v Bo: 0 – 2");
    desktop.click("Start");
    assert_eq!(desktop.asked().all("enemy *").count(), 3);
}

#[test]
fn undo_asks_before_it_takes_back_the_other_players_choice() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    desktop.hurry();
    desktop.step(|| desktop.click("End turn"));
    desktop.click("Undo > No, go back");
    assert_eq!(desktop.asked().fact("commands"), "1");
    desktop.click("Undo > Yes");
    desktop.wait_for_fact("commands", "0");
}

#[test]
fn three_sides_draft_tactics_fighters_and_go_into_battle() {
    let desktop = Desktop::running(&[]);
    desktop.click("Play > Custom skirmish > Tactics > 3 > Draft the teams > 1");
    let view = desktop.wait_for_text("Player 1 picks");
    let is_fighter =
        |name: &&String| name.len() > 1 && !["Back", "Deal again"].contains(&name.as_str());
    desktop.click(
        view.controls
            .iter()
            .map(|(name, _)| name)
            .find(is_fighter)
            .unwrap(),
    );
    desktop.click("Take these teams > Start the battle");
    desktop.wait("the battle", |view| {
        view.controls
            .iter()
            .filter(|it| it.0.contains(": initiative"))
            .count()
            == 3
    });
}
