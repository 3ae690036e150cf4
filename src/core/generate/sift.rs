//! Classic puzzles of a chosen level: dig at random, and keep the first whose rating is in range.

use std::task::{Poll, ready};

use rand::SeedableRng;

use super::graded::ratings;
use super::{Graded, Random, Symmetry, dig};
use crate::budget::{Budget, finish};
use crate::logic::{Level, Rater};
use crate::puzzle::Puzzle;

/// An easy puzzle keeps this many givens, so that a beginner has several moves to choose from.
const EASY_GIVENS: usize = 36;

/// About how many microseconds it takes to dig one puzzle.
pub(super) const DIGGING_COST: usize = 150;

/// A resumable [`graded`]. The puzzle does not depend on how the work is spread out.
#[derive(Debug)]
pub(super) struct Sifter {
    rng: Random,
    level: Level,
    symmetry: Symmetry,
    on_trial: Option<(Puzzle, Rater)>,
}

impl Sifter {
    /// A sifter that has done no work yet.
    pub fn new(seed: u64, level: Level, symmetry: Symmetry) -> Self {
        let rng = Random::seed_from_u64(seed);
        Self {
            rng,
            level,
            symmetry,
            on_trial: None,
        }
    }

    /// Works for up to about a millisecond.
    pub fn work(&mut self) -> Poll<Graded> {
        let (mut budget, range) = (Budget::slice(), ratings(self.level));
        loop {
            let (puzzle, rater) = self.on_trial.get_or_insert_with(|| {
                budget.spend(DIGGING_COST);
                let fewest_givens = if self.level == Level::Easy {
                    EASY_GIVENS
                } else {
                    0
                };
                let solution = dig::random_solution(&mut self.rng);
                let puzzle =
                    dig::dig(&solution, self.symmetry, fewest_givens, &mut self.rng).into();
                let rater = Rater::up_to(&puzzle, *range.end());
                (puzzle, rater)
            });
            let (puzzle, grade) = (puzzle.clone(), ready!(rater.advance(&mut budget)));
            self.on_trial = None;
            if let Some(grade) = grade.filter(|grade| range.contains(&grade.rating)) {
                return Poll::Ready(Graded {
                    puzzle,
                    rating: grade.rating,
                });
            }
        }
    }
}

/// A classic puzzle whose rating is in the level's range, and at most 7.4.
pub fn graded(seed: u64, level: Level, symmetry: Symmetry) -> Graded {
    let mut sifter = Sifter::new(seed, level, symmetry);
    finish(|| sifter.work())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rate;

    #[test]
    fn puzzles_are_in_their_level_and_keep_their_symmetry() {
        for level in Level::ALL {
            for (seed, symmetry) in (0..12).zip(Symmetry::ALL.into_iter().cycle()) {
                let Graded { puzzle, rating } = graded(seed, level, symmetry);
                assert_eq!(rate(&puzzle).map(|grade| grade.rating), Some(rating));
                assert_eq!(rating.level(), level);
                assert!(rating.tenths() <= 74);
                let puzzle = puzzle.givens();
                assert!(level != Level::Easy || puzzle.filled().len() >= 36);
                let whole = |orbit: crate::CellSet| {
                    orbit.is_subset(puzzle.filled()) || orbit.is_subset(puzzle.blanks())
                };
                assert!(symmetry.orbits(puzzle.size()).all(whole));
            }
        }
    }

    #[test]
    fn the_seed_decides_the_puzzle() {
        let [one, again, other] =
            [1, 1, 2].map(|seed| graded(seed, Level::Expert, Symmetry::Rotational));
        assert_eq!(one, again);
        assert_ne!(one, other);
    }
}
