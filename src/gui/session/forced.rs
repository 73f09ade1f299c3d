//! The decisions that the window makes for a human, as there is nothing to choose.

use crate::odds;
use crate::rules::{Action, Command, GameView, Question, RollKind};

/// The only legal command, or a pass where no roll could succeed.
pub fn forced_command(game: &GameView) -> Option<Command> {
    let is_hopeless = |action: Action| {
        let most = game.dice_range(action).map_or(0, |range| *range.end());
        odds::forecast(game, action.with(most)).is_some_and(|odds| odds.success == 0.0)
    };
    let action = match game.decision()?.question {
        Question::Act if game.legal_actions().eq([Action::EndTurn]) => Action::EndTurn,
        Question::Counter(_) if is_hopeless(Action::Counter) => Action::Pass,
        Question::Soak(_) if is_hopeless(Action::Soak) => Action::Pass,
        // Even a hopeless dispel burns mana, which matters while the caster could use it.
        Question::Dispel(_) if is_hopeless(Action::Dispel) && !may_cast_again(game) => Action::Pass,
        Question::SpellAttack(_) | Question::StrikeFirst(_) | Question::Charge(_) => {
            return only_command(game);
        }
        _ => return None,
    };
    Some(action.alone())
}

fn only_command(game: &GameView) -> Option<Command> {
    let with_dice = |action: Action| {
        game.dice_range(action)
            .into_iter()
            .flatten()
            .map(move |dice| action.with(dice))
    };
    let mut commands = game.legal_actions().flat_map(with_dice);
    commands.next().filter(|_| commands.next().is_none())
}

fn may_cast_again(game: &GameView) -> bool {
    let turn = game.table.turn;
    turn.casts < game.arena_rules().magic.casts_per_turn
        && !game.fighter(turn.fighter).is_locked(RollKind::Casting)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Band, Tier, Value};
    use crate::testing::{B, BLESS, SWORD, blue, duel, red};

    #[test]
    fn a_counter_is_asked_for_only_if_it_could_work() {
        let forced_after = |face| {
            let mut bout = duel(Band::Close, blue().weapon(SWORD), red().action(1));
            bout.strike(B, &[face]);
            forced_command(&bout.view())
        };
        assert_eq!(forced_after(5), None);
        assert_eq!(forced_after(6), Some(Action::Pass.alone()));
    }

    #[test]
    fn a_soak_is_asked_for_only_if_it_could_work() {
        let forced_with = |power| {
            let attacker = blue().weapon(SWORD).bonus(Value::Power, power);
            let mut bout = duel(Band::Close, attacker, red().stamina(1));
            bout.strike(B, &[3]);
            forced_command(&bout.view())
        };
        assert_eq!(forced_with(0), None);
        assert_eq!(forced_with(10), Some(Action::Pass.alone()));
    }

    #[test]
    fn a_hopeless_dispel_is_asked_for_only_while_the_caster_could_use_the_die() {
        let forced_after = |earlier_casts| {
            let mut bout = duel(Band::Close, blue().spell(BLESS), red());
            (bout.state.mana.0, bout.state.turn.casts) = (3, earlier_casts);
            bout.cast(Tier::Low, crate::rules::Aim::Nothing, &[4, 5]);
            forced_command(&bout.view())
        };
        assert_eq!(forced_after(0), None);
        assert_eq!(forced_after(2), Some(Action::Pass.alone()));
    }

    #[test]
    fn a_turn_with_nothing_left_to_do_ends_by_itself() {
        let mut bout = duel(Band::Close, blue().weapon(SWORD), red());
        assert_eq!(forced_command(&bout.view()), None);
        bout.edit(crate::testing::A).action.0 = 0;
        assert_eq!(forced_command(&bout.view()), Some(Action::EndTurn.alone()));
    }
}
