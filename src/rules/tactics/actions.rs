//! T5 to T23: what a fighter can do in Tactics, what it costs, and the frames that carry it out.

use super::{d20, paths};
use crate::rules::common::legal::{Offers, basic_attacks, grab_actions};
use crate::rules::common::{costs, grab, order, ready};
use crate::rules::{
    Action, ActionKind, ActionSource, Attack, D20Step, Damage, DeclaredAction, Event, Frame, Game,
    Kit, PowerId, PowerStep, PowerUse, Refusal, RollKind, Setup, Sheet, Stat, State, Table,
    Trigger, WalkStep,
};

const TRIGGERS: [Trigger; 6] = {
    use Trigger::*;
    [IntoReach, IntoSight, Moves, Attacks, Casts, OpensDoor]
};

pub(in crate::rules) fn list(game: &Game<impl State>, sheet: &Sheet, offers: &mut Offers) {
    list_direct_actions(game, sheet, offers);
    let has_doors = !game.table.board().doors().is_empty();
    let triggers = TRIGGERS
        .into_iter()
        .filter(|&trigger| has_doors || trigger != Trigger::OpensDoor);
    offers.extend(triggers.map(Action::Ready));
    offers.extend((sheet.reserve.action_points > 0).then_some(Action::ActionPoint));
    offers.extend([Action::Delay, Action::EndTurn]);
}

/// T26: the actions that can be readied. Free actions are left out, since readying costs a standard action.
pub(in crate::rules) fn list_readiable(
    game: &Game<impl State>,
    sheet: &Sheet,
    offers: &mut Offers,
) {
    list_direct_actions(game, sheet, offers);
    offers.retain(|action| cost(game.setup, sheet.kit, *action) != ActionKind::Free);
}

fn list_direct_actions(game: &Game<impl State>, sheet: &Sheet, offers: &mut Offers) {
    offers.extend([Action::Move, Action::Shift, Action::Run]);
    if sheet.stance.prone {
        offers.extend([Action::Crawl, Action::Stand]);
    }
    if grab::is_grabbed(game, sheet.id) {
        offers.extend([Stat::Str, Stat::Dex].map(Action::Escape));
    }
    offers.extend(basic_attacks(sheet));
    let powers = sheet.powers.iter().map(|known| known.power);
    offers.extend(
        powers
            .filter(|&power| game.setup[power].action.cost().is_some())
            .map(Action::Use),
    );
    offers.extend(
        game.standing_enemies(sheet.id)
            .map(|enemy| Action::Charge(enemy.id)),
    );
    offers.push(Action::Shove);
    offers.extend(grab_actions(sheet).iter().copied());

    let kit = sheet.kit;
    offers.extend(
        kit.weapons()
            .filter(|&weapon| kit.is_unloaded(weapon))
            .map(Action::Load),
    );
    offers.extend(
        kit.potions()
            .flat_map(|potion| [Action::Drink(potion), Action::Give(potion)]),
    );
    for gear in kit.weapons().chain(kit.shield).chain(kit.potions()) {
        offers.push(if sheet.hands.holds(gear) {
            Action::Stow(gear)
        } else {
            Action::Draw(gear)
        });
    }
    if !game.table.board().doors().is_empty() {
        offers.push(Action::Door);
    }
}

/// What an action costs the fighter who carries `kit`.
pub fn cost(setup: &Setup, kit: &Kit, action: Action) -> ActionKind {
    use Action::*;
    match action {
        Draw(gear) | Stow(gear) if kit.shield == Some(gear) => ActionKind::Standard,
        Strike(_) | StrikeUnarmed | Shoot(_) | Shove | Charge(_) | Grab | Give(_) | Ready(_) => {
            ActionKind::Standard
        }
        Move | Shift | Run | Crawl | Stand | Escape(_) => ActionKind::Move,
        Draw(_) | Stow(_) | Drink(_) | Load(_) | Door | Sustain => ActionKind::Minor,
        Use(power) => setup[power].action.cost().unwrap_or(ActionKind::Free),
        _ => ActionKind::Free,
    }
}

/// The kind of action that the fighter whose turn it is would spend on `action`.
pub fn check_cost(game: &Game<impl State>, action: Action) -> Result<ActionKind, Refusal> {
    let turn = game.table.turn();
    let cost = cost(game.setup, game.fighter(turn.fighter).kit, action);
    // Spending an action point is free, but the standard action that it gives could not be used after a charge.
    let is_free = cost == ActionKind::Free && action != Action::ActionPoint;
    Refusal::AfterCharge.unless(is_free || !turn.has_charged)?;
    turn.actions.payment(cost).ok_or(Refusal::NoAction(cost))
}

