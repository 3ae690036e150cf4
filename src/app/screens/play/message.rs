//! The words beside the board.

use sudoku_lab::puzzle::Cause;

use super::{Play, ending, sums, tips};
use crate::game::{Checking, Notes, Switch};
use crate::input::Mode;
use crate::screens::sheets::{checking, statements};
use crate::session::{Notice, Session};
use crate::ui::Theme;
use crate::wording::paragraph;

impl Play {
    /// What is amiss, if anything.
    pub(super) fn news(&self, session: &Session) -> Option<Notice> {
        let unsaved = Notice::of_problems(session.save_failure());
        let elsewhere = || Notice::info(say!("play-elsewhere"), say!("play-elsewhere-how"));
        let trouble = || self.trouble(session).filter(|_| !session.round().paused);
        unsaved
            .or_else(|| (!session.is_in_use()).then(elsewhere))
            .or_else(trouble)
    }

    /// What is worth knowing of the selection or the mode, and then the rules, unless they are the usual ones.
    pub(super) fn remarks(&self, session: &Session) -> Vec<Notice> {
        let round = session.round();
        if round.paused {
            return vec![Notice::info("", say!("play-clock-has-stopped-until"))];
        }
        let sum = sums::of(round, self.selection.cells()).filter(|_| !self.mode.is_of_bench());
        let checking = checking(&round.playable);
        let rules = round.playable.ruleset.clone().or_else(|| {
            // The special rules come first, as a small window shows only the start.
            let mut rules = statements(&round.playable);
            let is_special = round.puzzle().classic().is_none() && checking.is_none();
            is_special.then(|| {
                rules.rotate_left(1);
                paragraph(&rules)
            })
        });
        let rules = rules.map(|it| Notice::info(say!("menu-rules"), it));
        let rules = match round.playable.is_unchecked() {
            true => checking.into_iter().chain(rules),
            false => rules.into_iter().chain(checking),
        };
        sum.or_else(|| self.guidance(session))
            .into_iter()
            .chain(rules)
            .collect()
    }

    fn guidance(&self, session: &Session) -> Option<Notice> {
        let (round, prefs) = (session.round(), &session.prefs);
        let (title, text) = match self.mode {
            _ if !round.drafts().is_empty() => (
                say!("play-not-confirmed-yet"),
                say!("play-grey-digit-draft-until"),
            ),
            Mode::Strike | Mode::Tint | Mode::Link | Mode::Filter => self.bench_tip(),
            _ if round.playable.is_unchecked() && round.formality().is_some() => {
                (say!("play-the-board-is-full"), say!("drawn-full"))
            }
            _ if round.formality().is_some() => ("", say!("play-only-singles")),
            Mode::Notes(Notes::Corner) if prefs.is_on(Switch::LiveCandidates) => {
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
            Mode::Digit if prefs.is_on(Switch::DigitFirst) => {
                ("", say!("play-pick-digit-then-cells"))
            }
            Mode::Digit if !round.playable.unique && !round.playable.is_unchecked() => {
                ("", say!("play-puzzle-has-several-solutions"))
            }
            Mode::Digit => ("", tips::due(session).filter(|_| round.rules().is_plain())?),
        };
        Some(Notice::info(title, text))
    }

    pub(super) fn spoken(&self, session: &Session) -> String {
        let (round, cell) = (session.round(), self.selection.cursor());
        if round.is_over() {
            let words = [ending::spoken(session)]
                .into_iter()
                .chain(Notice::of_problems(session.save_failure()));
            return paragraph(&Vec::from_iter(words.map(|it| it.spoken())));
        } else if round.paused {
            return Notice::info(say!("play-paused"), say!("play-clock-has-stopped-until"))
                .spoken();
        }
        let theme = Theme::named(session.prefs.theme());
        let content = self.board(session, theme).spoken(cell, theme);
        let words = self
            .hint
            .as_ref()
            .map(|it| it.words(session))
            .or_else(|| self.news(session));
        let words = words.or_else(|| self.remarks(session).into_iter().next());
        let mut words = words.unwrap_or(Notice::info("", ""));
        if words.title.is_empty() {
            words.title = say!("play-to-go", cells = round.grid().blanks().len());
        }
        let cell = say!(
            "play-row-column",
            row = cell.row() + 1,
            column = cell.column() + 1,
            content
        );
        format!("{cell} {}", words.spoken())
    }

    fn trouble(&self, session: &Session) -> Option<Notice> {
        let (round, checking) = (session.round(), session.prefs.settings.checking);
        let (grid, flagged) = (round.grid(), round.flagged_cells(checking));
        let Some(cell) = (flagged & self.selection.cells())
            .first()
            .or(flagged.first())
        else {
            let text = say!("play-but-rule-broken-somewhere");
            return (grid.is_full() && round.formality().is_none())
                .then(|| Notice::info(say!("play-the-board-is-full"), text));
        };
        let (digit, count) = (grid[cell]?, flagged.len());
        let breach = round
            .rules()
            .breaches(&grid)
            .find(|it| it.cells.contains(cell));
        let title = match (checking, breach.map(|it| it.cause)) {
            (Checking::Solution, _) if !round.playable.is_unchecked() => {
                say!("play-wrong-count", count)
            }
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
}
