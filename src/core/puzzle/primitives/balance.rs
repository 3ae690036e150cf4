use crate::puzzle::CellSet;

/// A rule as a sum: the digits of some cells, less those of some others, make a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Balance {
    pub added: CellSet,
    pub taken: CellSet,
    pub total: i32,
}

impl Balance {
    pub fn new(added: CellSet, taken: CellSet, total: i32) -> Self {
        Self {
            added,
            taken,
            total,
        }
    }

    pub fn cells(self) -> CellSet {
        self.added | self.taken
    }

    /// This sum less `other`, unless a cell would then count twice.
    pub fn less(self, other: Self) -> Option<Self> {
        let (added, taken) = (self.added | other.taken, self.taken | other.added);
        let is_simple = !self.added.meets(other.taken) && !self.taken.meets(other.added);
        is_simple.then(|| Self::new(added - taken, taken - added, self.total - other.total))
    }

    /// The same sum, always written the same way round.
    pub fn upright(self) -> Self {
        self.max(Self::new(self.taken, self.added, -self.total))
    }
}
