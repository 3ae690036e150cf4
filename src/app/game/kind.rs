use std::fmt;
use std::str::FromStr;

use sudoku_lab::generate::{DealError, Generator, Order, Variant};
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::{Rules, Size};

use super::text_form::as_displayed;
use crate::wording::words;

const OTHER: &str = "other";

/// A size and a mix of rules: what a new game is chosen by, and statistics are kept by.
///
/// `Display` and `FromStr` use `9 classic` or `6 diagonal,killer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    /// `None` if it has a rule that cannot be dealt.
    pub variant: Option<Variant>,
    pub size: Size,
}

as_displayed!(Kind);

impl Kind {
    pub fn new(size: Size, variant: Variant) -> Self {
        Self {
            size,
            variant: Some(variant),
        }
    }

    pub fn of(rules: &Rules) -> Self {
        Self {
            size: rules.size(),
            variant: Variant::of(rules),
        }
    }

    /// `Killer`, or `Killer 6 × 6` where it is not 9 x 9.
    pub fn title(self) -> String {
        let name = self
            .variant
            .map_or(say!("game-other-rules").to_owned(), |it| words(&it.title()));
        match self.size {
            Size::CLASSIC => name,
            size => say!("game-sized-kind", name, size),
        }
    }

    /// The levels at which it can be dealt, from the easiest.
    pub fn levels(self) -> &'static [Level] {
        self.variant
            .map_or(&[], |variant| variant.levels(self.size))
    }

    /// The one of them that is nearest to `level`.
    pub fn nearest(self, level: Level) -> Option<Level> {
        self.levels()
            .iter()
            .copied()
            .min_by_key(|&it| (it as u8).abs_diff(level as u8))
    }

    /// The work of dealing one at `level`, or at the nearest that it has.
    pub fn dealer(self, seed: u64, level: Level) -> Result<Generator, DealError> {
        let order = Order::new(
            self.size,
            self.variant.unwrap_or_default(),
            self.nearest(level),
        )?;
        Ok(Generator::new(seed, order))
    }
}

impl Default for Kind {
    fn default() -> Self {
        Self::new(Size::CLASSIC, Variant::CLASSIC)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.variant.map_or(OTHER.to_owned(), |it| it.to_string());
        write!(f, "{} {variant}", self.size)
    }
}

impl FromStr for Kind {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (size, variant) = text.split_once(' ').ok_or(())?;
        let variant = (variant != OTHER).then(|| variant.parse()).transpose();
        Ok(Self {
            size: size.parse().map_err(drop)?,
            variant: variant.map_err(drop)?,
        })
    }
}
