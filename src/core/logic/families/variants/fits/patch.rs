//! The ways to fill a few empty cells under some rules: a small search that looks no further.

use std::iter::from_fn;

use crate::logic::families::prelude::*;
use crate::puzzle::{Candidates, Scope};

/// After so many tries at one patch, the candidates not yet judged are let stand.
const MOST_TRIES: usize = 1_000;

/// A bit for each cell of a patch.
type Places = u32;
/// Nobody goes through the ways to fill more.
pub const MOST_CELLS: usize = Places::BITS as usize;
/// The digits that each cell of a patch may hold.
pub type Filling = [DigitSet; MOST_CELLS];

/// The empty cells of some scopes, and of a house that must be filled with them.
pub struct Patch<'a> {
    board: &'a Board,
    cells: Vec<Cell>,
    peers: [Places; MOST_CELLS],
    scopes: Vec<(&'a Scope, Places)>,
    house: Places,
    /// The digits that the house lacks.
    missing: DigitSet,
    start: Filling,
    /// The digits to try first, as no way has had them yet.
    wanted: Filling,
    /// Where the rules prune.
    sheet: Candidates,
    pub tries: usize,
}

pub struct GaveUp;

fn each(mut places: Places) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let first = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(first)
    })
}

impl<'a> Patch<'a> {
    /// `cells` are the empty ones of `house` and `scopes`, and at most [`MOST_CELLS`].
    pub fn new(
        board: &'a Board,
        cells: CellSet,
        house: Option<House>,
        scopes: &'a [Scope],
    ) -> Self {
        let lacked = |it: House| board.size().digits() - board.grid().digits_in(it.cells());
        let mut patch = Self {
            board,
            cells: cells.iter().collect(),
            peers: [0; MOST_CELLS],
            scopes: Vec::new(),
            house: 0,
            missing: house.map_or(DigitSet::EMPTY, lacked),
            start: Filling::default(),
            wanted: Filling::default(),
            sheet: board.possibilities(),
            tries: 0,
        };
        for (at, cell) in cells.iter().enumerate() {
            patch.start[at] = board.candidates(cell);
            patch.peers[at] = patch.places(board.peers(cell));
        }
        patch.house = house.map_or(0, |it| patch.places(it.cells()));
        patch.scopes = Vec::from_iter(scopes.iter().map(|it| (it, patch.places(it.cells))));
        patch
    }

    fn places(&self, cells: CellSet) -> Places {
        let push = |places, &cell| places << 1 | Places::from(cells.contains(cell));
        self.cells.iter().rfold(0, push)
    }

    fn everywhere(&self) -> Places {
        !Places::MAX.unbounded_shl(self.cells.len() as u32)
    }

    /// Those of the `doubted` candidates that no way leaves room for. They may lie outside it.
    pub fn excluded(&mut self, doubted: &[Candidate]) -> Vec<Candidate> {
        // Each with its own place if it has one, and otherwise with those that it sees.
        let mut doubts = Vec::with_capacity(doubted.len());
        for alike in doubted.chunk_by(|one, other| one.cell == other.cell) {
            let own = self.cells.iter().position(|&it| it == alike[0].cell);
            let seen = || self.places(self.board.peers(alike[0].cell));
            let places = own.map_or_else(seen, |at| 1 << at);
            doubts.extend(alike.iter().map(|&it| (it, own.is_some(), places)));
            own.inspect(|&at| self.wanted[at] = alike.iter().map(|it| it.digit).collect());
        }
        let mut excluded = Vec::new();
        while let Some((tried, is_own, places)) = doubts.pop() {
            let only = DigitSet::only(tried.digit);
            match self.way(places, if is_own { only } else { !only }) {
                Ok(Some(way)) => {
                    let mut holders = [0; Digit::COUNT];
                    for (at, &digit) in way[..self.cells.len()].iter().enumerate() {
                        holders[digit.low() as usize - 1] |= 1 << at;
                        self.wanted[at] -= digit;
                    }
                    doubts.retain(|&(it, is_own, places)| {
                        is_own == (holders[it.digit.index()] & places == 0)
                    });
                }
                Ok(None) => excluded.push(tried),
                Err(GaveUp) => break,
            }
        }
        excluded
    }

    pub fn has_given_up(&self) -> bool {
        self.tries > MOST_TRIES
    }

    /// Whether every way has `digit` in one of `cells`.
    pub fn needs(&mut self, digit: Digit, cells: CellSet) -> bool {
        let way = self.way(self.places(cells), !DigitSet::only(digit));
        matches!(way, Ok(None))
    }

