//! With the feature `serde`, each value type is a short string in any data format.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::{Format, Ink, Tints};
use crate::generate::{Symmetry, Variant};
use crate::logic::{Level, Rating, Technique, TechniqueSet};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Size};
use crate::search::{Language, Strategy};

/// Implements both traits from a way to write the type, and a way to read it that may fail.
macro_rules! as_text {
    ($kind:ty, $write:expr, $read:expr) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> String = $write;
                to.serialize_str(&write(self))
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn(&str) -> Result<Self, _> = $read;
                read(&String::deserialize(from)?).map_err(D::Error::custom)
            }
        }
    };
}

macro_rules! as_displayed {
    ($($kind:ty),*) => {
        $(as_text!($kind, ToString::to_string, str::parse);)*
    };
}

as_displayed!(
    Format, Grid, Language, Level, Puzzle, Rating, Size, Strategy, Symmetry, Technique, Variant
);

as_text!(Digit, ToString::to_string, digit);
as_text!(DigitSet, ToString::to_string, |text| {
    let digits: Option<_> = text.chars().map(Digit::from_char).collect();
    digits.ok_or_else(|| refusal(text, "a set of digits"))
});
as_text!(Cell, |cell| format!("{cell:?}"), cell);
as_text!(
    CellSet,
    |cells| spaced(cells.iter().map(|cell| format!("{cell:?}"))),
    |text| text.split_whitespace().map(cell).collect::<Result<_, _>>()
);
as_text!(
    Candidate,
    |it| format!("{:?}={}", it.cell, it.digit),
    candidate
);
as_text!(
    TechniqueSet,
    |set| spaced(set.iter().map(|it| it.to_string())),
    |text| text
        .split_whitespace()
        .map(str::parse::<Technique>)
        .collect::<Result<_, _>>()
);
as_text!(Tints, ToString::to_string, |text| Tints::read(
    text,
    Size::MAX
)
.ok_or_else(|| refusal(text, "a cell's tints")));
as_text!(Ink, |&ink| ink_name(ink).to_owned(), |text| {
    let inks = [Ink::Player, Ink::Draft, Ink::Hint, Ink::Solver];
    let named = inks.into_iter().find(|&ink| ink_name(ink) == text);
    named.ok_or_else(|| refusal(text, "an ink"))
});

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}

fn refusal(text: &str, wanted: &str) -> String {
    format!("{text:?} is not {wanted}")
}

fn digit(text: &str) -> Result<Digit, String> {
    let digit = text.parse().ok().and_then(Digit::from_char);
    digit.ok_or_else(|| refusal(text, "a digit"))
}

/// `r1c3`
fn cell(text: &str) -> Result<Cell, String> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let numbers = text.strip_prefix('r').and_then(|it| it.split_once('c'));
    let cell = numbers.and_then(|(row, column)| Cell::at(index(row)?, index(column)?));
    cell.ok_or_else(|| refusal(text, "a cell"))
}

/// `r1c3=5`
fn candidate(text: &str) -> Result<Candidate, String> {
    let (place, value) = text
        .split_once('=')
        .ok_or_else(|| refusal(text, "a candidate"))?;
    Ok(Candidate::new(cell(place)?, digit(value)?))
}

fn ink_name(ink: Ink) -> &'static str {
    match ink {
        Ink::Player => "player",
        Ink::Draft => "draft",
        Ink::Hint => "hint",
        Ink::Solver => "solver",
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[track_caller]
    fn check<T: Serialize + DeserializeOwned>(text: &str, flawed: &str) -> T {
        let value: T = from_value(json!(text)).unwrap();
        assert_eq!(to_value(&value).unwrap(), text);
        assert!(from_value::<T>(json!(flawed)).is_err(), "{flawed}");
        value
    }

    #[test]
    fn each_type_keeps_its_text_and_refuses_a_flawed_one() {
        assert_eq!(check::<Cell>("r2c16", "r0c1"), Cell::at(1, 15).unwrap());
        assert_eq!(check::<CellSet>("r1c1 r2c3", "r1c1 r17c1").len(), 2);
        assert_eq!(check::<Candidate>("r1c1=G", "r1c1=0").digit.get(), 16);
        assert_eq!(check::<Digit>("A", "12").get(), 10);
        assert_eq!(check::<DigitSet>("25A", "2 5").sum(), 17);
        assert_eq!(check::<Grid>("1..............4", "1..4").size(), Size::MIN);
        assert_eq!(check::<Size>("9", "17"), Size::CLASSIC);
        assert_eq!(check::<Rating>("3.4", "hard").tenths(), 34);
        assert_eq!(check::<Level>("hard", "3.4"), Level::Hard);
        assert_eq!(check::<Technique>("x-wing", "wing"), Technique::XWing);
        assert!(check::<TechniqueSet>("full-house x-wing", "wing").contains(Technique::XWing));
        assert_eq!(check::<Strategy>("dlx", "best"), Strategy::Dlx);
        assert_eq!(check::<Language>("rust", "c"), Language::Rust);
        assert_eq!(check::<Symmetry>("mirror", "spiral"), Symmetry::Mirror);
        assert_eq!(check::<Format>("sdk", "pdf"), Format::Sdk);
        assert_eq!(check::<Ink>("hint", "red"), Ink::Hint);
        assert_eq!(
            check::<Variant>("diagonal,killer", "chess").kinds().count(),
            2
        );
        let mut tints = Tints::default();
        tints.set(Digit::new(3).unwrap(), Some(2));
        assert_eq!(check::<Tints>(&tints.to_string(), "?"), tints);
    }

    #[test]
    fn a_puzzle_with_rules_or_of_any_size_comes_back() {
        let killer = r#"{"size":4,"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]}"#;
        let killer: Puzzle = killer.parse().unwrap();
        assert_eq!(check::<Puzzle>(&killer.to_string(), "{"), killer);
        for size in Size::all() {
            let clashing = Puzzle::plain(Grid::from_fn(size, |_| Digit::new(1)));
            for puzzle in [Grid::empty(size).into(), clashing] {
                assert_eq!(check::<Puzzle>(&puzzle.to_string(), ""), puzzle);
            }
        }
    }
}
