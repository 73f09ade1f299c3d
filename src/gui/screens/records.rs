//! Saves, replays and their players in words.

use crate::ai::Seat;
use crate::record::{Player, Summary};
use crate::storage::{Diagnostic, HumanPlayer, Timestamp};
use crate::text::{Text, tr};

pub fn title(text: &Text, summary: &Summary) -> String {
    summary
        .name
        .clone()
        .unwrap_or_else(|| text.title(&summary.scenario))
}

pub fn player_name(text: &Text, player: &HumanPlayer) -> String {
    match player {
        HumanPlayer::Side(side) => text.variant("side", side),
        HumanPlayer::Player(name) => name.clone(),
    }
}

/// `Ada v Bo`, or `Human v Easy AI`.
pub fn players(text: &Text, seats: &[Seat], players: &[Player]) -> String {
    let names: Vec<String> = match players {
        [] => seats.iter().map(|&seat| text.seat(seat)).collect(),
        _ => players
            .iter()
            .map(|it| it.name.clone().unwrap_or_else(|| text.seat(it.seat)))
            .collect(),
    };
    match names.len() == seats.len() {
        true => names.join(&tr!(text, "record-versus")),
        false => text.list(names),
    }
}

/// How far it got, and when.
pub fn progress(text: &Text, summary: &Summary) -> String {
    let (id, winner) = match summary.outcome.map(|it| it.winner) {
        None => ("record-unfinished", String::new()),
        Some(None) => ("record-drawn", String::new()),
        Some(Some(side)) if summary.winners.is_empty() => {
            ("record-won", text.variant("side", side))
        }
        Some(Some(_)) => ("record-won", text.list(summary.winners.clone())),
    };
    dotted(
        text,
        [
            tr!(text, id, side = winner, round = summary.round),
            age(text, summary.saved),
        ],
    )
}

pub fn dotted(text: &Text, parts: impl IntoIterator<Item = String>) -> String {
    parts
        .into_iter()
        .reduce(|first, second| tr!(text, "record-line", first = first, second = second))
        .unwrap_or_default()
}

pub fn age(text: &Text, time: Timestamp) -> String {
    match time.age().as_secs() / 60 {
        minutes @ ..60 => tr!(text, "record-minutes", minutes = minutes),
        minutes @ ..1440 => tr!(text, "record-hours", hours = minutes / 60),
        minutes => tr!(text, "record-days", days = minutes / 1440),
    }
}

/// A message that takes the name of a file and what is wrong with it.
pub fn failure(text: &Text, id: &str, error: &Diagnostic) -> String {
    tr!(
        text,
        id,
        file = error.file.display().to_string(),
        reason = &*error.message
    )
}
