//! What a move would lead to: its path, whom the mover would reach, and who could then hurt them.

use crate::odds::{self, Approach, Threat};
use crate::rules::arena::movement;
use crate::rules::common::reach;
use crate::rules::tactics::paths;
use crate::rules::{ActionSource, Aim, Cell, Command, FighterId, GameView, Ruleset};
use crate::text::{Line, Tone, Words, tr};

pub struct Outlook {
    pub cell: Cell,
    pub path: Vec<Cell>,
    pub reaches: Vec<(FighterId, ActionSource)>,
    pub threats: Vec<Threat>,
}

impl Outlook {
    /// `None` unless the command is a move to a cell.
    pub fn of(game: &GameView, step: Command) -> Option<Self> {
        let (Aim::Cell(cell), true) = (step.aim, step.action.is_movement()) else {
            return None;
        };
        let (mover, moved) = (game.decision()?.fighter, Approach::by(game, step)?.after);
        let after = moved.view(game.setup);
        let reached = |enemy: FighterId| Some((enemy, reach::threat(&after, mover, enemy)?));
        Some(Self {
            cell,
            path: match game.ruleset() {
                Ruleset::Arena => movement::path(game, mover, cell)?,
                Ruleset::Tactics => paths::route(game, mover, step.action, cell)?
                    .cells()
                    .collect(),
            },
            reaches: after
                .standing_enemies(mover)
                .filter_map(|enemy| reached(enemy.id))
                .collect(),
            threats: odds::threats(&after, mover),
        })
    }

    pub(super) fn lines(&self, words: Words, game: &GameView) -> Vec<Line> {
        let (text, name) = (words.text, |id| words.fighter_in_brief(&game.fighter(id)));
        let line = |tone, some, none, items: Vec<String>| match items.is_empty() {
            true => Line {
                text: tr!(text, none),
                tone: Tone::Quiet,
            },
            false => Line {
                text: tr!(text, some, fighters = text.clauses(items)),
                tone,
            },
        };
        let reaches = self.reaches.iter().map(|&(id, source)| {
            tr!(
                text,
                "hover-with",
                fighter = name(id),
                source = words.source(source)
            )
        });
        let threats = self.threats.iter().map(|it| {
            let id = if it.moves_first {
                "hover-danger-after-move"
            } else {
                "hover-danger"
            };
            tr!(
                text,
                id,
                fighter = name(it.enemy),
                source = words.source(it.source),
                chance = text.whole_percent(it.chance)
            )
        });
        let cover = self.threats.iter().filter_map(|it| {
            let cover = text.variant(
                "cover",
                game.table
                    .board
                    .cover_against(game.fighter(it.enemy).cell(), self.cell)?,
            );
            Some(Line {
                text: tr!(
                    text,
                    "hover-behind",
                    cover = cover,
                    fighter = name(it.enemy)
                ),
                tone: Tone::Plain,
            })
        });
        let both = [
            line(
                Tone::Good,
                "hover-reach",
                "hover-reach-nobody",
                reaches.collect(),
            ),
            line(
                Tone::Harm,
                "hover-threat",
                "hover-threat-nobody",
                threats.collect(),
            ),
        ];
        both.into_iter().chain(cover).collect()
    }
}
