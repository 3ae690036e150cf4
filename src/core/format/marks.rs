//! What a player has written on a puzzle.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Tints;
use crate::logic::Link;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Puzzle};

/// Who wrote a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// The player, who may be wrong.
    #[default]
    Player,
    /// The player, who has not confirmed it yet.
    Draft,
    /// A hint.
    Hint,
    /// The solver.
    Solver,
}

/// A set of colours, each a number from 1 to 16. What they look like is up to the theme.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Colours(pub(in crate::format) DigitSet);

impl Colours {
    /// Whether it has none.
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// With `colour` if it is `wanted`, and otherwise without it.
    #[must_use]
    pub fn setting(self, colour: u8, wanted: bool) -> Self {
        self.iter()
            .filter(|&it| it != colour)
            .chain(wanted.then_some(colour))
            .collect()
    }

    /// Its members, from the lowest.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        self.0.iter().map(Digit::get)
    }
}

/// A number that is not from 1 to 16 is left out.
impl FromIterator<u8> for Colours {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        Self(numbers.into_iter().filter_map(Digit::new).collect())
    }
}

impl fmt::Debug for Colours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Everything written in one cell. Start from `Marks::default()`, which is blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Marks {
    /// A digit that is not a given. It may be wrong.
    pub digit: Option<Digit>,
    /// Who wrote the digit.
    pub ink: Ink,
    /// Reminders. A digit that is missing from them is not ruled out.
    pub corner: DigitSet,
    /// A claim: everything that the player thinks the cell can still be.
    pub centre: DigitSet,
    /// Candidates that the player has ruled out.
    pub struck: DigitSet,
    /// The notes began as the full list of candidates, so removing one strikes it.
    pub listed: bool,
    /// The cell's colours.
    pub colours: Colours,
    /// The colours of single candidates.
    pub tints: Tints,
}

impl Marks {
    const BLANK: Self = Self {
        digit: None,
        ink: Ink::Player,
        corner: DigitSet::EMPTY,
        centre: DigitSet::EMPTY,
        struck: DigitSet::EMPTY,
        listed: false,
        colours: Colours(DigitSet::EMPTY),
        tints: Tints::NONE,
    };

    /// Its digit, unless that is only a draft.
    pub fn placed(&self) -> Option<Digit> {
        self.digit.filter(|_| self.ink != Ink::Draft)
    }

    /// The digits that the player has not ruled out here, up to 16 on any board.
    pub fn open_digits(&self) -> DigitSet {
        let claimed = if self.claims() {
            self.centre
        } else {
            DigitSet::ALL
        };
        claimed - self.struck
    }

    /// Whether the centre notes rule anything out. A full list there does not, as it may lack a
    /// digit only because a peer held it for a while.
    pub(in crate::format) fn claims(&self) -> bool {
        let is_the_list = self.listed && self.corner.is_empty();
        !self.centre.is_empty() && !is_the_list
    }

    /// Whether its notes stand for the cell's candidates, and are more than reminders.
    pub(in crate::format) fn has_candidates(&self) -> bool {
        self.listed || self.open_digits() != DigitSet::ALL
    }

    pub(in crate::format) fn notes(&self) -> DigitSet {
        self.corner | self.centre
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self::BLANK
    }
}

/// The [`Marks`] of every cell, indexed by [`Cell`], and the links between candidates. It takes no
/// room until something is written.
#[derive(Clone, Default)]
pub struct Sheet {
    cells: Option<Box<[Marks; Cell::COUNT]>>,
    /// The links that the player has drawn, oldest first. They may not hold.
    pub links: Vec<Link>,
}

impl Sheet {
    /// The player's digits on `puzzle`, and a list of candidates for each cell that has `notes`.
    /// Only the candidates that no digit on the board explains count as struck, so that what a
    /// wrong digit removed is not held against the player.
    pub fn listing(puzzle: &Puzzle, progress: &Grid, notes: impl Fn(Cell) -> DigitSet) -> Self {
        let (rules, givens) = (puzzle.rules(), puzzle.givens());
        let digits = Grid::from_fn(puzzle.size(), |cell| givens[cell].or(progress[cell]));
        let marks_at = |cell: Cell| {
            let (mut marks, notes) = (Marks::BLANK, notes(cell));
            marks.digit = digits[cell];
            if !notes.is_empty() && marks.digit.is_none() {
                (marks.corner, marks.listed) = (notes, true);
                marks.struck = rules.allowed(cell) - digits.digits_in(rules.peers(cell)) - notes;
            }
            (cell, marks)
        };
        givens.blanks().iter().map(marks_at).collect()
    }

    /// The cells that are not blank, in row order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &Marks)> {
        let cells = self.cells.iter().flat_map(|cells| cells.iter().enumerate());
        let written = cells.filter(|(_, marks)| **marks != Marks::BLANK);
        written.map(|(index, marks)| (Cell::from_index(index), marks))
    }

    /// Whether every cell is blank, and there is no link.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.links.is_empty() && (self.cells.is_none() || self.iter().next().is_none())
    }
}

impl Index<Cell> for Sheet {
    type Output = Marks;

    fn index(&self, cell: Cell) -> &Marks {
        (self.cells.as_ref()).map_or(&Marks::BLANK, |cells| &cells[cell.index()])
    }
}

impl IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Marks {
        let blank = || Box::new([Marks::BLANK; Cell::COUNT]);
        &mut self.cells.get_or_insert_with(blank)[cell.index()]
    }
}

impl FromIterator<(Cell, Marks)> for Sheet {
    fn from_iter<I: IntoIterator<Item = (Cell, Marks)>>(cells: I) -> Self {
        let mut sheet = Self::default();
        let written = cells.into_iter().filter(|(_, it)| *it != Marks::BLANK);
        written.for_each(|(cell, marks)| sheet[cell] = marks);
        sheet
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        self.links == other.links && self.iter().eq(other.iter())
    }
}

impl Eq for Sheet {}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map()
            .entries(self.iter())
            .entry(&"links", &self.links)
            .finish()
    }
}
