//! Unique rectangles and loops in words.

use super::{Deadly, Escape};
use crate::logic::families::prelude::*;

#[derive(Debug)]
pub struct Avoided {
    pub deadly: Deadly,
    pub escape: Escape,
}

impl Proof for Avoided {
    fn focus(&self) -> Focus {
        let touched = |house: &House| !(house.cells() & self.deadly.cells).is_empty();
        Focus::Houses(boxes().filter(touched).collect())
    }

    fn text(&self, step: &Deduction) -> String {
        let Deadly { pair, cells, exits } = self.deadly;
        let (any_exit, removal) = (
            words::any(words::short(exits)),
            words::removal(&step.remove),
        );
        let other = |digit| words::all(pair.without(digit));
        let (number, reason) = match self.escape {
            Escape::OnlyExit => (
                Some(1),
                format!("Only {any_exit} has another candidate, so it must avoid both digits"),
            ),
            Escape::SameExtra(extra) => (
                Some(if houses_holding(exits).count() > 0 {
                    2
                } else {
                    5
                }),
                format!(
                    "The only way out is {} at {any_exit}, so no cell that sees {} can be {extra}",
                    words::a(extra),
                    words::every(exits)
                ),
            ),
            Escape::Subset {
                house,
                helpers,
                digits,
                extras,
            } => (
                Some(3),
                format!(
                    "So one of {} is {}, and that cell, together with {}, uses up {} in {house}",
                    words::all(words::short(exits)),
                    words::any(extras),
                    words::all(words::short(helpers)),
                    words::all(digits),
                ),
            ),
            Escape::Locked { house, locked } => (
                Some(4),
                format!(
                    "In {house}, the {locked} must be at {any_exit}, so making the other one {} \
                     would complete that pattern",
                    other(locked)
                ),
            ),
            Escape::Diagonal { lines, locked } => (
                Some(6),
                format!(
                    "In {}, the {locked}s fit only at those corners, so they take one diagonal, \
                     and the one through {} would complete that pattern",
                    words::houses(&lines),
                    words::all(words::short(exits)),
                ),
            ),
            Escape::Hidden {
                corner,
                opposite,
                locked,
            } => (
                None,
                format!(
                    "In the row and the column of {corner:?}, the {locked} fits only at those \
                     corners, so making that cell {0} would put {locked} in both neighbouring \
                     corners and {0} in {opposite:?}, completing that pattern",
                    other(locked),
                ),
            ),
        };
        let kind = number.map_or_else(String::new, |number| format!(" (type {number})"));
        format!(
            "If {} held only {}, the two digits could be swapped, and the puzzle would have two \
             solutions. {reason}{kind}. Remove {removal}.",
            words::all(words::short(cells)),
            words::all(pair),
        )
    }
}
