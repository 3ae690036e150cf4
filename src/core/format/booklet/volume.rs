//! What is in a booklet.

use super::slot::Slot;
use super::typesetter::Typesetter;
use super::{BookletOptions, BookletPuzzle};
use crate::format::words;
use crate::message;
use crate::text::Catalogue;

/// Puzzles, numbered from 1, laid out on pages. With none, it has one empty page.
///
/// Unless all are classic, each has its rules stated under it.
pub struct Booklet<'a> {
    pub(super) puzzles: Vec<Slot<'a>>,
    /// Those whose solutions are printed.
    pub(super) solved: Vec<Slot<'a>>,
    /// Whether they all are, so that their one rule is stated once.
    pub(super) is_classic: bool,
    pub(super) options: &'a BookletOptions,
    pub(super) setter: Typesetter<'a>,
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

    pub(super) fn title(&self) -> String {
        words::title(&self.options.title)
            .unwrap_or_else(|| self.setter.say(message!("booklet-heading")))
    }

    pub(super) fn author(&self) -> Option<String> {
        words::title(&self.options.author)
    }
}
