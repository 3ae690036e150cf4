//! A cell that is lower, or higher, than each neighbour that is not marked as it is.

use super::prelude::*;

fn lower(site: &Site, to: &mut Lowering, id: &'static str, fit: &dyn Fn(i32, i32) -> bool) {
    let (cell, alike) = (site.cells[0], to.sites(id).map(Site::span).collect());
    for other in to.size.neighbours(cell) - alike {
        to.pairs(&[cell, other], fit);
    }
}

pub static MINIMUM: Spec = Spec {
    lower: |site, to| lower(site, to, MINIMUM.id, &|own, other| own < other),
    name: || message!("minimum-name"),
    statement: |_, _| message!("minimum-statement"),
    ..Spec::new(
        "minimum",
        Placement::Cell,
        Key::Own("minimum"),
        Style::Extreme { is_lowest: true },
    )
};

pub static MAXIMUM: Spec = Spec {
    lower: |site, to| lower(site, to, MAXIMUM.id, &|own, other| own > other),
    name: || message!("maximum-name"),
    statement: |_, _| message!("maximum-statement"),
    ..Spec::new(
        "maximum",
        Placement::Cell,
        Key::Own("maximum"),
        Style::Extreme { is_lowest: false },
    )
};
