//! The card and the action bar, worked as a player would work them.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::menu::{Entry, Selection};
use super::prompt::{Asking, Input};
use super::{action_bar, card};
use crate::ai::{Agent, Seat, Style};
use crate::gui::screens::testing::{self, Panel, english, in_each_layout};
use crate::gui::session::{Routine, StandingAnswers, Submit, forced_command};
use crate::gui::theme::COLOURS;
use crate::record::MatchOptions;
use crate::rules::{
    Action, Aim, Band, Command, GameView, Generator, NoLog, Question, Side, Snapshot, Switch, Tier,
    Trigger,
};
use crate::testing::matches::shipped;
use crate::testing::records::{RULES, played};
use crate::testing::{A, B, BOLT, Bout, BoutBuilder, SWORD, blue, duel, red};
use crate::text::Text;

fn asking(text: &Text, game: GameView, last: Option<Command>) -> Asking {
    Asking::new(
        text,
        Arc::new(game.setup.clone()),
        game.table.clone(),
        None,
        last,
    )
}

fn show_card(ui: &mut Ui, text: &Text, asking: &Asking) -> Option<card::Request> {
    let model = card::Model {
        text,
        card: asking.menu.card.as_ref()?,
        subtitle: &asking.menu.hint,
        colour: COLOURS.text,
        always: Routine::of(asking.view().decision()?.question).map(|it| (it, false)),
        can_close: asking.can_go_back(),
    };
    let room = ui.max_rect();
    let anchor = room.shrink2(room.size() * 0.47);
    let request = card::show_beside(ui, &model, "card".into(), (anchor, &[], room));
    request.filter(|it| !matches!(it, card::Request::PointAt(_)))
}

fn card_of<'a>(text: &'a Text, asking: &'a Asking) -> Panel<'a, card::Request> {
    testing::panel(move |ui| show_card(ui, text, asking))
}

fn show_bar(ui: &mut Ui, text: &Text, asking: &Asking) -> Option<Input> {
    let model = action_bar::Model {
        text,
        menu: &asking.menu,
        selected: None,
        wanted: None,
    };
    action_bar::show(ui, &model)
}

fn chosen(command: Command) -> Option<card::Request> {
    Some(card::Request::Choose(Submit::one(command)))
}

fn caster() -> Bout {
    let mut bout = duel(Band::Close, blue().weapon(SWORD).spell(BOLT), red());
    bout.state.mana.0 = 6;
    bout
}

#[test]
fn a_finger_marks_a_choice_with_one_tap_and_makes_it_with_a_second() {
    let (text, bout) = (&english(), caster());
    let mut asking = asking(text, bout.view(), None);
    asking.take(text, Input::Board(B.into()));
    let (spell, words) = (bout.spell(Tier::High), asking.asker(text).unwrap().words);
    let name = |dice| format!("{}, {dice} dice", words.action(&bout.view(), spell));
    let mut card = card_of(text, &asking);
    let before = card.texts();
    assert_eq!(card.tap(&name(5)), None);
    assert_ne!(card.texts(), before);
    assert_eq!(card.tap(&name(4)), None);
    assert_eq!(card.tap(&name(4)), chosen(spell.at(B, 4)));
}

#[test]
fn a_strike_and_a_spell_each_take_a_click_on_the_target_and_one_on_the_card() {
    let (text, bout) = (&english(), caster());
    let mut asking = asking(text, bout.view(), None);
    assert_eq!(asking.take(text, Input::Board(B.into())), None);
    let name = |action| {
        asking
            .asker(text)
            .unwrap()
            .words
            .action(&bout.view(), action)
    };
    let mut card = card_of(text, &asking);
    for (action, dice) in [(bout.sword(), 2), (bout.spell(Tier::High), 5)] {
        assert_eq!(
            card.click(&format!("{}, {dice} dice", name(action))),
            chosen(action.at(B, dice))
        );
    }
    // A digit is for the row under the pointer.
    assert_eq!(
        card.press(Key::Num1),
        chosen(bout.spell(Tier::High).at(B, 1))
    );
}

