//! A finished game, move by move: where the time went, and where it went wrong.

use std::collections::BTreeMap;
use std::time::Duration;

use sudoku_lab::puzzle::{Candidate, Cell, CellSet, Grid, Position, Puzzle};

use super::log::{Content, Move};

/// A wait for the next right digit is a stall from this long, and from this many usual waits.
const STALL: (Duration, u32) = (Duration::from_secs(20), 3);

#[derive(Clone, Debug)]
pub struct Replay {
    pub puzzle: Puzzle,
    pub(super) solution: Grid,
    pub unique: bool,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Stall {
        length: Duration,
        ended_by_help: bool,
    },
    Mistake(Candidate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incident {
    pub trouble: Trouble,
    /// When the stall began, or the mistake was made.
    pub at: Duration,
    /// How many moves came before it.
    pub moves: usize,
}

impl Replay {
    pub fn length(&self) -> Duration {
        self.time_after(self.moves.len())
    }

    pub fn time_after(&self, moves: usize) -> Duration {
        self.moves[..moves]
            .last()
            .map_or(Duration::ZERO, |it| it.at)
    }

    /// How many moves had been made by `time`.
    pub fn moves_by(&self, time: Duration) -> usize {
        self.moves.partition_point(|it| it.at <= time)
    }

    /// What was written after so many moves.
    pub fn sheet(&self, moves: usize) -> BTreeMap<Cell, Content> {
        let mut sheet = BTreeMap::new();
        sheet.extend(
            self.moves[..moves]
                .iter()
                .flat_map(|it| &it.changes)
                .copied(),
        );
        sheet
    }

    /// Where there are several solutions, a digit of another one is no mistake.
    pub fn is_wrong(&self, cell: Cell, content: Content) -> bool {
        self.unique && content.digit().is_some() && !self.is_right(cell, content)
    }

    fn is_right(&self, cell: Cell, content: Content) -> bool {
        content.digit() == self.solution[cell]
    }

    /// The puzzle as far as it was lit after so many moves.
    pub fn seen(&self, moves: usize) -> Puzzle {
        let sheet = self.sheet(moves);
        let entries = Grid::from_fn(self.puzzle.size(), |cell| sheet.get(&cell)?.digit());
        self.puzzle.lit_by(&entries, Some(&self.solution))
    }

    /// The right digits after so many moves, and the candidates that the player had rightly left.
    pub fn position(&self, moves: usize) -> Position {
        let mut position = Position::of(&self.seen(moves));
        for (cell, content) in self.sheet(moves) {
            match (content, self.solution[cell]) {
                (_, Some(truth)) if self.is_right(cell, content) => position.place(cell, truth),
                (Content::Candidates(left), Some(truth)) => {
                    let ruled_out = (position.candidates(cell) - left).without(truth);
                    ruled_out
                        .iter()
                        .for_each(|digit| position.strike(Candidate::new(cell, digit)));
                }
                _ => {}
            }
        }
        position
    }

    /// How many cells were right at the start, and after each move.
    pub fn progress(&self) -> Vec<usize> {
        let mut right = CellSet::EMPTY;
        let after = self.moves.iter().map(|it| {
            for &(cell, content) in &it.changes {
                right = if self.is_right(cell, content) {
                    right.with(cell)
                } else {
                    right.without(cell)
                };
            }
            right.len()
        });
        [0].into_iter().chain(after).collect()
    }

    /// The time before each of the first `moves`, shared among the cells in which it put digits or,
    /// if none, notes.
    pub fn time_spent(&self, moves: usize) -> BTreeMap<Cell, Duration> {
        let mut spent = BTreeMap::new();
        for (index, Move { at, changes }) in self.moves[..moves].iter().enumerate() {
            let has_digits = changes.iter().any(|it| it.1.digit().is_some());
            let cells = changes
                .iter()
                .filter(|it| !has_digits || it.1.digit().is_some());
            let count = cells.clone().count().max(1) as u32;
            cells.for_each(|it| {
                *spent.entry(it.0).or_default() += (*at - self.time_after(index)) / count
            });
        }
        spent
    }

    /// In the order that they came.
    pub fn incidents(&self) -> Vec<Incident> {
        let mut incidents: Vec<_> = self.stalls().into_iter().chain(self.mistakes()).collect();
        incidents.sort_by_key(|it| (it.moves, it.at));
        incidents
    }

    /// The same wrong digit again, as by Redo, is the same mistake.
    fn mistakes(&self) -> Vec<Incident> {
        let mut mistakes: Vec<Incident> = Vec::new();
        for (moves, Move { at, changes }) in self.moves.iter().enumerate() {
            let wrong = changes
                .iter()
                .filter(|&&(cell, content)| self.is_wrong(cell, content));
            for trouble in
                wrong.filter_map(|it| Some(Trouble::Mistake(Candidate::new(it.0, it.1.digit()?))))
            {
                if mistakes.iter().all(|it| it.trouble != trouble) {
                    mistakes.push(Incident {
                        trouble,
                        at: *at,
                        moves,
                    });
                }
            }
        }
        mistakes
    }

    fn stalls(&self) -> Vec<Incident> {
        let (progress, mut waits, mut since) = (self.progress(), Vec::new(), 0);
        for moves in (1..progress.len()).filter(|&it| progress[it] > progress[it - 1]) {
            waits.push((
                self.time_after(moves) - self.time_after(since),
                since,
                moves,
            ));
            since = moves;
        }
        waits.sort();
        let usual = waits.get(waits.len() / 2).map_or(Duration::ZERO, |it| it.0);
        waits.retain(|it| it.0 >= STALL.0.max(usual * STALL.1));
        let stall = |(length, moves, end): (Duration, usize, usize)| {
            let ended_by_help = self.moves[end - 1]
                .changes
                .iter()
                .any(|it| matches!(it.1, Content::GivenAway(_)));
            Incident {
                trouble: Trouble::Stall {
                    length,
                    ended_by_help,
                },
                at: self.time_after(moves),
                moves,
            }
        };
        waits.into_iter().map(stall).collect()
    }
}
