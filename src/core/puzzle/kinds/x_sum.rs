//! The sum of the first digits of a row or a column, as many as the first of them says.

use super::prelude::*;
use crate::puzzle::{Cases, Total};

fn lower(site: &Site, to: &mut Lowering) {
    let (size, mut cases) = (to.size, Cases::new(&site.cells));
    for first in size.digits() {
        let length = usize::from(first.get());
        let sets = Total::combinations(size, length, site.number() as usize).iter();
        for &summed in sets.filter(|it| it.contains(first)) {
            cases.add_sum(summed, &|at| match at {
                0 => DigitSet::only(first),
                _ if at < length => summed.without(first),
                _ => size.digits() - summed,
            });
        }
    }
    to.require(site.span(), cases);
}

pub static X_SUM: Spec = Spec {
    takes: Takes::Number,
    lower,
    name: || message!("x-sum-name"),
    statement: |_, _| message!("x-sum-statement"),
    ..Spec::new(
        "x-sum",
        Placement::Outside,
        Key::Own("xsum"),
        Style::Number(Frame::Circle),
    )
};
