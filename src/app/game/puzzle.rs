use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sudoku_lab::logic::Rating;
use sudoku_lab::solve::{Solutions, solve};
use sudoku_lab::{Clash, Grid};

use super::text_form::{self, is_default};

/// Givens that can be played, and what is known about them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(with = "text_form")]
    pub givens: Grid,
    /// When there are several, this follows the one that the player is heading for.
    #[serde(with = "text_form")]
    pub(super) solution: Grid,
    pub unique: bool,
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    pub rating: Option<Rating>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<String>,
    /// The player typed, pasted or opened it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brought: bool,
    /// The day whose daily puzzle this is.
    #[serde(default, with = "text_form", skip_serializing_if = "is_default")]
    pub daily: Option<NaiveDate>,
}

/// Why a grid cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("the givens clash: {0}")]
    Clash(Clash),
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the grid is already full, so there is nothing to solve")]
    Full,
}

impl Puzzle {
    pub fn new(givens: Grid) -> Result<Self, Unplayable> {
        if let Some(clash) = givens.clash() {
            return Err(Unplayable::Clash(clash));
        }
        if givens.is_full() {
            return Err(Unplayable::Full);
        }
        let solutions = solve(&givens);
        Ok(Self {
            givens,
            solution: solutions.any().ok_or(Unplayable::NoSolution)?,
            unique: matches!(solutions, Solutions::One(_)),
            rating: None,
            title: None,
            brought: false,
            daily: None,
        })
    }

    /// Whether the stored solution really completes the givens.
    pub(super) fn is_sound(&self) -> bool {
        let agrees = self
            .givens
            .iter()
            .all(|(cell, digit)| self.solution[cell] == Some(digit));
        agrees && self.solution.is_full() && self.solution.clash().is_none()
    }

    /// Moves to a solution that agrees with more of `entries`, if there is one. Entries that
    /// already agree keep their standing, so the blame falls on the newcomer.
    pub(super) fn follow(&mut self, entries: &Grid) {
        if self.unique {
            return;
        }
        for (cell, digit) in entries.iter() {
            if self.solution[cell] != Some(digit) {
                let mut wanted = self.agreeing(entries);
                wanted[cell] = Some(digit);
                self.solution = solve(&wanted).any().unwrap_or(self.solution);
            }
        }
    }

    /// `entries` less those that are not in the solution.
    pub(super) fn agreeing(&self, entries: &Grid) -> Grid {
        Grid::from_fn(|cell| entries[cell].filter(|&digit| self.solution[cell] == Some(digit)))
    }
}
