//! The steps of a plan that get a fighter somewhere: moving, standing, escaping, and doors.

use super::plan::{Planner, Step};
use super::worth;
use crate::ai::easy::{highest, imagine};
use crate::rules::common::{chores, grab, reach, shifting};
use crate::rules::tactics::{opportunity, paths};
use crate::rules::*;

/// Of equal squares the nearest is taken. In hit points, for each unit of squared distance.
const DETOUR: f64 = 1e-4;

/// The squares that can be reached, each with what it costs in opportunity attacks.
type Tolls = Vec<(Cell, f64)>;

impl Planner {
    pub fn add_moves(&self, game: &GameView, steps: &mut Vec<Step>) {
        let sheet = game.fighter(self.fighter);
        let unrolled = |command| Some(Step::new(command, 0.0, imagine::after(game, command)?));
        if self.can(game, Action::Door) {
            let doors = chores::doors(game, self.fighter).iter();
            steps.extend(doors.filter_map(|door| unrolled(Action::Door.at(door, 0))));
        }
        if game.table.turn.actions.payment(ActionKind::Move).is_none() {
            return;
        }
        let ways: &[Action] = if sheet.stance.prone {
            steps.extend(unrolled(Action::Stand.alone()));
            &[Action::Crawl]
        } else {
            &[Action::Shift, Action::Move, Action::Run]
        };
        // A walk does all that a shift does, unless it would provoke.
        let is_pressed = !opportunity::provoked_from(game, self.fighter, sheet.cell()).is_empty();
        for &way in ways
            .iter()
            .filter(|&&way| is_pressed || way != Action::Shift)
        {
            self.add_ways(game, way, steps);
        }
        self.add_escapes(game, steps);
    }

    fn add_ways(&self, game: &GameView, way: Action, steps: &mut Vec<Step>) {
        if !self.can(game, way) {
            return;
        }
        let tolls = self.tolls(game, way);
        for (cell, toll) in self.shortlist(game, way, &tolls) {
            steps.push(Step::new(
                way.at(cell, 0),
                -toll,
                self.moved(game, way, cell),
            ));
        }
    }

    pub fn moved(&self, game: &GameView, way: Action, to: Cell) -> Snapshot {
        imagine::with(&self.paid_for(game, way).view(game.setup), |game| {
            shifting::relocate(game, self.fighter, to, Manner::Walked);
            if way == Action::Run {
                let running = Lingering {
                    status: Status::Running,
                    expiry: Expiry::TurnStart(self.fighter),
                    origin: ActionSource::Run,
                };
                (game.table.fighter_mut(self.fighter).effects).set(EffectSlot::RUN, Some(running));
            }
        })
    }

    /// Finding every route would take too long. A square that no clear way leads to is taken to
    /// cost the worst opportunity attack that could be met.
    fn tolls(&self, game: &GameView, way: Action) -> Tolls {
        let (sheet, board) = (game.fighter(self.fighter), &game.table.board);
        let cells = paths::destinations(game, self.fighter, way).iter();
        if way == Action::Shift {
            return cells.map(|cell| (cell, 0.0)).collect();
        }
        let stride = paths::stride(&sheet, way);
        let (mut watched, mut worst) = (game.blockers(self.fighter), 0.0);
        for enemy in opportunity::watchful(game, self.fighter) {
            if (2..=stride).contains(&enemy.cell().squares_to(sheet.cell())) {
                watched = watched | opportunity::zone(game, &enemy);
                worst = self.worth.of_opening(game, &enemy, self.fighter).max(worst);
            }
        }
        let ripples = board.ripples(CellSet::only(sheet.cell()), watched);
        let unwatched =
            (ripples.take(stride.into())).fold(CellSet::default(), |all, next| all | next);
        let clear = board.step_from(unwatched) | unwatched;
        let leaving = self.worth.of_provoking(game, self.fighter);
        let toll = |cell| leaving + if clear.contains(cell) { 0.0 } else { worst };
        cells.map(|cell| (cell, toll(cell))).collect()
    }

