use super::*;
use crate::ai::Style;
use crate::gui::screens::testing::english;
use crate::rules::{Action, Band, Cell, Tier};
use crate::testing::records::{RULES, played};
use crate::testing::{A, B, BOLT, BOW, Bout, SWORD, blue, d20, duel, every_roll, red};

fn menu_of(game: GameView, entry: Option<Entry>, at: Option<Aim>) -> Menu {
    let words = Words {
        text: &english(),
        setup: game.setup,
    };
    Asker::new(words, game, None)
        .unwrap()
        .menu(Selection { entry, at }, None)
}

fn card_at(bout: &Bout, at: impl Into<Aim>) -> Card {
    menu_of(bout.view(), None, Some(at.into())).card.unwrap()
}

fn choice(card: &Card, command: Command) -> &Choice {
    let found = card
        .choices()
        .find(|(_, it)| it.order == Submit::one(command));
    found.unwrap().1
}

/// Everything that the action bar, and then one click on the board, lead to.
fn offered(asker: &Asker) -> Vec<Submit> {
    let first = asker.menu(Selection::default(), None);
    let at_once = first
        .entries
        .iter()
        .filter(|it| it.is_enabled)
        .filter_map(|it| it.at_once);
    let ends = first.end_turn.as_ref().map(|_| Action::EndTurn.alone());
    let mut orders: Vec<Submit> = at_once.chain(ends).map(Submit::one).collect();
    for entry in first.entries.iter().map(|it| Some(it.entry)).chain([None]) {
        let cells = asker.menu(Selection { entry, at: None }, None).cells;
        let fighters = asker.game.living().map(|it| Aim::from(it.id));
        let aims = fighters
            .chain(cells.iter().next().map(Aim::from))
            .chain(cells.iter().last().map(Aim::from));
        for at in aims.map(Some).chain([None]) {
            let card = asker.menu(Selection { entry, at }, None).card;
            orders.extend(card.iter().flat_map(Card::choices).map(|(_, it)| it.order));
        }
    }
    orders
}

#[test]
fn every_legal_action_is_offered_and_every_offer_is_legal() {
    let text = &english();
    for rules in RULES {
        let record = played("skirmish", rules, &[Style::Random, Style::Easy], 1);
        for point in record.checkpoints().step_by(3).take(25) {
            let words = Words {
                text,
                setup: &record.setup,
            };
            let Some(asker) = Asker::new(words, point.state.view(&record.setup), None) else {
                continue;
            };
            let orders = offered(&asker);
            for order in &orders {
                assert_eq!(
                    asker.game.check(order.command),
                    Ok(()),
                    "{rules}: {order:?}"
                );
            }
            for action in asker.game.legal_actions() {
                let is_offered = orders.iter().any(|it| it.command.action == action);
                assert!(is_offered, "{rules}: {action:?} at {:?}", asker.question);
            }
        }
    }
}

#[test]
fn the_figure_on_a_strike_is_the_share_of_rolls_that_hurt() {
    let fresh = || {
        duel(
            Band::Close,
            blue().weapon(SWORD),
            red()
                .bonus(crate::rules::Value::Guard, 7)
                .action(0)
                .stamina(0),
        )
    };
    let hurts = |faces: &Vec<u8>| {
        let mut bout = fresh();
        bout.strike(B, faces);
        bout.life(B) < fresh().life(B)
    };
    let share = every_roll(2).filter(hurts).count() as f64 / 36.0;
    let card = card_at(&fresh(), B);
    let shown = choice(&card, fresh().sword().at(B, 2)).chance().unwrap();
    assert!(
        (0.1..0.9).contains(&share) && (shown - share).abs() < 1e-9,
        "{shown} {share}"
    );
}

#[test]
fn the_figure_on_a_spell_is_for_its_effect_and_has_the_risk_beside_it() {
    let mut bout = duel(Band::Ranged, blue().spell(BOLT), red().stamina(3));
    bout.state.mana.0 = 6;
    let (cast, card) = (bout.spell(Tier::Low).at(B, 3), card_at(&bout, B));
    let (shown, odds) = (
        choice(&card, cast),
        crate::odds::forecast(&bout.view(), cast).unwrap(),
    );
    assert!(shown.chance().unwrap() < odds.success / 2.0 && shown.risk > 0.0);
    assert!(
        shown.details[0].text.contains("not soaked"),
        "{}",
        shown.details[0].text
    );
}

#[test]
fn a_weapon_that_is_out_of_reach_walks_up_first_or_says_why_not() {
    let sword_row = |dice| {
        let mut bout = duel(Band::Ranged, blue().weapon(SWORD), red());
        bout.edit(A).action.0 = dice;
        card_at(&bout, B).rows.swap_remove(0).choices
    };
    let order = sword_row(3).unwrap()[0].order;
    assert_eq!(
        (order.command.action, order.then.unwrap().aim),
        (Action::Move, B.into())
    );
    assert!(!sword_row(1).err().unwrap().is_empty());
}

#[test]
fn a_move_says_who_could_then_hurt_the_mover() {
    let notes = |enemy| {
        let bout = duel(Band::Ranged, blue().weapon(SWORD), enemy);
        let step = bout.view().fighter(A).cell().offset(0, 1);
        Vec::from_iter(card_at(&bout, step).notes.into_iter().map(|it| it.text)).join("\n")
    };
    assert!(notes(red().weapon(BOW)).contains("Could then hurt you: "));
}

#[test]
fn the_next_square_offers_the_shift_and_warns_of_the_walk() {
    let fighters = [
        d20::blue().at(3, 3).weapon(d20::SWORD),
        d20::red().at(4, 3).weapon(d20::SWORD),
    ];
    let (bout, back) = (crate::testing::bout(fighters), Cell { x: 2, y: 3 });
    let card = card_at(&bout, back);
    let [shift, walk] = [Action::Shift, Action::Move].map(|it| it.at(back, 0));
    assert_eq!(card.default, Some(Submit::one(shift)));
    assert!(choice(&card, shift).risk == 0.0 && choice(&card, walk).risk > 0.0);
}

#[test]
fn end_turn_says_what_the_kept_dice_are_good_for() {
    let mut bout = duel(Band::Close, blue(), red().weapon(SWORD));
    bout.edit(A).action.0 = 2;
    let keeps = menu_of(bout.view(), None, None).end_turn.unwrap();
    assert!(
        keeps.starts_with("Keeps 2 dice to counter with: "),
        "{keeps}"
    );
}
