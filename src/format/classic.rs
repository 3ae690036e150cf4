//! The 9 x 9 interface, over the general one in [`any`].

use std::fmt;
use std::io::{self, Read};

use super::read::{Drafts, Item};
use super::write::{Document, body};
use super::{Entry, Format, Paper, PerPage, ReadError, any};
use crate::logic::Rating;
use crate::text::Catalogue;
use crate::{Cell, DigitSet, Grid};

/// Notes arrive as a list of candidates. Only those that no digit on the board explains count as
/// struck, so that what a wrong digit removed is not held against the player.
impl From<Entry> for any::Entry {
    #[inline]
    fn from(classic: Entry) -> Self {
        let mut entry = Self::new(classic.givens.into());
        if classic.notes.is_some() || classic.progress != Grid::EMPTY {
            entry.marks = marks(&classic);
        }
        entry.title = classic.title;
        entry
    }
}

fn marks(entry: &Entry) -> any::Sheet {
    let digits = Grid::from_fn(|cell| entry.givens[cell].or(entry.progress[cell]));
    let marks_at = |cell: Cell| {
        let notes = entry.notes_at(cell);
        let has_list = !notes.is_empty() && digits[cell].is_none();
        let mut marks = any::Marks {
            digit: entry.progress[cell].map(Into::into),
            ..any::Marks::default()
        };
        if has_list {
            (marks.corner, marks.listed) = (notes.into(), true);
            marks.struck = (digits.allowed(cell) - notes).into();
        }
        (cell.into(), marks)
    };
    (!entry.givens.filled()).iter().map(marks_at).collect()
}

impl any::Entry {
    /// The same entry, if its puzzle is 9 x 9 with the usual boxes and no other rule. Of its marks,
    /// the digits are kept, and the candidates of each cell in which the player keeps them.
    #[inline]
    pub fn classic(&self) -> Option<Entry> {
        let mut entry = Entry::new(self.puzzle.classic()?);
        entry.title.clone_from(&self.title);
        if !self.marks.is_empty() {
            add_marks(&mut entry, &self.marks);
        }
        Some(entry)
    }
}

fn add_marks(entry: &mut Entry, sheet: &any::Sheet) {
    entry.add_progress(&Grid::from_fn(|cell| {
        sheet[cell.into()].placed()?.classic()
    }));
    let digits = Grid::from_fn(|cell| entry.givens[cell].or(entry.progress[cell]));
    for cell in !digits.filled() {
        let marks = &sheet[cell.into()];
        let possible: DigitSet = digits.allowed(cell) | marks.notes().classic();
        if marks.has_candidates() {
            *entry.notes_mut(cell) = possible & marks.open_digits().classic();
        }
    }
}

/// The puzzles in a stream, one at a time, in constant memory.
///
/// A bad entry gives an error in its place and reading goes on, unless the error
/// [is fatal](ReadError::is_fatal). Input that holds no puzzle gives nothing. A puzzle of another
/// size or with further rules is a bad entry here: [`any::Reader`] reads those.
pub struct Reader<R>(Drafts<R>);

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self(Drafts::new(input))
    }

    /// The next item, if it can be had without reading more input, which might block.
    #[inline]
    pub fn next_ready(&mut self) -> Option<Result<Entry, ReadError>> {
        self.0.next_ready().map(entry)
    }
}

#[inline]
fn entry(item: Item) -> Result<Entry, ReadError> {
    match item {
        Item::Plain(givens) => Ok(Entry::new(givens)),
        Item::Other(found) => found.map_err(ReadError::into_classic)?.into_classic(),
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(entry)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Every puzzle in `bytes`, or in its place the reason that it is none.
pub fn read_all(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    Reader::new(bytes).collect()
}

/// A whole file that holds `entry`, with its progress, notes and title where `format` has them.
pub fn write(entry: &Entry, format: Format) -> String {
    format.opening(entry.title.as_deref()) + &body::classic(entry, format) + format.closing()
}

/// Writes any number of puzzles as one file, keeping none of them in memory.
#[derive(Debug)]
pub struct Writer<W>(Document<W>);

impl<W: io::Write> Writer<W> {
    /// A writer to `output`, which should be buffered.
    pub fn new(output: W, format: Format) -> Self {
        Self(Document::new(output, format))
    }

    /// Adds a puzzle.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        let body = body::classic(entry, self.0.format);
        self.0.add(entry.title.as_deref(), &body)
    }

    /// The output, to flush it or to write between puzzles.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.0.output
    }

    /// Ends the file, flushes the output and gives it back.
    pub fn finish(self) -> io::Result<W> {
        self.0.finish()
    }
}

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookletPuzzle {
    /// Its digits.
    pub givens: Grid,
    /// Printed beside its number.
    pub title: Option<String>,
    /// Printed with its level.
    pub rating: Option<Rating>,
    /// For the pages at the back, which leave out a puzzle that has none.
    pub solution: Option<Grid>,
}

impl BookletPuzzle {
    /// Whether the page can show all of the title. The font has Latin, Greek and Cyrillic
    /// letters, and `[…]` stands for any others; the bookmark has the title in full.
    pub fn title_is_printable(&self) -> bool {
        let (puzzles, options) = ([self.general()], any::BookletOptions::default());
        let booklet = any::Booklet::new(&puzzles, &options, Catalogue::english());
        booklet.unprintable().count() == 0
    }

    fn general(&self) -> any::BookletPuzzle {
        let mut entry = any::Entry::new(self.givens.into());
        entry.title.clone_from(&self.title);
        any::BookletPuzzle {
            entry,
            rating: self.rating,
            solution: self.solution.map(Into::into),
        }
    }
}

/// How a booklet is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BookletOptions {
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether the solutions follow at the back.
    pub solutions: bool,
    /// The size of a page.
    pub paper: Paper,
}

/// A vector PDF of `puzzles`, numbered from 1. With none, it has one empty page.
pub fn booklet(puzzles: &[BookletPuzzle], options: &BookletOptions) -> Vec<u8> {
    let puzzles: Vec<_> = puzzles.iter().map(BookletPuzzle::general).collect();
    let options = any::BookletOptions {
        per_page: options.per_page,
        solutions: options.solutions,
        paper: options.paper,
        ..any::BookletOptions::default()
    };
    any::Booklet::new(&puzzles, &options, Catalogue::english()).pdf()
}
