//! How many digits of a row or a column are higher than all before them.

use super::prelude::*;
use crate::puzzle::Automaton;

fn lower(site: &Site, to: &mut Lowering) {
    let side = to.size.get() as i32;
    let step = |place: usize, (seen, tallest): (i32, i32), value: i32| {
        let (seen, top) = (seen + i32::from(value > tallest), tallest.max(value));
        // The digits so far all differ, so the tallest is at least their number.
        let differs = value != tallest && top > place as i32;
        (differs && (top == side) == (seen == site.number())).then_some((seen, top))
    };
    to.require(
        site.span(),
        Automaton::new(to.size, &site.cells, (0, 0), step),
    );
}

pub static SKYSCRAPER: Spec = Spec {
    takes: Takes::Number,
    lower,
    name: || message!("skyscraper-name"),
    statement: |_, _| message!("skyscraper-statement"),
    ..Spec::new(
        "skyscraper",
        Placement::Outside,
        Key::Own("skyscraper"),
        Style::Number(Frame::Square),
    )
};
