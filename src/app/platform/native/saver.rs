//! Saves on a thread of its own, so that a slow disk never stalls a frame.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::folder::Folder;
use crate::input::Event;
use crate::store::{Job, Writer};

/// How often, with nothing to save, it looks for what other windows have saved.
const WATCH: Duration = Duration::from_secs(1);

pub struct Saver {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Saver {
    pub fn spawn(mut writer: Writer<Folder>, outbox: Sender<Event>) -> Self {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            loop {
                match queue.recv_timeout(WATCH) {
                    Ok(job) => writer.push(job),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                queue.try_iter().for_each(|job| writer.push(job));
                if let Some(report) = writer.flush() {
                    outbox.send(Event::Stored(Box::new(report))).ok();
                }
            }
        });
        Self { jobs, thread }
    }

    pub fn send(&self, job: Job) {
        self.jobs.send(job).ok();
    }

    pub fn finish(self) {
        drop(self.jobs);
        self.thread.join().ok();
    }
}
