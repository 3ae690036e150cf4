use crate::{Cell, Digit, House};

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// A digit is considered. A conflict or a placement follows.
    Try {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
    },
    /// The digit just tried is already in the cell's row, column or box.
    Conflict {
        /// Where it was tried.
        cell: Cell,
        /// What was tried.
        digit: Digit,
        /// The first of the cell's row, column and box that has the digit.
        house: House,
        /// The cell of that house that holds it.
        with: Cell,
    },
    /// The digit just tried is written in as a guess.
    Place {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
    },
    /// A digit is written in because nothing else is possible.
    Force {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
        /// The house with no other place for the digit, or `None` if the cell has no other digit.
        house: Option<House>,
    },
    /// The latest guess is erased, with the digits that it forced.
    Backtrack {
        /// Where the guess was.
        cell: Cell,
        /// What it was.
        digit: Digit,
        /// The cell that ran out of digits.
        dead_end: Cell,
        /// How many forced digits go with the guess.
        forced: u8,
    },
    /// The last step: the grid is full.
    Solved,
    /// The last step: the givens clash, or nothing is left to try.
    NoSolution,
}

impl Step {
    /// The cell that it acts on. The last step has none.
    pub const fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Try { cell, .. }
            | Self::Conflict { cell, .. }
            | Self::Place { cell, .. }
            | Self::Force { cell, .. }
            | Self::Backtrack { cell, .. } => Some(cell),
            Self::Solved | Self::NoSolution => None,
        }
    }

    /// What happens: `6 cannot go at row 5, col 4.`
    pub fn sentence(&self) -> String {
        match self {
            Self::Try { cell, digit } => format!("Try {digit} at {cell}."),
            Self::Conflict { cell, digit, .. } => format!("{digit} cannot go at {cell}."),
            Self::Place { cell, digit } => format!("Place {digit} at {cell}."),
            Self::Force { cell, digit, .. } => format!("{digit} is forced at {cell}."),
            Self::Backtrack { cell, digit, .. } => format!("Erase {digit} from {cell}."),
            Self::Solved => "Solved.".to_owned(),
            Self::NoSolution => "No solution.".to_owned(),
        }
    }

    /// Why it happens: `Its column already has a 6, at row 7, col 4.` Empty for a try.
    pub fn reason(&self) -> String {
        match *self {
            Self::Try { .. } => String::new(),
            Self::Conflict {
                digit, house, with, ..
            } => {
                let article = if digit.get() == 8 { "an" } else { "a" };
                format!(
                    "Its {} already has {article} {digit}, at {with}.",
                    house.kind()
                )
            }
            Self::Place { digit, .. } => format!("Its row, column and box have no {digit} yet."),
            Self::Force { house: None, .. } => "No other digit fits this cell.".to_owned(),
            Self::Force {
                digit,
                house: Some(house),
                ..
            } => {
                format!("Its {} has no other place for {digit}.", house.kind())
            }
            Self::Backtrack {
                dead_end, forced, ..
            } => {
                let (row, column) = (dead_end.row() + 1, dead_end.column() + 1);
                let cause = format!("Row {row}, col {column} ran out of digits");
                match forced {
                    0 => format!("{cause}."),
                    1 => format!("{cause}; 1 forced digit goes too."),
                    _ => format!("{cause}; {forced} forced digits go too."),
                }
            }
            Self::Solved => "Every cell is filled, and no digits clash.".to_owned(),
            Self::NoSolution => "Every way to fill the grid has a clash.".to_owned(),
        }
    }
}
