//! Sums added to and taken from each other, so that their total comes close to the most that the
//! regions allow. Arrows and little killers that cross or crowd each other say more so than alone.

use std::task::Poll;

use super::implied::{may_repeat, overhangs};
use super::sum::{MOST_TERMS, Sum};
use crate::budget::Budget;
use crate::puzzle::{Balance, CellSet, Digit, Rules};

/// How many blends of each length are kept and made longer, and how many are used in the end.
const WIDTH: usize = 16;
const MOST_PARTS: usize = 3;
/// Only so many sums are blended, as the work grows with their square.
const MOST_SUMS: usize = 32;

/// Each cell's weight, region by region.
type Weights = [[i8; Digit::COUNT]; Digit::COUNT];

/// The digits, each times its weight, add up to `total`.
#[derive(Clone, Debug, PartialEq)]
struct Blend {
    weights: Weights,
    total: i32,
}

impl Blend {
    fn of(regions: &[CellSet], balance: Balance, sign: i8) -> Self {
        let mut weights = Weights::default();
        for (region, own) in regions.iter().zip(&mut weights) {
            for (cell, weight) in region.iter().zip(own) {
                *weight = sign
                    * (i8::from(balance.added.contains(cell))
                        - i8::from(balance.taken.contains(cell)));
            }
        }
        let total = i32::from(sign) * balance.total;
        Self { weights, total }
    }

    fn plus(&self, other: &Self) -> Self {
        let mut sum = self.clone();
        let others = other.weights.as_flattened();
        (sum.weights.as_flattened_mut().iter_mut().zip(others))
            .for_each(|(own, other)| *own += other);
        sum.total += other.total;
        sum
    }

    /// How far its total is below the most that it can be, for the spread that it has, and how many
    /// terms it takes. The most has the highest digits on the highest weights.
    fn slack(&self, side: usize) -> (f32, usize) {
        let (mut least, mut most, mut terms) = (0, 0, 0);
        for mut own in self
            .weights
            .into_iter()
            .filter(|it| *it != [0; Digit::COUNT])
        {
            own[..side].sort_unstable();
            for (digit, &weight) in (1..).zip(&own[..side]) {
                most += digit * i32::from(weight);
                least += (side as i32 + 1 - digit) * i32::from(weight);
                terms += usize::from(weight.abs_diff(own[side / 2]));
            }
        }
        (
            (most - self.total) as f32 / ((most - least).max(1) as f32).sqrt(),
            terms,
        )
    }

    /// A region's total is known, so its weights are counted from the middle one.
    fn check(&self, regions: &[CellSet], side: usize) -> (CellSet, Sum) {
        let (mut groups, mut total) = (Vec::new(), self.total);
        for (region, own) in regions.iter().zip(self.weights) {
            let mut sorted = own;
            sorted[..side].sort_unstable();
            let middle = sorted[side / 2];
            total -= i32::from(middle) * (side * (side + 1) / 2) as i32;
            let with = |test: &dyn Fn(i8) -> bool| {
                let cells = region.iter().zip(own).filter(|it| test(it.1));
                cells.map(|it| it.0).collect::<CellSet>()
            };
            groups.extend((middle..sorted[side - 1]).map(|level| (with(&|it| it > level), false)));
            groups.extend((sorted[0]..middle).map(|level| (with(&|it| it <= level), true)));
        }
        (
            groups.iter().map(|it| it.0).collect(),
            Sum::of_groups(&groups, total),
        )
    }
}

/// A beam search for the blends with the least slack.
#[derive(Debug, Default)]
pub(super) struct Blender {
    /// Each sum, and its negative.
    parts: Vec<Blend>,
    /// How many parts the blends in `waiting` have. Each has yet to be given one more.
    length: usize,
    waiting: Vec<Blend>,
    /// The best of those that are longer by one, and of all so far, with the least slack first.
    longer: Vec<(f32, Blend)>,
    best: Vec<(f32, Blend)>,
}

impl Blender {
    /// Lengthens one blend. In the end it gives the best as sums, each with its cells.
    pub fn advance(
        &mut self,
        rules: &Rules,
        stated: &[Balance],
        budget: &mut Budget,
    ) -> Poll<Vec<(CellSet, Sum)>> {
        let (regions, side) = (rules.regions(), rules.size().get());
        if self.length == 0 {
            // Cages have innies and outies for this.
            let is_loose = |it: &Balance| !it.taken.is_empty() || may_repeat(rules, it.added);
            if regions.len() != side || !stated.iter().any(is_loose) {
                return Poll::Ready(Vec::new());
            }
            let mut sums = Vec::from_iter(
                overhangs(rules, stated)
                    .into_iter()
                    .chain(stated.iter().copied()),
            );
            sums.sort_by_key(|it| !is_loose(it));
            let both_ways = |&it: &Balance| [1, -1].map(|sign| Blend::of(regions, it, sign));
            self.parts = sums.iter().take(MOST_SUMS).flat_map(both_ways).collect();
            (self.length, self.waiting) = (1, self.parts.clone());
        }
        if let Some(blend) = self.waiting.pop() {
            budget.spend(self.parts.len() / 4);
            for part in self.parts.iter().filter(|&it| *it != blend) {
                let sum = blend.plus(part);
                if let (slack, 1..=MOST_TERMS) = sum.slack(side)
                    && !self.parts.contains(&sum)
                {
                    rank(&mut self.longer, slack, &sum);
                    rank(&mut self.best, slack, &sum);
                }
            }
        } else if self.length + 1 < MOST_PARTS {
            self.length += 1;
            self.waiting = self.longer.drain(..).map(|it| it.1).collect();
        } else {
            return Poll::Ready(
                self.best
                    .iter()
                    .map(|it| it.1.check(regions, side))
                    .collect(),
            );
        }
        Poll::Pending
    }
}

fn rank(best: &mut Vec<(f32, Blend)>, slack: f32, blend: &Blend) {
    let at = best.partition_point(|it| it.0 <= slack);
    if at < WIDTH && best[..at].iter().all(|it| it.1 != *blend) {
        best.insert(at, (slack, blend.clone()));
        best.truncate(WIDTH);
    }
}
