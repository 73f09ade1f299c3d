//! T28 and T30: combat advantage, lying prone, and cover.

use super::*;

/// A is at (4, 4) with a sword in hand, and C is to their right.
fn with_ally(ally: FighterBuilder) -> Bout {
    bout([blue().weapon(SWORD).at(4, 4), ally, red().at(5, 4)])
}

fn sword_bonus(bout: &Bout) -> i32 {
    bout.try_attack(bout.sword(), C).0
}

#[test]
fn t28_an_ally_on_the_opposite_side_gives_2() {
    let bonus = |(x, y)| sword_bonus(&with_ally(blue().at(x, y)));
    assert_eq!([(6, 4), (6, 5), (5, 5), (7, 4)].map(bonus), [2, 0, 0, 0]);
    let corners = bout([
        blue().weapon(SWORD).at(4, 4),
        blue().at(6, 6),
        red().at(5, 5),
    ]);
    assert_eq!(sword_bonus(&corners), 2);
}

#[test]
fn t28_only_a_standing_ally_flanks() {
    for other in [blue().life(0), red()] {
        assert_eq!(sword_bonus(&with_ally(other.at(6, 4))), 0);
    }
}

#[test]
fn t28_flanking_helps_a_ranged_attack_too() {
    let mut bout = bout([blue().weapon(BOW).at(4, 4), blue().at(6, 4), red().at(5, 4)]);
    bout.shoot(C, &[]);
    bout.answer(Action::Pass, &[1]);
    assert_eq!(bout.comparison(), (2, 10));
}

#[test]
fn t28_a_prone_target_gives_advantage_in_melee_only() {
    for (weapon, bonus) in [(PIKE, 2), (BOW, 0)] {
        let mut bout = duel(2, blue().weapon(weapon), red());
        bout.edit(B).stance.prone = true;
        let attack = if weapon == BOW {
            bout.bow()
        } else {
            bout.sword()
        };
        assert_eq!(bout.try_attack(attack, B), (bonus, 10));
    }
}

#[test]
fn t28_advantage_from_two_causes_is_still_2() {
    let mut bout = with_ally(blue().at(6, 4));
    bout.edit(C).stance.prone = true;
    assert_eq!(sword_bonus(&bout), 2);
}

#[test]
fn t28_a_prone_fighter_attacks_at_2_less_and_moves_only_by_crawling() {
    let mut bout = with_ally(blue().at(0, 0));
    bout.edit(A).stance.prone = true;
    assert_eq!(sword_bonus(&bout), -2);
    for action in [Move, Shift, Run, Action::Charge(C)] {
        assert_eq!(bout.refusal(to(action, 3, 4)), Refusal::Prone);
    }
}

#[test]
fn t30_cover_beside_the_target_and_on_the_line_takes_2_or_5_off_a_ranged_attack() {
    let bonus = |row| {
        let bout = bout_in(&[row], [blue().weapon(BOW).at(0, 0), red().at(4, 0)]);
        bout.try_attack(bout.bow(), B).0
    };
    assert_eq!(
        ["...x..", "...X..", "..X...", ".....X"].map(bonus),
        [-2, -5, 0, 0]
    );
}

#[test]
fn t30_cover_does_nothing_against_a_melee_attack() {
    let bout = bout_in(&[".X."], [blue().weapon(PIKE).at(0, 0), red().at(2, 0)]);
    assert_eq!(bout.try_attack(bout.sword(), B), (0, 10));
}
