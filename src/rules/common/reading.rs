//! What the effect language reads from a match: amounts and conditions.

use crate::rules::{
    ActionSource, Aim, Amount, Condition, Effect, EffectApplication, Event, FighterId, Game,
    Health, Measure, Pool, Reading, State, Table, Whose,
};

/// Dice count as their mean.
fn read(game: &Game<impl State>, reading: &Reading, by: &EffectApplication, subject: Aim) -> i32 {
    let (whose, measure) = match reading {
        Reading::Stacks => return by.stacks.into(),
        Reading::Margin => return by.margin.into(),
        Reading::Mana => return game.pool(Pool::Mana).into(),
        Reading::Distance => {
            return game
                .fighter(by.actor)
                .cell()
                .squares_to(game.cell_of(subject, by.actor))
                .into();
        }
        Reading::Dice(dice) => return i32::from(dice.count) * (i32::from(dice.sides) + 1) / 2,
        Reading::Of(whose, measure) => (whose, measure),
    };
    let fighter = game.fighter(
        subject
            .fighter()
            .filter(|_| *whose == Whose::Target)
            .unwrap_or(by.actor),
    );
    i32::from(match measure {
        Measure::Value(value) => return fighter.value(*value),
        Measure::Level => fighter.stats.level,
        Measure::Life => fighter.life.now,
        Measure::LifeLost => fighter.life.full - fighter.life.now,
        Measure::ActionDice => fighter.action.0,
        Measure::StaminaDice => fighter.stamina.0,
        Measure::Stacks(status) => fighter.stacks_of(status),
    })
}

fn limited(game: &Game<impl State>, effect: &Effect, total: impl FnOnce(&Amount) -> i32) -> i32 {
    effect.amount().map_or(0, |(_, quantity, amount)| {
        let (least, most) = quantity.limits(game.ruleset()).into_inner();
        total(amount).clamp(least.min(0), most)
    })
}

/// What an effect's amount comes to for one target, with its dice at their mean.
pub fn expected(
    game: &Game<impl State>,
    effect: &Effect,
    by: &EffectApplication,
    target: FighterId,
) -> i32 {
    limited(game, effect, |amount| {
        amount.total(|it| read(game, it, by, target.into()))
    })
}

pub(super) fn roll(
    game: &mut Game<impl Table>,
    effect: &Effect,
    by: &EffectApplication,
    target: FighterId,
) -> i32 {
    let total = effect.amount().map_or(0, |(.., amount)| {
        amount.total(|reading| match *reading {
            Reading::Dice(dice) => throw(game, by, dice),
            _ => read(game, reading, by, target.into()),
        })
    });
    limited(game, effect, |_| total)
}

pub(super) fn throw(
    game: &mut Game<impl Table>,
    by: &EffectApplication,
    dice: crate::rules::DiceSpec,
) -> i32 {
    let roll = game.throw(dice);
    let total = roll.total();
    game.emit(|_| Event::EffectRolled {
        fighter: by.actor,
        source: by.source,
        roll,
    });
    total
}

/// Whether a condition is true of the fighter or the cell that is its `subject`.
pub fn holds(
    game: &Game<impl State>,
    condition: &Condition,
    by: &EffectApplication,
    subject: Aim,
) -> bool {
    let (caster, target) = (
        game.fighter(by.actor),
        game.fighter(subject.fighter().unwrap_or(by.actor)),
    );
    let total = |amount: &Amount| amount.total(|it| read(game, it, by, subject));
    match condition {
        Condition::Wounded => target.health() != Health::Healthy,
        Condition::Within(reach) => {
            game.rules()
                .is_within(*reach, caster.cell(), game.cell_of(subject, by.actor))
        }
        Condition::Surged => {
            matches!(by.source, ActionSource::Spell(..)) && game.table.turn().surged
        }
        Condition::ManaLeft(dice) => game.table.turn().mana_left >= *dice,
        Condition::OutOfDice => target.action.0 == 0,
        Condition::IsAlly => target.team() == caster.team(),
        Condition::IsEnemy => target.team() != caster.team(),
        Condition::Has(status) => target.stacks_of(status) > 0,
        Condition::AtLeast(a, b) => total(a) >= total(b),
        Condition::Not(opposite) => !holds(game, opposite, by, subject),
        Condition::All(parts) => parts.iter().all(|it| holds(game, it, by, subject)),
        Condition::Any(parts) => parts.iter().any(|it| holds(game, it, by, subject)),
    }
}