#[test]
fn a_move_takes_two_clicks_on_its_spot() {
    let (text, bout) = (&english(), caster());
    let (mut asking, spot) = (
        asking(text, bout.view(), None),
        Aim::from(bout.view().fighter(A).cell().offset(0, 1)),
    );
    assert_eq!(asking.take(text, Input::Board(spot)), None);
    let command = asking.take(text, Input::Board(spot)).unwrap().command;
    assert_eq!((command.action, command.aim), (Action::Move, spot));
}

#[test]
fn a_reaction_takes_one_click_and_each_answer_says_what_it_leaves() {
    let (text, mut bout) = (
        &english(),
        duel(Band::Close, blue().weapon(SWORD), red().action(3)),
    );
    bout.strike(B, &[5]);
    let asking = asking(text, bout.view(), None);
    let mut card = card_of(text, &asking);
    assert!(
        card.description("Counter, 2 dice")
            .contains("Leaves 1 action die")
    );
    assert_eq!(
        card.click("Counter, 2 dice"),
        chosen(Action::Counter.with(2))
    );
    assert_eq!(card.press(Key::Num0), chosen(Action::Pass.alone()));
    assert_eq!(
        card.click("Always answer so"),
        Some(card::Request::Always(true))
    );
}

#[test]
fn e_ends_the_turn_and_ctrl_e_does_not_and_one_key_repeats_an_attack() {
    let (text, bout) = (&english(), caster());
    let strike = bout.sword().at(B, 1);
    let asking = asking(text, bout.view(), Some(strike));
    let mut bar = testing::panel(|ui| show_bar(ui, text, &asking));
    assert_eq!(
        bar.press_with(Modifiers::CTRL | Modifiers::COMMAND, Key::E),
        None
    );
    assert_eq!(
        bar.press(Key::E),
        Some(Input::Choose(Submit::one(Action::EndTurn.alone())))
    );
    assert_eq!(bar.press(Key::V), Some(Input::Choose(Submit::one(strike))));
    assert_eq!(
        bar.press(Key::Num1),
        Some(Input::Entry(Entry::Action(bout.sword())))
    );
}

#[test]
fn ctrl_z_undoes() {
    use crate::gui::input::UiCommand;
    let mut panel =
        testing::panel(|ui| crate::storage::Shortcut::Undo.take_press(ui).then_some(()));
    assert_eq!(
        panel.press_with(Modifiers::CTRL | Modifiers::COMMAND, Key::Z),
        Some(())
    );
}

#[test]
fn readying_is_held_back_until_its_action_is_chosen() {
    let (text, bout) = (
        &english(),
        BoutBuilder::duel(Band::Close, blue().weapon(SWORD), red())
            .with(Switch::Ready)
            .start(),
    );
    let mut asking = asking(text, bout.view(), None);
    let ready = Action::Ready(Trigger::Attacks).alone();
    assert_eq!(asking.take(text, Input::Choose(Submit::one(ready))), None);
    asking.take(text, Input::Back);
    assert_eq!(asking.view().decision().unwrap().question, Question::Act);
    asking.take(text, Input::Choose(Submit::one(ready)));
    let action = asking.menu.card.as_ref().unwrap().default.unwrap();
    let both = Submit {
        command: ready,
        then: Some(action.command),
    };
    assert_eq!(asking.take(text, Input::Choose(action)), Some(both));
}

#[test]
fn cards_and_bars_fit_in_every_ruleset() {
    for rules in RULES {
        let record = played("skirmish", rules, &[Style::Easy], 2);
        for point in record.checkpoints().skip(1).step_by(9).take(4) {
            let game = point.state.view(&record.setup);
            let Some(decision) = game.decision() else {
                continue;
            };
            let enemy = game.standing_enemies(decision.fighter).next().unwrap().id;
            in_each_layout(|ui, text| {
                let mut asking = asking(text, game, None);
                show_bar(ui, text, &asking);
                if decision.question == Question::Act {
                    asking.take(text, Input::Board(enemy.into()));
                }
                show_card(ui, text, &asking);
            });
        }
    }
}

