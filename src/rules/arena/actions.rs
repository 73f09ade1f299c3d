//! A9: what a fighter can do in Arena, how many dice it takes, and the frames that carry it out.

use std::ops::RangeInclusive;

use crate::rules::common::legal::{Offers, basic_attacks, grab_actions};
use crate::rules::common::{costs, grab, order, reach, ready};
use crate::rules::{
    Action, ActionSource, Attack, AttackSpec, AttackStep, Band, Cast, CastingStep, Charge,
    DeclaredAction, FighterId, Frame, Game, Move, Pool, Refusal, RollKind, Sheet, SpellId, State,
    Table, Tier, Trigger,
};

const TRIGGERS: [Trigger; 5] = [
    Trigger::Enters(Band::Contact),
    Trigger::Enters(Band::Close),
    Trigger::Enters(Band::Ranged),
    Trigger::Attacks,
    Trigger::Casts,
];

pub fn list(game: &Game<impl State>, sheet: &Sheet, offers: &mut Offers) {
    offers.push(Action::Move);
    offers.extend(basic_attacks(sheet));
    for known in sheet.spellbook.iter() {
        offers.extend(Tier::ALL.map(|tier| Action::Cast(known.spell, tier)));
    }
    let switches = game.arena_rules().tournament.switches;
    if switches.charge {
        offers.extend(
            game.standing_enemies(sheet.id)
                .map(|enemy| Action::Charge(enemy.id)),
        );
    }
    if switches.shove {
        offers.push(Action::Shove);
    }
    if switches.grab {
        offers.extend(grab_actions(sheet).iter().copied());
    }
    if switches.potions {
        offers.extend(
            sheet
                .kit
                .potions()
                .flat_map(|potion| [Action::Drink(potion), Action::Give(potion)]),
        );
    }
    if switches.weapon_swaps {
        offers.extend(
            sheet
                .kit
                .weapons()
                .filter(|&weapon| !sheet.hands.holds(weapon))
                .map(Action::Draw),
        );
    }
    if switches.ready {
        offers.extend(TRIGGERS.map(Action::Ready));
    }
    if switches.delay {
        offers.push(Action::Delay);
    }
    offers.push(Action::EndTurn);
}

pub fn price(
    game: &Game<impl State>,
    sheet: &Sheet,
    action: Action,
) -> Result<RangeInclusive<u8>, Refusal> {
    let (rules, held) = (game.arena_rules(), sheet.action.0);
    let action_dice = |kind| {
        sheet.check_unlocked(kind)?;
        Refusal::NoActionDice.unless(held > 0)?;
        Ok(1..=held)
    };
    let unrolled = || {
        let dice = rules.tournament.unrolled_dice;
        Refusal::NoActionDice
            .unless(held >= dice)
            .map(|()| dice..=dice)
    };
    let mana_dice = || {
        let mana = game.pool(Pool::Mana);
        Refusal::NoMana.unless(mana > 0)?;
        Ok(1..=mana.min(rules.magic.most_dice))
    };
    match action {
        Action::Move => action_dice(RollKind::Move),
        Action::Strike(weapon) => sheet
            .check_at_hand(weapon)
            .and(action_dice(RollKind::Melee)),
        Action::Shoot(weapon) => sheet
            .check_at_hand(weapon)
            .and(action_dice(RollKind::Shooting)),
        Action::StrikeUnarmed | Action::Shove | Action::Counter => action_dice(RollKind::Melee),
        Action::Grab => Refusal::NoFreeHand
            .unless(sheet.free_hands() > 0)
            .and(action_dice(RollKind::Melee)),
        Action::Cast(spell, tier) => {
            check_cast(game, sheet, spell, tier)?;
            match &game.setup.tier(spell, tier).attack {
                Some(attack) => _ = action_dice(attack.kind.roll_kind())?,
                None if rules.tournament.switches.costly_spells => _ = unrolled()?,
                None => {}
            }
            mana_dice()
        }
        Action::Charge(_) => {
            action_dice(RollKind::Move).and(action_dice(RollKind::Melee))?;
            // The strike needs a die too.
            Refusal::TooFewToCharge
                .unless(held > 1)
                .map(|()| 1..=held - 1)
        }
        Action::SpellAttack => Ok(1..=held),
        Action::StrikeFirst(_) => Ok(u8::from(rules.shooting.first_strike_free_dice == 0)..=held),
        Action::Dispel => mana_dice(),
        Action::Soak => Ok(1..=sheet.stamina.0),
        Action::Sustain => grab::check_sustain(game, sheet).and(unrolled()),
        Action::Drink(_) | Action::Give(_) => unrolled(),
        Action::Draw(weapon) => {
            let old: u8 = sheet
                .weapons_at_hand()
                .map(|old| game.setup[old].hands)
                .sum();
            let lets_go =
                sheet.grabbing().is_some() && game.setup[weapon].hands > old + sheet.free_hands();
            Refusal::NoFreeHand.unless(!lets_go).and(unrolled())
        }
        Action::Ready(_) => {
            Refusal::NoActionDice.unless(held > 0)?;
            let can_attack = basic_attacks(sheet).any(|attack| price(game, sheet, attack).is_ok());
            Refusal::NothingToReady.unless(can_attack).map(|()| 0..=0)
        }
        Action::Delay => order::check_delay(game).map(|()| 0..=0),
        _ => Ok(0..=0),
    }
}

