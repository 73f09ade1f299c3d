//! The builder and the custom skirmish, in the real window.

use crate::desktop::Desktop;

fn cost(desktop: &Desktop) -> u32 {
    desktop
        .wait("the cost", |view| view.has_fact("cost"))
        .fact("cost")
        .parse()
        .unwrap()
}

fn concede(desktop: &Desktop, side: &str) {
    desktop.wait("a prompt", |view| view.has_fact("draft"));
    desktop.click_all(&format!("pause concede-{side} confirm"));
}

#[test]
fn a_fighter_is_built_saved_and_fielded_by_a_named_player_in_a_best_of_three() {
    let desktop = Desktop::running(&[]);
    desktop.click("builder");
    let bare = cost(&desktop);
    desktop.type_into("name", "ctrl+a A s h");
    desktop.wait_for_fact("name", "Ash");
    desktop.click_all("method-rolled reroll method-bought str-more dex-more slot-weapon-0 items-later pick-mace slot-armour pick-mail look pick-monk save");
    desktop.wait_for_fact("roster", "1");
    let built = cost(&desktop);
    let file = std::fs::read_to_string(desktop.home().join("mods/roster/fighters/ash.fighter.ron"))
        .unwrap();
    for part in [
        "Bought(str: 2, con: 1, dex: 2, int: 1, wil: 1)",
        r#"weapons: ["mace"]"#,
        r#"look: "monk""#,
    ] {
        assert!(file.contains(part), "{file}");
    }
    assert!(built > bare);

    desktop.click_all("back custom remove-blue-2 remove-blue-1 swap-blue-0 pick-ash");
    desktop.wait("the new total", |view| {
        view.fact("totals").starts_with(&format!("{built},"))
    });
    desktop.type_into("player-1", "B o");
    desktop.wait_for_fact("player-1", "Bo");
    desktop.click_all("all-red pick-person-1 arena-more best-of-three-true start speed-instant");
    for (loser, score) in [("red", "1 – 0"), ("blue", "1 – 1"), ("blue", "1 – 2")] {
        let prompt = desktop
            .wait("a prompt", |view| view.has_fact("draft"))
            .fact("prompt");
        assert!(
            prompt.starts_with("Player 1 · Blue") || prompt.starts_with("Bo · Red"),
            "{prompt}"
        );
        concede(&desktop, loser);
        desktop.wait_for_fact("score", score);
        desktop.click("rematch");
    }
    assert!(
        std::fs::read_to_string(desktop.home().join("settings.ron"))
            .unwrap()
            .contains("Bo")
    );
}

#[test]
fn three_sides_draft_tactics_fighters_and_go_into_battle() {
    let desktop = Desktop::running(&[]);
    desktop.click_all("custom rules-tactics sides-3 draft each-1");
    let view = desktop.wait("Blue's pick", |view| {
        view.fact("picking") == "Blue" && !view.targets.contains_key("pool-5")
    });
    desktop.click(
        view.targets
            .keys()
            .find(|it| it.starts_with("pool-"))
            .unwrap(),
    );
    desktop.click_all("confirm start");
    let battle = desktop.wait("the battle", |view| view.targets.contains_key("card-0"));
    assert_eq!(
        battle
            .targets
            .keys()
            .filter(|it| it.starts_with("card-"))
            .count(),
        3
    );
}
