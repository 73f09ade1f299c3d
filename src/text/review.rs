//! Text for a match review, and for the prompt to roll real dice.

use super::{Words, signed, tr};
use crate::analysis::review::{FaceCounts, Mistake, SwingBreakdown};
use crate::record::MatchOptions;
use crate::rules::{Event, GameView};

/// Converts a fraction from -1 to 1 to whole percentage points.
pub fn points(share: f32) -> i32 {
    (share * 100.0).round() as i32
}

impl Words<'_> {
    /// Says whether luck or choices decided a side's result.
    pub fn review_verdict(&self, options: &MatchOptions, breakdown: &SwingBreakdown) -> String {
        let (luck, choices) = (
            breakdown.luck,
            breakdown.own_choices + breakdown.others_choices,
        );
        let swing = (breakdown.end - breakdown.start).signum();
        let cause = match (luck * swing, choices * swing) {
            (luck, choices) if luck.max(choices) < 0.05 => "neither",
            (luck, choices) if luck > 2.0 * choices => "dice",
            (luck, choices) if choices > 2.0 * luck => "choices",
            _ => "both",
        };
        tr!(
            self.text,
            "review-verdict",
            side = self.alliance(options, breakdown.side),
            cause = cause,
            start = points(breakdown.start),
            end = points(breakdown.end),
            luck = signed(points(luck)),
            choices = signed(points(choices))
        )
    }

    /// Three lines: the round and the cost of the mistake, the command given, and the better command.
    pub fn mistake_lines(&self, mistake: &Mistake) -> [String; 3] {
        let (text, game) = (self.text, mistake.state.view(self.setup));
        let fighter = self.fighter(&game.fighter(mistake.fighter));
        [
            tr!(
                text,
                "review-slip",
                round = mistake.state.order.round,
                fighter = fighter,
                cost = points(mistake.cost()).max(1)
            ),
            tr!(
                text,
                "review-given",
                command = self.command(&game, mistake.given)
            ),
            tr!(
                text,
                "review-better",
                command = self.command(&game, mistake.better)
            ),
        ]
    }

    /// Two lines: who rolled the dice, and their mean against that of fair dice.
    pub fn face_counts(&self, options: &MatchOptions, faces: &FaceCounts) -> [String; 2] {
        let roller = faces.side.map_or_else(
            || tr!(self.text, "review-mana"),
            |side| self.team(options, side),
        );
        let figure = |number: f64| format!("{number:.1}");
        [
            tr!(
                self.text,
                "review-dice",
                roller = roller,
                rolled = faces.rolled(),
                sides = faces.counts.len()
            ),
            tr!(
                self.text,
                "review-mean",
                mean = figure(faces.mean()),
                fair = figure(faces.fair_mean()),
                margin = figure(faces.fair_margin())
            ),
        ]
    }

    /// `Bren's soak`. The roller may be a summoned fighter who is not yet in `game`.
    pub fn purpose_of_roll(&self, game: &GameView, event: &Event) -> String {
        let roller = event
            .roll()
            .and_then(|(_, roller)| roller)
            .filter(|it| it.index() < game.table.fighters.len());
        let (id, source) = match *event {
            Event::InitiativeRolled { .. } => ("purpose-initiative", None),
            Event::RolledOff { .. } => ("purpose-roll-off", None),
            Event::MoveTried { .. } => ("purpose-move", None),
            Event::AttackRolled { attack, .. } => ("purpose-attack", Some(attack.source)),
            Event::DamageRolled { strike, .. } => ("purpose-damage", Some(strike.attack.source)),
            Event::CounterRolled { .. } => ("purpose-counter", None),
            Event::SoakRolled { .. } => ("purpose-soak", None),
            Event::CastRolled { cast, .. } => ("purpose-cast", Some(cast.source())),
            Event::DispelRolled { .. } => ("purpose-dispel", None),
            Event::SaveRolled { effect, .. } => ("purpose-save", Some(effect.origin)),
            Event::DeathSaveRolled { .. } => ("purpose-death-save", None),
            _ => ("purpose-mana", None),
        };
        let fighter = roller.map_or_else(
            || tr!(self.text, "purpose-newcomer"),
            |it| self.fighter(&game.fighter(it)),
        );
        tr!(
            self.text,
            id,
            fighter = fighter,
            source = source.map(|it| self.source_in_full(it)).unwrap_or_default()
        )
    }
}
