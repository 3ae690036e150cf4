//! Lines whose digits keep inside, or outside, the range of their two ends.

use super::prelude::*;
use crate::puzzle::Cases;

/// `inner` gives the digits that ends with this lower and this higher value allow, if they may be.
fn by_ends(site: &Site, to: &mut Lowering, inner: &dyn Fn(i32, i32) -> Option<DigitSet>) {
    let (mut cases, side) = (Cases::new(&site.cells), to.size.get() as i32);
    for (first, last) in (1..=side).flat_map(|first| (1..=side).map(move |last| (first, last))) {
        let inner = inner(first.min(last), first.max(last)).map(|it| it & to.size.digits());
        if let Some(inner) = inner.filter(|it| !it.is_empty() || site.cells.len() == 2) {
            cases.add(&|at| match at {
                0 => DigitSet::between(first, first),
                _ if at + 1 == site.cells.len() => DigitSet::between(last, last),
                _ => inner,
            });
        }
    }
    to.require(site.span(), cases);
}

pub static BETWEEN: Spec = Spec {
    is_in_sudokupad: true,
    count: |size| 2..=size.area(),
    lower: |site, to| {
        by_ends(site, to, &|low, high| {
            Some(DigitSet::between(low + 1, high - 1))
        })
    },
    name: || message!("between-name"),
    statement: |_, _| message!("between-statement"),
    ..Spec::new(
        "between",
        Placement::Path,
        Key::Own("betweenline"),
        Style::line(Hue::Grey, 0.1, Ends::Circles),
    )
};

pub static LOCKOUT: Spec = Spec {
    count: |size| 2..=size.area(),
    lower: |site, to| {
        let gap = to.size.get() as i32 / 2;
        by_ends(site, to, &|low, high| {
            (high - low >= gap).then(|| !DigitSet::between(low, high))
        });
    },
    name: || message!("lockout-name"),
    statement: |_, size| message!("lockout-statement", gap = size.get() / 2),
    ..Spec::new(
        "lockout",
        Placement::Path,
        Key::Own("lockout"),
        Style::line(Hue::Blue, 0.08, Ends::Diamonds),
    )
};
