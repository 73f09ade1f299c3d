//! `random` picks evenly a kind of action, then a target, then a number of dice.

use std::mem::discriminant;

use arrayvec::ArrayVec;

use crate::rules::arena::movement;
use crate::rules::common::MAX_OFFERS;
use crate::rules::*;

const CELLS_TRIED: usize = 24;

/// Prices and aims are what cost, so an action is drawn first and put aside if it is not legal.
/// What is left is still drawn evenly.
pub fn choose(game: &GameView, generator: &mut Generator) -> Option<Command> {
    let offers = game.offers();
    let is_first = |nth: usize| {
        !offers[..nth]
            .iter()
            .rev()
            .any(|&it| is_same_kind(it, offers[nth]))
    };
    let mut kinds = Hat::of(offers.len(), is_first);
    while let Some(kind) = kinds.draw(generator) {
        let mut actions = Hat::of(offers.len(), |nth| is_same_kind(offers[kind], offers[nth]));
        while let Some(action) = actions.draw(generator).map(|nth| offers[nth]) {
            let Ok(mut range) = game.price(action) else {
                continue;
            };
            if let Some(aim) = draw_aim(game, action, generator) {
                let dice = range.nth(below(range.len(), generator))?;
                return Some(Command { action, aim, dice });
            }
        }
    }
    None
}

fn draw_aim(game: &GameView, action: Action, generator: &mut Generator) -> Option<Aim> {
    if let (Action::Move, Rules::Arena(rules)) = (action, game.rules()) {
        // Trying cells until one will do is as even as listing them all, and far quicker.
        let (mover, steps) = (
            game.fighter(game.table.turn.fighter),
            rules.movement.steps.min(BOARD_SIZE as u8),
        );
        let width = 2 * usize::from(steps) + 1;
        for _ in 0..CELLS_TRIED {
            let drawn = generator.below(width * width);
            let [x, y] = [drawn % width, drawn / width].map(|it| it as i8 - steps as i8);
            let cell = mover.cell().offset(x, y);
            if movement::check_destination(game, mover.id, cell).is_ok() {
                return Some(cell.into());
            }
        }
    }
    let aims = game.aims(action);
    aims.nth(below(aims.len(), generator))
}

fn is_same_kind(a: Action, b: Action) -> bool {
    let is_strike = |action| matches!(action, Action::Strike(_) | Action::StrikeUnarmed);
    discriminant(&a) == discriminant(&b) || (is_strike(a) && is_strike(b))
}

/// Most choices have one option, and need no number drawn.
fn below(bound: usize, generator: &mut Generator) -> usize {
    if bound > 1 { generator.below(bound) } else { 0 }
}

/// Places in the list of offers, to be drawn without putting back.
struct Hat(ArrayVec<u8, MAX_OFFERS>);

impl Hat {
    fn of(count: usize, is_in: impl Fn(usize) -> bool) -> Self {
        Self((0..count as u8).filter(|&nth| is_in(nth.into())).collect())
    }

    fn draw(&mut self, generator: &mut Generator) -> Option<usize> {
        self.0
            .swap_pop(below(self.0.len(), generator))
            .map(usize::from)
    }
}
