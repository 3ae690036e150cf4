//! Patterns of several bonds that meet in one cell.

use super::bonds::{Bond, drawn, undrawn};
use super::prelude::*;

/// A cell between two that see each other cannot be a digit that leaves both the same one partner.
pub fn two_partners(board: &Board, steps: &mut Steps) {
    let open = |bond: &Bond| CellSet::from_iter(bond.cells).is_subset(board.empty());
    let bonds: Vec<_> = drawn(board).filter(open).collect();
    for (index, &one) in bonds.iter().enumerate() {
        for (&other, middle) in bonds[..index]
            .iter()
            .flat_map(|other| one.cells.map(|it| (other, it)))
        {
            let (Some(left), Some(right)) = (one.across(middle), other.across(middle)) else {
                continue;
            };
            if !board.peers(left).contains(right) {
                continue;
            }
            let is_short = |&digit: &Digit| {
                let at = |bond: Bond, end| {
                    bond.partners(board, DigitSet::only(digit)) & board.candidates(end)
                };
                at(one, left).single().is_some() && at(one, left) == at(other, right)
            };
            let short: DigitSet = board.candidates(middle).iter().filter(is_short).collect();
            let sides = CellSet::only(left).with(right);
            let allowed = |cell| {
                if cell == middle {
                    !short
                } else {
                    DigitSet::ALL
                }
            };
            Finding::new(board, Technique::TwoPartners, sides.with(middle)).narrow(
                steps,
                allowed,
                || {
                    let reason = Reason::new(Focus::Cell(middle), move || {
                        let (cell, sides) = (words::cell(middle), words::short(sides));
                        message!("two-partners", cell, sides, digits = Value::any(short))
                    });
                    reason.with_rules([one.rule, other.rule])
                },
            );
        }
    }
}

/// A candidate that conflicts with each of a digit's few places in a house is false.
pub fn bad_neighbour(board: &Board, steps: &mut Steps) {
    let mut bonds_at = vec![Vec::new(); Cell::COUNT];
    for bond in drawn(board).chain(undrawn(board)) {
        bond.cells
            .iter()
            .for_each(|cell| bonds_at[cell.index()].push(bond));
    }
    let bonds = |cell: Cell| bonds_at[cell.index()].iter().copied();
    for (&house, digit) in board
        .houses()
        .iter()
        .flat_map(|house| board.digits().map(move |it| (house, it)))
    {
        let (places, only) = (board.places_in(digit, house), DigitSet::only(digit));
        if !places.has_more_than(1) || places.has_more_than(3) {
            continue;
        }
        let near: CellSet = places
            .iter()
            .flat_map(|cell| bonds(cell).filter_map(move |it| it.across(cell)))
            .collect();
        for target in near & board.empty() {
            let between =
                |place| bonds(place).filter(move |bond| bond.across(place) == Some(target));
            let left_by = |place| match place == target {
                true => only,
                false => between(place).fold(DigitSet::ALL, |left, bond| {
                    left & bond.partners(board, only)
                }),
            };
            let lost = places
                .iter()
                .fold(board.candidates(target) - only, |lost, place| {
                    lost - left_by(place)
                });
            if lost.is_empty() {
                continue;
            }
            let finding = Finding::new(board, Technique::BadNeighbour, places);
            finding.exclude(
                steps,
                DigitSet::only(digit),
                board.select(CellSet::only(target), lost),
                || {
                    let rules = Vec::from_iter(places.iter().flat_map(between).map(|it| it.rule));
                    let statements = statements(board, &rules);
                    let reason = Reason::new(Focus::Houses(vec![house]), move || {
                        let (cell, lost) = (words::cell(target), Value::any(lost));
                        let (cells, among) = (words::any_short(places), places.contains(target));
                        message!(
                            "bad-neighbour",
                            statements = statements.clone(),
                            house,
                            digit,
                            cells,
                            cell,
                            lost,
                            among
                        )
                    });
                    reason.with_rules(rules)
                },
            );
        }
    }
}
