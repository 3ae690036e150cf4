//! Every size and rule.

use proptest::prelude::any;
use sudoku_lab::puzzle::{Cage, Diagonal, Grid, Puzzle, Rules, Size};
use sudoku_lab::search::{CellState, Language, Search, Step, Strategy, Timeline, View};

use crate::{puzzles, reference};

const LIMIT: usize = 600;

crate::properties! {
    cases: 120;

    #[test]
    fn steps_are_a_naive_recursions(puzzle in puzzles::arbitrary(4..=16, 90)) {
        for strategy in reference::strategies(&puzzle) {
            let steps: Vec<_> = Search::of(&puzzle, strategy).take(LIMIT).collect();
            assert_eq!(steps, reference::steps(&puzzle, strategy, LIMIT), "{strategy}");
            for step in steps.iter().step_by(7) {
                let reason = step.reason(puzzle.rules());
                assert_eq!(reason.is_none(), matches!(step, Step::Try { .. }));
                assert!(reason.is_none_or(|it| it.to_string().ends_with('.')));
            }
        }
    }

    #[test]
    fn a_timeline_reaches_any_step_from_any_other(
        puzzle in puzzles::arbitrary(4..=16, 200),
        stops in any::<[u16; 3]>(),
    ) {
        for &strategy in Strategy::ALL {
            let mut timeline = Timeline::of(&puzzle, strategy);
            timeline.count_ahead(3_000);
            for stop in stops.map(|stop| u64::from(stop % 3_000)) {
                let mut straight = Search::of(&puzzle, strategy);
                straight.advance(View::EveryTry, stop);
                timeline.seek(stop);
                assert_eq!(timeline.snapshot(), straight.snapshot());
                assert!(Search::resume(timeline.snapshot()).take(40).eq(straight.take(40)));
            }
        }
    }

    #[test]
    fn every_strategy_ends_at_the_solution((puzzle, solution) in puzzles::proper(4..=16, 36)) {
        for &strategy in Strategy::ALL {
            let mut search = Search::of(&puzzle, strategy);
            search.advance(View::Moves, u64::MAX);
            let end = search.snapshot();
            assert_eq!((end.step(), end.grid()), (Some(Step::Solved), solution));
            assert!(puzzle.rules().houses().iter().all(|&it| end.used(it) == puzzle.size().digits()));
        }
    }
}

#[test]
fn an_empty_16_by_16_goes_256_deep() {
    let mut timeline = Timeline::of(&Puzzle::plain(Grid::empty(Size::MAX)), Strategy::Fewest);
    timeline.advance(View::Moves, 1_000_000);
    let end = timeline.snapshot();
    assert_eq!((end.step(), end.depth()), (Some(Step::Solved), 256));
    assert_eq!(timeline.depth_profile(1), [(0, 256)]);
    let mut cells = Size::MAX.cells().iter();
    assert!(cells.all(|cell| matches!(end.cell(cell), CellState::Placed(_))));
}

#[test]
fn a_conflict_names_its_rule_and_shows_it() {
    let size = Size::CLASSIC;
    let cage = Cage::new(size.cells().iter().take(2).collect(), Some(15));
    let rules = Rules::plain(size).with([cage.into()]).unwrap();
    let puzzle = Puzzle::new(rules, format!("{:.<81}", "9").parse().unwrap()).unwrap();
    let mut steps = Search::of(&puzzle, Strategy::Plain);
    let conflict = steps.nth(1).unwrap();
    let reason = |step: Step| step.reason(puzzle.rules()).unwrap().to_string();
    assert_eq!(reason(conflict), "The cage could not reach 15.");
    assert_eq!(
        conflict.breach(puzzle.rules()).unwrap().extent(),
        cage.cells
    );
    assert_eq!(reason(steps.nth(9).unwrap()), "It breaks no rule so far.");
}

#[test]
fn pseudocode_is_true_of_the_size_and_rules() {
    let code = |strategy: Strategy, rules: &Rules| -> Vec<_> {
        (strategy
            .listing(rules, Language::Words)
            .iter()
            .map(ToString::to_string))
        .collect()
    };
    let classic = crate::BY_CELL.map(|it| code(it, &Rules::plain(Size::CLASSIC)).join("\n") + "\n");
    assert_eq!(classic.join("\n"), include_str!("pseudocode.txt"));
    let latin = Rules::plain(Size::new(5).unwrap());
    let crossed = Rules::plain(Size::MAX)
        .with([Diagonal::Rising.into()])
        .unwrap();
    assert_eq!(
        code(Strategy::Bitmask, &latin)[2],
        "  free = not (row | column)"
    );
    assert_eq!(
        code(Strategy::Plain, &crossed)[2..4],
        [
            "  for digit in 1 to G:",
            "    if digit breaks a rule: skip it"
        ]
    );
    for &strategy in Strategy::ALL {
        assert!(code(strategy, &crossed).iter().all(|line| line.len() <= 40));
    }
}
