//! What an arrow's sum allows.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::prelude::*;
use super::sum::{Sum, value};
use crate::puzzle::Arrow;

/// The rating of working through the ways to fill so many of an arrow's cells.
pub const fn rating(cells: usize) -> Rating {
    match cells {
        ..=1 => Technique::ArrowSum.rating(),
        2 => Rating(15),
        3 => Rating(25),
        4 => Rating(32),
        _ => Rating(41),
    }
}

fn arrows(board: &Board) -> impl Iterator<Item = (&Rule, &Arrow)> {
    board.rules().stated().iter().filter_map(|rule| match rule {
        Rule::Arrow(arrow) => Some((rule, arrow)),
        _ => None,
    })
}

/// The cells whose digits count. A line may leave from a cell outside its bulb.
fn counted(arrow: &Arrow) -> CellSet {
    arrow.terms().map(|(cell, _)| cell).collect()
}

pub fn last_cell(board: &Board, steps: &mut Steps) {
    for (rule, arrow) in arrows(board) {
        let Some(cell) = (counted(arrow) & board.empty()).single() else {
            continue;
        };
        let excess = |digit| -> i32 {
            arrow
                .terms()
                .map(|(at, weight)| weight * value(board.digit_at(at).unwrap_or(digit)))
                .sum()
        };
        let fitting: DigitSet = board
            .candidates(cell)
            .iter()
            .filter(|&it| excess(it) == 0)
            .collect();
        if let Some(digit) = fitting.single() {
            Finding::new(board, Technique::ArrowSum, counted(arrow)).confine(
                steps,
                DigitSet::only(digit),
                || {
                    let sum = Equation::new(board, arrow).write(&[Candidate::new(cell, digit)]);
                    Reason::of(rule, move |rule| {
                        message!("arrow-last-cell", rule, sum = sum.clone())
                    })
                },
            );
        }
    }
}

/// Strikes the digits that are in no way to fill an arrow with so many empty cells.
pub fn sums(board: &Board, sizes: RangeInclusive<usize>) -> Task {
    let fits =
        |(_, arrow): &(&Rule, &Arrow)| sizes.contains(&(counted(arrow) & board.empty()).len());
    let chosen: Vec<_> = arrows(board)
        .filter(fits)
        .map(|(_, arrow)| arrow.clone())
        .collect();
    for_each(chosen.into_iter(), |arrow, board, steps, budget| {
        let Some(sum) = Sum::new(board, arrow.terms(), 0) else {
            return;
        };
        let finding = Finding::new(board, Technique::ArrowSum, counted(&arrow));
        finding
            .rated(rating(sum.cells().len()))
            .narrow(steps, sum.usable(budget), || {
                let (sum, equation) = (sum.clone(), Equation::new(board, &arrow));
                Reason::of(&arrow.clone().into(), move |rule| {
                    message!(
                        "arrow-ways",
                        rule,
                        ways = sum.tell(|way| equation.write(way))
                    )
                })
            });
    })
}

/// An arrow's shaft and bulb, with the digits that are placed in them.
struct Equation([Vec<(Cell, Option<Digit>)>; 2]);

impl Equation {
    fn new(board: &Board, arrow: &Arrow) -> Self {
        let entry = |cell| (cell, board.digit_at(cell));
        Self([
            arrow.shaft().iter().copied().map(entry).collect(),
            arrow.bulb.iter().map(entry).collect(),
        ])
    }

    /// `2 + 5 = 7`, with `way` in the empty cells.
    fn write(&self, way: &[Candidate]) -> String {
        let tried = |cell| way.iter().find(|it| it.cell == cell).map(|it| it.digit);
        let [shaft, bulb] = (self.0.each_ref()).map(|cells| {
            cells
                .iter()
                .filter_map(|&(cell, placed)| placed.or(tried(cell)))
        });
        format!(
            "{} = {}",
            words::addition(shaft),
            bulb.map(Digit::to_char).collect::<String>()
        )
    }
}

