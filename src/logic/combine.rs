//! The search shared by subsets, fish and almost locked sets: few things that need little room.

use std::ops::BitOr;

use crate::{CellSet, DigitSet};

pub trait Set: Copy + Default + BitOr<Output = Self> {
    fn count(self) -> usize;
}

impl Set for CellSet {
    fn count(self) -> usize {
        self.len()
    }
}

impl Set for DigitSet {
    fn count(self) -> usize {
        self.len()
    }
}

/// Visits each choice of `size` of the `(thing, room)` items whose rooms together have at most
/// `limit` members, giving the union of the things and the union of their rooms.
pub fn combine<T: Set, R: Set>(
    items: &[(T, R)],
    size: usize,
    limit: usize,
    mut visit: impl FnMut(T, R),
) {
    extend(items, size, limit, Default::default(), &mut visit);
}

fn extend<T: Set, R: Set>(
    items: &[(T, R)],
    missing: usize,
    limit: usize,
    chosen: (T, R),
    visit: &mut impl FnMut(T, R),
) {
    if missing == 0 {
        return visit(chosen.0, chosen.1);
    }
    for index in 0..(items.len() + 1).saturating_sub(missing) {
        let wider = (chosen.0 | items[index].0, chosen.1 | items[index].1);
        if wider.1.count() <= limit {
            extend(&items[index + 1..], missing - 1, limit, wider, visit);
        }
    }
}
