//! A37, A38 and A44 to A46: the Tournament rules that change what dice buy.

use super::*;

const HEALING: &str = "Heal(Life, 1)";

/// A bout with one switch on, and the same in Classic.
fn on_and_off(switch: Switch, builder: impl Fn() -> BoutBuilder) -> [Bout; 2] {
    [builder().with(switch).start(), builder().start()]
}

/// A fighter who cannot be hit, so that no question interrupts a series of attacks.
fn untouchable() -> FighterBuilder {
    red().bonus(Value::Guard, 20).bonus(Value::Cover, 20)
}

#[test]
fn a37_each_attack_roll_after_the_first_is_at_a_further_2_less() {
    let builder = || BoutBuilder::duel(Close, blue().weapon(SWORD).weapon(BOW), untouchable());
    let skills = on_and_off(Switch::Fatigue, builder).map(|mut bout| {
        [bout.sword(), bout.bow(), bout.sword()].map(|attack| {
            bout.roll(attack, B, &[3]);
            bout.comparison().0
        })
    });
    assert_eq!(skills, [[3, 1, -1], [3, 3, 3]]);
}

#[test]
fn a37_a_spell_s_attack_tires_but_a_move_and_a_cast_do_not() {
    let caster = blue().weapon(BOW).spell(BOLT).spell(BLESS);
    let mut bout = BoutBuilder::duel(Ranged, caster, untouchable())
        .with(Switch::Fatigue)
        .start();
    bout.play(move_to(0, 1, 1), &[]);
    bout.release(1, Aim::Nothing);
    bout.release(0, B);
    bout.answer(Action::SpellAttack, &[3]);
    assert_eq!(bout.comparison().0, 3);
    bout.shoot(B, &[3]);
    assert_eq!(bout.comparison().0, 1);
}

#[test]
fn a37_fatigue_ends_with_the_turn() {
    let builder = BoutBuilder::duel(Close, blue().weapon(SWORD), untouchable());
    let mut bout = builder.with(Switch::Fatigue).start();
    bout.strike(B, &[3]);
    bout.skip_to(A);
    bout.strike(B, &[3]);
    assert_eq!(bout.comparison().0, 3);
}

#[test]
fn a37_strikes_in_another_s_turn_tire_nobody() {
    let archer = blue().weapon(BOW).bonus(Value::Guard, 20);
    let builder = BoutBuilder::duel(Close, archer, untouchable().weapon(SWORD));
    let mut bout = builder.with(Switch::Fatigue).start();
    for shooting in [3, 1] {
        bout.play(bout.bow().at(B, 1), &[3, 3]);
        let skill = |event: &Event| match event {
            Event::AttackCompared { skill, .. } => Some(skill.total()),
            _ => None,
        };
        assert_eq!(
            bout.events.iter().filter_map(skill).collect::<Vec<_>>(),
            [3, shooting]
        );
    }
}

#[test]
fn a38_a_standing_fighter_refills_at_least_1_die() {
    for (bonus, dice) in [(-5, [1, 0]), (-3, [1, 0]), (0, [3, 3])] {
        let builder = || BoutBuilder::duel(Close, blue().bonus(Value::Action, bonus), red());
        assert_eq!(
            on_and_off(Switch::SureRefill, builder).map(|bout| bout.action(A)),
            dice
        );
    }
}

#[test]
fn a38_the_dying_get_no_minimum_refill() {
    let dying = blue().life(1).bonus(Value::Action, -3).at(0, 0);
    let builder = BoutBuilder::new([dying, blue().at(0, 5), red().at(9, 0)]);
    let mut bout = builder.with(Switch::SureRefill).before_the_first_roll();
    bout.open(&[5, 5], &[6, 6, 2, 2, 1, 2]);
    assert_eq!((bout.timeline().as_str(), bout.action(A)), ("[A A] [B", 0));
}

#[test]
fn a44_one_unrolled_die_drinks_a_potion() {
    let builder = || BoutBuilder::duel(Ranged, blue().full_life(5).life(3).potion(HEALING), red());
    let [mut bout, classic] = on_and_off(Switch::Potions, builder);
    let drink = Action::Drink(bout.potion());
    assert_eq!(classic.refusal(drink.with(1)), Refusal::NotOnOffer);
    assert_eq!(bout.refusal(drink.with(2)), out_of_range(1, 1));
    bout.play(drink.with(1), &[]);
    assert_eq!((bout.life(A), bout.action(A)), (4, 2));
    assert_eq!(bout.refusal(drink.with(1)), Refusal::NotOnOffer);
}

