//! The depth-first search: deduce, guess, and at a dead end take the guess back.

use std::ops::ControlFlow;

use super::board::{Board, Spot};
use super::boxes::Boxes;
use super::deduce::deduce;
use super::guess::best_guess;
use super::rescue::Rescue;
use super::{NINE, Squares};
use crate::puzzle::{Cell, DigitSet};

/// What a search is for.
pub(super) trait Goal {
    /// Takes a solution, and says whether to look for another.
    fn accept(&mut self, solution: &Squares) -> ControlFlow<()>;

    /// Whether to ask it which digit to try. The call costs the search its registers.
    fn has_favourites(&self) -> bool {
        false
    }

    /// The set of that one of the cell's `digits` which is to be tried first.
    fn pick(&mut self, _cell: Cell, digits: DigitSet) -> DigitSet {
        digits.lowest()
    }
}

pub(super) fn search_with<B: Boxes>(start: &Squares, goal: &mut dyn Goal) {
    let mut search = Search {
        asks_goal: goal.has_favourites(),
        goal,
        rescue: Rescue::new(),
    };
    let _ = B::call(
        #[inline(always)]
        || search.descend(&mut Board::<B>::new(start), None),
    );
}

/// All that can be deduced, and where to guess next. Unoptimised, this takes a large frame, which
/// must not be the recursion's.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
fn settle<B: Boxes>(board: Board<B>) -> Option<(Board<B>, Option<Spot>)> {
    #[inline(always)]
    fn work<B: Boxes>(board: Board<B>) -> Option<(Board<B>, Option<Spot>)> {
        let settled = deduce(board)?;
        Some((settled, best_guess(settled)))
    }
    if cfg!(debug_assertions) {
        B::call(
            #[inline(always)]
            || work(board),
        )
    } else {
        work(board)
    }
}

struct Search<'a> {
    goal: &'a mut dyn Goal,
    asks_goal: bool,
    rescue: Rescue,
}

impl Search<'_> {
    /// The recursive call. Each level fills a cell, so there are at most 81.
    fn descend<B: Boxes>(&mut self, board: &mut Board<B>, guess: Option<Spot>) -> ControlFlow<()> {
        B::call(
            #[inline(always)]
            || self.explore(board, guess),
        )
    }

    /// Searches `board`. A guess is two branches: the cell has the digit, or it has not.
    #[inline(always)]
    fn explore<B: Boxes>(
        &mut self,
        board: &mut Board<B>,
        mut last_guess: Option<Spot>,
    ) -> ControlFlow<()> {
        while let Some((settled, best)) = settle(*board) {
            let Some(mut spot) = best else {
                self.rescue.note_solution();
                return self.goal.accept(&settled.candidates());
            };
            if self.rescue.is_needed() {
                match self.rescue.guess(&settled.candidates()) {
                    Some(better) => spot = better,
                    None => break,
                }
            }
            last_guess = Some(spot);
            *board = settled;
            let mut guessed = settled;
            let digit = match self.asks_goal {
                true => self.goal.pick(spot.cell(), board.digits_at(spot)),
                false => board.digits_at(spot).lowest(),
            };
            guessed.strike(spot, NINE - digit);
            board.strike(spot, digit);
            self.descend(&mut guessed, last_guess)?;
        }
        if let Some(spot) = last_guess {
            self.rescue.note_dead_end(spot);
        }
        ControlFlow::Continue(())
    }
}
