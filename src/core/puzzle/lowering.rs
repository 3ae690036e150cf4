//! Saying what a rule means, in primitives.

use super::{Cell, CellSet, Pairs, Primitive, Site, Size, Sum};

/// The board that a rule stands on, and what the rule has said so far.
pub(crate) struct Lowering<'a> {
    pub size: Size,
    pub regions: &'a [CellSet],
    /// Every rule of the puzzle, with its kind's id.
    pub(super) stated: &'a [(&'static str, Site)],
    pub(super) groups: Vec<CellSet>,
    pub(super) primitives: Vec<(CellSet, Primitive)>,
}

impl<'a> Lowering<'a> {
    /// The sites of the puzzle's rules of one kind.
    pub fn sites(&self, id: &'static str) -> impl Iterator<Item = &'a Site> + use<'a> {
        self.stated
            .iter()
            .filter(move |it| it.0 == id)
            .map(|it| &it.1)
    }

    /// No digit repeats in `cells`.
    pub fn distinct(&mut self, cells: CellSet) {
        self.groups.push(cells);
    }

    /// `primitive` holds, and reads no cell but these.
    pub fn require(&mut self, cells: CellSet, primitive: impl Into<Primitive>) {
        self.primitives.push((cells, primitive.into()));
    }

    /// The value in each cell of `path` fits that in the next.
    pub fn pairs(&mut self, path: &[Cell], fit: &dyn Fn(i32, i32) -> bool) {
        let pairs = Pairs::new(self.size, path, fit);
        self.require(path.iter().copied().collect(), pairs);
    }

    /// The digits of `added` come to `more` than those of `taken`.
    pub fn sum(&mut self, added: &[Cell], taken: &[Cell], more: i32) {
        let terms = (added.iter().map(|&it| (it, 1))).chain(taken.iter().map(|&it| (it, -1)));
        let (terms, cells) = (
            terms.collect(),
            added.iter().chain(taken).copied().collect(),
        );
        self.require(cells, Sum { terms, total: more });
    }

    /// All of `parts` have the same sum.
    pub fn equal_sums(&mut self, parts: &[Vec<Cell>]) {
        // Neighbours would say it all, but a tight part says more to a far one directly.
        const REACH: usize = 4;
        for (at, part) in parts.iter().enumerate() {
            for later in parts[at + 1..].iter().take(REACH) {
                self.sum(part, later, 0);
            }
        }
    }
}
