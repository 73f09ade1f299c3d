//! `easy` in Arena. It prices each action in lives.

mod effects;
mod magic;
mod manoeuvres;
mod position;
mod reactions;
mod waiting;
mod worth;

use super::{Priced, best, timing};
use crate::rules::{Action, Attack, Command, Decision, FighterId, GameView, Question};

pub fn choose(game: &GameView, Decision { fighter, question }: Decision) -> Option<Command> {
    match question {
        Question::Act => act(game, fighter),
        Question::SpellAttack(attack) => reactions::spell_attack(game, &attack),
        Question::StrikeFirst(shot) => reactions::strike_first(game, fighter, &shot),
        Question::Counter(strike) => reactions::counter(game, &strike),
        Question::Dispel(casting) => reactions::dispel(game, fighter, &casting),
        Question::Soak(blow) => reactions::soak(game, &blow),
        Question::Charge(target) => reactions::charge(game, fighter, target),
        Question::StepIn => timing::step_in(game, |turn| {
            waiting::should_delay(turn, fighter, best_action(turn, fighter))
        }),
        Question::Prepare(watch) => {
            waiting::best_readied_attack(game, fighter, watch.trigger).map(|it| it.command)
        }
        Question::FreeStep(cell) => {
            (position::of_moving(game, fighter, cell?) > 0.0).then(|| Action::Shift.alone())
        }
        Question::Place | Question::Upkeep(_) | Question::React | Question::Opportunity(_) => None,
    }
}

fn act(game: &GameView, fighter: FighterId) -> Option<Command> {
    let (choice, delay) = (best_action(game, fighter), Action::Delay.alone());
    if game.check(delay).is_ok() && waiting::should_delay(game, fighter, choice) {
        return Some(delay);
    }
    choice
}

fn best_action(game: &GameView, fighter: FighterId) -> Option<Command> {
    let relocation = position::best_move(game, fighter);
    let cast = magic::best_cast(game, fighter);
    // A charge ends the turn, so it is not considered if there is a spell to cast.
    let relocation = relocation.map(|walk| match cast {
        None => manoeuvres::charge(game, fighter, walk).unwrap_or(walk),
        Some(_) => walk,
    });
    // Each of these is priced net of the action dice that it takes from attacks.
    let options =
        (relocation.into_iter().chain(cast)).chain(manoeuvres::best_manoeuvre(game, fighter));
    let choice = best(options)
        .filter(|choice| !is_worse_than_a_weapon(game, fighter, choice))
        .or_else(|| waiting::ready(game, fighter))
        .or_else(|| best_attack(game, fighter));
    choice.map(|choice| choice.command)
}

/// Whether `choice` is an attack spell, and a weapon would make better use of the action dice.
fn is_worse_than_a_weapon(game: &GameView, fighter: FighterId, choice: &Priced) -> bool {
    let Action::Cast(spell, tier) = choice.command.action else {
        return false;
    };
    game.setup.tier(spell, tier).attack.is_some()
        && best_attack(game, fighter).is_some_and(|attack| attack.gain > choice.gain)
}

/// The weapon attack that gains most for each die, if that beats keeping the dice to counter.
fn best_attack(game: &GameView, fighter: FighterId) -> Option<Priced> {
    let pool = game.fighter(fighter).action.0;
    let keeping = worth::of_keeping_a_die(game, fighter);
    let has_fatigue = game.arena_rules().tournament.switches.fatigue;
    let actions = game
        .legal_actions()
        .filter(|action| action.is_basic_attack());
    best(
        actions
            .filter_map(|action| Some((action, action.source()?)))
            .flat_map(|(action, source)| {
                game.aims(action).iter().map(move |aim| {
                    let plan_with =
                        |pool| worth::plan_attack(game, &Attack::new(fighter, source, aim), pool);
                    let mut plan = plan_with(pool);
                    // A die that is worth keeping is no reason not to attack with the others.
                    if plan.dice == pool && pool > 1 {
                        let fewer = plan_with(pool - 1);
                        if fewer.gain > 0.0 && fewer.gain + keeping > plan.gain {
                            plan = fewer;
                        }
                    }
                    let forgone = if plan.dice == pool { keeping } else { 0.0 };
                    // With fatigue, the first attack's dice say little about the rest.
                    let (gain, dice) = match has_fatigue && plan.gain > 0.0 {
                        true => (plan.total, pool),
                        false => (plan.gain, plan.dice),
                    };
                    Priced {
                        command: action.at(aim, plan.dice),
                        gain: (gain - forgone) / f64::from(dice),
                    }
                })
            }),
    )
}
