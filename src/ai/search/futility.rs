//! Finds spells, powers and potions that would change nothing, by playing them out with lucky dice.

use super::timing;
use crate::ai::fallback_command;
use crate::rules::{
    Action, Command, Dice, Face, Fighter, GameView, Generator, Lingering, NoLog, Question,
    Snapshot, Status,
};

/// Every die falls a little short of its highest face, which could surge.
struct LuckyDice {
    short: u8,
    rolled: u32,
    /// For all but the first dice, or a roll-off would never end.
    fair: Generator,
}

impl Dice for LuckyDice {
    fn roll(&mut self, sides: u8) -> Face {
        self.rolled += 1;
        match self.rolled {
            ..=32 => Face(sides.saturating_sub(self.short).max(1)),
            _ => self.fair.roll(sides),
        }
    }
}

/// Spending mana is not futile while an enemy could cast with it.
pub fn is_futile(game: &GameView, command: Command) -> bool {
    let is_attack = command
        .action
        .source()
        .is_some_and(|it| game.setup.attack(it).is_some());
    let Some(decision) = game
        .decision()
        .filter(|it| it.question == Question::Act && !is_attack)
    else {
        return false;
    };
    let has_rival_caster = || {
        game.standing_enemies(decision.fighter)
            .any(|it| it.spellbook.iter().any(|known| !known.lost))
    };
    match command.action {
        Action::Cast(..) if has_rival_caster() => false,
        Action::Cast(_, tier)
            if 5 * u32::from(command.dice) < game.arena_rules().magic.tiers[tier].into() =>
        {
            false
        }
        // Twice, in case a die picks among effects.
        Action::Cast(..) | Action::Use(_) | Action::Drink(_) | Action::Give(_) => [1, 2]
            .into_iter()
            .all(|short| is_no_better(&played(game, command, short), game.table)),
        _ => false,
    }
}

/// Nobody reacts.
fn played(game: &GameView, command: Command, short: u8) -> Snapshot {
    let mut dice = LuckyDice {
        short,
        rolled: 0,
        fair: Generator::new(0),
    };
    let (mut state, mut next) = (game.table.clone(), Some(command));
    while next.is_some_and(|it| {
        state
            .play(game.setup, &mut dice, &mut NoLog)
            .submit(it)
            .is_ok()
    }) {
        let view = state.view(game.setup);
        next = view.decision().and_then(|it| match it.question {
            Question::Act => None,
            Question::Upkeep(_) => timing::upkeep(&view, it.fighter),
            _ => fallback_command(&view),
        });
    }
    state
}

fn effects(fighter: &Fighter) -> impl Iterator<Item = Lingering> {
    let effects = fighter.effects.iter().map(|(_, it)| it);
    effects.filter(|it| !matches!(it.status, Status::Modify(_, 0)))
}

/// Whether all that has changed is what the fighter whose turn it was has paid.
fn is_no_better(after: &Snapshot, before: &Snapshot) -> bool {
    let pools = |it: &Fighter| [it.life.now, it.stamina.0, it.action.0];
    let is_same = |(nth, (new, old)): (usize, (&Fighter, &Fighter))| {
        let has_only_paid = nth == before.turn.fighter.index()
            && pools(new)
                .iter()
                .zip(pools(old))
                .all(|(&new, old)| new <= old);
        (new.position, new.stance) == (old.position, old.stance)
            && effects(new).eq(effects(old))
            && (has_only_paid || pools(new) == pools(old))
    };
    after.fighters.len() == before.fighters.len()
        && after
            .fighters
            .iter()
            .zip(&before.fighters)
            .enumerate()
            .all(is_same)
        && after.board == before.board
        && after.mana.0 <= before.mana.0
}
