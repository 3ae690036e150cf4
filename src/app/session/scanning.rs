//! Having a picture read. The platform does that away from the window, and nothing is kept.

use std::sync::Arc;

use rand::Rng as _;
use sudoku_lab::scan::{Corners, Scan};

use super::task::{Arrival, Task};
use super::{Effect, Notice, Session};

impl Session {
    /// `corners` are the player's, where the scanner missed the grid.
    pub fn scan(&mut self, file: Arc<[u8]>, corners: Option<Corners>) {
        let ticket = self.rng.next_u32().into();
        self.begin(Task::Scanning(ticket, Arc::clone(&file)));
        self.request(Effect::Scan {
            ticket,
            file,
            corners,
        });
    }

    /// Takes what the scanner found, unless the player has stopped waiting for it.
    pub fn take_scan(&mut self, ticket: u64, scan: Option<Box<Scan>>) -> Option<Arrival> {
        let is_awaited =
            |it: &mut (Task, _)| matches!(it.0, Task::Scanning(own, _) if own == ticket);
        let (Task::Scanning(_, file), _) = self.task.take_if(is_awaited)? else {
            return None;
        };
        let text = match scan {
            Some(scan) if scan.overview.is_some() => return Some(Arrival::Scanned(file, scan)),
            Some(scan) => say!(
                "notice-import-failed",
                cause = scan.reading.err()?.message()
            ),
            None => say!("check-no-scanner").to_owned(),
        };
        Some(Arrival::Failed(Notice::trouble(
            say!("check-not-read"),
            text,
        )))
    }
}
