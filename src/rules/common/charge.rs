//! A41 and T10: the strike at the end of a charge.

use super::reach;
use crate::rules::{
    ActionSource, Attack, AttackStep, Cell, Charge, Command, D20Step, DeclaredAction, Event,
    FighterId, Frame, Game, Question, RollKind, Ruleset, State, Table,
};

pub fn run(
    game: &mut Game<impl Table>,
    Charge {
        attacker,
        target,
        end,
    }: Charge,
) {
    let sheet = game.fighter(attacker);
    let has_dice = game.ruleset() == Ruleset::Tactics || sheet.action.0 > 0;
    if !(sheet.cell() == end
        && sheet.is_standing()
        && has_dice
        && !sheet.is_locked(RollKind::Melee)
        && game.fighter(target).is_alive())
    {
        return;
    }
    match (
        game.ruleset(),
        &reach::strikes(game, attacker, end, target)[..],
    ) {
        (_, []) => {}
        (Ruleset::Tactics, &[only]) => strike(game, attacker, target, only.alone()),
        _ => game.ask(attacker, Question::Charge(target)),
    }
}

pub(super) fn strike(
    game: &mut Game<impl Table>,
    fighter: FighterId,
    target: FighterId,
    with: Command,
) {
    let (action, aim) = (with.action, target.into());
    super::ready::watch(
        game,
        DeclaredAction {
            fighter,
            action,
            aim,
        },
    );
    let attack = attack(
        fighter,
        action.source().unwrap_or(ActionSource::Body),
        target,
    );
    game.push(match game.ruleset() {
        Ruleset::Arena => Frame::Attack(AttackStep::Declare {
            attack,
            paid: with.dice,
            free: 0,
        }),
        Ruleset::Tactics => Frame::D20(D20Step::Launch(attack)),
    });
}

pub fn attack(attacker: FighterId, source: ActionSource, target: FighterId) -> Attack {
    Attack {
        is_charge: true,
        ..Attack::new(attacker, source, target.into())
    }
}

/// Records the start of a charge. A charge in the fighter's own turn sets `has_charged`, which rules out further
/// actions.
pub fn announce(game: &mut Game<impl Table>, fighter: FighterId, target: FighterId) {
    let turn = game.table.turn_mut();
    turn.has_charged |= fighter == turn.fighter;
    game.emit(|_| Event::Charged { fighter, target });
}

pub fn reaches(
    game: &Game<impl State>,
    attacker: FighterId,
    from: Cell,
    target: FighterId,
) -> bool {
    !reach::strikes(game, attacker, from, target).is_empty()
}
