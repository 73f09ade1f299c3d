//! Writes records on a thread of its own, so that no frame waits for the disk.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Archive, Record};
use crate::content::Diagnostic;

/// Dropping it waits for what is still to be written.
pub struct Scribe {
    orders: Option<Sender<Order>>,
    reports: Mutex<Receiver<Report>>,
    thread: Option<JoinHandle<()>>,
}

enum Order {
    Keep(Record, PathBuf),
    Flush(Sender<()>),
}

/// How the writing of a save went.
pub struct Report {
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
                        (Order::Keep(_, path), Some(Order::Keep(_, next))) if path == *next => {}
                        (Order::Keep(record, path), _) => {
                            let result = archive.keep(&record, &path);
                            _ = outbox.send(Report {
                                name: record.name,
                                result,
                            });
                        }
                        (Order::Flush(done), _) => drop(done),
                    }
                }
            }
        };
        Self {
            orders: Some(orders),
            reports: Mutex::new(reports),
            thread: Some(thread::spawn(work)),
        }
    }

    /// See [`Archive::keep`].
    pub fn keep(&self, record: Record, save: PathBuf) {
        self.send(Order::Keep(record, save));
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
