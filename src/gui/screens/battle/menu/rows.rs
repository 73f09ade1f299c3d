//! Which rows a card has.

use super::{Asker, Card, Choice, Outlook, Row, Selection};
use crate::gui::art::Picture;
use crate::gui::session::Submit;
use crate::gui::theme::{self, COLOURS};
use crate::gui::widgets::Pip;
use crate::odds::{self, Approach};
use crate::rules::common::reach;
use crate::rules::{
    Action, ActionSource, Aim, Aims, Cell, CellSet, FighterId, Question, Ruleset, Target,
};
use crate::text::{Line, Tone, tr};

impl Asker<'_> {
    pub(super) fn card(&self, selection: Selection, question: &str) -> Option<Card> {
        let (is_own_turn, is_narrowed) =
            (self.question == Question::Act, selection.entry.is_some());
        let actions = self.actions(selection.entry);
        let mut rows: Vec<Row> = match selection.at {
            Some(Aim::Fighter(id)) => actions
                .filter_map(|action| self.row_at_fighter(action, id, is_narrowed))
                .collect(),
            Some(Aim::Cell(cell)) => self.rows_at_cell(actions.collect(), cell, is_narrowed),
            _ if is_own_turn && !is_narrowed => return None,
            _ => actions.flat_map(|action| self.rows_of(action)).collect(),
        };
        rows.sort_by_key(|row| row.choices.is_err());
        // The tiers of a spell that is refused altogether need one row.
        rows.dedup_by(|later, first| {
            later.choices.is_err()
                && later.choices.as_ref().err() == first.choices.as_ref().err()
                && later.picture == first.picture
        });
        if rows.is_empty() && selection.at.is_none() {
            return None;
        }
        let (at, default) = (
            selection.at.unwrap_or(self.fighter.into()),
            self.default_of(&rows, selection),
        );
        let title = match selection.at {
            Some(Aim::Fighter(id)) => self.name(id),
            Some(_) => tr!(self.words.text, "card-here"),
            None => question.to_owned(),
        };
        let is_list = !matches!(self.question, Question::Act | Question::Prepare(_))
            || rows.iter().all(|row| row.pool.is_none());
        Some(Card {
            title,
            at,
            notes: self.notes(selection, default),
            is_list,
            default,
            rows,
        })
    }

    /// A row for each aim that is not chosen on the floor.
    fn rows_of(&self, action: Action) -> Vec<Row> {
        let on = |id| {
            let row = self
                .row_at_fighter(action, id, true)
                .filter(|row| row.choices.is_ok())?;
            Some(Row {
                label: tr!(
                    self.words.text,
                    "spell-on",
                    spell = row.label.as_str(),
                    target = self.name(id)
                ),
                ..row
            })
        };
        match (action, self.game.aims(action)) {
            (Action::Charge(target), _) => {
                Vec::from_iter(self.row_at_fighter(action, target, true))
            }
            (Action::Door, doors) => doors
                .iter()
                .map(|aim| self.row(action, aim, None))
                .collect(),
            (_, Aims::Nothing | Aims::AnyOf(_)) => vec![self.row(action, Aim::Nothing, None)],
            (_, Aims::Fighters(_)) => {
                match Vec::from_iter(self.game.fighter_ids().filter_map(on)) {
                    rows if rows.is_empty() => vec![Row {
                        choices: Err(self.why_no_aim(action)),
                        ..self.row(action, Aim::Nothing, None)
                    }],
                    rows => rows,
                }
            }
            (_, Aims::Cells(_)) => Vec::new(),
        }
    }

    fn row_at_fighter(&self, action: Action, id: FighterId, is_narrowed: bool) -> Option<Row> {
        let (game, other) = (&self.game, self.game.fighter(id));
        let is_enemy = other.team() != self.sheet().team();
        let is_touched =
            |source| reach::touched(game, self.fighter, source, Aim::Nothing).contains(id);
        let aim = match (
            action,
            action
                .source()
                .map(|source| (source, reach::target_of(game.setup, source))),
        ) {
            (Action::Charge(target), _) if target == id => {
                self.charge_end(action).unwrap_or(other.cell()).into()
            }
            (Action::Ready(_), _) if is_narrowed && is_enemy => id.into(),
            (Action::Charge(_) | Action::Ready(_), _) => return None,
            (_, None) if id == self.fighter && game.aims(action) == Aims::Nothing => Aim::Nothing,
            (_, Some((_, Target::Fallen))) if !is_enemy && !other.is_standing() => id.into(),
            _ if !other.is_alive() => return None,
            (_, Some((_, Target::Enemy | Target::Chain { .. }))) if is_enemy => id.into(),
            (_, Some((_, Target::Ally))) if !is_enemy => id.into(),
            (_, Some((_, Target::Caster | Target::Around(_)))) if id == self.fighter => {
                Aim::Nothing
            }
            (_, Some((source, Target::AllAllies | Target::AllEnemies | Target::Around(_))))
                if is_touched(source) =>
            {
                Aim::Nothing
            }
            (_, Some((source, target)))
                if target.is_area()
                    && (is_enemy || is_narrowed || game.setup.attack(source).is_none()) =>
            {
                other.cell().into()
            }
            _ => return None,
        };
        let row = self.row(action, aim, Some(id));
        if row.choices.is_ok() {
            return Some(row);
        }
        let is_main = match action.source() {
            Some(ActionSource::Weapon(_) | ActionSource::Spell(..) | ActionSource::Power(_)) => {
                true
            }
            Some(ActionSource::Body) => !self.is_armed(),
            _ => false,
        };
        let walked = || {
            self.approach(action, id)
                .map(|step| self.row_after(&step, action, id))
        };
        (is_main || is_narrowed).then(|| walked().unwrap_or(row))
    }

    fn rows_at_cell(&self, mut actions: Vec<Action>, cell: Cell, is_narrowed: bool) -> Vec<Row> {
        let is_legal = |action| {
            self.game.dice_range(action).is_ok() && self.game.check_aim(action, cell.into()).is_ok()
        };
        let is_move = |action: &Action| action.is_movement() && is_legal(*action);
        let can_go = actions.iter().any(is_move);
        // A shift costs what a walk does, and is safe.
        actions.sort_by_key(|&action| action != Action::Shift);
        actions.retain(|&action| match (action, action.source()) {
            _ if is_narrowed && matches!(self.game.aims(action), Aims::Cells(_)) => {
                is_legal(action) || !can_go
            }
            (Action::Move, _) => is_legal(action) || !can_go,
            (Action::Run, _) => is_legal(action) && !is_legal(Action::Move),
            (_, Some(source)) if reach::target_of(self.game.setup, source).is_area() => {
                is_legal(action)
                    && !reach::touched(&self.game, self.fighter, source, cell.into()).is_empty()
            }
            _ => is_legal(action),
        });
        actions
            .into_iter()
            .map(|action| self.row(action, cell.into(), None))
            .collect()
    }

    /// Where a weapon is least crowded, and then the nearest.
    fn charge_end(&self, action: Action) -> Option<Cell> {
        let (here, there) = (
            self.sheet().cell(),
            self.game
                .cell_of(self.charged(action)?.into(), self.fighter),
        );
        let band = |cell| {
            (self.game.ruleset() == Ruleset::Arena)
                .then(|| self.game.arena_rules().bands.between(cell, there))
        };
        let cells = self
            .game
            .aims(action)
            .iter()
            .map(|aim| self.game.cell_of(aim, self.fighter));
        cells.min_by_key(|&cell| (std::cmp::Reverse(band(cell)), here.distance_squared(cell)))
    }

    pub(super) fn charged(&self, action: Action) -> Option<FighterId> {
        match action {
            Action::Charge(target) => Some(target),
            _ => None,
        }
    }

    pub(super) fn approach(&self, action: Action, target: FighterId) -> Option<Approach> {
        let is_out_of_reach = self.game.check_aim(action, target.into()).is_err();
        (self.question == Question::Act && self.only.is_none() && is_out_of_reach)
            .then(|| odds::approach(&self.game, action, target))?
    }

    fn row(&self, action: Action, aim: Aim, victim: Option<FighterId>) -> Row {
        let (game, text) = (&self.game, self.words.text);
        let range = game
            .dice_range(action)
            .and_then(|range| game.check_aim(action, aim).map(|()| range));
        let choices = range
            .map_err(|why| self.words.refusal(game, why))
            .and_then(|range| {
                let mut choices: Vec<Choice> = range
                    .map(|dice| self.quote(action.at(aim, dice), victim))
                    .collect();
                // Past a sure thing, more dice are only waste.
                if let (Action::Move | Action::Soak | Action::Counter, Some(sure)) = (
                    action,
                    choices.iter().position(|it| it.chance() == Some(1.0)),
                ) {
                    choices.truncate(sure + 1);
                }
                match self.only {
                    Some(only)
                        if (only.action, only.aim) != (action, aim)
                            && self.question == Question::Act =>
                    {
                        Err(tr!(text, "tutorial-aside"))
                    }
                    _ => Ok(choices),
                }
            });
        let rolls = action
            .source()
            .is_some_and(|it| !matches!(it, ActionSource::Potion(_)))
            || matches!(
                action,
                Action::Move
                    | Action::Charge(_)
                    | Action::Counter
                    | Action::Soak
                    | Action::Dispel
                    | Action::SpellAttack
            );
        Row {
            label: self.label_of(action),
            picture: Picture::action(game.setup, action),
            colour: action.source().map_or(COLOURS.text, |source| {
                theme::legible(theme::source(game.setup, source))
            }),
            rules: self.rules_of(action),
            pool: (rolls && !self.is_tactics()).then(|| Pip::of(self.pool_of(action))),
            choices,
        }
    }

    /// The row of an attack that one click walks up to and makes.
    fn row_after(&self, step: &Approach, action: Action, target: FighterId) -> Row {
        let (text, walk) = (self.words.text, self.quote(step.step, None));
        let mut row = Asker {
            game: step.after.view(self.game.setup),
            ..*self
        }
        .row(action, target.into(), Some(target));
        for choice in row.choices.iter_mut().flatten() {
            choice.order = Submit {
                command: step.step,
                then: Some(choice.order.command),
            };
            choice
                .goal
                .iter_mut()
                .for_each(|(_, chance)| *chance *= step.chance);
            choice.risk = walk.risk + (1.0 - walk.risk) * step.chance * choice.risk;
            let first = tr!(
                text,
                "card-first",
                step = self.words.command(&self.game, step.step),
                chance = text.percent(step.chance)
            );
            choice.details.splice(
                0..0,
                [Line {
                    text: first,
                    tone: Tone::Plain,
                }]
                .into_iter()
                .chain(self.provocations(step.step).1)
                .chain(odds::hazards(&self.game, step.step).iter().map(|it| Line {
                    text: self.words.hazard(&self.game, it),
                    tone: Tone::Harm,
                })),
            );
        }
        Row {
            label: tr!(
                text,
                "card-walk-and",
                step = self.words.action(&self.game, step.step.action),
                attack = row.label.as_str()
            ),
            ..row
        }
    }

    /// In each row, the fewest dice that give an even chance, or else all. Of the rows, a move, or else the most promising.
    fn default_of(&self, rows: &[Row], selection: Selection) -> Option<Submit> {
        let usual = rows.iter().filter_map(|row| {
            let choices = row.choices.as_ref().ok()?;
            choices.iter().find(|it| it.is_even).or(choices.last())
        });
        if let Some(only) = self.only {
            return usual
                .map(|it| it.order.command)
                .any(|it| (it.action, it.aim) == (only.action, only.aim))
                .then_some(Submit::one(only));
        }
        let worth = |choice: &&Choice| match choice.order.command.action {
            Action::Pass => 0.0,
            action if action.is_movement() && matches!(selection.at, Some(Aim::Cell(_))) => 2.0,
            _ => choice
                .chance()
                .map_or(f64::MIN_POSITIVE, |chance| chance - choice.risk),
        };
        usual
            .rev()
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .map(|choice| choice.order)
    }

    fn notes(&self, selection: Selection, default: Option<Submit>) -> Vec<Line> {
        let (text, board) = (self.words.text, &self.game.table.board);
        let quiet = |text| {
            vec![Line {
                text,
                tone: Tone::Quiet,
            }]
        };
        match (
            selection.at,
            default.and_then(|order| Outlook::of(&self.game, order.command)),
        ) {
            (Some(Aim::Cell(_)), Some(outlook)) => outlook.lines(self.words, &self.game),
            (Some(Aim::Cell(cell)), None) => match board.cover_at(cell) {
                Some(kind) => quiet(text.variant("hover-cover", kind)),
                None if board.doors().contains(cell) && !board.floor().contains(cell) => {
                    quiet(tr!(text, "hover-door-shut"))
                }
                None => Vec::new(),
            },
            (Some(Aim::Fighter(id)), _) if id != self.fighter => quiet(self.distance_to(id)),
            _ => Vec::new(),
        }
    }

    /// The cells to mark, and those of them that provoke. Until an entry is chosen, they are those of the plain move.
    pub(super) fn cells(&self, selection: Selection) -> (CellSet, CellSet) {
        let is_marked = |action: &Action| match (selection.entry, self.question) {
            (None, Question::Act) => matches!(action, Action::Move | Action::Shift | Action::Crawl),
            _ => true,
        };
        let (mut cells, mut safe) = (CellSet::default(), CellSet::default());
        for action in self
            .actions(selection.entry)
            .filter(is_marked)
            .filter(|&it| self.game.dice_range(it).is_ok())
        {
            let Aims::Cells(aims) = self.game.aims(action) else {
                continue;
            };
            for cell in aims.iter().filter(|&cell| {
                self.only
                    .is_none_or(|it| (it.action, it.aim) == (action, cell.into()))
            }) {
                cells.insert(cell);
                if !action.is_movement() || self.provoked(action.at(cell, 0)).is_empty() {
                    safe.insert(cell);
                }
            }
        }
        (cells, cells - safe)
    }
}
