//! What one fighter could gain on each square, and the danger to them there, if nobody else moves.

use std::cell::OnceCell;

use super::worth::{self, Worth};
use crate::ai::attack_options::{AttackOption, AttackOptions, MAX_ATTACK_OPTIONS};
use crate::ai::distance_map::DistanceMap;
use crate::rules::common::grab;
use crate::rules::{
    Action, AttackKind, AttackRules, BOARD_SIZE, Board, Cell, CellSet, CoverKind, FighterId,
    GameView, RollKind, Sheet,
};

/// The weight of next turn's attack, relative to one that is made now.
const NEXT_TURN: f64 = 0.5;
/// The cost, in turns, of each step that is left to walk. It keeps cautious sides from waiting.
const STEP: f64 = 0.07;
/// An enemy who cannot be reached at all counts as this many steps away.
const FARTHEST: u16 = 100;
/// The share of their attack that an enemy keeps if they must move first.
const AFTER_A_MOVE: f64 = 0.7;
/// An enemy who is this many strides from having an attack is no danger.
const SAFE_STRIDES: f64 = 3.0;

pub struct InfluenceMap {
    pub board: Board,
    rules: AttackRules,
    attacks: AttackOptions,
    step: f64,
    foes: Vec<Foe>,
    squares: Vec<OnceCell<Square>>,
}

pub struct Square {
    /// The expected damage if every enemy attacked the fighter.
    pub danger: f64,
    /// What each of the fighter's attacks would gain this turn.
    pub now: [f64; MAX_ATTACK_OPTIONS],
    /// What each attack would gain in later turns. It is negative far from the enemy.
    pub later: [f64; MAX_ATTACK_OPTIONS],
}

struct Foe {
    id: FighterId,
    cell: Cell,
    distances: DistanceMap,
    speed: u8,
    hit_point: f64,
    /// The enemy's defence against each of the fighter's attacks.
    defences: Vec<i32>,
    /// The squares from which the fighter would flank this enemy.
    flanks: CellSet,
    /// The enemy's attacks, each with the fighter's defence against it.
    threats: Vec<(AttackOption, i32)>,
}

impl Foe {
    fn new(game: &GameView, worth: &Worth, fighter: &Sheet, foe: Sheet) -> Self {
        let is_stuck = foe.is_locked(RollKind::Move) || grab::is_grabbed(game, foe.id);
        let allies = game.fighters().filter(|other| {
            other.team() == fighter.team() && other.id != fighter.id && other.is_standing()
        });
        let opposite = |ally: Sheet| {
            let (x, y) = ally.cell().towards(foe.cell());
            (ally.cell().is_adjacent(foe.cell())).then(|| foe.cell().offset(x as i8, y as i8))
        };
        let threats = (worth.offence(foe.id).attacks.iter())
            .filter(|option| option.is_at_will && option.is_in_hand(&foe));
        let attacks = worth.offence(fighter.id).attacks.iter();
        Self {
            id: foe.id,
            cell: foe.cell(),
            distances: DistanceMap::to(game, CellSet::only(foe.cell())),
            speed: if is_stuck { 0 } else { speed(&foe) },
            hit_point: worth::of_hit_point(&foe),
            defences: attacks.map(|option| foe.value(option.against)).collect(),
            flanks: allies.filter_map(opposite).collect(),
            threats: (threats.map(|&option| (option, fighter.value(option.against)))).collect(),
        }
    }

    fn steps(&self, cell: Cell) -> f64 {
        self.distances.steps(cell).min(FARTHEST).into()
    }

    /// About how many steps there are to take before `option` reaches, in either direction. A shooter
    /// is likely to find a line of sight halfway.
    fn gap(&self, option: &AttackOption, cell: Cell) -> f64 {
        let (steps, range) = (self.steps(cell), f64::from(option.range));
        match option.kind {
            AttackKind::Melee => (steps - range).max(1.0),
            AttackKind::Ranged => steps - steps.min(range) / 2.0,
        }
    }
}

