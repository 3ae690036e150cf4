//! What the editor makes of a grid, in words and on the board.

use std::task::Poll;

use sudoku_lab::logic::{Grade, Rater, Rating};
use sudoku_lab::solve::{mending_givens, undetermined_cells};
use sudoku_lab::{CellSet, Clash, Grid};

use crate::game::{Puzzle, Unplayable};
use crate::screens::shared;
use crate::session::{Mood, Notice};
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::wording::{capitalised, counted};

/// No puzzle with fewer givens has just one solution.
const FEWEST_GIVENS: usize = 17;

pub enum Verdict {
    Clash(Clash),
    /// With the givens whose removal would mend it.
    NoSolution(CellSet),
    /// With the cells that differ between solutions.
    Several(CellSet),
    Rating(Box<Rater>),
    Rated(Option<Grade>),
    Full,
}

impl Verdict {
    pub fn on(grid: &Grid) -> Self {
        match Puzzle::new(*grid) {
            Err(Unplayable::Clash(clash)) => Self::Clash(clash),
            Err(Unplayable::NoSolution) => Self::NoSolution(mending_givens(grid)),
            Err(Unplayable::Full) => Self::Full,
            Ok(puzzle) if puzzle.unique => Self::Rating(Box::new(Rater::new(grid))),
            Ok(_) => Self::Several(undetermined_cells(grid)),
        }
    }

    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Rating(_))
    }

    pub fn work(&mut self) {
        if let Self::Rating(rater) = self
            && let Poll::Ready(grade) = rater.work()
        {
            *self = Self::Rated(grade);
        }
    }

    pub fn is_playable(&self) -> bool {
        matches!(self, Self::Several(_) | Self::Rating(_) | Self::Rated(_))
    }

    pub fn is_open(&self) -> bool {
        matches!(self, Self::Several(_))
    }

    pub fn is_watchable(&self) -> bool {
        !matches!(self, Self::Clash(_))
    }

    pub fn rating(&self) -> Option<Rating> {
        match self {
            Self::Rated(Some(grade)) => Some(grade.rating),
            _ => None,
        }
    }

    pub fn message(&self, grid: &Grid) -> Notice {
        let givens = grid.filled().len();
        match self {
            Self::Several(_) if givens == 0 => Notice::info(
                "Type the givens",
                "Go row by row. A digit moves on to the next cell, and Blank leaves one empty.",
            ),
            Self::Several(_) if givens < FEWEST_GIVENS => Notice::info(
                "Several solutions so far",
                format!(
                    "It has {}. One solution takes at least {FEWEST_GIVENS}.",
                    counted(givens, "given")
                ),
            ),
            Self::Several(open) => {
                let text = format!(
                    "The {} shaded cells can be filled in more than one way, so a given may be missing. If you play it, any solution wins.",
                    open.len()
                );
                Notice::info("Several solutions", text)
            }
            Self::Clash(clash) => Notice::trouble(
                "The givens clash",
                format!(
                    "{}. Change one of the ringed digits.",
                    capitalised(&clash.to_string())
                ),
            ),
            Self::NoSolution(suspects) => Notice::trouble(
                "No solution",
                match suspects.single() {
                    Some(cell) => format!(
                        "Removing the flagged given at {cell} makes it solvable, so that one is likely a typo."
                    ),
                    None if suspects.is_empty() => {
                        "No one given is to blame, so check them all. Or watch the search run out."
                            .to_owned()
                    }
                    None => format!(
                        "{} givens are flagged. Removing any one of them makes it solvable, so one is likely a typo.",
                        suspects.len()
                    ),
                },
            ),
            Self::Rated(Some(grade)) => {
                let text = format!(
                    "{}. Its hardest step: {}.",
                    shared::grade(grade.rating),
                    grade.technique.title()
                );
                Notice::new(Mood::Good, "One solution", text)
            }
            Self::Rating(_) => Notice::new(Mood::Good, "One solution", "Rating it…"),
            Self::Rated(None) => Notice::new(Mood::Good, "One solution", "It is ready to play."),
            Self::Full => Notice::info(
                "Already solved",
                "The grid is full and correct. Erase some digits to make a puzzle of it.",
            ),
        }
    }

    pub fn mark(&self, board: &mut Board, grid: &Grid, theme: &Theme) {
        match *self {
            Self::Clash(_) => {
                board.ring(grid.clashing_cells(), theme.bad.ink);
                grid.clashing_cells()
                    .iter()
                    .for_each(|cell| board[cell].ink = theme.bad.ink);
            }
            Self::NoSolution(suspects) => {
                board.tint(suspects, theme.bad.fill);
                suspects.iter().for_each(|cell| {
                    (board[cell].ink, board[cell].flagged) = (theme.bad.ink, true)
                });
            }
            Self::Several(open) if grid.filled().len() >= FEWEST_GIVENS => {
                board.tint(open, theme.trying.fill);
                open.iter().for_each(|cell| {
                    (board[cell].ink, board[cell].dotted) = (theme.trying.ink, true)
                });
            }
            _ => {}
        }
    }
}
