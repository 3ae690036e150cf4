//! A line on which no two digits are equal or consecutive.

use super::prelude::*;

pub static NABNER: Spec = Spec {
    count: |size| 1..=size.get(),
    may_revisit: false,
    lower: |site, to| {
        to.distinct(site.span());
        for (at, &one) in site.cells.iter().enumerate() {
            for &other in &site.cells[..at] {
                to.pairs(&[other, one], &|one, other| (one - other).abs() > 1);
            }
        }
    },
    name: || message!("nabner-name"),
    statement: |_, _| message!("nabner-statement"),
    ..Spec::new(
        "nabner",
        Placement::Path,
        Key::Own("nabner"),
        Style::line(Hue::Yellow, 0.24, Ends::Bare),
    )
};
