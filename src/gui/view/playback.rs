//! Replays the match's events, one beat at a time, onto the state that the screen shows.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::Beat;
use crate::gui::preferences::Preferences;
use crate::gui::state::{FrameStep, Overlay, Stage};
use crate::rules::{Event, FighterId, GameView, Outcome, Setup, Side, Snapshot};
use crate::storage::Speed;
use crate::text::{Line, LogFormatter, Text};

/// A frame that took longer than this is a hitch, and should not swallow an animation.
const LONGEST_STEP: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_message::<Jumped>()
        .configure_sets(Update, FrameStep::Reset.run_if(on_message::<Jumped>))
        .add_systems(OnExit(Stage), |mut cues: ResMut<Messages<Cue>>| {
            cues.clear()
        })
        .add_systems(Update, advance.in_set(FrameStep::Replay));
}

/// How fast the playback clock runs. At `Instant`, only what lingers after an event uses it.
fn rate(speed: Speed) -> f32 {
    match speed {
        Speed::Slow => 0.6,
        Speed::Normal => 1.0,
        Speed::Fast => 2.2,
        Speed::Instant => 3.0,
    }
}

/// A moment in the showing of an event.
#[derive(Message, Clone, Debug)]
pub struct Cue {
    pub event: Event,
    /// Whether the event is landing, as opposed to starting.
    pub lands: bool,
    /// On the playback clock.
    pub at: f32,
    /// Whether it is passing by unseen, and so deserves no flourish.
    pub skipped: bool,
}

/// The screen has gone straight to another moment of the match.
#[derive(Message)]
struct Jumped;

#[derive(Resource)]
pub struct Playback {
    pub setup: Arc<Setup>,
    pub beat: Option<Beat>,
    /// A round is opening, and it is nobody's turn.
    is_between_rounds: bool,
    pub log: Vec<Line>,
    pub outcome: Option<Outcome>,
    pub conceded: Vec<Side>,
    /// Seconds of animation so far. It follows the speed, stops in a pause and leaps at a skip.
    pub clock: f32,
    /// How far the clock moved in this frame.
    pub step: f32,
    shown: Snapshot,
    queue: VecDeque<Event>,
    log_formatter: LogFormatter,
    skipping: bool,
    /// All that has happened before the moment that is to be jumped to.
    jump: Option<Vec<Event>>,
    /// How many jumps there have been.
    pub jumps: u32,
}

impl Playback {
    pub fn new(setup: Arc<Setup>) -> Self {
        Self {
            shown: Snapshot::opening(&setup),
            setup,
            beat: None,
            is_between_rounds: true,
            log: Vec::new(),
            outcome: None,
            conceded: Vec::new(),
            clock: 0.0,
            step: 0.0,
            queue: VecDeque::new(),
            log_formatter: LogFormatter::default(),
            skipping: false,
            jump: None,
            jumps: 0,
        }
    }

