//! What a setter wants beyond the verdict: counts, possible digits, spare clues, and a clue to add.

use std::task::Poll;

use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::solve::{Suggester, Suggestion, Survey, Surveyor};
use sudoku_lab::text::Value;

use super::Editor;
use super::setter::symmetry_name;
use crate::game::Settings;
use crate::session::{Mood, Notice, Session};
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::ui::parts::Figure;
use crate::wording::{decimal, grouped};

const MOST_SOLUTIONS: usize = 1_000;

pub struct Findings {
    surveyor: Surveyor,
    wants_a_clue: bool,
    suggester: Option<Suggester>,
}

impl Findings {
    pub fn on(puzzle: &Puzzle, symmetry: Symmetry) -> Self {
        Self {
            surveyor: Surveyor::new(puzzle, MOST_SOLUTIONS + 1)
                .in_pairs(|cell| symmetry.partner(puzzle.size(), cell)),
            wants_a_clue: false,
            suggester: None,
        }
    }

    pub fn ask_for_a_clue(&mut self) {
        self.wants_a_clue = true;
    }

    /// Only what is to be shown is worked out.
    pub fn is_pending(&self, settings: &Settings) -> bool {
        let Survey {
            solutions,
            possible,
            redundant,
            ..
        } = self.surveyor.survey();
        solutions.is_none()
            || self.wants_a_clue
            || (settings.possible_digits && possible.is_none())
            || (settings.redundant_clues && redundant.is_none())
    }
}

impl Editor {
    /// One slice of work.
    pub(super) fn investigate(&mut self, session: &mut Session) {
        let symmetry = self.symmetry();
        let (findings, puzzle) = (&mut self.findings, &self.sketch.puzzle);
        match findings
            .surveyor
            .survey()
            .possible
            .as_ref()
            .filter(|_| findings.wants_a_clue)
        {
            Some(possible) => {
                let partner = |cell| symmetry.partner(puzzle.size(), cell);
                let suggester = findings
                    .suggester
                    .get_or_insert_with(|| Suggester::new(puzzle, possible, partner));
                if let Poll::Ready(suggestion) = suggester.work() {
                    (findings.wants_a_clue, findings.suggester) = (false, None);
                    self.follow(suggestion, session);
                }
            }
            None if findings.is_pending(&session.prefs.settings) => _ = findings.surveyor.work(),
            None => {}
        }
    }

    fn follow(&mut self, suggestion: Option<Suggestion>, session: &mut Session) {
        let Some(Suggestion {
            clues, is_enough, ..
        }) = suggestion
        else {
            let is_unique = self.findings.surveyor.survey().solutions == Some(1);
            return session.tell(Notice::info(
                say!("setter-no-clue"),
                say!("setter-no-clue-why", is_unique),
            ));
        };
        self.just_typed = None;
        self.edit(session, |sketch| {
            for clue in clues.iter().rev() {
                sketch.write(clue.cell, Some(clue.digit));
                sketch.cursor = clue.cell;
            }
        });
        let clues = Value::all(
            clues
                .iter()
                .map(|it| say!("setter-clue", digit = it.digit, cell = it.cell)),
        );
        let mood = if is_enough { Mood::Good } else { Mood::Plain };
        session.tell(Notice::new(
            mood,
            say!("setter-added", clues),
            say!("setter-added-why", is_enough),
        ));
    }

    pub(super) fn figures(&self) -> [Figure; 3] {
        let solutions = match self.findings.surveyor.survey().solutions {
            None => "–".to_owned(),
            Some(count) if count > MOST_SOLUTIONS => say!("setter-over", count = MOST_SOLUTIONS),
            Some(count) => grouped(count as u64),
        };
        [
            Figure::new(
                say!("setter-clues"),
                self.sketch.puzzle.givens().filled().len(),
            ),
            Figure::new(say!("setter-solutions"), solutions),
            Figure::new(
                say!("setter-rating"),
                self.verdict.rating().map_or("–".to_owned(), decimal),
            ),
        ]
    }

    pub(super) fn remarks(&self, session: &Session) -> impl Iterator<Item = Notice> {
        let (settings, owed) = (
            &session.prefs.settings,
            self.sketch.owed(self.symmetry()).len(),
        );
        let redundant = self
            .findings
            .surveyor
            .survey()
            .redundant
            .filter(|_| settings.redundant_clues && self.verdict.is_playable());
        let is_slow = self.findings.is_pending(settings) && self.verdict.solutions().is_some();
        [
            self.draft.symmetry.map(|it| {
                let text = match owed {
                    0 => say!("setter-symmetry-is-on", name = symmetry_name(Some(it))),
                    count => say!("setter-owed", count),
                };
                Notice::info(say!("setter-symmetry"), text)
            }),
            redundant.map(|it| {
                Notice::info(
                    say!("setter-redundant"),
                    say!("setter-redundant-count", count = it.len()),
                )
            }),
            is_slow.then(|| Notice::info(say!("setter-searching"), "")),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn mark_findings(&self, board: &mut Board, session: &Session, theme: &Theme) {
        let (survey, settings) = (self.findings.surveyor.survey(), &session.prefs.settings);
        if let Some(possible) = survey
            .possible
            .as_ref()
            .filter(|_| settings.possible_digits)
        {
            for cell in self.sketch.puzzle.givens().blanks() {
                (board[cell].corner, board[cell].dotted) = (possible[cell], false);
            }
        }
        for cell in survey
            .redundant
            .filter(|_| settings.redundant_clues)
            .into_iter()
            .flatten()
        {
            (board[cell].ink, board[cell].underlined) = (theme.given_away, true);
        }
        board.ring(self.sketch.owed(self.symmetry()), theme.given_away);
    }
}
