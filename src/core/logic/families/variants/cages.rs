//! What one cage's sum allows.

use std::ops::RangeInclusive;

use super::prelude::*;
use super::sum::{self, MOST_LISTED, Sum};
use crate::puzzle::{Cage, can_differ};

/// Choosing among several combinations, of three cells or more.
const SEVERAL: Rating = Rating(22);
/// A digit that several combinations share.
const SHARED: Rating = Rating(26);

/// What is still to be filled of a cage with a sum.
#[derive(Clone, Copy, Debug)]
pub struct Rest {
    pub cage: Cage,
    pub cells: CellSet,
    pub sum: i32,
}

/// The cages that have a sum and an empty cell.
pub fn rests(board: &Board) -> impl Iterator<Item = Rest> {
    board.rules().stated().iter().filter_map(|rule| {
        let &Rule::Cage(cage) = rule else { return None };
        let cells = Some(cage.cells & board.empty()).filter(|cells| !cells.is_empty())?;
        Some(Rest {
            cage,
            cells,
            sum: i32::from(cage.sum?) - sum::placed(board, cage.cells),
        })
    })
}

impl Rest {
    pub fn rule(self) -> Rule {
        self.cage.into()
    }

    fn all_combinations(self, board: &Board) -> &'static [DigitSet] {
        Cage::combinations(
            board.size(),
            self.cells.len(),
            usize::try_from(self.sum).unwrap_or(0),
        )
    }

    /// The sets that make the sum, with a cell for every digit and a digit for every cell.
    pub fn combinations(self, board: &Board) -> impl Iterator<Item = DigitSet> {
        let offered = board.digits_in(self.cells);
        self.all_combinations(board)
            .iter()
            .copied()
            .filter(move |&digits| {
                digits.is_subset(offered)
                    && self
                        .cells
                        .iter()
                        .all(|cell| !(board.candidates(cell) & digits).is_empty())
            })
    }

    /// How many there are, the digits in any, and the digits in all.
    fn survey(self, board: &Board) -> (usize, DigitSet, DigitSet) {
        let start = (0, DigitSet::EMPTY, board.digits_in(self.cells));
        (self.combinations(board)).fold(start, |(count, any, all), digits| {
            (count + 1, any | digits, all & digits)
        })
    }

    /// The sentence that says what the cage needs.
    fn need(self) -> Message {
        let (rule, count, sum) = (self.rule().phrase(), self.cells.len(), self.sum);
        if self.cells == self.cage.cells {
            message!("cage-needs", rule, count)
        } else {
            message!("cage-still-needs", rule, count, sum)
        }
    }

    /// A reason that states the need and the combinations, from which `go_on` argues.
    pub fn reason(
        self,
        board: &Board,
        go_on: impl Fn(Message) -> Message + Send + Sync + 'static,
    ) -> Reason {
        let plausible: Vec<_> = self.combinations(board).collect();
        let all = self.all_combinations(board).len();
        let cells: Vec<_> = self.cells.iter().map(|it| board.candidates(it)).collect();
        Reason::new(Focus::Rule(self.rule()), move || {
            // What holds of all the plausible ones holds of those that can be written in.
            let fits = |&digits: &DigitSet| can_differ(cells.iter().map(|&it| it & digits));
            let mut open: Vec<_> = plausible.iter().copied().filter(fits).collect();
            if open.is_empty() {
                open.clone_from(&plausible);
            }
            let (need, count) = (self.need(), open.len());
            go_on(if count > MOST_LISTED {
                let digits = words::choice(open.iter().fold(DigitSet::EMPTY, |any, &it| any | it));
                message!("cage-many-ways", need, count, digits)
            } else if count < all {
                message!("cage-ways-left", need, count, ways = ways(&open))
            } else {
                message!("cage-ways", need, count, ways = ways(&open))
            })
        })
    }
}

