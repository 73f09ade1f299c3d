//! A table over the corner of the board: for each number of dice, the chance of getting past each
//! hurdle of the attack or the spell in question.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::Prompt;
use crate::gui::ui::{Hud, Pen, column, row, theme};
use crate::gui::view::{Lens, Playback};
use crate::odds::{self, Chain, Link};
use crate::rules::*;
use crate::text::{Words, tr};

const MOST_ROWS: usize = 7;
const ROW_HEIGHT: f32 = 16.0;
const COLUMN_WIDTH: f32 = 62.0;
const LEAST_WIDTH: f32 = 250.0;

struct Table {
    title: String,
    /// The first is the heading.
    rows: Vec<Vec<String>>,
}

impl Table {
    /// `None` where there is only one hurdle, as the tiles already give its chance.
    fn new(words: Words, game: &Look, action: Action, aim: Aim) -> Option<Self> {
        let text = words.text;
        let pass = game
            .offers()
            .contains(&Action::Pass)
            .then(|| Action::Pass.alone());
        let commands = pass.into_iter().chain(
            game.dice_range(action)
                .ok()?
                .map(|dice| action.at(aim, dice)),
        );
        let chains = commands
            .take(MOST_ROWS)
            .filter_map(|command| Some((command.dice, odds::chain(game, command)?)));
        let chains: Vec<(u8, Chain)> = chains.collect();
        let (_, last) = chains.last()?;
        let links: Vec<Link> = Link::ALL
            .into_iter()
            .filter(|&link| last.past(link).is_some())
            .collect();

        let heading = |&link: &Link| match (link, last.victim) {
            (Link::Soak, Some((_, health))) => text.variant("link-leaves", health),
            _ => text.variant("link", link),
        };
        let mut rows = vec![
            [tr!(text, "link-dice")]
                .into_iter()
                .chain(links.iter().map(heading))
                .collect(),
        ];
        rows.extend(chains.iter().map(|(dice, chain)| {
            let chances = links
                .iter()
                .map(|&link| text.percent(chain.past(link).unwrap_or(0.0)));
            [dice.to_string()].into_iter().chain(chances).collect()
        }));
        let name = words.means_in_full(means_in_question(game, action)?);
        let title = match aim.fighter().or(last.victim.map(|(victim, _)| victim)) {
            Some(target) => tr!(
                text,
                "spell-on",
                spell = name,
                target = words.fighter(&game.fighter(target))
            ),
            None => name,
        };
        (links.len() > 1).then_some(Self { title, rows })
    }
}

fn means_in_question(game: &Look, action: Action) -> Option<Means> {
    match game.decision()?.question {
        Question::Dispel(casting) => Some(casting.cast.means()),
        Question::SpellAttack(attack) | Question::Counter(Strike { attack, .. }) => {
            Some(attack.means)
        }
        _ => action.means(),
    }
}

/// What is being pointed at, or else what has been chosen, or else the roll that is asked for.
fn subject(prompt: &Prompt, game: &Look) -> Option<(Action, Aim)> {
    let aimed = prompt
        .aiming()
        .map(|(action, _)| action)
        .zip(prompt.hovered.or(prompt.chosen_aim()));
    let asked = || match prompt.decision()?.question {
        Question::Act | Question::Prepare(_) => None,
        _ => Some((
            game.legal_actions()
                .find(|&action| action != Action::Pass)?,
            Aim::Nothing,
        )),
    };
    let subject = prompt.pointed_at.or(aimed).or_else(asked);
    subject.filter(|&(action, aim)| game.check_aim(action, aim).is_ok())
}

pub fn draw_chain(
    mut hud: Hud,
    prompt: Res<Prompt>,
    playback: Res<Playback>,
    lens: Res<Lens>,
) -> Result {
    let canvas = hud.canvas("chain")?;
    let words = Words {
        text: canvas.text,
        setup: &playback.setup,
    };
    let table = prompt
        .open
        .as_ref()
        .filter(|open| super::held(&open.drafts).next().is_none())
        .and_then(|open| {
            let game = open.state.look(words.setup);
            let (action, aim) = subject(&prompt, &game)?;
            Table::new(words, &game, action, aim)
        });
    let Some(Table { title, rows }) = table else {
        return Ok(());
    };
    let columns = rows[0].len();
    let inner = vec2(
        (COLUMN_WIDTH * (columns as f32 - 0.5)).max(LEAST_WIDTH),
        ROW_HEIGHT * rows.len() as f32 + 66.0,
    );
    // Under the pause button, and on the other side if the pointer comes near.
    let in_corner = |corner: Align2| {
        corner.align_size_within_rect(inner + vec2(18.0, 14.0), lens.area.shrink2(vec2(2.0, 34.0)))
    };
    let is_in_the_way = |rect: &Rect| {
        canvas
            .ui
            .pointer_hover_pos()
            .is_some_and(|pointer| rect.expand(24.0).contains(pointer))
    };
    let rect = Some(in_corner(Align2::LEFT_TOP))
        .filter(|rect| !is_in_the_way(rect))
        .unwrap_or(in_corner(Align2::RIGHT_TOP));
    canvas.panel(rect, theme::NIGHT.gamma_multiply(0.9), (1.0, theme::LINE));
    canvas.map.fact("chain", rows[0].join(" "));

    let mut room = column(rect.shrink2(vec2(9.0, 7.0)));
    canvas.fitted_line(
        room.take(20.0, 1.0),
        Align2::LEFT_CENTER,
        &title,
        Pen::bold(13.0, theme::IVORY),
    );
    for (nth, cells) in rows.iter().enumerate() {
        let line = room.take(ROW_HEIGHT, 0.0);
        let (dice, chances) = line.split_left_right_at_x(line.left() + COLUMN_WIDTH / 2.0);
        for (place, (cell, room)) in cells
            .iter()
            .zip([dice].into_iter().chain(row(chances, columns - 1, 2.0)))
            .enumerate()
        {
            let pen = match (nth, place + 1 == columns) {
                (0, _) => Pen::bold(11.0, theme::DIM),
                (_, true) => Pen::bold(12.0, theme::GOLD),
                (_, false) => Pen::plain(12.0, theme::IVORY),
            };
            canvas.fitted_line(room, Align2::RIGHT_CENTER, cell, pen);
        }
    }
    room.take(4.0, 0.0);
    canvas.paragraph(
        room.rest(),
        &tr!(canvas.text, "link-assumed"),
        Pen::plain(11.0, theme::DIM),
    );
    Ok(())
}
