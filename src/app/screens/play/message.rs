//! The words beside the board.

use sudoku_lab::format::Ink;
use sudoku_lab::puzzle::{Cause, Cell};

use super::{Hint, Play, ending, sums, tips};
use crate::game::{Checking, Mistake, Notes, Switch};
use crate::input::Mode;
use crate::screens::rules::statements;
use crate::session::{Mood, Notice, Session};
use crate::wording::{paragraph, words};

pub enum Words {
    Notice(Notice),
    /// A newcomer's, which can be dismissed.
    Tip(Notice),
}

impl Words {
    pub fn notice(self) -> Notice {
        let (Self::Notice(notice) | Self::Tip(notice)) = self;
        notice
    }
}

impl Play {
    /// The most pressing thing to say.
    pub(super) fn message(&self, session: &Session) -> Words {
        self.news(session)
            .map_or_else(|| self.guidance(session), Words::Notice)
    }

    fn news(&self, session: &Session) -> Option<Notice> {
        let round = session.round();
        if let Some(outcome) = round.outcome() {
            return Some(ending::notice(outcome, session));
        }
        let hint = self.hint.as_ref().filter(|_| !round.paused);
        let unsaved = Notice::of_problems(session.save_failure());
        // Once there has been time to read it, only other trouble hides that saving fails.
        let notice = session.notice.clone().filter(|it| {
            unsaved.is_none() || it.mood == Mood::Bad || it.is_fresh(session.time.running)
        });
        let paused = || Notice::info(say!("play-paused"), say!("play-clock-has-stopped-until"));
        let sum = || sums::of(round, self.selection.cells()).filter(|_| !self.mode.is_of_bench());
        let elsewhere = || Notice::info(say!("play-elsewhere"), say!("play-elsewhere-how"));
        (!session.is_in_use() && unsaved.is_none())
            .then(elsewhere)
            .or(hint.map(hint_message))
            .or(notice)
            .or_else(|| round.paused.then(paused))
            .or(unsaved)
            .or_else(|| self.trouble(session))
            .or_else(sum)
    }

    fn trouble(&self, session: &Session) -> Option<Notice> {
        let (round, checking) = (session.round(), session.settings.checking);
        let (grid, flagged) = (round.grid(), round.flagged_cells(checking));
        let Some(cell) = (flagged & self.selection.cells())
            .first()
            .or(flagged.first())
        else {
            let text = say!("play-but-rule-broken-somewhere");
            return grid
                .is_full()
                .then(|| Notice::info(say!("play-the-board-is-full"), text));
        };
        let (digit, count) = (grid[cell]?, flagged.len());
        let breach = round
            .rules()
            .breaches(&grid)
            .find(|it| it.cells.contains(cell));
        let title = match (checking, breach.map(|it| it.cause)) {
            (Checking::Solution, _) => say!("play-wrong-count", count),
            (_, Some(Cause::Fault(..))) => say!("play-a-rule-is-broken").to_owned(),
            _ => say!("play-digits-clash").to_owned(),
        };
        let text = match breach {
            Some(breach) if matches!(breach.cause, Cause::House(..)) => {
                let other = breach.cells.without(cell).first()?;
                say!("play-clashes-with-one-erase", digit, cell, other)
            }
            Some(breach) => say!("play-breach", reason = breach.reason(), digit, cell),
            None if round.playable.unique => say!("play-not-solution-erase-undo", digit, cell),
            None => say!("play-leaves-no-way-finish", digit, cell),
        };
        Some(Notice::trouble(title, text))
    }

