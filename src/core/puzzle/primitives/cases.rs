use smallvec::{SmallVec, smallvec};

use super::Fault;
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Grid};

type Row = SmallVec<[DigitSet; 16]>;

/// The digits suit one of a list of cases, each of which has a set for every cell.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub cells: Vec<Cell>,
    /// Case after case.
    pub sets: Vec<DigitSet>,
    /// For each case the digits that it adds up, if the rule is about a sum. The cells are then a
    /// house, so a case must also have room for every digit.
    addends: Vec<DigitSet>,
}

impl Cases {
    /// No case yet, for at least one cell.
    pub fn new(cells: &[Cell]) -> Self {
        Self {
            cells: cells.into(),
            sets: Vec::new(),
            addends: Vec::new(),
        }
    }

    /// The case with `digits_at` each place.
    pub fn add(&mut self, digits_at: &dyn Fn(usize) -> DigitSet) {
        self.sets.extend((0..self.cells.len()).map(digits_at));
    }

    /// The same for a way to fill a house in which `addends` make a sum.
    pub fn add_sum(&mut self, addends: DigitSet, digits_at: &dyn Fn(usize) -> DigitSet) {
        self.addends.push(addends);
        self.add(digits_at);
    }

    /// The cases with their cells in row order, if they are ways to fill a house.
    pub fn house_fillings(&self) -> Option<Vec<Vec<DigitSet>>> {
        let mut order = Vec::from_iter(0..self.cells.len());
        order.sort_by_key(|&at| self.cells[at]);
        let reordered = |case: &[DigitSet]| order.iter().map(|&at| case[at]).collect();
        (!self.addends.is_empty()).then(|| self.each().map(reordered).collect())
    }

    fn each(&self) -> impl Iterator<Item = &[DigitSet]> {
        self.sets.chunks_exact(self.cells.len())
    }

    /// Whether a case is open to these candidates.
    fn test(&self, candidates: &Candidates) -> impl Fn(&[DigitSet]) -> bool + use<> {
        let own: Row = self.cells.iter().map(|&cell| candidates[cell]).collect();
        let needed = match self.addends.is_empty() {
            true => DigitSet::EMPTY,
            false => candidates.size().digits(),
        };
        move |case| {
            let mut offered = DigitSet::EMPTY;
            let has_each = case.iter().zip(&own).all(|(&set, &own)| {
                offered |= set & own;
                !(set & own).is_empty()
            });
            has_each && needed.is_subset(offered)
        }
    }

    /// The ways to make its sum that are still open, each once.
    pub fn open_addends(&self, candidates: &Candidates) -> Vec<DigitSet> {
        let is_open = self.test(candidates);
        let open = self.each().zip(&self.addends).filter(|it| is_open(it.0));
        let mut addends: Vec<_> = open.map(|it| *it.1).collect();
        addends.dedup();
        addends
    }

    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        let is_open = self.test(candidates);
        let mut kept: Row = smallvec![DigitSet::EMPTY; self.cells.len()];
        for case in self.each().filter(|case| is_open(case)) {
            kept.iter_mut()
                .zip(case)
                .for_each(|(kept, &set)| *kept |= set);
        }
        (self.cells.iter().zip(kept)).all(|(&cell, kept)| candidates.keep(cell, kept))
    }

    pub fn fault(&self, cells: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
        let suits = |case: &[DigitSet]| {
            let mut pairs = self.cells.iter().zip(case);
            pairs.all(|(&cell, set)| grid[cell].is_none_or(|digit| set.contains(digit)))
        };
        (!self.each().any(suits)).then_some((Fault::Mismatch, cells))
    }
}
