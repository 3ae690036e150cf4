//! What the editor makes of a puzzle, in words and on the board. It is worked out in slices.

use std::cell::OnceCell;
use std::task::Poll;

use sudoku_lab::logic::Rating;
use sudoku_lab::logic::{Grade, Rater};
use sudoku_lab::puzzle::{Breach, Cause, CellSet, Puzzle};
use sudoku_lab::solve::{Diagnoser, Diagnosis, Solutions, Suspect};
use sudoku_lab::text::Value;

use super::slips::slip;
use crate::game::is_blank;
use crate::screens::names;
use crate::session::{Mood, Notice};
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::wording::words;

/// No classic puzzle with fewer givens has just one solution.
const FEWEST_GIVENS: usize = 17;

pub struct Verdict {
    puzzle: Puzzle,
    stage: Stage,
    diagnosis: Option<Diagnosis>,
    slip: OnceCell<Option<String>>,
}

enum Stage {
    Diagnosing(Box<Diagnoser>),
    Rating(Box<Rater>),
    Done(Option<Grade>),
}

impl Verdict {
    pub fn on(puzzle: &Puzzle) -> Self {
        let mut verdict = Self {
            puzzle: puzzle.clone(),
            stage: Stage::Diagnosing(Box::new(Diagnoser::new(puzzle))),
            diagnosis: None,
            slip: OnceCell::new(),
        };
        // One slice is enough for most, which are then ready for the very next key.
        verdict.work();
        verdict
    }

    pub fn is_pending(&self) -> bool {
        !matches!(self.stage, Stage::Done(_))
    }

    pub fn work(&mut self) {
        match &mut self.stage {
            Stage::Diagnosing(diagnoser) => {
                if let Poll::Ready(diagnosis) = diagnoser.work() {
                    self.stage = match diagnosis.solutions {
                        Solutions::One(_) => Stage::Rating(Box::new(Rater::new(&self.puzzle))),
                        _ => Stage::Done(None),
                    };
                    self.diagnosis = Some(diagnosis);
                }
            }
            Stage::Rating(rater) => {
                if let Poll::Ready(grade) = rater.work() {
                    self.stage = Stage::Done(grade);
                }
            }
            Stage::Done(_) => {}
        }
    }

    pub fn solutions(&self) -> Option<Solutions> {
        match &self.stage {
            Stage::Diagnosing(diagnoser) => diagnoser.solutions(),
            _ => self.diagnosis.as_ref().map(|it| it.solutions),
        }
    }

    pub fn is_playable(&self) -> bool {
        self.solutions().and_then(Solutions::any).is_some() && !self.puzzle.givens().is_full()
    }

    pub fn is_open(&self) -> bool {
        matches!(self.solutions(), Some(Solutions::Several(_)))
    }

    pub fn is_watchable(&self) -> bool {
        self.breach().is_none()
    }

    pub fn rating(&self) -> Option<Rating> {
        match &self.stage {
            Stage::Done(Some(grade)) => Some(grade.rating),
            _ => None,
        }
    }