    /// What the ways have in `cells`, if that comes to no more than `most` lists.
    pub fn listed(&mut self, cells: CellSet, most: usize) -> Option<Vec<Vec<DigitSet>>> {
        let (shown, everywhere) = (self.places(cells), self.everywhere());
        let (mut lists, mut waiting) = (Vec::new(), vec![self.start]);
        while let Some(known) = waiting.pop() {
            if self.fill(known, everywhere, everywhere).ok()?.is_none() {
                continue;
            }
            match each(shown).find(|&at| known[at].len() > 1) {
                Some(at) => waiting.extend(known[at].iter().map(|digit| {
                    let mut next = known;
                    next[at] = DigitSet::only(digit);
                    next
                })),
                None if lists.len() == most => return None,
                None => lists.insert(0, each(shown).map(|at| known[at]).collect()),
            }
        }
        Some(lists)
    }

    /// A way that has only `digits` at `places`.
    fn way(&mut self, places: Places, digits: DigitSet) -> Result<Option<Filling>, GaveUp> {
        let mut known = self.start;
        each(places).for_each(|at| known[at] &= digits);
        self.fill(known, self.everywhere(), self.everywhere())
    }

    /// The `open` cells have yet to strike their digits from their peers, and the rules have yet to
    /// see the `changed` ones.
    fn fill(
        &mut self,
        mut known: Filling,
        open: Places,
        changed: Places,
    ) -> Result<Option<Filling>, GaveUp> {
        self.tries += 1;
        if self.has_given_up() {
            return Err(GaveUp);
        }
        let Some(open) = self.deduce(&mut known, open, changed) else {
            return Ok(None);
        };
        // Once the rules are kept, the rest of the house seldom fails.
        let ruled = self.scopes.iter().fold(0, |all, it| all | it.1) & open;
        let choice = each(if ruled == 0 { open } else { ruled });
        let Some(at) = choice.min_by_key(|&at| count_bits(known[at].bits())) else {
            return Ok(Some(known));
        };
        let (digits, wanted) = (known[at], self.wanted[at]);
        for digit in (digits & wanted).iter().chain(digits - wanted) {
            known[at] = DigitSet::only(digit);
            if let way @ Some(_) = self.fill(known, open, 1 << at)? {
                return Ok(way);
            }
        }
        Ok(None)
    }

    /// Follows singles and the rules' pruning, and gives the cells that stay open.
    fn deduce(
        &mut self,
        known: &mut Filling,
        mut open: Places,
        mut changed: Places,
    ) -> Option<Places> {
        while changed != 0 {
            let mut unseen = changed & open;
            while let Some(at) = each(unseen).next() {
                unseen &= !(1 << at);
                let digit = known[at];
                if digit.is_empty() {
                    return None;
                } else if digit.single().is_some() {
                    open &= !(1 << at);
                    for peer in each(self.peers[at] & open) {
                        let struck = Places::from(digit.is_subset(known[peer])) << peer;
                        (unseen, changed) = (unseen | struck, changed | struck);
                        known[peer] -= digit;
                    }
                }
            }
            let mut narrowed = 0;
            for &(scope, places) in self.scopes.iter().filter(|it| it.1 & changed != 0) {
                each(places).for_each(|at| self.sheet[self.cells[at]] = known[at]);
                if !self.board.rules().prune_scope(scope, &mut self.sheet) {
                    // It may have emptied a cell that is filled.
                    (scope.cells.iter()).for_each(|it| self.sheet[it] = self.board.possible(it));
                    return None;
                }
                for at in each(places) {
                    let left = self.sheet[self.cells[at]];
                    narrowed |= Places::from(left != known[at]) << at;
                    known[at] = left;
                }
            }
            changed = narrowed | self.place_hidden_singles(known, open)?;
        }
        Some(open)
    }

    /// Gives the cells that this changes, unless a digit has no place in the house.
    fn place_hidden_singles(&self, known: &mut Filling, open: Places) -> Option<Places> {
        let [mut once, mut twice] = [DigitSet::EMPTY; 2];
        for digits in each(self.house).map(|at| known[at]) {
            (once, twice) = (once | digits, twice | (once & digits));
        }
        let mut changed = 0;
        for at in each(self.house & open) {
            let hidden = (known[at] - twice) & self.missing;
            if !hidden.is_empty() && hidden != known[at] {
                (known[at], changed) = (hidden, changed | 1 << at);
            }
        }
        self.missing.is_subset(once).then_some(changed)
    }
}
