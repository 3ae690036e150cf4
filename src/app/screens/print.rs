//! Making a PDF of one puzzle or a page of a pack.

use std::task::Poll;
use std::time::Duration;

use sudoku_lab::format::any::{BookletOptions, BookletPuzzle, Entry, booklet};
use sudoku_lab::format::{Paper, PerPage};
use sudoku_lab::logic::Rating;
use sudoku_lab::solve::any::Solver;

use super::{Reply, Screen};
use crate::input::Action;
use crate::session::{Budget, Effect, Session};
use crate::ui::{Button, Ui};

pub struct Print {
    puzzles: Vec<BookletPuzzle>,
    options: BookletOptions,
    /// How many of the puzzles have been solved, and the work on the next.
    solved: usize,
    solver: Option<Solver>,
}

pub fn printable(entry: Entry, rating: Option<Rating>) -> BookletPuzzle {
    let mut puzzle = BookletPuzzle::new(entry);
    puzzle.rating = rating;
    puzzle
}

impl Print {
    pub fn new(puzzles: Vec<BookletPuzzle>) -> Self {
        let mut options = BookletOptions::default();
        options.per_page = if puzzles.len() == 1 {
            PerPage::One
        } else {
            PerPage::Four
        };
        Self {
            puzzles,
            options,
            solved: 0,
            solver: None,
        }
    }

    /// Whether it is still finding the solutions that were asked for.
    fn is_solving(&self) -> bool {
        self.options.solutions && self.solved < self.puzzles.len()
    }

    fn solve_some(&mut self) {
        let puzzle = &mut self.puzzles[self.solved];
        let solver = self
            .solver
            .get_or_insert_with(|| Solver::new(&puzzle.entry.puzzle));
        if let Poll::Ready(solutions) = solver.work() {
            puzzle.solution = solutions.unique();
            (self.solved, self.solver) = (self.solved + 1, None);
        }
    }

    fn title(&self) -> String {
        say!("print-title", count = self.puzzles.len())
    }
}

impl Screen for Print {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::SetPerPage(per_page) => self.options.per_page = per_page,
            Action::SetPaper(paper) => self.options.paper = paper,
            Action::ToggleOption => self.options.solutions = !self.options.solutions,
            Action::Confirm | Action::Print if self.is_solving() => {}
            Action::Confirm | Action::Print => {
                let bytes = booklet(&self.puzzles, &self.options);
                session.request(Effect::SaveFile {
                    name: "sudoku.pdf".to_owned(),
                    bytes,
                });
                return Reply::Close;
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        let options = &self.options;
        let counts = [
            ("1", PerPage::One),
            ("2", PerPage::Two),
            ("4", PerPage::Four),
            ("6", PerPage::Six),
        ]
        .map(|(label, count)| {
            Button::new(label, Action::SetPerPage(count)).active(count == options.per_page)
        });
        let papers =
            [("A4", Paper::A4), (say!("print-letter"), Paper::Letter)].map(|(label, paper)| {
                Button::new(label, Action::SetPaper(paper)).active(paper == options.paper)
            });
        ui.dialog(&self.title(), 440.0, |ui, column| {
            column.cut_top(-14.0, 0.0);
            ui.subheading(column, say!("print-puzzles-to-a-page"));
            ui.button_grid(column, 4, &counts);
            ui.subheading(column, say!("print-paper"));
            ui.button_grid(column, 2, &papers);
            column.cut_top(0.0, 8.0);
            ui.switch_row(
                column,
                say!("print-solutions-at-the-back"),
                "",
                Action::ToggleOption,
                options.solutions,
            );
            column.cut_top(0.0, 8.0);
            if self.is_solving() {
                ui.meter(
                    column.cut_top(8.0, 10.0),
                    self.solved as f32 / self.puzzles.len() as f32,
                    ui.theme.accent,
                );
            }
            if !self.puzzles.iter().all(BookletPuzzle::title_is_printable) {
                let text = say!("print-letters-outside-western-european");
                ui.paragraph(column, text, ui.body().sized(13.0), 8.0);
            }
            ui.button_grid(
                column,
                1,
                &[Button::new(say!("print-save-as-pdf"), Action::Confirm)
                    .with_key()
                    .active(true)
                    .enabled(!self.is_solving())],
            );
        });
    }

    fn work(&mut self, _session: &mut Session, has_time: Budget) {
        while self.is_solving() && has_time() {
            self.solve_some();
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if self.is_solving() {
            Duration::ZERO
        } else {
            Duration::MAX
        }
    }

    fn narration(&self, _session: &Session) -> String {
        self.title()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
