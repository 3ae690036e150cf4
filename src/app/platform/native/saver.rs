//! Saves on a thread of its own, so that a slow disk never stalls a frame.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::folder::Folder;
use crate::input::Event;
use crate::session::Notice;
use crate::store::{Job, Writer};

pub struct Saver {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Saver {
    pub fn spawn(mut writer: Writer<Folder>, outbox: Sender<Event>) -> Self {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                [first]
                    .into_iter()
                    .chain(queue.try_iter())
                    .for_each(|job| writer.push(job));
                if let Some(notice) = Notice::of_problems(&writer.flush()) {
                    outbox.send(Event::Report(notice)).ok();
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
