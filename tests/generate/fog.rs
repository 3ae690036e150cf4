//! Dealing under fog.

use sudoku_lab::generate::{Kind, Order, Variant, deal};
use sudoku_lab::logic::{Level, Options, next_step};
use sudoku_lab::puzzle::{CellSet, Position, Size};
use sudoku_lab::solve::solve;

use crate::order;

/// Solves it as a player would, who knows only what is lit, and returns how many cells were at first.
fn lit_at_first(seed: u64, order: Order) -> usize {
    let puzzle = deal(seed, order).unwrap().puzzle;
    assert_eq!(Variant::of(puzzle.rules()), Some(order.variant()));
    let (solution, mut right, mut steps) =
        (solve(&puzzle).unique().unwrap(), CellSet::EMPTY, Vec::new());
    loop {
        let mut position = Position::of(&puzzle.in_sight(right));
        steps
            .iter()
            .for_each(|it: &sudoku_lab::logic::Deduction| it.apply(&mut position));
        if position.digits().is_full() {
            assert_eq!(*position.digits(), solution);
            return puzzle.rules().lit().len();
        }
        let step = next_step(&position, Options::default()).unwrap();
        assert!(step.rating.level() <= Level::Hard, "{step:?} in {puzzle}");
        right |= step.place.iter().map(|it| it.cell).collect();
        steps.push(step);
    }
}

#[test]
fn a_puzzle_under_fog_is_solved_from_what_is_lit() {
    for (side, variant) in [(9, "killer,fog"), (6, "fog,thermo"), (6, "xv,fog")] {
        let order = order(side, variant, Some(Level::Easy));
        assert!(lit_at_first(1, order) * 3 < side * side * 2);
    }
}

#[test]
#[ignore = "slow"]
fn every_kind_is_dealt_under_fog_at_length() {
    for &kind in Kind::ALL {
        let variant = Variant::from(kind).with_fog(true);
        for (seed, &level) in (0..).zip(variant.levels(Size::CLASSIC)) {
            let lit = lit_at_first(
                seed,
                Order::new(Size::CLASSIC, variant, Some(level)).unwrap(),
            );
            assert!(lit < 65, "{variant} {level}: {lit}");
        }
    }
}

#[test]
fn fog_is_named_last_and_needs_another_kind() {
    assert_eq!(
        "Fog, killer".parse::<Variant>().unwrap().to_string(),
        "killer,fog"
    );
    let refusal = Order::new(Size::CLASSIC, "fog".parse().unwrap(), None).unwrap_err();
    assert!(refusal.to_string().contains("another kind"));
}
