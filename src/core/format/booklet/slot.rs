//! One puzzle of a booklet, and what it is called there.

use super::typesetter::Typesetter;
use crate::format::Entry;
use crate::format::words::one_line;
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

    pub(super) fn is_printable(&self, setter: &Typesetter) -> bool {
        self.caption(setter)
            .is_none_or(|title| setter.can_print(&title))
    }

    /// What is printed beside its number.
    pub(super) fn caption(&self, setter: &Typesetter) -> Option<String> {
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

/// A puzzle and its number in the booklet.
pub struct Slot<'a> {
    pub number: usize,
    pub puzzle: &'a BookletPuzzle,
}

impl Slot<'_> {
    pub fn name(&self, setter: &Typesetter) -> String {
        let number = self.number;
        setter.say(match self.puzzle.caption(setter) {
            Some(title) => message!("booklet-titled", number, title),
            None => message!("booklet-puzzle", number),
        })
    }
}
