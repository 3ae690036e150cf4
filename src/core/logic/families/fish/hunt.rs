//! The search for fish of every shape, from a candidate that they might remove.
//!
//! If that target were true, the fins would be gone and one cover used up. So a fish is some bases
//! whose remaining places do not overlap, and fit in fewer covers than there are bases.

use std::ops::RangeInclusive;
use std::task::Poll;

use super::{Catch, Shape};
use crate::logic::families::prelude::*;
use crate::logic::families::templates;
use crate::puzzle::Digits;

/// A bit for each of the board's houses.
type Houses = u128;

/// A fish in the making.
#[derive(Clone, Copy, Default)]
struct Fry {
    base: Houses,
    cover: Houses,
    /// The houses that may still join each side. Those tried already are left out, so that no
    /// fish is found twice.
    free: [Houses; 2],
    /// The places of the bases that the target does not see.
    used: CellSet,
    covered: CellSet,
}

/// A fish to look for.
#[derive(Clone, Copy)]
struct Quarry {
    target: Candidate,
    size: usize,
}

struct Hunt {
    shape: Shape,
    sizes: RangeInclusive<usize>,
    /// Whether to find fish that hold a smaller one too. They can remove more at once.
    is_exhaustive: bool,
    /// The houses that can be bases and covers, for each way round.
    sides: Vec<[Houses; 2]>,
    digits: Digits,
    waiting: Vec<Quarry>,
    /// The targets that a fish has been found for, if that ends the search for larger ones.
    caught: CandidateSet,
    shoal: Vec<Fry>,
}

/// The largest fish with a name of its own.
const JELLYFISH: usize = 4;

pub fn task(board: &Board, shape: Shape, sizes: RangeInclusive<usize>, steps: &Steps) -> Task {
    let of = |test: &dyn Fn(&House) -> bool| bits(board.houses().iter().filter(|it| test(it)));
    let rows = of(&|it| it.kind() == HouseKind::Row);
    let columns = of(&|it| it.kind() == HouseKind::Column);
    let regions = if shape == Shape::Basic {
        0
    } else {
        of(&House::is_region)
    };
    let mut hunt = Hunt {
        shape,
        is_exhaustive: *sizes.end() <= JELLYFISH
            && (steps.is_full_list()
                || (steps.is_list() && shape == Shape::Basic && !board.is_large())),
        sizes,
        sides: match shape {
            Shape::Mutant => vec![[of(&|_| true); 2]],
            _ => vec![
                [columns | regions, rows | regions],
                [rows | regions, columns | regions],
            ],
        },
        digits: board.digits(),
        waiting: Vec::new(),
        caught: CandidateSet::default(),
        shoal: Vec::new(),
    };
    Box::new(move |board, steps, budget| hunt.advance(board, steps, budget))
}

fn bit(house: &House) -> Houses {
    Houses::checked_shl(1, house.index() as u32).unwrap_or(0)
}

fn bits<'a>(houses: impl Iterator<Item = &'a House>) -> Houses {
    houses.fold(0, |all, house| all | bit(house))
}

fn members(board: &Board, mut houses: Houses) -> impl Iterator<Item = &House> {
    std::iter::from_fn(move || {
        let house = board
            .houses()
            .get(houses.trailing_zeros() as usize)
            .filter(|_| houses != 0)?;
        houses &= houses - 1;
        Some(house)
    })
}

fn shape_of(base: &[House], cover: &[House]) -> Shape {
    let fits = |regions: bool| {
        let all = |houses: &[House], kind| {
            (houses.iter()).all(|it| it.kind() == kind || (regions && it.is_region()))
        };
        (all(base, HouseKind::Row) && all(cover, HouseKind::Column))
            || (all(base, HouseKind::Column) && all(cover, HouseKind::Row))
    };
    match (fits(false), fits(true)) {
        (true, _) => Shape::Basic,
        (_, true) => Shape::Franken,
        _ => Shape::Mutant,
    }
}

