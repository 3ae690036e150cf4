//! What is kept of a finished game, beside its record, so that it can be reviewed or played again.

use serde::{Deserialize, Serialize};
use sudoku_lab::puzzle::Grid;

use super::log::Log;
use super::text_form::{self, is_default};
use super::{Id, PackPuzzle, Replay, Round};

const MOST_GAMES: usize = 100;
/// A browser gives a site about five times this.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Past {
    /// The game's own.
    #[serde(with = "text_form")]
    pub id: Id,
    /// In milliseconds since 1970.
    pub ended_at: u64,
    pub puzzle: PackPuzzle,
    #[serde(with = "text_form")]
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
        self.log.as_ref().is_some_and(|it| it.bytes() > 0)
    }

    pub fn replay(&self) -> Option<Replay> {
        let puzzle = self.puzzle.entry()?.puzzle;
        let moves = self.log.as_ref()?.moves(puzzle.size())?;
        let is_sound =
            self.solution.size() == puzzle.size() && puzzle.rules().is_solved_by(&self.solution);
        is_sound.then_some(Replay {
            puzzle,
            solution: self.solution,
            unique: self.unique,
            moves,
        })
    }

    /// How many of `games`, from the first, there is room for.
    pub fn room_for(games: &[Self]) -> usize {
        let mut bytes = 0;
        let fits = |game: &&Self| {
            bytes += game.puzzle.bytes() + game.log.as_ref().map_or(0, Log::bytes);
            bytes <= MOST_BYTES
        };
        games.iter().take(MOST_GAMES).take_while(fits).count()
    }
}
