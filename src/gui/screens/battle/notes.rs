//! A note in the corner of the board about what is under the pointer. It is not put beside the
//! pointer, where it would hide the very bands and arrows that it explains.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::guides::Outlook;
use super::prompt::Prompt;
use crate::gui::ui::{Hud, Pen, theme};
use crate::gui::view::{BoardProjection, Highlights, Playback};
use crate::odds;
use crate::rules::common::reach;
use crate::rules::tactics::{modifiers, opportunity, paths};
use crate::rules::{
    Action, ActionSource, Aim, Attack, Cell, FighterId, GameView, Refusal, Ruleset, Target,
};
use crate::text::{Line, Tone, Words, tr};

const WIDTH: f32 = 232.0;
const PADDING: f32 = 9.0;

pub fn draw_notes(
    mut hud: Hud,
    projection: Res<BoardProjection>,
    playback: Res<Playback>,
    prompt: Res<Prompt>,
    highlights: Res<Highlights>,
) -> Result {
    let canvas = hud.canvas("notes")?;
    let words = Words {
        text: canvas.text,
        setup: &playback.setup,
    };
    let subject = highlights
        .under_pointer
        .or(highlights.destination.map(Aim::Cell));
    let lines = subject.map_or_else(Vec::new, |aim| {
        notes_on(words, &playback.view(), &prompt, aim)
    });
    if lines.is_empty() {
        return Ok(());
    }
    let lay_out = |line: &Line| {
        canvas.lay_out(
            &line.text,
            Pen::plain(13.5, theme::tone(line.tone)),
            WIDTH,
            6,
        )
    };
    let galleys: Vec<_> = lines.iter().map(lay_out).collect();
    let height: f32 = galleys.iter().map(|galley| galley.size().y + 3.0).sum();
    let size = vec2(WIDTH, height - 3.0) + vec2(2.0, 2.0) * PADDING;
    // Clear of the buttons in the corners, and of the hint over the one on the right.
    let in_corner = |corner: Align2| {
        corner.align_size_within_rect(size, projection.area.shrink2(vec2(2.0, 36.0)))
    };
    let mut rect = in_corner(Align2::LEFT_BOTTOM);
    if canvas
        .ui
        .pointer_hover_pos()
        .is_some_and(|pointer| rect.expand(24.0).contains(pointer))
    {
        rect = in_corner(Align2::RIGHT_TOP);
    }
    canvas.panel(rect, theme::NIGHT.gamma_multiply(0.94), (1.0, theme::LINE));
    let mut corner = rect.min + vec2(PADDING, PADDING);
    for galley in galleys {
        let advance = galley.size().y + 3.0;
        canvas.painter().galley(corner, galley, theme::IVORY);
        corner.y += advance;
    }
    Ok(())
}

/// What to say about a fighter or a cell.
fn notes_on(words: Words, game: &GameView, prompt: &Prompt, aim: Aim) -> Vec<Line> {
    let line = |tone, text| Line { text, tone };
    let name = |id| words.fighter_in_brief(&game.fighter(id));
    let actor = prompt.decision().map(|decision| decision.fighter);
    let verdict = prompt
        .aiming()
        .map(|(action, _)| (action, prompt.check_aim(game.setup, action, aim)));
    match (aim, actor, verdict) {
        (Aim::Fighter(id), ..) => {
            let mut lines = vec![line(Tone::Turn(game.fighter(id).side()), name(id))];
            lines.extend(actor.filter(|&actor| actor != id).map(|actor| {
                let squares = game
                    .fighter(actor)
                    .cell()
                    .squares_to(game.fighter(id).cell());
                line(
                    Tone::Plain,
                    match game.ruleset() {
                        Ruleset::Arena => tr!(
                            words.text,
                            "hover-band",
                            band = words.band(game.band(actor, id)),
                            fighter = name(actor)
                        ),
                        Ruleset::Tactics => tr!(
                            words.text,
                            "hover-squares",
                            squares = squares,
                            fighter = name(actor)
                        ),
                    },
                )
            }));
            if let Some((action, Ok(()))) = verdict {
                lines.extend(notes_on_attack(words, game, actor, action, aim));
            }
            lines.push(match verdict {
                Some(_) if prompt.chosen_aim() == Some(aim) => {
                    line(Tone::Good, tr!(words.text, "hover-chosen"))
                }
                _ if prompt.can_choose(aim) => line(Tone::Good, tr!(words.text, "hover-target")),
                Some((action, Err(why))) if !action.is_movement() => {
                    line(Tone::Harm, words.refusal(game, why))
                }
                _ => line(Tone::Quiet, tr!(words.text, "hover-sheet")),
            });
            lines
        }
        (Aim::Cell(cell), Some(actor), Some((action, Ok(())))) if action.is_movement() => {
            let mut lines = notes_on_route(words, game, actor, action, cell);
            lines.extend(notes_on_move(words, game, actor, cell));
            lines
        }
        (Aim::Cell(cell), ..)
            if game.table.board.doors().contains(cell)
                && game.ruleset() == Ruleset::Tactics
                && verdict.is_none_or(|(action, _)| action.source().is_none()) =>
        {
            let id = if game.table.board.floor().contains(cell) {
                "hover-door-open"
            } else {
                "hover-door-shut"
            };
            vec![line(Tone::Quiet, tr!(words.text, id))]
        }
        (Aim::Cell(_), Some(actor), Some((action, Ok(()))))
            if let Some(source) = action.source() =>
        {
            let caught = reach::touched(game, actor, source, aim);
            match (reach::target_of(game.setup, source), caught.is_empty()) {
                (Target::Cell, _) => vec![],
                (_, true) => vec![line(Tone::Quiet, tr!(words.text, "hover-area-nobody"))],
                (_, false) => {
                    let fighters = words.text.list(caught.iter().map(name));
                    let mut lines = vec![line(
                        Tone::Plain,
                        tr!(words.text, "hover-area", fighters = fighters),
                    )];
                    lines.extend(notes_on_attack(words, game, Some(actor), action, aim));
                    lines
                }
            }
        }
        (Aim::Cell(cell), _, Some((_, Err(why))))
            if why != Refusal::BadAim && game.table.board.floor().contains(cell) =>
        {
            vec![line(Tone::Quiet, words.refusal(game, why))]
        }
        (Aim::Cell(cell), ..) => {
            let note = |kind| line(Tone::Quiet, words.text.variant("hover-cover", kind));
            game.table
                .board
                .cover_at(cell)
                .map(note)
                .into_iter()
                .collect()
        }
        (Aim::Nothing, ..) => vec![],
    }
}

