//! `random` picks evenly a kind of action, then a target, then a number of dice.

use std::mem::discriminant;

use crate::rules::common::Offers;
use crate::rules::*;

pub fn choose(game: &Look, generator: &mut Generator) -> Option<Command> {
    let legal: Offers = game.legal_actions().collect();
    let is_first_of_its_kind = |&(index, action): &(usize, &Action)| {
        !legal[..index]
            .iter()
            .any(|earlier| is_same_kind(*earlier, *action))
    };
    let kinds = || legal.iter().enumerate().filter(is_first_of_its_kind);
    let (_, &kind) = pick(generator, kinds)?;
    let action = *pick(generator, || {
        legal.iter().filter(|&&other| is_same_kind(kind, other))
    })?;
    let aims = game.aims(action);
    let aim = pick(generator, || aims.iter())?;
    let range = game.dice_range(action).ok()?;
    let dice = pick(generator, || range.clone())?;
    Some(Command { action, aim, dice })
}

fn is_same_kind(a: Action, b: Action) -> bool {
    let is_strike = |action| matches!(action, Action::Strike(_) | Action::StrikeUnarmed);
    discriminant(&a) == discriminant(&b) || (is_strike(a) && is_strike(b))
}

fn pick<I: Iterator>(generator: &mut Generator, options: impl Fn() -> I) -> Option<I::Item> {
    options().nth(generator.below(options().count()))
}
