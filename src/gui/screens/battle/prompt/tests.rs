use super::*;
use crate::odds;
use crate::rules::{Band, Question, Side, Tier};
use crate::testing::{B, BLESS, SWORD, blue, duel, matches, red};
use crate::text::Language;

fn menu_for(text: &Text, game: &GameView, draft: Draft) -> Menu {
    let words = Words {
        text,
        setup: game.setup,
    };
    Menu::new(words, game, game.decision().unwrap(), draft)
}

/// Follows every tile, and one spot on the board, and checks each command that they end in.
/// Returns the actions of the first commands.
fn actions_from(text: &Text, game: &GameView, drafts: &[Draft]) -> Vec<Action> {
    let words = Words {
        text,
        setup: game.setup,
    };
    let menu = menu_after(words, game.table, drafts).unwrap();
    let state = state_after(game.setup, game.table, drafts).unwrap();
    let (asked, mut found) = (state.view(game.setup), Vec::new());
    let side = game.fighter(game.decision().unwrap().fighter).side();
    assert!(
        menu.title.starts_with(&text.variant("side", side)),
        "{}",
        menu.title
    );
    let deeper = |next| actions_from(text, game, &[drafts, &[next]].concat());
    for tile in &menu.tiles {
        match &tile.pick {
            Ok(Pick::Submit(command)) => {
                assert_eq!(asked.check(*command), Ok(()), "{command:?}");
                let chance = odds::forecast(&asked, *command).map(|odds| odds.success);
                // A charge quotes the strike that it ends in, and an area with no enemy in it has no chance.
                if !matches!(command.action, Action::Charge(_)) || tile.piece.is_some() {
                    assert_eq!(
                        tile.chance.unwrap_or(0.0),
                        chance.unwrap_or(0.0),
                        "{command:?}"
                    );
                }
                found.push(held(drafts).next().unwrap_or(*command).action);
            }
            // Every way into the same question would only repeat it.
            Ok(Pick::Draft(Draft::Held(command))) if command.aim != Aim::Nothing => {
                assert_eq!(asked.check(*command), Ok(()))
            }
            Ok(Pick::Draft(next)) => found.extend(deeper(*next)),
            Err(why) => assert!(!why.is_empty()),
        }
    }
    if let (Some(&Draft::Action(action)), Some((_, aims @ Aims::Cells(_)))) =
        (drafts.last(), menu.aiming)
    {
        found.extend(deeper(Draft::Aimed(action, aims.iter().next().unwrap())));
    }
    found
}

#[test]
fn the_prompt_offers_every_legal_action_and_nothing_else() {
    let text = Text::new(Language::English);
    matches::for_all_matches(10, |plan| {
        for step in plan.steps().iter().step_by(3) {
            let game = step.after.view(&plan.setup);
            if game.decision().is_none() {
                continue;
            }
            let offered = actions_from(&text, &game, &[]);
            for action in game.legal_actions() {
                assert!(offered.contains(&action), "{action:?}");
            }
        }
    });
}

#[test]
fn an_action_that_is_not_allowed_says_why() {
    let bout = duel(Band::Ranged, blue().weapon(SWORD), red());
    let menu = menu_for(&Text::new(Language::English), &bout.view(), Draft::Blank);
    let sword = menu
        .tiles
        .iter()
        .find(|tile| tile.name == "strike")
        .unwrap();
    assert!(
        sword
            .pick
            .as_ref()
            .unwrap_err()
            .starts_with("Too far: at Ranged")
    );
}

#[test]
fn a_cast_shows_its_exact_chance_and_its_risks() {
    let mut bout = duel(Band::Close, blue().spell(BLESS), red());
    bout.state.mana.0 = 5;
    let draft = Draft::Aimed(bout.spell(Tier::High), Aim::Nothing);
    let menu = menu_for(&Text::new(Language::English), &bout.view(), draft);
    let three_dice = &menu.tiles[2];
    assert!((three_dice.chance.unwrap() - 26.0 / 216.0).abs() < 1e-12);
    let expected = [
        "7.4% snake eyes: locked",
        "7.4% surge",
        "7.4% downs Blue Fighter",
        "4.6% kills Blue Fighter",
    ];
    assert_eq!(three_dice.risks, expected);
}

#[test]
fn a_counter_is_put_to_the_defender_with_a_pass_and_each_number_of_dice() {
    let mut bout = duel(Band::Close, blue().weapon(SWORD), red().action(2));
    bout.strike(B, &[4]);
    let game = bout.view();
    assert!(matches!(
        game.decision().unwrap().question,
        Question::Counter(_)
    ));
    assert_eq!(game.fighter(B).side(), Side::Red);
    let menu = menu_for(&Text::new(Language::English), &game, Draft::Blank);
    assert!(menu.title.starts_with("Red: "));
    let labels: Vec<&str> = menu.tiles.iter().map(|tile| &*tile.label).collect();
    assert_eq!(labels, ["Let it hit", "1 die", "2 dice"]);
}
