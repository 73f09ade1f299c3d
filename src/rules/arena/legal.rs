//! Which commands answer the decision at hand, listed in stages: action, aim, dice.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{judgement, movement, reach, turn_start};
use crate::rules::*;

/// A move, the weapons, the body, every tier of every spell, and the end of the turn.
const MAX_OFFERS: usize = 3 + MAX_WEAPONS + 3 * MAX_SPELLS;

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
        match question {
            Question::Act => {
                offers.push(Action::Move);
                offers.extend(sheet.kit.weapons().map(|weapon| {
                    match self.setup[weapon].attack_kind() {
                        Some(AttackKind::Ranged) => Action::Shoot(weapon),
                        _ => Action::Strike(weapon),
                    }
                }));
                offers.push(Action::StrikeUnarmed);
                for known in sheet.spellbook.iter() {
                    offers.extend(Tier::ALL.map(|tier| Action::Cast(known.spell, tier)));
                }
                offers.push(Action::EndTurn);
            }
            Question::Upkeep(upkeep) => {
                let steps = turn_start::steps_left(&sheet, upkeep);
                offers.extend(steps.into_iter().map(Action::Upkeep));
            }
            Question::SpellAttack(_) => offers.push(Action::SpellAttack),
            Question::StrikeFirst(_) => {
                // With a free die the strike costs nothing, and A20 says that it is made.
                if self.rules().shooting.first_strike_free_dice == 0 {
                    offers.push(Action::Pass);
                }
                offers.extend(sheet.weapons_of(AttackKind::Melee).map(Action::StrikeFirst));
            }
            Question::Counter(_) => offers.extend([Action::Pass, Action::Counter]),
            Question::Dispel(_) => offers.extend([Action::Pass, Action::Dispel]),
            Question::Soak(_) => offers.extend([Action::Pass, Action::Soak]),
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
        match (self.decision(), action, aimed_means(action)) {
            (Some(asked), Action::Move, _) => {
                Aims::Cells(movement::destinations(self, asked.fighter))
            }
            (Some(asked), _, Some(means)) => reach::aims(self, asked.fighter, means),
            _ => Aims::Nothing,
        }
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
        let fighter = self.decision().ok_or(Refusal::MatchOver)?.fighter;
        match (action, aimed_means(action), aim) {
            (Action::Move, _, Aim::Cell(to)) => movement::check_destination(self, fighter, to),
            (Action::Move, ..) => Err(Refusal::BadAim),
            (_, Some(means), _) => reach::check_aim(self, fighter, means, aim),
            _ => Refusal::BadAim.unless(aim == Aim::Nothing),
        }
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let (fewest, most) = self.dice_range(command.action)?.into_inner();
        self.check_aim(command.action, command.aim)?;
        Refusal::DiceOutOfRange { fewest, most }.unless((fewest..=most).contains(&command.dice))
    }

    fn price(&self, action: Action) -> Result<RangeInclusive<u8>, Refusal> {
        let sheet = self.fighter(self.decision().ok_or(Refusal::MatchOver)?.fighter);
        let unlocked = |kind| match sheet.locking_effect(kind) {
            Some(origin) => Err(Refusal::LockedBy(origin, kind)),
            None => Refusal::Locked(kind).unless(!sheet.is_locked(kind)),
        };
        let action_dice = |kind| {
            unlocked(kind)?;
            Refusal::NoActionDice.unless(sheet.action.0 > 0)?;
            Ok(1..=sheet.action.0)
        };
        let magic = &self.rules().magic;
        let mana_dice = || {
            let mana = self.pool(Pool::Mana);
            Refusal::NoMana.unless(mana > 0)?;
            Ok(1..=mana.min(magic.most_dice))
        };
        match action {
            Action::Move => action_dice(RollKind::Move),
            Action::Strike(_) | Action::StrikeUnarmed | Action::Counter => {
                action_dice(RollKind::Melee)
            }
            Action::Shoot(_) => action_dice(RollKind::Shooting),
            Action::Cast(spell, tier) => {
                let known = sheet.spellbook.iter().find(|known| known.spell == spell);
                let known = known.ok_or(Refusal::NotOnOffer)?;
                Refusal::SpellLost.unless(!known.lost)?;
                if let Some(limit) = self.setup.tier(spell, tier).limit {
                    Refusal::LimitReached(limit).unless(!known.has_reached(limit, tier))?;
                }
                unlocked(RollKind::Casting)?;
                Refusal::NoCastsLeft.unless(self.table.turn().casts < magic.casts_per_turn)?;
                if let Some(attack) = &self.setup.tier(spell, tier).attack {
                    action_dice(attack.kind.roll_kind())?;
                }
                mana_dice()
            }
            Action::SpellAttack => Ok(1..=sheet.action.0),
            Action::StrikeFirst(_) => {
                let fewest = u8::from(self.rules().shooting.first_strike_free_dice == 0);
                Ok(fewest..=sheet.action.0)
            }
            Action::Dispel => mana_dice(),
            Action::Soak => Ok(1..=sheet.stamina.0),
            Action::EndTurn | Action::Pass | Action::Upkeep(_) | Action::Concede(_) => Ok(0..=0),
        }
    }
}

/// The means of an action whose aim is the player's to choose.
fn aimed_means(action: Action) -> Option<Means> {
    let is_aimed_for_them = matches!(action, Action::StrikeFirst(_));
    action.means().filter(|_| !is_aimed_for_them)
}
