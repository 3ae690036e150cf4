//! A line along which the digits never fall.

use super::prelude::*;

pub static SLOW_THERMOMETER: Spec = Spec {
    lower: |site, to| to.pairs(&site.cells, &|one, next| one <= next),
    name: || message!("slow-thermometer-name"),
    statement: |_, _| message!("slow-thermometer-statement"),
    ..Spec::new(
        "slow-thermometer",
        Placement::Path,
        Key::Own("slowthermometer"),
        Style::line(Hue::Blue, 0.3, Ends::Bulb),
    )
};
