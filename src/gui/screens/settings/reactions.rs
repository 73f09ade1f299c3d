//! The table of which reactions each player is asked for.

use bevy::prelude::ResMut;
use bevy_egui::egui::{Align2, Rect};

use super::{GAP, ROW};
use crate::gui::preferences::Preferences;
use crate::gui::ui::{Canvas, Pen, column, row, theme};
use crate::rules::Reaction;
use crate::storage::HumanPlayer;
use crate::text::tr;

const COLUMNS: usize = 4;
const REACTIONS: [Reaction; 6] = [
    Reaction::Counter,
    Reaction::Soak,
    Reaction::Dispel,
    Reaction::StrikeFirst,
    Reaction::Opportunity,
    Reaction::Readied,
];

pub fn draw(
    canvas: &mut Canvas,
    room: Rect,
    human_players: &[HumanPlayer],
    first: &mut usize,
    preferences: &mut ResMut<Preferences>,
) {
    let (text, mut rows) = (canvas.text, column(room));
    canvas.heading(
        rows.take(22.0, 2.0),
        &tr!(text, "settings-reactions"),
        theme::GOLD,
    );
    let note = canvas.pager(
        "chairs",
        rows.take(38.0, 8.0),
        first,
        COLUMNS,
        human_players.len(),
    );
    canvas.paragraph(
        note,
        &tr!(text, "settings-reactions-note"),
        Pen::plain(14.0, theme::DIM),
    );
    let cells = |line: Rect| {
        human_players.iter().skip(*first).zip(row(
            line.with_min_x(line.left() + 190.0),
            COLUMNS,
            GAP,
        ))
    };
    let name_of = |player: &HumanPlayer| match player {
        HumanPlayer::Side(side) => format!("{side:?}"),
        HumanPlayer::Player(name) => format!("player-{name}"),
    };
    for (player, cell) in cells(rows.take(26.0, GAP)) {
        let (name, colour) = match player {
            HumanPlayer::Side(side) => (text.variant("side", side), theme::side(*side)),
            HumanPlayer::Player(name) => (name.clone(), theme::IVORY),
        };
        canvas.fitted_line(cell, Align2::CENTER_CENTER, &name, Pen::bold(15.0, colour));
    }
    for reaction in REACTIONS {
        let line = rows.take(ROW - 6.0, GAP);
        let label = text.variant("settings-reaction", reaction);
        canvas.fitted_line(
            line.with_max_x(line.left() + 182.0),
            Align2::LEFT_CENTER,
            &label,
            Pen::plain(15.0, theme::IVORY),
        );
        for (player, cell) in cells(line) {
            let entry = (player.clone(), reaction);
            let is_automatic = preferences.get().automatic.contains(&entry);
            let label = tr!(
                text,
                if is_automatic {
                    "settings-automatic"
                } else {
                    "settings-ask"
                }
            );
            let name = format!("{}-{reaction:?}", name_of(player)).to_lowercase();
            if canvas.toggle(&name, cell, &label, is_automatic).clicked() {
                preferences.change(|settings| match is_automatic {
                    true => _ = settings.automatic.remove(&entry),
                    false => _ = settings.automatic.insert(entry.clone()),
                });
            }
        }
    }
}
