//! T1, T7 and T8: a d20 against a defence, and the damage of a hit.

use super::*;

#[test]
fn t1_an_attack_is_d20_and_ability_and_half_level_and_the_weapon_s_bonus() {
    let attacker = blue().level(5).stat(Stat::Str, 3);
    let attacker = attacker.weapon("(kind: Melee, bonus: 2, damage: Dice(1, 8))");
    let start = duel(1, attacker, red().bonus(Value::Ac, 8));
    for (faces, verdict) in [(&[10][..], Miss), (&[11, 1], Hit)] {
        let mut bout = start.clone();
        bout.strike(B, faces);
        assert_eq!(bout.comparison(), (7, 18));
        assert_eq!(bout.verdicts(), [(B, verdict)]);
    }
}

#[test]
fn t1_a_natural_20_hits_any_defence_for_full_damage() {
    let attacker = blue().stat(Stat::Str, 1).weapon(SWORD);
    let mut bout = duel(1, attacker, red().bonus(Value::Ac, 20));
    bout.strike(B, &[20]);
    assert_eq!(bout.life(B), 11);
}

#[test]
fn t1_a_natural_1_misses_any_defence() {
    let mut bout = duel(1, blue().stat(Stat::Str, 15).weapon(SWORD), red());
    bout.strike(B, &[1]);
    assert_eq!((bout.verdicts(), bout.life(B)), (vec![(B, Miss)], 20));
}

#[test]
fn t1_a_diagonal_is_one_square_and_the_largest_fighter_takes_one() {
    let giant = red().size(Size::Gargantuan).at(1, 1);
    let bout = bout([blue().weapon(SWORD).at(0, 0), giant]);
    assert!(bout.allows(bout.sword().at(B, 0)));
    assert!(bout.allows(to(Move, 1, 2)) && bout.allows(to(Move, 2, 1)));
}

#[test]
fn t1_walls_block_sight_and_fighters_do_not() {
    let fighters = || [blue().weapon(BOW).at(0, 0), red().at(3, 0), red().at(4, 0)];
    let (open, walled) = (bout(fighters()), bout_in(&["..#.."], fighters()));
    assert!(open.allows(open.bow().at(C, 0)));
    assert_eq!(walled.refusal(walled.bow().at(B, 0)), Refusal::NoSight);
}

#[test]
fn t7_a_melee_basic_attack_is_str_against_ac_for_the_weapon_s_dice_and_str() {
    let attacker = blue().stat(Stat::Str, 3).stat(Stat::Dex, 5).weapon(SWORD);
    let mut bout = duel(1, attacker, red().bonus(Value::Ac, 2));
    bout.strike(B, &[9, 4]);
    assert_eq!((bout.comparison(), bout.life(B)), ((3, 12), 13));
    assert_eq!(bout.actions_left(), [0, 1, 1]);
}

#[test]
fn t7_the_target_must_be_in_the_weapon_s_reach() {
    let reaches = |weapon, gap| {
        let bout = duel(gap, blue().weapon(weapon), red());
        bout.allows(bout.sword().at(B, 0))
    };
    assert_eq!([1, 2].map(|gap| reaches(SWORD, gap)), [true, false]);
    assert_eq!([1, 2, 3].map(|gap| reaches(PIKE, gap)), [true, true, false]);
}

#[test]
fn t7_the_weapon_s_dice_double_from_level_21() {
    for (level, faces, life) in [(20, &[5, 4][..], 14), (21, &[5, 4, 3], 11), (21, &[20], 2)] {
        let attacker = blue().level(level).stat(Stat::Str, 2).weapon(SWORD);
        let mut bout = duel(1, attacker, red());
        bout.strike(B, faces);
        assert_eq!(bout.life(B), life);
    }
}

#[test]
fn t7_negative_damage_never_heals() {
    let mut bout = duel(1, blue().stat(Stat::Str, -3), red().life(5));
    bout.roll(StrikeUnarmed, B, &[19, 1]);
    assert_eq!((bout.verdicts(), bout.life(B)), (vec![(B, Hit)], 5));
}

#[test]
fn t8_a_ranged_basic_attack_is_dex_against_ac_for_the_weapon_s_dice_and_dex() {
    let attacker = blue().stat(Stat::Str, 5).stat(Stat::Dex, 3).weapon(BOW);
    let mut bout = duel(5, attacker, red().bonus(Value::Ac, 2));
    bout.shoot(B, &[9, 4]);
    assert_eq!((bout.comparison(), bout.life(B)), ((3, 12), 13));
    assert_eq!(bout.actions_left(), [0, 1, 1]);
}

#[test]
fn t8_the_target_must_be_in_the_weapon_s_range() {
    let reaches = |(x, y)| {
        let bout = bout([blue().weapon(BOW).at(0, 0), red().at(x, y)]);
        bout.allows(bout.bow().at(B, 0))
    };
    assert_eq!(
        [(1, 0), (10, 10), (11, 0)].map(reaches),
        [true, true, false]
    );
}

#[test]
fn t8_the_weapon_s_dice_double_from_level_21() {
    for (level, faces, life) in [(20, &[5, 4][..], 14), (21, &[5, 4, 3], 11)] {
        let attacker = blue().level(level).stat(Stat::Dex, 2).weapon(BOW);
        let mut bout = duel(5, attacker, red());
        bout.shoot(B, faces);
        assert_eq!(bout.life(B), life);
    }
}
