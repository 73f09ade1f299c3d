//! `If`, `OnCaster`, `requires` and limits on uses.

use super::*;

/// Leaves 4 stamina where the condition holds, and 2 where it does not.
fn mark(condition: &str) -> String {
    format!("If(condition: {condition}, then: [Grant(Stamina, 1)], otherwise: [Drain(Stamina, 1)])")
}

/// The stamina of the caster, a wounded ally at Contact, an enemy at Close and a wounded enemy
/// at Ranged, after a spell on all four.
fn stamina_after(effects: &str) -> [u8; 4] {
    let spell = format!("(target: Area(Ranged), range: Ranged, effects: [{effects}])");
    let mut bout = bout([
        blue().spell(spell).at(0, 0),
        blue().life(2).stamina(3).at(1, 0),
        red().at(3, 0),
        red().life(2).stamina(3).at(6, 0),
    ]);
    bout.release(0, cell(2, 0));
    [A, B, C, D].map(|fighter| bout.stamina(fighter))
}

#[test]
fn a_condition_is_decided_for_each_target_in_an_area() {
    for (condition, expected) in [
        ("Wounded", [2, 4, 2, 4]),
        ("Not(Wounded)", [4, 2, 4, 2]),
        ("Not(Not(Wounded))", [2, 4, 2, 4]),
        ("Within(Contact)", [4, 4, 2, 2]),
        ("Within(Close)", [4, 4, 4, 2]),
        ("IsAlly", [4, 4, 2, 2]),
        ("IsEnemy", [2, 2, 4, 4]),
        ("Surged", [2; 4]),
    ] {
        assert_eq!(stamina_after(&mark(condition)), expected, "{condition}");
    }
}

#[test]
fn nested_conditions_narrow_the_targets_and_what_follows_reaches_all() {
    let effects = format!(
        "If(condition: IsEnemy, then: [If(condition: Within(Ranged), then: [{}])]), Grant(Stamina, 5)",
        mark("Wounded")
    );
    assert_eq!(stamina_after(&effects), [8, 8, 7, 9]);
}

#[test]
fn a_branch_is_chosen_before_its_effects_change_the_answer() {
    let heal = "If(condition: Wounded, then: [Heal(Life, 1), Grant(Stamina, 1)],
        otherwise: [Drain(Stamina, 1)])";
    assert_eq!(stamina_after(heal), [2, 4, 2, 4]);
}

#[test]
fn on_caster_happens_once_and_only_if_its_branch_is_taken() {
    let reward = "OnCaster([Grant(Stamina, 1)])";
    assert_eq!(stamina_after(reward), [4, 3, 3, 3]);
    for (condition, stamina) in [("IsEnemy", 4), ("Surged", 3)] {
        let effects = format!("If(condition: {condition}, then: [{reward}])");
        assert_eq!(stamina_after(&effects), [stamina, 3, 3, 3]);
    }
}

#[test]
fn surged_is_about_this_cast_and_not_an_earlier_one() {
    let caster = blue().full_life(9).spell(on_enemy(&mark("Surged")));
    let mut bout = duel(Ranged, caster, red());
    bout.cast(Low, B, &[6, 6]);
    bout.pass();
    assert_eq!(bout.stamina(B), 4);
    bout.release(0, B);
    assert_eq!(bout.stamina(B), 3);
}

#[test]
fn a_surged_condition_is_evaluated_in_an_empty_area() {
    let spell = "(target: Area(Contact), range: Ranged, effects: [
        If(condition: Surged, then: [RaiseCover(Heavy)], otherwise: [RaiseCover(Light)]),
    ])";
    for (faces, kind) in [([6, 6], CoverKind::Heavy), ([2, 3], CoverKind::Light)] {
        let mut bout = duel(Ranged, blue().full_life(9).spell(spell), red());
        bout.cast(Low, cell(4, 4), &faces);
        bout.pass();
        assert_eq!(bout.state.board.cover_at(cell(4, 4)), Some(kind));
    }
}

