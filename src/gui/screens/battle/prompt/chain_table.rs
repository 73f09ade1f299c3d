//! A table over the top of the log: for each number of dice, the chance of getting past each
//! hurdle of the attack or the spell in question.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::Prompt;
use crate::gui::screens::battle::{Landmarks, Layout};
use crate::gui::ui::{Hud, Pen, column, row, theme};
use crate::gui::view::Playback;
use crate::odds::{self, Chain, Link};
use crate::rules::{Action, ActionSource, Aim, GameView, Question, Strike};
use crate::text::{Words, tr};

const MAX_COLUMNS: usize = 7;
const ROW_HEIGHT: f32 = 16.0;
const LABEL_WIDTH: f32 = 86.0;
const COLUMN_WIDTH: f32 = 42.0;
const NOTE_HEIGHT: f32 = 42.0;

pub(super) struct Table {
    title: String,
    /// The first is the heading.
    rows: Vec<Vec<String>>,
    assumed: String,
}

impl Table {
    /// `None` where there is only one hurdle, as the tiles already give its chance.
    fn new(words: Words, game: &GameView, action: Action, aim: Aim) -> Option<Self> {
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
            .take(MAX_COLUMNS)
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
        let whose = match action {
            Action::Cast(..) => "link-mana-dice",
            Action::Dispel => "link-dispel-dice",
            Action::Counter => "link-counter-dice",
            _ => "link-action-dice",
        };
        let counts = chains.iter().map(|(dice, _)| dice.to_string());
        let mut rows = vec![[tr!(text, whose)].into_iter().chain(counts).collect()];
        rows.extend(links.iter().map(|link| {
            let chances = chains
                .iter()
                .map(|(_, chain)| text.percent(chain.past(*link).unwrap_or(0.0)));
            [heading(link)].into_iter().chain(chances).collect()
        }));
        let assumed = match last.victim {
            Some((victim, _)) => tr!(
                text,
                "link-assumed-soak",
                fighter = words.fighter_in_brief(&game.fighter(victim)),
                dice = last.soak_dice
            ),
            None => tr!(text, "link-assumed"),
        };
        let name = words.source_in_full(means_in_question(game, action)?);
        let title = match aim.fighter().or(last.victim.map(|(victim, _)| victim)) {
            Some(target) => tr!(
                text,
                "spell-on",
                spell = name,
                target = words.fighter_in_brief(&game.fighter(target))
            ),
            None => name,
        };
        (links.len() > 1).then_some(Self {
            title,
            rows,
            assumed,
        })
    }
}

fn means_in_question(game: &GameView, action: Action) -> Option<ActionSource> {
    match game.decision()?.question {
        Question::Dispel(casting) => Some(casting.cast.source()),
        Question::SpellAttack(attack) | Question::Counter(Strike { attack, .. }) => {
            Some(attack.source)
        }
        _ => action.source(),
    }
}

/// What is being pointed at, or else what has been chosen, or else the roll that is asked for.
fn subject(prompt: &Prompt, game: &GameView) -> Option<(Action, Aim)> {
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
    mut prompt: ResMut<Prompt>,
    playback: Res<Playback>,
    landmarks: Res<Landmarks>,
) -> Result {
    let canvas = hud.canvas("chain")?;
    let words = Words {
        text: canvas.text,
        setup: &playback.setup,
    };
    let wanted = prompt
        .open
        .as_ref()
        .filter(|open| super::held(&open.drafts).next().is_none())
        .and_then(|open| subject(&prompt, &open.state.view(words.setup)));
    let (Some(open), Some((action, aim))) = (&mut prompt.open, wanted) else {
        return Ok(());
    };
    open.chain.take_if(|(of, _)| *of != (action, aim));
    let work_out = || {
        (
            (action, aim),
            Table::new(words, &open.state.view(words.setup), action, aim),
        )
    };
    let (
        _,
        Some(Table {
            title,
            rows,
            assumed,
        }),
    ) = open.chain.get_or_insert_with(work_out)
    else {
        return Ok(());
    };
    let columns = rows[0].len() - 1;
    let log = Layout::new(canvas.screen)
        .right
        .with_min_y(landmarks.log_top);
    let size = vec2(
        (LABEL_WIDTH + COLUMN_WIDTH * columns as f32 + 18.0).max(log.width()),
        ROW_HEIGHT * rows.len() as f32 + NOTE_HEIGHT + 40.0,
    );
    let rect = Align2::RIGHT_TOP.align_size_within_rect(size, log);
    canvas.panel(rect, theme::NIGHT, (1.0, theme::GOLD));
    canvas.map.fact("chain", &*title);

    let mut room = column(rect.shrink2(vec2(9.0, 7.0)));
    canvas.fitted_line(
        room.take(20.0, 2.0),
        Align2::LEFT_CENTER,
        title,
        Pen::bold(13.0, theme::IVORY),
    );
    for (nth, cells) in rows.iter().enumerate() {
        let pen = match nth {
            0 => Pen::bold(11.5, theme::DIM),
            _ if nth + 1 == rows.len() => Pen::bold(11.0, theme::GOLD),
            _ => Pen::plain(11.5, theme::IVORY),
        };
        let line = room.take(ROW_HEIGHT, 0.0);
        let (label, chances) = line.split_left_right_at_x(line.left() + LABEL_WIDTH);
        canvas.fitted_line(label, Align2::LEFT_CENTER, &cells[0], pen);
        for (cell, room) in cells[1..].iter().zip(row(chances, columns, 0.0)) {
            canvas.fitted_line(room, Align2::RIGHT_CENTER, cell, pen);
        }
    }
    room.take(4.0, 0.0);
    canvas.paragraph(room.rest(), assumed, Pen::plain(11.0, theme::DIM));
    Ok(())
}
