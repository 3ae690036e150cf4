//! Checking what was read from a picture, and adding the digits that the player has written.

mod framing;
mod view;

use std::sync::Arc;
use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::{Cell, CellSet, Digit, Grid, Puzzle, Size};
use sudoku_lab::scan::{Picture, Scan};
use sudoku_lab::solve::Solutions;

use super::verdict::Verdict;
use super::{Reply, Screen, Update, sheets};
use crate::game::Selection;
use crate::input::{CheckMessage, Intent, Page, Place, PlayMessage, Scope, Touch};
use crate::session::{Budget, Notice, Session};
use crate::ui::{Form, Frame, Theme};

use framing::Framing;

pub struct Check {
    /// The puzzle and its words.
    entry: Entry,
    /// The player's digits, right or wrong.
    own: Grid,
    unsure: CellSet,
    cursor: Cell,
    /// As it was before each change.
    earlier: Vec<(Puzzle, Grid, CellSet, Cell)>,
    /// Whose a digit is that is entered in an empty cell.
    writes_own: bool,
    verdict: Verdict,
    /// The straightened picture, and the way back to the whole one.
    photo: Option<(Arc<Picture>, Framing)>,
}

/// The screen for what was found in a picture's `file`.
pub fn scanned(file: Arc<[u8]>, scan: Scan) -> Box<dyn Screen> {
    let framing = Framing::new(file, scan.overview, scan.corners);
    let reading = match scan.reading {
        Ok(reading) => reading,
        Err(error) => return Box::new(framing.after(error)),
    };
    Box::new(Check {
        own: reading.entries,
        unsure: reading.unsure,
        cursor: reading.unsure.first().unwrap_or(Cell::FIRST),
        writes_own: reading.is_proper,
        photo: Some((Arc::new(reading.straightened), framing)),
        ..Check::of_typed(Entry::new(reading.givens.into()))
    })
}

impl Check {
    pub fn of_typed(entry: Entry) -> Self {
        Self {
            own: Grid::empty(entry.puzzle.size()),
            unsure: CellSet::EMPTY,
            cursor: entry
                .puzzle
                .givens()
                .blanks()
                .first()
                .unwrap_or(Cell::FIRST),
            earlier: Vec::new(),
            writes_own: true,
            verdict: Verdict::on(&entry.puzzle),
            photo: None,
            entry,
        }
    }

    fn digit(&self) -> Option<Digit> {
        self.entry.puzzle.givens()[self.cursor].or(self.own[self.cursor])
    }

    /// Whose the digit under the cursor is, or would be.
    fn is_own(&self) -> bool {
        self.digit()
            .map_or(self.writes_own, |_| self.own[self.cursor].is_some())
    }

    fn write(&mut self, digit: Option<Digit>, is_own: bool) {
        let (cursor, puzzle) = (self.cursor, &self.entry.puzzle);
        self.earlier
            .push((puzzle.clone(), self.own, self.unsure, cursor));
        let given = digit.filter(|_| !is_own);
        if puzzle.givens()[cursor] != given {
            self.entry.puzzle = puzzle.with_givens(|cell| {
                if cell == cursor {
                    given
                } else {
                    puzzle.givens()[cell]
                }
            });
            self.verdict = Verdict::on(&self.entry.puzzle);
        }
        self.own[cursor] = digit.filter(|_| is_own);
    }

