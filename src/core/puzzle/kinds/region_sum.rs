//! A line with the same sum in each region that it passes through.

use super::prelude::*;

fn lower(site: &Site, to: &mut Lowering) {
    let region = |cell: &Cell| to.regions.iter().position(|it| it.contains(*cell));
    let cells: Vec<_> = site
        .cells
        .iter()
        .copied()
        .filter(|it| region(it).is_some())
        .collect();
    let runs = cells.chunk_by(|one, next| region(one) == region(next));
    let runs: Vec<_> = runs.map(Vec::from).collect();
    to.equal_sums(&runs);
}

pub static REGION_SUM: Spec = Spec {
    lower,
    name: || message!("region-sum-name"),
    statement: |_, _| message!("region-sum-statement"),
    ..Spec::new(
        "region-sum",
        Placement::Path,
        Key::Own("regionsumline"),
        Style::line(Hue::Blue, 0.18, Ends::Bare),
    )
};
