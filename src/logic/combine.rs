//! The search shared by subsets, fish and almost locked sets: few things that need little room.

use std::ops::BitOr;

/// Visits each choice of `size` of the `(thing, room)` items whose rooms together have at most
/// `limit` members, giving the union of the things and the union of their rooms. A room has a bit
/// for each digit, line or cell of a house.
pub fn combine<T: Copy + Default + BitOr<Output = T>>(
    items: &[(T, u16)],
    size: usize,
    limit: usize,
    mut visit: impl FnMut(T, u16),
) {
    extend(items, size, limit, Default::default(), &mut visit);
}

fn extend<T: Copy + BitOr<Output = T>>(
    items: &[(T, u16)],
    missing: usize,
    limit: usize,
    chosen: (T, u16),
    visit: &mut impl FnMut(T, u16),
) {
    if missing == 0 {
        return visit(chosen.0, chosen.1);
    }
    for index in 0..(items.len() + 1).saturating_sub(missing) {
        let room = chosen.1 | items[index].1;
        if room.count_ones() as usize <= limit {
            let wider = (chosen.0 | items[index].0, room);
            extend(&items[index + 1..], missing - 1, limit, wider, visit);
        }
    }
}

/// Those of `all` whose places in it are the bits of `chosen`.
pub fn picked<T>(all: impl IntoIterator<Item = T>, chosen: u16) -> impl Iterator<Item = T> {
    (0..16)
        .zip(all)
        .filter_map(move |(bit, item)| (chosen >> bit & 1 != 0).then_some(item))
}
