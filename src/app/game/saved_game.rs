use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::text_form::is_default;
use super::{Id, Round};

/// A round in its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Not the round's own id, which two lines of play from one backup share.
    #[serde(skip)]
    pub file: Id,
    /// The game that was played last has the highest. A clock could be set back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: u64,
    /// The last move, in milliseconds since 1970.
    pub saved_at: u64,
    pub round: Round,
}

impl SavedGame {
    pub fn new(round: Round) -> Self {
        Self {
            file: round.id,
            order: 0,
            saved_at: 0,
            round,
        }
    }

    /// Sorts the latest first.
    pub fn age(&self) -> Reverse<(u64, u64)> {
        Reverse((self.order, self.saved_at))
    }
}
