//! When watching has given a puzzle away.

use std::time::Duration;

use sudoku_lab::puzzle::Cell;
use sudoku_lab::search::Strategy;

use super::Watch;
use crate::game::Solver;
use crate::input::{Playback, SolverMessage};
use crate::session::Session;

/// Leaving within this time, and before a right digit has shown, is taken for a slip and costs nothing.
const GRACE: Duration = Duration::from_secs(3);

impl Watch {
    /// Notes that the puzzle has been watched, so that it sets no best time.
    pub(super) fn note(&mut self, session: &mut Session) {
        if session.is_in_use() && !std::mem::replace(&mut self.noted, true) {
            session.mark_watched(&self.givens.puzzle);
        }
    }

    /// Whether it has shown more than a slip of the finger would.
    pub(super) fn has_told_much(&self) -> bool {
        let was_sent = self.linked.is_some() || self.solver != Solver::Search(Strategy::Plain);
        let has_told = self.betrays_mistake || self.track.is_at_end() || self.shows_a_right_digit();
        self.age >= GRACE || was_sent || has_told
    }

    /// Where the solution is not known, any digit may be one.
    fn shows_a_right_digit(&self) -> bool {
        let grid = self.track.grid();
        let is_right = |cell: Cell| self.solution.is_none_or(|it| it[cell] == grid[cell]);
        (grid.filled() - self.givens.start.givens().filled())
            .iter()
            .any(is_right)
    }
}

/// Whether `message` takes the search further than playing for a moment would.
pub fn shows_more(message: SolverMessage) -> bool {
    use SolverMessage::{
        FinishSoon, NextBacktrack, Predict, Race, SaveGif, StepOut, StepOver, Use,
    };
    match message {
        SolverMessage::Playback(it) => matches!(it, Playback::Seek(_) | Playback::ToEnd),
        _ => matches!(
            message,
            FinishSoon | NextBacktrack | Predict | Race | SaveGif(_) | StepOut | StepOver | Use(_)
        ),
    }
}
