//! Sizes, sets and grids, and rules that make no sense.

use proptest::prelude::*;
use sudoku_lab::puzzle::{
    Arrow, Cage, Cell, CellSet, Diagonal, DigitSet, Grid, Pair, Puzzle, Relation, Renban, Rule,
    Rules, Size, Thermometer, Whisper, Window,
};

use crate::{cell, cells, puzzles};

crate::properties! {
    cases: 100;

    #[test]
    fn cell_sets_behave_as_sets(
        [one, other] in [(); 2].map(|()| prop::collection::btree_set(0..256_usize, 0..40)),
    ) {
        let set = |places: &std::collections::BTreeSet<usize>| -> CellSet {
            places.iter().filter_map(|&place| Size::MAX.nth_cell(place)).collect()
        };
        let (a, b) = (set(&one), set(&other));
        prop_assert!(a.iter().map(Cell::index).eq(one.iter().copied()));
        prop_assert_eq!([a & b, a | b], [set(&(&one & &other)), set(&(&one | &other))]);
        prop_assert_eq!([a ^ b, a - b], [set(&(&one ^ &other)), set(&(&one - &other))]);
        prop_assert_eq!((a.len(), a.meets(b)), (one.len(), !one.is_disjoint(&other)));
    }

    #[test]
    fn a_grid_reads_back((puzzle, _) in puzzles::solvable(4..=16, 100)) {
        prop_assert_eq!(puzzle.givens().to_string().parse(), Ok(*puzzle.givens()));
    }

    #[test]
    fn the_order_of_rules_does_not_matter(puzzle in puzzles::arbitrary(4..=9, 0)) {
        let rules = puzzle.rules();
        let (regions, stated) = (rules.regions().iter().rev(), rules.stated().iter().rev());
        prop_assert_eq!(&Rules::new(rules.size(), regions.copied(), stated.cloned()).unwrap(), &**rules);
    }
}

#[test]
fn boxes_tile_the_board_and_are_wide() {
    let shape = |side| Size::new(side).unwrap().box_shape();
    assert_eq!(
        [6, 7, 8, 12, 16].map(shape),
        [(2, 3), (1, 7), (2, 4), (3, 4), (4, 4)]
    );
    for size in Size::all() {
        assert_eq!(size.boxes().collect::<CellSet>(), size.cells());
        let kinds = if size.box_shape().0 == 1 { 2 } else { 3 };
        assert_eq!(Rules::plain(size).houses().len(), kinds * size.get());
    }
}

#[test]
fn cage_tables_list_every_combination() {
    let listed = |count, sum| {
        Cage::combinations(Size::CLASSIC, count, sum)
            .iter()
            .map(DigitSet::to_string)
    };
    assert!(listed(3, 8).eq(["134", "125"]));
    assert_eq!(
        listed(2, 18)
            .chain(listed(10, 45))
            .chain(listed(2, 999))
            .count(),
        0
    );
    assert_eq!(Cage::combinations(Size::MAX, 2, 31)[0].to_string(), "FG");
}

#[test]
fn a_malformed_rule_is_refused_in_words() {
    let cases: [(Rule, &str); 10] = [
        (
            Cage::new(cells("44 45"), None).into(),
            "Killer cage: row 4, col 5 is off the 4 x 4 board",
        ),
        (
            Cage::new(CellSet::EMPTY, Some(3)).into(),
            "Killer cage: it has no cell",
        ),
        (
            Window::new(cells("11 12 13 14 21")).into(),
            "Window at row 1, col 1: it has 5 cells, and at most 4 can fit",
        ),
        (
            Thermometer::new(cells("11 12 11")).into(),
            "Thermometer: it comes to row 1, col 1 twice",
        ),
        (
            Thermometer::new(Vec::new()).into(),
            "Thermometer: it has no cell",
        ),
        (
            Renban::new(cells("11 12 13 14 24")).into(),
            "Renban line at row 1, col 1: it has 5 cells, and at most 4 can fit",
        ),
        (
            Arrow::new(cells("11"), cells("11")).into(),
            "Arrow at row 1, col 1: it needs at least 2 cells",
        ),
        (
            Arrow::new(cells("11"), cells("11 GG")).into(),
            "Arrow: row 16, col 16 is off the 4 x 4 board",
        ),
        (
            Whisper::new(cells("11 11"), 2).into(),
            "Whisper line: it comes to row 1, col 1 twice",
        ),
        (
            Pair::new(cell("22"), cell("22"), Relation::X).into(),
            "X and V: it comes to row 2, col 2 twice",
        ),
    ];
    for (rule, expected) in cases {
        assert_eq!(
            Rules::plain(Size::MIN)
                .with([rule])
                .unwrap_err()
                .to_string(),
            expected
        );
    }
}

#[test]
fn malformed_regions_sizes_and_grids_are_refused_in_words() {
    let regions = |texts: &[&str]| Rules::new(Size::MIN, texts.iter().map(|it| cells(it)), []);
    let endless = std::iter::repeat(Diagonal::Rising.into());
    let errors = [
        regions(&["11 12 13"]).unwrap_err(),
        regions(&["11 12 21 22", "22 23 32 33"]).unwrap_err(),
        regions(&["11 12 13 15"]).unwrap_err(),
        Rules::plain(Size::MIN).with(endless).unwrap_err(),
        Puzzle::new(Rules::plain(Size::MIN), Grid::empty(Size::MAX)).unwrap_err(),
        "17".parse::<Size>().unwrap_err(),
        "123".parse::<Grid>().unwrap_err().into(),
        "5...............".parse::<Grid>().unwrap_err().into(),
    ];
    let expected = [
        "the region at row 1, col 1 has 3 cells; a region needs 4",
        "row 2, col 2 is in two regions",
        "a region has row 1, col 5, which is off the 4 x 4 board",
        "it has over 2,000 rules",
        "the digits are 16 x 16, and the rules 4 x 4",
        "\"17\" is not a size from 4 to 16",
        "it has 3 characters; a puzzle needs a square number from 16 to 256",
        "'5' is not a blank or a digit from 1 to 4",
    ];
    assert_eq!(errors.map(|error| error.to_string()), expected);
}
