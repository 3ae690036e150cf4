//! Puzzles as a PDF to print.

mod board;
mod canvas;
mod document;
mod page;
mod statements;
mod text;
mod worksheet;

pub use self::worksheet::{WorksheetOptions, worksheet};

use self::document::{Bookmark, Document};
use self::page::{Section, Slot};
use super::any::Entry;
use super::words::one_line;
use crate::logic::Rating;
use crate::message;
use crate::puzzle::Grid;

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookletPuzzle {
    /// The puzzle and its words. Its marks are not printed.
    pub entry: Entry,
    /// Printed with its level.
    pub rating: Option<Rating>,
    /// For the pages at the back, which leave out a puzzle that has none.
    pub solution: Option<Grid>,
}

impl BookletPuzzle {
    /// A puzzle with no rating or solution.
    pub fn new(entry: Entry) -> Self {
        Self {
            entry,
            rating: None,
            solution: None,
        }
    }

    /// Whether the page can show all of the title and the author. PDF's standard fonts have only
    /// Western letters, so `[…]` stands for any others; the bookmark has them in full.
    pub fn title_is_printable(&self) -> bool {
        self.caption()
            .is_none_or(|title| text::is_printable(&title))
    }

    /// What is printed beside its number.
    fn caption(&self) -> Option<String> {
        let words = |text: &Option<String>| text.as_deref().and_then(one_line);
        match (words(&self.entry.title), words(&self.entry.author)) {
            (title, None) => title,
            (None, Some(author)) => Some(message!("booklet-by", author).to_string()),
            (Some(title), Some(author)) => {
                Some(message!("booklet-title-by", title, author).to_string())
            }
        }
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PerPage {
    /// Cells of 19 mm on A4, with room for notes.
    One,
    /// One above the other.
    Two,
    /// Two by two.
    #[default]
    Four,
    /// Two across and three down.
    Six,
}

impl PerPage {
    /// Every choice, from the fewest.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    /// The number of puzzles.
    pub const fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 8.5 x 11 inches.
    Letter,
}

impl Paper {
    /// Width and height in points.
    const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// How a booklet is laid out. Start from `BookletOptions::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookletOptions {
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether the solutions follow at the back.
    pub solutions: bool,
    /// The size of a page.
    pub paper: Paper,
}

/// A vector PDF of `puzzles`, numbered from 1. With none, it has one empty page.
///
/// Unless all are classic, each has its rules stated under it.
pub fn booklet(puzzles: &[BookletPuzzle], options: &BookletOptions) -> Vec<u8> {
    let slots = puzzles
        .iter()
        .zip(1..)
        .map(|(puzzle, number)| Slot { number, puzzle });
    let mut slots: Vec<_> = slots.collect();
    let mut document = Document::new(options.paper);
    let mut bookmarks = Vec::new();

    let is_classic =
        |it: &BookletPuzzle| it.entry.puzzle.classic().is_some() && it.entry.ruleset.is_none();
    let section = match puzzles.iter().all(is_classic) {
        true => Section::Puzzles(options.per_page),
        false => Section::Variants(options.per_page),
    };
    let pages = slots.chunks(section.per_page());
    for slots in pages.chain(puzzles.is_empty().then_some(&[][..])) {
        let page = document.add_page(|canvas, number| page::draw(canvas, section, slots, number));
        bookmarks.extend(slots.iter().map(|slot| Bookmark {
            page,
            text: slot.name(),
        }));
    }

    slots.retain(|slot| options.solutions && slot.puzzle.solution.is_some());
    let section = Section::Solutions;
    for (index, slots) in slots.chunks(section.per_page()).enumerate() {
        let page = document.add_page(|canvas, number| page::draw(canvas, section, slots, number));
        bookmarks.extend((index == 0).then(|| Bookmark {
            page,
            text: section.heading(),
        }));
    }
    document.finish(&bookmarks)
}
