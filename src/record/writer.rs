//! Writes saves and runs, on a background thread if a frame would otherwise wait for the storage.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::{Archive, Record, Storable};
use crate::storage::{Diagnostic, SaveFile, Saved, Timestamp};

/// Dropping the writer waits for pending writes.
pub struct SaveWriter {
    destination: Destination,
    reports: Mutex<Receiver<Report>>,
}

enum Destination {
    Thread(Sender<Job>),
    Here(Mutex<Runner>),
}

struct Runner {
    archive: Archive,
    outbox: Sender<Report>,
    failed: BTreeMap<PathBuf, (SaveFile, Write)>,
}

type Write = Box<dyn Fn(&Archive, &SaveFile) -> Result<Saved, Diagnostic> + Send>;

enum Job {
    Write {
        file: SaveFile,
        name: Option<String>,
        write: Write,
    },
    Retry,
    /// The sender is dropped once the jobs before it are done.
    Flush(Sender<()>),
}

/// The result of one write.
pub struct Report {
    /// See [`SaveFile::first_path`].
    pub file: PathBuf,
    /// The name of a copy that the user asked for.
    pub name: Option<String>,
    pub result: Result<Saved, Diagnostic>,
}

impl SaveWriter {
    pub fn new(archive: Archive) -> Self {
        let (outbox, reports) = mpsc::channel();
        let mut runner = Runner {
            archive,
            outbox,
            failed: BTreeMap::new(),
        };
        let destination = if runner.archive.home().storage().is_instant() {
            Destination::Here(Mutex::new(runner))
        } else {
            let (jobs, inbox) = mpsc::channel();
            thread::spawn(move || {
                while let Ok(first) = inbox.recv() {
                    runner.run([first].into_iter().chain(inbox.try_iter()).collect());
                }
            });
            Destination::Thread(jobs)
        };
        Self {
            destination,
            reports: Mutex::new(reports),
        }
    }

    fn send(&self, job: Job) {
        match &self.destination {
            Destination::Thread(jobs) => _ = jobs.send(job),
            Destination::Here(runner) => _ = runner.lock().map(|mut it| it.run(vec![job])),
        }
    }

    /// See [`Archive::save`].
    pub fn save_match(&self, record: Record, file: SaveFile) {
        let name = record.name.clone();
        let write: Write = Box::new(move |archive, file| archive.save(&record, file));
        self.send(Job::Write { file, name, write });
    }

    /// Saves any other file that is updated during play, such as a run.
    pub fn save(&self, value: impl Storable + Send + 'static, file: SaveFile) {
        let write: Write = Box::new(move |archive, file| {
            let text = value.to_file(file.first_path(), Timestamp::now())?;
            file.write(archive.home(), &text)
        });
        self.send(Job::Write {
            file,
            name: None,
            write,
        });
    }

    /// Tries again the latest write of each file, where that failed. A named copy is not retried.
    pub fn retry(&self) {
        self.send(Job::Retry);
    }

    /// Waits until every write that has been asked for is done.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Job::Flush(done));
        _ = wait.recv();
    }

    pub fn take_reports(&self) -> Vec<Report> {
        self.reports
            .lock()
            .map(|reports| reports.try_iter().collect())
            .unwrap_or_default()
    }
}

impl Drop for SaveWriter {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Runner {
    fn run(&mut self, waiting: Vec<Job>) {
        let Self {
            archive,
            outbox,
            failed,
        } = self;
        // Returns the write if it is to be retried.
        let run = |file: SaveFile, name: Option<String>, write: Write| {
            let (path, result) = (file.first_path().to_owned(), write(archive, &file));
            let needs_retry = result.is_err() && name.is_none();
            _ = outbox.send(Report {
                file: path.clone(),
                name,
                result,
            });
            needs_retry.then_some((path, (file, write)))
        };

        let mut jobs = waiting.into_iter().peekable();
        while let Some(job) = jobs.next() {
            match (job, jobs.peek()) {
                // On a slow disk, only the latest state of a file is worth writing.
                (Job::Write { file, .. }, Some(Job::Write { file: next, .. }))
                    if file.first_path() == next.first_path() => {}
                (Job::Write { file, name, write }, _) => {
                    failed.remove(file.first_path());
                    failed.extend(run(file, name, write));
                }
                (Job::Retry, _) => {
                    let writes = std::mem::take(failed).into_values();
                    failed.extend(writes.filter_map(|(file, write)| run(file, None, write)));
                }
                (Job::Flush(done), _) => drop(done),
            }
        }
    }
}
