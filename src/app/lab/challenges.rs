//! Puzzles to solve in few placements, each by a choice that matters on it.

use sudoku_lab::message;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{CellOrder, DigitOrder, Propagation, Recipe};
use sudoku_lab::text::Message;

use super::examples::plain;

/// One of a recipe's three parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ingredient {
    Cells,
    Digits,
    Propagation,
}

impl Ingredient {
    pub const ALL: &[Self] = &[Self::Cells, Self::Digits, Self::Propagation];
}

pub struct Challenge {
    /// Saves keep the best by it.
    pub id: &'static str,
    pub title: Message,
    pub task: Message,
    /// What it teaches, which is told once it is beaten.
    pub lesson: Message,
    givens: &'static str,
    /// What may be chosen. The rest is as in the default recipe.
    pub free: &'static [Ingredient],
    /// It takes fewer placements than this to beat it.
    pub target: u64,
}

impl Challenge {
    pub fn puzzle(&self) -> Puzzle {
        plain(self.givens)
    }

    /// Whether any solver may enter, even a program of the player's own.
    pub fn is_open(&self) -> bool {
        self.free == Ingredient::ALL
    }

    pub fn allows(&self, recipe: Recipe) -> bool {
        let is_free = |it| self.free.contains(&it);
        (is_free(Ingredient::Cells) || recipe.cells == CellOrder::default())
            && (is_free(Ingredient::Digits) || recipe.digits == DigitOrder::default())
            && (is_free(Ingredient::Propagation) || recipe.propagation == Propagation::default())
    }
}

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "cells",
        title: message!("challenge-cells"),
        task: message!("challenge-cells-task"),
        lesson: message!("challenge-cells-lesson"),
        givens: ".....7...2.4...1...7...89.49.1.6.......945.......7.4.63.71...8...5...2.9...7.....",
        free: &[Ingredient::Cells],
        target: 1_000,
    },
    Challenge {
        id: "digits",
        title: message!("challenge-digits"),
        task: message!("challenge-digits-task"),
        lesson: message!("challenge-digits-lesson"),
        givens: "..49..5.........7.2...34..6.1.....525..1.6..762.....1.7..54...3.8.........3..97..",
        free: &[Ingredient::Digits],
        target: 1_000,
    },
    Challenge {
        id: "propagation",
        title: message!("challenge-propagation"),
        task: message!("challenge-propagation-task"),
        lesson: message!("challenge-propagation-lesson"),
        givens: "1..9..........53.7.7..8.....8.14....72.....93....73.4.....3..8.2.57..........1..4",
        free: &[Ingredient::Propagation],
        target: 200,
    },
    Challenge {
        id: "orders",
        title: message!("challenge-orders"),
        task: message!("challenge-orders-task"),
        lesson: message!("challenge-orders-lesson"),
        givens: ".....45..4..2..173.2...5........6.89..4...3..61.4........6...4.896..2..5..18.....",
        free: &[Ingredient::Cells, Ingredient::Digits],
        target: 100,
    },
    // Arto Inkala's, of 2012.
    Challenge {
        id: "open",
        title: message!("challenge-open"),
        task: message!("challenge-open-task"),
        lesson: message!("challenge-open-lesson"),
        givens: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        free: Ingredient::ALL,
        target: 400,
    },
];

#[cfg(test)]
mod tests {
    use sudoku_lab::search::{Search, Strategy, View};

    use super::*;

    #[test]
    fn each_challenge_is_beaten_only_as_its_lesson_says() {
        let beats = |challenge: &Challenge, strategy| {
            let mut search = Search::of(&challenge.puzzle(), strategy);
            search.advance(View::Moves, 2 * challenge.target);
            search.is_finished() && search.counters().placements < challenge.target
        };
        let winners = |challenge: &Challenge| {
            let wins = |&it: &Recipe| challenge.allows(it) && beats(challenge, Strategy::Built(it));
            let names: Vec<_> = Recipe::all()
                .filter(wins)
                .map(|it| it.to_string())
                .collect();
            names.join(" ")
        };
        assert_eq!(
            Vec::from_iter(CHALLENGES.iter().map(winners)),
            [
                "cells=fewest,digits=up,propagate=none",
                "cells=reading,digits=down,propagate=none",
                "cells=reading,digits=up,propagate=hidden",
                "cells=fewest,digits=least-constraining,propagate=none",
                "cells=boxes,digits=up,propagate=hidden",
            ]
        );
        assert!(Strategy::ALL.iter().all(|&it| !beats(&CHALLENGES[4], it)));
    }
}
