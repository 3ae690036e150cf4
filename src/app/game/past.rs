//! What is kept of a finished game, beside its record, so that it can be reviewed or played again.

use serde::{Deserialize, Serialize};
use sudoku_lab::puzzle::Grid;

use super::log::Log;
use super::text_form::is_default;
use super::{Id, PackPuzzle, Replay, Round};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Past {
    /// The game's own.
    pub id: Id,
    /// In milliseconds since 1970.
    pub ended_at: u64,
    pub puzzle: PackPuzzle,
    solution: Grid,
    unique: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    log: Option<Log>,
}

impl Past {
    pub fn of(round: &Round, ended_at: u64) -> Self {
        Self {
            id: round.id,
            ended_at,
            puzzle: round.playable.entry().into(),
            solution: round.playable.solution,
            unique: round.playable.unique,
            log: round.log().cloned(),
        }
    }

    pub fn has_moves(&self) -> bool {
        self.solution.is_full() && self.log.as_ref().is_some_and(|it| it.bytes() > 0)
    }

    pub fn replay(&self) -> Option<Replay> {
        let puzzle = self.puzzle.entry()?.puzzle;
        let moves = self.log.as_ref()?.moves(puzzle.size())?;
        let is_sound = self.solution.size() == puzzle.size() && self.solution.is_full();
        is_sound.then_some(Replay {
            puzzle,
            solution: self.solution,
            unique: self.unique,
            moves,
        })
    }
}
