//! Puzzles as a PDF to print.

mod board;
mod canvas;
mod content;
mod cover;
mod document;
mod embedding;
mod page;
mod statements;
mod typesetter;
mod worksheet;

pub use self::canvas::{Font, Mark, Page, Stroke};
pub use self::worksheet::{Worksheet, WorksheetOptions};

use self::canvas::Canvas;
use self::document::Document;
use self::page::{Section, Slot};
use self::typesetter::Typesetter;
use super::Entry;
use super::words::{self, one_line};
use crate::logic::Rating;
use crate::message;
use crate::puzzle::Grid;
use crate::text::Catalogue;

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

    fn is_printable(&self, setter: &Typesetter) -> bool {
        self.caption(setter)
            .is_none_or(|title| setter.can_print(&title))
    }

    /// What is printed beside its number.
    fn caption(&self, setter: &Typesetter) -> Option<String> {
        let words = |text: &Option<String>| text.as_deref().and_then(one_line);
        match (words(&self.entry.title), words(&self.entry.author)) {
            (title, None) => title,
            (None, Some(author)) => Some(setter.say(message!("booklet-by", author))),
            (Some(title), Some(author)) => {
                Some(setter.say(message!("booklet-title-by", title, author)))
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookletOptions {
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether the solutions follow at the back.
    pub solutions: bool,
    /// The size of a page.
    pub paper: Paper,
    /// For the cover and the head of each page. It may be empty.
    pub title: String,
    /// For the cover and the foot of each page. It may be empty.
    pub author: String,
    /// Whether a cover comes first.
    pub cover: bool,
    /// Whether levels and ratings are left out, as for a contest.
    pub hides_ratings: bool,
}

/// Puzzles, numbered from 1, laid out on pages. With none, it has one empty page.
///
/// Unless all are classic, each has its rules stated under it.
pub struct Booklet<'a> {
    puzzles: Vec<Slot<'a>>,
    /// Those whose solutions are printed.
    solved: Vec<Slot<'a>>,
    /// Whether they all are, so that their one rule is stated once.
    is_classic: bool,
    options: &'a BookletOptions,
    setter: Typesetter<'a>,
}

impl<'a> Booklet<'a> {
    /// A booklet in the language of `catalogue`.
    pub fn new(
        puzzles: &'a [BookletPuzzle],
        options: &'a BookletOptions,
        catalogue: &'a Catalogue,
    ) -> Self {
        let is_classic =
            |it: &BookletPuzzle| it.entry.puzzle.classic().is_some() && it.entry.ruleset.is_none();
        let slots = || {
            puzzles
                .iter()
                .zip(1..)
                .map(|(puzzle, number)| Slot { number, puzzle })
        };
        Self {
            puzzles: slots().collect(),
            solved: slots()
                .filter(|it| options.solutions && it.puzzle.solution.is_some())
                .collect(),
            is_classic: puzzles.iter().all(is_classic),
            options,
            setter: Typesetter::new(catalogue),
        }
    }

    /// Whether the font has all the letters of its own title and author.
    pub fn title_is_printable(&self) -> bool {
        [Some(self.title()), self.author()]
            .iter()
            .flatten()
            .all(|it| self.setter.can_print(it))
    }

    /// The numbers of the puzzles whose title or author has letters that the font lacks. `[…]`
    /// stands for those on the page, and the bookmark has them in full.
    pub fn unprintable(&self) -> impl Iterator<Item = usize> {
        let slots = self
            .puzzles
            .iter()
            .filter(|it| !it.puzzle.is_printable(&self.setter));
        slots.map(|it| it.number)
    }

    /// How many pages it has, with the cover.
    pub fn page_count(&self) -> usize {
        usize::from(self.options.cover)
            + self.puzzle_pages()
            + self.solved.len().div_ceil(Section::Solutions.per_page())
    }

    /// The page at `index`, from 0. Past the last, a page has no puzzles.
    pub fn page(&self, index: usize) -> Page {
        let mut canvas = Canvas::new(self.options.paper.size(), &self.setter);
        match self.contents(index) {
            Some((section, slots)) => page::draw(&mut canvas, self, section, slots, index + 1),
            None => cover::draw(&mut canvas, self),
        }
        canvas.finish()
    }

    /// All of it as a vector PDF, with its fonts embedded.
    pub fn pdf(&self) -> Vec<u8> {
        let mut document = Document::new(&self.setter);
        for index in 0..self.page_count() {
            let bookmarks: Vec<_> = match self.contents(index) {
                Some((Section::Solutions, _))
                    if index == usize::from(self.options.cover) + self.puzzle_pages() =>
                {
                    vec![self.setter.say(message!("booklet-solutions"))]
                }
                Some((Section::Solutions, _)) | None => Vec::new(),
                Some((_, slots)) => slots.iter().map(|it| it.name(&self.setter)).collect(),
            };
            document.add_page(&self.page(index), bookmarks);
        }
        document.finish(&self.title(), self.author().as_deref())
    }

    fn puzzle_pages(&self) -> usize {
        self.puzzles
            .len()
            .div_ceil(self.options.per_page.count())
            .max(1)
    }

    /// `None` is the cover.
    fn contents(&self, index: usize) -> Option<(Section, &[Slot<'a>])> {
        let index = index.checked_sub(self.options.cover.into())?;
        let (section, slots, index) = match index.checked_sub(self.puzzle_pages()) {
            None => (
                Section::Puzzles(self.options.per_page),
                &self.puzzles,
                index,
            ),
            Some(index) => (Section::Solutions, &self.solved, index),
        };
        Some((
            section,
            slots
                .chunks(section.per_page())
                .nth(index)
                .unwrap_or_default(),
        ))
    }

    fn title(&self) -> String {
        words::title(&self.options.title)
            .unwrap_or_else(|| self.setter.say(message!("booklet-heading")))
    }

    fn author(&self) -> Option<String> {
        words::title(&self.options.author)
    }
}
