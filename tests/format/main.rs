//! The reader, the writers and the booklet, through the public API.

#[cfg(feature = "pdf")]
mod booklet;
mod drawing;
mod drawn;
mod every_size;
mod export;
mod faults;
mod fog;
mod fpuzzles;
mod kinds;
mod layouts;
mod limits;
mod marks;
mod mutations;
mod programs;
mod progress;
mod properties;
mod sizes;
mod stored;
mod variants;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudoku_lab::format::{Entry, ReadError, one_line, read_all};
use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::{Cell, CellSet, Grid, Rules, Size, solve};

/// Makes a test of each function, which takes how many times more work to do, and a longer twin of it.
macro_rules! twins {
    ($($name:ident),* $(,)?) => {
        mod briefly {
            $(#[test]
            fn $name() {
                super::$name(1);
            })*
        }

        mod at_length {
            $(#[test]
            #[ignore = "slow"]
            fn $name() {
                super::$name(8);
            })*
        }
    };
}
use twins;

const PUZZLE: &str =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";
const OTHER: &str =
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....";

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn solution(givens: &Grid) -> Grid {
    solve::solve(givens).any().unwrap()
}

/// A puzzle with from the fewest givens that it needs to about half of its cells.
fn random_puzzle(seed: u64) -> Grid {
    let givens = minimal(seed, Symmetry::None);
    let (solution, mut rng) = (solution(&givens), rng(seed));
    let extra = rng.random_range(0.0..0.3);
    Grid::from_fn(Size::CLASSIC, |cell| {
        givens[cell].or(solution[cell].filter(|_| rng.random_bool(extra)))
    })
}

/// Each entry's givens, or its error's message.
fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    describe(input.as_ref(), |entry| entry.puzzle.givens().to_string())
}

/// As [`read`], with each entry as [`one_line`] writes it.
fn read_whole(input: impl AsRef<[u8]>) -> Vec<String> {
    describe(input.as_ref(), one_line)
}

fn describe(input: &[u8], show: fn(&Entry) -> String) -> Vec<String> {
    let text =
        |found: &Result<Entry, ReadError>| found.as_ref().map_or_else(|it| it.to_string(), show);
    read_all(input).iter().map(text).collect()
}

/// The classic cell at this place in row order.
fn cell(place: usize) -> Cell {
    Size::CLASSIC.nth_cell(place).unwrap()
}

fn block(top: usize, left: usize, height: usize, width: usize) -> CellSet {
    (top..top + height)
        .flat_map(|row| (left..left + width).filter_map(move |column| Cell::at(row, column)))
        .collect()
}

fn has_clash(grid: &Grid) -> bool {
    Rules::plain(grid.size()).breaches(grid).next().is_some()
}

/// The player's digits.
fn progress(entry: &Entry) -> Grid {
    Grid::from_fn(entry.puzzle.size(), |cell| entry.marks[cell].placed())
}

#[track_caller]
fn only_entry(text: &str) -> Entry {
    match &read_all(text.as_bytes())[..] {
        [Ok(entry)] => entry.clone(),
        other => panic!("{other:?} from\n{text}"),
    }
}

/// `cells` in lines of `width`.
fn wrap(cells: &str, width: usize) -> String {
    let cells: Vec<_> = cells.chars().collect();
    cells
        .chunks(width)
        .flat_map(|line| line.iter().chain(&['\n']))
        .collect()
}
