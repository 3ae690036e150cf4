use super::prelude::*;
use crate::puzzle::Run;

/// A line of consecutive digits, in any order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Renban {
    /// Its cells, as it is drawn.
    pub path: Vec<Cell>,
}

impl Renban {
    /// The line along these cells.
    pub const fn new(path: Vec<Cell>) -> Self {
        Self { path }
    }
}

const STYLE: Style = Style::line(Hue::Purple, 0.26, Ends::Bare);

pub static RENBAN: Spec = Spec {
    count: |size| 1..=size.get(),
    may_revisit: false,
    lower: |site, to| {
        to.distinct(site.span());
        to.require(
            site.span(),
            Run {
                path: site.cells.clone(),
            },
        );
    },
    name: || message!("renban-name"),
    statement: |_, _| message!("renban-statement"),
    phrase: Some(|site| message!("the-renban", cell = site.corner())),
    repeat: Some(|digit| message!("breach-renban-repeat", digit)),
    reason: Some(|site, _, would| message!("breach-renban", length = site.cells.len(), would)),
    ..Spec::new("renban", Placement::Path, Key::Own("renban"), STYLE)
};
