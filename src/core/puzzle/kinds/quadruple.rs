//! Digits that are among the four cells round a corner.

use super::prelude::*;
use crate::puzzle::{Cases, Digit};

/// Adds a case for each way to put `digits` in the cells of `case` that are still free.
fn place(digits: &[Digit], case: [DigitSet; 4], found: &mut Vec<[DigitSet; 4]>) {
    let Some((&digit, rest)) = digits.split_first() else {
        return found.extend((!found.contains(&case)).then_some(case));
    };
    for at in (0..4).filter(|&at| case[at] == DigitSet::ALL) {
        let mut next = case;
        next[at] = DigitSet::only(digit);
        place(rest, next, found);
    }
}

fn lower(site: &Site, to: &mut Lowering) {
    let (mut found, mut cases) = (Vec::new(), Cases::new(&site.cells));
    place(&site.digits, [DigitSet::ALL; 4], &mut found);
    for case in found {
        // Two cells side by side differ. The cells are in row order.
        let repeats =
            |(one, other): (usize, usize)| case[one] == case[other] && case[one] != DigitSet::ALL;
        if ![(0, 1), (0, 2), (1, 3), (2, 3)].into_iter().any(repeats) {
            cases.add(&|at| case[at] & to.size.digits());
        }
    }
    to.require(site.span(), cases);
}

pub static QUADRUPLE: Spec = Spec {
    takes: Takes::Digits,
    check: |site| {
        (1..=4)
            .contains(&site.digits.len())
            .then_some(())
            .ok_or(Flaw::Value)
    },
    lower,
    name: || message!("quadruple-name"),
    statement: |_, _| message!("quadruple-statement"),
    phrase: Some(|site| {
        message!(
            "the-quadruple",
            digits = Value::all(site.digits.clone()),
            cell = site.corner()
        )
    }),
    ..Spec::new(
        "quadruple",
        Placement::Corner,
        Key::Own("quadruple"),
        Style::Quadruple,
    )
};
