//! From 81 tokens to an entry.

use super::error::{Cause, ReadError};
use super::token::Token;
use crate::format::text_board::{self, TextBoard};
use crate::format::{Entry, pencil_marks};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::text::Message;

/// Among blanks, fewer groups of digits than this are mistyped digits and not candidates.
const MIN_MARKS: usize = 6;

/// How a puzzle was laid out, which decides what may be added to it by what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A line or a record of its own: one entry in, one entry out.
    Record,
    Grid,
}

/// An entry whose givens have not been checked yet.
#[derive(Clone, Debug)]
pub struct Draft {
    pub line: u64,
    pub form: Form,
    pub entry: Box<TextBoard>,
    /// Whether the notes were made from moves, and not written out.
    pub has_moves: bool,
    /// What an exact format said. Of `entry`, only the title then counts.
    pub general: Option<Box<Entry>>,
}

/// A draft, or what stands in its place.
pub type Found = Result<Draft, ReadError>;

impl Draft {
    pub fn of(line: u64, form: Form, entry: TextBoard) -> Self {
        Self {
            line,
            form,
            entry: Box::new(entry),
            has_moves: false,
            general: None,
        }
    }

    pub fn general(line: u64, entry: Entry) -> Self {
        Self {
            general: Some(Box::new(entry)),
            ..Self::of(line, Form::Record, TextBoard::new(text_board::EMPTY))
        }
    }

    /// What one of the strict readers made of the text at `line`.
    pub fn strict(line: u64, read: Result<Entry, Message>) -> Found {
        let draft = read.map(|entry| Self::general(line, entry));
        draft.map_err(|cause| Cause::Refused(cause).at(line))
    }

    /// The puzzle that is written on one line as `tokens`.
    pub fn record(line: u64, tokens: &[Token]) -> Found {
        Self::new(Form::Record, &[(line, tokens)])
    }

    /// The puzzle in `lines`, each of which is a line's number and some of the 81 tokens.
    pub fn new(form: Form, lines: &[(u64, &[Token])]) -> Found {
        let line = lines.first().map_or(0, |(line, _)| *line);
        let numbered = lines
            .iter()
            .flat_map(|&(line, tokens)| tokens.iter().map(move |token| (line, token)));
        let count =
            |is: fn(&Token) -> bool| numbered.clone().filter(|(_, token)| is(token)).count();
        let length = numbered.clone().count();
        if length != 81 {
            return Err(Cause::puzzle_length(length).at(line));
        }
        let allows_marks = count(|token| matches!(token, Token::Marks(_))) >= MIN_MARKS
            || count(Token::is_blank) < MIN_MARKS
            || count(|token| matches!(token, Token::Placed(_))) > 0;
        let mut entry = TextBoard::new(text_board::EMPTY);
        for (cell, (line, token)) in text_board::cells().zip(numbered) {
            match token {
                Token::Empty | Token::Blank(_) => {}
                Token::Digit(digit) => entry.givens[cell] = Some(*digit),
                Token::Placed(digit) => entry.progress[cell] = Some(*digit),
                Token::Marks(marks) if allows_marks => *entry.notes_mut(cell) = *marks,
                Token::Marks(marks) => {
                    let times = if marks.len() == 1 { 2 } else { 1 };
                    return Err(Cause::NotACell(marks.to_string().repeat(times)).at(line));
                }
                Token::Bad(text) => return Err(Cause::NotACell(text.clone()).at(line)),
            }
        }
        // A grid that marks the player's digits means its other lone digits as givens.
        if entry.notes.is_some()
            && (entry.progress == text_board::EMPTY
                || !super::plain::is_sound(&entry.givens.to_line()))
        {
            demote_lone_candidates(&mut entry);
        }
        Ok(Self::of(line, form, entry))
    }

    /// Rules a candidate out, as a move does.
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        self.has_moves |= self.entry.notes.is_none();
        self.entry.strike(cell, digit);
    }

    /// The draft, unless its givens clash.
    pub fn check(self) -> Found {
        let givens = self.entry.givens;
        let is_sound = super::plain::is_sound(&givens.to_line());
        match (!is_sound).then(|| Cause::clash(&givens.into())).flatten() {
            Some(clash) => Err(clash.at(self.line)),
            None => Ok(self),
        }
    }

    pub fn into_entry(self) -> Entry {
        let Self { entry, general, .. } = self;
        if let Some(mut general) = general {
            general.title = general.title.or(entry.title);
            return *general;
        }
        match (!self.has_moves)
            .then(|| pencil_marks::puzzle(&entry))
            .flatten()
        {
            Some(puzzle) => Entry {
                title: entry.title,
                ..Entry::new(puzzle)
            },
            None => (*entry).into(),
        }
    }
}

/// Among pencil marks, a lone digit that a peer still lists is a candidate and not yet placed.
fn demote_lone_candidates(entry: &mut TextBoard) {
    let is_listed = |&(cell, digit): &(Cell, _)| {
        text_board::peers(cell)
            .iter()
            .any(|peer| entry.notes_at(peer).contains(digit))
    };
    let listed: CellSet = entry
        .givens
        .iter()
        .filter(is_listed)
        .map(|(cell, _)| cell)
        .collect();
    for cell in listed {
        *entry.notes_mut(cell) = entry.givens[cell].take().into_iter().collect::<DigitSet>();
    }
}

/// Whether `later` has every digit of `earlier` in its place.
pub fn extends(later: &Grid, earlier: &Grid) -> bool {
    earlier
        .iter()
        .all(|(cell, digit)| later[cell] == Some(digit))
}
