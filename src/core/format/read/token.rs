//! What one cell can be written as.

use crate::format::text_board;
use crate::puzzle::{Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Nothing between two delimiters: a blank, or the margin of a spreadsheet.
    Empty,
    /// A blank, and the mark that stood for it.
    Blank(char),
    Digit(Digit),
    /// The player's digit: `u5` or `+5`.
    Placed(Digit),
    /// Several candidates side by side.
    Marks(DigitSet),
    Bad(String),
}

/// Blanks that may be mixed in one puzzle.
pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | 'x' | 'X' | '*' | '_' | '-')
}

/// Marks that are blanks in a puzzle that has no others, and slips of the hand elsewhere.
pub fn is_rare_blank(character: char) -> bool {
    matches!(character, '?' | '#' | 'o' | 'O' | '@' | '~')
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

/// What programming languages print for "no value".
const NULLS: [&str; 16] = [
    "null",
    "none",
    "nil",
    "nan",
    "na",
    "n/a",
    "<na>",
    "nothing",
    "undefined",
    "missing",
    "false",
    "empty",
    "blank",
    "__",
    "-1",
    "-1.0",
];

pub fn is_null(word: &str) -> bool {
    word == "-1." || NULLS.iter().any(|null| null.eq_ignore_ascii_case(word))
}

impl Token {
    /// Reads a word or a field that stands for one cell.
    pub fn from_word(word: &str) -> Self {
        let word = word.trim_matches([' ', '\t', '"', '\'', '`']);
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (None, _) => return Self::Empty,
            (Some(only), None) if is_rare_blank(only) => return Self::Blank(only),
            (Some(only), None) => return Self::from_char(only),
            _ => {}
        }
        if is_null(word) {
            return Self::Blank('0');
        }
        let token = Self::placed(word).or_else(|| Self::number(word));
        let token = token.or_else(|| Self::marks(word));
        token.unwrap_or_else(|| Self::Bad(word.chars().take(20).collect()))
    }

    fn from_char(character: char) -> Self {
        match text_board::figure(character) {
            Some(digit) => Self::Digit(digit),
            None if is_blank(character) => Self::Blank(character),
            None => Self::Bad(character.into()),
        }
    }

    /// Reads text in which each character is a cell, but for the `+` before a placed digit.
    pub fn from_run(text: &str) -> Vec<Self> {
        let rare_blank = text.chars().find(|&character| is_rare_blank(character));
        let rare_blank = rare_blank.filter(|_| !text.contains(is_blank));
        let mut characters = text.chars().peekable();
        let mut tokens = Vec::with_capacity(text.len());
        while let Some(character) = characters.next() {
            let next_digit = characters.peek().copied().and_then(text_board::figure);
            tokens.push(match (character, next_digit) {
                ('+', Some(digit)) => {
                    characters.next();
                    Self::Placed(digit)
                }
                _ if character == ' ' || Some(character) == rare_blank => Self::Blank(character),
                _ => Self::from_char(character),
            });
        }
        tokens
    }

    fn placed(word: &str) -> Option<Self> {
        let digit = word.strip_prefix(['u', 'U', '+'])?;
        Digit::new(digit.parse().ok().filter(|&value| value <= 9)?).map(Self::Placed)
    }

    /// `05`, `5.`, `5.0`, `5,0`, `5.000e+00`, `5L` or `5u8`.
    fn number(word: &str) -> Option<Self> {
        let word = word
            .strip_prefix('0')
            .filter(|rest| rest.len() == 1 && *rest != ".")
            .unwrap_or(word);
        let (digit, rest) = word.split_at_checked(1)?;
        let fraction = rest.strip_prefix(['.', ',']);
        let suffix = fraction.map_or(rest, |fraction| fraction.trim_start_matches('0'));
        let is_whole = matches!(suffix, "" | "e+00" | "E+00" | "L" | "f" | "u8" | "i32");
        let digit = digit.chars().next().filter(char::is_ascii_digit)?;
        is_whole.then(|| Self::from_char(digit))
    }

    /// `679`, perhaps marked up as forums do: `*679`, `6-79`, `(67)9`, `679a`, or in bold.
    fn marks(word: &str) -> Option<Self> {
        let is_markup = |c: char| "*#@^+-%&!$~_(){}[]<>".contains(c);
        let digits = word
            .chars()
            .filter(|&c| !is_markup(c) && !c.is_ascii_alphabetic());
        let digits: Vec<Digit> = digits.map(text_board::figure).collect::<Option<_>>()?;
        let letters = word.chars().filter(char::is_ascii_alphabetic).count();
        let set: DigitSet = digits.iter().copied().collect();
        match digits[..] {
            [] => None,
            // A negative number or a label is not a marked digit.
            [digit] => (letters == 0 && !word.starts_with('-')).then_some(Self::Digit(digit)),
            // `.sdx` has no other way to tell a lone candidate from a given.
            [first, second] if first == second => Some(Self::Marks(set)),
            _ => {
                let in_order = digits.len() < 7 || digits.is_sorted();
                let is_set = set.len() == digits.len() && in_order && letters <= 2;
                is_set.then_some(Self::Marks(set))
            }
        }
    }

    pub fn is_bad(&self) -> bool {
        matches!(self, Self::Bad(_))
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_))
    }

    /// The number written, where it could be a label that counts rows or columns.
    pub fn ordinal(&self) -> Option<usize> {
        match self {
            Self::Blank('0') => Some(0),
            Self::Digit(digit) => Some(digit.get().into()),
            _ => None,
        }
    }
}

/// Whether the tokens are the labels 1 to 9, 0 to 8, or 9 down to 1.
pub fn are_labels<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    let ordinals = tokens.map(Token::ordinal);
    ordinals.clone().eq((1..10).map(Some))
        || ordinals.clone().eq((0..9).map(Some))
        || ordinals.eq((1..10).rev().map(Some))
}
