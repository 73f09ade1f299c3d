//! The steps of a plan that get a fighter somewhere: moving, standing, escaping, and doors.

use super::plan::{Planner, Step};
use super::worth;
use crate::ai::easy::effects::Prices;
use crate::ai::easy::{highest, simulate};
use crate::rules::common::{forced_movement, grab, reach, simple_actions};
use crate::rules::tactics::{opportunity, paths};
use crate::rules::{
    Action, ActionKind, ActionSource, Aims, Cell, CellSet, Effect, EffectSlot, Expiry, GameView,
    Lingering, Manner, Snapshot, Status, Table,
};

/// A tie-break that prefers the nearest of equal squares. In hit points, for each unit of squared distance.
const DETOUR: f64 = 1e-4;

/// The squares that can be reached, each with what it costs in opportunity attacks.
type Destinations = Vec<(Cell, f64)>;

impl Planner {
    pub fn add_moves(&self, game: &GameView, steps: &mut Vec<Step>) {
        let sheet = game.fighter(self.fighter);
        let unrolled = |command| Some(Step::new(command, 0.0, simulate::after(game, command)?));
        if self.can(game, Action::Door) {
            let doors = simple_actions::doors(game, self.fighter).iter();
            steps.extend(doors.filter_map(|door| unrolled(Action::Door.at(door, 0))));
        }
        if game.table.turn.actions.payment(ActionKind::Move).is_none() {
            return;
        }
        let options: &[Action] = if sheet.stance.prone {
            steps.extend(unrolled(Action::Stand.alone()));
            &[Action::Crawl]
        } else {
            &[Action::Shift, Action::Move, Action::Run]
        };
        // A walk does all that a shift does, unless it would provoke.
        let is_engaged = !opportunity::provoked_from(game, self.fighter, sheet.cell()).is_empty();
        for &movement in options
            .iter()
            .filter(|&&movement| is_engaged || movement != Action::Shift)
        {
            self.add_movement(game, movement, steps);
        }
        self.add_escapes(game, steps);
    }

    fn add_movement(&self, game: &GameView, movement: Action, steps: &mut Vec<Step>) {
        if !self.can(game, movement) {
            return;
        }
        let mut destinations = self.destinations(game, movement);
        if !game.table.board.grounds().is_empty() {
            destinations
                .iter_mut()
                .for_each(|(cell, cost)| *cost -= self.of_ground(game, *cell));
        }
        for (cell, cost) in self.shortlist(game, movement, &destinations) {
            steps.push(Step::new(
                movement.at(cell, 0),
                -cost,
                self.moved(game, movement, cell),
            ));
        }
    }

    /// What the ground makes of a move, which is taken to go in a straight line.
    fn of_ground(&self, game: &GameView, to: Cell) -> f64 {
        let (worth, from) = (&self.worth, game.fighter(self.fighter).cell());
        let path = std::iter::once(from)
            .chain(from.cells_between(to))
            .chain([to]);
        worth.of_crossing(game, self.fighter, path) + worth.of_staying(game, self.fighter, to)
            - worth.of_staying(game, self.fighter, from)
    }

    pub fn moved(&self, game: &GameView, movement: Action, to: Cell) -> Snapshot {
        simulate::with(&self.paid_for(game, movement).view(game.setup), |game| {
            forced_movement::relocate(game, self.fighter, to, Manner::Walked);
            if movement == Action::Run {
                let running = Lingering {
                    status: Status::Running,
                    expiry: Expiry::TurnStart(self.fighter),
                    origin: ActionSource::Run,
                };
                (game.table.fighter_mut(self.fighter).effects).set(EffectSlot::RUN, Some(running));
            }
        })
    }

