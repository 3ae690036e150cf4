//! LibreSudoku's backups, which list the `boards` and then the `savedGames` on them.

use std::collections::HashMap;
use std::mem;

use super::saved_game;
use crate::format::Entry;
use crate::format::read::draft::Found;
use crate::format::read::error::Cause;
use crate::message;
use crate::puzzle::{Digit, Grid, Puzzle, Size};

/// So many boards and games are kept while the rest of the backup is read.
const MAX_RECORDS: usize = 100_000;
/// Every note of a 12 x 12 board is shorter.
const MAX_NOTES_BYTES: usize = 16 * 1024;

struct Board {
    line: u64,
    uid: String,
    givens: Option<Grid>,
    is_killer: bool,
}

struct Game {
    digits: Option<Grid>,
    notes: String,
}

/// The records so far.
#[derive(Default)]
pub struct Backup {
    boards: Vec<Board>,
    games: HashMap<String, Game>,
}

impl Backup {
    /// Whether an object in the list under this key may be one of its records.
    pub fn has_list(key: &str) -> bool {
        matches!(key, "boards" | "savedGames")
    }

    /// Whether `key` is that of a record's digits, which are its business alone.
    pub fn has_grid(key: &str) -> bool {
        matches!(key, "initialBoard" | "currentBoard")
    }

    /// Takes in the object that has these members, and says whether it was a record.
    pub fn add<'a>(&mut self, line: u64, member: impl Fn(&str) -> Option<&'a str>) -> bool {
        let Some(uid) = member("uid").map(String::from) else {
            return false;
        };
        if let Some(givens) = member("initialBoard") {
            let is_killer = member("type").is_some_and(|kind| kind.starts_with("Killer"));
            self.boards.push(Board {
                line,
                uid,
                givens: givens.parse().ok(),
                is_killer,
            });
        } else if let Some(digits) = member("currentBoard") {
            let notes = member("notes").filter(|notes| notes.len() <= MAX_NOTES_BYTES);
            let (digits, notes) = (digits.parse().ok(), notes.unwrap_or_default().into());
            self.games.insert(uid, Game { digits, notes });
        } else {
            return false;
        }
        true
    }

    pub fn is_full(&self) -> bool {
        self.boards.len() + self.games.len() >= MAX_RECORDS
    }

    /// Each board with its game. They are then forgotten.
    pub fn take(&mut self) -> impl Iterator<Item = Found> + use<> {
        let Self { boards, games } = mem::take(self);
        boards.into_iter().map(move |board| {
            if board.is_killer {
                return Err(Cause::Refused(message!("libre-killer")).at(board.line));
            }
            let entry = board
                .givens
                .and_then(|givens| entry(givens, games.get(&board.uid)));
            saved_game(
                board.line,
                entry.ok_or(Cause::Damaged("LibreSudoku").at(board.line))?,
            )
        })
    }
}

fn entry(givens: Grid, game: Option<&Game>) -> Option<Entry> {
    let (mut entry, size) = (Entry::new(Puzzle::plain(givens)), givens.size());
    if let Some(game) = game {
        let digits = game.digits.filter(|digits| digits.size() == size)?;
        for cell in digits.filled() & givens.blanks() {
            entry.marks[cell].digit = digits[cell];
        }
        for text in game.notes.split_terminator(';') {
            let (cell, digit) = note(text, size)?;
            entry.marks[cell].corner.insert(digit);
        }
    }
    Some(entry)
}

/// `row,column,digit` from 0, 0 and 1. Above 9 each may be a letter.
fn note(text: &str, size: Size) -> Option<(crate::puzzle::Cell, Digit)> {
    let number = |it: &str| it.parse().or_else(|_| u8::from_str_radix(it, 17)).ok();
    let [row, column, digit] = text.split(',').map(number).collect::<Option<Vec<_>>>()?[..] else {
        return None;
    };
    let digit = Digit::new(digit).filter(|&digit| digit <= size.last_digit());
    size.cell(row.into(), column.into()).zip(digit)
}
