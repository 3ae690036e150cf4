//! Two shapes that hold the same digits in the same places.

use super::prelude::*;

pub static CLONE: Spec = Spec {
    check: |site| Flaw::unless_simple(&site.others),
    lower: |site, to| {
        for (&one, &other) in site.cells.iter().zip(&site.others) {
            to.pairs(&[one, other], &|one, other| one == other);
        }
    },
    name: || message!("clone-name"),
    statement: |_, _| message!("clone-statement"),
    ..Spec::new("clone", Placement::Twins, Key::Own("clone"), Style::Clone)
};
