//! A puzzle reasoned out from start to end. It has a few hundred steps at most, so all are kept.

use std::task::Poll;

use sudoku_lab::logic::any::{Deduction, Finder, Options};
use sudoku_lab::puzzle::Position;
use sudoku_lab::solve::any::{Solutions, Solver};

use super::Givens;
use crate::wording::words;

pub struct Walkthrough {
    /// 0 is the start, then come the deductions, and last the ending.
    pub playhead: usize,
    /// Each with the position that it was made in.
    deductions: Vec<(Position, Deduction)>,
    latest: Position,
    /// The verdict comes first, as it says which techniques are sound.
    solver: Solver,
    solutions: Option<Solutions>,
    finder: Option<Finder>,
}

impl Walkthrough {
    pub fn new(givens: &Givens) -> Self {
        let mut walk = Self {
            playhead: 0,
            deductions: Vec::new(),
            latest: givens.position.clone(),
            solver: Solver::new(&givens.puzzle),
            solutions: givens.solutions,
            finder: None,
        };
        if walk.solutions.is_some() {
            walk.look_for_next();
        }
        walk
    }

    fn look_for_next(&mut self) {
        let options = Options::default()
            .with_unique(self.solutions.and_then(Solutions::unique).is_some())
            .with_beginner_order(true);
        let open = self.solutions != Some(Solutions::None) && !self.latest.digits().is_full();
        self.finder = open.then(|| Finder::new(&self.latest, options));
    }

    /// One slice of looking for the next deduction.
    pub fn think(&mut self) {
        if self.solutions.is_none()
            && let Poll::Ready(solutions) = self.solver.work()
        {
            self.solutions = Some(solutions);
            self.look_for_next();
        }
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
        self.solutions.is_some() && self.finder.is_none()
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
            return [deduction.technique.heading(), deduction.text()]
                .each_ref()
                .map(words);
        }
        let lines = match self.solutions {
            _ if self.playhead == 0 => [
                say!("watch-ready-to-start"),
                say!("watch-always-takes-easiest-step"),
            ],
            Some(Solutions::None) => [
                say!("watch-no-solution"),
                say!("watch-there-nothing-reason-towards"),
            ],
            _ if self.latest.digits().is_full() => [
                say!("watch-solved-2"),
                say!("watch-every-digit-followed-from"),
            ],
            _ => [
                say!("watch-nothing-more-follows"),
                say!("watch-rest-can-be-filled"),
            ],
        };
        lines.map(str::to_owned)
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
