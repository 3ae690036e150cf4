//! One step to find, and the judging of an answer to it.

use std::task::Poll;

use sudoku_lab::levels::{Drill, Stage};
use sudoku_lab::logic::{Deduction, Family, Lister, Technique, TechniqueSet};
use sudoku_lab::puzzle::Candidate;

use super::objection;
use super::question::{Help, Question};
use crate::session::{Mood, Notice};

pub struct Exercise {
    pub question: Question,
    /// It lists the other right answers while the player thinks.
    lister: Option<Lister>,
    others: Vec<Deduction>,
}

impl Exercise {
    pub fn new(stage: &'static Stage, drill: Drill, help: Help) -> Self {
        // Anybody may see a single, whether or not it has been taught.
        let unknown = (!stage.known)
            .iter()
            .filter(|it| it.family() != Family::Singles);
        let options = stage
            .options()
            .with_switched_off(TechniqueSet::from_iter(unknown));
        let lister = Some(Lister::new(&drill.position, options));
        Self {
            question: Question::new(stage, drill, help),
            lister,
            others: Vec::new(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.lister.is_some()
    }

    pub fn work(&mut self) {
        if let Some(Poll::Ready(steps)) = self.lister.as_mut().map(Lister::work) {
            (self.others, self.lister) = (steps, None);
        }
    }

    /// A step that gives this answer: one of the stage's own, if any does.
    fn route_to(&mut self, answer: Candidate) -> Option<Deduction> {
        let (places, own) = (self.question.places(), self.question.stage.own);
        let gives =
            |step: &&Deduction| if places { &step.place } else { &step.remove }.contains(&answer);
        if gives(&&self.question.step) {
            return Some(self.question.step.clone());
        }
        while self.is_busy() && self.question.is_true(answer) == places {
            self.work();
        }
        self.others
            .iter()
            .filter(gives)
            .min_by_key(|it| !own.contains(it.technique))
            .cloned()
    }

    /// Returns whether it is right.
    pub fn answer(&mut self, answer: Candidate) -> bool {
        let (route, question) = (self.route_to(answer), &mut self.question);
        let (position, has_notes) = (&question.position, question.stage.has_notes);
        if let Some(step) = route {
            let verdict = match question.stage.own.contains(step.technique) {
                true => Notice::new(Mood::Good, say!("lesson-right"), ""),
                false => Notice::new(Mood::Good, say!("course-another-route"), ""),
            };
            question.show(step, Some(verdict));
            return true;
        }
        if !position.candidates(answer.cell).contains(answer.digit) {
            question.object_to_absent(answer, !question.places());
            return false;
        }
        let objection = match question.places() {
            true => objection::to_placing(position, answer, has_notes),
            false => objection::to_striking(position, &question.step, answer),
        };
        question.object(say!("course-does-not-follow"), objection);
        false
    }

    pub fn task(&self) -> Notice {
        let (question, technique) = (&self.question, self.question.step.technique);
        let (title, task) = match technique {
            Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle
                if !question.stage.has_notes =>
            {
                (
                    say!("course-your-turn").to_owned(),
                    say!("course-task", technique = technique.name()),
                )
            }
            _ => {
                let task = match question.places() {
                    true => say!("lesson-select-cell-fills-enter"),
                    false => say!("lesson-removes-candidate-select-cell"),
                };
                (
                    say!("lesson-find", technique = technique.heading()),
                    task.to_owned(),
                )
            }
        };
        Notice::info(title, question.instructions(task))
    }
}
