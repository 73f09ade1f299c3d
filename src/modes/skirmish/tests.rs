use super::*;
use crate::record::Storable;
use crate::record::{Checkpoint, Loadable};
use crate::rules::{Ending, Outcome};
use crate::storage::Timestamp;
use crate::text::{Language, Text};

fn two_friends_and_an_ai_against_two() -> Record {
    let (content, text) = (Content::builtin().0, Text::new(Language::English));
    let mut skirmish = Skirmish::default_for(&content, Ruleset::Arena);
    skirmish.sides[0][0].controller = Controller::Ai(Style::Hard);
    skirmish.sides[0][2].controller = Controller::Person(1);
    skirmish.sides[1].truncate(1);
    skirmish.add_fighter(Side::Red, "knight".into());
    let options = skirmish.options(&People(vec![" Ana\n".into()]), &text, 7, true);
    let mut record = skirmish
        .record(&content, content.rules("classic").unwrap(), &text, options)
        .unwrap();
    let opening = Checkpoint::opening(&record)
        .advance(&record, None, &[])
        .unwrap();
    record.push(None, opening);
    record
}

#[test]
fn each_fighter_has_a_seat_and_a_save_keeps_them_all() {
    let record = Record::parse(&two_friends_and_an_ai_against_two().to_text(Timestamp(0))).unwrap();
    let (state, options) = (record.end().state, &record.options);
    let seats: Vec<_> = state
        .view(&record.setup)
        .fighters()
        .map(|it| {
            (
                options.seat_of(&it).word(),
                options.player_of(&it).and_then(|it| it.name.as_deref()),
            )
        })
        .collect();
    assert_eq!(
        seats,
        [
            ("hard", None),
            ("human", Some("Ana")),
            ("human", Some("Player 2")),
            ("novice", None),
            ("novice", None)
        ]
    );
    assert_eq!(
        (options.seat(Side::Blue), options.score),
        (Seat::Human, Some(Score::default()))
    );
    assert_eq!(
        record.setup.entrants[4].name.as_deref(),
        Some("Red Knight 2")
    );
}

#[test]
fn a_save_whose_players_or_score_are_impossible_is_refused() {
    let json: serde_json::Value =
        serde_json::from_str(&two_friends_and_an_ai_against_two().to_text(Timestamp(0))).unwrap();
    for (place, value, fault) in [
        (
            "/players/0/fighters/0",
            serde_json::json!(9),
            "is not in the match",
        ),
        (
            "/players/0/fighters/0",
            serde_json::json!(1),
            "is another's",
        ),
        (
            "/players/1/name",
            serde_json::json!("x".repeat(61)),
            "too long",
        ),
        ("/score/1", serde_json::json!(255), "already won"),
    ] {
        let mut edited = json.clone();
        *edited.pointer_mut(place).unwrap() = value;
        assert!(
            Record::parse(&edited.to_string())
                .unwrap_err()
                .contains(fault),
            "{fault}"
        );
    }
}

#[test]
fn a_series_goes_to_the_first_side_with_two_wins() {
    let mut score = Score::default();
    let winners = [Some(Side::Red), None, Some(Side::Blue), Some(Side::Red)].map(|winner| {
        score = score.after(Outcome {
            winner,
            ending: Ending::LastStanding,
        });
        score.winner()
    });
    assert_eq!(winners, [None, None, None, Some(Side::Red)]);
}

#[test]
fn a_draft_picks_in_snake_order_and_shares_fighters_among_a_sides_controllers() {
    let content = Content::builtin().0;
    let mut draft = Draft::new(&content, content.rules("classic").unwrap(), 3, 3, 1);
    let mut order = Vec::new();
    while let Some((side, nth)) = draft.picking().zip(draft.ai_pick()) {
        order.push(side);
        // The second call tries to take a fighter who is already taken.
        (0..2).for_each(|_| draft.take(nth));
    }
    let [a, b, c] = order[..3] else { panic!() };
    assert_eq!(order, [a, b, c, c, b, a, a, b, c]);
    assert_eq!(
        draft
            .pool
            .iter()
            .filter(|(_, taker)| taker.is_none())
            .count(),
        2
    );

    let mut skirmish = Skirmish::default_for(&content, Ruleset::Arena);
    skirmish.sides[0][1].controller = Controller::Person(1);
    skirmish.sides.push(Vec::new());
    skirmish.apply_draft(&draft);
    assert_eq!(
        skirmish.sides.iter().map(Vec::len).collect::<Vec<_>>(),
        [3; 3]
    );
    assert!(
        skirmish.sides[0]
            .iter()
            .map(|it| it.controller)
            .eq([0, 1, 0].map(Controller::Person))
    );
}

#[test]
fn a_draft_pool_leaves_out_fighters_of_very_different_cost() {
    let content = Content::builtin().0;
    let draft = Draft::new(&content, content.rules("tactics").unwrap(), 4, 4, 0);
    assert_eq!(
        draft
            .pool
            .iter()
            .filter(|(it, _)| it.sheet().stats.level == 2)
            .count(),
        18
    );
}
