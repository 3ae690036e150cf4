//! Two cells that must hold the same digit, whichever that is.

use super::bonds::{Bond, drawn};
use super::prelude::*;

pub fn find(board: &Board, steps: &mut Steps) {
    for cell in board.empty() {
        let digits = board.candidates(cell).iter();
        let hosts: CellSet = digits
            .map(|it| board.places(it) | board.holders(it))
            .collect();
        let hosts = hosts - board.peers(cell);
        for &house in board.regions_first() {
            let twin = (hosts & house.cells()).single();
            if let Some(twin) = twin.filter(|&it| it != cell && board.empty().contains(it)) {
                offer(board, [cell, twin], steps, &|| {
                    let (own, twin) = (words::cell(cell), words::cell(twin));
                    let why = message!("twins-in-house", cell = own, house, twin);
                    (why, Focus::Houses(vec![house]), Vec::new())
                });
            }
        }
    }
    let is_open = |bond: &Bond| CellSet::from_iter(bond.cells).is_subset(board.empty());
    let bonds = Vec::from_iter(drawn(board).filter(is_open));
    for (index, &one) in bonds.iter().enumerate() {
        for &other in &bonds[..index] {
            one.cells
                .iter()
                .for_each(|&it| through(board, it, [one, other], steps));
        }
    }
}

/// Two bonds that leave `middle` the same one partner, whatever it is.
fn through(board: &Board, middle: Cell, [one, other]: [Bond; 2], steps: &mut Steps) {
    let (Some(left), Some(right)) = (one.across(middle), other.across(middle)) else {
        return;
    };
    let agree = |digit| {
        let at =
            |bond: Bond, end| bond.partners(board, DigitSet::only(digit)) & board.candidates(end);
        (at(one, left) | at(other, right)).len() <= 1
    };
    if left != right && board.candidates(middle).iter().all(agree) {
        offer(board, [left, right], steps, &|| {
            let (cell, cells) = (
                words::cell(middle),
                words::short(CellSet::only(left).with(right)),
            );
            let statements = statements(board, &[one.rule, other.rule]);
            let why = message!("twins-by-partner", statements, cell, cells);
            (why, Focus::Cell(middle), vec![one.rule, other.rule])
        });
    }
}

/// They keep only the digits that both have, and that leave every house a place.
fn offer<'a>(
    board: &Board,
    twins @ [one, other]: [Cell; 2],
    steps: &mut Steps,
    why: &dyn Fn() -> (Message, Focus, Vec<&'a Rule>),
) {
    let cells = CellSet::from_iter(twins);
    let finding = Finding::new(board, Technique::EqualCells, cells);
    let shared = board.candidates(one) & board.candidates(other);
    let reason = |finish: Box<dyn Fn(Message) -> Message + Send + Sync>| {
        let (why, focus, rules) = why();
        Reason::new(focus, move || finish(why.clone())).with_rules(rules)
    };
    if board.digits_in(cells) != shared {
        let words = |why| message!("twins-share", why);
        return finding.narrow(steps, |_| shared, || reason(Box::new(words)));
    }
    let seen = board.seeing_any(cells) - cells;
    for digit in shared {
        let is_starved = |house: &&House| {
            let places = board.places_in(digit, **house);
            !places.is_empty() && places.is_subset(seen)
        };
        if let Some(&house) = board.regions_first().find(is_starved) {
            let words = move |why| message!("twins-starve", why, house, digit);
            let reason = || reason(Box::new(words)).with_houses([house]);
            finding.narrow(steps, |_| !DigitSet::only(digit), reason);
        }
    }
}
