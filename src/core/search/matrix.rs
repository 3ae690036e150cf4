//! A puzzle's exact cover, as a search has left it.

use super::board::Origin;
use super::links::{self, Links};
use super::need::Column;
use super::{Need, Snapshot};
use crate::puzzle::Candidate;

/// Whether a row or a column is still in the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Presence {
    /// It is linked in.
    Linked,
    /// A guess took it out, and erasing that guess brings it back.
    Covered,
    /// The givens took it out before the search began.
    Given,
}

/// A digit in a cell, and the needs that it meets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The digit and the cell.
    pub guess: Candidate,
    /// Whether it is still in the matrix.
    pub presence: Presence,
    /// Whether it is on the board, and so part of the cover.
    pub is_chosen: bool,
    /// Where its nodes are, as places in [`Matrix::columns`].
    pub columns: Vec<usize>,
}

/// The whole matrix of Dancing Links, with what has been unlinked from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Matrix {
    /// The cells, and then each house's digits.
    pub columns: Vec<(Need, Presence)>,
    /// By cell, and then by digit.
    pub rows: Vec<Row>,
}

impl Snapshot {
    /// The matrix at this step, if the rules are an exact cover.
    pub fn matrix(&self) -> Option<Matrix> {
        let (rules, mut board) = (&**self.rules(), self.state.board.clone());
        if !links::is_exact_cover(rules) {
            return None;
        }
        let now = Links::new(rules, &board);
        while let Some(&square) = board
            .filled()
            .last()
            .filter(|it| it.origin != Origin::Given)
        {
            board.pop(square.digit?);
        }
        let start = Links::new(rules, &board);

        let all: Vec<_> = links::columns(rules).collect();
        let place = |column: Column| all.partition_point(|it| it.0 < column.0);
        let mut columns: Vec<_> = (all.iter())
            .map(|it| (it.need(rules), Presence::Given))
            .collect();
        let grid = self.grid();
        let row = |guess: Candidate| Row {
            guess,
            presence: Presence::Given,
            is_chosen: grid[guess.cell] == Some(guess.digit),
            columns: links::columns_of(rules, guess).map(place).collect(),
        };
        let mut rows: Vec<_> = links::rows(rules).map(row).collect();
        for (links, presence) in [(start, Presence::Covered), (now, Presence::Linked)] {
            for column in links.open_columns() {
                columns[place(column)].1 = presence;
                for node in links.nodes_in(column).filter(|_| column.house().is_none()) {
                    let index = rows.partition_point(|it| it.guess < links.row(node));
                    rows[index].presence = presence;
                }
            }
        }
        Some(Matrix { columns, rows })
    }
}
