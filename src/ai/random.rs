//! `random` picks a kind of action, then a target, then a number of dice, each uniformly.

use std::mem::{Discriminant, discriminant};

use arrayvec::ArrayVec;

use crate::rules::arena::movement;
use crate::rules::common::MAX_OFFERS;
use crate::rules::{Action, Aim, BOARD_SIZE, Command, GameView, Generator, Rules};

const CELLS_TRIED: usize = 24;

/// Checking prices and aims is slow, so an action is drawn first and discarded if it is illegal. The result is
/// still uniform over the legal ones.
pub fn choose(game: &GameView, generator: &mut Generator) -> Option<Command> {
    let offers = game.offers();
    let kind_of: ArrayVec<_, MAX_OFFERS> = offers.iter().map(|&it| kind(it)).collect();
    let mut kinds = ShuffleBag::of(offers.len(), |nth| {
        !kind_of[..nth]
            .iter()
            .fold(false, |seen, &it| seen | (it == kind_of[nth]))
    });
    while let Some(kind) = kinds.draw(generator) {
        let mut actions = ShuffleBag::of(offers.len(), |nth| kind_of[kind] == kind_of[nth]);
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
        // Rejection sampling is as uniform as listing every destination, and far quicker.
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

fn kind(action: Action) -> Discriminant<Action> {
    match action {
        Action::Strike(_) => discriminant(&Action::StrikeUnarmed),
        _ => discriminant(&action),
    }
}

/// Most choices have one option, and need no number drawn.
fn below(bound: usize, generator: &mut Generator) -> usize {
    if bound > 1 { generator.below(bound) } else { 0 }
}

/// Indices into the list of offers, drawn without replacement.
struct ShuffleBag(ArrayVec<u8, MAX_OFFERS>);

impl ShuffleBag {
    fn of(count: usize, is_in: impl Fn(usize) -> bool) -> Self {
        Self((0..count as u8).filter(|&nth| is_in(nth.into())).collect())
    }

    fn draw(&mut self, generator: &mut Generator) -> Option<usize> {
        self.0
            .swap_pop(below(self.0.len(), generator))
            .map(usize::from)
    }
}
