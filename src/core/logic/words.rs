//! The phrases that every family's sentences are made of.

use crate::message;
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::text::{Message, Value};

/// `r4c7`
pub fn cell(cell: Cell) -> String {
    format!("{cell:?}")
}

/// `r4c7 and r4c8`
pub fn short(cells: CellSet) -> Value {
    Value::all(cells.iter().map(cell))
}

/// `r4c7 or r4c8`
pub fn any_short(cells: CellSet) -> Value {
    Value::any(cells.iter().map(cell))
}

/// Each cell as `row 4, col 7` if there are one or two, and as `r4c7` in a longer list.
pub fn each_named(cells: CellSet) -> impl Iterator<Item = Value> {
    let few = cells.len() <= 2;
    cells
        .iter()
        .map(move |it| if few { it.into() } else { cell(it).into() })
}

/// Those names, joined by "and".
pub fn named(cells: CellSet) -> Value {
    Value::all(each_named(cells))
}

/// `2, 3 or 7`, or `2 to 6` for a longer run.
pub fn choice(digits: DigitSet) -> Value {
    match (digits.first(), digits.last()) {
        (Some(low), Some(high))
            if digits.len() > 3 && digits == DigitSet::between(digits.low(), digits.high()) =>
        {
            message!("digit-range", low, high).into()
        }
        _ => Value::any(digits),
    }
}

/// `1 + 2 + 6`
pub fn addition(digits: impl IntoIterator<Item = Digit>) -> String {
    let digits: Vec<_> = digits.into_iter().map(|digit| digit.to_string()).collect();
    digits.join(" + ")
}

/// `rows 2 and 7`, or `row 2 and box 5` if their kinds differ.
pub fn houses(houses: &[House]) -> Value {
    let alike = houses.len() > 1 && houses.iter().all(|it| it.kind() == houses[0].kind());
    let numbers = Value::all(houses.iter().map(House::number));
    let phrase = match houses.first().filter(|_| alike).map(House::kind) {
        Some(HouseKind::Row) => message!("houses-rows", numbers),
        Some(HouseKind::Column) => message!("houses-columns", numbers),
        Some(HouseKind::Box) => message!("houses-boxes", numbers),
        Some(HouseKind::Region) => message!("houses-regions", numbers),
        Some(HouseKind::Window) => message!("houses-windows", numbers),
        _ => return Value::all(houses.iter().copied()),
    };
    phrase.into()
}

fn joined(
    items: impl IntoIterator<Item = impl Into<Value>>,
    join: fn(Value, Value) -> Message,
) -> Value {
    let all = (items.into_iter().map(Into::into)).reduce(|rest, next| join(rest, next).into());
    all.unwrap_or_else(|| "".into())
}

/// `a, b, c`
pub fn commas(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    joined(items, |rest, next| message!("list-more", rest, next))
}

/// `a; b; c`
pub fn clauses(items: impl IntoIterator<Item = Message>) -> Value {
    joined(items, |rest, next| message!("list-clauses", rest, next))
}

/// One sentence after another.
pub fn sentences(items: impl IntoIterator<Item = Message>) -> Value {
    joined(items, |rest, next| message!("list-sentences", rest, next))
}

pub fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|it| it.cell).collect()
}

/// `5 from row 1, col 2`, or `3 and 6 from r1c2 and r1c3; 7 from r2c2`
pub fn removal(candidates: &[Candidate]) -> Value {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in candidates.iter().map(|it| it.digit).collect::<DigitSet>() {
        let of_digit = candidates.iter().filter(|it| it.digit == digit);
        let cells: CellSet = of_digit.map(|it| it.cell).collect();
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some((digits, _)) => digits.insert(digit),
            None => groups.push((DigitSet::only(digit), cells)),
        }
    }
    let list = if groups.len() == 1 { named } else { short };
    clauses(groups.into_iter().map(|(digits, cells)| {
        message!("removal", digits = Value::all(digits), cells = list(cells))
    }))
}

/// `5 from row 1, col 2, which sees both`
pub fn removal_seeing(candidates: &[Candidate], seen: Message) -> Message {
    let count = cells_of(candidates).len();
    message!("removal-seeing", removal = removal(candidates), count, seen)
}

/// `both` or `all of them`
pub fn every(count: usize) -> Message {
    message!("seen-every", count)
}

/// `r2c1`, or `r2c1/r2c2` for a group of cells that acts as one.
pub fn group(cells: CellSet) -> String {
    cells.iter().map(cell).collect::<Vec<_>>().join("/")
}

/// `r2c1 = 5` or `r2c1 ≠ 5`
pub fn claim(cells: CellSet, digit: Digit, holds: bool) -> String {
    format!("{} {} {digit}", group(cells), if holds { '=' } else { '≠' })
}

/// `a → b → c`
pub fn arrows(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(" → ")
}

/// What follows from the first node being false: `r2c1 = 5 → r6c1 ≠ 5 → r6c8 = 5`
pub fn chain(nodes: impl Iterator<Item = (CellSet, Digit)>) -> String {
    let claim = |(index, (cells, digit))| claim(cells, digit, index % 2 == 1);
    arrows(nodes.enumerate().skip(1).map(claim))
}
