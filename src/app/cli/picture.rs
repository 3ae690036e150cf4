//! A photo or a screenshot as a subcommand's input.

use std::io::Read;

use sudoku_lab::format::{Entry, ReadError};
use sudoku_lab::scan::{self, ScanError};
use sudoku_lab::text::Message;

use crate::session::MAX_BYTES;

/// Printed digits are the givens, and any others the player's. A doubt about the puzzle is an error.
pub fn scanned(input: impl Read) -> Result<Entry, ReadError> {
    let refused = |cause: Message| ReadError::new(1, cause);
    let mut file = Vec::new();
    let read = input.take(MAX_BYTES as u64).read_to_end(&mut file);
    let reading = read
        .map_err(|_| ScanError::Damaged)
        .and_then(|_| scan::read(&file));
    let reading = reading.map_err(|error| refused(error.message()))?;
    if let Some(doubt) = reading.doubt() {
        return Err(refused(doubt));
    }
    let mut entry = Entry::new(reading.givens.into());
    (reading.entries.iter()).for_each(|(cell, digit)| entry.marks[cell].digit = Some(digit));
    Ok(entry)
}
