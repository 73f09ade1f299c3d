//! What it is worth to end a turn like this: here, with this in hand, standing or not.

use super::plan::Planner;
use super::survey::Square;
use super::worth::{self, MOVE_ACTION, POINT};
use crate::ai::arms::Arm;
use crate::rules::common::grab;
use crate::rules::*;

/// How much of the damage that a fighter could draw on themselves counts against a square.
const CAUTION: f64 = 0.3;
/// Caution wears off over this many rounds, so that no stand-off lasts.
const PATIENT_ROUNDS: f64 = 12.0;
const LEAST_PATIENCE: f64 = 0.1;
/// A minor action that a later turn must spend, as a share of a turn.
const CHORE: f64 = 0.08;
/// A shield takes a standard action to stow, which is worth this many minor ones.
const SHIELD_CHORES: u8 = 5;
/// The turns for which what is in hand is expected to stay there.
const HELD_TURNS: f64 = 2.0;

pub fn patience(game: &GameView) -> f64 {
    (1.0 - f64::from(game.table.order.round) / PATIENT_ROUNDS).max(LEAST_PATIENCE)
}

/// The more allies there are to draw blows, the less one fighter's exposure matters.
pub fn caution(game: &GameView, sheet: &Sheet) -> f64 {
    let allies =
        (game.fighters()).filter(|other| other.side() == sheet.side() && other.is_standing());
    CAUTION * patience(game) * worth::of_hit_point(sheet) / (allies.count().max(1) as f64).sqrt()
}

/// Weighs squares for a fighter as they now are.
pub struct Eye {
    /// Each at-will arm, with the cost of getting it ready.
    arms: Vec<(usize, f64)>,
    caution: f64,
}

impl Eye {
    pub fn weigh(&self, square: &Square) -> f64 {
        let promises = self
            .arms
            .iter()
            .map(|&(nth, cost)| square.later[nth] - cost);
        promises.fold(f64::MIN, f64::max) - self.caution * square.danger
    }
}

impl Planner {
    pub fn eye(&self, game: &GameView, is_running: bool) -> Eye {
        let (sheet, might) = (game.fighter(self.fighter), self.worth.might(self.fighter));
        let advantage = match is_running || sheet.stance.prone {
            true => POINT * f64::from(game.tactics_rules().attacks.advantage_bonus),
            false => 0.0,
        };
        let at_will = (0..).zip(&might.arms).filter(|(_, arm)| arm.is_at_will);
        let cost = |arm| CHORE * might.turn() * f64::from(chores_before(&sheet, arm));
        Eye {
            arms: at_will.map(|(nth, arm)| (nth, cost(arm))).collect(),
            caution: self.caution * (1.0 + advantage),
        }
    }

    pub fn outlook(&self, game: &GameView) -> f64 {
        let sheet = game.fighter(self.fighter);
        let place = (self.eye(game, sheet.is_running())).weigh(self.survey(game).at(sheet.cell()));
        // One must stand before anything else, and a runner's opportunity attacks go wide.
        let lost_moves = f64::from(sheet.stance.prone) + f64::from(sheet.is_running()) * CHORE;
        place + self.of_hands(game, &sheet) + self.of_holds(game, &sheet)
            - lost_moves * MOVE_ACTION * self.worth.of_turn(self.fighter)
    }

    /// A shield is too slow to stow in a fight, so it also costs the use of a better weapon.
    fn of_hands(&self, game: &GameView, sheet: &Sheet) -> f64 {
        let modifiers = (sheet.hands.iter()).flat_map(|gear| game.setup[gear].modifiers.iter());
        let worth = |(value, by)| f64::from(by) * self.worth.of_point(value, sheet.id);
        let might = self.worth.might(sheet.id);
        let shield = sheet.kit.shield.filter(|&it| sheet.hands.holds(it));
        let barred = shield.map_or(0.0, |_| might.turn() - might.one_handed);
        HELD_TURNS * (modifiers.map(worth).sum::<f64>() - barred)
    }

    /// A grab counts only if it will outlast this turn.
    fn of_holds(&self, game: &GameView, sheet: &Sheet) -> f64 {
        let holding = (sheet.grabbing())
            .filter(|_| grab::check_sustain(game, sheet).is_err())
            .map_or(0.0, |victim| self.worth.of_hold(game, sheet.id, victim));
        let grabbers = game.fighters().filter(|it| it.grabbing() == Some(sheet.id));
        let held = grabbers.map(|grabber| self.worth.of_hold(game, grabber.id, sheet.id));
        holding - held.sum::<f64>()
    }
}

/// How many minor actions it would take to attack with `arm`.
fn chores_before(sheet: &Sheet, arm: &Arm) -> u8 {
    let Some(weapon) = arm.weapon else {
        return 0;
    };
    let loading = u8::from(sheet.kit.is_unloaded(weapon));
    if sheet.hands.holds(weapon) {
        return loading;
    }
    let clearing = super::errands::make_room(sheet, sheet.setup[weapon].hands);
    let chores = |action: Action| match action {
        Action::Stow(gear) if sheet.kit.shield == Some(gear) => SHIELD_CHORES,
        _ => 1,
    };
    clearing.into_iter().map(chores).sum::<u8>() + 1 + loading
}
