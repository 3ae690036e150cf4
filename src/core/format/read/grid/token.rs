//! What one cell can be written as. What it stands for depends on the rest of its grid.

use std::fmt;

use crate::format::words;
use crate::puzzle::{Digit, DigitSet, Size};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    /// Nothing between two delimiters: a blank, or the margin of a spreadsheet.
    Empty,
    /// A blank, and the mark that stood for it.
    Blank(char),
    /// From 1 to 99. Two figures are a digit on a large board, and candidates on a small one.
    Number(u8),
    Letter(char),
    /// The player's digit: `u5` or `+5`.
    Placed(Digit),
    /// Several candidates side by side.
    Marks(DigitSet),
    Bad(Box<str>),
}

/// Blanks that may be mixed in one puzzle.
pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | 'x' | 'X' | '*' | '_' | '-')
}

/// Whether `character` can be a cell of a 9 x 9 grid. The last is a dot from an old code page.
pub fn is_cell(character: char) -> bool {
    let is_rare_blank = matches!(character, '?' | '#' | 'o' | 'O' | '@' | '~' | '\u{fffd}');
    character.is_ascii_digit() || is_blank(character) || is_rare_blank
}

/// What programming languages print for "no value".
const NULLS: &str = "null none nil nan na n/a <na> nothing undefined missing false empty blank -1 -1. -1.0 .. __ --";

impl Token {
    pub const ZERO: Self = Self::Blank('0');
    pub const DOT: Self = Self::Blank('.');

    pub fn from_char(character: char) -> Self {
        match character {
            '1'..='9' => Self::Number(character as u8 - b'0'),
            ' ' => Self::Empty,
            _ if character.is_ascii_alphabetic() && !is_blank(character) => Self::Letter(character),
            _ if is_cell(character) => Self::Blank(character),
            _ => Self::Bad(character.to_string().into()),
        }
    }

    /// Reads a word or a field that stands for one cell.
    pub fn from_word(word: &str) -> Self {
        if let [only] = word.as_bytes()
            && !b"\t\"'`|".contains(only)
        {
            return Self::from_char((*only).into());
        }
        let word = word.trim_matches([' ', '\t', '"', '\'', '`', '|']);
        let unwrapped = |(start, end)| word.strip_prefix(start)?.strip_suffix(end);
        let wrappers = [("**", "**"), ("Some(", ")"), ("Just ", "")];
        let inner = wrappers.into_iter().find_map(unwrapped);
        let word = inner.filter(|it| !it.is_empty()).unwrap_or(word);
        if word.chars().nth(1).is_none() {
            return word.chars().next().map_or(Self::Empty, Self::from_char);
        }
        let is_null = || words::is_among(NULLS, word);
        let placed = || Digit::new(word.strip_prefix(['u', 'U', '+'])?.parse().ok()?);
        (Self::number(word).or_else(|| placed().map(Self::Placed)))
            .or_else(|| Self::marks(word))
            .or_else(|| is_null().then_some(Self::Blank(' ')))
            .unwrap_or_else(|| Self::Bad(words::first_chars(word, 40).into()))
    }

    /// Reads text in which each character is a cell, but for the `+` before a placed digit.
    pub fn from_run(text: &str) -> impl Iterator<Item = Self> {
        let mut characters = text.chars();
        std::iter::from_fn(move || {
            let character = characters.next()?;
            let placed = || characters.clone().next().and_then(Digit::from_char);
            match (character == '+').then(placed).flatten() {
                Some(digit) => characters.next().map(|_| Self::Placed(digit)),
                None => Some(Self::from_char(character)),
            }
        })
    }

