//! A puzzle reasoned out from start to end. It has a few hundred steps at most, so all are kept.

use std::task::Poll;

use sudoku_lab::logic::{Deduction, Finder, Options};
use sudoku_lab::puzzle::{Grid, Position};
use sudoku_lab::search::View;
use sudoku_lab::solve::{Solutions, Solver};

use super::track::Track;
use crate::lab::Givens;
use crate::session::Cue;
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::wording::words;

pub struct Walkthrough {
    /// 0 is the start, then come the deductions, and last the ending.
    playhead: usize,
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

    pub fn board(&self, givens: &Givens, theme: &Theme) -> Board<'_> {
        let mut board = match self.deduction() {
            Some(step) => Board::of_step(self.position(), step, theme),
            None => Board::of_position(self.position(), theme),
        };
        for cell in self.position().digits().filled() - givens.puzzle.givens().filled() {
            let own = givens.start.givens()[cell].is_some();
            (board[cell].bold, board[cell].ink) =
                (false, if own { theme.player } else { theme.good.ink });
        }
        board.numbered = true;
        board
    }
}

impl Track for Walkthrough {
    fn step(&self) -> u64 {
        self.playhead as u64
    }

    fn steps_counted(&self) -> u64 {
        self.deductions.len() as u64 + u64::from(self.is_counted())
    }

    fn is_counted(&self) -> bool {
        self.solutions.is_some() && self.finder.is_none()
    }

    fn count_ahead(&mut self) {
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

    fn advance(&mut self, _view: View, steps: u64) -> u64 {
        let from = self.step();
        self.seek_counted(from.saturating_add(steps));
        self.step() - from
    }

    fn step_back(&mut self, _view: View) {
        self.playhead = self.playhead.saturating_sub(1);
    }

    fn seek_counted(&mut self, step: u64) -> bool {
        self.playhead = step.min(self.steps_counted()) as usize;
        true
    }

    fn grid(&self) -> Grid {
        *self.position().digits()
    }

    fn is_solved(&self) -> bool {
        self.position()
            .rules()
            .is_solved_by(self.position().digits())
    }

    fn cue(&self) -> Option<Cue> {
        Some(Cue::Placement)
    }

    fn sentences(&self) -> [String; 2] {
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
    fn profile(&self, columns: usize) -> Vec<f32> {
        let at = |column: usize| (column * self.steps_counted() as usize + columns / 2) / columns;
        let rating = |step: usize| Some(self.deductions.get(step.checked_sub(1)?)?.1.rating);
        (0..columns)
            .map(|column| rating(at(column)).map_or(0.0, |r| f32::from(r.tenths())))
            .collect()
    }
}
