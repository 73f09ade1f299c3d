//! A49 and A51: statuses that content defines.

use super::*;

const APPLY: &str = "Apply(status: \"x\", lasts: Battle)";

/// B bears the status, from A, who knows `Hurt(1)` as a second spell.
fn bearing(status: &str) -> Bout {
    let caster = blue()
        .full_life(20)
        .spell(on_enemy(APPLY))
        .spell(on_enemy("Hurt(1)"));
    let mut bout = BoutBuilder::duel(Close, caster, red().weapon(SWORD).full_life(20))
        .with_file("x.status", status)
        .start();
    bout.release(0, B);
    bout
}

#[test]
fn a49_stacks_add_up_to_their_limit_and_multiply_the_modifiers() {
    let mut bout =
        bearing("stacks: 2, modifiers: {Guard: 3}, when: {TurnStarts: [Hurt(\"stacks\")]}");
    bout.release(0, B);
    bout.release(0, B);
    assert_eq!((bout.value(B, Value::Guard), bout.effect_count(B)), (6, 1));
    bout.end_turn();
    assert_eq!(bout.life(B), 18);
}

#[test]
fn a49_a_moment_cancels_what_set_it_off_until_its_uses_are_spent() {
    let mut bout = bearing("uses: 1, when: {IsTargeted: [Cancel]}");
    bout.release(1, B);
    assert_eq!((bout.life(B), bout.effect_count(B)), (20, 0));
    bout.release(1, B);
    assert_eq!(bout.life(B), 19);
}

#[test]
fn a49_a_moment_turns_a_spell_back_or_reaches_the_other_fighter() {
    for (effects, lives) in [
        ("Redirect(Back)", (19, 20)),
        ("OnOther([Hurt(2)])", (18, 19)),
    ] {
        let mut bout = bearing(&format!("when: {{IsTargeted: [{effects}]}}"));
        bout.release(1, B);
        assert_eq!((bout.life(A), bout.life(B)), lives, "{effects}");
    }
}

#[test]
fn a49_a_status_limits_whom_its_bearer_attacks() {
    let mut bout = bearing("attacks: NeverSource");
    bout.end_turn();
    assert_eq!(
        bout.refusal(bout.sword().at(A, 1)),
        Refusal::Forbidden(StatusId(0))
    );
}

#[test]
fn a49_a_changed_side_wins_nothing_and_ends_with_the_status() {
    let caster = blue().spell(on_enemy(
        "Apply(status: \"x\", lasts: UntilNextTurnEnds(Target))",
    ));
    let mut bout = BoutBuilder::duel(Close, caster, red())
        .with_file("x.status", "changes_side: true")
        .start();
    bout.release(0, B);
    assert_eq!(bout.view().fighter(B).side(), Side::Blue);
    bout.end_turn();
    bout.end_turn();
    assert_eq!(bout.view().fighter(B).side(), Side::Red);
}

#[test]
fn a49_a_status_that_expires_is_a_delayed_effect() {
    let caster = blue().spell(on_enemy(
        "Apply(status: \"x\", lasts: UntilNextTurnEnds(Target))",
    ));
    let mut bout = BoutBuilder::duel(Close, caster, red())
        .with_file("x.status", "when: {Expires: [Hurt(1)]}")
        .start();
    bout.release(0, B);
    bout.end_turn();
    assert_eq!(bout.life(B), 3);
    bout.end_turn();
    assert_eq!(bout.life(B), 2);
}

#[test]
fn a51_ground_that_sets_itself_off_for_ever_comes_to_an_end() {
    let lay = "Lay(ground: \"x\", lasts: ThisTurn)";
    let again = "Apply(status: \"x\", lasts: ThisTurn)";
    let builder = BoutBuilder::duel(
        Close,
        blue().spell(on_enemy(&format!("{lay}, {again}"))),
        red(),
    );
    let builder = builder.with_file("x.ground", &format!("when: {{Expires: [{lay}]}}"));
    let mut bout = builder
        .with_file("x.status", &format!("when: {{Expires: [{again}]}}"))
        .start();
    bout.release(0, B);
    bout.end_turn();
    assert_eq!(bout.asked().0, B);
}
