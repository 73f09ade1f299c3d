//! The rules of an action in words, and why it cannot be taken.

use super::Asker;
use crate::rules::arena::movement;
use crate::rules::common::reach;
use crate::rules::tactics::{actions, paths};
use crate::rules::{Action, Aim, FighterId, Question, Refusal, Watch};
use crate::text::tr;

impl Asker<'_> {
    /// A message that has a version for each ruleset.
    pub(super) fn text_for(&self, id: &str) -> String {
        tr!(
            self.words.text,
            id,
            tactics = if self.is_tactics() { "yes" } else { "no" }
        )
    }

    pub(super) fn rules_of(&self, action: Action) -> String {
        let (words, text, sheet) = (self.words, self.words.text, self.sheet());
        let explained = |name: &str| self.text_for(&format!("explain-{name}").to_lowercase());
        match action {
            Action::Move if !self.is_tactics() => tr!(
                text,
                "explain-move",
                need = movement::need::<i32>(&self.game, self.fighter).max(1)
            ),
            Action::Move | Action::Shift | Action::Run | Action::Crawl if self.is_tactics() => {
                tr!(
                    text,
                    &format!("gait-{action:?}").to_lowercase(),
                    squares = paths::stride(&sheet, action)
                )
            }
            Action::Ready(trigger) => tr!(
                text,
                "explain-ready",
                when = words.watch(
                    &self.game,
                    Watch {
                        trigger,
                        enemy: None
                    }
                )
            ),
            Action::Cast(spell, tier) => words.describe_tier(spell, tier, Some(&sheet)),
            Action::Use(power) => words.describe_power(power, Some(&sheet)),
            Action::Draw(gear) | Action::Drink(gear) | Action::Give(gear) => {
                words.describe_gear(gear, Some(&sheet))
            }
            Action::Strike(_)
            | Action::Shoot(_)
            | Action::StrikeUnarmed
            | Action::StrikeFirst(_) => action
                .source()
                .map(|source| words.describe_attack(source, Some(&sheet)))
                .unwrap_or_default(),
            Action::Charge(_) => self.text_for("group-charge-hint"),
            Action::Escape(_) => explained("escape"),
            Action::Stow(_) => explained("stow"),
            Action::Load(_) => explained("load"),
            Action::Shove
            | Action::Grab
            | Action::Sustain
            | Action::Release
            | Action::Stand
            | Action::Door
            | Action::ActionPoint
            | Action::Delay
            | Action::StepIn => explained(&format!("{action:?}")),
            _ => String::new(),
        }
    }

    /// T5: the action that would be spent, which may be a greater one that is traded down.
    pub(super) fn cost_of(&self, action: Action) -> Option<String> {
        let paid = (self.is_tactics() && self.question == Question::Act)
            .then(|| actions::check_cost(&self.game, action).ok())??;
        let cost = tr!(
            self.words.text,
            "leaves-uses",
            paid = self.words.action_kind(paid)
        );
        Some(match action {
            Action::Charge(_) => self
                .words
                .text
                .clauses([cost, tr!(self.words.text, "risk-forfeits")]),
            _ => cost,
        })
    }

    pub(super) fn distance_to(&self, other: FighterId) -> String {
        let (text, fighter) = (self.words.text, self.name(self.fighter));
        match self.is_tactics() {
            true => tr!(
                text,
                "hover-squares",
                squares = self
                    .sheet()
                    .cell()
                    .squares_to(self.game.fighter(other).cell()),
                fighter = fighter
            ),
            false => tr!(
                text,
                "hover-band",
                band = self.words.band(self.game.band(self.fighter, other)),
                fighter = fighter
            ),
        }
    }

    pub(super) fn why_no_aim(&self, action: Action) -> String {
        let (text, game) = (self.words.text, &self.game);
        let refusal = |why| self.words.refusal(game, why);
        let unmet = action
            .source()
            .and_then(|source| reach::check_aim(game, self.fighter, source, Aim::Nothing).err());
        let nearest = game.nearest(self.fighter, |other| {
            other.team() != self.sheet().team() && other.is_alive()
        });
        match (
            action,
            unmet,
            nearest.map(|enemy| (enemy, game.check_aim(action, enemy.into()))),
        ) {
            _ if let Err(why) = game.dice_range(action) => refusal(why),
            (Action::Charge(_), ..) => refusal(Refusal::NoChargePath),
            (Action::Give(_), ..) => tr!(text, "card-no-ally"),
            (_, Some(why @ Refusal::Unmet(_)), _) => refusal(why),
            (.., Some((enemy, Err(why)))) if why != Refusal::BadAim => tr!(
                text,
                "card-nobody",
                fighter = self.name(enemy),
                reason = refusal(why)
            ),
            _ => tr!(text, "card-nowhere"),
        }
    }
}