/// The chance to hit each fighter whom a d20 attack would touch. For one, the working too.
fn notes_on_attack(
    words: Words,
    game: &GameView,
    actor: Option<FighterId>,
    action: Action,
    aim: Aim,
) -> Vec<Line> {
    let source = action.source().filter(|&source| {
        game.ruleset() == Ruleset::Tactics && game.setup.attack(source).is_some()
    });
    let Some((actor, source)) = actor.zip(source) else {
        return Vec::new();
    };
    let attack = Attack::new(actor, source, aim);
    let prospects = reach::touched(game, actor, source, aim)
        .iter()
        .map(|target| {
            let chance = words
                .text
                .percent(odds::d20_hit_chance(game, &attack, target));
            Line {
                text: tr!(
                    words.text,
                    "hover-prospect",
                    chance = chance,
                    prospect = words.d20_forecast(game, &attack, target)
                ),
                tone: if game.fighter(target).side() == game.fighter(actor).side() {
                    Tone::Harm
                } else {
                    Tone::Warning
                },
            }
        });
    let working = aim.fighter().map(|target| Line {
        text: words.sum_breakdown(&modifiers::to_hit(game, &attack, target)),
        tone: Tone::Quiet,
    });
    prospects
        .chain(working.filter(|line| !line.text.is_empty()))
        .collect()
}

fn notes_on_route(
    words: Words,
    game: &GameView,
    mover: FighterId,
    action: Action,
    to: Cell,
) -> Vec<Line> {
    let Some(route) = (game.ruleset() == Ruleset::Tactics)
        .then(|| paths::route(game, mover, action, to))
        .flatten()
    else {
        return Vec::new();
    };
    let provoked = opportunity::provoked_along(game, mover, action, route)
        .map(|(enemy, _)| words.fighter_in_brief(&game.fighter(enemy)));
    let (squares, fighters) = (route.length(), words.text.list(provoked));
    vec![match fighters.is_empty() {
        true => Line {
            text: tr!(words.text, "hover-route", squares = squares),
            tone: Tone::Plain,
        },
        false => Line {
            text: tr!(
                words.text,
                "hover-route-provokes",
                squares = squares,
                fighters = fighters
            ),
            tone: Tone::Harm,
        },
    }]
}

fn notes_on_move(words: Words, game: &GameView, mover: FighterId, cell: Cell) -> Vec<Line> {
    let outlook = Outlook::from(game, mover, cell);
    let list = |pairs: &[(FighterId, ActionSource)], tone, some, none| {
        let named = pairs.iter().map(|&(id, source)| {
            let fighter = words.fighter_in_brief(&game.fighter(id));
            tr!(
                words.text,
                "hover-with",
                fighter = fighter,
                source = words.source(source)
            )
        });
        match pairs.is_empty() {
            true => Line {
                text: tr!(words.text, none),
                tone: Tone::Quiet,
            },
            false => Line {
                text: tr!(words.text, some, fighters = words.text.list(named)),
                tone,
            },
        }
    };
    let cover = outlook.reached_by.iter().filter_map(|&(id, _)| {
        let enemy = game.fighter(id);
        let cover = words
            .text
            .variant("cover", game.table.board.cover_against(enemy.cell(), cell)?);
        let text = tr!(
            words.text,
            "hover-behind",
            cover = cover,
            fighter = words.fighter_in_brief(&enemy)
        );
        Some(Line {
            text,
            tone: Tone::Plain,
        })
    });
    let reach = list(
        &outlook.reaches,
        Tone::Good,
        "hover-reach",
        "hover-reach-nobody",
    );
    let threat = list(
        &outlook.reached_by,
        Tone::Harm,
        "hover-threat",
        "hover-threat-nobody",
    );
    [reach, threat].into_iter().chain(cover).collect()
}
