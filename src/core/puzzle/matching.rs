//! Whether some cells can all hold different digits: a bipartite matching.

use super::{Digit, DigitSet};

/// Whether each of these sets can give a digit of its own.
pub(crate) fn can_differ(sets: impl IntoIterator<Item = DigitSet>) -> bool {
    let mut holders = [None; Digit::COUNT];
    (sets.into_iter()).all(|set| give_digit(set, &mut holders, &mut { DigitSet::ALL }))
}

/// Gives `set` one of the `untried` digits, moving its holder to another digit if need be.
fn give_digit(
    set: DigitSet,
    holders: &mut [Option<DigitSet>; Digit::COUNT],
    untried: &mut DigitSet,
) -> bool {
    while let Some(digit) = (set & *untried).first() {
        untried.remove(digit);
        let holder = holders[digit.index()];
        if holder.is_none_or(|holder| give_digit(holder, holders, untried)) {
            holders[digit.index()] = Some(set);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::puzzle::Size;

    /// Hall's theorem: every group of sets must have as many digits as it has sets.
    fn every_group_has_enough(sets: [DigitSet; 9]) -> bool {
        (0..1_u32 << 9).all(|group| {
            let members = (0..9).filter(|at| group >> at & 1 == 1);
            let digits: DigitSet = members.flat_map(|at| sets[at]).collect();
            digits.len() >= group.count_ones() as usize
        })
    }

    #[test]
    fn sets_can_differ_just_when_halls_theorem_says_so() {
        let (mut rng, mut fillable) = (Xoshiro256PlusPlus::seed_from_u64(0), 0);
        for _ in 0..1_000 {
            let digits = Size::CLASSIC.digits();
            let sets = [(); 9].map(|()| digits.iter().filter(|_| rng.random_ratio(1, 3)).collect());
            let expected = every_group_has_enough(sets);
            assert_eq!(can_differ(sets), expected, "{sets:?}");
            fillable += u32::from(expected);
        }
        assert!((100..900).contains(&fillable));
    }
}
