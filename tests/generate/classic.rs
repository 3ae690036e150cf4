//! Classic puzzles of each level.

use sudoku_lab::generate::{Graded, Symmetry, graded};
use sudoku_lab::logic::{Level, rate};

#[test]
fn puzzles_are_in_their_level_and_keep_their_symmetry() {
    for level in Level::ALL {
        for (seed, symmetry) in (0..12).zip(Symmetry::ALL.into_iter().cycle()) {
            let Graded { puzzle, rating, .. } = graded(seed, level, symmetry);
            assert_eq!(rate(&puzzle).map(|grade| grade.rating), Some(rating));
            assert_eq!(rating.level(), level);
            assert!(rating.tenths() <= 74);
            let puzzle = puzzle.givens();
            assert!(level != Level::Easy || puzzle.filled().len() >= 36);
            let mut givens = puzzle.filled().iter();
            assert!(givens.all(|it| puzzle[symmetry.partner(puzzle.size(), it)].is_some()));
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
