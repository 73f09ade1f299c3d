//! The line that says why a hint is good.

use super::review::points;
use super::{Words, tr};
use crate::analysis::reason::Reason;
use crate::rules::{GameView, Ruleset};

impl Words<'_> {
    pub fn hint_reason(&self, game: &GameView, reason: Reason) -> String {
        let (text, percent) = (self.text, |chance: f64| points(chance as f32));
        let name = |id| self.fighter(&game.fighter(id));
        match reason {
            Reason::Harms(victim, chance) => {
                let id = match game.ruleset() {
                    Ruleset::Arena => "hint-wounds",
                    Ruleset::Tactics => "hint-hits",
                };
                tr!(text, id, fighter = name(victim), percent = percent(chance))
            }
            Reason::Defends(chance) => tr!(text, "hint-defends", percent = percent(chance)),
            Reason::EntersZone(zone) => tr!(text, "hint-enters", zone = self.zone(zone)),
            Reason::NearsZone(zone) => tr!(text, "hint-nears", zone = self.zone(zone)),
            Reason::BringsInReach(enemy) => tr!(text, "hint-reaches", fighter = name(enemy)),
            Reason::Protects(without, with) => tr!(
                text,
                "hint-protects",
                from = percent(without),
                to = percent(with)
            ),
            Reason::Gains(gain) => tr!(text, "hint-gains", points = points(gain)),
            Reason::NothingBetter => tr!(text, "hint-nothing-better"),
        }
    }
}
