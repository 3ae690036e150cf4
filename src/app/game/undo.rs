//! Undo and redo, solved once for the game and the editor.

use serde::{Deserialize, Serialize};

/// The moves behind and ahead of some state. A move holds what it replaced, so swapping it with
/// the state undoes it, and leaves in it what is needed to redo it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves<M> {
    #[serde(rename = "undo")]
    behind: Vec<M>,
    #[serde(rename = "redo")]
    ahead: Vec<M>,
}

impl<M> Moves<M> {
    /// The oldest first.
    pub fn behind(&self) -> &[M] {
        &self.behind
    }

    pub fn ahead(&self) -> &[M] {
        &self.ahead
    }

    pub fn record(&mut self, replaced: M) {
        self.behind.push(replaced);
        self.ahead.clear();
    }

    /// Gives up the move that redo would make.
    pub fn forget_undone(&mut self) {
        self.ahead.pop();
    }

    /// The move for the caller to swap with its state.
    pub fn undo(&mut self) -> Option<&mut M> {
        self.ahead.push(self.behind.pop()?);
        self.ahead.last_mut()
    }

    /// The move for the caller to swap with its state.
    pub fn redo(&mut self) -> Option<&mut M> {
        self.behind.push(self.ahead.pop()?);
        self.behind.last_mut()
    }
}

impl<M> Default for Moves<M> {
    fn default() -> Self {
        Self {
            behind: Vec::new(),
            ahead: Vec::new(),
        }
    }
}
