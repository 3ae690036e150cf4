//! Making a PDF of one puzzle or a page of a pack.

use sudoku_lab::Grid;
use sudoku_lab::format::{BookletOptions, BookletPuzzle, Paper, PerPage, booklet};
use sudoku_lab::logic::Rating;
use sudoku_lab::solve::solve;

use super::{Reply, Screen};
use crate::game::Puzzle;
use crate::input::Action;
use crate::session::{Effect, Session};
use crate::ui::{Button, Ui};
use crate::wording::counted;

pub struct Print {
    puzzles: Vec<BookletPuzzle>,
    options: BookletOptions,
}

pub fn printable(givens: Grid, title: Option<String>, rating: Option<Rating>) -> BookletPuzzle {
    BookletPuzzle {
        givens,
        title,
        rating,
        solution: solve(&givens).unique(),
    }
}

impl Print {
    pub fn new(puzzles: Vec<BookletPuzzle>) -> Self {
        let per_page = if puzzles.len() == 1 {
            PerPage::One
        } else {
            PerPage::Four
        };
        Self {
            puzzles,
            options: BookletOptions {
                per_page,
                solutions: false,
                paper: Paper::A4,
            },
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::new(vec![printable(
            puzzle.givens,
            puzzle.title.clone(),
            puzzle.rating,
        )])
    }

    fn title(&self) -> String {
        format!("Print {}", counted(self.puzzles.len(), "puzzle"))
    }
}

impl Screen for Print {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::SetPerPage(per_page) => self.options.per_page = per_page,
            Action::SetPaper(paper) => self.options.paper = paper,
            Action::ToggleOption => self.options.solutions = !self.options.solutions,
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
        let papers = [("A4", Paper::A4), ("Letter", Paper::Letter)].map(|(label, paper)| {
            Button::new(label, Action::SetPaper(paper)).active(paper == options.paper)
        });
        ui.dialog(&self.title(), 440.0, |ui, column| {
            column.cut_top(-14.0, 0.0);
            ui.subheading(column, "Puzzles to a page");
            ui.button_grid(column, 4, &counts);
            ui.subheading(column, "Paper");
            ui.button_grid(column, 2, &papers);
            column.cut_top(0.0, 8.0);
            ui.switch_row(
                column,
                "Solutions at the back",
                "",
                Action::ToggleOption,
                options.solutions,
            );
            column.cut_top(0.0, 8.0);
            if !self.puzzles.iter().all(BookletPuzzle::title_is_printable) {
                let text =
                    "Letters outside Western European alphabets will print as […] in titles.";
                ui.paragraph(column, text, ui.body().sized(13.0), 8.0);
            }
            ui.button_grid(
                column,
                1,
                &[Button::new("Save as PDF…", Action::Confirm)
                    .with_key()
                    .active(true)],
            );
        });
    }

    fn narration(&self, _session: &Session) -> String {
        self.title()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