    /// Says what is in the cell, and goes on to the next that wants an answer.
    fn answer(&mut self, digit: Option<Digit>) -> Reply {
        let was_unsure = self.unsure.contains(self.cursor);
        self.write(digit, self.is_own());
        self.unsure.remove(self.cursor);
        let next = match self.photo {
            Some(_) => self.unsure.first().filter(|_| was_unsure),
            None => (self.entry.puzzle.givens().blanks().iter()).find(|&it| it > self.cursor),
        };
        self.cursor = next.unwrap_or(self.cursor);
        if was_unsure {
            Reply::MovedOn
        } else {
            Reply::Done
        }
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.entry.puzzle, self.own, self.unsure, self.cursor) = earlier;
            self.verdict = Verdict::on(&self.entry.puzzle);
        }
    }

    fn solution(&self) -> Option<Grid> {
        self.verdict.solutions().and_then(Solutions::unique)
    }

    /// It was finished on paper, so there is nothing left to play.
    fn is_solved(&self) -> bool {
        let written = |cell| self.entry.puzzle.givens()[cell].or(self.own[cell]);
        self.solution()
            .is_some_and(|it| it.iter().all(|(cell, digit)| written(cell) == Some(digit)))
    }

    /// A wrong digit that may be the scanner's fault, and not the player's.
    fn misread(&self) -> Option<Cell> {
        let (solution, mut doubtful) = (self.solution()?, (self.unsure & self.own.filled()).iter());
        doubtful.find(|&it| self.own[it] != solution[it])
    }

    /// Returns whether there was anything to play.
    fn play(&self, session: &mut Session) -> bool {
        let mut entry = self.entry.clone();
        (self.own.iter()).for_each(|(cell, digit)| entry.marks[cell].digit = Some(digit));
        !self.is_solved()
            && (self.verdict.solutions()).is_some_and(|it| session.play_solved(&entry, it))
    }
}

impl Update for Check {
    type Message = CheckMessage;

    fn update(&mut self, message: CheckMessage, session: &mut Session) -> Reply {
        match message {
            CheckMessage::Erase => return self.answer(None),
            CheckMessage::Undo => self.undo(),
            CheckMessage::Leave => return Reply::Close,
            CheckMessage::ToggleOwn => {
                return self.update(CheckMessage::Own(!self.is_own()), session);
            }
            CheckMessage::Own(is_own) => {
                self.write(self.digit(), is_own);
                self.writes_own = is_own;
            }
            CheckMessage::Stuck if let Some(cell) = self.misread() => {
                self.cursor = cell;
                session.tell(Notice::info(
                    say!("check-misread"),
                    say!("check-misread-how"),
                ));
            }
            CheckMessage::Stuck if self.play(session) => {
                return Reply::Then(PlayMessage::Hint.into());
            }
            CheckMessage::Frame if let Some((_, framing)) = &self.photo => {
                return Reply::open(framing.clone());
            }
            CheckMessage::Stuck | CheckMessage::Frame | CheckMessage::Corner(_) => {}
        }
        Reply::Done
    }
}

impl Screen for Check {
    fn view<'a>(&'a self, _session: &'a Session, form: Form) -> Frame<'a> {
        self.frame(form)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Confirm if self.is_solved() || self.play(session) => Reply::Home,
            Intent::Back if !self.earlier.is_empty() && !self.is_solved() => {
                Reply::open(sheets::leaving(CheckMessage::Leave))
            }
            _ => Reply::NotMine,
        }
    }

    fn touch(&mut self, touch: Touch, _session: &mut Session) -> Reply {
        let size = self.own.size();
        match touch {
            Touch::Select(cell) if size.cells().contains(cell) => self.cursor = cell,
            Touch::Move(way) => self.cursor = Selection::of(self.cursor).neighbour(way, size),
            Touch::Digit(digit) if digit <= size.last_digit() => return self.answer(Some(digit)),
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn narration(&self, session: &Session) -> Option<String> {
        let (cell, theme) = (self.cursor, Theme::named(session.prefs.theme()));
        let content = self.board(theme).spoken(cell, theme);
        Some(say!(
            "editor-spoken",
            cell,
            content,
            verdict = self.advice().spoken()
        ))
    }

    fn work(&mut self, _session: &mut Session, has_time: Budget) {
        while self.verdict.is_pending() && has_time() {
            self.verdict.work();
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if self.verdict.is_pending() {
            Duration::ZERO
        } else {
            Duration::MAX
        }
    }

    fn scope(&self) -> Scope {
        Scope::Check
    }

    fn size(&self, _session: &Session) -> Option<Size> {
        Some(self.own.size())
    }

    /// A new reading takes its place only while there are no corrections to go back to.
    fn page(&self) -> Option<Page> {
        self.earlier.is_empty().then_some(Page::Check)
    }

    fn place(&self) -> Option<Place> {
        Page::Check.place()
    }
}
