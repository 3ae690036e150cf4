//! A position with a step to find in it: the help that is given, and what is said of an answer.

use sudoku_lab::levels::{Drill, Stage};
use sudoku_lab::logic::{Deduction, Technique};
use sudoku_lab::puzzle::{Candidate, Cell, CellSet, DigitSet, Grid, Position};

use super::beats::{Beat, clues, conclusion};
use super::marks::Marks;
use super::objection;
use crate::game::Selection;
use crate::input::Touch;
use crate::session::Notice;
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::wording::paragraph;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    /// A third of the board.
    Band,
    Place,
    /// The digit too or, where that would be the answer, the cell.
    Digit,
    Pattern,
}

/// What a touch on the board came to.
pub enum Input {
    NotMine,
    Moved,
    Digit(Candidate),
    Strike(Candidate),
}

pub struct Question {
    pub stage: &'static Stage,
    pub position: Position,
    pub step: Deduction,
    pub solution: Grid,
    help: Help,
    /// None until the player or the help has chosen a cell.
    cursor: Option<Cell>,
    /// What was said of the last answer.
    pub verdict: Option<Notice>,
    marks: Marks,
    /// The step that was found or shown, and why it holds.
    pub answer: Option<(Deduction, String)>,
    pub was_hinted: bool,
    pub was_wrong: bool,
}

impl Question {
    pub fn new(
        stage: &'static Stage,
        Drill {
            position,
            step,
            solution,
            ..
        }: Drill,
        help: Help,
    ) -> Self {
        let mut question = Self {
            cursor: None,
            stage,
            position,
            step,
            solution,
            help,
            verdict: None,
            marks: Marks::default(),
            answer: None,
            was_hinted: false,
            was_wrong: false,
        };
        question.give(help);
        question
    }

    /// Whether the answer is a digit to place, not a candidate to rule out.
    pub fn places(&self) -> bool {
        !self.step.place.is_empty()
    }

    pub fn is_true(&self, candidate: Candidate) -> bool {
        self.solution[candidate.cell] == Some(candidate.digit)
    }

    fn target(&self) -> Option<Candidate> {
        self.step
            .place
            .first()
            .or(self.step.remove.first())
            .copied()
    }

    fn hides_digit(&self) -> bool {
        self.places() && self.step.technique != Technique::HiddenSingle
    }

    /// Starts again with this much help.
    pub fn give(&mut self, help: Help) {
        (self.help, self.answer, self.verdict) = (help, None, None);
        self.marks = self.helping_marks();
        if let Some(target) = self
            .target()
            .filter(|_| help >= Help::Digit && self.hides_digit())
        {
            self.cursor = Some(target.cell);
        }
    }

    fn helping_marks(&self) -> Marks {
        let (bare, size) = (
            Marks::bare(&self.position, self.stage.has_notes),
            self.position.digits().size(),
        );
        let band = |cell: Cell| cell.row() / size.box_shape().0;
        let digits = self
            .target()
            .filter(|_| !self.hides_digit())
            .map(|it| it.digit)
            .into_iter()
            .collect();
        match self.help {
            Help::None => bare,
            Help::Band => {
                let own = self.target().map(|it| band(it.cell));
                Marks {
                    area: size
                        .cells()
                        .iter()
                        .filter(|&it| Some(band(it)) == own)
                        .collect(),
                    ..bare
                }
            }
            Help::Place => Marks {
                area: self.step.region(),
                ..bare
            },
            Help::Digit => Marks {
                area: self.step.region(),
                digits,
                ..bare
            },
            Help::Pattern => clues(&self.position, &self.step, self.stage.has_notes)
                .pop()
                .map_or(bare, |it| it.marks),
        }
    }

    pub fn is_last_hint(&self) -> bool {
        self.help == Help::Pattern
    }

    /// Says where to look, then marks the pattern, and then shows the answer.
    pub fn hint(&mut self) {
        self.was_hinted = true;
        match self.help {
            Help::None | Help::Band | Help::Place => self.give(Help::Digit),
            Help::Digit => self.give(Help::Pattern),
            Help::Pattern => self.show(self.step.clone(), None),
        }
    }

    pub fn show(&mut self, step: Deduction, verdict: Option<Notice>) {
        let Beat { words, marks } = conclusion(&self.position, &step, self.stage.has_notes);
        (self.answer, self.marks, self.verdict) = (Some((step, words)), marks, verdict);
    }