    /// The match as far as the screen has got.
    pub fn view(&self) -> GameView<'_> {
        self.shown.view(&self.setup)
    }

    /// Whose turn is on screen. It is nobody's while a round is opening.
    pub fn acting(&self) -> Option<FighterId> {
        (!self.is_between_rounds && self.outcome.is_none()).then_some(self.shown.turn.fighter)
    }

    /// The latest change to the mana pool, with its source.
    pub fn mana_change(&self) -> &str {
        &self.log_formatter.mana_change
    }

    pub fn is_idle(&self) -> bool {
        self.beat.is_none() && self.queue.is_empty() && self.jump.is_none()
    }

    pub fn enqueue(&mut self, events: Vec<Event>) {
        self.queue.extend(events);
    }

    /// In the next frame, shows the match just after these events. What is waiting is forgotten.
    pub fn jump_to<'a>(&mut self, events: impl Iterator<Item = &'a Event>) {
        self.jump = Some(events.cloned().collect());
        self.queue.clear();
    }

    fn make_jump(&mut self, events: &[Event], text: &Text) {
        *self = Self {
            clock: self.clock,
            jumps: self.jumps + 1,
            queue: std::mem::take(&mut self.queue),
            ..Self::new(self.setup.clone())
        };
        for event in events {
            self.land(event, text);
        }
    }

    /// Lands everything that is waiting to be shown, in the next frame.
    pub fn skip(&mut self) {
        self.skipping = !self.is_idle();
    }

    fn play(&mut self, seconds: f32, skipped: bool, text: &Text, mut cue: impl FnMut(Cue)) {
        let (began, mut left) = (self.clock, seconds);
        let mut tell = |event: &Event, lands, at| {
            let event = event.clone();
            cue(Cue {
                event,
                lands,
                at,
                skipped,
            });
        };
        loop {
            let mut beat = match self.beat.take() {
                Some(beat) => beat,
                None => {
                    let Some(beat) = Beat::take_from(&mut self.queue) else {
                        break;
                    };

                    beat.events
                        .iter()
                        .for_each(|event| tell(event, false, self.clock));
                    beat
                }
            };
            let (started, remaining) = (self.clock - beat.elapsed, beat.ends_at - beat.elapsed);
            let ends = skipped || left >= remaining;
            let used = if ends { remaining } else { left };
            beat.elapsed += used;
            self.clock += used;
            left = (left - used).max(0.0);
            if !beat.landed && (ends || beat.elapsed >= beat.lands_at) {
                beat.landed = true;
                for event in &beat.events {
                    self.land(event, text);
                    tell(event, true, started + beat.lands_at);
                }
            }
            if !ends {
                self.beat = Some(beat);
                break;
            }
        }
        self.clock += left;
        self.step = self.clock - began;
    }

    fn land(&mut self, event: &Event, text: &Text) {
        self.shown.apply_event(&self.setup, event);
        let game = self.shown.view(&self.setup);
        self.log
            .extend(self.log_formatter.format(text, &game, event));
        match *event {
            Event::RoundStarted(_) => self.is_between_rounds = true,
            Event::TurnStarted(_) | Event::SteppedIn(_) => self.is_between_rounds = false,
            Event::Finished(outcome) => self.outcome = Some(outcome),
            Event::Conceded(side) | Event::GoalLost(side) => self.conceded.push(side),
            _ => {}
        }
    }
}

fn advance(
    mut playback: ResMut<Playback>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    overlay: Option<Res<State<Overlay>>>,
    text: Res<Text>,
    mut cues: MessageWriter<Cue>,
    mut jumped: MessageWriter<Jumped>,
) {
    if let Some(events) = playback.jump.take() {
        playback.make_jump(&events, &text);
        jumped.write(Jumped);
    }
    let speed = match overlay {
        Some(overlay) if overlay.stops_play() => {
            playback.step = 0.0;
            return;
        }
        Some(_) => preferences.get().speed,
        // Behind the title there are no dice to wait for.
        None => Speed::Fast,
    };
    let seconds = time.delta_secs().min(LONGEST_STEP) * rate(speed);
    let skipped = std::mem::take(&mut playback.skipping) || speed == Speed::Instant;
    playback.play(seconds, skipped, &text, |cue| {
        cues.write(cue);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::rules::{Generator, Pool};
    use crate::text::Language;

    /// A duel's opening events, queued but not yet shown, and the match after them.
    fn opening() -> (Playback, Snapshot) {
        let (content, _) = Content::builtin();
        let setup = Arc::new(
            content
                .setup("duel", content.rules("classic").unwrap())
                .unwrap(),
        );
        let (mut now, mut events) = (Snapshot::opening(&setup), Vec::new());
        now.play(&setup, &mut Generator::new(1), &mut events)
            .run_phases();
        let mut playback = Playback::new(setup);
        playback.enqueue(events);
        (playback, now)
    }

    #[test]
    fn nothing_is_shown_before_its_dice_land() {
        let ((mut playback, now), text) = (opening(), Text::new(Language::English));
        let is_in_the_air =
            |beat: &Beat| matches!(beat.event(), Event::ManaRolled(_)) && !beat.landed;
        let mut frames_in_the_air = 0;
        while !playback.is_idle() {
            playback.play(0.02, false, &text, drop);
            if playback.beat.as_ref().is_some_and(is_in_the_air) {
                frames_in_the_air += 1;
                assert_eq!(playback.view().pool(Pool::Mana), 0);
                assert_eq!(playback.log.len(), 1, "only the round has been announced");
            }
        }
        assert!(frames_in_the_air > 10);
        assert_eq!(playback.shown.mana, now.mana);
    }

    #[test]
    fn skipping_ends_where_watching_does() {
        let text = Text::new(Language::English);
        let ((mut watched, _), (mut skipped, _)) = (opening(), opening());
        while !watched.is_idle() {
            watched.play(0.05, false, &text, drop);
        }
        skipped.play(0.05, false, &text, drop);
        skipped.play(0.0, true, &text, drop);
        assert!(skipped.is_idle());
        assert_eq!((skipped.shown, skipped.log), (watched.shown, watched.log));
    }
}
