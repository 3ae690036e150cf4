//! Disguising a classic puzzle: other digits, and its lines in another order, with the same logic.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::Random;
use crate::puzzle::{Cell, Grid, Size};

/// A classic 9 x 9 puzzle with other digits and its lines in another order, which is solved by the
/// same logic. A grid of another size is left as it is.
pub fn disguised(puzzle: &Grid, seed: u64) -> Grid {
    match puzzle.size() {
        Size::CLASSIC => shuffled(puzzle, &mut Random::seed_from_u64(seed)),
        _ => *puzzle,
    }
}

/// One of the puzzle's equivalents, drawn at random.
pub(super) fn shuffled(puzzle: &Grid, rng: &mut impl Rng) -> Grid {
    let (rows, columns) = (lines(rng), lines(rng));
    let is_turned: bool = rng.random();
    let mut digits: Vec<_> = Size::CLASSIC.digits().iter().collect();
    digits.shuffle(rng);
    Grid::from_fn(Size::CLASSIC, |cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let source = if is_turned {
            Cell::at(column, row)
        } else {
            Cell::at(row, column)
        };
        Some(digits[puzzle[source?]?.index()])
    })
}

/// An order of the nine lines that keeps each band together.
fn lines(rng: &mut impl Rng) -> [usize; 9] {
    let [bands, within @ ..] = [(); 4].map(|()| {
        let mut three = [0, 1, 2];
        three.shuffle(rng);
        three
    });
    std::array::from_fn(|line| 3 * bands[line / 3] + within[line / 3][line % 3])
}
