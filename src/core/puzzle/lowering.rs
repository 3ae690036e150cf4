//! Saying what a rule means, in primitives.

use super::{Cell, CellSet, Pairs, Primitive, Site, Size};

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
}
