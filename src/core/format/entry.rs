use super::marks::Sheet;
use super::words::{self, MAX_RULESET_CHARS, MAX_TITLE_CHARS};
use crate::message;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::text::Message;

/// A puzzle as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its rules and givens.
    pub puzzle: Puzzle,
    /// Its name, where the file has one.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// The setter's own words about its rules, perhaps on several lines.
    pub ruleset: Option<String>,
    /// Whether the file had decoration that is not kept as [artwork](crate::puzzle::Rules::artwork).
    pub is_decorated: bool,
    /// The player's work. In an entry that was read, it keeps to the board's cells and digits, and
    /// has no digit in a given's cell unless fog hides that.
    pub marks: Sheet,
    /// What the reader had to guess or cut to make it, each as a sentence for the user.
    pub warnings: Vec<Message>,
}

/// What to add after showing `shown` of the reader's `count` [guesses](Entry::warnings), if that
/// leaves some out.
pub fn guesses_in_all(count: usize, shown: usize) -> Option<Message> {
    (count > shown).then(|| message!("guess-in-all", count))
}

impl Entry {
    /// A puzzle with no words or marks.
    #[inline]
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            title: None,
            author: None,
            ruleset: None,
            is_decorated: false,
            marks: Sheet::default(),
            warnings: Vec::new(),
        }
    }

    /// The entry with its words made safe to keep and to show, and a warning for any that lose by it.
    pub(super) fn tidied(mut self) -> Self {
        let title = (&mut self.title, "title", MAX_TITLE_CHARS);
        let author = (&mut self.author, "author", MAX_TITLE_CHARS);
        for (text, part, most) in [
            title,
            author,
            (&mut self.ruleset, "ruleset", MAX_RULESET_CHARS),
        ] {
            let Some(raw) = text.take() else { continue };
            if raw.trim().chars().count() > most {
                self.warnings.push(message!("guess-cut-short", part, most));
            }
            if raw.contains(char::REPLACEMENT_CHARACTER) {
                self.warnings.push(message!("guess-lost-letters", part));
            }
            *text = if part == "ruleset" {
                words::ruleset(&raw)
            } else {
                words::title(&raw)
            };
        }
        self
    }

    /// The position after the player's digits, right or wrong, less the candidates that the player
    /// has [ruled out](super::Marks::open_digits).
    pub fn position(&self) -> Position {
        let mut position = Position::of(&self.puzzle);
        let size = self.puzzle.size();
        for cell in size.cells() {
            let marks = &self.marks[cell];
            if let Some(digit) = marks.placed().filter(|&digit| digit <= size.last_digit()) {
                position.place(cell, digit);
            }
            for digit in size.digits() - marks.open_digits() {
                position.strike(Candidate::new(cell, digit));
            }
        }
        position
    }

    /// The entry with only the rules that were read, and no drawing of the setter's.
    #[must_use]
    pub fn undecorated(&self) -> Self {
        Self {
            puzzle: self.puzzle.undecorated(),
            is_decorated: self.is_decorated || self.puzzle.rules().artwork().is_some(),
            ..self.clone()
        }
    }

    /// What to add on finding that it has several solutions, if that may be because a rule is only
    /// drawn or only stated in words.
    pub fn caveat(&self) -> Option<Message> {
        let drawn = self.is_decorated || self.puzzle.rules().artwork().is_some();
        let worded = self.ruleset.is_some();
        (drawn || worded).then(|| message!("entry-caveat", drawn, worded))
    }
}
