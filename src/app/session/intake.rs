//! A file or a paste, told by its first bytes and handed to the reader of its kind.

use std::sync::Arc;
use std::task::Poll;

use sudoku_lab::scan::is_picture;
use sudoku_lab::search::ReplayReader;

use super::import::{Import, ImportError, MAX_BYTES};
use super::puzzle_reading::PuzzleReading;
use super::replay_reading::ReplayReading;
use crate::store::backup;

#[derive(Debug)]
pub enum Intake {
    Backup(Vec<u8>),
    Picture(Arc<[u8]>),
    Replay(Box<ReplayReading>),
    Puzzles(Box<PuzzleReading>),
}

impl Intake {
    pub fn new(name: Option<String>, bytes: Vec<u8>) -> Self {
        if backup::is_one(&bytes) {
            Self::Backup(bytes)
        } else if is_picture(&bytes) {
            Self::Picture(bytes.into())
        } else if ReplayReader::recognises(&bytes) {
            Self::Replay(Box::new(ReplayReading::new(bytes, MAX_BYTES)))
        } else {
            Self::Puzzles(Box::new(PuzzleReading::new(name, bytes)))
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match self {
            Self::Backup(_) | Self::Picture(_) => 0.0,
            Self::Replay(reading) => reading.progress(),
            Self::Puzzles(reading) => reading.progress(),
        }
    }

    pub fn work(&mut self) -> Poll<Result<Import, ImportError>> {
        match self {
            Self::Backup(bytes) => Poll::Ready(match backup::read(bytes) {
                Ok(saved) => Ok(Import::Backup(Box::new(saved))),
                Err(cause) => Err(ImportError::Backup(cause)),
            }),
            Self::Picture(file) => Poll::Ready(Ok(Import::Picture(Arc::clone(file)))),
            Self::Replay(reading) => {
                (reading.work().map_ok(Import::Replay)).map_err(ImportError::Replay)
            }
            Self::Puzzles(reading) => reading.work(),
        }
    }

    /// Reads to the end at once, for when there is no window yet.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self) -> Result<Import, ImportError> {
        loop {
            if let Poll::Ready(result) = self.work() {
                return result;
            }
        }
    }
}
