use smallvec::SmallVec;

use super::Fault;
use crate::puzzle::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Size};

type Partners = [DigitSet; Digit::COUNT];

/// The digit in each cell of a path fits that in the next, by a table.
#[derive(Clone, Debug)]
pub(crate) struct Pairs {
    pub path: SmallVec<[Cell; 16]>,
    /// What may come after each digit, and what may come before it.
    after: Partners,
    before: Partners,
    /// Whether pruning takes it that the two differ. A repeat is still not its fault.
    pub are_peers: bool,
    /// What two cells add up to, if that is all that the table says.
    pub total: Option<i32>,
}

impl Pairs {
    pub fn new(size: Size, path: &[Cell], fit: &dyn Fn(i32, i32) -> bool) -> Self {
        let [mut after, mut before] = [Partners::default(); 2];
        for one in size.digits() {
            for next in size.digits() {
                if fit(one.get().into(), next.get().into()) {
                    after[one.index()].insert(next);
                    before[next.index()].insert(one);
                }
            }
        }
        Self {
            path: path.into(),
            after,
            before,
            are_peers: false,
            total: None,
        }
    }

    /// The digits that may come after `digit`.
    #[inline]
    pub fn after(&self, digit: Digit) -> DigitSet {
        self.after[digit.index()]
    }

    /// The digits that may come before `digit`.
    pub fn before(&self, digit: Digit) -> DigitSet {
        self.before[digit.index()]
    }

    pub fn links(&self) -> impl DoubleEndedIterator<Item = [Cell; 2]> {
        self.path.windows(2).map(|link| [link[0], link[1]])
    }

    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        let own = if self.are_peers {
            DigitSet::ALL
        } else {
            DigitSet::EMPTY
        };
        let partners = |table: &Partners, digits: DigitSet| {
            let of = |digit: Digit| table[digit.index()] - (own & DigitSet::only(digit));
            digits.iter().fold(DigitSet::EMPTY, |all, it| all | of(it))
        };
        let mut there_and_back = self.links().chain(self.links().rev().skip(1));
        there_and_back.all(|[one, next]| {
            candidates.keep(one, partners(&self.before, candidates[next]))
                && candidates.keep(next, partners(&self.after, candidates[one]))
        })
    }

    pub fn fault(&self, _: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
        self.links().find_map(|link| {
            let (one, next) = (grid[link[0]]?, grid[link[1]]?);
            (!self.after(one).contains(next))
                .then(|| (Fault::Pair(one, next), link.into_iter().collect()))
        })
    }
}