#[test]
fn a44_one_unrolled_die_gives_a_potion_to_an_ally_at_contact() {
    let builder = || {
        let (giver, dying) = (blue().potion(HEALING).at(0, 0), blue().life(1).at(1, 1));
        BoutBuilder::new([giver, dying, blue().at(2, 0), red().at(0, 1)])
    };
    let [mut bout, classic] = on_and_off(Switch::Potions, builder);
    let give = Action::Give(bout.potion());
    assert_eq!(classic.refusal(give.at(B, 1)), Refusal::NotOnOffer);
    assert_eq!(bout.refusal(give.at(C, 1)), Refusal::TooFar(Close));
    assert_eq!(bout.refusal(give.at(D, 1)), Refusal::NotAnAlly);
    bout.play(give.at(B, 1), &[]);
    assert_eq!((bout.health(B), bout.action(A)), (Health::Wounded, 2));
}

#[test]
fn a44_a_potion_cannot_be_drunk_without_a_die() {
    let drinker = blue().bonus(Value::Action, -3).potion(HEALING);
    let bout = BoutBuilder::duel(Ranged, drinker, red())
        .with(Switch::Potions)
        .start();
    assert_eq!(
        bout.refusal(Action::Drink(bout.potion()).with(1)),
        Refusal::NoActionDice
    );
}

#[test]
fn a45_swapping_weapons_costs_one_unrolled_die() {
    let builder = || BoutBuilder::duel(Close, blue().weapon(SWORD).weapon(BOW), red());
    let [mut bout, classic] = on_and_off(Switch::WeaponSwaps, builder);
    let attacks = [classic.sword().at(B, 1), classic.bow().at(B, 1)];
    let swap = Action::Draw(bout.carried(1)).with(1);
    assert_eq!(attacks.map(|attack| classic.allows(attack)), [true, true]);
    assert_eq!(classic.refusal(swap), Refusal::NotOnOffer);

    assert_eq!(attacks.map(|attack| bout.allows(attack)), [true, false]);
    bout.play(swap, &[]);
    assert_eq!(attacks.map(|attack| bout.allows(attack)), [false, true]);
    assert_eq!(bout.action(A), 2);
}

#[test]
fn a45_only_the_weapon_in_hand_gives_its_modifiers() {
    let parrying = format!("{SWORD}, modifiers: {{Guard: 2}}");
    let builder = || BoutBuilder::duel(Close, blue().weapon(BOW).weapon(&parrying), red());
    let guards = on_and_off(Switch::WeaponSwaps, builder).map(|bout| bout.value(A, Value::Guard));
    assert_eq!(guards, [0, 2]);
}

#[test]
fn a45_only_the_weapon_in_hand_strikes_first() {
    let defender = || untouchable().weapon(BOW).weapon(SWORD).action(1);
    let builder = || BoutBuilder::duel(Close, blue().weapon(BOW), defender());
    let [mut bout, mut classic] = on_and_off(Switch::WeaponSwaps, builder);
    bout.shoot(B, &[3]);
    assert_eq!(bout.verdicts(), [(B, Miss)]);
    classic.play(classic.bow().at(B, 1), &[]);
    assert_eq!(classic.asked(), (B, Asked::StrikeFirst));
}

#[test]
fn a46_a_spell_that_is_no_attack_costs_one_unrolled_die_cast_or_not() {
    for face in [2, 3] {
        let builder = || BoutBuilder::duel(Ranged, blue().spell(BLESS), red());
        let left = on_and_off(Switch::CostlySpells, builder).map(|mut bout| {
            bout.cast(Low, Aim::Nothing, &[face]);
            bout.action(A)
        });
        assert_eq!(left, [2, 3]);
    }
}

#[test]
fn a46_a_spell_with_no_attack_cannot_be_cast_without_a_die() {
    let builder = || BoutBuilder::duel(Ranged, blue().bonus(Value::Action, -3).spell(BLESS), red());
    let [bout, classic] = on_and_off(Switch::CostlySpells, builder);
    assert_eq!(bout.refusal(bout.spell(Low).with(1)), Refusal::NoActionDice);
    assert!(classic.allows(classic.spell(Low).with(1)));
}

#[test]
fn a46_an_attack_spell_costs_only_the_dice_of_its_attack() {
    let builder = BoutBuilder::duel(Ranged, blue().spell(BOLT), untouchable());
    let mut bout = builder.with(Switch::CostlySpells).start();
    bout.release(0, B);
    bout.answer(Action::SpellAttack, &[3]);
    assert_eq!(bout.action(A), 2);
}
