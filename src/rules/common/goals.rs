//! A55: how each side stands with its goal.

use serde::{Deserialize, Serialize};

use crate::rules::{Event, FighterSet, Game, Goal, Sheet, Side, State, Table, ZoneId};

/// When a goal is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum When {
    InPlay,
    RoundEnds,
    /// Later than `RoundEnds`, so that what is achieved in the last round beats having lasted it.
    RoundIsOver,
}

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Lost,
    Open,
    /// It asks for nothing more, but is no win.
    Kept,
    Met,
}

pub fn progress(game: &Game<impl State>, team: Side, goal: &Goal, when: When) -> Progress {
    let of_part = |part| progress(game, team, part, when);
    let is_met = match goal {
        Goal::Any(parts) => return parts.iter().map(of_part).max().unwrap_or(Progress::Open),
        Goal::All(parts) => {
            let both = |a: Progress, b: Progress| {
                if a.min(b) == Progress::Kept {
                    a.max(b)
                } else {
                    a.min(b)
                }
            };
            return parts.iter().map(of_part).fold(Progress::Kept, both);
        }
        &Goal::Guard(who) if fallen(game, who) > 0 => return Progress::Lost,
        Goal::Guard(_) => return Progress::Kept,
        Goal::Reach { .. } if when == When::InPlay => false,
        &Goal::Survive { rounds } if when == When::RoundIsOver => {
            game.table.order().round >= rounds
        }
        _ => count(game, team, goal).is_some_and(|(done, needed)| done >= needed),
    };
    if is_met {
        Progress::Met
    } else {
        Progress::Open
    }
}

/// How much of a plain goal is done, and how much is needed.
pub fn count(game: &Game<impl State>, team: Side, goal: &Goal) -> Option<(u8, u8)> {
    Some(match *goal {
        Goal::Fell(who) => (fallen(game, who), who.len() as u8),
        Goal::Hold { zone, rounds } => (game.table.holds().rounds(team, zone), rounds),
        Goal::Reach { zone, count, who } => {
            let there =
                runners(game, team, who).filter(|it| game.setup[zone].cells.contains(it.cell()));
            (there.count() as u8, count)
        }
        Goal::Survive { rounds } => (game.table.order().round.saturating_sub(1), rounds),
        Goal::Guard(_) | Goal::All(_) | Goal::Any(_) => return None,
    })
}

fn fallen(game: &Game<impl State>, who: FighterSet) -> u8 {
    who.iter()
        .filter(|&it| game.fighter(it).has_fallen())
        .count() as u8
}

/// Those who would count for a `Reach`, if they were in its zone.
pub fn runners<'g>(
    game: &'g Game<impl State>,
    team: Side,
    who: Option<FighterSet>,
) -> impl Iterator<Item = Sheet<'g>> {
    game.fighters().filter(move |it| {
        it.own_team() == team
            && it.is_standing()
            && !it.identity.summoned
            && who.is_none_or(|who| who.contains(it.id))
    })
}

/// The team with more standing fighters in a zone than any other has.
pub fn holder(game: &Game<impl State>, zone: ZoneId) -> Option<Side> {
    let is_there = |it: &Sheet| it.counts() && game.setup[zone].cells.contains(it.cell());
    sole_best(Side::ALL.map(|team| runners(game, team, None).filter(is_there).count()))
}

/// The side with the highest of these, unless there is a tie.
pub(super) fn sole_best<T: Ord>(scores: [T; Side::ALL.len()]) -> Option<Side> {
    let best = scores.iter().max();
    let mut leaders = Side::ALL
        .into_iter()
        .filter(|side| Some(&scores[side.index()]) == best);
    leaders.next().filter(|_| leaders.next().is_none())
}

pub(super) fn count_holds(game: &mut Game<impl Table>) {
    for zone in (0..game.setup.zones.len() as u8).map(ZoneId) {
        let wants_it = |&team: &Side| {
            let mut parts = game.setup.goal_parts();
            parts.any(|(of, part)| {
                of == team && matches!(*part, Goal::Hold { zone: held, .. } if held == zone)
            })
        };
        if let Some(team) = holder(game, zone).filter(wants_it) {
            game.table.holds_mut().count(team, zone);
            game.emit(|_| Event::ZoneHeld(team, zone));
        }
    }
}
