//! f-puzzles objects, their packed form on any host or none, and SudokuPad's `scf` links.

use percent_encoding::percent_decode_str;

use super::link::Link;
use super::sites::damaged;
use crate::format::entry::Entry;
use crate::format::fpuzzles;
use crate::format::read::draft::{Draft, Reading};
use crate::format::read::json::node::{Member, Node, member};
use crate::puzzle::{CellSet, Diagonal, Rule, Window};

fn draft(entry: Entry) -> Draft {
    let mut draft = Draft::new(*entry.puzzle.givens());
    (draft.entry, draft.may_clash) = (entry, true);
    draft
}

pub fn in_object(object: Node, members: &[Member]) -> Option<Reading> {
    let (has_size, grid) = (member(members, "size").is_some(), member(members, "grid"));
    let is_on = |value: Node| value.is_list() || value.json == "true";
    let is_rule = |it: &Member| is_on(it.1) && fpuzzles::is_rule(it.0);
    let cells = grid.map_or("", |it| it.json);
    let marks = cells.bytes().filter(|it| !it.is_ascii_whitespace());
    let has_key = |key| cells.contains(&format!("\"{key}\""));
    // Other programs have cells that are objects too, and their own words for a given.
    let foreign = "val digit number isGiven fixed isFixed readonly readOnly editable isEditable";
    let is_like = || has_size && !foreign.split(' ').any(has_key) || has_key("givenPencilMarks");
    let is_own = (has_size || grid.is_some()) && members.iter().any(is_rule)
        || marks.take(3).eq(*b"[[{") && is_like();
    is_own.then(|| match object.json.len() {
        ..=fpuzzles::MAX_BYTES => fpuzzles::read(object.json).map(draft),
        _ => Err(fpuzzles::too_large()),
    })
}

pub fn in_link(link: &Link) -> Option<Reading> {
    let has_data = ["N4", "/scf", "fpuz"].map(|it| link.word.contains(it)) != [false; 3];
    let rest = has_data.then(|| percent_decode_str(link.rest).decode_utf8_lossy())?;
    let after = |prefix: &str| {
        let mut places = link.word.match_indices(prefix).map(|it| it.0);
        let is_start =
            |&at: &usize| at == 0 || link.word[..at].ends_with(['/', '=', '?', ',', ';']);
        rest.get(places.find(is_start)? + prefix.len()..)
    };
    let is_pad = link.host.contains("sudokupad") || link.host.contains("cryptic");
    if let Some(body) = after("scf").filter(|_| is_pad) {
        let reading = classic(body.split(['?', '&']).next()?.trim());
        return reading.or_else(|| Some(Err(damaged("SudokuPad"))));
    }
    // Packed JSON always starts so. Other sites pack JSON of their own.
    let is_bare = link.word.starts_with("N4Ig") || link.word.contains("#f=N4");
    let mut places = ["fpuzzles", "fpuz", "load="].into_iter().filter_map(after);
    let packed = places.find(|it| it.starts_with("N4") || is_pad);
    let packed = packed.or(is_bare.then(|| &rest[rest.find("N4").unwrap_or(0)..]))?;
    Some(fpuzzles::link::unpack(packed).map(draft))
}

/// Sudoku Exchange's packing: each of `0-9A-Za-x` is a digit and up to five blanks after it.
pub fn unpack(packed: &str) -> Option<String> {
    let alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let cells = packed.chars().map(|character| {
        let number = alphabet.clone().position(|it| it == character)?;
        Some(format!("{}{}", number % 10, "0".repeat(number / 10)))
    });
    cells.collect()
}

/// The four windows of a windoku.
pub fn windows() -> [Rule; 4] {
    [(1, 1), (1, 5), (5, 1), (5, 5)]
        .map(|(row, column)| Window::new(CellSet::block(row, column, 3, 3)).into())
}

pub fn diagonals() -> [Rule; 2] {
    [Diagonal::Falling, Diagonal::Rising].map(Rule::from)
}

/// Packed givens, and then a letter for each rule or text.
fn classic(body: &str) -> Option<Reading> {
    let (mut cells, mut rest) = (String::new(), body.chars());
    while cells.len() < 81
        && let Some(symbol) = rest.next().filter(|it| *it != '*')
    {
        cells += &unpack(&symbol.to_string())?;
    }
    let cells = format!("{:0<81}", cells.trim_end_matches('0'));
    let mut draft = Draft::new(cells.parse().ok().filter(|_| cells.len() == 81)?);
    let mut rules = Vec::new();
    let rest = rest.as_str().replace("**", "\0");
    for mut part in rest.split('*') {
        while let Some((letter, after)) = part.split_at_checked(1) {
            let text = || Some(after.replace('\0', "*"));
            match letter {
                "x" => rules.extend(diagonals()),
                "w" => rules.extend(windows()),
                "t" => draft.entry.title = text(),
                "a" => draft.entry.author = text(),
                _ => return None,
            }
            part = if "ta".contains(letter) { "" } else { after };
        }
    }
    Some(draft.with_rules(None, rules))
}