/// Whether the fighter is able to take an action, ignoring its cost and its targets.
pub fn check_able(game: &Game<impl State>, sheet: &Sheet, action: Action) -> Result<(), Refusal> {
    let holds = |gear| Refusal::NotInHand.unless(sheet.hands.holds(gear));
    if action.is_movement() {
        paths::check_mobile(game, sheet, action)?;
    }
    match action {
        Action::Strike(weapon) => holds(weapon).and(sheet.check_unlocked(RollKind::Melee)),
        Action::Shoot(weapon) => {
            holds(weapon).and(sheet.check_unlocked(RollKind::Shooting))?;
            Refusal::Unloaded.unless(!sheet.kit.is_unloaded(weapon))
        }
        Action::StrikeUnarmed | Action::Shove | Action::Charge(_) => {
            sheet.check_unlocked(RollKind::Melee)
        }
        Action::Grab => Refusal::NoFreeHand
            .unless(sheet.free_hands() > 0)
            .and(sheet.check_unlocked(RollKind::Melee)),
        Action::Sustain => grab::check_sustain(game, sheet),
        Action::Draw(gear) => {
            Refusal::NoFreeHand.unless(sheet.free_hands() >= game.setup[gear].hands)
        }
        Action::Load(gear) | Action::Drink(gear) | Action::Give(gear) => holds(gear),
        Action::Use(power) => check_power(sheet, power),
        Action::Delay => order::check_delay(game),
        Action::Ready(_) => {
            Refusal::AlreadyReadied.unless(sheet.reserve.readied.is_none())?;
            // Whoever can walk has something to ready, and listing the rest is slow.
            if check_able(game, sheet, Action::Move).is_ok() {
                return Ok(());
            }
            let mut offers = Offers::new();
            list_readiable(game, sheet, &mut offers);
            Refusal::NothingToReady.unless(
                offers
                    .iter()
                    .any(|&action| check_able(game, sheet, action).is_ok()),
            )
        }
        _ => Ok(()),
    }
}

pub(super) fn check_power(sheet: &Sheet, power: PowerId) -> Result<(), Refusal> {
    let known = sheet.powers.iter().find(|known| known.power == power);
    let uses = known.ok_or(Refusal::NotOnOffer)?.uses;
    for limit in sheet.setup[power].limits() {
        Refusal::LimitReached(limit).unless(!uses.has_reached(limit))?;
    }
    sheet.check_unlocked(RollKind::Casting)?;
    costs::check(sheet, ActionSource::Power(power))?;
    let Some(attack) = &sheet.setup[power].does.attack else {
        return Ok(());
    };
    sheet.check_unlocked(attack.kind.roll_kind())?;
    match (
        attack.damage,
        d20::weapon_used(sheet, ActionSource::Power(power)),
    ) {
        (_, Some(weapon)) => Refusal::Unloaded.unless(!sheet.kit.is_unloaded(weapon)),
        (Some(Damage::Weapon(_)), None) => Err(Refusal::NoWeapon(attack.kind)),
        _ => Ok(()),
    }
}

/// Whether an action that has already been paid for could be taken now.
pub fn can_take(game: &Game<impl State>, sheet: &Sheet, action: Action) -> bool {
    let mut offers = Offers::new();
    list_direct_actions(game, sheet, &mut offers);
    offers.contains(&action)
        && check_able(game, sheet, action).is_ok()
        && !game.aims_for(sheet.id, action).is_empty()
}

/// T5: the fighter whose turn it is gets their actions.
pub(in crate::rules) fn grant(game: &mut Game<impl Table>) {
    let actions = game.tactics_rules().turn.actions;
    game.table.turn_mut().actions = actions;
    game.emit(|_| Event::ActionsGranted(actions));
}

pub(in crate::rules) fn pay(game: &mut Game<impl Table>, action: Action) {
    let cost = cost(
        game.setup,
        game.fighter(game.table.turn().fighter).kit,
        action,
    );
    if let Ok(paid) = check_cost(game, action)
        && paid != ActionKind::Free
    {
        game.table.turn_mut().actions.spend(paid);
        game.emit(|_| Event::ActionSpent { cost, paid });
    }
}

pub(in crate::rules) fn begin(game: &mut Game<impl Table>, declared: DeclaredAction) {
    let DeclaredAction {
        fighter,
        action,
        aim,
    } = declared;
    // A walk checks for readied triggers itself, after each square.
    if action.is_movement() {
        return game.push(Frame::Walk(WalkStep::Begin(declared)));
    }
    // An escape triggers nothing, as it is not an attack. The shift that follows it is checked as a walk.
    if !matches!(action, Action::Escape(_)) {
        ready::watch(game, declared);
    }
    game.push(match (action, action.source()) {
        (Action::Use(power), _) => Frame::Power(PowerStep::Declare(PowerUse {
            user: fighter,
            power,
            aim,
        })),
        (Action::Give(_), _) | (_, None) => Frame::SimpleAction(declared),
        (_, Some(source)) => Frame::D20(D20Step::Declare(Attack::new(fighter, source, aim))),
    });
}
