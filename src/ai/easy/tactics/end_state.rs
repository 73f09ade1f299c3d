//! The value of the state in which a turn ends: the fighter's square, what they hold, and their stance.

use super::influence_map::Square;
use super::plan::Planner;
use super::worth::{self, MOVE_ACTION, POINT};
use crate::ai::attack_options::AttackOption;
use crate::rules::common::grab;
use crate::rules::{Action, Cell, GameView, Sheet};

/// The share of a square's danger that counts against it.
const CAUTION: f64 = 0.3;
/// Caution wears off over this many rounds, so that no stand-off lasts.
const PATIENT_ROUNDS: f64 = 12.0;
const MIN_PATIENCE: f64 = 0.1;
/// A minor action that a later turn must spend, as a share of a turn.
const MINOR_ACTION: f64 = 0.08;
/// A shield takes a standard action to stow, which is worth this many minor ones.
const SHIELD_STOW_COST: u8 = 5;
/// The turns for which what is in hand is expected to stay there.
const HELD_TURNS: f64 = 2.0;

pub fn patience(game: &GameView) -> f64 {
    (1.0 - f64::from(game.table.order.round) / PATIENT_ROUNDS).max(MIN_PATIENCE)
}

/// The more allies there are to draw attacks, the less one fighter's exposure matters.
pub fn caution(game: &GameView, sheet: &Sheet) -> f64 {
    let allies =
        (game.fighters()).filter(|other| other.team() == sheet.team() && other.is_standing());
    CAUTION * patience(game) * worth::of_hit_point(sheet) / (allies.count().max(1) as f64).sqrt()
}

/// Scores squares for a fighter with their current gear and stance.
pub struct SquareScorer {
    /// The index of each at-will attack, with the cost of getting it ready.
    attacks: Vec<(usize, f64)>,
    caution: f64,
}

impl SquareScorer {
    pub fn score(&self, square: &Square) -> f64 {
        let gains = self
            .attacks
            .iter()
            .map(|&(nth, cost)| square.later[nth] - cost);
        gains.reduce(f64::max).unwrap_or(0.0) - self.caution * square.danger
    }
}

impl Planner {
    pub fn scorer(&self, game: &GameView, is_running: bool) -> SquareScorer {
        let (sheet, offence) = (game.fighter(self.fighter), self.worth.offence(self.fighter));
        let advantage = match is_running || sheet.stance.prone {
            true => POINT * f64::from(game.tactics_rules().attacks.advantage_bonus),
            false => 0.0,
        };
        let at_will = (0..)
            .zip(&offence.attacks)
            .filter(|(_, option)| option.is_at_will && !sheet.stance.is_noncombatant);
        let cost = |option| {
            MINOR_ACTION * offence.turn() * f64::from(minor_actions_before(&sheet, option))
        };
        SquareScorer {
            attacks: at_will.map(|(nth, option)| (nth, cost(option))).collect(),
            caution: self.caution * (1.0 + advantage),
        }
    }

    pub fn of_goals(&self, game: &GameView, cell: Cell) -> f64 {
        match game.setup.has_goals() {
            true => {
                self.worth.of_turn(self.fighter)
                    * self
                        .goal_maps
                        .worth(game, &game.fighter(self.fighter), cell)
            }
            false => 0.0,
        }
    }

    pub fn end_value(&self, game: &GameView) -> f64 {
        let sheet = game.fighter(self.fighter);
        let place = (self.scorer(game, sheet.is_running()))
            .score(self.influence_map(game).at(sheet.cell()));
        // A prone fighter must spend a move to stand, and a runner's opportunity attacks take a penalty.
        let lost_moves =
            f64::from(sheet.stance.prone) + f64::from(sheet.is_running()) * MINOR_ACTION;
        place
            + self.of_goals(game, sheet.cell())
            + self.of_hands(game, &sheet)
            + self.of_grabs(game, &sheet)
            - lost_moves * MOVE_ACTION * self.worth.of_turn(self.fighter)
    }

    /// A shield is too slow to stow in a fight, so it also costs the use of a better weapon.
    fn of_hands(&self, game: &GameView, sheet: &Sheet) -> f64 {
        let modifiers = (sheet.hands.iter()).flat_map(|gear| game.setup[gear].modifiers.iter());
        let worth = |(value, by)| f64::from(by) * self.worth.of_point(value, sheet.id);
        let offence = self.worth.offence(sheet.id);
        let shield = sheet.kit.shield.filter(|&it| sheet.hands.holds(it));
        let barred = shield.map_or(0.0, |_| offence.turn() - offence.one_handed);
        HELD_TURNS * (modifiers.map(worth).sum::<f64>() - barred)
    }

    /// A grab counts only if it will outlast this turn.
    fn of_grabs(&self, game: &GameView, sheet: &Sheet) -> f64 {
        let holding = (sheet.grabbing())
            .filter(|_| grab::check_sustain(game, sheet).is_err())
            .map_or(0.0, |victim| self.worth.of_grab(game, sheet.id, victim));
        let grabbers = game.fighters().filter(|it| it.grabbing() == Some(sheet.id));
        let held = grabbers.map(|grabber| self.worth.of_grab(game, grabber.id, sheet.id));
        holding - held.sum::<f64>()
    }
}

/// How many minor actions it would take to attack with `option`.
fn minor_actions_before(sheet: &Sheet, option: &AttackOption) -> u8 {
    let Some(weapon) = option.weapon else {
        return 0;
    };
    let loading = u8::from(sheet.kit.is_unloaded(weapon));
    if sheet.hands.holds(weapon) {
        return loading;
    }
    let clearing = super::equipment::free_up_hands(sheet, sheet.setup[weapon].hands);
    let cost = |action: Action| match action {
        Action::Stow(gear) if sheet.kit.shield == Some(gear) => SHIELD_STOW_COST,
        _ => 1,
    };
    clearing.into_iter().map(cost).sum::<u8>() + 1 + loading
}
