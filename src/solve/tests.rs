use super::*;
use crate::generate::{Symmetry, minimal};

fn grid(text: &str) -> Grid {
    format!("{text:.<81}").parse().unwrap()
}

#[test]
fn counts_the_solutions_of_known_grids() {
    let six = "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";
    let impossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4";
    assert_eq!(count_solutions(&grid(six), 100), 6);
    assert_eq!(count_solutions(&grid(impossible), 100), 0);
    assert_eq!(count_solutions(&grid("11"), 100), 0);
    assert_eq!(count_solutions(&Grid::EMPTY, 100), 100);
    assert_eq!(count_solutions(&minimal(1, Symmetry::None), 100), 1);
}
