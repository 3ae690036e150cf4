use crate::logic::Level;

/// It draws the same numbers on every platform.
pub(super) type Random = rand::rngs::Xoshiro256PlusPlus;

/// The seed of puzzle `number`, from 0, of the list that `seed` stands for at `level`.
///
/// Given the same seed, [`graded`](super::graded()) may dig the same solution at two levels. These seeds keep the
/// levels apart, and so are the ones for a booklet or a contest.
pub fn series_seed(seed: u64, level: Option<Level>, number: u64) -> u64 {
    // Odd, so that no seed repeats, and large, so that seed 2's list is not seed 1's shifted by one.
    const STEP: u64 = 0xd134_2543_de82_ef95;
    // Each level has its own stretch of the one long list.
    let stretch = level.map_or(0, |level| level as u64 + 1) << 56;
    seed.wrapping_add(number.wrapping_add(stretch).wrapping_mul(STEP))
}
