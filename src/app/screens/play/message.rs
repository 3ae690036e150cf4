//! The words beside the board.

use sudoku_lab::Cell;

use super::{Hint, Play};
use crate::game::{Checking, Ink, Mistake, Notes, Outcome, Record, Round, Switch};
use crate::input::Mode;
use crate::session::{Mood, Notice, Session};
use crate::wording::{clock, counted};

impl Play {
    /// The most pressing thing to say.
    pub(super) fn message(&self, session: &Session) -> Notice {
        if let Some(outcome) = session.round().outcome() {
            return ending(outcome, session);
        }
        let hint = self
            .hint
            .as_ref()
            .filter(|_| !session.round().paused)
            .map(hint_message);
        let dealing = session
            .is_dealing()
            .then(|| Notice::info("Making a puzzle…", ""));
        let paused = || {
            session
                .round()
                .paused
                .then(|| Notice::info("Paused", "The clock has stopped until you carry on."))
        };
        let news = dealing
            .or(hint)
            .or_else(|| session.notice.clone())
            .or_else(paused);
        let unsaved = || Notice::of_problems(session.save_failure());
        news.or_else(unsaved)
            .or_else(|| self.trouble(session))
            .unwrap_or_else(|| self.tip(session))
    }

    fn trouble(&self, session: &Session) -> Option<Notice> {
        let (round, checking) = (session.round(), session.settings.checking);
        let (grid, flagged) = (round.grid(), round.flagged_cells(checking));
        let Some(cell) = (flagged & self.selection.cells())
            .first()
            .or(flagged.first())
        else {
            let text = "But a row, column or box has a digit twice. Find it, or ask for a step to be explained.";
            return grid
                .is_full()
                .then(|| Notice::info("The board is full", text));
        };
        let entry = format!("The {} at {cell}", grid[cell]?);
        let title = match (flagged.len(), checking) {
            (1, Checking::Solution) => "One digit is wrong".to_owned(),
            (count, Checking::Solution) => format!("{count} digits are wrong"),
            _ => "Digits clash".to_owned(),
        };
        let text = match grid.clashes_with(cell).first() {
            Some(other) => format!("{entry} clashes with the one at {other}. Erase it, or undo."),
            None if round.puzzle.unique => {
                format!("{entry} is not in the solution. Erase it, or undo.")
            }
            None => format!("{entry} leaves no way to finish. Erase it, or undo."),
        };
        Some(Notice::trouble(title, text))
    }

    fn tip(&self, session: &Session) -> Notice {
        let round = session.round();
        let left = format!("{} to go", counted((!round.grid().filled()).len(), "cell"));
        let (title, text) = match self.mode {
            _ if !round.drafts().is_empty() => (
                "Not confirmed yet",
                "A grey digit is a draft until you confirm it.",
            ),
            Mode::Notes(Notes::Corner) => (
                "Corner notes",
                "Mark where a digit might go. The same digit again takes the note out.",
            ),
            Mode::Notes(Notes::Centre) => (
                "Centre notes",
                "List all that a cell can still be. Hints take you at your word.",
            ),
            Mode::Colour => (
                "Colours",
                "Each digit paints the selected cells. The same digit again clears them.",
            ),
            Mode::Digit if session.is_on(Switch::DigitFirst) => {
                (&*left, "Pick a digit, then the cells where it goes.")
            }
            Mode::Digit if !round.puzzle.unique => (
                &*left,
                "This puzzle has several solutions. Any of them wins.",
            ),
            Mode::Digit => (
                &*left,
                "Fill each row, column and box with the digits 1 to 9.",
            ),
        };
        Notice::info(title, text)
    }

    pub(super) fn spoken(&self, session: &Session) -> String {
        let message = self.message(session).spoken();
        if session.round().paused || session.round().is_over() {
            return message;
        }
        format!(
            "{} {message}",
            spoken_cell(session.round(), self.selection.cursor())
        )
    }
}

fn spoken_cell(round: &Round, cell: Cell) -> String {
    let square = round.square(cell);
    let notes: Vec<String> = (square.corner | square.centre)
        .iter()
        .map(|d| d.to_string())
        .collect();
    let content = match (round.puzzle.givens[cell], square.digit, square.ink) {
        (Some(given), ..) => format!("given {given}"),
        (_, Some(digit), Ink::Draft) => format!("draft {digit}"),
        (_, Some(digit), Ink::Hint) => format!("hint {digit}"),
        (_, Some(digit), _) => digit.to_string(),
        _ if notes.is_empty() => "empty".to_owned(),
        _ => format!("notes {}", notes.join(" ")),
    };
    format!(
        "Row {}, column {}: {content}.",
        cell.row() + 1,
        cell.column() + 1
    )
}

fn hint_message(hint: &Hint) -> Notice {
    match hint {
        Hint::Thinking { .. } => Notice::info("Thinking…", "This step is a hard one to find."),
        Hint::Mistake(Mistake::WrongDigit { entry, others }) => {
            let more = match others {
                0 => String::new(),
                1 => ", and nor is one other digit".to_owned(),
                _ => format!(", and nor are {others} others"),
            };
            let text = format!(
                "The {} at {} is not in the solution{more}.",
                entry.digit, entry.cell
            );
            Notice::trouble("First, a wrong digit", text)
        }
        Hint::Mistake(Mistake::LostCandidate(cell)) => Notice::trouble(
            "First, a missing note",
            format!("Your notes at {cell} rule out the digit that belongs there."),
        ),
        Hint::Pointer(found) => Notice::info("Where to look", found.step.pointer()),
        Hint::Shown(found) => Notice::info(found.step.technique.title(), found.step.text()),
    }
}

fn ending(outcome: Outcome, session: &Session) -> Notice {
    if outcome == Outcome::SolvedBySolver {
        return Notice::info(
            "Solved by the solver",
            "It counts as played, but not as won.",
        );
    }
    let (record, statistics) = (Record::of(session.round()), session.statistics());
    let best = record
        .level
        .and_then(|level| Some((level, statistics.summary(level).best?)));
    let mut text = match best {
        _ if record.hints > 0 => "Won with hints, so it sets no record.".to_owned(),
        _ if record.watched => {
            "You watched the solver on this one, so it sets no record.".to_owned()
        }
        _ if record.head_start => {
            "You had a head start on this one, so it sets no record.".to_owned()
        }
        Some((level, best)) if best < record.time => {
            format!("Your best {level} time is {}.", clock(best))
        }
        _ => record
            .level
            .map_or("All your own work.".to_owned(), |level| {
                format!("That is your best {level} time.")
            }),
    };
    if record.daily.is_some() {
        text += &format!(
            " Daily streak: {}.",
            counted(statistics.streak(session.time.today), "day")
        );
    }
    if let Some(failure) = session.save_failure() {
        text += &format!(" {failure}");
    }
    Notice::new(Mood::Good, "Solved!", text)
}