    pub fn object(&mut self, title: &str, Beat { words, marks }: Beat) {
        (self.was_wrong, self.marks, self.verdict) =
            (true, marks, Some(Notice::trouble(title, words)));
    }

    /// An answer that the cell does not even have. To one that is struck, any pattern stays marked.
    pub fn object_to_absent(&mut self, answer: Candidate, strikes: bool) {
        let Candidate { cell, digit, .. } = answer;
        let objection = match strikes {
            true => Beat {
                words: say!("lesson-not-candidate", digit, cell),
                marks: Marks {
                    wrong: Some(cell),
                    ..self.helping_marks()
                },
            },
            false => objection::to_impossible(&self.position, answer, self.stage.has_notes),
        };
        self.object(say!("lesson-not-there"), objection);
    }

    /// Where the arrows start from.
    fn cursor(&self) -> Cell {
        self.cursor
            .unwrap_or(Selection::first_empty(self.position.digits()).cursor())
    }

    pub fn touch(&mut self, touch: Touch) -> Input {
        let (size, cursor) = (self.position.digits().size(), self.cursor());
        match touch {
            _ if self.answer.is_some() => return Input::NotMine,
            Touch::Select(cell) => self.cursor = Some(cell),
            Touch::Move(_) if self.cursor.is_none() => self.cursor = Some(cursor),
            Touch::Move(way) => self.cursor = Some(Selection::of(cursor).neighbour(way, size)),
            Touch::Strike(candidate) => {
                self.cursor = Some(candidate.cell);
                return Input::Strike(candidate);
            }
            // These are slips of the finger, and no answers.
            Touch::Digit(digit) if digit > size.last_digit() => {}
            Touch::Digit(_) if self.cursor.is_none() => {
                self.verdict = Some(Notice::info("", say!("lesson-select-first")))
            }
            Touch::Digit(_) if self.position.digits()[cursor].is_some() => {
                self.verdict = Some(Notice::info(
                    say!("lesson-filled"),
                    say!("lesson-filled-how", cell = cursor),
                ));
            }
            Touch::Digit(digit) => return Input::Digit(Candidate::new(cursor, digit)),
            _ => return Input::NotMine,
        }
        Input::Moved
    }

    /// What the marks of its help mean and, unless that says it all, `task`.
    pub fn instructions(&self, task: String) -> String {
        let shaded = || say!("course-help-place").to_owned();
        let sentences = match (self.help, self.target()) {
            (Help::None, _) => vec![task],
            (Help::Band, _) => vec![say!("course-help-band").to_owned(), task],
            (Help::Digit, _) if self.hides_digit() => vec![say!("course-help-cell").to_owned()],
            (Help::Digit, Some(it)) => {
                vec![shaded(), say!("course-help-digit", digit = it.digit), task]
            }
            (Help::Place | Help::Digit, _) => vec![shaded(), task],
            (Help::Pattern, _) if self.stage.has_notes => {
                vec![say!("course-help-pattern").to_owned(), task]
            }
            (Help::Pattern, _) => {
                let clues = clues(&self.position, &self.step, false)
                    .into_iter()
                    .map(|it| it.words);
                match self.hides_digit() {
                    true => clues.chain([say!("course-help-cell").to_owned()]).collect(),
                    false => clues
                        .take(1)
                        .chain([say!("course-help-beams").to_owned()])
                        .collect(),
                }
            }
        };
        paragraph(&sentences)
    }

    pub fn has_help(&self) -> bool {
        self.help > Help::None
    }

    pub fn narration(&self, task: &Notice) -> String {
        let verdict = self
            .verdict
            .as_ref()
            .map(Notice::spoken)
            .unwrap_or_default();
        let cell = self.cursor();
        let content = match self.position.digits()[cell] {
            Some(digit) => digit.to_string(),
            None if self.stage.has_notes => self.position.candidates(cell).to_string(),
            None => say!("course-empty").to_owned(),
        };
        match &self.answer {
            Some((_, words)) => format!("{verdict} {words}"),
            None => say!(
                "lesson-spoken",
                verdict,
                cell,
                candidates = content,
                task = task.spoken()
            ),
        }
    }

    pub fn board(&self, theme: &Theme) -> Board<'_> {
        let mut board = self.marks.board(&self.position, theme);
        if let Some(cursor) = self.cursor.filter(|_| self.answer.is_none()) {
            board.chosen |= DigitSet::from_iter(self.position.digits()[cursor]);
            board.select(CellSet::only(cursor), cursor, theme);
        }
        board
    }
}
