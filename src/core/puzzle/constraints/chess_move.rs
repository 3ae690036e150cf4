use crate::message;
use crate::puzzle::constraint::Constraint;
use crate::puzzle::{CellSet, Digit, Size};
use crate::text::Message;

/// Cells that are this move apart hold different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ChessMove {
    /// Two cells one way, and one the other.
    Knight,
    /// To a cell that touches.
    King,
}

impl Constraint for ChessMove {
    fn name(&self) -> Message {
        match self {
            Self::Knight => message!("anti-knight-name"),
            Self::King => message!("anti-king-name"),
        }
    }

    fn statement(&self, _: Size) -> Message {
        match self {
            Self::Knight => message!("anti-knight-statement"),
            Self::King => message!("anti-king-statement"),
        }
    }

    fn distinct(&self, size: Size, _: &[CellSet]) -> Vec<CellSet> {
        // Downwards only, so that each pair comes once. Rows and columns cover a king's other moves.
        let steps: &[(isize, isize)] = match self {
            Self::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::King => &[(1, -1), (1, 1)],
        };
        let pairs = |cell| {
            let reached =
                (steps.iter()).filter_map(move |&(down, right)| size.step(cell, down, right));
            reached.map(move |other| CellSet::only(cell).with(other))
        };
        size.cells().iter().flat_map(pairs).collect()
    }

    fn repeat(&self, digit: Digit) -> Option<Message> {
        Some(match self {
            Self::Knight => message!("breach-anti-knight", digit),
            Self::King => message!("breach-anti-king", digit),
        })
    }
}
