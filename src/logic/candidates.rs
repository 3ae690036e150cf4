//! Sets and tables over all 729 candidates, for the techniques that follow links.

use std::ops::{Index, IndexMut};

use super::board::Board;
use crate::{Candidate, CellSet};

#[derive(Clone, Copy, Debug, Default)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[digit.index()].contains(cell)
    }

    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[digit.index()].insert(cell);
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[digit.index()].remove(cell);
    }

    /// The members that are false if `candidate` is true: its digit in its peers and, if
    /// `in_cell`, the other digits in its cell.
    pub fn rivals(
        &self,
        board: &Board,
        Candidate { cell, digit }: Candidate,
        in_cell: bool,
    ) -> impl Iterator<Item = Candidate> {
        let others = board
            .candidates(cell)
            .without(digit)
            .iter()
            .map(move |other| Candidate::new(cell, other));
        let peers = (self.0[digit.index()] & cell.peers()).iter();
        others
            .filter(move |&other| in_cell && self.contains(other))
            .chain(peers.map(move |peer| Candidate::new(peer, digit)))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates.into_iter().for_each(|it| set.insert(it));
        set
    }
}

/// A value for each candidate.
#[derive(Clone, Debug)]
pub struct ByCandidate<T>(Vec<T>);

impl<T: Clone> ByCandidate<T> {
    pub fn new(value: T) -> Self {
        Self(vec![value; 81 * 9])
    }
}

impl<T> Index<Candidate> for ByCandidate<T> {
    type Output = T;

    fn index(&self, Candidate { cell, digit }: Candidate) -> &T {
        &self.0[cell.index() * 9 + digit.index()]
    }
}

impl<T> IndexMut<Candidate> for ByCandidate<T> {
    fn index_mut(&mut self, Candidate { cell, digit }: Candidate) -> &mut T {
        &mut self.0[cell.index() * 9 + digit.index()]
    }
}
