//! Pruning cells that all differ, and together hold one of a list of combinations.

use super::board::{Board, DeadEnd, ensure, is_settled, only_if};
use super::lanes::{LANES, Lanes};
use crate::puzzle::{Cell, Digit, DigitSet};

/// Sets of as many digits as there are cells. Spare lanes are empty, and so fit no cell.
#[derive(Debug)]
pub(super) struct Combinations {
    sets: Vec<Lanes>,
    /// For each of `sets` what each cell may hold, unless any cell may hold any of its digits.
    shares: Vec<Lanes>,
}

/// Room for [`Combinations::prune`] to work in: what each cell may hold.
#[derive(Debug)]
pub(super) struct Scratch {
    tried: [Lanes; Digit::COUNT],
    kept: [Lanes; Digit::COUNT],
}

impl Scratch {
    pub const NEW: Self = Self {
        tried: [Lanes::EMPTY; Digit::COUNT],
        kept: [Lanes::EMPTY; Digit::COUNT],
    };
}

impl Combinations {
    pub fn new(sets: &[DigitSet]) -> Self {
        let lanes =
            |sets: &[DigitSet]| Lanes::from_fn(|at| sets.get(at).copied().unwrap_or_default());
        Self {
            sets: sets.chunks(LANES).map(lanes).collect(),
            shares: Vec::new(),
        }
    }

    /// Ways to share out the `digits` of a house, each with a set for every cell.
    pub fn shared_out(digits: DigitSet, ways: &[Vec<DigitSet>]) -> Self {
        let mut all = Self::new(&vec![digits; ways.len()]);
        for ways in ways.chunks(LANES) {
            let of =
                |cell| Lanes::from_fn(|at| ways.get(at).map_or(DigitSet::EMPTY, |it| it[cell]));
            all.shares.extend((0..digits.len()).map(of));
        }
        all
    }

    /// Plays out the singles that each combination would give, and keeps what some combination
    /// leaves. Returns the digits that must be in the cells, but are not yet settled.
    /// `SHARED` says whether it was [shared out](Combinations::shared_out).
    pub fn prune<const SHARED: bool>(
        &self,
        cells: &[Cell],
        board: &mut Board,
        scratch: &mut Scratch,
    ) -> Result<DigitSet, DeadEnd> {
        let Scratch { tried, kept } = scratch;
        let mut avoidable = Lanes::EMPTY;
        // It hides what an earlier run left in `kept`.
        let mut earlier = Lanes::EMPTY;
        for (chunk, &sets) in self.sets.iter().enumerate() {
            let [mut once, mut twice, mut naked, mut faults] = [Lanes::EMPTY; 4];
            for (at, (&cell, tried)) in cells.iter().zip(&mut *tried).enumerate() {
                let share = if SHARED {
                    self.shares[chunk * cells.len() + at]
                } else {
                    sets
                };
                let own = share & Lanes::all(board.get(cell));
                let single = own & own.without_lowest().where_empty();
                faults = faults | (naked & single);
                if SHARED {
                    faults = faults | own.where_empty();
                }
                naked = naked | single;
                twice = twice | (once & own);
                once = once | own;
                *tried = own;
            }
            // A house has many ways to be shared out, most of which are soon gone.
            if SHARED
                && ((faults | (sets - once)).where_empty() & sets)
                    .union()
                    .is_empty()
            {
                continue;
            }
            let mut covered = Lanes::EMPTY;
            for tried in &mut tried[..cells.len()] {
                let own = *tried - (naked - tried.without_lowest().where_empty());
                let hidden = own - twice;
                *tried = hidden | (own & hidden.where_empty());
                faults = faults | hidden.without_lowest() | tried.where_empty();
                covered = covered | *tried;
            }
            let open = (faults | (sets - covered)).where_empty();
            for (kept, tried) in kept.iter_mut().zip(&tried[..cells.len()]) {
                *kept = (*kept & earlier) | (*tried & open);
            }
            avoidable = avoidable | (open - sets);
            earlier = Lanes::all(DigitSet::ALL);
        }
        ensure(!(kept[0] & earlier).union().is_empty())?;
        let mut needed = !avoidable.union();
        for (&cell, kept) in cells.iter().zip(&*kept) {
            let digits = kept.union();
            board.keep(cell, digits);
            needed -= only_if(is_settled(digits), digits);
        }
        Ok(needed)
    }
}
