//! A47: the moments of gear.

use super::*;

const MARK: &str = "[Modify(value: Cover, by: 1, lasts: Battle)]";

fn with_moment(fighter: FighterBuilder, moment: &str, effects: &str) -> FighterBuilder {
    fighter.shield(&format!("{{}}, when: {{{moment}: {effects}}}"))
}

fn marks(bout: &Bout) -> [usize; 2] {
    [A, B].map(|it| bout.effect_count(it))
}

#[test]
fn a47_dice_come_after_the_refill_and_only_the_first_turn_is_first() {
    for (moment, dice) in [("TurnStarts", [5, 5]), ("FirstTurn", [5, 3])] {
        let mut bout = duel(
            Close,
            with_moment(blue(), moment, "[Grant(Action, 2)]"),
            red(),
        );
        let first = bout.action(A);
        bout.skip_to(A);
        assert_eq!([first, bout.action(A)], dice, "{moment}");
    }
}

#[test]
fn a47_dice_that_come_as_a_turn_ends_are_there_to_counter_with() {
    let mut bout = duel(
        Close,
        with_moment(blue(), "TurnEnds", "[Grant(Action, 2)]"),
        red().weapon(SWORD),
    );
    bout.edit(A).action.0 = 0;
    bout.end_turn();
    bout.strike(A, &[3]);
    assert_eq!((bout.asked(), bout.action(A)), ((A, Asked::Counter), 2));
}

#[test]
fn a47_only_a_successful_counter_applies_its_effects_to_the_striker() {
    for (face, expected) in [(3, [0, 0]), (4, [1, 0])] {
        let mut bout = duel(
            Close,
            blue().weapon(SWORD),
            with_moment(red(), "Counters", MARK).action(1).stamina(0),
        );
        bout.strike(B, &[3]);
        bout.answer(Action::Counter, &[face]);
        assert_eq!(marks(&bout), expected, "{face}");
    }
}

#[test]
fn a47_a_hit_a_soak_and_a_hurt_are_told_apart() {
    let cases = [
        ("Hits", [1, 1]),
        ("Hurts", [1, 0]),
        ("Soaks", [0, 1]),
        ("IsHurt", [1, 0]),
    ];
    for (moment, expected) in cases {
        let marked = [1, 6].map(|soak| {
            let (attacker, defender) = (blue().weapon(SWORD), red());
            let mut bout = match moment.starts_with('H') {
                true => duel(Close, with_moment(attacker, moment, MARK), defender),
                false => duel(Close, attacker, with_moment(defender, moment, MARK)),
            };
            bout.strike(B, &[3]);
            bout.answer(Action::Soak, &[soak]);
            assert_eq!(marks(&bout)[0], 0);
            marks(&bout)[1]
        });
        assert_eq!(marked, expected, "{moment}");
    }
}

#[test]
fn a47_only_a_successful_dispel_applies_its_effects_to_the_caster() {
    for (face, expected) in [(3, 0), (4, 1)] {
        let mut bout = duel(
            Close,
            blue().spell(CURSE),
            with_moment(red(), "Dispels", MARK),
        );
        bout.cast(Low, B, &[3]);
        bout.answer(Action::Dispel, &[face]);
        assert_eq!(marks(&bout)[0], expected, "{face}");
    }
}

#[test]
fn a47_the_gear_of_a_downed_fighter_does_not_trigger() {
    let mut bout = duel(
        Close,
        blue().weapon(SWORD),
        with_moment(red(), "IsHurt", "[Heal(Life, 1)]")
            .life(2)
            .stamina(0),
    );
    bout.strike(B, &[3]);
    assert_eq!(bout.outcome().0, Some(Side::Blue));
}

#[test]
fn a47_each_piece_acts_once_in_the_order_of_the_kit_and_only_if_it_is_in_hand() {
    let weapon = |effect| format!("{SWORD}, when: {{TurnStarts: [{effect}]}}");
    let fighter = || {
        with_moment(
            blue()
                .weapon(&weapon("Drain(Action, 9)"))
                .weapon(&weapon("Grant(Action, 4)")),
            "TurnStarts",
            "[Grant(Action, 1)]",
        )
    };
    assert_eq!(duel(Close, fighter(), red()).action(A), 5);
    assert_eq!(
        BoutBuilder::duel(Close, fighter(), red())
            .with(Switch::WeaponSwaps)
            .start()
            .action(A),
        1
    );
}

#[test]
fn a47_a_counter_that_locks_melee_ends_that_turn_s_strikes_and_leaves_the_dice_to_counter_with() {
    let locker = with_moment(
        red().weapon(SWORD),
        "Counters",
        "[Lock(kind: Melee, lasts: ThisTurn)]",
    );
    let mut bout = duel(Close, blue().weapon(SWORD), locker.action(1));
    bout.strike(B, &[3]);
    bout.answer(Action::Counter, &[4]);
    assert!(!bout.allows(bout.sword().at(B, 1)));
    bout.end_turn();
    bout.strike(A, &[3]);
    assert_eq!((bout.asked(), bout.action(A)), ((A, Asked::Counter), 2));
}

#[test]
fn a47_a_surge_has_its_moment_before_the_backlash_unless_it_is_dispelled() {
    let cases: [(_, &[u8], _); 3] = [
        ([6, 5], &[], (0, 3)),
        ([6, 6], &[], (1, 2)),
        ([6, 6], &[6, 6], (0, 3)),
    ];
    for (cast, dispel, expected) in cases {
        let mut bout = duel(
            Close,
            with_moment(blue().spell(CURSE), "Surges", MARK),
            red(),
        );
        bout.cast(Low, B, &cast);
        bout.answer(
            if dispel.is_empty() {
                Action::Pass
            } else {
                Action::Dispel
            },
            dispel,
        );
        assert_eq!(
            (marks(&bout)[0], bout.life(A)),
            expected,
            "{cast:?} {dispel:?}"
        );
    }
}

#[test]
fn a47_a_moment_can_depend_on_having_no_action_dice() {
    let effects = format!("[If(condition: OutOfDice, then: {MARK})]");
    for (left, expected) in [(0, 1), (1, 0)] {
        let mut bout = duel(Close, with_moment(blue(), "TurnEnds", &effects), red());
        bout.edit(A).action.0 = left;
        bout.end_turn();
        assert_eq!(marks(&bout)[0], expected);
    }
}

#[test]
fn a47_a_spell_that_takes_effect_can_be_paid_for_the_mana_that_it_left() {
    let effects = format!("[If(condition: ManaLeft(3), then: {MARK})]");
    let cases: [(u8, &[u8], &[u8], usize); 5] = [
        (5, &[3, 4], &[], 1),
        (4, &[3, 4], &[], 0),
        // Neither the dice of a failed dispel nor those that a surge returns are counted.
        (5, &[3, 4], &[2, 3], 1),
        (4, &[6, 6], &[], 0),
        (5, &[3, 4], &[5, 4], 0),
    ];
    for (mana, cast, dispel, expected) in cases {
        let mut bout = duel(
            Close,
            with_moment(blue().spell(CURSE), "Casts", &effects),
            red(),
        );
        bout.state.mana.0 = mana;
        bout.cast(Low, B, cast);
        let answer = if dispel.is_empty() {
            Action::Pass
        } else {
            Action::Dispel
        };
        bout.answer(answer, dispel);
        assert_eq!(marks(&bout)[0], expected, "{mana} {cast:?} {dispel:?}");
    }
}
