//! The commands that the search considers. There is one for each action and aim at first, and only those that look
//! good are then tried with other dice or on neighbouring cells.

use std::hash::{Hash, Hasher};

use super::rollout_policy::MAX_DICE;
use super::timing;
use super::work::Work;
use crate::ai::evaluation::Evaluator;
use crate::ai::hasher::PortableHasher;
use crate::odds;
use crate::rules::common::reach;
use crate::rules::tactics::opportunity;
use crate::rules::{
    Action, ActionSource, Aim, Aims, Cell, CellSet, Command, Decision, FighterSet, GameView,
    Question, Rules, Ruleset, Sheet, Trigger,
};

/// A cast that is less likely than this, with all the dice that it may have, is not tried.
const MIN_CHANCE: f64 = 0.1;
/// A move or a cast starts with the fewest dice that make it this likely.
const FAIR_CHANCE: f64 = 0.62;

/// `breadth` is the most destinations that a move is tried with.
pub fn initial(
    game: &GameView,
    evaluator: &Evaluator,
    breadth: usize,
    work: &mut Work,
    is_wanted: impl Fn(Action) -> bool,
) -> Vec<Command> {
    let Some(Decision { fighter, question }) = game.decision() else {
        return Vec::new();
    };
    let (sheet, mut commands) = (game.fighter(fighter), Vec::new());
    for action in game
        .offers()
        .into_iter()
        .filter(|&it| is_wanted(it) && is_worth_trying(game, &sheet, question, it))
    {
        let Ok(range) = game.price(action) else {
            continue;
        };
        for aim in aims(game, &sheet, action, breadth, work)
            .into_iter()
            .chain(towards_places(game, evaluator, &sheet, action))
        {
            let mut options = range
                .clone()
                .take(MAX_DICE.into())
                .map(|dice| action.at(aim, dice));
            match question {
                Question::Act => {
                    let first = initial_dice(game, options.clone());
                    // The fewest dice that would hit are the easiest to counter, so they say nothing of the most.
                    let most = options.next_back().filter(|&it| {
                        first.is_some_and(|first| first != it) && may_be_countered(game, it)
                    });
                    commands.extend(first.into_iter().chain(most));
                }
                _ => commands.extend(options),
            }
        }
    }
    commands
}

/// The same action with other dice, and at the cells beside its own.
pub fn variants(game: &GameView, command: Command) -> Vec<Command> {
    let dice = game
        .price(command.action)
        .into_iter()
        .flatten()
        .take(MAX_DICE.into());
    let mut variants: Vec<_> = dice.map(|dice| Command { dice, ..command }).collect();
    if let (Aim::Cell(cell), true) = (command.aim, command.action.is_movement()) {
        // More dice than a move needs buy nothing.
        variants.retain(|it| it.dice <= command.dice + 1);
        let aims = game.aims(command.action);
        let beside = cell
            .neighbours()
            .map(Aim::Cell)
            .filter(|&aim| aims.contains(aim));
        variants.extend(beside.map(|aim| Command { aim, ..command }));
    }
    variants
}

fn is_worth_trying(game: &GameView, sheet: &Sheet, question: Question, action: Action) -> bool {
    let would_provoke = || !opportunity::provoked_from(game, sheet.id, sheet.cell()).is_empty();
    match (question, action) {
        (Question::Prepare(_), _) => action.is_basic_attack(),
        // The evaluation has never seen a match before its first round.
        (Question::Place, _) => action == Action::Pass,
        (Question::Act, Action::Shift) => would_provoke(),
        // A turn that lapses keeps its whole pool, so it looks free, and two such players never fight.
        (Question::StepIn, Action::Pass) if game.ruleset() == Ruleset::Arena => {
            timing::enemies_to_come(game, sheet.id).next().is_some()
        }
        (_, Action::Ready(Trigger::Enters(band))) => {
            let reach = |weapon| reach::range_of(game.setup, ActionSource::Weapon(weapon)).band();
            sheet.weapons_at_hand().next().and_then(reach) == Some(band)
        }
        (_, Action::Ready(Trigger::Attacks)) => game.ruleset() == Ruleset::Arena,
        (_, Action::Ready(trigger)) => trigger == Trigger::IntoReach,
        _ => true,
    }
}

fn may_be_countered(game: &GameView, command: Command) -> bool {
    let is_strike = matches!(command.action, Action::Strike(_) | Action::StrikeUnarmed);
    is_strike
        && command
            .aim
            .fighter()
            .is_some_and(|it| game.fighter(it).action.0 > 0)
}

fn initial_dice(
    game: &GameView,
    options: impl Iterator<Item = Command> + Clone,
) -> Option<Command> {
    let first = options.clone().next()?;
    let chance = |command: Command| match command.action {
        Action::Cast(_, tier) => {
            let need = game.arena_rules().magic.tiers[tier];
            odds::at_least(command.dice, need.into()).max(odds::face_at_least(command.dice, 2))
        }
        _ => odds::forecast(game, command).map_or(1.0, |odds| odds.success),
    };
    if game.ruleset() == Ruleset::Tactics {
        return Some(first);
    }
    let last = options.clone().last()?;
    let mut options = options;
    options
        .find(|&it| chance(it) >= FAIR_CHANCE)
        .or_else(|| (chance(last) >= MIN_CHANCE).then_some(last))
}

