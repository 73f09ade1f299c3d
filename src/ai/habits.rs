//! Simple ways of playing that a person might try, which the AI must not be fooled by.

use std::cmp::Reverse;

use super::search::rollout_policy;
use super::{fallback_command, rusher};
use crate::rules::common::{judgement, reach};
use crate::rules::{Action, Aims, Cell, Command, FighterId, GameView, Question, Ruleset, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Attack whoever is in reach, and end each turn where the fewest enemies have a clear view.
    Hide,
    /// Close in and attack, and end each turn with a move away.
    StepBack,
    /// Cast with as many dice as possible until the mana pool is empty, then close in and attack.
    DrainPool,
    /// Once the judges would favour the side, only run.
    RunWhenAhead,
}

impl Habit {
    /// `None` leaves the decision to the side's own seat.
    pub fn choose(self, game: &GameView) -> Option<Command> {
        let decision = game.decision()?;
        let fighter = decision.fighter;
        if self == Habit::RunWhenAhead {
            let runs = decision.question == Question::Act && is_ahead(game, fighter);
            return runs.then(|| {
                move_to(game, fighter, |cell| {
                    judgement::distance_to_enemy(game, fighter, cell)
                })
                .or_else(|| fallback_command(game))
            })?;
        }
        if decision.question != Question::Act {
            return rollout_policy::answer(game, decision);
        }
        let has_a_die_to_spare =
            game.ruleset() == Ruleset::Tactics || game.fighter(fighter).action.0 > 1;
        let attack = || {
            attack_spell(game, fighter).or_else(|| {
                rusher::attack(game, fighter, u8::from(game.ruleset() == Ruleset::Arena))
            })
        };
        let rush = || attack().or_else(|| rusher::choose(game, decision));
        let choice = match self {
            Habit::Hide => {
                let hide = || move_to(game, fighter, |cell| Reverse(exposure(game, fighter, cell)));
                attack()
                    .filter(|_| has_a_die_to_spare)
                    .or_else(hide)
                    .or_else(attack)
            }
            Habit::StepBack => {
                let step_back = || {
                    move_to(game, fighter, |cell| {
                        judgement::distance_to_enemy(game, fighter, cell)
                    })
                };
                let has_attacked = game.table.turn.attacks > 0
                    || game.ruleset() == Ruleset::Tactics && game.table.turn.actions.standard == 0;
                match has_attacked || !has_a_die_to_spare {
                    true => attack().filter(|_| has_a_die_to_spare).or_else(step_back),
                    false => rush(),
                }
            }
            _ => attack_spell(game, fighter)
                .or_else(|| casts(game, &Tier::ALL).into_iter().next())
                .map(|it| most_dice(game, it))
                .or_else(rush),
        };
        choice.or_else(|| fallback_command(game))
    }
}

fn is_ahead(game: &GameView, fighter: FighterId) -> bool {
    let own = game.fighter(fighter).team();
    // A lead in stamina alone is too slight to run with.
    let score = |team| judgement::score(game, team)[..2].to_vec();
    game.setup
        .teams()
        .all(|team| team == own || score(own) > score(team))
}

/// The move to the cell that ranks highest, if that is above the present one.
fn move_to<R: Ord>(
    game: &GameView,
    fighter: FighterId,
    rank: impl Fn(Cell) -> R,
) -> Option<Command> {
    let (Aims::Cells(cells), dice) = (game.aims(Action::Move), game.dice_range(Action::Move).ok()?)
    else {
        return None;
    };
    let best = cells.iter().max_by_key(|&it| rank(it))?;
    (rank(best) > rank(game.fighter(fighter).cell())).then(|| Action::Move.at(best, *dice.start()))
}

/// An enemy's view counts half if there is cover against it.
fn exposure(game: &GameView, fighter: FighterId, cell: Cell) -> usize {
    let board = &game.table.board;
    let seeing = game
        .standing_enemies(fighter)
        .filter(|it| board.has_sight(it.cell(), cell));
    seeing
        .map(|it| 1 + usize::from(board.cover_against(it.cell(), cell).is_none()))
        .sum()
}

/// One for each spell and aim, with the fewest dice.
fn casts(game: &GameView, tiers: &[Tier]) -> Vec<Command> {
    let actions = game
        .legal_actions()
        .filter(|it| matches!(it, Action::Cast(_, tier) if tiers.contains(tier)));
    actions
        .flat_map(|action| game.aims(action).iter().map(move |aim| action.at(aim, 1)))
        .collect()
}

fn attack_spell(game: &GameView, fighter: FighterId) -> Option<Command> {
    let is_attack_on_one = |it: &Command| {
        let source = it.action.source().filter(|&source| {
            game.setup.attack(source).is_some() && !reach::target_of(game.setup, source).is_area()
        });
        source.is_some()
            && game
                .standing_enemies(fighter)
                .any(|enemy| Some(enemy.id) == it.aim.fighter())
    };
    let cast = casts(game, &[Tier::Low])
        .into_iter()
        .find(is_attack_on_one)?;
    Some(Command {
        dice: most_dice(game, cast).dice.min(2),
        ..cast
    })
}

fn most_dice(game: &GameView, command: Command) -> Command {
    Command {
        dice: game.price(command.action).map_or(1, |it| *it.end()),
        ..command
    }
}
