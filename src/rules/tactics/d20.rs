//! T1, T7 to T9, T11 and T29: a d20 against a defence, and what a hit does.

use super::{actions, modifiers, opportunity};
use crate::rules::common::{effects, forced_movement, grab, moments, reach};
use crate::rules::{
    Action, ActionSource, Attack, AttackKind, AttackSpec, D20Step, Damage, EffectList, Event, Face,
    FighterId, FighterSet, Frame, Game, GearId, Handling, LifeCause, Moment, Question, Roll,
    RollKind, Sheet, State, Strike, Table, Verdict,
};

pub fn run(game: &mut Game<impl Table>, step: D20Step) {
    match step {
        D20Step::Declare(attack) => {
            game.push(Frame::D20(D20Step::Launch(attack)));
            if attack.spec(game.setup).kind == AttackKind::Ranged {
                opportunity::provoke(game, attack.attacker);
            }
        }
        D20Step::Launch(attack) => launch(game, attack),
        D20Step::Arrive(attack) if !game.fighter(attack.attacker).is_standing() => {
            game.emit(|_| Event::ShotLost(attack.attacker))
        }
        D20Step::Arrive(attack) => roll_next(
            game,
            attack,
            reach::touched(game, attack.attacker, attack.source, attack.aim),
        ),
        D20Step::Hit(strike) => apply_hit(game, strike),
        D20Step::Roll { attack, left } => roll_next(game, attack, left),
    }
}

/// The weapon whose dice and bonus an attack uses.
pub fn weapon_used(attacker: &Sheet, source: ActionSource) -> Option<GearId> {
    match (source, attacker.setup.attack(source)?) {
        (ActionSource::Weapon(weapon), _) => Some(weapon),
        (
            _,
            &AttackSpec {
                kind,
                damage: Some(Damage::Weapon(_)),
                ..
            },
        ) => attacker.weapons_of(kind).next(),
        _ => None,
    }
}

fn launch(game: &mut Game<impl Table>, attack: Attack) {
    let Attack {
        attacker,
        source,
        aim,
        ..
    } = attack;
    // An opportunity attack may have felled the shooter, locked their shooting, or pushed them to
    // where they have no shot.
    let sheet = game.fighter(attacker);
    let is_locked =
        attack.spec(game.setup).kind == AttackKind::Ranged && sheet.is_locked(RollKind::Shooting);
    if !sheet.is_standing()
        || is_locked
        || (!attack.is_redirected && reach::check_reach(game, attacker, source, aim).is_err())
    {
        return game.emit(|_| Event::ShotLost(attacker));
    }
    let weapon = weapon_used(&game.fighter(attacker), source);
    if let Some(weapon) = weapon.filter(|&weapon| game.setup[weapon].needs_loading) {
        game.handle(attacker, weapon, Handling::Fired);
    }
    game.push(Frame::D20(D20Step::Arrive(attack)));
    // A power's target had their moment as it was released.
    if !matches!(source, ActionSource::Power(_) | ActionSource::Escape(_)) {
        moments::queue_targeted(game, attacker, aim);
    }
}

/// Rolls against the next target in `left`. Each target gets a separate roll.
fn roll_next(game: &mut Game<impl Table>, attack: Attack, left: FighterSet) {
    let Some(defender) = game.first_of(left, |target| target.is_alive()) else {
        return;
    };
    game.push(Frame::D20(D20Step::Roll {
        attack,
        left: left.without(defender),
    }));
    let roll = game.throw(game.rules().die());
    let strike = Strike {
        attack,
        defender,
        dice_total: roll.total(),
        excess: 0,
    };
    let hits = strike.dice_total >= face_needed(game, &attack, defender);
    game.emit(|_| Event::AttackRolled { attack, roll });
    game.emit(|game| Event::AttackCompared {
        strike,
        skill: modifiers::to_hit(game, &attack, defender),
        need: modifiers::defence(game, &attack, defender),
        verdict: if hits { Verdict::Hit } else { Verdict::Miss },
    });
    if hits {
        game.push(Frame::D20(D20Step::Hit(strike)));
        if !matches!(attack.source, ActionSource::Escape(_)) {
            moments::queue(game, defender, Moment::IsHit, attack.attacker);
        }
    }
}

/// The lowest face that hits. A natural 20 always does, and a natural 1 never.
pub fn face_needed(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> i32 {
    let rules = &game.tactics_rules().attacks;
    let gap = modifiers::defence::<i32>(game, attack, defender)
        - modifiers::to_hit::<i32>(game, attack, defender);
    gap.max(i32::from(rules.fumble_on) + 1)
        .min(rules.critical_on.into())
}

fn apply_hit(game: &mut Game<impl Table>, strike: Strike) {
    let (attacker, defender) = (strike.attack.attacker, strike.defender);
    match strike.attack.source {
        ActionSource::Grab => grab::hold(game, attacker, defender),
        ActionSource::Shove => {
            let squares = game.tactics_rules().moves.bull_rush_push;
            forced_movement::push_and_follow(game, attacker, defender, squares);
        }
        ActionSource::Escape(_) => {
            grab::release(game, defender);
            if actions::can_take(game, &game.fighter(attacker), Action::Shift) {
                game.ask(attacker, Question::FreeStep(None));
            }
        }
        _ => {
            moments::queue(game, attacker, Moment::Hits, defender);
            let margin = strike.dice_total - face_needed(game, &strike.attack, defender);
            effects::queue_riders(game, strike.attack, EffectList::OnHit, defender, margin);
            hurt(game, strike);
        }
    }
}

fn hurt(game: &mut Game<impl Table>, strike: Strike) {
    let Strike {
        attack, defender, ..
    } = strike;
    let Some((dice, bonus)) =
        modifiers::damage::<i32>(&game.fighter(attack.attacker), attack.source)
    else {
        return;
    };
    let is_critical = strike.dice_total >= game.tactics_rules().attacks.critical_on.into();
    let roll = if is_critical {
        Roll::from_faces(dice.sides, (0..dice.count).map(|_| Face(dice.sides)))
    } else {
        game.throw(dice)
    };
    let (damage, before) = (
        (roll.total() + bonus).max(0),
        game.fighter(defender).life.now,
    );
    game.emit(|game| {
        let terms = modifiers::damage(&game.fighter(attack.attacker), attack.source);
        Event::DamageRolled {
            strike,
            roll,
            bonus: terms.map(|(_, bonus)| bonus).unwrap_or_default(),
            is_critical,
        }
    });
    game.change_life(defender, -damage, LifeCause::Hit(attack.source));
    if game.fighter(defender).life.now < before {
        moments::queue(game, defender, Moment::IsHurt, attack.attacker);
        moments::queue(game, attack.attacker, Moment::Hurts, defender);
        effects::queue_riders(game, attack, EffectList::OnDamage, defender, 0);
    }
}
