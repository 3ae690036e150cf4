//! Naked and hidden pairs, triples and quads: as many cells as digits, within one house.

use smallvec::SmallVec;

use super::prelude::*;

const NAKED: [Technique; 3] = [
    Technique::NakedPair,
    Technique::NakedTriple,
    Technique::NakedQuad,
];
const LOCKED: [Technique; 2] = [Technique::LockedPair, Technique::LockedTriple];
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
    for_each_naked(board, size, &mut |subset| {
        subset.offer_naked(board, NAKED[size - 2], steps)
    });
}

/// `bivalue` are the cells with two candidates.
pub fn naked_pairs_in(board: &Board, house: House, bivalue: CellSet, steps: &mut Steps) {
    naked_in(board, house, bivalue, 2, &mut |it| {
        it.offer_naked(board, Technique::NakedPair, steps)
    });
}

pub fn hidden_pairs_in(board: &Board, house: House, steps: &mut Steps) {
    hidden_in(board, house, 2, &mut |it| it.offer_hidden(board, steps));
}

/// Finds the naked subsets that lie in two houses, and have something to remove from each.
pub fn locked(board: &Board, size: usize, steps: &mut Steps) {
    for_each_naked(board, size, &mut |subset| {
        let places = subset.digits.iter().map(|digit| board.places(digit));
        let targets = places.collect::<CellSet>() - subset.cells;
        let holders = || board.houses_holding(subset.cells);
        let beyond = |one: House, other: House| targets.meets(one.cells() - other.cells());
        if holders().any(|one| holders().any(|other| beyond(one, other) && beyond(other, one))) {
            subset.offer_naked(board, LOCKED[size - 2], steps);
        }
    });
}

/// Visits each naked subset of `size` cells that has something to remove.
fn for_each_naked(board: &Board, size: usize, visit: &mut dyn FnMut(Subset)) {
    let fits = |&cell: &Cell| (2..=size).contains(&count_bits(board.candidates(cell).bits()));
    let small: CellSet = board.empty().iter().filter(fits).collect();
    (board.regions_first()).for_each(|&house| naked_in(board, house, small, size, visit));
}

/// `small` are the cells that have few enough candidates.
fn naked_in(
    board: &Board,
    house: House,
    small: CellSet,
    size: usize,
    visit: &mut dyn FnMut(Subset),
) {
    let cells = house.cells() & small;
    if !cells.has_more_than(size - 1) {
        return;
    }
    let item = |cell| (CellSet::only(cell), board.candidates(cell).bits());
    let items: SmallVec<[_; Digit::COUNT]> = cells.iter().map(item).collect();
    combine(&items, size, size, |cells, digits| {
        // Cells that share both a box and a line clear both.
        let (digits, targets) = (DigitSet::from_bits(digits), board.seeing_all(cells));
        if digits.len() == size && digits.iter().any(|it| board.places(it).meets(targets)) {
            visit(Subset {
                house,
                cells,
                digits,
            });
        }
    });
}

pub fn hidden(board: &Board, size: usize, steps: &mut Steps) {
    for_each_hidden(board, size, |subset| subset.offer_hidden(board, steps));
}

/// Visits each hidden subset of `size` digits that has something to remove.
pub fn for_each_hidden(board: &Board, size: usize, mut visit: impl FnMut(Subset)) {
    (board.regions_first()).for_each(|&house| hidden_in(board, house, size, &mut visit));
}

fn hidden_in(board: &Board, house: House, size: usize, visit: &mut dyn FnMut(Subset)) {
    // The digits with at least one place, at least two, and so on.
    let (open, mut at_least) = (house.cells() & board.empty(), [DigitSet::EMPTY; 5]);
    let (mut each, mut count) = ([DigitSet::EMPTY; Digit::COUNT], 0);
    for own in open.iter().map(|it| board.candidates(it)) {
        let [a, b, c, d, e] = at_least;
        at_least = [
            a | own,
            b | (a & own),
            c | (b & own),
            d | (c & own),
            e | (d & own),
        ];
        (each[count], count) = (own, count + 1);
    }
    let (missing, scarce) = (at_least[0], at_least[1] - at_least[size]);
    if count <= size || count_bits(scarce.bits()) < size {
        return;
    }
    // For each digit, a bit for each of the open cells that has it.
    let (each, mut items) = (&each[..count], [(DigitSet::EMPTY, 0); Digit::COUNT]);
    for (item, digit) in items.iter_mut().zip(scarce) {
        let push = |places, own: &DigitSet| places << 1 | u16::from(own.contains(digit));
        *item = (DigitSet::only(digit), each.iter().rfold(0, push));
    }
    let items = &items[..count_bits(scarce.bits())];
    combine(items, size, size, |digits, chosen| {
        let is_shared = |bit: usize| !(each[bit] & (missing - digits)).is_empty();
        if count_bits(chosen) == size && ones(chosen).any(is_shared) {
            let cells = ones(chosen)
                .filter_map(|bit| open.iter().nth(bit))
                .collect();
            visit(Subset {
                house,
                cells,
                digits,
            });
        }
    });
}

impl Subset {
    fn offer_hidden(self, board: &Board, steps: &mut Steps) {
        let size = self.digits.len();
        let technique = HIDDEN[size - 2];
        steps.offer(technique.rating(), size, || Deduction {
            remove: board.select(self.cells, !self.digits),
            ..self.deduction(board, technique, Hidden(self))
        });
    }

    fn offer_naked(self, board: &Board, technique: Technique, steps: &mut Steps) {
        steps.offer(technique.rating(), self.cells.len(), || Deduction {
            remove: board.select(board.seeing_all(self.cells), self.digits),
            houses: board.houses_holding(self.cells).collect(),
            ..self.deduction(board, technique, Naked(self))
        });
    }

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
    pub fn observation(self) -> Message {
        let (digits, cells) = (Value::all(self.digits), words::named(self.cells));
        message!("hidden-observation", house = self.house, digits, cells)
    }
}

#[derive(Debug)]
struct Naked(Subset);

impl Proof for Naked {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.0.house])
    }

    fn text(&self, step: &Deduction) -> Message {
        let (count, cells) = (self.0.cells.len(), words::named(self.0.cells));
        let (digits, removal) = (Value::all(self.0.digits), words::removal(&step.remove));
        if words::cells_of(&step.remove).is_subset(step.houses.iter().map(House::cells).collect()) {
            let houses = Value::any(step.houses.iter().copied());
            return message!("naked-subset", count, cells, digits, houses, removal);
        }
        message!("naked-subset-seen", count, cells, digits, removal)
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

    fn text(&self, step: &Deduction) -> Message {
        let (observation, removal) = (self.0.observation(), words::removal(&step.remove));
        message!(
            "hidden-subset",
            observation,
            count = self.0.cells.len(),
            removal
        )
    }

    fn premise(&self) -> (CellSet, DigitSet) {
        (self.0.house.cells() - self.0.cells, self.0.digits)
    }
}
