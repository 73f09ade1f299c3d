//! Text for goals, alliances and arrivals.

use super::{Tone, Words, capitalised, event_formatter::EventFormatter, tr};
use crate::rules::common::goals;
use crate::rules::{Event, FighterSet, GameView, Goal, Side, ZoneId};

impl Words<'_> {
    pub fn zone(&self, zone: ZoneId) -> String {
        self.text.name(&self.setup[zone].name)
    }

    /// What a side must do to win. Once the match has begun, each part says how far it has got.
    pub fn goal(&self, game: &GameView, side: Side) -> String {
        let goal = self.setup[side].goal.as_ref();
        capitalised(&goal.map_or_else(
            || tr!(self.text, "aim-rout"),
            |it| self.goal_phrase(game, self.setup[side].team, it),
        ))
    }

    fn goal_phrase(&self, game: &GameView, team: Side, goal: &Goal) -> String {
        let text = self.text;
        let names =
            |who: FighterSet| text.all_of(who.iter().map(|it| self.fighter(&game.fighter(it))));
        let joined = |parts: &[Goal], separator| {
            let phrase =
                |part: &Goal| match (self.goal_phrase(game, team, part), part.parts().len()) {
                    (phrase, 1) => phrase,
                    (phrase, _) => format!("[{phrase}]"),
                };
            parts
                .iter()
                .map(phrase)
                .collect::<Vec<_>>()
                .join(&tr!(text, separator))
        };
        let phrase = match *goal {
            Goal::Fell(who) => tr!(text, "aim-fell", fighters = names(who)),
            Goal::Guard(who) => tr!(text, "aim-guard", fighters = names(who)),
            Goal::Hold { zone, rounds } => {
                tr!(text, "aim-hold", zone = self.zone(zone), rounds = rounds)
            }
            Goal::Reach {
                zone,
                count,
                who: Some(who),
            } if who.len() == usize::from(count) => tr!(
                text,
                "aim-escort",
                zone = self.zone(zone),
                fighters = names(who)
            ),
            Goal::Reach {
                zone,
                count,
                who: Some(who),
            } => tr!(
                text,
                "aim-reach-some",
                zone = self.zone(zone),
                count = count,
                fighters = names(who)
            ),
            Goal::Reach {
                zone,
                count,
                who: None,
            } => tr!(text, "aim-reach", zone = self.zone(zone), count = count),
            Goal::Survive { rounds } => tr!(text, "aim-survive", rounds = rounds),
            Goal::All(ref parts) => joined(parts, "aim-and"),
            Goal::Any(ref parts) => joined(parts, "aim-or"),
        };
        let (done, needed) = match (goal, goals::count(game, team, goal)) {
            _ if game.table.order.round == 0 => return phrase,
            (&Goal::Survive { rounds }, _) => {
                return tr!(
                    text,
                    "aim-round",
                    goal = phrase,
                    round = game.table.order.round.min(rounds)
                );
            }
            (&Goal::Fell(who), _) if let (Some(only), 1) = (who.iter().next(), who.len()) => {
                return tr!(
                    text,
                    "aim-life",
                    goal = phrase,
                    life = game.fighter(only).life.now
                );
            }
            (_, Some(counts)) => counts,
            (_, None) => return phrase,
        };
        tr!(
            text,
            "aim-progress",
            goal = phrase,
            done = done.min(needed),
            needed = needed
        )
    }

    /// The sides of a team, by their colours.
    pub fn allies(&self, team: Side) -> String {
        self.text
            .all_of(self.setup.allies(team).map(|side| self.side(side)))
    }

    /// Who comes in the next round that brings anyone.
    #[cfg(feature = "gui")]
    pub fn next_arrivals(&self, game: &GameView) -> Option<String> {
        let awaited = || {
            game.fighters()
                .zip(&self.setup.entrants)
                .filter(|(it, _)| it.stance.is_awaited)
        };
        let round = awaited().map(|(_, it)| it.arrives).min()?;
        let fighters = awaited()
            .filter(|(_, it)| it.arrives == round)
            .map(|(it, _)| self.fighter_in_brief(&it));
        Some(tr!(
            self.text,
            "arrivals",
            round = round,
            fighters = self.text.list(fighters)
        ))
    }
}

impl EventFormatter<'_> {
    pub fn goals(&self, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, game } = *self;
        Some(match *event {
            Event::Approaching(fighter) => {
                self.fighter_line(Tone::Warning, "log-approaching", fighter)
            }
            Event::Arrived(fighter, _) => self.fighter_line(Tone::Warning, "log-arrived", fighter),
            Event::ZoneHeld(team, zone) => {
                let rounds = game.table.holds.rounds(team, zone);
                (
                    Tone::Turn(team),
                    tr!(
                        text,
                        "log-held",
                        side = words.allies(team),
                        zone = words.zone(zone),
                        rounds = rounds
                    ),
                )
            }
            Event::GoalLost(side) => (
                Tone::Warning,
                tr!(text, "log-goal-lost", side = words.side(side)),
            ),
            _ => return None,
        })
    }
}
