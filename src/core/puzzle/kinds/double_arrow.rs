//! A line that adds up to the sum of its two ends.

use super::prelude::*;

pub static DOUBLE_ARROW: Spec = Spec {
    count: |size| 2..=size.area(),
    lower: |site, to| {
        if let [first, ref inner @ .., last] = site.cells[..] {
            to.sum(inner, &[first, last], 0);
        }
    },
    name: || message!("double-arrow-name"),
    statement: |_, _| message!("double-arrow-statement"),
    ..Spec::new(
        "double-arrow",
        Placement::Path,
        Key::Own("doublearrow"),
        Style::line(Hue::Pink, 0.08, Ends::Circles),
    )
};
