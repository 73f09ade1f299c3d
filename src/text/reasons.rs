//! Why something is not allowed, and why a match ended.

use super::{Words, tr};
use crate::rules::{ActionSource, Ending, GameView, Outcome, Refusal, Ruleset};

impl Words<'_> {
    pub fn refusal(&self, game: &GameView, refusal: Refusal) -> String {
        match refusal {
            Refusal::Locked(kind) => {
                tr!(
                    self.text,
                    "refusal-locked",
                    kind = self.text.variant("roll", kind)
                )
            }
            Refusal::LockedBy(origin, kind) => tr!(
                self.text,
                "refusal-locked-by",
                origin = self.source(origin),
                kind = self.text.variant("roll", kind)
            ),
            Refusal::LimitReached(limit) => {
                tr!(self.text, "refusal-limit", limit = self.limit(limit))
            }
            Refusal::CannotPay(cost) => tr!(self.text, "refusal-cost", cost = self.cost(cost)),
            Refusal::Forbidden(status) => tr!(
                self.text,
                "refusal-forbidden",
                status = self.source(ActionSource::Status(status))
            ),
            Refusal::Unmet(source) => {
                let conditions = self
                    .setup
                    .spec(source)
                    .into_iter()
                    .flat_map(|spec| &spec.requires);
                let condition = self.text.list(conditions.map(|condition| {
                    self.condition_of(condition, super::describe_effects::Subject::They)
                }));
                tr!(self.text, "refusal-unmet", condition = condition)
            }
            Refusal::DiceOutOfRange { fewest, most } => {
                tr!(self.text, "refusal-dice", fewest = fewest, most = most)
            }
            Refusal::NoCastsLeft => tr!(
                self.text,
                "refusal-casts",
                casts = game.arena_rules().magic.casts_per_turn
            ),
            Refusal::TooFar(band) => tr!(self.text, "refusal-far", band = self.band(band)),
            Refusal::NoPath => tr!(
                self.text,
                "refusal-path",
                steps = game.arena_rules().movement.steps
            ),
            Refusal::TooManyBands(enemy) => {
                let enemy = self.fighter(&game.fighter(enemy));
                tr!(
                    self.text,
                    "refusal-bands",
                    enemy = enemy,
                    bands = game.arena_rules().movement.bands
                )
            }
            Refusal::OutOfRange(squares) => tr!(self.text, "refusal-range", squares = squares),
            Refusal::OutOfStride(squares) => tr!(self.text, "refusal-stride", squares = squares),
            Refusal::NoAction(kind) => {
                tr!(self.text, "refusal-action", kind = self.action_kind(kind))
            }
            Refusal::NoWeapon(kind) => self.text.variant("refusal-weapon", kind),
            Refusal::NoChargePath => self.text.variant("refusal-charge", game.ruleset()),
            plain => self.text.variant("refusal", plain),
        }
    }

    /// [`Words::verdict`], with the winners' names if they have any.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn team_verdict(&self, options: &crate::record::MatchOptions, outcome: Outcome) -> String {
        match outcome.winner {
            Some(side) => tr!(
                self.text,
                "outcome-win",
                side = self.alliance(options, side),
                sides = self.setup.allies(side).count()
            ),
            None => self.verdict(outcome),
        }
    }

    pub fn verdict(&self, outcome: Outcome) -> String {
        match outcome.winner {
            Some(side) => tr!(
                self.text,
                "outcome-win",
                side = self.allies(side),
                sides = self.setup.allies(side).count()
            ),
            None => tr!(self.text, "outcome-draw"),
        }
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn ending(&self, outcome: Outcome, round: u8) -> String {
        let id = match (outcome.ending, outcome.winner) {
            (Ending::LastStanding, Some(_)) => "ending-last-standing",
            (Ending::LastStanding, None) => "ending-none-standing",
            (Ending::Judges, _) if self.setup.rules.ruleset() == Ruleset::Tactics => {
                "ending-judges-tactics"
            }
            (Ending::Judges, _) => "ending-judges",
            (Ending::Concession, _) => "ending-concession",
            (Ending::Goal, Some(_)) => "ending-goal",
            (Ending::Goal, None) => "ending-goal-drawn",
        };
        tr!(self.text, id, round = round)
    }
}
