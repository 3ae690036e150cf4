//! A line on which the digits equally far from the middle always have the same sum.

use super::prelude::*;

fn lower(site: &Site, to: &mut Lowering) {
    let (cells, half) = (&site.cells, site.cells.len() / 2);
    let pairs: Vec<_> = (0..half)
        .map(|at| vec![cells[at], cells[cells.len() - 1 - at]])
        .collect();
    match cells.len() % 2 {
        0 => to.equal_sums(&pairs),
        _ => pairs
            .iter()
            .for_each(|pair| to.sum(pair, &[cells[half]], 0)),
    }
}

pub static ZIPPER: Spec = Spec {
    lower,
    name: || message!("zipper-name"),
    statement: |_, _| message!("zipper-statement"),
    ..Spec::new(
        "zipper",
        Placement::Path,
        Key::Own("zipperline"),
        Style::line(Hue::Lavender, 0.16, Ends::Spot),
    )
};
