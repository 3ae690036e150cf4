//! Each rule's pruning, faults and words.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use sudoku_lab::puzzle::{
    Allowed, Arrow, Cage, Candidates, Diagonal, Digit, DigitSet, DisjointGroups, Grid, Pair,
    Relation, Renban, Rule, Rules, Size, Thermometer, Unmarked, Whisper, Window,
};

use crate::{cell, cells, naive, puzzles};

crate::properties! {
    cases: 300;

    #[test]
    fn peers_are_the_cells_that_must_differ(puzzle in puzzles::arbitrary(4..=10, 0)) {
        let (rules, board) = (puzzle.rules(), puzzle.size().cells());
        for cell in board {
            let expected = board.iter().filter(|&other| naive::must_differ(rules, cell, other));
            prop_assert_eq!(rules.peers(cell), expected.collect());
        }
    }

    #[test]
    fn nothing_objects_to_a_solution((puzzle, solution) in puzzles::solvable(4..=16, 256)) {
        let (rules, givens) = (puzzle.rules(), puzzle.givens());
        prop_assert!(naive::is_lawful(rules, &solution));
        prop_assert_eq!(rules.breaches(givens).next(), None);
        let mut candidates = Candidates::from_fn(puzzle.size(), |cell| match givens[cell] {
            Some(given) => DigitSet::only(given),
            None => rules.fitting(givens, cell),
        });
        prop_assert!((0..3).all(|_| rules.prune(&mut candidates)));
        prop_assert!(solution.iter().all(|(cell, digit)| candidates[cell].contains(digit)));
    }

    #[test]
    fn a_full_grid_is_judged_exactly(puzzle in puzzles::arbitrary(4..=16, 0)) {
        let (rules, grid) = (puzzle.rules(), puzzle.givens());
        let is_lawful = naive::is_lawful(rules, grid);
        prop_assert_eq!(rules.is_solved_by(grid), is_lawful);
        let has_repeat = grid.iter().any(|(it, digit)| grid.digits_in(rules.peers(it)).contains(digit));
        prop_assert_eq!(rules.prune(&mut Candidates::of(grid)) && !has_repeat, is_lawful);
    }

    #[test]
    fn objections_fitting_and_breaches_agree((puzzle, _) in puzzles::solvable(4..=9, 81)) {
        let (rules, givens) = (puzzle.rules(), puzzle.givens());
        for cell in givens.blanks().iter().step_by(5) {
            let fitting = rules.fitting(givens, cell);
            for digit in puzzle.size().digits() {
                let mut tried = *givens;
                tried[cell] = Some(digit);
                let objection = rules.objection(givens, cell, digit);
                prop_assert_eq!(objection.is_none(), fitting.contains(digit));
                prop_assert_eq!(objection.is_none(), rules.breaches(&tried).next().is_none());
                prop_assert!(objection.is_some() || naive::is_lawful(rules, &tried));
                if let Some(breach) = objection {
                    prop_assert!(rules.breaches(&tried).any(|it| it == breach));
                    prop_assert!(breach.cells.contains(cell), "{:?}", breach);
                    prop_assert!(breach.objection().id().starts_with("breach-"));
                }
            }
        }
    }

    /// Every way to fill one rule's cells is tried.
    #[test]
    fn a_rule_strikes_and_faults_only_what_cannot_keep_it(side in 4..=16_usize, seed: u64) {
        let (size, random) = (Size::new(side).unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let rule = std::iter::repeat_with(|| puzzles::stray_rule(size, random));
        // A clue in one cell is about other cells too.
        let is_whole = |rule: &Rule| rule.span().len() > 1 || !matches!(rule, Rule::Clue(_));
        let rule = rule.into_iter().find(|it| (1..=6).contains(&it.span().len()) && is_whole(it)).unwrap();
        let rules = Rules::plain(size).with([rule.clone()]).unwrap();
        let (mut candidates, mut settled) = (Candidates::of(&Grid::empty(size)), Grid::empty(size));
        let mut fillings = vec![settled];
        for cell in rule.span() {
            candidates[cell] = (0..1 + cell.index() % 4).filter_map(|_| size.digits().iter().choose(random)).collect();
            settled[cell] = candidates[cell].single();
            let with = |mut grid: Grid, digit| {
                grid[cell] = Some(digit);
                grid
            };
            let grown = fillings.iter().flat_map(|&grid| candidates[cell].iter().map(move |it| with(grid, it)));
            fillings = grown.collect();
        }
        let may_be_kept = rules.prune(&mut candidates);
        for filling in fillings {
            let is_lawful = naive::is_lawful(&rules, &filling);
            prop_assert_eq!(rules.breaches(&filling).next().is_none(), is_lawful);
            if is_lawful {
                prop_assert!(may_be_kept && rules.breaches(&settled).next().is_none());
                prop_assert!(filling.iter().all(|(cell, digit)| candidates[cell].contains(digit)));
            }
        }
    }
}

fn pair(relation: Relation) -> Rule {
    Pair::new(cell("11"), cell("12"), relation).into()
}

#[test]
fn each_rule_prunes_an_empty_board() {
    let cases: [(Rule, &str); 9] = [
        (Cage::new(cells("11 12 13"), Some(7)).into(), "124"),
        (Thermometer::new(cells("12 11 21 22")).into(), "234567"),
        (
            Arrow::new(cells("11"), cells("11 22 33 44")).into(),
            "3456789",
        ),
        (Arrow::new(cells("11 12"), cells("12 23 34")).into(), "1"),
        (Whisper::new(cells("11 12"), 5).into(), "12346789"),
        (pair(Relation::Ratio(2)), "123468"),
        (pair(Relation::Difference(7)), "1289"),
        (pair(Relation::V), "1234"),
        (Allowed::Even(cell("11")).into(), "2468"),
    ];
    for (rule, expected) in cases {
        let rules = Rules::plain(Size::CLASSIC).with([rule]).unwrap();
        let mut candidates = Candidates::of(&Grid::empty(Size::CLASSIC));
        assert!(rules.prune(&mut candidates));
        assert_eq!(candidates[cell("11")].to_string(), expected, "{rules:?}");
    }
}

#[test]
fn an_objection_names_its_rule() {
    let mut grid = Grid::empty(Size::CLASSIC);
    grid[cell("33")] = Digit::new(8);
    let dot = |relation| Pair::new(cell("33"), cell("34"), relation).into();
    let cases: [(Rule, &str, u8, &str); 14] = [
        (Rule::ANTI_KING, "39", 8, "Two 8s in row 3."),
        (Rule::ANTI_KING, "44", 8, "Two 8s touch at a corner."),
        (
            Rule::ANTI_KNIGHT,
            "45",
            8,
            "An 8 is a knight's move from another.",
        ),
        (
            Diagonal::Falling.into(),
            "99",
            8,
            "Two 8s in the falling diagonal.",
        ),
        (
            DisjointGroups::default().into(),
            "66",
            8,
            "Two 8s in group 9.",
        ),
        (
            Window::new(cells("33 44")).into(),
            "44",
            8,
            "Two 8s in one window.",
        ),
        (
            Cage::new(cells("33 34 44"), Some(15)).into(),
            "34",
            7,
            "The cage would pass 15.",
        ),
        (
            Cage::new(cells("33 34"), Some(15)).into(),
            "34",
            6,
            "The cage could not reach 15.",
        ),
        (
            Thermometer::new(cells("33 34")).into(),
            "34",
            7,
            "The thermometer could not rise at every step.",
        ),
        (
            Arrow::new(cells("33"), cells("33 34 35")).into(),
            "34",
            9,
            "The arrow would pass the number in its circle.",
        ),
        (
            Renban::new(cells("33 34 35")).into(),
            "34",
            5,
            "The renban line's 3 digits could not be consecutive.",
        ),
        (
            Whisper::new(cells("33 34"), 5).into(),
            "34",
            4,
            "Neighbours on the whisper line would differ by less than 5.",
        ),
        (
            dot(Relation::X),
            "34",
            3,
            "The digits across the X would not add up to 10.",
        ),
        (
            Unmarked::Double.into(),
            "34",
            4,
            "With no dot between them, one neighbour would be double the other.",
        ),
    ];
    for (rule, place, digit, expected) in cases {
        let rules = Rules::plain(Size::CLASSIC).with([rule]).unwrap();
        let breach = rules
            .objection(&grid, cell(place), Digit::new(digit).unwrap())
            .unwrap();
        assert_eq!(breach.objection().to_string(), expected);
        assert_eq!(breach.cells, cells(&format!("33 {place}")));
    }
}

#[test]
fn only_a_cage_with_a_sum_is_said_to_add_up() {
    let said = |sums: &[Option<u16>]| {
        let cages = sums
            .iter()
            .map(|&sum| Cage::new(cells("11 24"), sum).into());
        let statements = Rules::plain(Size::CLASSIC)
            .with(cages)
            .unwrap()
            .statements();
        assert_eq!(statements.len(), 2);
        statements[1].to_string()
    };
    assert_eq!(said(&[None]), "The digits in a cage with no number differ.");
    assert!(said(&[Some(9)]).ends_with("add up to the number in its corner."));
    assert!(said(&[None, Some(9)]).ends_with("add up to its number if it has one."));
}
