//! Each chain against every way that the dice can fall, through the real rules.

use super::*;
use crate::odds::forecast;
use crate::rules::Band::{Close, Contact, Ranged};
use crate::rules::*;
use crate::testing::*;

/// Dice that enumerate every sequence of faces, however many each play turns out to need.
#[derive(Default)]
struct AllRolls {
    faces: Vec<u8>,
    used: usize,
}

impl Dice for AllRolls {
    fn roll(&mut self, _: u8) -> Face {
        if self.used == self.faces.len() {
            self.faces.push(1);
        }
        self.used += 1;
        Face(self.faces[self.used - 1])
    }
}

impl AllRolls {
    /// Returns whether there is another sequence.
    fn advance(&mut self) -> bool {
        while self.faces.pop_if(|face| *face == 6).is_some() {}
        self.used = 0;
        self.faces.last_mut().map(|face| *face += 1).is_some()
    }
}

/// The reply that a chain assumes, worked out from the prompt's own figures.
fn reply(game: &GameView) -> Command {
    let action = game
        .legal_actions()
        .find(|&action| action != Action::Pass)
        .unwrap();
    let range = game.dice_range(action).unwrap();
    action.with(assumed_dice(range, |dice| {
        forecast(game, action.with(dice)).unwrap().success
    }))
}

/// Whether an event shows that A's attack on B has passed a link.
fn passes(link: Link, event: &Event) -> bool {
    match (link, event) {
        (Link::Cast, Event::CastRolled { total, need, .. }) => total >= need,
        (Link::Dispel, Event::SpellReleased { .. }) => true,
        (Link::FirstStrike, Event::AttackRolled { attack, .. }) => attack.attacker == A,
        (
            Link::Hit,
            Event::AttackCompared {
                strike, verdict, ..
            },
        ) => strike.defender == B && *verdict != Verdict::Miss,
        (
            Link::Counter,
            Event::AttackCompared {
                strike, verdict, ..
            },
        ) => strike.defender == B && *verdict == Verdict::Hit,
        (Link::Soak, Event::LifeChanged { fighter, cause, .. }) => {
            *fighter == B && matches!(cause, LifeCause::Hit(_))
        }
        _ => false,
    }
}

/// The chance of passing each link. Branches that reach the same state are merged.
fn brute_force(bout: &Bout, first: Command) -> [f64; Link::ALL.len()] {
    let mut totals = [0.0; Link::ALL.len()];
    let mut open = vec![(bout.state.clone(), [false; Link::ALL.len()], 1.0)];
    let mut command = Some(first);
    while !open.is_empty() {
        for (before, passed, chance) in std::mem::take(&mut open) {
            let command = command
                .take()
                .unwrap_or_else(|| reply(&before.view(&bout.setup)));
            let mut dice = AllRolls::default();
            loop {
                let (mut state, mut events) = (before.clone(), Vec::new());
                state
                    .play(&bout.setup, &mut dice, &mut events)
                    .submit(command)
                    .unwrap();
                let chance = chance / 6_f64.powi(dice.used as i32);
                let now = Link::ALL.map(|link| {
                    passed[link as usize] || events.iter().any(|event| passes(link, event))
                });
                for link in 0..now.len() {
                    totals[link] += if now[link] && !passed[link] {
                        chance
                    } else {
                        0.0
                    };
                }
                if state
                    .stack
                    .decision()
                    .is_some_and(|asked| asked.question != Question::Act)
                {
                    match open
                        .iter_mut()
                        .find(|(other, flags, _)| (flags, other) == (&now, &state))
                    {
                        Some((.., sum)) => *sum += chance,
                        None => open.push((state, now, chance)),
                    }
                }
                if !dice.advance() {
                    break;
                }
            }
        }
    }
    totals
}

/// Compares the chain with brute force for each number of dice, and checks that it has exactly these links.
#[track_caller]
fn compare(bout: &Bout, action: Action, aim: impl Into<Aim> + Copy, links: &[Link]) {
    for dice in bout.view().dice_range(action).unwrap().take(3) {
        let command = action.at(aim, dice);
        let (chain, counted) = (
            chain(&bout.view(), command, None).unwrap(),
            brute_force(bout, command),
        );
        let present: Vec<Link> = Link::ALL
            .into_iter()
            .filter(|&link| chain.past(link).is_some())
            .collect();
        assert_eq!(present, links);
        for &link in links {
            let (quoted, counted) = (chain.past(link).unwrap(), counted[link as usize]);
            assert!(
                (quoted - counted).abs() < 1e-9,
                "{command:?} past {link:?}: {quoted} v {counted}"
            );
        }
    }
}

