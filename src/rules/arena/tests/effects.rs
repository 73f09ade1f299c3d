//! The parts of the effect language that change dice, places and the board.

use super::*;

fn on_cell(effects: &str) -> String {
    format!("(target: Cell, range: Ranged, effects: [{effects}])")
}

/// After A has released these effects at B, five cells away.
fn after_a_spell(effects: &str, target: FighterBuilder) -> Bout {
    let mut bout = duel(Ranged, blue().spell(on_enemy(effects)), target);
    bout.release(0, B);
    bout
}

#[test]
fn ignoring_armour_takes_away_its_protection_but_not_its_penalty() {
    // Power 5, against Protection 1 and the armour's.
    for (ignores, armour, need) in [(false, 2, 2), (true, 2, 4), (true, -1, 5)] {
        let weapon = format!("(kind: Melee, lethality: 3, ignores_armour: {ignores})");
        for (face, life) in [(need, 3), (need - 1, 2)] {
            let target = red().bonus(Value::Protection, armour);
            let mut bout = duel(Close, blue().weapon(&weapon), target);
            bout.strike(B, &[3]);
            bout.answer(Action::Soak, &[face]);
            assert_eq!(bout.life(B), life, "{ignores} {armour} {face}");
        }
    }
}

#[test]
fn ignoring_armour_leaves_the_protection_that_a_spell_gives() {
    let attacker = (blue().weapon("(kind: Melee, lethality: 3, ignores_armour: true)"))
        .spell(on_enemy("Modify(value: Protection, by: 2, lasts: Battle)"));
    let mut bout = duel(Close, attacker, red());
    bout.release(0, B);
    bout.strike(B, &[3]);
    bout.answer(Action::Soak, &[2]);
    assert_eq!(bout.life(B), 3);
}

#[test]
fn free_dice_are_rolled_and_counted_but_not_paid_for() {
    for (faces, verdict) in [([3, 3, 3], Hit), ([3, 3, 2], Miss)] {
        let attacker = blue().weapon("(kind: Melee, free_dice: 2)");
        let mut bout = duel(Close, attacker, red().bonus(Value::Guard, 9));
        bout.play(bout.sword().at(B, 1), &faces);
        assert_eq!((bout.verdicts(), bout.action(A)), (vec![(B, verdict)], 2));
    }
}

#[test]
fn a_pull_draws_the_target_in_and_stops_beside_the_caster() {
    assert_eq!(after_a_spell("Pull(cells: 2)", red()).cell(B), (3, 0));
    assert_eq!(after_a_spell("Pull(cells: 20)", red()).cell(B), (1, 0));
}

#[test]
fn a_pull_stops_at_cover() {
    let builder = BoutBuilder::duel(Ranged, blue().spell(on_enemy("Pull(cells: 4)")), red());
    let mut bout = builder.arena(&["..x..."]).start();
    bout.release(0, B);
    assert_eq!(bout.cell(B), (3, 0));
}

#[test]
fn a_lock_forbids_one_kind_of_roll_for_as_long_as_it_lasts() {
    let mut bout = after_a_spell("Lock(kind: Move, lasts: UntilNextTurnEnds(Target))", red());
    bout.end_turn();
    assert_eq!(bout.locks(B), [RollKind::Move]);
    let refusal = Refusal::LockedBy(ActionSource::Spell(SpellId(0), Low), RollKind::Move);
    assert_eq!(bout.refusal(move_to(6, 0, 1)), refusal);
    bout.skip_to(B);
    assert!(bout.allows(move_to(6, 0, 1)));
}

#[test]
fn remove_distinguishes_harmful_effects_from_helpful_ones() {
    let mixed = on_enemy(
        "Modify(value: Guard, by: 2, lasts: Battle), Regenerate(amount: 1, lasts: Battle),
         Modify(value: MoveNeed, by: 1, lasts: Battle), Modify(value: Str, by: -1, lasts: Battle),
         Ongoing(power: 1, lasts: Battle), Lock(kind: Melee, lasts: Battle)",
    );
    for (removal, left, guard) in [("Harmful", 2, 2), ("Helpful", 4, 0), ("All", 0, 0)] {
        let remove = on_enemy(&format!("Remove({removal})"));
        let mut bout = duel(Ranged, blue().spell(&mixed).spell(remove), red());
        bout.release(0, B);
        bout.release(1, B);
        let found = (bout.effect_count(B), bout.value(B, Value::Guard));
        assert_eq!(found, (left, guard), "{removal}");
    }
}

#[test]
fn grant_adds_dice_even_beyond_a_full_pool() {
    let bout = after_a_spell("Grant(Action, 2), Grant(Stamina, 4), Grant(Mana, 3)", red());
    assert_eq!((bout.action(B), bout.stamina(B), bout.mana()), (2, 7, 12));
}

