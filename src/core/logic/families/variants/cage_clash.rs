//! Combinations of a cage that its surroundings rule out.

use super::cages::{self, Rest, rests};
use super::prelude::*;
use super::sum::MOST_LISTED;
use crate::logic::task::scaled;

/// Weighing one cage's combinations against another's.
const TWO_CAGES: Rating = Rating(38);

/// A cage with few enough combinations to go through.
struct Choice<'a> {
    board: &'a Board,
    rest: Rest,
    open: Vec<DigitSet>,
}

pub fn task(board: &Board) -> Task {
    let all: Vec<_> = rests(board).collect();
    for_each(
        all.clone().into_iter(),
        move |rest, board, steps, budget| {
            budget.spend(scaled(1, board));
            let choice = Choice {
                board,
                rest,
                open: rest.combinations(board).collect(),
            };
            if (2..=MOST_LISTED).contains(&choice.open.len()) {
                choice.owed_digits(steps);
                choice.starved_cells(steps);
                all.iter()
                    .for_each(|&other| choice.starved_cage(other, steps));
            }
        },
    )
}

impl Choice<'_> {
    /// A house whose places for a digit all lie in the cage makes the cage hold it.
    fn owed_digits(&self, steps: &mut Steps) {
        let (board, cells) = (self.board, self.rest.cells);
        for &house in board
            .houses()
            .iter()
            .filter(|house| house.cells().meets(cells))
        {
            for digit in
                board.digits_in(cells & house.cells()) - board.digits_in(house.cells() - cells)
            {
                self.sift(
                    steps,
                    CellSet::EMPTY,
                    None,
                    |digits| digits.contains(digit),
                    || {
                        let words = move |ways| message!("cage-owes", ways, house, digit);
                        self.rest.reason(board, words).with_houses([house])
                    },
                );
            }
        }
    }

    /// The cage cannot take all the candidates of a cell that sees it.
    fn starved_cells(&self, steps: &mut Steps) {
        let board = self.board;
        for cell in board.seeing_all(self.rest.cells) & board.empty() {
            let own = board.candidates(cell);
            self.sift(
                steps,
                CellSet::only(cell),
                None,
                |digits| !own.is_subset(digits),
                || {
                    self.rest.reason(board, move |ways| {
                        message!(
                            "cage-starves-cell",
                            ways,
                            cell = words::cell(cell),
                            digits = Value::all(own)
                        )
                    })
                },
            );
        }
    }

    /// Nor a digit from every combination of a cage that sees it.
    fn starved_cage(&self, other: Rest, steps: &mut Steps) {
        let board = self.board;
        if !other.cells.is_subset(board.seeing_all(self.rest.cells)) {
            return;
        }
        let theirs: Vec<_> = other.combinations(board).collect();
        if !(2..=MOST_LISTED).contains(&theirs.len()) {
            return;
        }
        let spares = |digits: DigitSet| theirs.iter().any(|&it| (it & digits).is_empty());
        self.sift(steps, other.cells, Some(TWO_CAGES), spares, || {
            let barred: Vec<_> = self
                .open
                .iter()
                .copied()
                .filter(|&it| !spares(it))
                .collect();
            let theirs = theirs.clone();
            let reason = self.rest.reason(board, move |ways| {
                let (theirs, barred) = (cages::ways(&theirs), cages::ways(&barred));
                message!(
                    "cage-starves-cage",
                    ways,
                    other = other.rule().phrase(),
                    theirs,
                    barred
                )
            });
            reason.with_rules([&other.rule()])
        });
    }

    /// Narrows the cage to the combinations that `suit` the cells `beside` it.
    fn sift(
        &self,
        steps: &mut Steps,
        beside: CellSet,
        rating: Option<Rating>,
        suits: impl Fn(DigitSet) -> bool,
        reason: impl FnOnce() -> Reason,
    ) {
        let union = |all: DigitSet, digits: DigitSet| all | digits;
        let all = self.open.iter().copied();
        let used = all
            .clone()
            .filter(|&it| suits(it))
            .fold(DigitSet::EMPTY, union);
        if used.is_empty() || used == all.fold(DigitSet::EMPTY, union) {
            return;
        }
        let (technique, cage) = (Technique::CageClash, self.rest.cage.cells);
        let finding = Finding::new(self.board, technique, cage | beside);
        let allowed = |cell| {
            if cage.contains(cell) {
                used
            } else {
                DigitSet::ALL
            }
        };
        finding
            .rated(rating.unwrap_or(technique.rating()))
            .narrow(steps, allowed, reason);
    }
}
