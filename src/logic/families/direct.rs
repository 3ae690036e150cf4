//! Direct patterns: an intersection or hidden subset that leaves a hidden single at once.
//! They need no notes, so they place the digit and remove nothing.

use super::intersections::{Locked, for_each_locked};
use super::prelude::*;
use super::singles::placing;
use super::subsets::{Subset, for_each_hidden};

pub fn pointing(board: &Board, steps: &mut Steps) {
    after_locked(board, boxes(), Technique::DirectPointing, steps);
}

pub fn claiming(board: &Board, steps: &mut Steps) {
    after_locked(board, lines(), Technique::DirectClaiming, steps);
}

fn after_locked(
    board: &Board,
    bases: impl Iterator<Item = House> + Clone,
    technique: Technique,
    steps: &mut Steps,
) {
    for_each_locked(board, bases.clone(), |locked| {
        for house in bases
            .clone()
            .filter(|house| house.kind() == locked.base.kind())
        {
            let places = board.places_in(locked.digit, house);
            let lost = places & locked.targets(board);
            if let Some(cell) = (places - lost).single()
                && !lost.is_empty()
            {
                let found = Candidate::new(cell, locked.digit);
                let proof = AfterLocked {
                    locked,
                    house,
                    lost,
                    found,
                };
                steps.offer(technique.rating(), locked.cells.len() + lost.len(), || {
                    Deduction {
                        houses: vec![locked.base, locked.cover, house],
                        cells: locked.cells,
                        candidates: board.select_digit(locked.cells.with(cell), locked.digit),
                        ..placing(found, technique, technique.rating(), proof)
                    }
                });
            }
        }
    });
}

pub fn hidden(board: &Board, size: usize, steps: &mut Steps) {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][size - 2];
    for_each_hidden(board, size, |subset| {
        for digit in board.digits_in(subset.cells) - subset.digits {
            if let Some(cell) = (board.places_in(digit, subset.house) - subset.cells).single() {
                let found = Candidate::new(cell, digit);
                let open = board.empty() & subset.house.cells();
                steps.offer(technique.rating(), open.len(), || Deduction {
                    place: vec![found],
                    ..subset.deduction(board, technique, AfterSubset { subset, found })
                });
            }
        }
    });
}

#[derive(Debug)]
struct AfterLocked {
    locked: Locked,
    /// Where the single appears.
    house: House,
    lost: CellSet,
    found: Candidate,
}

impl Proof for AfterLocked {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.locked.base, self.house])
    }

    fn text(&self, _: &Deduction) -> String {
        let Candidate { cell, digit } = self.found;
        format!(
            "{} That uses up the {digit} of {}, which rules out {}. So the only place left for \
             {digit} in {} is {cell}.",
            self.locked.observation(),
            self.locked.cover,
            words::all(words::named(self.lost)),
            self.house,
        )
    }
}

#[derive(Debug)]
struct AfterSubset {
    subset: Subset,
    found: Candidate,
}

impl Proof for AfterSubset {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.subset.house])
    }

    fn text(&self, _: &Deduction) -> String {
        let Candidate { cell, digit } = self.found;
        format!(
            "{} They will fill those {} cells, leaving no room there for {}. So the only place \
             left for {digit} in {} is {cell}.",
            self.subset.observation(),
            words::number(self.subset.cells.len()),
            words::a(digit),
            self.subset.house,
        )
    }
}
