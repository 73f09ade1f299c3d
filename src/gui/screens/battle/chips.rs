//! The small labels on a card: wounds, stances, locks and effects.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use crate::gui::ui::{Canvas, Pen, theme};
use crate::gui::view::Playback;
use crate::rules::common::grab;
use crate::rules::{GameView, Health, Refusal, RollKind, Rules, Sheet};
use crate::text::{Words, capitalised, tr};

pub struct Chip {
    pub label: String,
    pub hint: String,
    colour: Color32,
}

pub fn chips(words: Words, fighter: &Sheet, playback: &Playback) -> Vec<Chip> {
    let (text, game) = (words.text, playback.view());
    let chip = |label, hint, colour| Chip {
        label,
        hint,
        colour,
    };
    let health = match (fighter.health(), game.rules()) {
        (Health::Healthy, _) | (Health::Wounded, Rules::Tactics(_)) => None,
        (Health::Wounded, Rules::Arena(rules)) => Some(chip(
            tr!(text, "chip-wounded"),
            tr!(
                text,
                "chip-wounded-hint",
                penalty = rules.damage.wound_penalty
            ),
            theme::GOLD,
        )),
        (Health::Dying, Rules::Arena(_)) => Some(chip(
            tr!(text, "chip-dying"),
            tr!(text, "chip-dying-hint"),
            theme::HARM,
        )),
        (Health::Dying, Rules::Tactics(rules)) => {
            let say = |id| {
                tr!(
                    text,
                    id,
                    failed = fighter.stance.failed_saves,
                    most = rules.saves.failures_to_die
                )
            };
            Some(chip(say("chip-down"), say("chip-down-hint"), theme::HARM))
        }
        (Health::Dead, _) => {
            let has_left = playback.conceded.contains(&fighter.side());
            let label = tr!(
                text,
                if has_left {
                    "chip-withdrew"
                } else {
                    "chip-dead"
                }
            );
            return vec![chip(label.clone(), label, theme::DIM)];
        }
    };
    let locks = RollKind::ALL
        .into_iter()
        .filter(|&kind| fighter.locks.contains(kind))
        .map(|kind| {
            let label = tr!(text, "chip-locked", kind = text.variant("roll", kind));
            chip(
                label,
                words.refusal(&game, Refusal::Locked(kind)),
                theme::HARM,
            )
        });
    let effects = fighter.effects.iter().map(|(_, effect)| {
        let colour = theme::legible(theme::source(words.setup, effect.origin));
        chip(
            words.status_in_brief(effect.status),
            words.lingering(&game, &effect),
            colour,
        )
    });
    health
        .into_iter()
        .chain(stances(words, &game, fighter))
        .chain(locks)
        .chain(effects)
        .collect()
}

fn stances(words: Words, game: &GameView, fighter: &Sheet) -> impl Iterator<Item = Chip> + use<> {
    let text = words.text;
    let plain = |applies: bool, id, colour| {
        applies.then(|| Chip {
            label: tr!(text, id),
            hint: tr!(text, &format!("{id}-hint")),
            colour,
        })
    };
    let grabbed = grab::is_grabbed(game, fighter.id).then(|| Chip {
        label: tr!(text, "chip-grabbed"),
        hint: match game.rules() {
            Rules::Arena(rules) => tr!(
                text,
                "chip-grabbed-arena",
                need = rules.tournament.grab_need
            ),
            Rules::Tactics(_) => tr!(text, "chip-grabbed-tactics"),
        },
        colour: theme::HARM,
    });
    let readied = fighter
        .reserve
        .readied
        .filter(|_| fighter.is_standing())
        .map(|readied| Chip {
            label: tr!(text, "chip-readied"),
            hint: capitalised(&words.readied(game, readied)),
            colour: theme::SKY,
        });
    let attacks = if game.table.turn.fighter == fighter.id {
        game.table.turn.attacks
    } else {
        0
    };
    let tired = (attacks > 0).then(|| {
        let penalty = u32::from(attacks) * u32::from(game.arena_rules().tournament.fatigue_penalty);
        Chip {
            label: tr!(text, "chip-tired", penalty = penalty),
            hint: tr!(text, "chip-tired-hint", penalty = penalty),
            colour: theme::GOLD,
        }
    });
    [
        plain(
            fighter.stance.prone && fighter.is_standing(),
            "chip-prone",
            theme::HARM,
        ),
        grabbed,
        readied,
        plain(
            game.table.order.delayers().contains(fighter.id),
            "chip-delaying",
            theme::SKY,
        ),
        tired,
    ]
    .into_iter()
    .flatten()
}

/// Too many for the line share it out, and each still tells its whole story when pointed at.
pub fn paint_chips(canvas: &Canvas, room: Rect, fighter: &Sheet, chips: &[Chip]) {
    const PADDING: f32 = 5.0;
    let pen = |chip: &Chip| Pen::bold(10.5, chip.colour);
    let width = |chip: &Chip| canvas.width_of(&chip.label, pen(chip)) + 2.0 * PADDING + 5.0;
    let squeeze = (room.width() / chips.iter().map(width).sum::<f32>()).min(1.0);
    let mut left = room.left();
    for (nth, chip) in chips.iter().enumerate() {
        let rect = Rect::from_min_size(
            [left, room.center().y - 7.5].into(),
            vec2(width(chip) * squeeze - 3.0, 15.0),
        );
        left = rect.right() + 3.0;
        canvas
            .painter()
            .rect_filled(rect, 5, chip.colour.gamma_multiply(0.18));
        canvas.fitted_line(
            rect.shrink2(vec2(PADDING * squeeze, 0.0)),
            Align2::CENTER_CENTER,
            &chip.label,
            pen(chip),
        );
        canvas
            .hoverable((fighter.id, nth), rect)
            .on_hover_text(&chip.hint);
    }
}
