//! Which commands answer the decision at hand, listed in stages: action, aim, dice.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{chores, judgement, reach, upkeep};
use crate::rules::arena::movement;
use crate::rules::tactics::paths;
use crate::rules::*;

/// A charge at every other fighter, every tier of every spell, each thing carried in up to four
/// ways, and the two dozen actions that name nothing.
pub const MAX_OFFERS: usize = MAX_FIGHTERS + 3 * MAX_SPELLS + 4 * (MAX_WEAPONS + MAX_POTIONS) + 24;

pub type Offers = ArrayVec<Action, MAX_OFFERS>;

impl<T: State> Game<'_, T> {
    /// The actions that belong to this decision, whether or not they can be taken just now.
    /// Conceding answers no question and is not among them: see [`Game::may_concede`].
    pub fn offers(&self) -> Offers {
        let mut offers = Offers::new();
        let Some(Decision { fighter, question }) = self.decision() else {
            return offers;
        };
        let sheet = self.fighter(fighter);
        let strikes = |target| reach::strikes(self, fighter, sheet.cell(), target);
        match (question, self.ruleset()) {
            (Question::Act, Ruleset::Arena) => arena::actions::list(self, &sheet, &mut offers),
            (Question::Act, Ruleset::Tactics) => tactics::actions::list(self, &sheet, &mut offers),
            (Question::Prepare(_), Ruleset::Arena) => offers.extend(basic_attacks(&sheet)),
            (Question::Prepare(_), Ruleset::Tactics) => {
                tactics::actions::list_readiable(self, &sheet, &mut offers)
            }
            (Question::Upkeep(done), _) => offers.extend(
                upkeep::steps_left(&sheet, done)
                    .into_iter()
                    .map(Action::Upkeep),
            ),
            (Question::SpellAttack(_), _) => offers.push(Action::SpellAttack),
            (Question::StrikeFirst(_), _) => {
                // With a free die the strike costs nothing, and A20 says that it is made.
                if self.arena_rules().shooting.first_strike_free_dice == 0 {
                    offers.push(Action::Pass);
                }
                offers.extend(sheet.weapons_of(AttackKind::Melee).map(Action::StrikeFirst));
            }
            (Question::Counter(_), _) => offers.extend([Action::Pass, Action::Counter]),
            (Question::Dispel(_), _) => offers.extend([Action::Pass, Action::Dispel]),
            (Question::Soak(_), _) => offers.extend([Action::Pass, Action::Soak]),
            (Question::StepIn, _) => offers.extend([Action::Pass, Action::StepIn]),
            (Question::FreeStep(_), _) => offers.extend([Action::Pass, Action::Shift]),
            (Question::Charge(target), _) => offers.extend(strikes(target)),
            (Question::Opportunity(target), _) => {
                offers.extend([Action::Pass].into_iter().chain(strikes(target)))
            }
            (Question::React, _) => {
                offers.push(Action::Pass);
                offers.extend(sheet.reserve.readied.map(|readied| readied.action));
            }
        }
        offers
    }

    /// The offers that can be paid for and have something to be aimed at.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let is_legal =
            |&action: &Action| self.price(action).is_ok() && !self.aims(action).is_empty();
        self.offers().into_iter().filter(is_legal)
    }

    pub fn may_concede(&self, side: Side) -> bool {
        self.decision().is_some() && judgement::is_in_match(self, side)
    }

    /// Everything that an action on offer may be aimed at.
    pub fn aims(&self, action: Action) -> Aims {
        match self.aimer() {
            Some(fighter) => self.aims_for(fighter, action),
            None => Aims::Nothing,
        }
    }

    /// The same, for any fighter at any moment.
    pub fn aims_for(&self, fighter: FighterId, action: Action) -> Aims {
        if let Some(source) = action.source() {
            return reach::aims(self, fighter, source);
        }
        Aims::Cells(match (action, self.ruleset()) {
            (Action::Move, Ruleset::Arena) => movement::destinations(self, fighter),
            (Action::Charge(target), Ruleset::Arena) => {
                movement::charge_destinations(self, fighter, target)
            }
            (_, Ruleset::Tactics) if action.is_movement() => {
                paths::destinations(self, fighter, action)
            }
            (Action::Door, _) => chores::doors(self, fighter),
            (Action::Ready(_), _) => {
                return Aims::AnyOf(
                    self.standing_enemies(fighter)
                        .map(|enemy| enemy.id)
                        .collect(),
                );
            }
            _ => return Aims::Nothing,
        })
    }

    /// The deciding fighter, unless the question has already settled what an answer is aimed at.
    fn aimer(&self) -> Option<FighterId> {
        let Decision { fighter, question } = self.decision()?;
        matches!(
            question,
            Question::Act | Question::React | Question::FreeStep(None)
        )
        .then_some(fighter)
    }

    /// How many dice an action may be taken with, or why it cannot be taken at all.
    pub fn dice_range(&self, action: Action) -> Result<RangeInclusive<u8>, Refusal> {
        Refusal::MatchOver.unless(self.decision().is_some())?;
        Refusal::NotOnOffer.unless(match action {
            Action::Concede(side) => self.may_concede(side),
            _ => self.offers().contains(&action),
        })?;
        self.price(action)
    }

    /// Whether an action on offer may be aimed so.
    pub fn check_aim(&self, action: Action, aim: Aim) -> Result<(), Refusal> {
        Refusal::MatchOver.unless(self.decision().is_some())?;
        let Some(fighter) = self.aimer() else {
            return Refusal::BadAim.unless(aim == Aim::Nothing);
        };
        let is_listed = || self.aims_for(fighter, action).contains(aim);
        match (action, action.source(), aim) {
            (_, Some(source), _) => reach::check_aim(self, fighter, source, aim),
            (Action::Move, _, Aim::Cell(to)) if self.ruleset() == Ruleset::Arena => {
                movement::check_destination(self, fighter, to)
            }
            (Action::Charge(_), _, Aim::Cell(_)) => Refusal::NoChargePath.unless(is_listed()),
            (Action::Door, _, Aim::Cell(_)) => Refusal::NoDoor.unless(is_listed()),
            (_, _, Aim::Cell(to)) if action.is_movement() => {
                self.check_free(to)?;
                Refusal::OutOfStride(paths::stride(&self.fighter(fighter), action))
                    .unless(is_listed())
            }
            _ => Refusal::BadAim.unless(is_listed()),
        }
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let (fewest, most) = self.dice_range(command.action)?.into_inner();
        self.check_aim(command.action, command.aim)?;
        Refusal::DiceOutOfRange { fewest, most }.unless((fewest..=most).contains(&command.dice))
    }

    /// [`Game::dice_range`], for an action that is known to be on offer.
    pub fn price(&self, action: Action) -> Result<RangeInclusive<u8>, Refusal> {
        let Decision { fighter, question } = self.decision().ok_or(Refusal::MatchOver)?;
        let sheet = self.fighter(fighter);
        match self.ruleset() {
            Ruleset::Arena => arena::actions::price(self, &sheet, action),
            Ruleset::Tactics => {
                if question == Question::Act {
                    tactics::actions::check_cost(self, action)?;
                }
                tactics::actions::check_able(self, &sheet, action).map(|()| 0..=0)
            }
        }
    }
}

/// With each weapon that is carried, in hand or not, and with the body.
pub fn basic_attacks<'a>(sheet: &Sheet<'a>) -> impl Iterator<Item = Action> + use<'a> {
    let setup = sheet.setup;
    let attack = move |weapon| Action::attack_with(setup, weapon);
    sheet
        .kit
        .weapons()
        .map(attack)
        .chain([Action::StrikeUnarmed])
}

/// Taking hold, or else keeping it and letting go.
pub fn grab_actions(sheet: &Sheet) -> &'static [Action] {
    match sheet.grabbing() {
        Some(_) => &[Action::Sustain, Action::Release],
        None => &[Action::Grab],
    }
}

impl Sheet<'_> {
    pub fn check_unlocked(&self, kind: RollKind) -> Result<(), Refusal> {
        match self.locking_effect(kind) {
            Some(origin) => Err(Refusal::LockedBy(origin, kind)),
            None => Refusal::Locked(kind).unless(!self.locks.contains(kind)),
        }
    }

    pub fn check_at_hand(&self, weapon: GearId) -> Result<(), Refusal> {
        Refusal::NotInHand.unless(self.weapons_at_hand().any(|it| it == weapon))
    }
}
