//! Aligned pair and triple exclusion: list the ways to fill two or three cells, drop those that
//! would empty a cell that sees them all, and remove the candidates that no other way uses.

use smallvec::SmallVec;

use super::prelude::*;

pub const TRIPLE: Rating = Rating(75);

#[derive(Debug)]
struct Aligned {
    cells: CellSet,
    /// The cells that some way would have emptied, with their candidates.
    witnesses: Vec<(Cell, DigitSet)>,
}

/// Finds the exclusions among `size` cells.
pub fn task(board: &Board, size: usize) -> Task {
    let with = |counts: std::ops::RangeInclusive<usize>| -> CellSet {
        let fits = |&cell: &Cell| counts.contains(&board.candidates(cell).len());
        board.empty().iter().filter(fits).collect()
    };
    let (open, small) = (with(2..=Digit::COUNT), with(2..=size));
    let mut later = open;
    for_each(open.iter(), move |first, board, steps, budget| {
        later.remove(first);
        for second in later & board.seeing_several(small & board.peers(first)) {
            let witnesses = small & board.peers(first) & board.peers(second);
            budget.spend(1);
            if size == 2 {
                examine(board, &[first, second], witnesses, steps);
                continue;
            }
            for third in (later & board.seeing_several(witnesses))
                .iter()
                .filter(|&it| it > second)
            {
                let (cells, witnesses) = ([first, second, third], witnesses & board.peers(third));
                // Unless one of the three is small and sees another, two of them would do as well.
                let all: CellSet = cells.into_iter().collect();
                if board.seeing_any(all & small).meets(all) {
                    budget.spend(1);
                    examine(board, &cells, witnesses, steps);
                }
            }
        }
    })
}

/// The search through the ways to fill `cells`.
struct Ways<'a> {
    board: &'a Board,
    cells: &'a [Cell],
    witnesses: CellSet,
    /// For each cell, the digits of the ways that empty no witness.
    allowed: [DigitSet; 3],
}

impl Ways<'_> {
    /// Extends `chosen` in each way that repeats no digit among peers.
    fn for_each(&mut self, chosen: &mut Vec<Digit>, visit: &mut dyn FnMut(&mut Self, &[Digit])) {
        let Some(&cell) = self.cells.get(chosen.len()) else {
            return visit(self, chosen);
        };
        let mut digits = self.board.candidates(cell);
        for (&other, &digit) in self.cells.iter().zip(&*chosen) {
            if self.board.peers(cell).contains(other) {
                digits.remove(digit);
            }
        }
        for digit in digits {
            chosen.push(digit);
            self.for_each(chosen, visit);
            chosen.pop();
        }
    }

    fn emptied(&self, way: &[Digit]) -> Option<Cell> {
        let used: DigitSet = way.iter().copied().collect();
        (self.witnesses.iter()).find(|&cell| self.board.candidates(cell).is_subset(used))
    }

    fn is_covered(&self, way: &[Digit]) -> bool {
        (way.iter().zip(self.allowed)).all(|(&digit, allowed)| allowed.contains(digit))
    }
}

/// For each of two or three cells, the digits of the ways that empty no witness. It is the quick
/// path: `Ways` goes through them again, one by one, only to word a step.
fn allowed(board: &Board, cells: &[Cell], witnesses: CellSet) -> [DigitSet; 3] {
    let held: SmallVec<[_; 16]> = witnesses.iter().map(|it| board.candidates(it)).collect();
    let third = cells.get(2).copied();
    let barred = |cell: Cell, other: Option<Cell>| match other {
        Some(other) if board.peers(cell).contains(other) => DigitSet::ALL,
        _ => DigitSet::EMPTY,
    };
    let [ab, ac, bc] =
        [(0, Some(cells[1])), (0, third), (1, third)].map(|it| barred(cells[it.0], it.1));
    let mut allowed = [DigitSet::EMPTY; 3];
    for a in board.candidates(cells[0]).iter().map(DigitSet::only) {
        for b in (board.candidates(cells[1]) - (a & ab))
            .iter()
            .map(DigitSet::only)
        {
            let mut left =
                third.map_or(DigitSet::ALL, |it| board.candidates(it)) - (a & ac) - (b & bc);
            for rest in held.iter().map(|&it| it - a - b) {
                if rest.is_empty() {
                    left = DigitSet::EMPTY;
                }
                left -= rest.single().map_or(DigitSet::EMPTY, |_| rest);
            }
            if !left.is_empty() {
                allowed = [allowed[0] | a, allowed[1] | b, allowed[2] | left];
            }
        }
    }
    allowed
}

fn examine(board: &Board, cells: &[Cell], witnesses: CellSet, steps: &mut Steps) {
    let allowed = allowed(board, cells, witnesses);
    if (cells.iter().zip(allowed)).all(|(&cell, kept)| board.candidates(cell) == kept) {
        return;
    }
    let mut ways = Ways {
        board,
        cells,
        witnesses,
        allowed,
    };
    let lost = |(&cell, allowed): (&Cell, DigitSet)| board.select(CellSet::only(cell), !allowed);
    let remove: Vec<_> = cells.iter().zip(ways.allowed).flat_map(lost).collect();
    let mut used = CellSet::EMPTY;
    ways.for_each(&mut Vec::new(), &mut |ways, way| {
        if !ways.is_covered(way) {
            used |= ways.emptied(way).into_iter().collect();
        }
    });
    let technique = Technique::AlignedExclusion;
    let rating = [technique.rating(), TRIPLE][cells.len() - 2];
    // With no cell emptied, it is a naked subset.
    if !used.is_empty() {
        steps.offer(rating, used.len(), || {
            let cells = cells.iter().copied().collect();
            let witnesses = used.iter().map(|it| (it, board.candidates(it))).collect();
            Deduction {
                remove,
                cells: cells | used,
                groups: vec![cells],
                candidates: board.select(used, DigitSet::ALL),
                ..Deduction::new(technique, rating, Aligned { cells, witnesses })
            }
        });
    }
}

impl Proof for Aligned {
    fn focus(&self) -> Focus {
        Focus::Cell(self.cells.first().unwrap_or(Cell::FIRST))
    }

    fn text(&self, step: &Deduction) -> Message {
        let witness = |&(cell, digits): &(Cell, DigitSet)| {
            let (cell, digits) = (words::cell(cell), Value::any(digits));
            message!("aligned-witness", cell, digits)
        };
        message!(
            "aligned-exclusion",
            cells = words::short(self.cells),
            count = self.cells.len(),
            witnesses = Value::all(self.witnesses.iter().map(witness)),
            removal = words::removal(&step.remove)
        )
    }

    fn sightings(&self, step: &Deduction, _: &Board) -> Vec<(Cell, Cell)> {
        let seen = |cell| (step.cells.without(cell).iter()).map(move |other| (cell, other));
        self.cells.iter().flat_map(seen).collect()
    }
}
