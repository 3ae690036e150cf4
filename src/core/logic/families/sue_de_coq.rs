//! Sue de Coq: cells where a box and a line cross, with some more from each, that have only as
//! many digits as cells, none of which can be used twice.

use super::als;
use super::prelude::*;
use crate::logic::task::scaled;

/// Some cells and all their candidates.
#[derive(Clone, Copy, Debug, Default)]
struct Group {
    cells: CellSet,
    count: usize,
    digits: DigitSet,
}

#[derive(Clone, Copy, Debug)]
struct SueDeCoq {
    core: Group,
    /// The line and the box, each with its further cells.
    wings: [(House, Group); 2],
}

pub fn task(board: &Board) -> Task {
    let crossed = |&line: &House| {
        let crosses =
            move |region: &&House| (line.cells() & region.cells() & board.empty()).has_more_than(1);
        board
            .regions()
            .iter()
            .filter(crosses)
            .map(move |&region| (line, region))
    };
    let crossings: Vec<_> = board.lines().iter().flat_map(crossed).collect();
    let cores = |(line, region): (House, House)| {
        let cores = groups(board, line.cells() & region.cells()).into_iter();
        cores
            .filter(|core| core.count >= 2 && core.surplus() >= 2)
            .map(move |core| (line, region, core))
    };
    let cores: Vec<_> = crossings.into_iter().flat_map(cores).collect();
    for_each(
        cores.into_iter(),
        |(line, region, core), board, steps, budget| {
            let within = wings(board, region, core);
            let along = match within.is_empty() {
                true => Vec::new(),
                false => wings(board, line, core),
            };
            budget.spend(scaled(2, board) + along.len() * within.len() / 256);
            let surplus = core.surplus();
            for &(one, taken) in &along {
                for &(other, also_taken) in &within {
                    if taken + also_taken == surplus
                        && (one.digits & other.digits & core.digits).is_empty()
                        && !one.cells.meets(other.cells)
                    {
                        SueDeCoq {
                            core,
                            wings: [(line, one), (region, other)],
                        }
                        .offer(board, steps);
                    }
                }
            }
        },
    )
}

impl Group {
    /// The digits that a core has too many, which the wings must take from it.
    fn surplus(self) -> usize {
        count_bits(self.digits.bits()).saturating_sub(self.count)
    }
}

/// Every subset of the empty cells among `cells`, or on a large board the small ones.
fn groups(board: &Board, cells: CellSet) -> Vec<Group> {
    let most = if board.is_large() { 3 } else { usize::MAX };
    let mut groups = Vec::with_capacity(32);
    groups.push(Group::default());
    for cell in cells & board.empty() {
        for index in 0..groups.len() {
            let Group {
                cells,
                count,
                digits,
            } = groups[index];
            if count < most {
                let digits = digits | board.candidates(cell);
                groups.push(Group {
                    cells: cells.with(cell),
                    count: count + 1,
                    digits,
                });
            }
        }
    }
    groups
}

/// The groups in the rest of `house` that must take some of the core's digits, and how many.
fn wings(board: &Board, house: House, core: Group) -> Vec<(Group, usize)> {
    let taking = |group: Group| {
        let taken = group
            .count
            .saturating_sub(count_bits((group.digits - core.digits).bits()));
        // The other wing takes the rest of the surplus, from digits that this one lacks.
        let leaves_enough =
            || count_bits((group.digits & core.digits).bits()) <= core.count + taken;
        (taken > 0 && taken < core.surplus() && leaves_enough()).then_some((group, taken))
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
        let rest = self
            .wings
            .map(|(house, wing)| (house.cells() & board.empty()) - self.core.cells - wing.cells);
        let used = self.used();
        if (0..2).any(|side| !(board.digits_in(rest[side]) & used[side]).is_empty()) {
            let cells = self.cells();
            let rating = als::rating(cells.len());
            steps.offer(rating, cells.len(), || Deduction {
                remove: [0, 1]
                    .map(|side| board.select(rest[side], used[side]))
                    .concat(),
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

    fn text(&self, step: &Deduction) -> Message {
        let [(line, along), (region, within)] = self.wings;
        let [in_line, in_region] = self.used().map(Value::all);
        let [core, along, within] = [self.core, along, within].map(|it| words::short(it.cells));
        let (line_kind, region_kind) = (line.kind(), region.kind());
        let removal = words::removal(&step.remove);
        message!(
            "sue-de-coq",
            core,
            line,
            region,
            along,
            within,
            line_kind,
            region_kind,
            in_line,
            in_region,
            removal
        )
    }
}