    /// `12`, `05`, `5.`, `5.0`, `5,0`, `5.000e+00`, `5L` or `5u8`.
    fn number(word: &str) -> Option<Self> {
        let suffixes = ["L", "f", "u8", "i32"].iter();
        let word = suffixes.fold(word, |word, it| word.strip_suffix(it).unwrap_or(word));
        let is_decimal = word.contains(['.', ',', '+']) && !word.ends_with(',');
        if !word.starts_with(|c: char| c.is_ascii_digit()) || (word.len() > 2 && !is_decimal) {
            return None;
        }
        match word.replace(',', ".").parse::<f64>().ok()? {
            0.0 => Some(Self::ZERO),
            it => (it.fract() == 0.0 && it < 100.0).then_some(Self::Number(it as u8)),
        }
    }

    /// `679` or `9AC`, perhaps marked up as forums do: `*679`, `6-79`, `(67)9` or `679a`.
    fn marks(word: &str) -> Option<Self> {
        let is_markup = |c: char| "*#@^+-%&!$~_(){}[]<>".contains(c) || c.is_ascii_lowercase();
        let digits = word.chars().filter(|&c| !is_markup(c));
        let digits: Vec<_> = digits.map(Digit::from_char).collect::<Option<_>>()?;
        let set = DigitSet::from_iter(digits.clone());
        let letters = word.matches(char::is_lowercase).count();
        let is_label = letters > 2 || word.starts_with(char::is_uppercase) && letters > 0;
        match digits[..] {
            _ if is_label || digits.is_empty() || words::cell(word, Size::MAX).is_some() => None,
            // A negative number or a label is not a marked digit.
            [_] if letters > 0 || word.starts_with('-') => None,
            [only] => Some(Self::from_char(only.to_char())),
            [first, second] if first == second => Some(Self::Marks(set)),
            _ => {
                let may_be_mixed = digits.len() < 7 && set.is_subset(Size::CLASSIC.digits());
                let is_set = set.len() == digits.len() && (may_be_mixed || digits.is_sorted());
                is_set.then_some(Self::Marks(set))
            }
        }
    }

    pub fn is_bad(&self) -> bool {
        matches!(self, Self::Bad(_))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    pub fn is_marks(&self) -> bool {
        matches!(self, Self::Marks(_))
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Whether it is more than a blank. A zero is, as it draws no frames.
    pub fn is_figure(&self) -> bool {
        !self.is_empty() && !self.is_blank() || matches!(self, Self::Blank('0'))
    }

    /// Whether it is one figure, and too high for a board with this `side`.
    pub fn is_above(&self, side: usize) -> bool {
        matches!(*self, Self::Number(it @ ..=9) if usize::from(it) > side)
    }

    /// Its number, where `A` follows 9.
    pub fn value(&self) -> Option<usize> {
        match *self {
            Self::Number(number) => Some(number.into()),
            Self::Letter(letter) => Some(letter.to_digit(36)? as usize),
            _ => matches!(self, Self::Blank('0')).then_some(0),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Blank(character) | Self::Letter(character) => character.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Placed(digit) => write!(f, "+{digit}"),
            Self::Marks(digits) => digits.fmt(f),
            Self::Bad(text) => text.fmt(f),
        }
    }
}

/// Whether the tokens count rows or columns: up from 0, 1 or `A`, or down to 1. Letters may skip I.
pub fn are_labels<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    let values = || tokens.clone().map(|it| it.value().unwrap_or(1000));
    let rises = || values().is_sorted_by(|&a, &b| a + 1 == b || (a, b) == (17, 19));
    let falls = || values().is_sorted_by(|&a, &b| a == b + 1) && values().last() == Some(1);
    (matches!(values().next(), Some(0 | 1 | 10)) && rises() || falls())
        && values().count() >= Size::MIN.get()
}

/// The highest digit that the tokens seem to have, up to 16.
pub fn highest<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> usize {
    let digit = |token: &Token| match token {
        Token::Letter('o' | 'O') => None,
        Token::Letter(_) => token.value().filter(|&it| it <= 25).map(|it| it.min(16)),
        _ => token.value().filter(|&it| it <= 16),
    };
    tokens.into_iter().filter_map(digit).max().unwrap_or(0)
}