fn aims(
    game: &GameView,
    sheet: &Sheet,
    action: Action,
    breadth: usize,
    work: &mut Work,
) -> Vec<Aim> {
    let target = action
        .source()
        .map(|source| (source, reach::target_of(game.setup, source)));
    if let (Some((source, target)), Some(Question::Act | Question::React)) =
        (target, game.decision().map(|it| it.question))
        && target.is_area()
    {
        return areas(game, sheet, source, breadth / 4, work);
    }
    let cells = match game.aims(action) {
        Aims::Cells(cells) => cells,
        Aims::AnyOf(_) => return vec![Aim::Nothing],
        aims => return aims.iter().collect(),
    };
    let (cells, most) = match action {
        Action::Door | Action::Shift => return cells.iter().map(Aim::Cell).collect(),
        Action::Move | Action::Crawl => (cells, breadth),
        Action::Run => (cells - destinations(game, Action::Move), breadth / 4),
        Action::Charge(_) => (cells, breadth / 12),
        _ => (cells, breadth / 6),
    };
    let cells = cells
        .iter()
        .step_by(work.stride_over(game, cells))
        .collect();
    distinct_cells(cells, most, |cell| situation(game, sheet, cell))
}

/// A few of the destinations that are nearest to each zone of a goal, and in a stall to the enemy.
fn towards_places(
    game: &GameView,
    evaluator: &Evaluator,
    sheet: &Sheet,
    action: Action,
) -> Vec<Aim> {
    if !matches!(action, Action::Move | Action::Run) {
        return Vec::new();
    }
    evaluator
        .nearest(game, || destinations(game, action))
        .into_iter()
        .flat_map(|cells| distinct_cells(cells, 4, |cell| situation(game, sheet, cell)))
        .collect()
}

fn destinations(game: &GameView, action: Action) -> CellSet {
    match game.aims(action) {
        Aims::Cells(cells) => cells,
        _ => CellSet::default(),
    }
}

/// One cell for each set of fighters that an area could catch. Sets with the largest majority of one side come
/// first, and for an attack it must be a majority of enemies.
fn areas(
    game: &GameView,
    sheet: &Sheet,
    source: ActionSource,
    most: usize,
    work: &mut Work,
) -> Vec<Aim> {
    let near: CellSet = (game.living())
        .flat_map(|it| it.cell().neighbours().chain([it.cell()]))
        .collect();
    let is_attack = game.setup.attack(source).is_some();
    let mut catches: Vec<(FighterSet, Aim)> = Vec::new();
    for aim in near
        .iter()
        .step_by(work.stride_over(game, near))
        .map(Aim::Cell)
    {
        let caught = reach::touched(game, sheet.id, source, aim);
        if catches.iter().all(|&(other, _)| other != caught)
            && reach::check_aim(game, sheet.id, source, aim).is_ok()
        {
            catches.push((caught, aim));
        }
    }
    let balance = |caught: FighterSet| {
        let standing = caught
            .iter()
            .map(|id| game.fighter(id))
            .filter(Sheet::is_standing);
        let enemies: i32 = standing
            .map(|it| if it.team() == sheet.team() { -1 } else { 1 })
            .sum();
        if is_attack { enemies } else { enemies.abs() }
    };
    catches.retain(|&(caught, _)| balance(caught) > 0);
    catches.sort_by_key(|&(caught, _)| -balance(caught));
    catches
        .into_iter()
        .take(most.max(2))
        .map(|(_, aim)| aim)
        .collect()
}

/// Up to `most` cells, no two of which are in the same situation.
fn distinct_cells(cells: CellSet, most: usize, situation: impl Fn(Cell) -> u64) -> Vec<Aim> {
    let mut kinds: Vec<(u64, Cell)> = cells.iter().map(|cell| (situation(cell), cell)).collect();
    // Sorted by hash, so that the cells that are dropped are not all on one side of the board.
    kinds.sort_by_key(|&(kind, _)| kind);
    kinds.dedup_by_key(|&mut (kind, _)| kind);
    kinds
        .into_iter()
        .take(most.max(1))
        .map(|(_, cell)| cell.into())
        .collect()
}

/// A hash of what matters about a cell: its ground, the range and the cover to each enemy, and who is beside it.
/// Its top bits put cells with an enemy in easy reach first.
fn situation(game: &GameView, sheet: &Sheet, cell: Cell) -> u64 {
    let (board, mut hasher) = (&game.table.board, PortableHasher::default());
    let mut is_engaged = false;
    board
        .grounds()
        .at(cell)
        .inspect(|(slot, _)| slot.0.hash(&mut hasher));
    for other in game
        .table
        .fighters
        .iter()
        .filter(|it| it.life.now > 0 && it.position.0 != sheet.cell())
    {
        let there = other.position.0;
        if game.setup[other.identity.side].team == sheet.team() {
            cell.is_adjacent(there).hash(&mut hasher);
            continue;
        }
        let range = match game.rules() {
            Rules::Arena(rules) => rules.bands.between(cell, there) as u8,
            Rules::Tactics(_) if cell.is_adjacent(there) => {
                cell.hash(&mut hasher);
                0
            }
            Rules::Tactics(_) => 1 + cell.squares_to(there) / 4,
        };
        is_engaged |= range == 0;
        (
            range,
            board.has_sight(cell, there),
            board.cover_against(there, cell).is_some(),
        )
            .hash(&mut hasher);
    }
    hasher.finish() >> if is_engaged { 1 } else { 0 }
}
