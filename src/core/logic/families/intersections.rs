//! Pointing and claiming: a digit that one house holds to the cells it shares with another.

use super::prelude::*;

/// Within `base`, `digit` fits only in `cells`, which all lie in `cover` too.
#[derive(Clone, Copy, Debug)]
pub struct Locked {
    pub digit: Digit,
    pub cells: CellSet,
    pub base: House,
    pub cover: House,
}

pub fn pointing(board: &Board, steps: &mut Steps) {
    for_each_locked(board, board.regions().iter(), |locked| {
        locked.offer(board, Technique::Pointing, steps)
    });
}

pub fn claiming(board: &Board, steps: &mut Steps) {
    for_each_locked(board, board.non_regions(), |locked| {
        locked.offer(board, Technique::Claiming, steps)
    });
}

/// Pointing or claiming, for some digits of one house.
pub fn based_in(board: &Board, base: House, digits: DigitSet, steps: &mut Steps) {
    let technique = match base.is_region() {
        true => Technique::Pointing,
        false => Technique::Claiming,
    };
    locked_in(board, base, digits, &mut |it| {
        it.offer(board, technique, steps)
    });
}

/// Visits each pattern based in one of `bases` that has something to remove.
pub fn for_each_locked<'a>(
    board: &Board,
    bases: impl Iterator<Item = &'a House>,
    mut visit: impl FnMut(Locked),
) {
    bases.for_each(|&base| locked_in(board, base, DigitSet::ALL, &mut visit));
}

fn locked_in(board: &Board, base: House, digits: DigitSet, visit: &mut dyn FnMut(Locked)) {
    if digits.is_empty() {
        return;
    }
    let [mut once, mut twice] = [DigitSet::EMPTY; 2];
    for own in (base.cells() & board.empty())
        .iter()
        .map(|it| board.candidates(it))
    {
        (once, twice) = (once | own, twice | (once & own));
    }
    for digit in twice & digits {
        let (places, cells) = (board.places(digit), board.places_in(digit, base));
        for &cover in cells.first().map_or(&[][..], |it| board.houses_at(it)) {
            if cells.is_subset(cover.cells()) & cover.cells().meets(places - cells) {
                visit(Locked {
                    digit,
                    cells,
                    base,
                    cover,
                });
            }
        }
    }
}

impl Locked {
    /// The cells that lose the digit.
    pub fn targets(self, board: &Board) -> CellSet {
        board.places_in(self.digit, self.cover) - self.cells
    }

    /// The sentence that states the pattern.
    pub fn observation(self) -> Message {
        let Self {
            digit,
            cells,
            base,
            cover,
        } = self;
        message!(
            "locked-observation",
            base,
            digit,
            cover,
            count = cells.len(),
            cells = words::named(cells)
        )
    }

    fn offer(self, board: &Board, technique: Technique, steps: &mut Steps) {
        steps.offer(technique.rating(), self.cells.len(), || Deduction {
            remove: board.select_digit(self.targets(board), self.digit),
            houses: vec![self.base, self.cover],
            cells: self.cells,
            candidates: board.select_digit(self.cells, self.digit),
            ..Deduction::new(technique, technique.rating(), self)
        });
    }
}

impl Proof for Locked {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.base])
    }

    fn text(&self, step: &Deduction) -> Message {
        let (observation, removal) = (self.observation(), words::removal(&step.remove));
        message!(
            "locked",
            observation,
            cover = self.cover,
            digit = self.digit,
            removal
        )
    }

    fn premise(&self) -> (CellSet, DigitSet) {
        (
            self.base.cells() - self.cover.cells(),
            DigitSet::only(self.digit),
        )
    }
}