fn check_cast(
    game: &Game<impl State>,
    sheet: &Sheet,
    spell: SpellId,
    tier: Tier,
) -> Result<(), Refusal> {
    let known = sheet.spellbook.iter().find(|known| known.spell == spell);
    let known = known.ok_or(Refusal::NotOnOffer)?;
    Refusal::SpellLost.unless(!known.lost)?;
    if let Some(limit) = game.setup.tier(spell, tier).limit {
        Refusal::LimitReached(limit).unless(!known.has_reached(limit, tier))?;
    }
    sheet.check_unlocked(RollKind::Casting)?;
    costs::check(sheet, ActionSource::Spell(spell, tier))?;
    Refusal::NoCastsLeft.unless(game.table.turn().casts < game.arena_rules().magic.casts_per_turn)
}

/// A40: whether a readied strike or shot is still legal.
pub fn can_attack(
    game: &Game<impl State>,
    sheet: &Sheet,
    action: Action,
    target: FighterId,
) -> bool {
    action.source().is_some_and(|source| {
        let is_locked = |attack: &AttackSpec| sheet.is_locked(attack.kind.roll_kind());
        !game.setup.attack(source).is_some_and(is_locked)
            && reach::check_aim(game, sheet.id, source, target.into()).is_ok()
    })
}

pub fn begin(game: &mut Game<impl Table>, declared: DeclaredAction, dice: u8) {
    let DeclaredAction {
        fighter,
        action,
        aim,
    } = declared;
    let to = game.cell_of(aim, fighter);
    let frame = match (action, action.source()) {
        (Action::Move, _) => Frame::Movement(Move {
            to,
            dice,
            charge: None,
        }),
        (Action::Charge(target), _) => {
            game.push(Frame::Charge(Charge {
                attacker: fighter,
                target,
                end: to,
            }));
            Frame::Movement(Move {
                to,
                dice,
                charge: Some(target),
            })
        }
        (Action::Cast(spell, tier), _) => {
            let cast = Cast {
                caster: fighter,
                spell,
                tier,
                aim,
            };
            Frame::Casting(CastingStep::Roll { cast, dice })
        }
        (Action::Give(_), _) | (_, None) => {
            game.spend(Pool::Action(fighter), dice);
            Frame::SimpleAction(declared)
        }
        (_, Some(source)) => Frame::Attack(AttackStep::Declare {
            attack: Attack::new(fighter, source, aim),
            paid: dice,
            free: 0,
        }),
    };
    ready::watch(game, declared);
    game.push(frame);
}
