//! A whole puzzle that needs a stage's idea, and whose routine steps can be played for the player.

use std::task::Poll;

use sudoku_lab::levels::{Drill, Role, Stage};
use sudoku_lab::logic::{Finder, Options, TechniqueSet};
use sudoku_lab::puzzle::{Candidate, Position};

use super::beats::Beat;
use super::objection;
use super::question::{Help, Question};
use crate::session::Notice;
use crate::wording::paragraph;

/// Once the player has used a stage's idea this often in the puzzle, that is routine too.
const USES: usize = 3;

pub struct WholePuzzle {
    /// Its step is the next one, once the finder is done.
    pub question: Question,
    finder: Option<(Finder, Options)>,
    /// How many more of the stage's own steps are left to the player.
    owed: usize,
    is_playing: bool,
    /// It has stopped at a step for the player to find.
    has_stopped: bool,
    pub is_striking: bool,
    /// The player has made a move.
    pub is_begun: bool,
}

impl WholePuzzle {
    pub fn new(stage: &'static Stage, mut drill: Drill) -> Self {
        drill.position = Position::of(drill.position.puzzle());
        let mut puzzle = Self {
            question: Question::new(stage, drill, Help::None),
            finder: None,
            owed: if stage.role == Role::Test {
                usize::MAX
            } else {
                USES
            },
            is_playing: false,
            has_stopped: false,
            is_striking: false,
            is_begun: false,
        };
        puzzle.move_on();
        puzzle
    }

    pub fn is_solved(&self) -> bool {
        self.question.position.digits().is_full()
    }

    pub fn is_busy(&self) -> bool {
        self.finder.is_some()
    }

    fn is_own_step(&self) -> bool {
        self.owed > 0
            && self
                .question
                .stage
                .own
                .contains(self.question.step.technique)
    }

    pub fn has_routine(&self) -> bool {
        !self.is_solved() && !self.is_own_step()
    }

    fn move_on(&mut self) {
        let options = self.question.stage.options();
        self.finder =
            (!self.is_solved()).then(|| (Finder::new(&self.question.position, options), options));
        (self.has_stopped, self.is_striking) = (false, false);
        self.question.give(Help::None);
    }

    pub fn work(&mut self) {
        let Some((finder, options)) = &mut self.finder else {
            return;
        };
        match finder.work() {
            Poll::Pending => {}
            // The player's own moves can spoil a pattern that the puzzle was dealt for.
            Poll::Ready(None) if options.switched_off != TechniqueSet::EMPTY => {
                *options = options.with_switched_off(TechniqueSet::EMPTY);
                *finder = Finder::new(&self.question.position, *options);
            }
            Poll::Ready(None) => (self.finder, self.is_playing) = (None, false),
            Poll::Ready(Some(step)) => {
                (self.question.step, self.finder) = (step, None);
                if self.is_playing {
                    self.play_routine();
                }
            }
        }
    }

    fn catch_up(&mut self) {
        while self.is_busy() {
            self.work();
        }
    }

    /// Plays on until the next step is one for the player.
    pub fn play_routine(&mut self) {
        self.is_playing = true;
        if self.is_busy() {
            return;
        }
        if self.has_routine() {
            return self.take_step();
        }
        (self.is_playing, self.has_stopped, self.is_striking) =
            (false, true, !self.question.places());
    }

    pub fn take_step(&mut self) {
        self.owed -= usize::from(self.is_own_step());
        self.question.step.apply(&mut self.question.position);
        self.move_on();
    }

    pub fn hint(&mut self) {
        self.catch_up();
        if !self.is_solved() {
            self.question.hint();
            self.is_striking = !self.question.places();
        }
    }

    /// Any true move is taken, as in a game. Returns whether it was one.
    pub fn answer(&mut self, answer: Candidate, strikes: bool) -> bool {
        self.catch_up();
        let question = &mut self.question;
        let (position, step, has_notes) =
            (&question.position, &question.step, question.stage.has_notes);
        if !position.candidates(answer.cell).contains(answer.digit) {
            question.object_to_absent(answer, strikes);
            return false;
        }
        if question.is_true(answer) == strikes {
            let objection = match strikes {
                true if question.places() => Beat {
                    words: say!("course-not-shown", digit = answer.digit, cell = answer.cell),
                    ..objection::to_placing(position, answer, has_notes)
                },
                true => objection::to_striking(position, step, answer),
                false => objection::to_placing(position, answer, has_notes),
            };
            question.object(say!("course-does-not-follow"), objection);
            return false;
        }
        self.is_begun = true;
        match strikes {
            true if step.remove.contains(&answer) => self.take_step(),
            true => {
                question.position.strike(answer);
                self.move_on();
                self.is_striking = true;
            }
            false => {
                question.position.place(answer.cell, answer.digit);
                self.owed -= usize::from(self.is_own_step());
                self.move_on();
            }
        }
        true
    }

    pub fn task(&self) -> Notice {
        let question = &self.question;
        let names_it =
            (self.has_stopped && question.stage.role != Role::Test) || question.has_help();
        let title = match names_it && question.stage.has_notes {
            true => say!("lesson-find", technique = question.step.technique.heading()),
            false => say!("course-solve-it").to_owned(),
        };
        let mut how = vec![say!("course-how-to-move", strikes = self.is_striking)];
        if self.has_routine() && !question.has_help() {
            how.push(say!("course-routine-offer").to_owned());
        }
        Notice::info(title, question.instructions(paragraph(&how)))
    }
}
