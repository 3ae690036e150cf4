//! Sue de Coq: cells where a box and a line cross, with some more from each, that have only as
//! many digits as cells, none of which can be used twice.

use super::als;
use super::prelude::*;

/// Some cells and all their candidates.
#[derive(Clone, Copy, Debug, Default)]
struct Group {
    cells: CellSet,
    digits: DigitSet,
}

#[derive(Clone, Copy, Debug)]
struct SueDeCoq {
    core: Group,
    /// The line and the box, each with its further cells.
    wings: [(House, Group); 2],
}

pub fn task() -> Task {
    let crosses = |(line, square): &(House, House)| !(line.cells() & square.cells()).is_empty();
    let crossings = lines().flat_map(|line| boxes().map(move |square| (line, square)));
    for_each(
        crossings.filter(crosses),
        |(line, square), board, steps, budget| {
            for core in groups(board, line.cells() & square.cells()) {
                // The digits that the core has too many, which the wings must take from it.
                let surplus = core.digits.len().saturating_sub(core.cells.len());
                if core.cells.len() < 2 || surplus < 2 {
                    continue;
                }
                let [along, within] = [line, square].map(|house| wings(board, house, core));
                budget.spend(2 + along.len() * within.len() / 256);
                for &(one, taken) in &along {
                    for &(other, also_taken) in &within {
                        let apart = (one.digits & other.digits & core.digits).is_empty()
                            && (one.cells & other.cells).is_empty();
                        if apart && taken + also_taken == surplus {
                            SueDeCoq {
                                core,
                                wings: [(line, one), (square, other)],
                            }
                            .offer(board, steps);
                        }
                    }
                }
            }
        },
    )
}

/// Every subset of the empty cells among `cells`.
fn groups(board: &Board, cells: CellSet) -> Vec<Group> {
    let open = cells & board.empty();
    let mut groups = Vec::with_capacity(1 << open.len());
    groups.push(Group::default());
    for cell in open {
        for index in 0..groups.len() {
            let Group { cells, digits } = groups[index];
            groups.push(Group {
                cells: cells.with(cell),
                digits: digits | board.candidates(cell),
            });
        }
    }
    groups
}

/// The groups in the rest of `house` that must take some of the core's digits, and how many.
fn wings(board: &Board, house: House, core: Group) -> Vec<(Group, usize)> {
    let taking = |group: Group| {
        let taken = group
            .cells
            .len()
            .saturating_sub((group.digits - core.digits).len());
        (taken > 0).then_some((group, taken))
    };
    groups(board, house.cells() - core.cells)
        .into_iter()
        .filter_map(taking)
        .collect()
}

impl SueDeCoq {
    fn cells(self) -> CellSet {
        self.core.cells | self.wings[0].1.cells | self.wings[1].1.cells
    }

    /// The digits that the pattern must use within the line, and within the box.
    fn used(self) -> [DigitSet; 2] {
        let [one, other] = self.wings.map(|(_, wing)| wing.digits);
        [
            one | (self.core.digits - other),
            other | (self.core.digits - one),
        ]
    }

    fn offer(self, board: &Board, steps: &mut Steps) {
        let cells = self.cells();
        let rating = als::rating(cells.len());
        let rest = self
            .wings
            .map(|(house, wing)| (house.cells() & board.empty()) - self.core.cells - wing.cells);
        let remove = [0, 1]
            .map(|side| board.select(rest[side], self.used()[side]))
            .concat();
        if !remove.is_empty() {
            steps.offer(rating, cells.len(), || Deduction {
                remove,
                houses: self.wings.map(|(house, _)| house).to_vec(),
                cells,
                candidates: board.select(cells, DigitSet::ALL),
                ..Deduction::new(Technique::SueDeCoq, rating, self)
            });
        }
    }
}

impl Proof for SueDeCoq {
    fn focus(&self) -> Focus {
        Focus::Houses(self.wings.map(|(house, _)| house).to_vec())
    }

    fn text(&self, step: &Deduction) -> String {
        let [(line, along), (square, within)] = self.wings;
        let [in_line, in_box] = self.used().map(words::all);
        let kind = line.kind();
        let list = |group: Group| words::all(words::short(group.cells));
        format!(
            "Take {}, where {line} crosses {square}, with {} from the {kind} and {} from the box. \
             Their only candidates are {in_line} within the {kind} and {in_box} within the box; \
             as none can repeat there, it takes every one of them to fill these cells. Remove {}.",
            list(self.core),
            list(along),
            list(within),
            words::removal(&step.remove),
        )
    }
}
