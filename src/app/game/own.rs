//! "My puzzles": those that the player has kept from the editor.

use serde::{Deserialize, Serialize};

use super::{PackPuzzle, PuzzleKey};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPuzzles {
    pub puzzles: Vec<PackPuzzle>,
}

/// A change is saved, and not its result, so that two windows' changes both stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnChange {
    /// One that is there already takes the new title and author.
    Keep(Vec<PackPuzzle>),
    Remove(PuzzleKey),
}

impl OwnPuzzles {
    pub fn find(&self, key: &PuzzleKey) -> Option<&PackPuzzle> {
        self.puzzles.iter().find(|it| it.key() == *key)
    }

    pub fn apply(&mut self, change: &OwnChange) {
        match change {
            OwnChange::Keep(puzzles) => {
                for puzzle in puzzles.iter().cloned() {
                    let key = puzzle.key();
                    match self.puzzles.iter_mut().find(|it| it.key() == key) {
                        Some(known) => *known = puzzle,
                        None => self.puzzles.push(puzzle),
                    }
                }
            }
            OwnChange::Remove(key) => self.puzzles.retain(|it| it.key() != *key),
        }
    }
}
