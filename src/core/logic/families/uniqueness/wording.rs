//! Unique rectangles and loops in words.

use super::{Deadly, Escape};
use crate::logic::families::prelude::*;

#[derive(Debug)]
pub struct Avoided {
    deadly: Deadly,
    escape: Escape,
    /// The regions that the pattern touches, or else the rows.
    places: Vec<House>,
    exits_share_a_house: bool,
}

impl Avoided {
    pub fn new(board: &Board, deadly: Deadly, escape: Escape) -> Self {
        let in_regions = deadly
            .cells
            .is_subset(board.regions().iter().map(House::cells).collect());
        let houses = if in_regions {
            board.regions()
        } else {
            &board.lines()[..board.size().get()]
        };
        Self {
            deadly,
            escape,
            places: houses
                .iter()
                .filter(|it| it.cells().meets(deadly.cells))
                .copied()
                .collect(),
            exits_share_a_house: board.houses_holding(deadly.exits).next().is_some(),
        }
    }
}

impl Proof for Avoided {
    fn focus(&self) -> Focus {
        Focus::Houses(self.places.clone())
    }

    fn text(&self, step: &Deduction) -> Message {
        let Deadly { pair, cells, exits } = self.deadly;
        let (count, exit, exits) = (exits.len(), words::any_short(exits), words::short(exits));
        let other = |digit| Value::all(pair.without(digit));
        let reason = match self.escape {
            Escape::OnlyExit => message!("unique-only-exit", exit),
            Escape::SameExtra(digit) => {
                let number = if self.exits_share_a_house { 2 } else { 5 };
                message!("unique-same-extra", digit, exit, count, number)
            }
            Escape::Subset {
                house,
                helpers,
                digits,
                extras,
            } => {
                let (extras, digits) = (Value::any(extras), Value::all(digits));
                message!(
                    "unique-subset",
                    exits,
                    extras,
                    helpers = words::short(helpers),
                    digits,
                    house
                )
            }
            Escape::Locked { house, locked } => {
                message!("unique-locked", house, locked, exit, other = other(locked))
            }
            Escape::Diagonal { lines, locked } => message!(
                "unique-diagonal",
                lines = words::houses(&lines),
                locked,
                exits
            ),
            Escape::Hidden {
                corner,
                opposite,
                locked,
            } => {
                let [corner, opposite] = [corner, opposite].map(words::cell);
                message!(
                    "unique-hidden",
                    corner,
                    opposite,
                    locked,
                    other = other(locked)
                )
            }
        };
        let removal = words::removal(&step.remove);
        message!(
            "unique",
            cells = words::short(cells),
            pair = Value::all(pair),
            reason,
            removal
        )
    }
}
