//! Colours on candidates and links between them, and how both are written.

use std::fmt;

use crate::format::words;
use crate::logic::{Link, Node};
use crate::puzzle::{CellSet, Digit, Size};

/// A colour from 1 to 9 for any of a cell's candidates. As text it is each digit and then its
/// colour: `31 72`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tints([u8; 8]);

impl Tints {
    /// No candidate has a colour.
    pub const NONE: Self = Self([0; 8]);

    /// The colour of `digit`.
    pub fn get(self, digit: Digit) -> Option<u8> {
        let colour = u64::from_le_bytes(self.0) >> (4 * digit.index()) & 0xf;
        (colour != 0).then_some(colour as u8)
    }

    /// Gives `digit` a colour, or none. A number that is not from 1 to 9 is none.
    pub fn set(&mut self, digit: Digit, colour: Option<u8>) {
        let (colour, shift) = (colour.filter(|&it| it <= 9).unwrap_or(0), 4 * digit.index());
        self.0 = (u64::from_le_bytes(self.0) & !(0xf << shift) | u64::from(colour) << shift)
            .to_le_bytes();
    }

    /// The digits that have a colour, each with it.
    pub fn iter(self) -> impl Iterator<Item = (Digit, u8)> {
        let digits = Size::MAX
            .digits()
            .iter()
            .take_while(move |_| self != Self::NONE);
        digits.filter_map(move |digit| Some((digit, self.get(digit)?)))
    }

    /// Reads what `Display` writes, for a board of this size.
    pub fn read(text: &str, size: Size) -> Option<Self> {
        text.split_whitespace()
            .try_fold(Self::NONE, |mut tints, pair| {
                let (digit, colour) = digit_and_rest(pair, size)?;
                tints.set(
                    digit,
                    Some(colour.parse().ok().filter(|it| (1..=9).contains(it))?),
                );
                Some(tints)
            })
    }
}

impl fmt::Display for Tints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self
            .iter()
            .map(|(digit, colour)| format!("{digit}{colour}"))
            .collect();
        f.write_str(&pairs.join(" "))
    }
}

fn digit_and_rest(text: &str, size: Size) -> Option<(Digit, &str)> {
    let mut letters = text.chars();
    let digit = Digit::from_char(letters.next()?).filter(|&it| it <= size.last_digit())?;
    Some((digit, letters.as_str()))
}

/// The most links that a sheet is read with. No chain that a person can follow has as many.
pub const MAX_LINKS: usize = 100;

/// `5r1c1=5r1c7+r1c8 5r1c1-3r1c1`: a strong link to a group, and a weak one.
pub fn write_links(links: &[Link]) -> String {
    let node = |node: Node| {
        let cells: Vec<_> = node.cells.iter().map(|cell| format!("{cell:?}")).collect();
        format!("{}{}", node.digit, cells.join("+"))
    };
    let link = |link: &Link| {
        link.ends()
            .map(node)
            .join(if link.strong { "=" } else { "-" })
    };
    links.iter().map(link).collect::<Vec<_>>().join(" ")
}

/// Reads what [`write_links`] writes, for a board of this size.
pub fn read_links(text: &str, size: Size) -> Option<Vec<Link>> {
    let node = |text: &str| {
        let (digit, cells) = digit_and_rest(text, size)?;
        let cells: Option<CellSet> = cells.split('+').map(|it| words::cell(it, size)).collect();
        Some(Node::new(digit, cells?))
    };
    let link = |text: &str| {
        let (from, to) = text.split_once(['=', '-'])?;
        let make = if text.contains('=') {
            Link::strong
        } else {
            Link::weak
        };
        Some(make(node(from)?, node(to)?))
    };
    let links: Option<Vec<_>> = text
        .split_whitespace()
        .take(MAX_LINKS + 1)
        .map(link)
        .collect();
    links.filter(|it| it.len() <= MAX_LINKS)
}