    /// The best square to end the turn on, and the best for each thing that might be done next.
    fn shortlist(&self, game: &GameView, way: Action, tolls: &[(Cell, f64)]) -> Tolls {
        let (sheet, survey) = (game.fighter(self.fighter), self.survey(game));
        let eye = self.eye(game, sheet.is_running() || way == Action::Run);
        let weigh = |&(cell, toll): &(Cell, f64)| {
            let detour = DETOUR * f64::from(cell.distance_squared(sheet.cell()));
            (cell, toll, eye.weigh(survey.at(cell)) - toll - detour)
        };
        let squares: Vec<_> = tolls.iter().map(weigh).collect();
        let mut chosen = Tolls::new();
        let mut choose = |purpose: &dyn Fn(Cell) -> Option<f64>| {
            let serving = (squares.iter())
                .filter_map(|&(cell, toll, worth)| Some(((cell, toll), worth + purpose(cell)?)));
            let best = highest(serving, |&(_, worth)| worth).map(|(square, _)| square);
            if let Some(square) = best.filter(|square| !chosen.contains(square)) {
                chosen.push(square);
            }
        };
        choose(&|_| Some(0.0));

        let left = self.paid_for(game, way).turn.actions;
        if way != Action::Run && left.has(ActionKind::Standard) {
            for (nth, arm) in self.worth.might(self.fighter).arms.iter().enumerate() {
                if arm.is_in_hand(&sheet) {
                    choose(&|cell| Some(survey.at(cell).now[nth]).filter(|&gain| gain > 0.0));
                }
            }
            let potions = sheet.kit.potions().filter(|&it| sheet.hands.holds(it));
            for patient in potions.flat_map(|potion| self.patients(game, potion)) {
                choose(&|cell| cell.is_adjacent(patient.cell()).then_some(0.0));
            }
        }
        if way != Action::Run && left.payment(ActionKind::Minor).is_some() {
            let shut = *survey.board.doors() - *survey.board.floor();
            let handles: CellSet = shut.iter().flat_map(Cell::neighbours).collect();
            choose(&|cell| handles.contains(cell).then_some(0.0));
        }
        chosen
    }

    /// Where a power that is aimed at a square might go: where the fighter would like to be, for a
    /// teleport, and beside them on the enemy's side, for a summons or cover.
    pub fn sites(&self, game: &GameView, source: ActionSource) -> Vec<Cell> {
        let (Aims::Cells(cells), Some(spec)) = (
            reach::aims(game, self.fighter, source),
            game.setup.spec(source),
        ) else {
            return Vec::new();
        };
        if spec.all_effects().contains(&&Effect::Teleport) {
            let tolls: Tolls = cells.iter().map(|cell| (cell, 0.0)).collect();
            let squares = self.shortlist(game, Action::Move, &tolls);
            return squares.into_iter().map(|(cell, _)| cell).collect();
        }
        let here = game.fighter(self.fighter).cell();
        let to_enemy = |cell: Cell| {
            let enemies = game.standing_enemies(self.fighter);
            enemies
                .map(|enemy| enemy.cell().distance_squared(cell))
                .min()
        };
        let site = cells
            .iter()
            .min_by_key(|&cell| (cell.squares_to(here), to_enemy(cell)));
        site.into_iter().collect()
    }

    /// An escape and its free shift together cost what a shift does.
    fn add_escapes(&self, game: &GameView, steps: &mut Vec<Step>) {
        let grabbers = (game.fighters()).filter(|it| it.grabbing() == Some(self.fighter));
        for grabber in grabbers.map(|it| it.id) {
            let (stat, chance) = worth::best_escape(game, self.fighter, grabber);
            let escape = Action::Escape(stat).at(grabber, 0);
            if game.check(escape).is_err() {
                continue;
            }
            let free = imagine::with(game, |game| grab::release(game, grabber));
            let free = free.view(game.setup);
            let mut shifts = vec![Step::new(escape, 0.0, self.paid_for(&free, escape.action))];
            self.add_ways(&free, Action::Shift, &mut shifts);
            steps.extend(shifts.into_iter().map(|shift| Step {
                first: escape,
                failure: Some((1.0 - chance, self.paid_for(game, escape.action).into())),
                ..shift
            }));
        }
    }
}