/// The most promising order on any enemy's card that walks up and attacks.
fn walk_and_attack(text: &Text, game: GameView) -> Option<Submit> {
    let asking = asking(text, game, None);
    let asker = asking.asker(text)?;
    let default_at = |id| {
        asker
            .menu(
                Selection {
                    entry: None,
                    at: Some(Aim::Fighter(id)),
                },
                None,
            )
            .card?
            .default
    };
    let mut orders = game
        .standing_enemies(asker.fighter)
        .filter_map(|it| default_at(it.id));
    orders.find(|it| it.then.is_some())
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Effort {
    NotAsked,
    /// A repeat, or End turn.
    OneKey,
    Choosing,
}

/// Two players choose in this style, attack in the same click where they would walk up, and make each
/// first answer a standing one. Returns who made each real choice, and what it took.
fn hot_seat(style: Style, seed: u64) -> Vec<(Side, Effort)> {
    let mut last_attacks = BTreeMap::new();
    let (text, setup, options) = (
        &english(),
        shipped("skirmish"),
        MatchOptions::new([Seat::Human; 2], seed),
    );
    let (mut state, mut dice, mut agent) = (
        Snapshot::opening(&setup),
        Generator::new(seed),
        Agent::new(seed),
    );
    let (mut standing, mut next, mut decisions) = (StandingAnswers::default(), None, Vec::new());
    state.play(&setup, &mut dice, &mut NoLog).run_phases();
    while let Some(decision) = state.view(&setup).decision() {
        let game = state.view(&setup);
        let follow_up = next.take().filter(|&it| game.check(it).is_ok());
        let given = forced_command(&game)
            .or(follow_up)
            .or(standing.command(&options, &game));
        let command = given.unwrap_or_else(|| {
            let wish = agent.choose(style, &game).unwrap();
            standing.remember(&options, &game, wish);

            let order = (wish.action == Action::Move)
                .then(|| walk_and_attack(text, game))
                .flatten();
            next = order.and_then(|it| it.then);
            order.map_or(wish, |it| it.command)
        });
        let last = last_attacks.get(&decision.fighter).copied();
        let repeat = asking(text, game, last)
            .menu
            .repeat
            .map(|(_, it)| it.order.command);
        let effort = match given {
            Some(_) => Effort::NotAsked,
            None if Some(command) == repeat || command.action == Action::EndTurn => Effort::OneKey,
            None => Effort::Choosing,
        };
        if forced_command(&game).is_none() {
            decisions.push((game.fighter(decision.fighter).side(), effort));
        }
        if decision.question == Question::Act && command.action.source().is_some() {
            last_attacks.insert(decision.fighter, command);
        }
        state
            .play(&setup, &mut dice, &mut NoLog)
            .submit(command)
            .unwrap();
    }
    decisions
}

#[test]
fn two_players_change_over_and_have_to_choose_half_as_often_as_they_decide() {
    let styles = [Style::Easy, Style::Normal, Style::Hard].into_iter();
    let matches =
        Vec::from_iter(styles.flat_map(|style| (0..10).map(move |seed| hot_seat(style, seed))));
    let [all, asked, chosen] = [Effort::NotAsked, Effort::OneKey, Effort::Choosing].map(|least| {
        let sides = matches
            .iter()
            .map(|it| Vec::from_iter(it.iter().filter(|it| it.1 >= least).map(|it| it.0)));
        sides.fold((0, 0), |(count, changes), it| {
            (
                count + it.len(),
                changes + it.chunk_by(|a, b| a == b).count() - 1,
            )
        })
    });
    println!(
        "With the changes of player: decisions {all:?}, prompts {asked:?}, past one key {chosen:?}"
    );
    assert!(asked.1 * 2 <= all.1 && chosen.0 * 2 <= all.0);
}
