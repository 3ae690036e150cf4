//! The sum of a diagonal, on which digits may repeat.

use super::prelude::*;

pub static LITTLE_KILLER: Spec = Spec {
    is_in_sudokupad: true,
    takes: Takes::Number,
    lower: |site, to| to.sum(&site.cells, &[], site.number()),
    name: || message!("little-killer-name"),
    statement: |_, _| message!("little-killer-statement"),
    ..Spec::new(
        "little-killer",
        Placement::Slant,
        Key::Own("littlekillersum"),
        Style::Number(Frame::Arrow),
    )
};
