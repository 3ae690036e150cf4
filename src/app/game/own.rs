//! "My puzzles": those that the player has kept from the editor.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{PackPuzzle, PuzzleKey};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPuzzles {
    pub puzzles: Vec<PackPuzzle>,
}

impl OwnPuzzles {
    pub fn find(&self, key: &PuzzleKey) -> Option<&PackPuzzle> {
        self.puzzles.iter().find(|it| it.key() == *key)
    }

    /// One that is there already takes the new title and author.
    pub fn keep(&mut self, puzzle: PackPuzzle) {
        let key = puzzle.key();
        match self.puzzles.iter_mut().find(|it| it.key() == key) {
            Some(known) => *known = puzzle,
            None => self.puzzles.push(puzzle),
        }
    }

    pub fn remove(&mut self, key: &PuzzleKey) {
        self.puzzles.retain(|it| it.key() != *key);
    }

    /// Adds those of `other` that are missing.
    pub fn merge(&mut self, other: Self) {
        let mut known: HashSet<_> = self.puzzles.iter().map(PackPuzzle::key).collect();
        let new = other
            .puzzles
            .into_iter()
            .filter(|it| known.insert(it.key()));
        self.puzzles.extend(new);
    }
}
