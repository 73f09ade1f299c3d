//! The checks on goals, and on scenarios that nobody can win.

use super::*;
use crate::rules::Ruleset;

/// The first error in a scenario on two halves, with the text that it points at. `middle` divides the halves.
fn error(middle: char, blue: &str, red: &str) -> Option<(String, String)> {
    let arena = format!(
        r#"(name: "A", floor_colour: (0, 0, 0), ground: {{"_": "drop"}}, rows: ["....{middle}....", "....{middle}...."])"#
    );
    let text = format!(
        r#"(name: "S", arena: "halves", zones: {{"Far": [(8, 1)]}}, sides: [({blue}), ({red})])"#
    );
    let errors = builtin().add_layer([
        Ok(source("halves.arena.ron", &arena)),
        Ok(source("s.scenario.ron", &text)),
    ]);
    errors.first().map(|it| {
        (
            it.message.clone(),
            text.chars()
                .skip(it.line_and_column().1 - 1)
                .take(6)
                .collect(),
        )
    })
}

fn side(fields: &str, fighter: &str, x: u8) -> String {
    format!(r#"{fields} fighters: [(fighter: {fighter:?}, tag: "t{x}", at: ({x}, 0))]"#)
}

#[test]
fn sides_that_can_never_reach_each_other_are_refused_unless_someone_can_still_win() {
    let is_refused = |middle, fields, fighter| {
        error(middle, &side(fields, fighter, 1), &side("", "knight", 7))
            .is_some_and(|(it, _)| it.contains("nobody can win"))
    };
    assert!(
        is_refused('#', "", "knight")
            && is_refused('#', "", "ranger")
            && is_refused('+', "", "knight")
    );
    assert!(is_refused('#', r#"goal: Guard("t1"),"#, "knight"));
    assert!(
        !is_refused('.', "", "knight")
            && !is_refused('_', "", "ranger")
            && !is_refused('#', "goal: Survive(rounds: 2),", "knight")
    );
}

#[test]
fn a_record_of_a_match_that_nobody_can_win_still_opens() {
    let arena = source(
        "halves.arena.ron",
        r#"(name: "A", floor_colour: (0, 0, 0), rows: ["...#...."])"#,
    );
    let text = format!(
        r#"(name: "S", arena: "halves", sides: [({}), ({})])"#,
        side("", "knight", 1),
        side("", "knight", 7)
    );
    let files = [arena, source("s.scenario.ron", &text)];
    assert!(builtin().with_files(files.clone()).is_err());
    let older = builtin().allowing_stalemates().with_files(files).unwrap();
    let bundle = older
        .bundle(
            "s",
            older.rules(Content::default_rules(Ruleset::Arena)).unwrap(),
        )
        .unwrap();
    assert_eq!(bundle.open().unwrap().0.entrants.len(), 2);
}

#[test]
fn a_bad_goal_is_pointed_at() {
    for (fields, message, at) in [
        (
            r#"goal: Fell("nobody"),"#,
            "no fighter has the tag `nobody`",
            "\"nobod",
        ),
        (r#"goal: Fell("t1"),"#, "this tag is on an ally", "\"t1\"),"),
        (
            r#"goal: Any([Guard("t7")]),"#,
            "this tag is on an enemy",
            "\"t7\")]",
        ),
        (
            r#"goal: Hold(zone: "Fra", rounds: 2),"#,
            "no zone `Fra`",
            "\"Fra\",",
        ),
        ("goal: Survive(rounds: 16),", "from 1 to 15", "16), f"),
        (
            r#"goal: Reach(zone: "Far", count: 2),"#,
            "from 1 to 1",
            "2), fi",
        ),
        (r#"goal: Reach(zone: "Far"),"#, "can never be met", "Reach("),
        ("goal: All([]),", "holds no goals", "[]), f"),
        (r#"start: "Near","#, "no zone `Near`", "\"Near\""),
        ("ally: Red,", "must come before it", "Red, f"),
    ] {
        let (found, place) =
            error('_', &side(fields, "ranger", 1), &side("", "knight", 7)).expect(fields);
        assert!(
            found.contains(message) && place == at,
            "{fields}: {found} at {place}"
        );
    }
    let red = |fields, x| {
        error('_', &side("", "ranger", 1), &side(fields, "knight", x))
            .unwrap()
            .0
    };
    assert!(red("ally: Blue,", 7).contains("nobody to fight"));
    assert!(red("", 4).contains("not floor"));
}
