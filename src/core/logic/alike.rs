//! One hint for many like removals: the first is argued, and the rest follow suit.

use std::collections::BTreeMap;

use super::board::Board;
use super::deduction::{Deduction, Focus, Proof};
use super::families::variants::{arrows, bonds, lines, neighbours};
use super::steps::Steps;
use super::{Technique, words};
use crate::message;
use crate::puzzle::{Candidate, Cell, CellSet, DigitSet};
use crate::text::{Message, Value};

/// The further removals are listed by the digits that go. A longer list would not be read.
const MOST_CLAUSES: usize = 4;

#[derive(Debug)]
struct Alike {
    first: Deduction,
    /// How many steps follow suit, and what they add.
    count: usize,
    further: BTreeMap<Cell, DigitSet>,
}

/// `step`, with the other removals that its technique makes as easily by the same kind of rule.
pub fn gathered(step: Deduction, board: &Board) -> Deduction {
    let find = match step.technique {
        _ if !step.place.is_empty() => return step,
        Technique::DotPair | Technique::XvPair => bonds::marked,
        Technique::UnmarkedPair => bonds::unmarked,
        Technique::WhisperRange => lines::whispers,
        Technique::TwoPartners => neighbours::two_partners,
        Technique::ArrowBounds => arrows::bounds,
        _ => return step,
    };
    let mut all = Steps::all();
    find(board, &mut all);
    let likeness = |it: &Deduction| {
        let bound =
            (it.technique == Technique::ArrowBounds).then(|| arrows::bound_argued(it, board));
        (it.rating, it.rules.first().map(|rule| rule.kind()), bound)
    };
    let own = likeness(&step);
    let (mut whole, mut count, mut further) = (step.clone(), 0, BTreeMap::new());
    for other in all.take() {
        if !other.place.is_empty() || likeness(&other) != own {
            continue;
        }
        let mut more = further.clone();
        for lost in other.remove.iter().filter(|it| !step.remove.contains(it)) {
            DigitSet::insert(more.entry(lost.cell).or_default(), lost.digit);
        }
        if more != further && by_digits(&more).len() <= MOST_CLAUSES {
            (further, count) = (more, count + 1);
            whole.cells |= other.cells;
            whole.remove.extend(other.remove);
            whole.candidates.extend(other.candidates);
            whole.rules.extend(other.rules);
        }
    }
    if count == 0 {
        return step;
    }
    let is_kept = |it: &Candidate| !whole.remove.contains(it);
    whole.candidates = sorted(whole.candidates.iter().copied().filter(is_kept).collect());
    let alike = Alike {
        first: step,
        count,
        further,
    };
    Deduction {
        remove: sorted(whole.remove),
        cells: whole.cells,
        candidates: whole.candidates,
        rules: sorted(whole.rules),
        ..Deduction::new(whole.technique, whole.rating, alike)
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items.dedup();
    items
}

fn by_digits(lost: &BTreeMap<Cell, DigitSet>) -> BTreeMap<DigitSet, CellSet> {
    let mut groups = BTreeMap::new();
    for (&cell, &digits) in lost {
        CellSet::insert(groups.entry(digits).or_default(), cell);
    }
    groups
}

impl Proof for Alike {
    fn focus(&self) -> Focus {
        self.first.proof.focus()
    }

    fn text(&self, _: &Deduction) -> Message {
        let clause = |(digits, cells)| {
            let (digits, cells) = (Value::all(digits), words::short(cells));
            message!("removal", digits, cells)
        };
        let removal = words::clauses(by_digits(&self.further).into_iter().map(clause));
        let (text, count) = (self.first.text(), self.count);
        message!("step-and-alike", text, count, removal)
    }

    fn sightings(&self, _: &Deduction, board: &Board) -> Vec<(Cell, Cell)> {
        self.first.proof.sightings(&self.first, board)
    }
}
