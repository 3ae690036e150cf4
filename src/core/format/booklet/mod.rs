//! Puzzles as a PDF to print.

mod board;
mod canvas;
mod content;
mod cover;
mod document;
mod embedding;
mod options;
mod page;
mod slot;
mod statements;
mod style;
mod typesetter;
mod volume;
mod worksheet;

pub use self::canvas::{Mark, Page, Stroke};
pub use self::options::{BookletOptions, Paper, PerPage};
pub use self::slot::BookletPuzzle;
pub use self::typesetter::Font;
pub use self::volume::Booklet;
pub use self::worksheet::{Worksheet, WorksheetOptions};

use self::canvas::Canvas;
use self::document::Document;
use self::page::Section;
use self::slot::Slot;
use crate::message;

impl<'a> Booklet<'a> {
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
}
