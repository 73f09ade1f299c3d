//! `easy` looks one action ahead. It prices each option in lives, and takes the best one.

mod effects;
mod magic;
mod position;
mod reactions;
mod worth;

use crate::rules::*;

/// `None` leaves the decision to the least effort.
pub fn choose(game: &Look, Decision { fighter, question }: Decision) -> Option<Command> {
    match question {
        Question::Act => act(game, fighter),
        Question::Upkeep(_) => reactions::upkeep(game, fighter),
        Question::SpellAttack(attack) => reactions::spell_attack(game, &attack),
        Question::StrikeFirst(shot) => reactions::strike_first(game, fighter, &shot),
        Question::Counter(strike) => reactions::counter(game, &strike),
        Question::Dispel(casting) => reactions::dispel(game, fighter, &casting),
        Question::Soak(blow) => reactions::soak(game, &blow),
        _ => None,
    }
}

/// A command and what it is expected to gain, net of what it spends.
#[derive(Clone, Copy)]
struct Priced {
    command: Command,
    gain: f64,
}

/// The option that gains most, if any gains at all. The first wins a tie.
fn best(options: impl IntoIterator<Item = Priced>) -> Option<Priced> {
    let gainful = options.into_iter().filter(|option| option.gain > 0.0);
    gainful.reduce(|best, next| if next.gain > best.gain { next } else { best })
}

fn act(game: &Look, fighter: FighterId) -> Option<Command> {
    let relocation = position::best_move(game, fighter);
    let cast = magic::best_cast(game, fighter);
    // Casting costs no action die unless it attacks, so it need not wait for anything.
    let choice = best(relocation.into_iter().chain(cast))
        .filter(|choice| {
            choice.command.action == Action::Move || !is_outdone(game, fighter, choice)
        })
        .or_else(|| best_attack(game, fighter));
    choice.map(|choice| choice.command)
}

/// Whether a weapon would make better use of the action dice than this attack spell.
fn is_outdone(game: &Look, fighter: FighterId, cast: &Priced) -> bool {
    let attacks =
        (cast.command.action.means()).is_some_and(|means| game.setup.attack(means).is_some());
    attacks && best_attack(game, fighter).is_some_and(|attack| attack.gain > cast.gain)
}

/// The weapon attack that gains most for each die, if that beats keeping the dice to counter.
fn best_attack(game: &Look, fighter: FighterId) -> Option<Priced> {
    let pool = game.fighter(fighter).action.0;
    let keeping = worth::of_keeping_a_die(game, fighter);
    let actions = (game.legal_actions()).filter(|action| !matches!(action, Action::Cast(..)));
    best(
        actions
            .filter_map(|action| Some((action, action.means()?)))
            .flat_map(|(action, means)| {
                game.aims(action).iter().map(move |aim| {
                    let plan = worth::plan_attack(game, &Attack::new(fighter, means, aim), pool);
                    let forgone = if plan.dice == pool { keeping } else { 0.0 };
                    Priced {
                        command: action.at(aim, plan.dice),
                        gain: (plan.gain - forgone) / f64::from(plan.dice),
                    }
                })
            }),
    )
}
