//! Lines of code, and the languages that they are in.

use std::fmt;
use std::str::FromStr;

use crate::text::Message;

/// What a strategy is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Pseudocode, in the reader's own words.
    #[default]
    Words,
    /// Python 3.9 or later.
    Python,
    /// Rust, of any edition from 2021.
    Rust,
}

/// A name that is not a [`Language`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a language; choose words, python or rust")]
pub struct ParseLanguageError(String);

impl Language {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Words, Self::Python, Self::Rust];

    /// The name that `Display` prints and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Python => "python",
            Self::Rust => "rust",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(name: &str) -> Result<Self, ParseLanguageError> {
        let found = Self::ALL.iter().find(|it| it.name() == name);
        found
            .copied()
            .ok_or_else(|| ParseLanguageError(name.to_owned()))
    }
}

/// What a line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Fills in a single.
    Force,
    /// Chooses what to guess for.
    Choose,
    /// Finds the grid full.
    Done,
    /// Works out the digits that fit.
    Free,
    /// Takes the next guess.
    Loop,
    /// Checks it.
    Check,
    /// Writes it.
    Place,
    /// Calls the function again, and gets its answer.
    Call,
    /// Hands a success on.
    Succeed,
    /// Erases the guess.
    Erase,
    /// Reports a dead end.
    Fail,
}

/// A line of a strategy's `solve`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// How many spaces it is indented by.
    pub indent: usize,
    /// Its words, or its code.
    pub text: Message,
    /// What it does. A line of pseudocode may do two things.
    pub roles: Vec<Role>,
}

/// The English.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", " ".repeat(self.indent), self.text)
    }
}
