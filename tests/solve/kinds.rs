//! The registry, as a front end uses it.

use std::collections::BTreeSet;
use std::task::Poll;

use sudoku_lab::drawing::{Drawing, Margin};
use sudoku_lab::puzzle::{
    Digit, Grid, Placement, Puzzle, Rule, RuleKind, Rules, Site, Size, Takes,
};
use sudoku_lab::solve::{Solutions, Solver};

use crate::cells;

/// A rule made from nothing but what its kind says of itself.
fn sample(kind: RuleKind, size: Size) -> Rule {
    let on = |places| Site::on(cells::<Vec<_>>(places));
    let site = match kind.placement() {
        Placement::Board => Site::default(),
        Placement::Cell => on("22"),
        Placement::Edge => on("23 22"),
        Placement::Corner => on("33 22 23 32"),
        Placement::Path | Placement::Region => on("22 33 34"),
        Placement::Twins => on("11 12").with_others(cells::<Vec<_>>("33 34")),
        Placement::Outside => Site::outside(size, (1, size.get() as isize), (0, -1)),
        Placement::Slant => Site::outside(size, (-1, 2), (1, -1)),
    };
    let site = match kind.takes() {
        Takes::Nothing | Takes::OptionalNumber => site,
        Takes::Number => site.with_value(3),
        Takes::Digits => site.with_digits([3, 1].into_iter().filter_map(Digit::new)),
    };
    Rule::new(kind, site, size).unwrap()
}

#[test]
fn every_kind_is_built_stored_drawn_and_worded_from_its_description() {
    for size in [Size::MIN, Size::CLASSIC, Size::MAX] {
        for &kind in RuleKind::ALL {
            let rule = sample(kind, size);
            assert_eq!(rule.kind(), kind);
            assert_eq!(Rule::new(kind, rule.site(), size).as_ref(), Ok(&rule));
            let (is_outside, is_global) = (
                kind.placement().is_outside(),
                kind.placement() == Placement::Board,
            );
            assert_eq!(rule.cells().is_empty(), is_outside || is_global, "{kind:?}");
            assert!(kind.statement(size).to_string().ends_with('.'), "{kind:?}");
            assert!(
                rule.caption()
                    .to_string()
                    .starts_with(&kind.name().to_string())
            );

            let rules = Rules::plain(size).with([rule]).unwrap();
            assert!(
                is_global || Drawing::new(&rules) != Drawing::new(&Rules::plain(size)),
                "{kind:?}"
            );
            assert_eq!(Margin::of(&rules).both() > 0.0, is_outside);
            let puzzle = Puzzle::new(rules, Grid::empty(size)).unwrap();
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}

#[test]
fn no_two_kinds_share_an_id_or_a_name() {
    let ids: BTreeSet<_> = RuleKind::ALL.iter().map(|it| it.id()).collect();
    let names: BTreeSet<_> = RuleKind::ALL
        .iter()
        .map(|it| it.name().to_string())
        .collect();
    assert_eq!([ids.len(), names.len()], [RuleKind::ALL.len(); 2]);
    assert!(!names.contains(""));
}

#[test]
fn a_site_that_does_not_suit_its_kind_or_its_board_is_refused() {
    let size = Size::CLASSIC;
    for &kind in RuleKind::ALL
        .iter()
        .filter(|it| it.placement() != Placement::Board)
    {
        assert!(Rule::new(kind, Site::default(), size).is_err(), "{kind:?}");
    }
    for (vantage, heading) in [
        ((0, 0), (0, 1)),
        ((-1, 0), (0, 0)),
        ((-2, 0), (2, 0)),
        ((-1, 0), (1, 1)),
    ] {
        let site = Site::outside(size, vantage, heading).with_value(5);
        assert!(Rule::new(RuleKind::SANDWICH, site, size).is_err());
    }
    assert!(
        Rule::new(
            RuleKind::SANDWICH,
            Site::outside(size, (-1, 0), (1, 0)),
            size
        )
        .is_err()
    );
    assert!(
        Rules::plain(Size::MAX)
            .with([sample(RuleKind::X_SUM, size)])
            .is_err()
    );
}

#[test]
fn diagonals_that_together_ask_too_much_are_refuted_at_once() {
    // Less the three boxes that they cover, these leave 12 cells a sum that no 12 can make.
    let clue = |vantage| {
        let site = Site::outside(Size::CLASSIC, vantage, (1, 1)).with_value(47);
        Rule::new(RuleKind::LITTLE_KILLER, site, Size::CLASSIC).unwrap()
    };
    let rules =
        Rules::plain(Size::CLASSIC).with([(-1, -1), (-1, 0), (-1, 1), (0, -1), (1, -1)].map(clue));
    let mut solver = Solver::new(&Puzzle::new(rules.unwrap(), Grid::empty(Size::CLASSIC)).unwrap());
    assert_eq!(solver.work(), Poll::Ready(Solutions::None));
}
