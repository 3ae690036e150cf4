//! What a hint starts from: the player's mistakes, and the position that they have reached.

use sudoku_lab::logic::{Level, Options, Technique, TechniqueSet};
use sudoku_lab::puzzle::{Candidate, Cell, Position, Rules};

use super::Round;

/// Something to put right before any reasoning can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// This entry, and `others` more, are not in the solution.
    WrongDigit { entry: Candidate, others: usize },
    /// The notes in this cell rule out the digit that belongs there.
    LostCandidate(Cell),
}

impl Mistake {
    pub fn cell(self) -> Cell {
        match self {
            Self::WrongDigit { entry, .. } => entry.cell,
            Self::LostCandidate(cell) => cell,
        }
    }
}

/// The steps that are sound and worth seeking under `rules`, which may not be the whole puzzle.
pub fn hint_options(rules: &Rules, is_unique: bool) -> Options {
    let is_partial = rules.is_drawn() || rules.lit() != rules.size().cells();
    // With rules missing, the long searches run to their end and seldom find anything.
    let techniques = Technique::ALL.iter().chain(Technique::VARIANT);
    let long = techniques.filter(|it| is_partial && it.rating().level() > Level::Hard);
    (Options::default().with_unique(is_unique && !is_partial))
        .with_switched_off(long.copied().fold(TechniqueSet::EMPTY, TechniqueSet::with))
}

impl Round {
    pub fn mistake(&self) -> Option<Mistake> {
        let wrong = self.wrong_cells();
        let wrong_digit = wrong.first().and_then(|cell| {
            let entry = Candidate::new(cell, self.square(cell).digit?);
            Some(Mistake::WrongDigit {
                entry,
                others: wrong.len() - 1,
            })
        });
        let lost = || {
            self.lost_candidates()
                .next()
                .map(|lost| Mistake::LostCandidate(lost.cell))
        };
        wrong_digit.or_else(lost)
    }

    /// The true candidates that the notes rule out. Where there are several solutions, ruling
    /// one out is a choice and not a mistake.
    pub(super) fn lost_candidates(&self) -> impl Iterator<Item = Candidate> + '_ {
        let filled = self.grid().filled();
        let truth = self
            .playable
            .solution
            .iter()
            .filter(|_| self.playable.unique);
        truth
            .filter(move |&(cell, _)| !filled.contains(cell))
            .filter(|&(cell, digit)| !self.square(cell).open_digits().contains(digit))
            .map(|(cell, digit)| Candidate::new(cell, digit))
    }

    /// The correct digits, and the candidates that neither they nor the player rightly rule out.
    pub fn position(&self) -> Position {
        let mut position = Position::of(self.seen());
        let correct = self.correct_grid();
        for (cell, digit) in correct.iter() {
            position.place(cell, digit);
        }
        for (cell, truth) in self.playable.solution.iter() {
            let mut open = self.square(cell).open_digits();
            // A full list of candidates already leaves out what breaks a cage or a line at a glance.
            if self.square(cell).listed {
                open &= self.rules().fitting(&correct, cell)
                    | self.square(cell).corner
                    | self.square(cell).centre;
            }
            let ruled_out = self.size().digits() - open;
            for digit in ruled_out.without(truth) {
                position.strike(Candidate::new(cell, digit));
            }
        }
        position
    }
}
