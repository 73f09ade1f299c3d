//! A36, A55 and T2: who has won.

use super::goals::{self, Progress, When};
use super::{grab, statuses};
use crate::rules::{
    Cell, Ending, Event, FighterId, Frame, Game, LifeCause, Outcome, Question, Ruleset, Side,
    Stance, State, Table, TurnEndStep,
};

/// Runs after each whole action, and after the start of a turn.
pub fn run(game: &mut Game<impl Table>) {
    if finish_if_decided(game, When::InPlay) {
        return;
    }
    let fighter = game.table.turn().fighter;
    // A41. In Tactics free actions may still follow a charge.
    let is_over = game.table.turn().has_charged && game.ruleset() == Ruleset::Arena;
    if game.fighter(fighter).is_standing() && !is_over {
        game.ask(fighter, Question::Act);
    } else {
        game.push(Frame::TurnEnd(TurnEndStep::Begin));
    }
}

/// Whether a side still has a fighter who counts, and is standing or has yet to arrive.
pub fn is_in_match(game: &Game<impl State>, side: Side) -> bool {
    game.fighters()
        .any(|it| it.own_side() == side && it.counts() && !it.has_fallen())
}

/// Whether a walk to this cell would be running away: farther from the nearest enemy, after the turn's first move.
pub fn is_running_away(game: &Game<impl State>, fighter: FighterId, to: Cell) -> bool {
    let turn = game.table.turn();
    let distance = |cell| distance_to_enemy(game, fighter, cell);
    turn.fighter == fighter
        && turn.moves_tried > 1
        && distance(to) > distance(game.fighter(fighter).cell())
}

/// The square of the distance from a cell to a fighter's nearest standing enemy.
pub fn distance_to_enemy(game: &Game<impl State>, fighter: FighterId, cell: Cell) -> Option<i32> {
    game.standing_enemies(fighter)
        .map(|it| it.cell().distance_squared(cell))
        .min()
}

/// What the judges compare, in order: standing fighters, life, stamina.
pub fn score(game: &Game<impl State>, team: Side) -> [u32; 3] {
    let counted = game.living().filter(|it| {
        it.own_team() == team && it.counts() && it.stance.runs_away < Stance::RUNS_TO_FORFEIT
    });
    counted.fold([0; 3], |[standing, life, stamina], fighter| {
        [
            standing + u32::from(fighter.is_standing()),
            life + u32::from(fighter.life.now),
            stamina + u32::from(fighter.stamina.0),
        ]
    })
}

pub(super) fn call_judges(game: &mut Game<impl Table>) {
    // A side whose fighters have all run away is still ahead of one that is out of the match.
    let is_left = |team| {
        game.setup
            .sides()
            .any(|side| game.setup[side].team == team && is_in_match(game, side))
    };
    let winner = goals::sole_best(Side::ALL.map(|team| (is_left(team), score(game, team))));
    finish(game, winner, Ending::Judges);
}

/// Returns whether that ended the match.
pub(super) fn concede(game: &mut Game<impl Table>, side: Side) -> bool {
    game.emit(|_| Event::Conceded(side));
    withdraw(game, side);
    finish_if_one_is_left(game, is_in_match, Ending::Concession)
}

fn withdraw(game: &mut Game<impl Table>, side: Side) {
    for fighter in game.fighter_ids() {
        if game.fighter(fighter).own_side() == side {
            game.table.fighter_mut(fighter).stance.withdraw();
            game.change_life(fighter, -i32::from(u8::MAX), LifeCause::Withdrawal);
        }
    }
    game.fighter_ids()
        .for_each(|fighter| statuses::settle(game, fighter));
    grab::end_broken(game);
}

pub(super) fn finish_if_decided(game: &mut Game<impl Table>, when: When) -> bool {
    (game.setup.has_goals() && finish_by_goals(game, when))
        || finish_if_one_is_left(game, is_in_match, Ending::LastStanding)
}

fn finish_by_goals(game: &mut Game<impl Table>, when: When) -> bool {
    let progress = Side::ALL.map(|side| {
        let goal = game.setup[side]
            .goal
            .as_ref()
            .filter(|_| is_in_match(game, side));
        goal.map(|goal| goals::progress(game, game.setup[side].team, goal, when))
    });
    let is = |side: Side, wanted| progress[side.index()] == Some(wanted);
    if progress.contains(&Some(Progress::Met)) {
        // Rivals who meet their goals together draw.
        let has_met = |team| {
            let mut sides = game.setup.sides();
            sides.any(|side| game.setup[side].team == team && is(side, Progress::Met))
        };
        finish(game, goals::sole_best(Side::ALL.map(has_met)), Ending::Goal);
        return true;
    }
    let Some(loser) = Side::ALL.into_iter().find(|&side| is(side, Progress::Lost)) else {
        return false;
    };
    let plays_on = |game: &Game<_>, side| is_in_match(game, side) && !is(side, Progress::Lost);
    finish_if_one_is_left(game, plays_on, Ending::Goal) || {
        game.emit(|_| Event::GoalLost(loser));
        withdraw(game, loser);
        finish_by_goals(game, when)
    }
}

fn finish_if_one_is_left<'a, T: Table>(
    game: &mut Game<'a, T>,
    is_left: impl Fn(&Game<'a, T>, Side) -> bool,
    ending: Ending,
) -> bool {
    let mut teams = Side::ALL
        .into_iter()
        .filter(|&side| is_left(game, side))
        .map(|side| game.setup[side].team);
    let winner = teams.next();
    let is_decided = teams.all(|team| Some(team) == winner);
    if is_decided {
        finish(game, winner, ending);
    }
    is_decided
}

fn finish(game: &mut Game<impl Table>, winner: Option<Side>, ending: Ending) {
    let outcome = Outcome { winner, ending };
    *game.table.stack_mut() = Frame::Over(outcome).into();
    game.emit(|_| Event::Finished(outcome));
}
