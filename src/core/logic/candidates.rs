//! Sets and tables over candidates, for the techniques that follow links.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::board::Board;
use super::link::Node;
use crate::puzzle::{Candidate, Cell, CellSet, Digit};

#[derive(Clone, Copy, Debug, Default)]
pub struct CandidateSet([CellSet; Digit::COUNT]);

impl CandidateSet {
    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[digit.index()].contains(cell)
    }

    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[digit.index()].insert(cell);
    }

    /// Adds the candidates that are false if `node` is true.
    pub fn add_rivals_of(&mut self, board: &Board, node: Node) {
        self.0[node.digit.index()] |= board.seeing(node.digit, node.cells);
        if let Some(cell) = node.cells.single() {
            for other in board.candidates(cell).without(node.digit) {
                self.0[other.index()].insert(cell);
            }
        }
    }

    /// The candidates that are false if all of `nodes` are true.
    pub fn rivals_of(board: &Board, nodes: &[Node]) -> Self {
        let mut set = Self::default();
        nodes.iter().for_each(|&it| set.add_rivals_of(board, it));
        set
    }

    /// The members that are also in `other`.
    pub fn shared_with(&self, other: &Self, board: &Board) -> Vec<Candidate> {
        let mut shared = Vec::new();
        for digit in board.digits() {
            let cells = self.0[digit.index()] & other.0[digit.index()];
            shared.extend(Node::new(digit, cells).candidates());
        }
        shared
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates.into_iter().for_each(|it| set.insert(it));
        set
    }
}

/// A value for each candidate of one board. Forcing chains keep many, so they are numbered densely.
#[derive(Clone, Debug)]
pub struct ByCandidate<T> {
    numbers: Arc<[[u16; Digit::COUNT]; Cell::COUNT]>,
    values: Vec<T>,
}

impl<T: Clone> ByCandidate<T> {
    pub fn new(board: &Board, value: T) -> Self {
        let (mut numbers, mut count) = ([[0; Digit::COUNT]; Cell::COUNT], 0);
        for cell in board.empty() {
            for digit in board.candidates(cell) {
                numbers[cell.index()][digit.index()] = count;
                count += 1;
            }
        }
        Self {
            numbers: Arc::new(numbers),
            values: vec![value; count.into()],
        }
    }
}

impl<T> Index<Candidate> for ByCandidate<T> {
    type Output = T;

    fn index(&self, Candidate { cell, digit }: Candidate) -> &T {
        &self.values[usize::from(self.numbers[cell.index()][digit.index()])]
    }
}

impl<T> IndexMut<Candidate> for ByCandidate<T> {
    fn index_mut(&mut self, Candidate { cell, digit }: Candidate) -> &mut T {
        &mut self.values[usize::from(self.numbers[cell.index()][digit.index()])]
    }
}