    /// Finding every route would take too long, so a square with no route free of opportunity attacks is assumed to
    /// cost the worst one that could be met.
    fn destinations(&self, game: &GameView, movement: Action) -> Destinations {
        let (sheet, board) = (game.fighter(self.fighter), &game.table.board);
        let cells = paths::destinations(game, self.fighter, movement).iter();
        if movement == Action::Shift {
            return cells.map(|cell| (cell, 0.0)).collect();
        }
        let stride = paths::stride(&sheet, movement);
        let (mut watched, mut worst) = (game.blockers(self.fighter), 0.0);
        for enemy in opportunity::potential_attackers(game, self.fighter) {
            if (2..=stride).contains(&enemy.cell().squares_to(sheet.cell())) {
                watched = watched | opportunity::threatened_squares(game, &enemy);
                worst = self
                    .worth
                    .of_opportunity_attack(game, &enemy, self.fighter)
                    .max(worst);
            }
        }
        let ripples = board.bfs_layers(CellSet::only(sheet.cell()), watched);
        let unwatched =
            (ripples.take(stride.into())).fold(CellSet::default(), |all, next| all | next);
        let clear = board.step_from(unwatched) | unwatched;
        let leaving = self.worth.of_provoking(game, self.fighter);
        let cost = |cell| leaving + if clear.contains(cell) { 0.0 } else { worst };
        cells.map(|cell| (cell, cost(cell))).collect()
    }

    /// The best square to end the turn on, and the best for each thing that might be done next.
    fn shortlist(
        &self,
        game: &GameView,
        movement: Action,
        destinations: &[(Cell, f64)],
    ) -> Destinations {
        let (sheet, map) = (game.fighter(self.fighter), self.influence_map(game));
        let scorer = self.scorer(game, sheet.is_running() || movement == Action::Run);
        let score = |&(cell, cost): &(Cell, f64)| {
            let detour = DETOUR * f64::from(cell.distance_squared(sheet.cell()));
            (
                cell,
                cost,
                scorer.score(map.at(cell)) + self.of_goals(game, cell) - cost - detour,
            )
        };
        let squares: Vec<_> = destinations.iter().map(score).collect();
        let mut chosen = Destinations::new();
        let mut choose = |purpose: &dyn Fn(Cell) -> Option<f64>| {
            let serving = (squares.iter())
                .filter_map(|&(cell, cost, worth)| Some(((cell, cost), worth + purpose(cell)?)));
            let best = highest(serving, |&(_, worth)| worth).map(|(square, _)| square);
            if let Some(square) = best.filter(|square| !chosen.contains(square)) {
                chosen.push(square);
            }
        };
        choose(&|_| Some(0.0));

        let left = self.paid_for(game, movement).turn.actions;
        if movement != Action::Run && left.has(ActionKind::Standard) {
            for (nth, option) in self.worth.offence(self.fighter).attacks.iter().enumerate() {
                if option.is_in_hand(&sheet) {
                    choose(&|cell| Some(map.at(cell).now[nth]).filter(|&gain| gain > 0.0));
                }
            }
            let potions = sheet.kit.potions().filter(|&it| sheet.hands.holds(it));
            for target in potions.flat_map(|potion| self.potion_targets(game, potion)) {
                choose(&|cell| cell.is_adjacent(target.cell()).then_some(0.0));
            }
        }
        if movement != Action::Run && left.payment(ActionKind::Minor).is_some() {
            let shut = *map.board.doors() - *map.board.floor();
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
            let destinations: Destinations = cells.iter().map(|cell| (cell, 0.0)).collect();
            let squares = self.shortlist(game, Action::Move, &destinations);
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
            let free = simulate::with(game, |game| grab::release(game, grabber));
            let free = free.view(game.setup);
            let mut shifts = vec![Step::new(escape, 0.0, self.paid_for(&free, escape.action))];
            self.add_movement(&free, Action::Shift, &mut shifts);
            steps.extend(shifts.into_iter().map(|shift| Step {
                first: escape,
                failure: Some((1.0 - chance, self.paid_for(game, escape.action).into())),
                ..shift
            }));
        }
    }
}