pub fn speed(sheet: &Sheet) -> u8 {
    crate::rules::tactics::paths::stride(sheet, Action::Move)
}

impl InfluenceMap {
    pub fn new(game: &GameView, worth: &Worth, fighter: FighterId) -> Self {
        let sheet = game.fighter(fighter);
        let foes = game.standing_enemies(fighter);
        Self {
            board: game.table.board,
            rules: game.tactics_rules().attacks.clone(),
            attacks: worth.offence(fighter).attacks.clone(),
            step: STEP * worth.of_turn(fighter),
            foes: foes.map(|foe| Foe::new(game, worth, &sheet, foe)).collect(),
            squares: (0..BOARD_SIZE.pow(2)).map(|_| OnceCell::new()).collect(),
        }
    }

    pub fn at(&self, cell: Cell) -> &Square {
        self.squares[cell.y as usize * BOARD_SIZE + cell.x as usize]
            .get_or_init(|| self.score(cell))
    }

    /// How many steps it is from an enemy to a square.
    pub fn steps(&self, enemy: FighterId, cell: Cell) -> f64 {
        let foe = self.foes.iter().find(|foe| foe.id == enemy);
        foe.map_or(FARTHEST.into(), |foe| foe.steps(cell))
    }

    fn score(&self, cell: Cell) -> Square {
        let mut square = Square {
            danger: 0.0,
            now: [0.0; MAX_ATTACK_OPTIONS],
            later: [-f64::from(FARTHEST) * self.step; MAX_ATTACK_OPTIONS],
        };
        let is_engaged = self.foes.iter().any(|foe| foe.cell.is_adjacent(cell));
        for foe in &self.foes {
            let in_sight = self.board.has_sight(cell, foe.cell);
            let reaches =
                |option: &AttackOption| in_sight && cell.squares_to(foe.cell) <= option.range;
            let threat = |(option, defence): &(AttackOption, i32)| match reaches(option) {
                true => option.expected(*defence, self.cover(option, foe.cell, cell)),
                false => {
                    option.expected(*defence, 0) * chance_to_close(foe.gap(option, cell), foe.speed)
                }
            };
            square.danger += foe.threats.iter().map(threat).fold(0.0, f64::max);

            for (nth, (option, &defence)) in self.attacks.iter().zip(&foe.defences).enumerate() {
                let later = if reaches(option) {
                    let gain =
                        option.expected(defence, self.modifier(option, cell, foe)) * foe.hit_point;
                    let provokes = is_engaged && option.kind == AttackKind::Ranged;
                    if !provokes {
                        square.now[nth] = square.now[nth].max(gain);
                    }
                    NEXT_TURN * gain * if provokes { AFTER_A_MOVE } else { 1.0 }
                } else {
                    NEXT_TURN * option.expected(defence, 0) * foe.hit_point
                        - self.step * foe.gap(option, cell)
                };
                square.later[nth] = square.later[nth].max(later);
            }
        }
        square
    }

    /// What an attack from `cell` gains by flanking, or loses to cover.
    fn modifier(&self, option: &AttackOption, cell: Cell, foe: &Foe) -> i32 {
        match option.kind {
            AttackKind::Melee if foe.flanks.contains(cell) => self.rules.advantage_bonus.into(),
            _ => self.cover(option, cell, foe.cell),
        }
    }

    fn cover(&self, option: &AttackOption, from: Cell, to: Cell) -> i32 {
        if option.kind == AttackKind::Melee {
            return 0;
        }
        -i32::from(match self.board.cover_against(from, to) {
            None => 0,
            Some(CoverKind::Light) => self.rules.light_cover_penalty,
            Some(CoverKind::Heavy) => self.rules.heavy_cover_penalty,
        })
    }
}

/// The chance falls linearly with the distance, so that there is no threshold at which both sides would stop.
fn chance_to_close(gap: f64, speed: u8) -> f64 {
    match speed {
        0 => 0.0,
        _ => AFTER_A_MOVE * (1.0 - gap / (SAFE_STRIDES * f64::from(speed))).max(0.0),
    }
}
