//! What each square offers one fighter, and what it exposes them to, with everyone else where
//! they are.

use std::cell::OnceCell;

use super::worth::{self, Worth};
use crate::ai::approach::Approach;
use crate::ai::arms::{Arm, Arms, MAX_ARMS};
use crate::rules::common::grab;
use crate::rules::*;

/// Next turn's attack, beside one that is made now.
const NEXT_TURN: f64 = 0.5;
/// Each step that is left to walk, in turns. It keeps cautious sides from waiting.
const STEP: f64 = 0.07;
/// An enemy who cannot be reached at all counts as this many steps away.
const FARTHEST: u16 = 100;
/// The share of their attack that an enemy keeps if they must move first.
const AFTER_A_MOVE: f64 = 0.7;
/// An enemy who is this many strides from having an attack is no danger.
const SAFE_STRIDES: f64 = 3.0;

pub struct Survey {
    pub board: Board,
    rules: AttackRules,
    arms: Arms,
    step: f64,
    foes: Vec<Foe>,
    squares: Vec<OnceCell<Square>>,
}

pub struct Square {
    /// The damage to expect if every enemy turned on the fighter.
    pub danger: f64,
    /// For each of the fighter's arms, what it would gain at once.
    pub now: [f64; MAX_ARMS],
    /// And what it promises for the turns to come, which is less than nothing far from the enemy.
    pub later: [f64; MAX_ARMS],
}

struct Foe {
    id: FighterId,
    cell: Cell,
    approach: Approach,
    speed: u8,
    hit_point: f64,
    /// Their defence against each of the fighter's arms.
    defences: Vec<i32>,
    /// The squares from which they are flanked.
    flanks: CellSet,
    /// Their own arms, each with the fighter's defence against it.
    threats: Vec<(Arm, i32)>,
}

impl Foe {
    fn new(game: &GameView, worth: &Worth, fighter: &Sheet, foe: Sheet) -> Self {
        let is_stuck = foe.is_locked(RollKind::Move) || grab::is_grabbed(game, foe.id);
        let allies = game.fighters().filter(|other| {
            other.side() == fighter.side() && other.id != fighter.id && other.is_standing()
        });
        let opposite = |ally: Sheet| {
            let (x, y) = ally.cell().towards(foe.cell());
            (ally.cell().is_adjacent(foe.cell())).then(|| foe.cell().offset(x as i8, y as i8))
        };
        let threats =
            (worth.might(foe.id).arms.iter()).filter(|arm| arm.is_at_will && arm.is_in_hand(&foe));
        let arms = worth.might(fighter.id).arms.iter();
        Self {
            id: foe.id,
            cell: foe.cell(),
            approach: Approach::to(game, CellSet::only(foe.cell())),
            speed: if is_stuck { 0 } else { speed(&foe) },
            hit_point: worth::of_hit_point(&foe),
            defences: arms.map(|arm| foe.value(arm.against)).collect(),
            flanks: allies.filter_map(opposite).collect(),
            threats: (threats.map(|&arm| (arm, fighter.value(arm.against)))).collect(),
        }
    }

    fn steps(&self, cell: Cell) -> f64 {
        self.approach.steps(cell).min(FARTHEST).into()
    }

    /// About how many steps there are to take before `arm` reaches, in either direction. A shooter
    /// is likely to find a line of sight halfway.
    fn gap(&self, arm: &Arm, cell: Cell) -> f64 {
        let (steps, range) = (self.steps(cell), f64::from(arm.range));
        match arm.kind {
            AttackKind::Melee => (steps - range).max(1.0),
            AttackKind::Ranged => steps - steps.min(range) / 2.0,
        }
    }
}

pub fn speed(sheet: &Sheet) -> u8 {
    crate::rules::tactics::paths::stride(sheet, Action::Move)
}

impl Survey {
    pub fn new(game: &GameView, worth: &Worth, fighter: FighterId) -> Self {
        let sheet = game.fighter(fighter);
        let foes = game.standing_enemies(fighter);
        Self {
            board: game.table.board,
            rules: game.tactics_rules().attacks.clone(),
            arms: worth.might(fighter).arms.clone(),
            step: STEP * worth.of_turn(fighter),
            foes: foes.map(|foe| Foe::new(game, worth, &sheet, foe)).collect(),
            squares: (0..BOARD_SIZE.pow(2)).map(|_| OnceCell::new()).collect(),
        }
    }

    pub fn at(&self, cell: Cell) -> &Square {
        self.squares[cell.y as usize * BOARD_SIZE + cell.x as usize]
            .get_or_init(|| self.weigh(cell))
    }

    /// How many steps it is from an enemy to a square.
    pub fn steps(&self, enemy: FighterId, cell: Cell) -> f64 {
        let foe = self.foes.iter().find(|foe| foe.id == enemy);
        foe.map_or(FARTHEST.into(), |foe| foe.steps(cell))
    }

    fn weigh(&self, cell: Cell) -> Square {
        let mut square = Square {
            danger: 0.0,
            now: [0.0; MAX_ARMS],
            later: [-f64::from(FARTHEST) * self.step; MAX_ARMS],
        };
        let is_pressed = self.foes.iter().any(|foe| foe.cell.is_adjacent(cell));
        for foe in &self.foes {
            let in_sight = self.board.has_sight(cell, foe.cell);
            let reaches = |arm: &Arm| in_sight && cell.squares_to(foe.cell) <= arm.range;
            let threat = |(arm, defence): &(Arm, i32)| match reaches(arm) {
                true => arm.expected(*defence, self.cover(arm, foe.cell, cell)),
                false => arm.expected(*defence, 0) * chance_to_close(foe.gap(arm, cell), foe.speed),
            };
            square.danger += foe.threats.iter().map(threat).fold(0.0, f64::max);

            for (nth, (arm, &defence)) in self.arms.iter().zip(&foe.defences).enumerate() {
                let later = if reaches(arm) {
                    let gain = arm.expected(defence, self.edge(arm, cell, foe)) * foe.hit_point;
                    let provokes = is_pressed && arm.kind == AttackKind::Ranged;
                    if !provokes {
                        square.now[nth] = square.now[nth].max(gain);
                    }
                    NEXT_TURN * gain * if provokes { AFTER_A_MOVE } else { 1.0 }
                } else {
                    NEXT_TURN * arm.expected(defence, 0) * foe.hit_point
                        - self.step * foe.gap(arm, cell)
                };
                square.later[nth] = square.later[nth].max(later);
            }
        }
        square
    }

    /// What an attack from `cell` gains by flanking, or loses to cover.
    fn edge(&self, arm: &Arm, cell: Cell, foe: &Foe) -> i32 {
        match arm.kind {
            AttackKind::Melee if foe.flanks.contains(cell) => self.rules.advantage_bonus.into(),
            _ => self.cover(arm, cell, foe.cell),
        }
    }

    fn cover(&self, arm: &Arm, from: Cell, to: Cell) -> i32 {
        if arm.kind == AttackKind::Melee {
            return 0;
        }
        -i32::from(match self.board.cover_against(from, to) {
            None => 0,
            Some(CoverKind::Light) => self.rules.light_cover_penalty,
            Some(CoverKind::Heavy) => self.rules.heavy_cover_penalty,
        })
    }
}

/// It fades evenly with the distance, so that there is no line at which both sides would stop.
fn chance_to_close(gap: f64, speed: u8) -> f64 {
    match speed {
        0 => 0.0,
        _ => AFTER_A_MOVE * (1.0 - gap / (SAFE_STRIDES * f64::from(speed))).max(0.0),
    }
}
