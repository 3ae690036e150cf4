use super::prelude::*;
use crate::puzzle::Only;

/// A cell that may hold only some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Allowed {
    /// An odd digit.
    Odd(Cell),
    /// An even digit.
    Even(Cell),
    /// One of these: a cell of a pencil-mark puzzle.
    Listed(Cell, DigitSet),
}

impl Allowed {
    /// Where.
    pub const fn cell(self) -> Cell {
        let (Self::Odd(cell) | Self::Even(cell) | Self::Listed(cell, _)) = self;
        cell
    }

    /// What, on a board of any size.
    pub const fn digits(self) -> DigitSet {
        match self {
            Self::Odd(_) => DigitSet::from_bits(0x5555),
            Self::Even(_) => DigitSet::from_bits(0xaaaa),
            Self::Listed(_, digits) => digits,
        }
    }
}

const fn cell(id: &'static str, key: Key, style: Style) -> Spec {
    Spec::new(id, Placement::Cell, key, style)
}

fn only(allowed: Allowed, to: &mut Lowering) {
    to.require(
        CellSet::only(allowed.cell()),
        Only(allowed.cell(), allowed.digits()),
    );
}

fn phrase(site: &Site) -> Message {
    message!("the-mark", cell = site.corner())
}

pub static ODD: Spec = Spec {
    lower: |site, to| only(Allowed::Odd(site.cells[0]), to),
    name: || message!("odd-name"),
    statement: |_, _| message!("odd-statement"),
    phrase: Some(phrase),
    reason: Some(|_, _, _| message!("breach-odd")),
    ..cell("odd", Key::Own("odd"), Style::Circle)
};

pub static EVEN: Spec = Spec {
    lower: |site, to| only(Allowed::Even(site.cells[0]), to),
    name: || message!("even-name"),
    statement: |_, _| message!("even-statement"),
    phrase: Some(phrase),
    reason: Some(|_, _, _| message!("breach-even")),
    ..cell("even", Key::Own("even"), Style::Square)
};

pub static LISTED: Spec = Spec {
    takes: Takes::Digits,
    lower: |site, to| {
        let digits = site.digits.iter().copied().collect();
        only(Allowed::Listed(site.cells[0], digits), to);
    },
    name: || message!("listed-name"),
    statement: |_, _| message!("listed-statement"),
    phrase: Some(phrase),
    reason: Some(|site, _, _| message!("breach-listed", digits = Value::any(site.digits.clone()))),
    ..cell("listed", Key::Grid, Style::Candidates)
};
