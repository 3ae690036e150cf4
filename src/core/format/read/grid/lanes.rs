//! A lane is a row or a column, and a set of them has a bit for each.

pub type Lanes = u128;

pub const MAX_LANES: usize = Lanes::BITS as usize;

pub fn each(mut set: Lanes) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lane)
    })
}

/// The places of the items that are wanted.
pub fn of<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> Lanes {
    let places = (0..items.len().min(MAX_LANES)).filter(|&at| is_wanted(&items[at]));
    places.fold(0, |set, at| set | 1 << at)
}

/// How many lanes there are from the first of `set` to its last.
pub fn span(set: Lanes) -> usize {
    MAX_LANES.saturating_sub((set.leading_zeros() + set.trailing_zeros()) as usize)
}

/// The ways to lay `side` lanes among `length` so that they take in all that are `used`. They are
/// `pitch` apart, with `extra` room after each box of some `width`.
pub fn laid(side: usize, spacing: [usize; 3], used: Lanes, length: usize) -> Vec<Lanes> {
    let [pitch, extra, width] = spacing;
    let lane = |n: usize| n * pitch + n / width * extra;
    let room = length.min(MAX_LANES).saturating_sub(lane(side - 1));
    let even = || (0..side).fold(0, |set, n| set | 1 << lane(n));
    let starts = 0..room.min(used.trailing_zeros() as usize + 1);
    let sets = starts.map(|start| even() << start);
    sets.filter(|set| set & used == used).collect()
}
