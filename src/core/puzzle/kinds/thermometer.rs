use super::prelude::*;
use crate::puzzle::Rising;

/// A line along which the digits rise. One that branches is several with the same bulb.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Thermometer {
    /// Its cells, from the bulb.
    pub path: Vec<Cell>,
}

impl Thermometer {
    /// The thermometer along these cells.
    pub const fn new(path: Vec<Cell>) -> Self {
        Self { path }
    }
}

pub static THERMOMETER: Spec = Spec {
    count: |size| 1..=size.get(),
    may_revisit: false,
    lower: |site, to| {
        to.require(
            site.span(),
            Rising {
                path: site.cells.clone(),
            },
        )
    },
    name: || message!("thermometer-name"),
    statement: |_, _| message!("thermometer-statement"),
    phrase: Some(|site| {
        message!(
            "the-thermometer",
            cell = short_name(site.cells.first().copied())
        )
    }),
    reason: Some(|_, fault, would| match fault {
        Fault::TooHigh => message!("breach-thermometer-high", would),
        Fault::TooLow => message!("breach-thermometer-low", would),
        _ => message!("breach-thermometer-order", would),
    }),
    ..Spec::new(
        "thermometer",
        Placement::Path,
        Key::Own("thermometer"),
        Style::Thermometer,
    )
};
