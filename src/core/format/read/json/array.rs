//! The grid that the items of a list make.

use super::node::{Member, Node};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::ReadError;
use crate::format::read::grid::row::Row;
use crate::format::read::grid::token::Token;
use crate::format::read::grid::{cells, sheet, split};
use crate::format::read::programs::rules;
use crate::format::read::text::clean;
use crate::format::words::is_among;
use crate::puzzle::{Digit, DigitSet};

/// The keys of a cell that is an object. f-puzzles uses only `value` and `given`.
const VALUE_KEYS: &str = "value val digit number";
const GIVEN_KEYS: &str = "given isgiven fixed isfixed readonly";
const EDITABLE_KEYS: &str = "editable iseditable";

/// The grid in a list of rows or of cells, if they come near to making one. A list of 16 is a grid
/// only if it `is_named` as one.
pub fn grid(list: Node, items: &[Node], is_named: bool) -> Option<Found> {
    let (line, count) = (list.line, items.len());
    let is_cell = |item: &&Node| match item.json.as_bytes()[0] {
        b'{' => find(&item.members(), VALUE_KEYS).is_some_and(|it| it.json.len() < 6),
        b'[' => count > 30 && item.items().iter().all(|it| it.json.len() < 4),
        _ => item.json.len() < 12 && !token(item).is_bad(),
    };
    let is_long = count > 30 || is_named && count >= 16;
    let is_flat = is_long && items[1..3].iter().any(|it| is_cell(&it));
    let found = if list.json.contains("true") && !list.json.contains(['{', '"']) {
        return None;
    } else if is_flat && items.iter().filter(is_cell).count() * 2 > count {
        cells::from_line(line, &Vec::from_iter(items.iter().map(token)))
    } else {
        in_rows(items)?
    };
    // A cell that is an object may say which cage or region it is in.
    let squares = items.iter().flat_map(|it| it.items());
    let mut members = squares.chain(items.iter().copied()).flat_map(Node::members);
    let is_set = |value: Node| !matches!(value.json, "null" | "false" | "\"\"" | "[]");
    let rule = members.find(|it| is_set(it.1) && rules::is_named(it.0));
    Some(match rule {
        Some((key, _)) => Err(ReadError::refused(line, rules::unread(key))),
        None => found.map(Draft::into_grid),
    })
}

fn in_rows(items: &[Node]) -> Option<Found> {
    let count = items.len();
    if !(4..=30).contains(&count) || items[0].json.len() > 60 && !items[0].is_list() {
        return None;
    }
    let rows: Vec<_> = items.iter().map(row).collect::<Option<_>>()?;
    let is_wide = |it: &&Row| (count.min(7)..=count + 7).contains(&it.width());
    let wide = rows.iter().filter(is_wide);
    let rises = |a: &Token, b: &Token| Some(0) < a.value() && a.value() < b.value();
    if wide.count() * 2 <= count || rows.iter().all(|it| it.tokens.is_sorted_by(rises)) {
        return None;
    } else if count > 16 && rows.iter().all(|it| it.width() == count) {
        return Some(Err(cells::too_large(rows[0].line, count)));
    }
    Some(sheet::read(&rows).flatten())
}

/// Each cell's candidates, from a list of them or from a list of rows.
pub fn notes(list: Node, count: usize) -> Option<Vec<DigitSet>> {
    let mut cells = list.items();
    if cells.len() != count {
        cells = cells.iter().flat_map(|row| row.items()).collect();
    }
    let digit = |item: &Node| Digit::new(item.text().parse().ok()?);
    let digits = |cell: &Node| match cell.string() {
        Some(text) => text.chars().filter_map(Digit::from_char).collect(),
        None => cell.items().iter().chain([cell]).flat_map(digit).collect(),
    };
    (cells.len() == count).then(|| cells.iter().map(digits).collect())
}

fn find<'a>(members: &[Member<'a>], keys: &str) -> Option<Node<'a>> {
    Some(members.iter().find(|it| is_among(keys, it.0))?.1)
}

/// One cell: a value, a list of candidates, or an object with a value in it.
fn token(cell: &Node) -> Token {
    if cell.is_list() {
        return Token::from_word(&cell.items().iter().map(|it| it.text()).collect::<String>());
    } else if !cell.is_object() {
        return Token::from_word(&clean::to_ascii(&cell.text()));
    }
    let members = cell.members();
    let flag = |keys| find(&members, keys).map(|it| matches!(it.json, "true" | "1"));
    let is_players = flag(GIVEN_KEYS) == Some(false) || flag(EDITABLE_KEYS) == Some(true);
    match find(&members, VALUE_KEYS).as_ref().map(token) {
        Some(Token::Number(it)) if is_players && let Some(it) = Digit::new(it) => Token::Placed(it),
        Some(token) => token,
        None if members.is_empty() => Token::Empty,
        None => Token::Bad(cell.json.into()),
    }
}

/// One row: a list of cells, or a string of them.
fn row(node: &Node) -> Option<Row> {
    let is_grid = |it: &Node| {
        it.is_list() && it.json.contains(['0', '{']) || it.json.len() > 70 && !it.is_object()
    };
    let row = match &node.items()[..] {
        [only] if !only.is_object() => row(only)?,
        [] => {
            let text = format!("'{}'", node.string()?.trim_end_matches(['\r', '\n']));
            split::row(node.line, &clean::to_ascii(&text))?
        }
        cells if cells.iter().any(is_grid) => return None,
        cells => Row::new(node.line, cells.iter().map(token).collect(), ""),
    };
    (row.count(Token::is_bad) * 2 < row.width()).then_some(row)
}