/// The least and the most that `cells` can add up to.
fn span(board: &Board, cells: CellSet) -> (i32, i32) {
    let each = || cells.iter().map(|cell| board.possible(cell));
    let (least, most) = (
        each().map(DigitSet::low).sum::<i32>(),
        each().map(DigitSet::high).sum(),
    );
    if !cells
        .iter()
        .all(|cell| cells.without(cell).is_subset(board.peers(cell)))
    {
        return (least, most);
    }
    let offered = each().fold(DigitSet::EMPTY, |all, digits| all | digits);
    let (values, count) = (offered.iter().map(value), cells.len());
    let highest = values.clone().skip(offered.len().saturating_sub(count));
    (
        least.max(values.take(count).sum()),
        highest.sum::<i32>().min(most),
    )
}

pub fn bounds(board: &Board, steps: &mut Steps) {
    for (rule, arrow) in arrows(board) {
        let shaft: CellSet = arrow.shaft().iter().copied().collect();
        let is_simple = shaft.len() == arrow.shaft().len() && !shaft.meets(arrow.bulb);
        let Some(circle) = arrow.bulb.single().filter(|_| is_simple) else {
            continue;
        };
        if !(shaft.with(circle) & board.empty()).has_more_than(1) {
            continue;
        }
        let finding = Finding::new(board, Technique::ArrowBounds, shaft.with(circle));
        let (least, most) = span(board, shaft);
        let (low, high) = (board.possible(circle).low(), board.possible(circle).high());
        let within = |cell| {
            if cell == circle {
                DigitSet::between(least, most)
            } else {
                DigitSet::ALL
            }
        };
        finding.narrow(steps, within, || {
            Reason::of(rule, move |rule| match (low < least, high > most) {
                (true, false) => message!("arrow-at-least", rule, least),
                (false, true) => message!("arrow-at-most", rule, most),
                _ => message!("arrow-between", rule, least, most),
            })
        });
        let (settled, others) = (low == high, |cell| span(board, shaft.without(cell)));
        let (open, last) = (
            || (shaft & board.empty()).iter(),
            board.size().digits().high(),
        );
        let (ceiling, floor) = (|cell| high - others(cell).0, |cell| low - others(cell).1);
        let on_shaft = |cell, digits| {
            if cell == circle {
                DigitSet::ALL
            } else {
                digits
            }
        };
        finding.narrow(
            steps,
            |cell| on_shaft(cell, DigitSet::between(1, ceiling(cell))),
            || {
                let cut =
                    open().filter(|&cell| ceiling(cell) < board.candidates(cell).high().max(2));
                let limits = limits(cut, ceiling, |cells, count, limit| {
                    message!("at-most", cells, count, limit)
                });
                Reason::of(rule, move |rule| {
                    message!(
                        "arrow-ceiling",
                        rule,
                        high,
                        settled,
                        limits = limits.clone()
                    )
                })
            },
        );
        finding.narrow(
            steps,
            |cell| on_shaft(cell, DigitSet::between(floor(cell), 16)),
            || {
                let cut =
                    open().filter(|&cell| floor(cell) > board.candidates(cell).low().min(last - 1));
                let limits = limits(cut, floor, |cells, count, limit| {
                    message!("at-least", cells, count, limit)
                });
                Reason::of(rule, move |rule| {
                    message!("arrow-floor", rule, low, settled, limits = limits.clone())
                })
            },
        );
    }
}

/// What tells the arguments of [`bounds`] apart: whether it narrows the circle, from below, and
/// from above.
pub fn bound_argued(step: &Deduction, board: &Board) -> [bool; 3] {
    let cells: CellSet = step.remove.iter().map(|it| it.cell).collect();
    let cuts = |end: fn(DigitSet) -> i32| {
        (step.remove.iter()).any(|it| value(it.digit) == end(board.candidates(it.cell)))
    };
    [
        arrows(board).any(|(rule, arrow)| step.rules.contains(rule) && arrow.bulb.meets(cells)),
        cuts(DigitSet::low),
        cuts(DigitSet::high),
    ]
}

/// `r1c2 and r1c3 are at most 4; r1c4 is at most 5`
fn limits(
    cells: impl Iterator<Item = Cell>,
    limit: impl Fn(Cell) -> i32,
    clause: fn(Value, usize, i32) -> Message,
) -> Value {
    let mut by_limit = BTreeMap::<_, CellSet>::new();
    cells.for_each(|cell| by_limit.entry(limit(cell)).or_default().insert(cell));
    words::clauses(
        (by_limit.into_iter())
            .map(|(limit, cells)| clause(words::short(cells), cells.len(), limit)),
    )
}
