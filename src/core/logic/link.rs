//! The inferences that chains are made of.

use crate::puzzle::{Candidate, Cell, CellSet, Digit};

/// The claim that one of some cells holds a digit: a candidate, or a group that acts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// The cells.
    pub cells: CellSet,
}

/// An inference from one candidate to another, or between groups of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Link {
    /// The candidate argued from, or the first of its group.
    pub from: Candidate,
    /// The candidate argued to, or the first of its group.
    pub to: Candidate,
    /// Strong: `from` being false makes `to` true. Weak: `from` being true makes `to` false.
    pub strong: bool,
    cells: [CellSet; 2],
}

impl Node {
    /// That one of `cells` holds `digit`.
    pub const fn new(digit: Digit, cells: CellSet) -> Self {
        Self { digit, cells }
    }

    /// Its candidates, in row order.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        (self.cells.iter()).map(move |cell| Candidate::new(cell, self.digit))
    }

    /// Its candidate, unless it is a group.
    pub fn single(self) -> Option<Candidate> {
        Some(Candidate::new(self.cells.single()?, self.digit))
    }

    pub(super) fn leader(self) -> Candidate {
        Candidate::new(self.cells.first().unwrap_or(Cell::FIRST), self.digit)
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self::new(digit, CellSet::only(cell))
    }
}

impl Link {
    /// If `from` is false, `to` is true.
    pub fn strong(from: impl Into<Node>, to: impl Into<Node>) -> Self {
        Self::new(from.into(), to.into(), true)
    }

    /// If `from` is true, `to` is false.
    pub fn weak(from: impl Into<Node>, to: impl Into<Node>) -> Self {
        Self::new(from.into(), to.into(), false)
    }

    /// What it argues from and to, with the whole of each group.
    pub fn ends(&self) -> [Node; 2] {
        [
            Node::new(self.from.digit, self.cells[0]),
            Node::new(self.to.digit, self.cells[1]),
        ]
    }

    pub(super) fn new(from: Node, to: Node, strong: bool) -> Self {
        Self {
            from: from.leader(),
            to: to.leader(),
            strong,
            cells: [from.cells, to.cells],
        }
    }

    /// The links along a chain: strong, weak, strong and so on.
    pub(super) fn alternating(chain: &[Node]) -> Vec<Self> {
        let link = |(index, pair): (usize, &[Node])| Self::new(pair[0], pair[1], index % 2 == 0);
        chain.windows(2).enumerate().map(link).collect()
    }
}
