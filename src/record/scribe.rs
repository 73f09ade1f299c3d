//! Writes records on a thread of its own, so that no frame waits for the disk.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Archive, Record};
use crate::content::Diagnostic;

/// Dropping it waits for what is still to be written.
pub struct Scribe {
    archive: Archive,
    orders: Option<Sender<Order>>,
    reports: Mutex<Receiver<Report>>,
    thread: Option<JoinHandle<()>>,
}

type Job = Box<dyn FnOnce(&Path) -> Report + Send>;

enum Order {
    Write(PathBuf, Job),
    Flush(Sender<()>),
}

/// How the writing of a save went.
pub struct Report {
    pub path: PathBuf,
    pub name: Option<String>,
    pub result: Result<(), Diagnostic>,
}

impl Scribe {
    pub fn new(archive: Archive) -> Self {
        let ((orders, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let work = move || {
            while let Ok(first) = inbox.recv() {
                let mut orders = [first]
                    .into_iter()
                    .chain(inbox.try_iter())
                    .collect::<Vec<Order>>()
                    .into_iter()
                    .peekable();
                while let Some(order) = orders.next() {
                    match (order, orders.peek()) {
                        // A slow disk is given only the latest state of a match.
                        (Order::Write(path, _), Some(Order::Write(next, _))) if path == *next => {}
                        (Order::Write(path, job), _) => _ = outbox.send(job(&path)),
                        (Order::Flush(done), _) => drop(done),
                    }
                }
            }
        };
        Self {
            archive,
            orders: Some(orders),
            reports: Mutex::new(reports),
            thread: Some(thread::spawn(work)),
        }
    }

    /// See [`Archive::keep`].
    pub fn keep(&self, record: Record, save: PathBuf) {
        let archive = self.archive.clone();
        let job = move |save: &Path| Report {
            path: save.to_owned(),
            result: archive.keep(&record, save),
            name: record.name,
        };
        self.send(Order::Write(save, Box::new(job)));
    }

    /// For any other file that play keeps up to date.
    pub fn write(
        &self,
        path: PathBuf,
        write: impl FnOnce(&Path) -> Result<(), Diagnostic> + Send + 'static,
    ) {
        let job = |path: &Path| Report {
            path: path.to_owned(),
            name: None,
            result: write(path),
        };
        self.send(Order::Write(path, Box::new(job)));
    }

    /// Waits until all that has been asked for is on the disk.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Order::Flush(done));
        _ = wait.recv();
    }

    pub fn take_reports(&self) -> Vec<Report> {
        self.reports
            .lock()
            .map(|reports| reports.try_iter().collect())
            .unwrap_or_default()
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            _ = orders.send(order);
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.orders = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
