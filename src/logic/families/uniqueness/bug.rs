//! BUG+1. If every empty cell had two candidates, and every digit two places or none in each
//! house, then taking the other candidate everywhere would turn any solution into a second.

use crate::logic::families::prelude::*;

/// `rescue` is the one candidate that keeps the grid from that state.
#[derive(Debug)]
struct Bug {
    rescue: Candidate,
}

pub fn find(board: &Board, steps: &mut Steps) {
    let odd_one = (board.empty() - board.bivalue()).single();
    let Some(cell) = odd_one.filter(|&cell| board.candidates(cell).len() == 3) else {
        return;
    };
    if !board.empty().is_subset(super::swappable(board)) {
        return;
    }
    for digit in board.candidates(cell) {
        let (technique, rescue) = (Technique::BugPlusOne, Candidate::new(cell, digit));
        let mut grave = board.clone();
        grave.strike(rescue);
        let is_paired = |digit, house| matches!(grave.places_in(digit, house).len(), 0 | 2);
        if board.digits().all(|digit| {
            board
                .houses()
                .iter()
                .copied()
                .all(|house| is_paired(digit, house))
        }) {
            steps.offer(technique.rating(), 1, || Deduction {
                place: vec![rescue],
                remove: grave.select(CellSet::only(cell), DigitSet::ALL),
                houses: board.houses_at(cell).to_vec(),
                cells: CellSet::only(cell),
                candidates: board.select_digit(board.peers(cell).with(cell), digit),
                ..Deduction::new(technique, technique.rating(), Bug { rescue })
            });
        }
    }
}

impl Proof for Bug {
    fn focus(&self) -> Focus {
        Focus::Cell(self.rescue.cell)
    }

    fn text(&self, _: &Deduction) -> Message {
        message!(
            "bug-plus-one",
            cell = self.rescue.cell,
            digit = self.rescue.digit
        )
    }
}
