//! `random` picks evenly a kind of action, then a target, then a number of dice.

use std::mem::discriminant;

use arrayvec::ArrayVec;

use crate::rules::common::MAX_OFFERS;
use crate::rules::*;

/// Prices and aims are what cost, so an action is drawn first and put aside if it is not legal.
/// What is left is still drawn evenly.
pub fn choose(game: &Look, generator: &mut Generator) -> Option<Command> {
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
            let aims = game.aims(action);
            if let Some(aim) = aims.nth(below(aims.len(), generator)) {
                let dice = range.nth(below(range.len(), generator))?;
                return Some(Command { action, aim, dice });
            }
        }
    }
    None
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