/// `1 + 6, 2 + 5 or 3 + 4`
pub fn ways(combinations: &[DigitSet]) -> Value {
    let mut sorted: Vec<Vec<_>> = combinations.iter().map(|it| it.iter().collect()).collect();
    sorted.sort_unstable();
    Value::any(sorted.into_iter().map(words::addition))
}

pub fn remainder(board: &Board, steps: &mut Steps) {
    for rest in rests(board).filter(|rest| rest.cells.single().is_some()) {
        if let Some(digit) = DigitSet::between(rest.sum, rest.sum).single() {
            let finding = Finding::new(board, Technique::CageRemainder, rest.cage.cells);
            finding.confine(steps, DigitSet::only(digit), || {
                let placed = sum::placed(board, rest.cage.cells);
                Reason::of(&rest.rule(), move |rule| {
                    message!("cage-remainder", rule, placed, left = rest.sum)
                })
            });
        }
    }
}

/// Strikes the digits that are in no combination.
pub fn combinations(board: &Board, steps: &mut Steps) {
    for rest in rests(board).filter(|rest| rest.cells.has_more_than(1)) {
        let (count, used, _) = rest.survey(board);
        let finding = |technique| Finding::new(board, technique, rest.cage.cells);
        let finding = match count {
            0 => continue,
            1 => finding(Technique::SingleCombination),
            _ if rest.cells.has_more_than(2) => finding(Technique::CageCombinations).rated(SEVERAL),
            _ => finding(Technique::CageCombinations),
        };
        finding.narrow(steps, |_| used, || rest.reason(board, |ways| ways));
    }
}

pub fn needed_digit(board: &Board, steps: &mut Steps) {
    for rest in rests(board).filter(|rest| rest.cells.has_more_than(1)) {
        let (count, _, needed) = rest.survey(board);
        let finding = Finding::new(board, Technique::CageDigit, rest.cage.cells);
        let finding = match count {
            0 => continue,
            1 => finding,
            _ => finding.rated(SHARED),
        };
        let places_of = |digit| rest.cells & board.places(digit);
        for digit in needed {
            let places = places_of(digit);
            let digits: DigitSet = needed
                .iter()
                .filter(|&it| places_of(it) == places)
                .collect();
            if digits.first() != Some(digit) {
                continue;
            }
            finding.confine(steps, digits, || {
                rest.reason(board, move |ways| match places.len() {
                    count if digits.len() == 1 => message!(
                        "cage-digit",
                        ways,
                        digit,
                        count,
                        cells = words::any_short(places)
                    ),
                    count => message!(
                        "cage-digits",
                        ways,
                        digits = Value::all(digits),
                        count,
                        cells = words::short(places)
                    ),
                })
            });
        }
    }
}

/// The rating of working out which digit can go in which of so many cells.
pub const fn rating(cells: usize) -> Rating {
    match cells {
        ..=2 => Technique::CageCombinations.rating(),
        3 => Rating(31),
        4 => Rating(35),
        _ => Rating(41),
    }
}

/// Strikes the digits that no combination can have in that very cell.
pub fn arrangements(board: &Board, sizes: RangeInclusive<usize>) -> Task {
    let rests: Vec<_> = rests(board)
        .filter(|rest| sizes.contains(&rest.cells.len()))
        .collect();
    for_each(rests.into_iter(), |rest, board, steps, budget| {
        let Some(sum) = Sum::new(board, rest.cells.iter().map(|cell| (cell, 1)), rest.sum) else {
            return;
        };
        let finding = Finding::new(board, Technique::CageCombinations, rest.cage.cells);
        finding
            .rated(rating(rest.cells.len()))
            .narrow(steps, sum.usable(budget), || {
                let sum = sum.clone();
                Reason::new(Focus::Rule(rest.rule()), move || {
                    let (cells, ways) = (words::short(rest.cells), sum.tell(sum::addition));
                    message!(
                        "cage-arrangements",
                        rule = rest.rule().phrase(),
                        cells,
                        sum = rest.sum,
                        ways
                    )
                })
            });
    })
}
