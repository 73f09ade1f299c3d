//! Work that is too long for a frame. A job and its reports are plain data, so that it can run on a thread or, as
//! JSON, in a browser's worker.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::reason::Reason;
use super::review::Review;
use super::trial::{Findings, Trial};
use crate::ai::{Advice, Agent, Style};
use crate::record::Record;
use crate::rules::{Command, Setup, Snapshot};

pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// Tells a worker which job it has been sent.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    const NAME: &str;

    /// Each replaces the one before.
    type Report: Serialize + DeserializeOwned + Send + 'static;

    /// `report` returns `false` once nobody is waiting for the job.
    fn run(self, report: impl Fn(Self::Report) -> bool + Sync);

    /// A report as a worker sends it.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    fn encode(report: Self::Report) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(&report)
    }

    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    fn decode(bytes: Vec<u8>) -> serde_json::Result<Self::Report> {
        serde_json::from_slice(&bytes)
    }
}

/// A decision at hand, and the agent that is to think about it.
#[derive(Serialize, Deserialize)]
pub struct Situation {
    pub agent: Agent,
    pub setup: Arc<Setup>,
    pub state: Snapshot,
}

#[derive(Serialize, Deserialize)]
pub struct ChooseJob(pub Situation, pub Style);

impl Job for ChooseJob {
    const NAME: &str = "choose";
    type Report = Option<Command>;

    fn run(self, report: impl Fn(Self::Report) -> bool + Sync) {
        let Self(
            Situation {
                mut agent,
                setup,
                state,
            },
            style,
        ) = self;
        report(agent.choose(style, &state.view(&setup)));
    }
}

#[derive(Serialize, Deserialize)]
pub struct HintJob(pub Situation);

impl Job for HintJob {
    const NAME: &str = "hint";
    type Report = Option<(Advice, Reason)>;

    fn run(self, report: impl Fn(Self::Report) -> bool + Sync) {
        let Situation {
            agent,
            setup,
            state,
        } = self.0;
        let game = state.view(&setup);
        report(agent.advise(&game).map(|it| (it, Reason::of(&game, it))));
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewJob(pub Record);

#[derive(Serialize, Deserialize)]
pub enum ReviewReport {
    StepsDone(usize),
    /// `None` if the record has no step that can be played.
    Finished(Option<Box<Review>>),
}

impl Job for ReviewJob {
    const NAME: &str = "review";
    type Report = ReviewReport;

    fn run(self, report: impl Fn(Self::Report) -> bool + Sync) {
        let done = AtomicUsize::new(0);
        let count = || {
            report(ReviewReport::StepsDone(
                done.fetch_add(1, Ordering::Relaxed) + 1,
            ))
        };
        let review = Review::of(&self.0, count);
        report(ReviewReport::Finished(review.map(Box::new)));
    }
}

#[derive(Serialize, Deserialize)]
pub struct TrialJob {
    pub trial: Trial,
    pub pairs: u64,
}

impl Job for TrialJob {
    const NAME: &str = "trial";
    type Report = Findings;

    fn run(self, report: impl Fn(Self::Report) -> bool + Sync) {
        self.trial.run(self.pairs, report);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::content::{Content, Kind};
    use crate::testing::matches;
    use crate::testing::records::played;

    fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }

    fn last_report<J: Job>(job: J) -> String {
        let last = Mutex::new(String::new());
        job.run(|report| {
            let received = J::decode(J::encode(report).unwrap()).unwrap();
            *last.lock().unwrap() = serde_json::to_string(&received).unwrap();
            true
        });
        last.into_inner().unwrap()
    }

    #[test]
    fn any_setup_and_any_state_come_through_json_unchanged() {
        matches::for_all_matches(40, |plan| {
            let setup: &Setup = &plan.setup;
            assert_eq!(format!("{:?}", through_json(setup)), format!("{setup:?}"));
            for step in plan.steps() {
                assert_eq!(through_json(&step.after), step.after);
            }
        });
    }

    #[test]
    fn a_review_and_a_trial_come_out_the_same_in_a_worker() {
        let review = ReviewJob(played("duel", "tactics", &[Style::Easy], 0));
        let sent = last_report(through_json(&review));
        assert!(sent.contains("breakdowns") && sent == last_report(review));

        let content = Content::builtin().0;
        let setup = content.setup_under("skirmish", "classic").unwrap();
        let trial = Trial::new(&content, &setup, &Kind::Spell.key("firebolt")).unwrap();
        let trial = TrialJob { trial, pairs: 2 };
        let sent = last_report(through_json(&trial));
        assert!(sent.contains(r#""pairs":2"#) && sent == last_report(trial));
    }
}
