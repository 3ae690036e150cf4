//! The three choices that make a strategy.

use std::fmt;

/// An enum whose variants have names, of which the first is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $kind:ident { $($(#[$each:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            #[default]
            $($(#[$each])* $variant,)*
        }

        impl $kind {
            /// Every one, from the default.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// What a [`Recipe`]'s text calls it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

choice! {
    /// Which empty cell a call guesses in. Ties go by row order.
    CellOrder {
        /// The first in row order.
        Reading = "reading",
        /// The first in the first box or region that has one.
        Boxes = "boxes",
        /// The one with the fewest candidates.
        Fewest = "fewest",
        /// The one with the most.
        Most = "most",
        /// The first in a shuffled order, which is the same in every run.
        Random = "random",
    }
}

choice! {
    /// The order in which a call tries its cell's candidates.
    DigitOrder {
        /// From the lowest.
        Up = "up",
        /// From the highest.
        Down = "down",
        /// From the one that is a candidate in the fewest of the cell's peers. Ties go up.
        LeastConstraining = "least-constraining",
        /// Shuffled for each cell, in the same way in every run.
        Random = "random",
    }
}

choice! {
    /// What a call fills in before it guesses. One that looks for singles also sees a cell with no
    /// candidate, and fails there at once.
    Propagation {
        /// Nothing.
        None = "none",
        /// Cells with one candidate.
        Naked = "naked",
        /// Those, and then digits with one place in a house.
        Hidden = "hidden",
    }
}

/// What a [built](super::Strategy::Built) strategy is made of.
///
/// ```
/// use sudoku_lab::search::{DigitOrder, Recipe, Strategy};
///
/// let recipe = Recipe { digits: DigitOrder::Down, ..Recipe::default() };
/// assert_eq!("digits=down".parse(), Ok(Strategy::Built(recipe)));
/// assert_eq!(recipe.to_string(), "cells=reading,digits=down,propagate=none");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// Where it guesses.
    pub cells: CellOrder,
    /// What it guesses first.
    pub digits: DigitOrder,
    /// What it fills in without guessing.
    pub propagation: Propagation,
}

impl Recipe {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        CellOrder::ALL.iter().flat_map(|&cells| {
            DigitOrder::ALL.iter().flat_map(move |&digits| {
                Propagation::ALL.iter().map(move |&propagation| Self {
                    cells,
                    digits,
                    propagation,
                })
            })
        })
    }

    /// Fails with what is wrong, and what could stand there.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let (mut recipe, mut keys) = (Self::default(), Vec::new());
        for part in text.split(',') {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            let (key, value) = (key.trim(), value.trim());
            match key {
                _ if keys.contains(&key) => return Err(format!("{key} is given twice")),
                "cells" => recipe.cells = named(key, value, CellOrder::ALL, CellOrder::name)?,
                "digits" => recipe.digits = named(key, value, DigitOrder::ALL, DigitOrder::name)?,
                "propagate" => {
                    recipe.propagation = named(key, value, Propagation::ALL, Propagation::name)?;
                }
                _ => return Err("its parts are cells=, digits= and propagate=".to_owned()),
            }
            keys.push(key);
        }
        Ok(recipe)
    }
}

fn named<T: Copy>(
    key: &str,
    value: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let names: Vec<_> = all.iter().copied().map(name).collect();
    let place = names.iter().position(|&it| it == value);
    place
        .map(|it| all[it])
        .ok_or_else(|| format!("{key} is one of {}", names.join(", ")))
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cells, digits) = (self.cells.name(), self.digits.name());
        let propagation = self.propagation.name();
        write!(f, "cells={cells},digits={digits},propagate={propagation}")
    }
}