impl Hunt {
    fn advance(&mut self, board: &Board, steps: &mut Steps, budget: &mut Budget) -> Poll<()> {
        let Some(&quarry) = self.waiting.last() else {
            let Some(digit) = self.digits.next() else {
                return Poll::Ready(());
            };
            // No fish removes a candidate that is part of a way to place its digit.
            let places = board.places(digit);
            let targets = places - templates::usable_places(board, digit, steps, budget);
            for size in self.sizes.clone().rev() {
                let targets = board.select_digit(targets, digit).into_iter().rev();
                self.waiting
                    .extend(targets.map(|target| Quarry { target, size }));
            }
            return Poll::Pending;
        };
        if self.shoal.is_empty()
            && steps.wants(self.shape.rating(quarry.size), 0)
            && !self.caught.contains(quarry.target)
        {
            let places = board.places(quarry.target.digit);
            let is_base = |it: &&House| (it.cells() & places).has_more_than(1);
            let bases = bits(board.houses().iter().filter(is_base));
            self.shoal
                .extend(self.sides.iter().map(|&[base, cover]| Fry {
                    free: [base & bases, cover],
                    ..Fry::default()
                }));
        }
        for _ in 0..8 {
            if let Some(fry) = self.shoal.pop() {
                self.grow(board, quarry, fry, steps, budget);
            }
        }
        budget.spend(1);
        if self.shoal.is_empty() {
            self.waiting.pop();
        }
        Poll::Pending
    }

    /// Covers a place that is not yet covered, or else adds a base.
    fn grow(
        &mut self,
        board: &Board,
        quarry: Quarry,
        mut fry: Fry,
        steps: &mut Steps,
        budget: &mut Budget,
    ) {
        let Quarry {
            target: Candidate {
                cell: target,
                digit,
            },
            size,
        } = quarry;
        let [bases, covers] = [fry.base, fry.cover].map(|it| it.count_ones() as usize);
        if let Some(cell) = (fry.used - fry.covered).first() {
            for house in board.houses_at(cell).iter().filter(|_| covers + 1 < size) {
                if fry.free[1] & bit(house) != 0 {
                    fry.free[1] &= !bit(house);
                    self.shoal.push(Fry {
                        cover: fry.cover | bit(house),
                        covered: fry.covered | house.cells(),
                        free: fry.free.map(|it| it & !bit(house)),
                        ..fry
                    });
                }
            }
        } else if bases == size {
            self.land(board, quarry, fry, steps, budget);
        } else if self.is_exhaustive || covers >= bases {
            let seen = board.places(digit) & board.peers(target);
            let rest = board.places(digit).without(target) - seen;
            // A fish with no smaller one inside hangs together, and has a place that the target sees.
            let near = if bases == 0 { seen } else { fry.covered & rest };
            for house in members(board, fry.free[0]) {
                let places = house.cells() & rest;
                let is_joined = house.cells().meets(near) && !places.is_empty();
                if !places.meets(fry.used) && (self.is_exhaustive || is_joined) {
                    fry.free[0] &= !bit(house);
                    self.shoal.push(Fry {
                        base: fry.base | bit(house),
                        used: fry.used | places,
                        free: fry.free.map(|it| it & !bit(house)),
                        ..fry
                    });
                }
            }
        }
    }

    /// Makes up the covers with houses of the target, and then of the fins, and offers the fish.
    fn land(
        &mut self,
        board: &Board,
        quarry: Quarry,
        mut fry: Fry,
        steps: &mut Steps,
        budget: &mut Budget,
    ) {
        let Candidate {
            cell: target,
            digit,
        } = quarry.target;
        let base: Vec<_> = members(board, fry.base).copied().collect();
        budget.spend(1);
        if (fry.cover.count_ones() as usize) < quarry.size {
            let mut through = CellSet::only(target);
            if fry.covered.contains(target) {
                let places = base.iter().map(|&it| board.places_in(digit, it));
                through |= places.collect::<CellSet>() - fry.covered;
            }
            for house in members(board, fry.free[1]).filter(|it| it.cells().meets(through)) {
                fry.free[1] &= !bit(house);
                let (cover, covered) = (fry.cover | bit(house), fry.covered | house.cells());
                self.land(
                    board,
                    quarry,
                    Fry {
                        cover,
                        covered,
                        ..fry
                    },
                    steps,
                    budget,
                );
            }
            return;
        }
        let cover: Vec<_> = members(board, fry.cover).copied().collect();
        let catch = Catch::of(board, digit, &base, &cover);
        let is_plain = self.shape == Shape::Basic && catch.fins.is_empty();
        if catch.targets.contains(target) && !is_plain && shape_of(&base, &cover) == self.shape {
            if quarry.size > JELLYFISH {
                self.caught.insert(quarry.target);
            }
            catch.offer(board, self.shape, &base, &cover, steps);
        }
    }
}
