//! Rules text for the attacks and powers of Tactics.

use super::{Words, signed, tr};
use crate::odds;
use crate::rules::tactics::{d20, modifiers};
use crate::rules::{
    ActionSource, Attack, AttackSpec, Damage, DiceSpec, FighterId, GameView, PowerId, Roll, Sheet,
    Stat, Sum, Verdict,
};

impl Words<'_> {
    /// When a power is used, and what it does.
    pub fn describe_power(&self, power: PowerId, user: Option<&Sheet>) -> String {
        let when = self.text.variant("activation", self.setup[power].action);
        tr!(
            self.text,
            "describe-activation",
            when = when,
            what = self.describe_use(ActionSource::Power(power), user)
        )
    }

    /// `Hits on 9+ for 5–12 damage. Mara has 23`.
    pub fn d20_forecast(&self, game: &GameView, attack: &Attack, target: FighterId) -> String {
        let (need, life) = (
            d20::face_needed(game, attack, target),
            game.fighter(target).life,
        );
        let downs = odds::d20_downing_chance(game, attack, target);
        match modifiers::damage_range(&game.fighter(attack.attacker), attack.source) {
            Some(range) => tr!(
                self.text,
                "prospect-damage",
                need = need,
                least = *range.start(),
                most = *range.end(),
                target = self.fighter(&game.fighter(target)),
                left = life.now,
                lethal = if downs > 0.0 && life.now > 0 {
                    "yes"
                } else {
                    "no"
                },
                downs = self.text.percent(downs)
            ),
            None => tr!(self.text, "prospect-harmless", need = need),
        }
    }

    /// `19 + STR 5 = 24`. An escape is not an attack, so its bonus is labelled with the ability.
    pub fn escape_sum(&self, roll: &Roll, stat: Stat, bonus: &Sum) -> String {
        let terms = format!(
            "{} + {}",
            self.faces(roll),
            self.value_of(stat.into(), bonus.total())
        );
        tr!(
            self.text,
            "sum",
            terms = terms,
            total = roll.total() + bonus.total()
        )
    }

    /// The verdict. A natural 20 or 1 is mentioned, because it decides the result whatever the sum is.
    pub fn d20_verdict(&self, face: i32, verdict: Verdict) -> String {
        let rules = &self.setup.tactics_rules().attacks;
        let verdict = self.text.variant("verdict", verdict);
        match face >= rules.critical_on.into() || face <= rules.fumble_on.into() {
            true => tr!(self.text, "verdict-natural", face = face, verdict = verdict),
            false => verdict,
        }
    }

    pub(super) fn d20_terms(
        &self,
        source: ActionSource,
        attack: &AttackSpec,
        user: Option<&Sheet>,
    ) -> String {
        let (roll, dice) = self.roll_and_dice(source, attack, user);
        let roll = match dice {
            Some(dice) => tr!(self.text, "describe-roll-damage", roll = roll, dice = dice),
            None => tr!(self.text, "describe-roll", roll = roll),
        };
        // A power's range is described with its target.
        match attack
            .range
            .filter(|_| matches!(source, ActionSource::Weapon(_)))
        {
            Some(range) => tr!(
                self.text,
                "describe-range",
                roll = roll,
                range = self.within(range)
            ),
            None => roll,
        }
    }

    /// The attack roll and the damage dice, as `+8 against AC` and `1d8+4`. With a `user`, their bonuses are added in.
    pub fn roll_and_dice(
        &self,
        source: ActionSource,
        attack: &AttackSpec,
        user: Option<&Sheet>,
    ) -> (String, Option<String>) {
        let (ability, defence) = modifiers::ability_and_defence(self.setup, source);
        let bonus = match user {
            Some(user) => signed(modifiers::attack_bonus::<i32>(user, source)),
            None if attack.bonus == 0 => self.value(ability.into()),
            None => format!("{} {}", self.value(ability.into()), signed(attack.bonus)),
        };
        let roll = tr!(
            self.text,
            "describe-against",
            bonus = bonus,
            defence = self.value(defence.into())
        );
        let computed = user.and_then(|user| modifiers::damage::<i32>(user, source));
        let dice = match (computed, attack.damage) {
            _ if matches!(
                source,
                ActionSource::Shove | ActionSource::Grab | ActionSource::Escape(_)
            ) =>
            {
                None
            }
            (Some((DiceSpec { count, sides }, bonus)), _) => {
                Some(format!("{count}d{sides}{}", signed(bonus)))
            }
            (None, Some(Damage::Dice(count, sides))) => Some(format!("{count}d{sides}")),
            (None, Some(Damage::Weapon(times))) => {
                Some(tr!(self.text, "describe-weapon-dice", times = times))
            }
            (None, None) => None,
        };
        (roll, dice)
    }
}
