//! The ways to fill a few empty cells under some rules: a small search that looks no further.

use super::prelude::*;
use crate::puzzle::{Candidates, Scope};

/// After so many tries at one patch, the candidates not yet judged are let stand.
const MOST_TRIES: usize = 1_500;

/// The empty cells of some scopes, and of a house that must be filled with them.
pub struct Patch<'a> {
    board: &'a Board,
    house: Option<House>,
    scopes: &'a [Scope],
    pub cells: CellSet,
    known: Candidates,
    pub tries: usize,
}

struct GaveUp;

impl<'a> Patch<'a> {
    pub fn new(board: &'a Board, house: Option<House>, scopes: &'a [Scope]) -> Self {
        let cells = (scopes.iter().map(|it| it.cells)).chain(house.map(|it| it.cells()));
        Self {
            board,
            house,
            scopes,
            cells: cells.collect::<CellSet>() & board.empty(),
            known: board.possibilities(),
            tries: 0,
        }
    }

    /// Those of the `doubted` candidates that no way leaves room for. They may lie outside it.
    pub fn excluded(&mut self, mut doubted: Vec<Candidate>) -> Vec<Candidate> {
        let mut excluded = Vec::new();
        while let Some(tried) = doubted.pop() {
            let mut start = self.known.clone();
            self.place(&mut start, tried.cell, DigitSet::only(tried.digit));
            match self.fill(start, self.cells) {
                Ok(Some(way)) => {
                    let mut holders = [CellSet::EMPTY; Digit::COUNT];
                    for cell in self.cells {
                        way[cell]
                            .iter()
                            .for_each(|it| holders[it.index()].insert(cell));
                    }
                    doubted.retain(|it| match self.cells.contains(it.cell) {
                        true => !way[it.cell].contains(it.digit),
                        false => holders[it.digit.index()].meets(self.board.peers(it.cell)),
                    });
                }
                Ok(None) => excluded.push(tried),
                Err(GaveUp) => break,
            }
        }
        excluded
    }

    fn place(&self, known: &mut Candidates, cell: Cell, digit: DigitSet) {
        known[cell] = digit;
        (self.board.peers(cell) & self.cells)
            .iter()
            .for_each(|peer| known[peer] -= digit);
    }

    /// A way, if there is one. The `open` cells have yet to strike their digits from their peers.
    fn fill(
        &mut self,
        mut known: Candidates,
        mut open: CellSet,
    ) -> Result<Option<Candidates>, GaveUp> {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return Err(GaveUp);
        } else if !self.deduce(&mut known, &mut open) {
            return Ok(None);
        }
        let Some(cell) = open.iter().min_by_key(|&it| known[it].len()) else {
            return Ok(Some(known));
        };
        for digit in known[cell] {
            let mut next = known.clone();
            next[cell] = DigitSet::only(digit);
            if let way @ Some(_) = self.fill(next, open)? {
                return Ok(way);
            }
        }
        Ok(None)
    }

    /// Follows singles and the rules' pruning until no further cell is settled. False at a dead end.
    fn deduce(&self, known: &mut Candidates, open: &mut CellSet) -> bool {
        loop {
            if !(self.scopes.iter()).all(|it| self.board.rules().prune_scope(it, known)) {
                return false;
            }
            if let Some(house) = self.house {
                let [mut once, mut twice] = [DigitSet::EMPTY; 2];
                for cell in house.cells() {
                    (once, twice) = (once | known[cell], twice | (once & known[cell]));
                }
                if once != self.board.size().digits() {
                    return false;
                }
                for cell in (house.cells() & *open).iter() {
                    let hidden = known[cell] - twice;
                    known[cell] = if hidden.is_empty() {
                        known[cell]
                    } else {
                        hidden
                    };
                }
            }
            let before = *open;
            for cell in before {
                if known[cell].len() <= 1 {
                    open.remove(cell);
                    self.place(known, cell, known[cell]);
                }
            }
            if self.cells.iter().any(|it| known[it].is_empty()) {
                return false;
            } else if *open == before {
                return true;
            }
        }
    }
}