    fn breach(&self) -> Option<Breach<'_>> {
        self.puzzle.rules().breaches(self.puzzle.givens()).next()
    }

    fn suspects(&self) -> &[Suspect] {
        self.diagnosis.as_ref().map_or(&[], |it| &it.suspects)
    }

    /// The cells that differ between solutions, once they are few enough to be worth showing.
    fn open_cells(&self) -> CellSet {
        let open = self
            .diagnosis
            .as_ref()
            .map_or(CellSet::EMPTY, |it| it.undetermined);
        let is_early = match self.puzzle.classic() {
            Some(givens) => givens.filled().len() < FEWEST_GIVENS,
            None => {
                open == self.puzzle.givens().blanks()
                    && open.len() * 4 > self.puzzle.size().area() * 3
            }
        };
        if is_early { CellSet::EMPTY } else { open }
    }

    pub fn message(&self) -> Notice {
        if let Some(breach) = self.breach() {
            let title = match breach.cause {
                Cause::Fault(..) => say!("editor-a-rule-is-broken"),
                _ => say!("editor-the-givens-clash"),
            };
            let advice = (self.slip().or_else(|| self.typos()))
                .unwrap_or_else(|| say!("editor-change-what-is-marked").to_owned());
            return Notice::trouble(title, format!("{} {advice}", words(&breach.reason())));
        }
        match (self.solutions(), &self.stage) {
            (None, _) => Notice::info(say!("editor-checking"), say!("editor-you-can-go-on")),
            (Some(Solutions::Several(_)), _) => self.several(),
            (Some(Solutions::None), _) if let Some(slip) = self.slip() => {
                Notice::trouble(say!("editor-no-solution"), slip)
            }
            (Some(Solutions::None), Stage::Diagnosing(_)) => Notice::trouble(
                say!("editor-no-solution"),
                say!("editor-looking-for-a-typo"),
            ),
            (Some(Solutions::None), _) => {
                let text = say!("editor-no-one-given-blame");
                Notice::trouble(
                    say!("editor-no-solution"),
                    self.typos().unwrap_or_else(|| text.to_owned()),
                )
            }
            _ if self.puzzle.givens().is_full() => Notice::info(
                say!("editor-already-solved"),
                say!("editor-grid-full-correct-erase"),
            ),
            (_, Stage::Done(Some(grade))) => {
                let text = say!(
                    "editor-its-hardest-step",
                    grade = names::grade(grade.rating),
                    technique = grade.technique.heading()
                );
                Notice::new(Mood::Good, say!("editor-one-solution"), text)
            }
            (_, Stage::Done(None)) => Notice::new(
                Mood::Good,
                say!("editor-one-solution"),
                say!("editor-ready-play"),
            ),
            _ => Notice::new(
                Mood::Good,
                say!("editor-one-solution"),
                say!("editor-rating-it"),
            ),
        }
    }

    fn slip(&self) -> Option<String> {
        self.slip.get_or_init(|| slip(&self.puzzle)).clone()
    }

    fn several(&self) -> Notice {
        let (givens, open) = (self.puzzle.givens().filled().len(), self.open_cells().len());
        if is_blank(&self.puzzle) {
            let text = say!("editor-go-row-by-row");
            Notice::info(say!("editor-type-the-givens"), text)
        } else if open > 0 {
            let text = say!("editor-open-cells", open);
            Notice::info(say!("editor-several-solutions"), text)
        } else if self.puzzle.classic().is_some() && givens < FEWEST_GIVENS {
            let text = say!("editor-few-givens", givens, least = FEWEST_GIVENS);
            Notice::info(say!("editor-several-solutions-so-far"), text)
        } else {
            Notice::info(
                say!("editor-several-solutions-so-far"),
                say!("editor-given-rule-may-be"),
            )
        }
    }

    /// Each given that may be a typo, the likeliest first, with what would mend it.
    fn typos(&self) -> Option<String> {
        let line = |it: &Suspect| {
            let (cell, digits) = (it.cell, Value::any(it.mending()));
            let given = self.puzzle.givens()[cell]?;
            Some(say!("editor-suspect", cell, digits, given))
        };
        let heading = say!("editor-suspects", count = self.suspects().len());
        let lines: Vec<String> = self.suspects().iter().filter_map(line).collect();
        let rules = (!self.puzzle.rules().is_plain()).then(|| say!("editor-or-a-rule").to_owned());
        (!lines.is_empty()).then(|| {
            [heading]
                .into_iter()
                .chain(lines)
                .chain(rules)
                .collect::<Vec<_>>()
                .join("\n")
        })
    }

    pub fn mark(&self, board: &mut Board, theme: &Theme) {
        for breach in self.puzzle.rules().breaches(self.puzzle.givens()) {
            board.ring(breach.cells, theme.bad.ink);
            breach
                .cells
                .iter()
                .for_each(|cell| board[cell].ink = theme.bad.ink);
            match breach.cause {
                Cause::House(..) => board.regions_numbered = true,
                _ => board.outlined.push((breach.extent(), theme.bad.ink)),
            }
        }
        for (rank, suspect) in self.suspects().iter().enumerate() {
            let tile = &mut board[suspect.cell];
            (tile.ink, tile.flagged) = (theme.bad.ink, true);
            if rank == 0 {
                tile.fill = theme.bad.fill;
            }
        }
        for cell in self.open_cells() {
            let tile = &mut board[cell];
            (tile.fill, tile.ink, tile.dotted) = (theme.trying.fill, theme.trying.ink, true);
        }
    }
}
