//! The search shared by subsets, fish and almost locked sets: few things that need little room.

use std::ops::BitOr;

use crate::puzzle::{Digit, DigitSet};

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
        if count_bits(room) <= limit {
            let wider = (chosen.0 | items[index].0, room);
            extend(&items[index + 1..], missing - 1, limit, wider, visit);
        }
    }
}

/// The places of the bits that are set, from the lowest.
pub fn ones(bits: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(bits).iter().map(Digit::index)
}

/// The number of bits. Without an instruction for it, a table is quicker than `count_ones`.
pub fn count_bits(bits: u16) -> usize {
    static BY_BYTE: [u8; 256] = {
        let (mut table, mut byte) = ([0; 256], 0);
        while byte < 256 {
            table[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        table
    };
    let [low, high] = bits.to_le_bytes().map(|byte| BY_BYTE[usize::from(byte)]);
    usize::from(low + high)
}
