//! A puzzle reasoned out from start to end. It has a few hundred steps at most, so all are kept.

use std::task::Poll;

use sudoku_lab::logic::{Deduction, Finder, Options};
use sudoku_lab::solve::{Solutions, solve};
use sudoku_lab::{Grid, Position};

pub struct Walkthrough {
    /// 0 is the start, then come the deductions, and last the ending.
    pub playhead: usize,
    /// Each with the position that it was made in.
    deductions: Vec<(Position, Deduction)>,
    latest: Position,
    solutions: Solutions,
    finder: Option<Finder>,
}

impl Walkthrough {
    pub fn new(start: Grid) -> Self {
        let (latest, solutions) = (Position::new(start), solve(&start));
        let mut walk = Self {
            playhead: 0,
            deductions: Vec::new(),
            latest,
            solutions,
            finder: None,
        };
        walk.look_for_next();
        walk
    }

    fn look_for_next(&mut self) {
        let options = Options {
            unique: self.solutions.unique().is_some(),
            beginner_order: true,
        };
        let open = self.solutions != Solutions::None && !self.latest.digits().is_full();
        self.finder = open.then(|| Finder::new(&self.latest, options));
    }

    /// One slice of looking for the next deduction.
    pub fn think(&mut self) {
        match self.finder.as_mut().map(Finder::work) {
            Some(Poll::Ready(Some(deduction))) => {
                let before = self.latest.clone();
                deduction.apply(&mut self.latest);
                self.deductions.push((before, deduction));
                self.look_for_next();
            }
            Some(Poll::Ready(None)) => self.finder = None,
            Some(Poll::Pending) | None => {}
        }
    }

    pub fn is_complete(&self) -> bool {
        self.finder.is_none()
    }

    pub fn steps_found(&self) -> usize {
        self.deductions.len() + usize::from(self.is_complete())
    }

    pub fn seek(&mut self, step: u64) {
        self.playhead = step.min(self.steps_found() as u64) as usize;
    }

    /// The deductions up to and including the playhead's.
    pub fn made(&self) -> impl Iterator<Item = &Deduction> {
        self.deductions
            .iter()
            .take(self.playhead)
            .map(|(_, deduction)| deduction)
    }

    pub fn deduction(&self) -> Option<&Deduction> {
        Some(&self.deductions.get(self.playhead.checked_sub(1)?)?.1)
    }

    /// The position at the playhead, before its deduction is applied.
    pub fn position(&self) -> &Position {
        self.deductions
            .get(self.playhead.saturating_sub(1))
            .map_or(&self.latest, |(position, _)| position)
    }

    pub fn sentences(&self) -> [String; 2] {
        if let Some(deduction) = self.deduction() {
            return [deduction.technique.title().to_owned(), deduction.text()];
        }
        let words = match self.solutions {
            _ if self.playhead == 0 => [
                "Ready to start.",
                "It always takes the easiest step, and never guesses.",
            ],
            Solutions::None => [
                "No solution.",
                "There is nothing to reason towards. Watch a search run out instead.",
            ],
            _ if self.latest.digits().is_full() => {
                ["Solved.", "Every digit followed from the ones before it."]
            }
            _ => [
                "Nothing more follows.",
                "The rest can be filled in more than one way.",
            ],
        };
        words.map(str::to_owned)
    }

    /// The rating of the deduction at each of `columns` places along the way.
    pub fn difficulties(&self, columns: usize) -> Vec<f32> {
        let at = |column: usize| (column * self.steps_found() + columns / 2) / columns;
        let rating = |step: usize| Some(self.deductions.get(step.checked_sub(1)?)?.1.rating);
        (0..columns)
            .map(|column| rating(at(column)).map_or(0.0, |r| f32::from(r.tenths())))
            .collect()
    }
}
