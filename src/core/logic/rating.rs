//! The difficulty scale, and the levels that divide it.

use std::fmt;
use std::str::FromStr;

use crate::message;
use crate::text::Message;

/// How hard a step or a puzzle is, in tenths on the Sudoku Explainer scale. Prints as `4.2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

/// The five bands of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// 1.7 to 2.8: naked singles, pointing and claiming.
    Medium,
    /// 3.0 to 3.9: pairs, triples and simple fish.
    Hard,
    /// 4.0 to 5.9: wings, single-digit patterns and uniqueness.
    Expert,
    /// 6.0 and up: chains.
    Master,
}

/// A word that does not name what it should.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    pub(super) fn new(text: &str, expected: &'static str) -> Self {
        let text = text.to_owned();
        Self { text, expected }
    }
}

impl Rating {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const MAX: Self = Self(u8::MAX);

    /// Ten times the rating: 42 for 4.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level whose range holds this rating.
    pub const fn level(self) -> Level {
        match self.0 {
            ..=15 => Level::Easy,
            16..30 => Level::Medium,
            30..40 => Level::Hard,
            40..60 => Level::Expert,
            60.. => Level::Master,
        }
    }

    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self(self.0.saturating_add(tenths as u8))
    }

    /// Adds a tenth for each of 4, 6, 8, 12, 16, 24… that a chain's `length` exceeds.
    pub(super) fn lengthened(self, length: usize) -> Self {
        let thresholds = (1..24).flat_map(|power| [2 << power, 3 << power]);
        self.plus(thresholds.take_while(|&limit| length > limit).count())
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `4.2` or `4`.
impl FromStr for Rating {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        let well_formed = whole.starts_with(|c: char| c.is_ascii_digit()) && tenth.len() == 1;
        match format!("{whole}{tenth}").parse() {
            Ok(tenths) if well_formed => Ok(Self(tenths)),
            _ => Err(ParseError::new(text, "a rating such as 4.2")),
        }
    }
}

impl Level {
    /// The levels from easiest to hardest.
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
    ];

    /// Its name for people: `Easy`.
    pub fn heading(self) -> Message {
        message!("level-title", level = self.name())
    }

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParseError::new(text, "easy, medium, hard, expert or master"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_parse_and_print() {
        for text in ["0.0", "4.2", "11.9"] {
            assert_eq!(text.parse::<Rating>().unwrap().to_string(), text);
        }
        assert_eq!("7".parse(), Ok(Rating(70)));
        for text in ["", ".5", "4.", "4.25", "+4.2", "-1.0", "99.9", "hard"] {
            assert!(text.parse::<Rating>().is_err(), "{text}");
        }
    }

    #[test]
    fn levels_divide_the_scale() {
        let bounds = [(10, 15), (17, 28), (30, 39), (40, 59), (60, 119)];
        for (level, (low, high)) in Level::ALL.into_iter().zip(bounds) {
            assert_eq!([Rating(low).level(), Rating(high).level()], [level; 2]);
            assert_eq!(level.name().parse(), Ok(level));
        }
    }

    #[test]
    fn the_length_bonus_grows_slowly() {
        let bonuses = [4, 5, 6, 8, 12, 13, 24, 100].map(|length| Rating(0).lengthened(length).0);
        assert_eq!(bonuses, [0, 1, 1, 2, 3, 4, 5, 10]);
    }
}
