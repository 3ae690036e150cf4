//! LibreSudoku's backups, which list the `boards` and then the `savedGames` on them.

use std::collections::HashMap;
use std::mem;

use serde_json::Value;

use super::sites::damaged;
use crate::format::fpuzzles::number;
use crate::format::read::draft::{Draft, Found, Notes, Reading, placed};
use crate::format::read::json::node::{Member, member};
use crate::puzzle::{Cage, Digit, Grid, Rule, Size};

/// So many boards and games are kept while the rest of the backup is read.
const MAX_RECORDS: usize = 100_000;

struct Board {
    line: u64,
    uid: String,
    givens: String,
    /// A killer's, as JSON.
    cages: Option<String>,
}

/// The records so far.
#[derive(Default)]
pub struct Backup {
    boards: Vec<Board>,
    /// The digits and the notes on each board.
    games: HashMap<String, (String, String)>,
}

impl Backup {
    /// Takes in the object that has these members, and says whether it was a record.
    pub fn add(&mut self, line: u64, members: &[Member]) -> bool {
        let text = |key| member(members, key)?.string().map(String::from);
        let Some(uid) = member(members, "uid").map(|it| it.json.to_owned()) else {
            return false;
        };
        if let Some(givens) = text("initialBoard") {
            let is_killer = text("type").is_some_and(|it| it.starts_with("Killer"));
            let cages = is_killer.then(|| text("killerCages").unwrap_or_default());
            self.boards.push(Board {
                line,
                uid,
                givens,
                cages,
            });
        } else if let Some(digits) = text("currentBoard") {
            self.games
                .insert(uid, (digits, text("notes").unwrap_or_default()));
        } else {
            return false;
        }
        true
    }

    pub fn len(&self) -> usize {
        self.boards.len() + self.games.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= MAX_RECORDS
    }

    /// Each board with its game. They are then forgotten.
    pub fn take(&mut self) -> impl Iterator<Item = Found> + use<> {
        let Self { boards, games } = mem::take(self);
        boards.into_iter().map(move |board| {
            let reading = read(&board, games.get(&board.uid));
            let reading = reading.unwrap_or_else(|| Err(damaged("LibreSudoku")));
            placed(board.line, reading)
        })
    }
}

fn read(board: &Board, game: Option<&(String, String)>) -> Option<Reading> {
    let mut draft = Draft::new(board.givens.parse().ok()?);
    let size = draft.size();
    draft.notes_are = Notes::Unsure;
    if let Some((digits, notes)) = game {
        draft.add_progress(&digits.parse().ok().filter(|it: &Grid| it.size() == size)?);
        // Each is `row,column,digit` from 0, 0 and 1. Above 9 each may be a letter.
        for note in notes.split_terminator(';') {
            let number = |it: &str| it.parse().or_else(|_| u8::from_str_radix(it, 17)).ok();
            let numbers: Vec<_> = note.split(',').map(number).collect::<Option<_>>()?;
            let [row, column, digit] = numbers.try_into().ok()?;
            let cell = size.cell(row.into(), column.into())?;
            let digit = Digit::new(digit).filter(|it| *it <= size.last_digit())?;
            draft.note(cell, draft.notes_at(cell).with(digit));
        }
    }
    Some(match &board.cages {
        Some(json) => draft.with_rules(None, cages(json, size)?),
        None => Ok(draft),
    })
}

fn cages(json: &str, size: Size) -> Option<Vec<Rule>> {
    let cell = |cell: &Value| size.cell(number(&cell["row"])?, number(&cell["col"])?);
    let cage = |cage: &Value| {
        let cells: Option<_> = cage["cells"].as_array()?.iter().map(cell).collect();
        Some(Cage::new(cells?, Some(number(&cage["sum"])?)).into())
    };
    let cages: Vec<Value> = serde_json::from_str(json).ok()?;
    (!cages.is_empty()).then(|| cages.iter().map(cage).collect())?
}