    /// How to go on, when there is no news.
    fn guidance(&self, session: &Session) -> Words {
        let round = session.round();
        let left = say!("play-to-go", cells = round.grid().blanks().len());

        let (title, text) = match self.mode {
            _ if !round.drafts().is_empty() => (
                say!("play-not-confirmed-yet"),
                say!("play-grey-digit-draft-until"),
            ),
            _ if round.formality().is_some() && !self.mode.is_of_bench() => {
                (&*left, say!("play-only-singles"))
            }
            Mode::Notes(Notes::Corner) if session.is_on(Switch::LiveCandidates) => {
                (say!("settings-live-candidates"), say!("play-strike-live"))
            }
            Mode::Notes(Notes::Corner) => (
                say!("play-corner-notes"),
                say!("play-mark-where-digit-might"),
            ),
            Mode::Notes(Notes::Centre) => {
                (say!("play-centre-notes"), say!("play-list-all-cell-can"))
            }
            Mode::Colour => (
                say!("play-colours"),
                say!("play-each-digit-paints-selected"),
            ),
            Mode::Strike | Mode::Tint | Mode::Link | Mode::Filter => self.bench_tip(),
            Mode::Digit if session.is_on(Switch::DigitFirst) => {
                (&*left, say!("play-pick-digit-then-cells"))
            }
            Mode::Digit if !round.playable.unique => {
                (&*left, say!("play-puzzle-has-several-solutions"))
            }
            Mode::Digit
                if let Some(tip) = tips::due(session).filter(|_| round.rules().is_plain()) =>
            {
                return Words::Tip(Notice::info(left, tip));
            }
            Mode::Digit if round.puzzle().classic().is_none() => {
                // The special rules come first, as a small card shows only the start.
                let mut rules = statements(&round.playable);
                rules.rotate_left(1);
                return Words::Notice(Notice::info(left, paragraph(&rules)));
            }
            Mode::Digit => (&*left, say!("play-fill-each-row-column")),
        };
        Words::Notice(Notice::info(title, text))
    }

    pub(super) fn spoken(&self, session: &Session) -> String {
        let message = self.message(session).notice().spoken();
        if session.round().paused || session.round().is_over() {
            return message;
        }
        format!(
            "{} {message}",
            spoken_cell(session, self.selection.cursor())
        )
    }
}

fn spoken_cell(session: &Session, cell: Cell) -> String {
    let round = session.round();
    let square = round.square(cell);
    let notes: Vec<String> = (round.corner_notes(&session.settings)(cell) | square.centre)
        .iter()
        .map(|d| d.to_string())
        .collect();
    let content = match (round.givens()[cell], square.digit, square.ink) {
        (Some(given), ..) => say!("play-given", digit = given),
        (_, Some(digit), Ink::Draft) => say!("play-draft", digit),
        (_, Some(digit), Ink::Hint) => say!("play-hint", digit),
        (_, Some(digit), _) => digit.to_string(),
        _ if notes.is_empty() => say!("play-empty").to_owned(),
        _ => say!("play-notes", digits = notes.join(" ")),
    };
    say!(
        "play-row-column",
        row = cell.row() + 1,
        column = cell.column() + 1,
        content
    )
}

fn hint_message(hint: &Hint) -> Notice {
    match hint {
        Hint::Thinking { finder, .. } => {
            let progress = finder.progress();
            let text = match (progress.guesses, progress.family) {
                (Some(guesses), _) => say!("play-on-trial", guesses),
                (_, Some(family)) => say!("play-thinking-of", family = family.heading()),
                _ => String::new(),
            };
            Notice::info(say!("play-thinking"), text)
        }
        Hint::Mistake(Mistake::WrongDigit { entry, others }) => {
            let text = say!(
                "play-wrong-digit",
                digit = entry.digit,
                cell = entry.cell,
                others = *others
            );
            Notice::trouble(say!("play-first-a-wrong-digit"), text)
        }
        Hint::Mistake(Mistake::LostCandidate(cell)) => Notice::trouble(
            say!("play-first-a-missing-note"),
            say!("play-your-notes-rule-out", cell = *cell),
        ),
        Hint::Pointer(found) => {
            Notice::info(say!("play-where-to-look"), words(&found.step.pointer()))
        }
        Hint::Shown(found) => Notice::info(
            words(&found.step.technique.heading()),
            words(&found.step.text()),
        ),
    }
}
