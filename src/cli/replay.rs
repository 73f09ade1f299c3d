//! `aleator replay`.

use serde_json::json;

use super::{Failure, args};
use crate::record::{Loadable, Record};
use crate::rules::Snapshot;
use crate::storage::Diagnostic;
use crate::storage::Disk;
use crate::text::{LogFormatter, Text};

pub(super) fn run(common: &args::Common, args: &args::Replay) -> Result<(), Failure> {
    // Reading a file replays it, so all that is left to verify is that no step is outdated.
    let record = Record::read(&Disk, &args.file);
    let problem = match &record {
        Err(error) => Some(error.clone()),
        Ok(record) if args.verify && record.is_outdated() => {
            let message = format!(
                "it was made under older rules, and step {} now comes out differently",
                record.playable_steps()
            );
            Some(Diagnostic::of_file(&args.file, message))
        }
        Ok(_) => None,
    };
    let record = record.ok();
    if args.json {
        let (record, outcome) = (record.as_ref(), record.as_ref().and_then(Record::outcome));
        let report = json!({
            "ok": problem.is_none(),
            "decisions": record.map(Record::decisions),
            "winner": outcome.and_then(|it| it.winner),
            "finished": outcome.is_some(),
            "practice": record.map(|it| it.options.practice),
            "error": problem.as_ref().map(|it| &it.message),
        });
        super::print(&report.to_string())?;
    } else if let Some(record) = &record {
        super::print(&log(record, &super::text_in(super::language(common))).join("\n"))?;
        if args.verify && problem.is_none() {
            super::print(&format!(
                "\nverified: all {} decisions play out as recorded",
                record.decisions()
            ))?;
        }
    }
    problem.map_or(Ok(()), |error| Err(vec![error].into()))
}

fn log(record: &Record, text: &Text) -> Vec<String> {
    let (mut state, mut formatter) = (Snapshot::opening(&record.setup), LogFormatter::default());
    let lines = record.events(usize::MAX).filter_map(|event| {
        state.apply_event(&record.setup, event);
        formatter.format(text, &state.view(&record.setup), event)
    });
    lines.map(|line| super::printable(&line.text)).collect()
}
