//! When each move was made, and what it wrote. Unlike the undo history, it keeps what was undone.
//!
//! It is held as it is stored: `1200 r1c3:5 r1c4+27;3050 r1c3`. Moves have semicolons between, and
//! each is its time in milliseconds and then the cells that it changed.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_lab::format::{Ink, Marks, Sheet};
use sudoku_lab::puzzle::{Cell, Digit, DigitSet, Size};

use super::text_form;

/// Several thousand moves.
const MOST_BYTES: usize = 64 << 10;

/// As much of a cell as a review shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Digit(Digit),
    /// By a hint or the solver.
    GivenAway(Digit),
    /// Reminders, or nothing at all.
    Notes(DigitSet),
    /// All that the player thinks it can be.
    Candidates(DigitSet),
}

impl Content {
    pub const BLANK: Self = Self::Notes(DigitSet::EMPTY);

    fn of(marks: &Marks) -> Self {
        match marks.placed() {
            Some(digit) if marks.ink == Ink::Player => Self::Digit(digit),
            Some(digit) => Self::GivenAway(digit),
            None if !marks.centre.is_empty() => Self::Candidates(marks.centre),
            None if marks.listed => Self::Candidates(marks.corner),
            None => Self::Notes(marks.corner),
        }
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::GivenAway(digit) => Some(digit),
            _ => None,
        }
    }

    fn text(self) -> String {
        match self {
            Self::BLANK => String::new(),
            Self::Digit(digit) => format!(":{digit}"),
            Self::GivenAway(digit) => format!("!{digit}"),
            Self::Notes(digits) => format!("+{digits}"),
            Self::Candidates(digits) => format!("={digits}"),
        }
    }

    fn read(text: &str, size: Size) -> Option<Self> {
        let (sign, digits) = text.split_at_checked(1).unwrap_or(("+", ""));
        let digits =
            text_form::parse::<DigitSet>(digits).filter(|it| it.is_subset(size.digits()))?;
        Some(match sign {
            ":" => Self::Digit(digits.single()?),
            "!" => Self::GivenAway(digits.single()?),
            "+" => Self::Notes(digits),
            _ => Self::Candidates(digits),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// On the game's clock.
    pub at: Duration,
    pub changes: Vec<(Cell, Content)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log(String);

impl Log {
    /// With the move from `before` to `after`, or `None` if that makes it too long to keep.
    pub fn with(mut self, at: Duration, before: &Sheet, after: &Sheet) -> Option<Self> {
        let change = |cell: Cell| {
            let content = Content::of(&after[cell]);
            (content != Content::of(&before[cell])).then(|| format!(" {cell:?}{}", content.text()))
        };
        let changes: String = Size::MAX.cells().iter().filter_map(change).collect();
        if !changes.is_empty() {
            let separator = if self.0.is_empty() { "" } else { ";" };
            self.0 += &format!("{separator}{}{changes}", at.as_millis());
        }
        (self.bytes() <= MOST_BYTES).then_some(self)
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    /// The time of the first move that this has beyond `earlier`, or `Some(None)` if it has none.
    /// `None` if it lacks one of those of `earlier`.
    pub fn beyond(&self, earlier: &Self) -> Option<Option<Duration>> {
        let rest = self.0.strip_prefix(&earlier.0)?;
        if rest.is_empty() {
            return Some(None);
        }
        let rest = rest.strip_prefix(if earlier.0.is_empty() { "" } else { ";" })?;
        let time = rest.split(' ').next()?.parse().ok()?;
        Some(Some(Duration::from_millis(time)))
    }

    /// `None` if it is garbled, or not of a board of this size.
    pub fn moves(&self, size: Size) -> Option<Vec<Move>> {
        let change = |word: &str| {
            let (cell, content) =
                word.split_at(word.find([':', '!', '+', '=']).unwrap_or(word.len()));
            Some((
                text_form::parse::<Cell>(cell).filter(|&it| size.cells().contains(it))?,
                Content::read(content, size)?,
            ))
        };
        let read = |text: &str| {
            let mut words = text.split(' ');
            let at = Duration::from_millis(words.next()?.parse::<u32>().ok()?.into());
            Some(Move {
                at,
                changes: words.map(change).collect::<Option<_>>()?,
            })
        };
        let moves: Vec<_> = self.0.split(';').map(read).collect::<Option<_>>()?;
        moves.is_sorted_by_key(|it| it.at).then_some(moves)
    }
}
