//! Saves on a thread of its own, so that a slow disk never stalls a frame.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::folder::Folder;
use crate::game::Id;
use crate::input::Event;
use crate::store::{Job, Keeper, Report, Saved, is_turn_of};

/// How often it tries a failed job again, and looks for what another window has done.
const WATCH: Duration = Duration::from_secs(1);

enum Order {
    Do(Job),
    /// The sender is dropped when that is done.
    TakeTurn(Sender<()>),
}

pub struct Saver {
    window: Id,
    /// For this thread to see whose turn it is.
    folder: Folder,
    orders: Sender<Order>,
    thread: JoinHandle<()>,
}

impl Saver {
    /// Reads the usual folder, unless another is `chosen`. Reports go to the `outbox`.
    pub fn open(chosen: Option<PathBuf>, window: Id, outbox: Sender<Event>) -> (Self, Saved) {
        let (mut keeper, saved) = Keeper::open(Folder::new(chosen.clone()), window);
        let (orders, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            let tell = |reports: Vec<Report>| {
                let events = reports.into_iter().map(Event::Stored);
                events.for_each(|event| drop(outbox.send(event)));
            };
            loop {
                let first = queue.recv_timeout(WATCH);
                let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
                for order in first.into_iter().chain(queue.try_iter()) {
                    match order {
                        Order::Do(job) => keeper.push(job),
                        Order::TakeTurn(_done) => tell(keeper.take_turn()),
                    }
                }
                tell(keeper.visit());
                if is_last {
                    break;
                }
            }
        });
        let folder = Folder::new(chosen);
        (
            Self {
                window,
                folder,
                orders,
                thread,
            },
            saved,
        )
    }

    pub fn send(&self, job: Job) {
        self.orders.send(Order::Do(job)).ok();
    }

    /// Returns when this is the window in use, and any reports of that have been sent.
    pub fn take_turn(&self) {
        if !is_turn_of(self.window, &self.folder) {
            let (done, wait) = mpsc::channel();
            self.orders.send(Order::TakeTurn(done)).ok();
            wait.recv().ok();
        }
    }

    pub fn finish(self) {
        drop(self.orders);
        self.thread.join().ok();
    }
}
