//! The corpus's speed sets, as they are and permuted. The corpus tests use this too.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use sudoku_lab::{Cell, Digit, Grid, Size};

pub fn read_set(name: &str) -> Vec<Grid> {
    let path = crate::corpus_dir().join(format!("speed/{name}.txt"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().map(|line| line.parse().unwrap()).collect()
}

/// A random relabelling that keeps a Sudoku a Sudoku: of digits, of bands and stacks, of the
/// lines within them, and perhaps of rows for columns.
pub struct Shuffle {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: Vec<Digit>,
    transposed: bool,
}

impl Shuffle {
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut digits: Vec<_> = Size::CLASSIC.digits().iter().collect();
        digits.shuffle(rng);
        Self {
            rows: shuffled_lines(rng),
            columns: shuffled_lines(rng),
            digits,
            transposed: rng.random(),
        }
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        Grid::from_fn(Size::CLASSIC, |cell| {
            let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
            let source = if self.transposed {
                Cell::at(column, row)
            } else {
                Cell::at(row, column)
            };
            grid[source.unwrap()].map(|digit| self.digits[digit.index()])
        })
    }
}

fn shuffled_lines(rng: &mut impl Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    bands.iter_mut().for_each(|band| band.shuffle(rng));
    bands.as_flattened().try_into().unwrap()
}
