//! The phrases that every family's sentences are made of.

use std::fmt::Display;

use crate::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};

/// `a`, `a and b` or `a, b and c`, with the given conjunction.
pub fn join(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// `a, b and c`
pub fn all(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, "and")
}

/// `a, b or c`
pub fn any(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, "or")
}

/// Each cell as `r4c7`.
pub fn short(cells: CellSet) -> impl Iterator<Item = String> {
    cells.iter().map(|cell| format!("{cell:?}"))
}

/// Each cell as `row 4, col 7` if there are one or two, and as `r4c7` in a longer list.
pub fn named(cells: CellSet) -> Vec<String> {
    if cells.len() <= 2 {
        cells.iter().map(|cell| cell.to_string()).collect()
    } else {
        short(cells).collect()
    }
}

/// `rows 2 and 7`, or `row 2 and box 5` if their kinds differ.
pub fn houses(houses: &[House]) -> String {
    match houses {
        [first, rest @ ..] if !rest.is_empty() && rest.iter().all(|h| h.kind() == first.kind()) => {
            let numbers = houses.iter().map(|house| house.index() % 9 + 1);
            format!("{} {}", plural(first.kind()), all(numbers))
        }
        _ => all(houses),
    }
}

pub fn plural(kind: HouseKind) -> &'static str {
    match kind {
        HouseKind::Row => "rows",
        HouseKind::Column => "columns",
        HouseKind::Box => "boxes",
    }
}

/// A small count as a word.
pub fn number(count: usize) -> String {
    let words = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    words
        .get(count)
        .map_or_else(|| count.to_string(), |word| word.to_string())
}

/// `a 7` or `an 8`
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// The word that agrees with `count` things.
pub fn agree<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// `5 from row 1, col 2`, or `3 and 6 from r1c2 and r1c3; 7 from r2c2`
pub fn removal(candidates: &[Candidate]) -> String {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in Digit::all() {
        let of_digit = candidates.iter().filter(|it| it.digit == digit);
        let cells: CellSet = of_digit.map(|it| it.cell).collect();
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some((digits, _)) => digits.insert(digit),
            None if cells.is_empty() => {}
            None => groups.push((DigitSet::only(digit), cells)),
        }
    }
    let phrase = |&(digits, cells): &(DigitSet, CellSet)| {
        let cells = if groups.len() == 1 {
            all(named(cells))
        } else {
            all(short(cells))
        };
        format!("{} from {cells}", all(digits))
    };
    groups.iter().map(phrase).collect::<Vec<_>>().join("; ")
}

/// `5 from row 1, col 2, which sees both`
pub fn removal_seeing(candidates: &[Candidate], seen: &str) -> String {
    let cells: CellSet = candidates.iter().map(|it| it.cell).collect();
    let verb = agree(cells.len(), "sees", "see");
    format!("{}, which {verb} {seen}", removal(candidates))
}

/// `both` or `all of them`
pub fn every(cells: CellSet) -> &'static str {
    if cells.len() == 2 {
        "both"
    } else {
        "all of them"
    }
}

/// The sentence with its first letter in upper case.
pub fn capital(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// `r2c1`, or `r2c1/r2c2` for a group of cells that acts as one.
pub fn group(cells: CellSet) -> String {
    short(cells).collect::<Vec<_>>().join("/")
}

/// `r2c1 = 5` or `r2c1 ≠ 5`
pub fn claim(cells: CellSet, digit: Digit, holds: bool) -> String {
    format!("{} {} {digit}", group(cells), if holds { '=' } else { '≠' })
}

/// What follows from the first node being false: `r2c1 = 5 → r6c1 ≠ 5 → r6c8 = 5`
pub fn chain(nodes: impl Iterator<Item = (CellSet, Digit)>) -> String {
    let claims = nodes
        .enumerate()
        .skip(1)
        .map(|(index, (cells, digit))| claim(cells, digit, index % 2 == 1));
    claims.collect::<Vec<_>>().join(" → ")
}
