//! The sum of the digits between the lowest and the highest of a row or a column.

use super::prelude::*;
use crate::puzzle::{Cases, Total};

fn lower(site: &Site, to: &mut Lowering) {
    let (size, mut cases) = (to.size, Cases::new(&site.cells));
    let fillings = DigitSet::between(2, size.get() as i32 - 1);
    let crusts = size.digits() - fillings;
    for length in 0..=fillings.len() {
        let sets = Total::combinations(size, length, site.number() as usize).iter();
        for &filling in sets.filter(|it| it.is_subset(fillings)) {
            for start in 0..size.get() - length - 1 {
                cases.add_sum(filling, &|at| match at {
                    _ if at == start || at == start + length + 1 => crusts,
                    _ if at > start && at <= start + length => filling,
                    _ => fillings - filling,
                });
            }
        }
    }
    to.require(site.span(), cases);
}

pub static SANDWICH: Spec = Spec {
    is_in_sudokupad: true,
    takes: Takes::Number,
    lower,
    name: || message!("sandwich-name"),
    statement: |_, size| message!("sandwich-statement", last = size.last_digit()),
    ..Spec::new(
        "sandwich",
        Placement::Outside,
        Key::Own("sandwichsum"),
        Style::Number(Frame::Bare),
    )
};
