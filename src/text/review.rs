//! Text for a match review, and for the prompt to roll real dice.

use super::{LogFormatter, Tone, Words, signed, tr};
use crate::analysis::review::{Cause, FaceCounts, Mistake, Rolls, SwingBreakdown, TurningPoint};
use crate::record::{MatchOptions, Record};
use crate::rules::{Event, GameView};

/// Of an action with more lines than this in the log, the start and the end are told.
const MAX_ROLL_LINES: usize = 7;

/// Converts a fraction from -1 to 1 to whole percentage points.
pub fn points(share: f32) -> i32 {
    (share * 100.0).round() as i32
}

impl Words<'_> {
    /// Says whether luck or choices decided a side's result.
    pub fn review_verdict(&self, options: &MatchOptions, breakdown: &SwingBreakdown) -> String {
        let cause = match breakdown.cause() {
            Cause::Dice => "dice",
            Cause::Choices => "choices",
            Cause::Both => "both",
            Cause::Unclear => "unclear",
            Cause::None => "none",
        };
        tr!(
            self.text,
            "review-verdict",
            side = self.alliance(options, breakdown.side),
            cause = cause,
            start = points(breakdown.start),
            end = points(breakdown.end),
            luck = signed(points(breakdown.luck)),
            choices = signed(points(breakdown.own_choices + breakdown.others_choices)),
            unexplained = signed(points(breakdown.unexplained()))
        )
    }

    /// A heading, and then the choices that were and should have been made, or the log of the dice.
    pub fn turning_point_lines(&self, record: &Record, point: &TurningPoint) -> Vec<String> {
        match point {
            TurningPoint::Choice(mistake) => self.mistake_lines(mistake).into(),
            TurningPoint::Dice(rolls) => self.roll_lines(record, rolls),
        }
    }

    fn roll_lines(&self, record: &Record, rolls: &Rolls) -> Vec<String> {
        let (mut state, mut formatter) = (rolls.state.clone(), LogFormatter::default());
        let events = record.steps()[rolls.steps.clone()]
            .iter()
            .flat_map(|step| &step.events);
        let lines = events.filter_map(|event| {
            state.apply_event(self.setup, event);
            let line = formatter.format(self.text, &state.view(self.setup), event)?;
            let is_told = matches!(event, Event::InitiativeRolled { .. })
                || !matches!(line.tone, Tone::Quiet | Tone::Turn(_) | Tone::Heading);
            is_told.then_some(line.text)
        });
        let mut lines: Vec<String> = lines.collect();
        if lines.len() > MAX_ROLL_LINES {
            lines.splice(2..lines.len() + 3 - MAX_ROLL_LINES, ["…".to_owned()]);
        }
        let heading = tr!(
            self.text,
            if rolls.luck > 0.0 {
                "review-lucky"
            } else {
                "review-unlucky"
            },
            round = rolls.state.order.round.max(1),
            side = self.alliance(&record.options, rolls.side),
            points = points(rolls.luck.abs())
        );
        lines.insert(0, heading);
        lines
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
