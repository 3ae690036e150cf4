//! Naked and hidden pairs, triples and quads: as many cells as digits, within one house.

use super::prelude::*;

const NAKED: [Technique; 3] = [
    Technique::NakedPair,
    Technique::NakedTriple,
    Technique::NakedQuad,
];
const HIDDEN: [Technique; 3] = [
    Technique::HiddenPair,
    Technique::HiddenTriple,
    Technique::HiddenQuad,
];

/// `cells` will hold exactly `digits`.
#[derive(Clone, Copy, Debug)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

pub fn naked(board: &Board, size: usize, steps: &mut Steps) {
    let technique = NAKED[size - 2];
    let mut items = Vec::with_capacity(9);
    for house in boxes_first() {
        items.clear();
        let open = (house.cells() & board.empty()).iter();
        let with_digits = open.map(|cell| (CellSet::only(cell), board.candidates(cell)));
        items.extend(with_digits.filter(|(_, digits)| (2..=size).contains(&digits.len())));
        combine(&items, size, size, |cells, digits| {
            // Cells that share both a box and a line clear both.
            let targets = seeing_all(cells) & board.empty();
            if digits.len() == size && !(board.digits_in(targets) & digits).is_empty() {
                let subset = Subset {
                    house,
                    cells,
                    digits,
                };
                steps.offer(technique.rating(), size, || Deduction {
                    remove: board.select(targets, digits),
                    houses: houses_holding(cells).collect(),
                    ..subset.deduction(board, technique, Naked(subset))
                });
            }
        });
    }
}

pub fn hidden(board: &Board, size: usize, steps: &mut Steps) {
    let technique = HIDDEN[size - 2];
    for_each_hidden(board, size, |subset| {
        steps.offer(technique.rating(), size, || Deduction {
            remove: board.select(subset.cells, !subset.digits),
            ..subset.deduction(board, technique, Hidden(subset))
        });
    });
}

/// Visits each hidden subset of `size` digits that has something to remove.
pub fn for_each_hidden(board: &Board, size: usize, mut visit: impl FnMut(Subset)) {
    let mut items = Vec::with_capacity(9);
    for house in boxes_first() {
        items.clear();
        let missing = board.digits_in(house.cells() & board.empty()).iter();
        let with_places =
            missing.map(|digit| (DigitSet::only(digit), board.places_in(digit, house)));
        items.extend(with_places.filter(|(_, places)| (2..=size).contains(&places.len())));
        combine(&items, size, size, |digits, cells| {
            if cells.len() == size && board.digits_in(cells) != digits {
                visit(Subset {
                    house,
                    cells,
                    digits,
                });
            }
        });
    }
}

impl Subset {
    /// The start of a step that shows this subset.
    pub fn deduction(
        self,
        board: &Board,
        technique: Technique,
        proof: impl Proof + 'static,
    ) -> Deduction {
        Deduction {
            houses: vec![self.house],
            cells: self.cells,
            candidates: board.select(self.cells, self.digits),
            ..Deduction::new(technique, technique.rating(), proof)
        }
    }

    /// The sentence that states a hidden subset.
    pub fn observation(self) -> String {
        format!(
            "In {}, the digits {} fit only at {}.",
            self.house,
            words::all(self.digits),
            words::all(words::named(self.cells)),
        )
    }
}

#[derive(Debug)]
struct Naked(Subset);

impl Proof for Naked {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.0.house])
    }

    fn text(&self, step: &Deduction) -> String {
        let Subset { cells, digits, .. } = self.0;
        let every = if cells.len() == 2 {
            "both"
        } else {
            "all of those"
        };
        format!(
            "The {} cells at {} can hold only {}. Between them they will use up {every} digits, \
             leaving none for the rest of {}. Remove {}.",
            words::number(cells.len()),
            words::all(words::named(cells)),
            words::all(digits),
            words::any(houses_holding(cells)),
            words::removal(&step.remove),
        )
    }

    fn premise(&self) -> (CellSet, DigitSet) {
        (self.0.cells, !self.0.digits)
    }
}

#[derive(Debug)]
struct Hidden(Subset);

impl Proof for Hidden {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.0.house])
    }

    fn text(&self, step: &Deduction) -> String {
        let count = words::number(self.0.cells.len());
        format!(
            "{} Those {count} digits will fill those {count} cells, leaving no room for any \
             other. Remove {}.",
            self.0.observation(),
            words::removal(&step.remove),
        )
    }

    fn premise(&self) -> (CellSet, DigitSet) {
        (self.0.house.cells() - self.0.cells, self.0.digits)
    }
}