#[test]
fn on_a_cell_the_band_is_the_cells_and_the_wound_is_the_casters() {
    for (condition, life, y, teleports) in [
        ("Within(Close)", 3, 3, true),
        ("Within(Close)", 3, 4, false),
        ("Wounded", 2, 4, true),
        ("Wounded", 3, 4, false),
    ] {
        let effect = format!("If(condition: {condition}, then: [Teleport])");
        let spell = format!("(target: Cell, range: Ranged, effects: [{effect}])");
        let mut bout = duel(Ranged, blue().life(life).spell(spell), red());
        bout.release(0, cell(0, y));
        assert_eq!(bout.cell(A) == (0, y), teleports, "{condition} {life} {y}");
    }
}

#[test]
fn a_rider_sees_the_wound_that_its_own_hit_made() {
    let weapon = format!("(kind: Melee, on_damage: [{}])", mark("Wounded"));
    let mut bout = duel(Close, blue().weapon(&weapon), red());
    bout.strike(B, &[3]);
    bout.pass();
    assert_eq!((bout.life(B), bout.stamina(B)), (2, 4));
}

#[test]
fn requires_leaves_only_the_targets_that_meet_it() {
    let spell = "(target: Enemy, range: Ranged, requires: Wounded, effects: [Swap])";
    let caster = blue().spell(spell).at(0, 0);
    let bout = bout([caster, red().at(3, 0), red().life(2).at(0, 3)]);
    let aims: Vec<Aim> = bout.view().aims(bout.spell(Low)).iter().collect();
    assert_eq!(aims, [C.into()]);
    let refusal = bout.refusal(bout.spell(Low).at(B, 1));
    assert_eq!(
        refusal,
        Refusal::Unmet(ActionSource::Spell(SpellId(0), Low))
    );
}

#[test]
fn a_spell_that_requires_something_of_its_caster_is_listed_only_when_it_is_legal() {
    let spell = "(target: Caster, requires: Wounded, effects: [Heal(Life, 1)])";
    for (life, is_legal) in [(2, true), (3, false)] {
        let bout = duel(Ranged, blue().life(life).spell(spell), red());
        let cast = bout.spell(Low);
        assert_eq!(bout.allows(cast.with(1)), is_legal);
        assert_eq!(bout.view().legal_actions().any(|it| it == cast), is_legal);
    }
}

fn limited(limit: &str) -> Bout {
    let spell = format!("(target: Caster, limit: {limit}, effects: [Grant(Stamina, 1)])");
    duel(Ranged, blue().spell(spell), red())
}

#[test]
fn a_per_turn_limit_applies_to_one_tier_until_the_next_turn() {
    let mut bout = limited("PerTurn(1)");
    let cast = bout.spell(Low).with(1);
    bout.release(0, Aim::Nothing);
    assert_eq!(
        bout.refusal(cast),
        Refusal::LimitReached(UseLimit::PerTurn(1))
    );
    assert!(bout.allows(bout.spell(Mid).with(2)));
    bout.skip_to(A);
    assert!(bout.allows(cast));
}

#[test]
fn a_per_battle_limit_counts_across_turns() {
    let mut bout = limited("PerBattle(2)");
    for _ in 0..2 {
        bout.release(0, Aim::Nothing);
        bout.skip_to(A);
    }
    let refusal = bout.refusal(bout.spell(Low).with(1));
    assert_eq!(refusal, Refusal::LimitReached(UseLimit::PerBattle(2)));
}

#[test]
fn a_cast_that_fails_or_is_dispelled_uses_up_nothing() {
    let mut bout = limited("PerBattle(1)");
    bout.cast(Low, Aim::Nothing, &[2]);
    bout.cast(Low, Aim::Nothing, &[3]);
    bout.answer(Action::Dispel, &[4]);
    bout.release(0, Aim::Nothing);
    assert_eq!(bout.stamina(A), 4);
}
