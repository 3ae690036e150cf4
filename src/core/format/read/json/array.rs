//! The grid that the items of a list make.

use super::node::{Member, Node};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::ReadError;
use crate::format::read::grid::row::Row;
use crate::format::read::grid::token::Token;
use crate::format::read::grid::{cells, split, table};
use crate::format::read::programs::rules;
use crate::format::read::text::clean;
use crate::puzzle::{Digit, DigitSet};

/// The grid in a list of rows or of cells, if they come near to making one. A list of 16 is a grid
/// only if it `is_named` as one.
pub fn grid(list: Node, items: &[Node], is_named: bool) -> Option<Found> {
    let (line, first) = (list.line, items.first()?);
    if list.json.contains("true") && !list.json.contains(['{', '"']) {
        return None;
    }
    let is_cell = |item: &Node| match item.json.as_bytes()[0] {
        b'{' => find(&item.members(), VALUE_KEYS).is_some_and(|it| it.json.len() < 6),
        b'[' => items.len() > 30 && item.items().iter().all(|it| it.json.len() < 4),
        _ => !token(*item).is_bad() && item.json.len() < 12,
    };
    let is_flat = (items.len() > 30 || is_named && items.len() >= 16)
        && items[..2].iter().any(is_cell)
        && items.iter().filter(|it| is_cell(it)).count() * 2 > items.len();
    let found = if is_flat {
        cells::from_line(line, &items.iter().map(|it| token(*it)).collect::<Vec<_>>())
    } else if items.len() < 4 || items.len() > 30 || first.json.len() > 60 && !first.is_list() {
        return None;
    } else {
        let rows: Vec<_> = items.iter().map(|it| row(*it)).collect::<Option<_>>()?;
        let wide = rows
            .iter()
            .filter(|it| it.width() >= rows.len().min(7) && it.width() <= rows.len() + 7)
            .count();
        let is_candidates = |row: &Row| {
            row.tokens
                .iter()
                .map(Token::value)
                .is_sorted_by(|a, b| Some(0) < *a && a < b)
        };
        if wide * 2 <= rows.len() || rows.iter().all(is_candidates) {
            return None;
        } else if rows.len() > 16 && rows.iter().all(|it| it.width() == rows.len()) {
            return Some(Err(cells::too_large(line, rows.len())));
        }
        table::read(&rows).flatten()
    };
    // A cell that is an object may say which cage or region it is in.
    let squares = items
        .iter()
        .flat_map(|it| if it.is_list() { it.items() } else { vec![*it] });
    let mut keys = squares
        .filter(|_| list.json.contains('{'))
        .flat_map(Node::members);
    Some(
        match keys.find(|(key, value)| {
            rules::is_named(key) && !matches!(value.json, "null" | "false" | "\"\"" | "[]")
        }) {
            Some((key, _)) => Err(ReadError::refused(line, rules::unread(&key))),
            None => found.map(|it| Draft {
                is_record: false,
                ..it
            }),
        },
    )
}

/// Each cell's candidates, from a list of them or from a list of rows.
pub fn notes(list: Node, count: usize) -> Option<Vec<DigitSet>> {
    let mut cells = list.items();
    if cells.len() != count {
        cells = cells.iter().flat_map(|row| row.items()).collect();
    }
    let digits = |cell: &Node| match cell.string() {
        Some(text) => text.chars().filter_map(Digit::from_char).collect(),
        None => cell
            .items()
            .iter()
            .chain([cell])
            .filter_map(|it| Digit::new(it.text().parse().ok()?))
            .collect(),
    };
    (cells.len() == count).then(|| cells.iter().map(digits).collect())
}

/// The keys of a cell that is an object. f-puzzles uses only `value` and `given`.
const VALUE_KEYS: &str = "value val digit number";
const GIVEN_KEYS: &str = "given isgiven fixed isfixed readonly";
const EDITABLE_KEYS: &str = "editable iseditable";

fn find<'a>(members: &[Member<'a>], keys: &str) -> Option<Node<'a>> {
    let is_wanted = |it: &&Member| keys.split(' ').any(|key| key.eq_ignore_ascii_case(&it.0));
    Some(members.iter().find(is_wanted)?.1)
}

/// One cell: a value, a list of candidates, or an object with a value in it.
fn token(cell: Node) -> Token {
    if cell.is_list() {
        return Token::from_word(&cell.items().iter().map(|it| it.text()).collect::<String>());
    } else if !cell.is_object() {
        return Token::from_word(&clean::to_ascii(&cell.text()));
    }
    let members = cell.members();
    let flag = |keys| find(&members, keys).map(|it| matches!(it.json, "true" | "1"));
    let is_players = flag(GIVEN_KEYS) == Some(false) || flag(EDITABLE_KEYS) == Some(true);
    match find(&members, VALUE_KEYS).map(token) {
        Some(Token::Number(number)) if is_players && let Some(digit) = Digit::new(number) => {
            Token::Placed(digit)
        }
        Some(token) => token,
        None if members.is_empty() => Token::Empty,
        None => Token::Bad(cell.json.into()),
    }
}

/// One row: a list of cells, or a string of them.
fn row(row: Node) -> Option<Row> {
    let tokens = match &row.items()[..] {
        [only] if !only.is_object() => return self::row(*only),
        [] => {
            let text = clean::to_ascii(row.string()?.trim_end_matches(['\r', '\n'])).into_owned();
            return Some(Row::new(
                row.line,
                split::cells(&format!("'{text}'"))?,
                &text,
            ));
        }
        cells
            if cells.iter().any(|it| {
                it.is_list() && it.json.contains(['0', '{'])
                    || it.json.len() > 70 && !it.is_object()
            }) =>
        {
            return None;
        }
        cells => cells.iter().map(|it| token(*it)).collect::<Vec<_>>(),
    };
    (tokens.iter().filter(|it| it.is_bad()).count() * 2 < tokens.len())
        .then(|| Row::new(row.line, tokens, ""))
}
