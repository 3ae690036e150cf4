//! A line that reads the same both ways.

use super::prelude::*;

pub static PALINDROME: Spec = Spec {
    is_in_sudokupad: true,
    lower: |site, to| {
        let pairs = site.cells.iter().zip(site.cells.iter().rev());
        for (&one, &other) in pairs.take(site.cells.len() / 2) {
            to.pairs(&[one, other], &|one, other| one == other);
        }
    },
    name: || message!("palindrome-name"),
    statement: |_, _| message!("palindrome-statement"),
    ..Spec::new(
        "palindrome",
        Placement::Path,
        Key::Own("palindrome"),
        Style::line(Hue::Grey, 0.2, Ends::Bare),
    )
};
