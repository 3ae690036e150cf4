//! Lines on which any three digits in a row are from three different bands.

use super::prelude::*;
use crate::puzzle::Cases;

/// The bands then come round in one order all along the line.
fn in_turn(site: &Site, to: &mut Lowering, bands: [DigitSet; 3]) {
    let mut cases = Cases::new(&site.cells);
    for (first, step) in (0..3).flat_map(|first| [(first, 1), (first, 2)]) {
        cases.add(&|at| bands[(first + at * step) % 3]);
    }
    to.require(site.span(), cases);
}

/// The low digits, the middle ones and the high ones. The outer two are as many.
fn thirds(size: Size) -> [DigitSet; 3] {
    let (side, outer) = (size.get() as i32, (size.get() as i32 + 1) / 3);
    [
        (1, outer),
        (outer + 1, side - outer),
        (side - outer + 1, side),
    ]
    .map(|(low, high)| DigitSet::between(low, high))
}

fn remainders(size: Size) -> [DigitSet; 3] {
    [0, 1, 2].map(|first| size.digits().iter().skip(first).step_by(3).collect())
}

/// `123, 456 and 789`
fn listed(bands: [DigitSet; 3]) -> Value {
    Value::all(bands.map(|it| it.to_string()))
}

pub static ENTROPIC: Spec = Spec {
    lower: |site, to| in_turn(site, to, thirds(to.size)),
    name: || message!("entropic-name"),
    statement: |_, size| message!("entropic-statement", bands = listed(thirds(size))),
    ..Spec::new(
        "entropic",
        Placement::Path,
        Key::Own("entropicline"),
        Style::line(Hue::Peach, 0.22, Ends::Bare),
    )
};

pub static MODULAR: Spec = Spec {
    lower: |site, to| in_turn(site, to, remainders(to.size)),
    name: || message!("modular-name"),
    statement: |_, size| message!("modular-statement", bands = listed(remainders(size))),
    ..Spec::new(
        "modular",
        Placement::Path,
        Key::Own("modularline"),
        Style::line(Hue::Teal, 0.16, Ends::Bare),
    )
};
