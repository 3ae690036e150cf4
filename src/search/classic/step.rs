use crate::puzzle::{CellSet, Rules, Size};
use crate::search::any::{self, Need, Obstacle, View};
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
        any::Step::from(*self).sentence().to_string()
    }

    /// Why it happens: `Its column already has a 6, at row 7, col 4.` Empty for a try.
    pub fn reason(&self) -> String {
        let reason = any::Step::from(*self).reason(&Rules::plain(Size::CLASSIC));
        reason.map(|it| it.to_string()).unwrap_or_default()
    }

    /// The same step, if it is of a classic puzzle.
    #[inline]
    pub(super) fn narrowed(step: any::Step) -> Option<Self> {
        let (Some(cell), Some(digit)) = (step.cell(), step.digit()) else {
            return Some(if step == any::Step::Solved {
                Self::Solved
            } else {
                Self::NoSolution
            });
        };
        let (cell, digit) = (cell.classic()?, digit.classic()?);
        Some(match step {
            any::Step::Try { .. } => Self::Try { cell, digit },
            any::Step::Conflict {
                obstacle: Obstacle::House(house),
                with,
                ..
            } => {
                let (house, with) = (House::from_index(house.index()), with.first()?.classic()?);
                Self::Conflict {
                    cell,
                    digit,
                    house,
                    with,
                }
            }
            any::Step::Place { .. } => Self::Place { cell, digit },
            any::Step::Force { house, .. } => {
                let house = house.map(|house| House::from_index(house.index()));
                Self::Force { cell, digit, house }
            }
            any::Step::Backtrack {
                dead_end, forced, ..
            } => {
                let (dead_end, forced) = (dead_end.cell()?.classic()?, forced.try_into().ok()?);
                Self::Backtrack {
                    cell,
                    digit,
                    dead_end,
                    forced,
                }
            }
            _ => return None,
        })
    }
}

impl From<Step> for any::Step {
    fn from(step: Step) -> Self {
        match step {
            Step::Try { cell, digit } => Self::Try {
                cell: cell.into(),
                digit: digit.into(),
            },
            Step::Conflict {
                cell,
                digit,
                house,
                with,
            } => Self::Conflict {
                cell: cell.into(),
                digit: digit.into(),
                obstacle: Obstacle::House(house.into()),
                with: CellSet::only(with.into()),
            },
            Step::Place { cell, digit } => Self::Place {
                cell: cell.into(),
                digit: digit.into(),
                house: None,
            },
            Step::Force { cell, digit, house } => Self::Force {
                cell: cell.into(),
                digit: digit.into(),
                house: house.map(Into::into),
            },
            Step::Backtrack {
                cell,
                digit,
                dead_end,
                forced,
            } => Self::Backtrack {
                cell: cell.into(),
                digit: digit.into(),
                dead_end: Need::Cell(dead_end.into()),
                forced: forced.into(),
            },
            Step::Solved => Self::Solved,
            Step::NoSolution => Self::NoSolution,
        }
    }
}

impl View {
    /// Whether it shows `step`.
    pub const fn shows(self, step: &Step) -> bool {
        !matches!(
            (self, step),
            (Self::Moves, Step::Try { .. } | Step::Conflict { .. })
        )
    }
}