#[test]
fn drain_takes_dice_but_no_more_than_there_are() {
    let effects = "Drain(Action, 1), Drain(Stamina, 20), Drain(Mana, 4)";
    let bout = after_a_spell(effects, red().action(3));
    assert_eq!((bout.action(B), bout.stamina(B), bout.mana()), (2, 0, 5));
}

#[test]
fn mana_changes_once_however_many_are_touched() {
    let caster = blue().spell("(target: AllEnemies, range: Ranged, effects: [Grant(Mana, 3)])");
    let mut bout = bout([caster.at(0, 0), red().at(3, 0), red().at(0, 3)]);
    bout.release(0, Aim::Nothing);
    assert_eq!(bout.mana(), 12);
}

#[test]
fn a_turn_grants_no_more_action_dice_than_a_pool_holds() {
    let attacker = blue().weapon("(kind: Melee, on_hit: [OnCaster([Grant(Action, 1)])])");
    let builder = BoutBuilder::duel(Close, attacker, red().stamina(0).full_life(20));
    let mut bout = builder.rules(|rules| rules.limits.dice_in_pool = 5).start();
    for _ in 0..2 {
        bout.edit(B).action.0 = 0;
        let mut strikes = 0;
        while bout.action(A) > 0 {
            bout.strike(B, &[3]);
            strikes += 1;
        }
        assert_eq!(strikes, 3 + 5);
        bout.skip_to(A);
    }
}

#[test]
fn swap_changes_places() {
    let bout = after_a_spell("Swap", red());
    assert_eq!([bout.cell(A), bout.cell(B)], [(5, 0), (0, 0)]);
}

#[test]
fn a_swap_with_someone_whom_the_hit_killed_moves_nobody() {
    let attacker = blue().weapon("(kind: Melee, on_hit: [Swap])").at(0, 0);
    let victim = red().stamina(0).life(1).at(2, 0);
    let mut bout = bout([attacker, victim, red().at(9, 9)]);
    bout.strike(B, &[3]);
    assert_eq!((bout.health(B), bout.cell(A)), (Health::Dead, (0, 0)));
}

#[test]
fn teleport_crosses_cover_to_a_free_cell_and_costs_no_action_die() {
    let builder = BoutBuilder::duel(Ranged, blue().spell(on_cell("Teleport")), red());
    let mut bout = builder.arena(&[".X...."]).start();
    for (x, refusal) in [(1, Refusal::NotFloor), (5, Refusal::CellTaken)] {
        assert_eq!(bout.refusal(bout.spell(Low).at(cell(x, 0), 1)), refusal);
    }
    bout.release(0, cell(3, 0));
    assert_eq!((bout.cell(A), bout.action(A)), ((3, 0), 3));
}

#[test]
fn raised_cover_shelters_and_blocks_the_way() {
    let mut bout = duel(Ranged, blue().spell(on_cell("RaiseCover(Heavy)")), red());
    bout.release(0, cell(4, 0));
    let shelter = bout.state.board.cover_against(cell(0, 0), cell(5, 0));
    assert_eq!(shelter, Some(CoverKind::Heavy));
    assert_eq!(bout.refusal(move_to(4, 0, 1)), Refusal::NotFloor);
}

#[test]
fn cover_over_an_area_rises_on_each_free_cell() {
    let spell = "(target: Area(Contact), range: Ranged, effects: [RaiseCover(Light)])";
    let mut bout = bout([blue().spell(spell).at(0, 0), red().at(4, 4)]);
    bout.release(0, cell(4, 4));
    let board = bout.state.board;
    assert_eq!(board.floor().iter().count(), 20 * 20 - 8);
    let found = [cell(3, 5), cell(4, 4)].map(|cell| board.cover_at(cell));
    assert_eq!(found, [Some(CoverKind::Light), None]);
}

#[test]
fn of_two_effects_that_want_one_cell_only_the_first_gets_it() {
    let spell = on_cell(r#"Summon("imp"), Teleport, RaiseCover(Light), Summon("imp")"#);
    let mut bout = duel(Ranged, blue().spell(spell), red());
    bout.release(0, cell(2, 2));
    assert_eq!([bout.cell(A), bout.cell(C)], [(0, 0), (2, 2)]);
    assert_eq!(bout.state.fighters.len(), 3);
    assert_eq!(bout.state.board.cover_at(cell(2, 2)), None);
}

#[test]
fn a_damage_rider_needs_life_to_be_lost() {
    let attacker = || blue().weapon("(kind: Melee, on_damage: [Drain(Action, 1)])");
    let builder = || BoutBuilder::duel(Close, attacker(), red().stamina(0).action(1));
    for (builder, left) in [
        (builder(), 0),
        (builder().rules(|rules| rules.damage.hit = 0), 1),
    ] {
        let mut bout = builder.start();
        bout.strike(B, &[3]);
        bout.pass();
        assert_eq!(bout.action(B), left);
    }
}