/// A duel with a bystander, so that downing a fighter does not end the round and roll more dice.
fn fight(band: Band, attacker: FighterBuilder, defender: FighterBuilder) -> Bout {
    let gap = [1, 2, 5][band as usize];
    let bystander = green().at(19, 19);
    let mut bout = bout([
        attacker.full_life(9).at(0, 0),
        defender.at(gap, 0),
        bystander,
    ]);
    bout.state.mana.0 = 4;
    bout
}

#[test]
fn a_spell_that_hits_with_no_attack_roll() {
    let bout = fight(
        Ranged,
        blue().spell(on_enemy("Hit(power: \"caster.int + 6\")")),
        red().stamina(2),
    );
    compare(
        &bout,
        bout.spell(Tier::Low),
        B,
        &[Link::Cast, Link::Dispel, Link::Soak],
    );
}

#[test]
fn a_strike_with_its_counter_and_soak() {
    for band in [Contact, Close] {
        for guard in [-2, 3, 6] {
            let bout = fight(
                band,
                blue().weapon(SWORD),
                red().action(2).stamina(2).bonus(Value::Guard, guard),
            );
            compare(
                &bout,
                bout.sword(),
                B,
                &[Link::Hit, Link::Counter, Link::Soak],
            );
        }
    }
}

#[test]
fn a_shot_with_free_dice_at_one_who_cannot_soak() {
    let bow = "(kind: Ranged, free_dice: 1, deadly: true)";
    let bout = fight(
        Ranged,
        blue().weapon(bow),
        red().stamina(0).bonus(Value::Cover, 4),
    );
    compare(&bout, bout.bow(), B, &[Link::Hit, Link::Soak]);
    assert_eq!(
        chain(&bout.view(), bout.bow().at(B, 1), None)
            .unwrap()
            .victim,
        Some((B, Health::Dying))
    );
}

#[test]
fn a_shot_at_close_may_be_weakened_or_stopped_by_the_first_strike() {
    for life in [3, 2] {
        let shooter = blue()
            .weapon(BOW)
            .life(life)
            .stamina(1)
            .bonus(Value::Guard, 5);
        let bout = fight(Close, shooter, red().weapon(SWORD).action(1));
        compare(
            &bout,
            bout.bow(),
            B,
            &[Link::FirstStrike, Link::Hit, Link::Soak],
        );
    }
}

#[test]
fn a_spell_from_its_cast_to_its_wound() {
    use Link::*;
    let mut bout = fight(
        Close,
        blue().spell(SHOCK),
        red().action(1).stamina(1).bonus(Value::Guard, 4),
    );
    bout.state.mana.0 = 3;
    compare(
        &bout,
        bout.spell(Tier::Mid),
        B,
        &[Cast, Dispel, Hit, Counter, Soak],
    );
    let bout = fight(Ranged, blue().spell(CURSE), red());
    compare(&bout, bout.spell(Tier::Low), B, &[Cast, Dispel]);
}

#[test]
fn bonuses_to_counter_and_to_dispel_are_counted() {
    use Link::*;
    for bonus in [-2, 2, 7] {
        let defender = red()
            .action(2)
            .stamina(1)
            .bonus(Value::Counter, bonus)
            .bonus(Value::Dispel, bonus);
        let mut bout = fight(Close, blue().weapon(SWORD).spell(SHOCK), defender);
        bout.state.mana.0 = 3;
        compare(&bout, bout.sword(), B, &[Hit, Counter, Soak]);
        compare(
            &bout,
            bout.spell(Tier::Low),
            B,
            &[Cast, Dispel, Hit, Counter, Soak],
        );
    }
}

#[test]
fn the_chain_shortens_as_each_side_commits() {
    use Link::*;
    let mut bout = fight(
        Close,
        blue().spell(SHOCK),
        red().action(2).bonus(Value::Guard, 4),
    );
    bout.cast(Tier::Mid, B, &[4, 4]);
    for (action, links, faces) in [
        (Action::Dispel, &[Dispel, Hit, Counter, Soak][..], &[1][..]),
        (Action::SpellAttack, &[Hit, Counter, Soak], &[5]),
        (Action::Counter, &[Counter, Soak], &[1]),
        (Action::Soak, &[Soak], &[1]),
    ] {
        compare(&bout, action, Aim::Nothing, links);
        if bout.allows(Action::Pass.alone()) {
            compare(&bout, Action::Pass, Aim::Nothing, links);
        }
        bout.answer(action, faces);
    }
}
