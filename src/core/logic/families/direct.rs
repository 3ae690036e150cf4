//! Direct patterns: an intersection or hidden subset that leaves a hidden single at once.
//! They need no notes, so they place the digit and remove nothing.

use super::intersections::{Locked, for_each_locked};
use super::prelude::*;
use super::singles::placing;
use super::subsets::{Subset, for_each_hidden};

pub fn pointing(board: &Board, steps: &mut Steps) {
    after_locked(
        board,
        board.regions().iter(),
        Technique::DirectPointing,
        steps,
    );
}

pub fn claiming(board: &Board, steps: &mut Steps) {
    after_locked(board, board.non_regions(), Technique::DirectClaiming, steps);
}

fn after_locked<'a>(
    board: &Board,
    bases: impl Iterator<Item = &'a House> + Clone,
    technique: Technique,
    steps: &mut Steps,
) {
    for_each_locked(board, bases.clone(), |locked| {
        for &house in bases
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

    fn text(&self, _: &Deduction) -> Message {
        let Candidate { cell, digit } = self.found;
        let (observation, cover) = (self.locked.observation(), self.locked.cover);
        let (lost, house) = (words::named(self.lost), self.house);
        message!(
            "direct-locked",
            observation,
            digit,
            cover,
            lost,
            house,
            cell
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

    fn text(&self, _: &Deduction) -> Message {
        let Candidate { cell, digit } = self.found;
        let (observation, house) = (self.subset.observation(), self.subset.house);
        message!(
            "direct-hidden",
            observation,
            count = self.subset.cells.len(),
            digit,
            house,
            cell
        )
    }
}
