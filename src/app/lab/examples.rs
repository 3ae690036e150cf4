//! Small puzzles that each make one point.

use sudoku_lab::message;
use sudoku_lab::puzzle::{Grid, Puzzle, Size};
use sudoku_lab::search::{Strategy, View};
use sudoku_lab::text::Message;

use crate::game::{Moment, Panel, Setup, Solver};

pub struct Example {
    pub title: Message,
    pub point: Message,
    givens: &'static str,
    pub strategy: Strategy,
}

const DEEP_MISTAKE: &str = ".143...2...14..5.3......251..43461.2";
const NO_SOLUTION: &str = "2......1.4.3....";

pub const WORKED_EXAMPLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/// One of the game's own.
pub fn plain(givens: &str) -> Puzzle {
    Puzzle::plain(givens.parse().unwrap_or(Grid::empty(Size::MIN)))
}

impl Example {
    pub const FIRST: Self = Self {
        title: message!("example-first"),
        point: message!("example-first-point"),
        givens: "...2...42..33.2.",
        strategy: Strategy::Plain,
    };

    pub const LINKS: Self = Self {
        title: message!("example-links"),
        point: message!("example-links-point"),
        givens: NO_SOLUTION,
        strategy: Strategy::Dlx,
    };

    pub fn puzzle(&self) -> Puzzle {
        plain(self.givens)
    }

    /// At `step` in the lab, in the language of `setup`.
    pub fn moment(&self, step: u64, setup: Setup) -> Moment {
        let chart = if self.strategy == Strategy::Dlx {
            Panel::Matrix
        } else {
            Panel::Tree
        };
        let panels = Setup::default().panels.showing(chart);
        Moment {
            solver: Solver::Search(self.strategy),
            view: View::Moves,
            step,
            setup: Some(Setup {
                is_lab: true,
                panels,
                ..setup
            }),
            ..Moment::default()
        }
    }
}

pub const EXAMPLES: &[Example] = &[
    Example {
        title: message!("example-straight"),
        point: message!("example-straight-point"),
        givens: "41.3....2.1.143.",
        strategy: Strategy::Plain,
    },
    Example::FIRST,
    Example {
        title: message!("example-deep"),
        point: message!("example-deep-point"),
        givens: DEEP_MISTAKE,
        strategy: Strategy::Plain,
    },
    Example {
        title: message!("example-better-order"),
        point: message!("example-better-order-point"),
        givens: DEEP_MISTAKE,
        strategy: Strategy::Fewest,
    },
    Example {
        title: message!("example-no-solution"),
        point: message!("example-no-solution-point"),
        givens: NO_SOLUTION,
        strategy: Strategy::Plain,
    },
    Example::LINKS,
];

#[cfg(test)]
mod tests {
    use sudoku_lab::search::{Search, Step};

    use super::*;

    #[test]
    fn each_example_makes_its_point() {
        // Whether it is solved, its backtracks, and the most that come in a row.
        let facts = |example: &Example| {
            let steps = Search::of(&example.puzzle(), example.strategy);
            let moves: Vec<_> = steps.filter(|it| it.is_shown_in(View::Moves)).collect();
            let runs = moves
                .split(|it| !matches!(it, Step::Backtrack { .. }))
                .map(<[_]>::len);
            (
                moves.last() == Some(&Step::Solved),
                runs.clone().sum::<usize>(),
                runs.max().unwrap(),
            )
        };
        let facts: Vec<_> = EXAMPLES.iter().map(facts).collect();
        assert_eq!(
            facts,
            [
                (true, 0, 0),
                (true, 6, 3),
                (true, 19, 14),
                (true, 0, 0),
                (false, 11, 6),
                (false, 6, 6)
            ]
        );
    }
}
