//! The legal commands for the current decision, listed in stages: action, aim, dice.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{entering, judgement, reach, simple_actions, upkeep};
use crate::rules::arena::movement;
use crate::rules::tactics::paths;
use crate::rules::{
    Action, Aim, Aims, AttackKind, Command, Decision, FighterId, Game, GearId, MAX_FIGHTERS,
    MAX_POTIONS, MAX_SPELLS, MAX_WEAPONS, Question, Refusal, RollKind, Ruleset, Sheet, Side, State,
    arena, tactics,
};

/// Room for a charge at every other fighter, every tier of every spell, up to four actions for each carried item, and
/// two dozen other actions.
pub const MAX_OFFERS: usize = MAX_FIGHTERS + 3 * MAX_SPELLS + 4 * (MAX_WEAPONS + MAX_POTIONS) + 24;

pub type Offers = ArrayVec<Action, MAX_OFFERS>;

impl<T: State> Game<'_, T> {
    /// The actions that belong to this decision, whether or not they can be taken now. Conceding is never among them:
    /// see [`Game::may_concede`].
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
                // With a free die the strike costs nothing, and A20 makes it compulsory.
                if self.arena_rules().shooting.first_strike_free_dice == 0 {
                    offers.push(Action::Pass);
                }
                offers.extend(sheet.weapons_of(AttackKind::Melee).map(Action::StrikeFirst));
            }
            (Question::Counter(_), _) => offers.extend([Action::Pass, Action::Counter]),
            (Question::Dispel(_), _) => offers.extend([Action::Pass, Action::Dispel]),
            (Question::Soak(_), _) => offers.extend([Action::Pass, Action::Soak]),
            (Question::Place, _) => offers.extend([Action::Pass, Action::Place]),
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

    /// The offers that the fighter can pay for and that have a legal aim.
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
        match self.aiming_fighter() {
            Some(fighter) => self.aims_for(fighter, action),
            None => Aims::Nothing,
        }
    }

    /// [`Game::aims`] for any fighter, whatever the current decision.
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
            (Action::Door, _) => simple_actions::doors(self, fighter),
            (Action::Place, _) => entering::starting_cells(self, fighter),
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

    /// The deciding fighter, or `None` if the answers to the current question take no aim.
    fn aiming_fighter(&self) -> Option<FighterId> {
        let Decision { fighter, question } = self.decision()?;
        matches!(
            question,
            Question::Act | Question::React | Question::FreeStep(None) | Question::Place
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

    /// Whether `aim` is legal for an action on offer.
    pub fn check_aim(&self, action: Action, aim: Aim) -> Result<(), Refusal> {
        Refusal::MatchOver.unless(self.decision().is_some())?;
        let Some(fighter) = self.aiming_fighter() else {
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

/// An attack with each carried weapon, in hand or not, and an unarmed strike.
pub fn basic_attacks<'a>(sheet: &Sheet<'a>) -> impl Iterator<Item = Action> + use<'a> {
    let setup = sheet.setup;
    let attack = move |weapon| Action::attack_with(setup, weapon);
    sheet
        .kit
        .weapons()
        .map(attack)
        .chain([Action::StrikeUnarmed])
}

/// `Grab`, or for a fighter who is already grabbing, `Sustain` and `Release`.
pub fn grab_actions(sheet: &Sheet) -> &'static [Action] {
    match sheet.grabbing() {
        Some(_) => &[Action::Sustain, Action::Release],
        None => &[Action::Grab],
    }
}

impl Sheet<'_> {
    pub fn check_unlocked(&self, kind: RollKind) -> Result<(), Refusal> {
        Refusal::Noncombatant.unless(!self.stance.forgoes(kind))?;
        match self.locking_effect(kind) {
            Some(origin) => Err(Refusal::LockedBy(origin, kind)),
            None => Refusal::Locked(kind).unless(!self.locks.contains(kind)),
        }
    }

    pub fn check_at_hand(&self, weapon: GearId) -> Result<(), Refusal> {
        Refusal::NotInHand.unless(self.weapons_at_hand().any(|it| it == weapon))
    }
}
