//! Grids in which each row is the first one, shifted. Rules that are the same all over the board
//! often have such a solution, where plain search finds none in minutes.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::puzzle::{Cell, CellSet, Rules};

/// For each place in the first row, the cells that would hold its digit, none of which see each
/// other. It gives up if a row has no shift that suits those above it.
pub(super) fn shifted_rows(rules: &Rules, random: &mut impl Rng) -> Option<Vec<CellSet>> {
    let side = rules.size().get();
    let mut shifts = Vec::from_iter(0..side);
    let mut classes = vec![CellSet::EMPTY; side];
    for row in 0..side {
        shifts.shuffle(random);
        let cell = |place: usize, shift: usize| Cell::at(row, (place + shift) % side);
        let suits = |&shift: &usize| {
            let is_apart = |(place, class): (usize, &CellSet)| {
                cell(place, shift).is_some_and(|it| !rules.peers(it).meets(*class))
            };
            classes.iter().enumerate().all(is_apart)
        };
        let shift = shifts.swap_remove(shifts.iter().position(suits)?);
        for (place, class) in classes.iter_mut().enumerate() {
            class.insert(cell(place, shift)?);
        }
    }
    Some(classes)
}
