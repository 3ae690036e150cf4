//! Depth-first search over sweeps.

use std::ops::ControlFlow;

use super::sweep::{SOLVED, sweep};
use crate::{Cell, Digit, DigitSet, Grid};

/// The digits that each cell may hold.
#[derive(Clone, Copy)]
pub(crate) struct Candidates([u16; 81]);

impl Candidates {
    pub(crate) fn of(grid: &Grid) -> Self {
        Self(
            grid.0
                .map(|digit| digit.map_or(DigitSet::ALL, DigitSet::only).bits()),
        )
    }

    pub(crate) fn keep(&mut self, cell: Cell, digits: DigitSet) {
        self.0[cell.index()] &= digits.bits();
    }

    fn to_grid(self) -> Grid {
        Grid(self.0.map(|bits| DigitSet::from_bits(bits).first()))
    }
}

pub(crate) fn search(
    start: Candidates,
    mut pick: impl FnMut(DigitSet) -> Option<Digit>,
    mut accept: impl FnMut(Grid) -> ControlFlow<()>,
) {
    let mut stack = vec![start];
    while let Some(mut state) = stack.pop() {
        let mut before = 0;
        loop {
            match sweep(&mut state.0) {
                0 => break,
                SOLVED if accept(state.to_grid()).is_break() => return,
                SOLVED => break,
                sum if sum != before => before = sum,
                _ => {
                    let digits = |cell: Cell| DigitSet::from_bits(state.0[cell.index()]);
                    let open = Cell::all().filter(|&cell| digits(cell).len() > 1);
                    let Some(cell) = open.min_by_key(|&cell| digits(cell).len()) else {
                        break;
                    };
                    let Some(digit) = pick(digits(cell)) else {
                        break;
                    };
                    let mut other = state;
                    other.keep(cell, !DigitSet::only(digit));
                    stack.push(other);
                    state.keep(cell, DigitSet::only(digit));
                }
            }
        }
    }
}

pub(crate) fn first_solution(
    start: Candidates,
    pick: impl FnMut(DigitSet) -> Option<Digit>,
) -> Option<Grid> {
    let mut found = None;
    search(start, pick, |solution| {
        found = Some(solution);
        ControlFlow::Break(())
    });
    found
}
