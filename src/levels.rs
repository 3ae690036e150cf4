//! The puzzle packs and lessons that ship with the game, embedded from `levels/`. Those here are
//! classic, and those in [`any`] of other sizes and kinds.
//!
//! ```
//! use sudoku_lab::levels::packs;
//! use sudoku_lab::logic::Level;
//!
//! let easy = &packs()[0];
//! assert_eq!(easy.puzzles.len(), 50);
//! assert!(easy.puzzles.iter().all(|puzzle| puzzle.rating.level() == Level::Easy));
//! ```

pub mod any;
mod lesson;

use crate::logic::{Family, Rating, Technique};
use crate::{Candidate, Cell, Digit, Grid, Position};

const PACKS: [(&str, &str); 6] = [
    ("Easy", include_str!("../levels/easy.txt")),
    ("Medium", include_str!("../levels/medium.txt")),
    ("Hard", include_str!("../levels/hard.txt")),
    ("Expert", include_str!("../levels/expert.txt")),
    ("Master", include_str!("../levels/master.txt")),
    ("Classics", include_str!("../levels/classics.txt")),
];
const POSITIONS: &str = include_str!("../levels/lessons/positions.txt");

/// A list of puzzles to play in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// Its name as a heading.
    pub name: &'static str,
    /// Its puzzles.
    pub puzzles: Vec<Puzzle>,
}

/// One puzzle of a [`Pack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its name, if it has one.
    pub title: Option<&'static str>,
    /// Its givens, which have one solution.
    pub grid: Grid,
    /// What [`rate`](crate::logic::rate) says of it.
    pub rating: Rating,
}

/// An introduction to one family of techniques.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The family that it teaches.
    pub family: Family,
    /// Its name as a heading.
    pub title: &'static str,
    /// A few paragraphs, separated by blank lines.
    pub explanation: String,
    /// Positions to practise on, the easiest first. In each, the easiest step in
    /// [beginner's order](crate::logic::Options::beginner_order) is one of the family's, unless a
    /// later lesson has a short cut.
    pub positions: Vec<Position>,
}

/// A pack for each level, in rising order, and then the classics.
pub fn packs() -> Vec<Pack> {
    let pack = |(name, text)| Pack {
        name,
        puzzles: records(text, puzzle),
    };
    PACKS.map(pack).into()
}

/// A lesson for each family, in the order of [`Family::ALL`].
pub fn lessons() -> Vec<Lesson> {
    let positions = records(POSITIONS, position);
    let lesson = |&family: &Family| {
        let of_family = positions
            .iter()
            .filter(|(technique, _)| technique.family() == family);
        Lesson {
            family,
            title: family.title(),
            explanation: lesson::Subject::Family(family).explanation().to_string(),
            positions: of_family.map(|(_, position)| position.clone()).collect(),
        }
    };
    Family::ALL.iter().map(lesson).collect()
}

/// The lines of `text` that are not blank or comments. The tests read every one of them.
fn records<T>(text: &'static str, parse: fn(&'static str) -> Option<T>) -> Vec<T> {
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| parse(line).unwrap_or_else(|| panic!("malformed line in levels/: {line}")))
        .collect()
}

/// `givens rating [title]`
fn puzzle(line: &'static str) -> Option<Puzzle> {
    let mut fields = line.splitn(3, ' ');
    Some(Puzzle {
        grid: fields.next()?.parse().ok()?,
        rating: fields.next()?.parse().ok()?,
        title: fields.next(),
    })
}

/// `technique givens placed [struck…]`
fn position(line: &str) -> Option<(Technique, Position)> {
    let mut fields = line.split(' ');
    let technique = fields.next()?.parse().ok()?;
    let mut position = Position::new(fields.next()?.parse().ok()?);
    for (cell, digit) in fields.next()?.parse::<Grid>().ok()?.iter() {
        position.place(cell, digit);
    }
    for field in fields {
        let digits: Vec<_> = field.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let [row, column, digit] = digits.try_into().ok()?;
        position.strike(Candidate::new(
            Cell::at(row.index(), column.index())?,
            digit,
        ));
    }
    Some((technique, position))
}
