use super::prelude::*;

/// Cells that are this move apart hold different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ChessMove {
    /// Two cells one way, and one the other.
    Knight,
    /// To a cell that touches.
    King,
}

/// The steps go downwards only, so that each pair comes once.
fn keep_apart(steps: &[(isize, isize)], to: &mut Lowering) {
    for cell in to.size.cells() {
        for &(down, right) in steps {
            if let Some(other) = to.size.step(cell, down, right) {
                to.distinct(CellSet::only(cell).with(other));
            }
        }
    }
}

pub static ANTI_KNIGHT: Spec = Spec {
    lower: |_, to| keep_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)], to),
    name: || message!("anti-knight-name"),
    statement: |_, _| message!("anti-knight-statement"),
    repeat: Some(|digit| message!("breach-anti-knight", digit)),
    ..Spec::new(
        "anti-knight",
        Placement::Board,
        Key::Own("antiknight"),
        Style::Unseen,
    )
};

pub static ANTI_KING: Spec = Spec {
    // Rows and columns cover a king's other moves.
    lower: |_, to| keep_apart(&[(1, -1), (1, 1)], to),
    name: || message!("anti-king-name"),
    statement: |_, _| message!("anti-king-statement"),
    repeat: Some(|digit| message!("breach-anti-king", digit)),
    ..Spec::new(
        "anti-king",
        Placement::Board,
        Key::Own("antiking"),
        Style::Unseen,
    )
};
