//! A replay that was pasted or opened, read a slice at a time. Nothing in it is ever run.

use std::task::Poll;

use sudoku_lab::message;
use sudoku_lab::search::{Replay, ReplayError, ReplayReader};

/// Some hundreds of moves.
const SLICE_BYTES: usize = 4 << 10;

#[derive(Debug)]
pub struct ReplayReading {
    reader: ReplayReader,
    bytes: Vec<u8>,
    bytes_read: usize,
    /// More than this means that the platform has cut the file short.
    most_bytes: usize,
}

impl ReplayReading {
    pub fn new(bytes: Vec<u8>, most_bytes: usize) -> Self {
        Self {
            reader: ReplayReader::default(),
            bytes,
            bytes_read: 0,
            most_bytes,
        }
    }

    pub fn progress(&self) -> f32 {
        self.bytes_read as f32 / self.bytes.len().max(1) as f32
    }

    pub fn work(&mut self) -> Poll<Result<Replay, ReplayError>> {
        let mut slices = self.bytes[self.bytes_read..].chunks(SLICE_BYTES);
        if let Some(slice) = slices.next().filter(|_| !self.reader.has_stopped()) {
            self.bytes_read += slice.len();
            self.reader.read(slice)?;
            return Poll::Pending;
        }
        if self.bytes.len() > self.most_bytes {
            let most = self.most_bytes >> 20;
            self.reader.stop(message!("replay-file-cut", most));
        }
        self.reader.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::words;

    #[test]
    fn a_file_that_was_cut_short_keeps_its_whole_lines_and_says_so() {
        let mut reading = ReplayReading::new("1...............\n1 2 2\n1 3".into(), 20);
        assert!(reading.work().is_pending());
        let Poll::Ready(Ok(replay)) = reading.work() else {
            panic!()
        };
        let findings = replay.findings();
        assert_eq!((replay.steps(), findings.len()), (2, 1));
        assert!(words(&findings[0].message).starts_with("Reading stopped at"));
    }
}
