//! The running count of wins between named players.

use crate::record::Record;
use crate::storage::Wins;

/// A practice does not count.
pub fn count_win(wins: &mut Wins, record: &Record) {
    let Some(side) = record
        .outcome()
        .and_then(|it| it.winner)
        .filter(|_| !record.options.practice)
    else {
        return;
    };
    let names = |side| record.options.names_of(&record.setup, side);
    for loser in record
        .setup
        .sides()
        .filter(|&other| record.setup[other].team != side)
        .flat_map(names)
    {
        let winners = record.setup.allies(side).flat_map(names);
        winners
            .filter(|winner| *winner != loser)
            .for_each(|winner| wins.add(&winner, &loser));
    }
}

/// The two people of a match, if there are just two and they are not allies.
pub fn rivals(record: &Record) -> Option<[String; 2]> {
    let teams = record.setup.teams().map(|team| {
        record
            .setup
            .allies(team)
            .flat_map(|side| record.options.names_of(&record.setup, side))
            .collect::<Vec<_>>()
    });
    let teams: Vec<_> = teams.filter(|names| !names.is_empty()).collect();
    (teams.len() == 2).then(|| teams.concat().try_into().ok())?
}
