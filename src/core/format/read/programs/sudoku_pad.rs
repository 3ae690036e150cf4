//! f-puzzles' and SudokuPad's objects, their packed forms on any host or none, and `scf` links.

use percent_encoding::percent_decode_str;

use super::link::Link;
use super::sites::damaged;
use crate::format::entry::Entry;
use crate::format::read::draft::{Draft, Reading};
use crate::format::read::json::node::{Member, Node, member};
use crate::format::{fpuzzles, scl};
use crate::message;
use crate::puzzle::{CellSet, Diagonal, Rule, Window};

/// How many slashes are tried as two, in a link of at most what length.
const MOST_MENDS: usize = 400;
const LONGEST_MENDED: usize = 20_000;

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
    let has = |keys: &str| keys.split(' ').any(|key| member(members, key).is_some());
    let is_drawing =
        !is_own && has("cells") && has("cellSize metadata metaData overlays underlays");
    (is_own || is_drawing).then(|| match object.json.len() {
        ..=fpuzzles::MAX_BYTES if is_own => fpuzzles::read(object.json).map(draft),
        ..=fpuzzles::MAX_BYTES => drawing(object.json),
        _ => Err(fpuzzles::too_large()),
    })
}

fn drawing(text: &str) -> Reading {
    scl::read(scl::parse(text).ok_or_else(|| damaged("SudokuPad"))?).map(draft)
}

/// What follows `scl` or `ctc`: a packed object, or one that was never packed.
fn drawn_body(body: &str) -> Reading {
    if body.starts_with('{') {
        return drawing(body);
    }
    let read = |packed: &str| drawing(&fpuzzles::link::unpacked(packed)?);
    read(body).or_else(|cause| {
        // Some servers make one slash of two.
        let slashes = body
            .match_indices('/')
            .take(MOST_MENDS)
            .filter(|_| body.len() < LONGEST_MENDED);
        let mut mended = slashes.map(|(at, _)| read(&[&body[..=at], &body[at..]].concat()));
        mended.find(Result::is_ok).unwrap_or(Err(cause))
    })
}

pub fn in_link(link: &Link) -> Option<Reading> {
    let has_data = ["N4", "scf", "fpuz", "scl", "ctc"]
        .iter()
        .any(|it| link.word.contains(it));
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
    // A short id may start with the same letters.
    let mut drawings = ["scl", "ctc"].into_iter().filter_map(after);
    let is_whole = |body: &&str| {
        body.starts_with("N4") && body.len() > 20
            || is_pad && (body.starts_with('{') || body.len() > 60)
    };
    if let Some(body) = drawings.find(is_whole) {
        return Some(drawn_body(body));
    }
    // Packed JSON always starts so. Other sites pack JSON of their own.
    let is_bare = link.word.starts_with("N4Ig") || link.word.contains("#f=N4");
    let mut places = ["fpuzzles", "fpuz", "load="].into_iter().filter_map(after);
    let packed = places.find(|it| it.starts_with("N4") || is_pad);
    let packed = packed.or(is_bare.then(|| &rest[rest.find("N4").unwrap_or(0)..]))?;
    Some(fpuzzles::link::unpack(packed).map(draft))
}

/// Whether a line is what the site answers for an id, in a form that is neither JSON nor packed.
pub fn is_answer(line: &str) -> bool {
    let is_classic = || line.len() > 15 && !line.trim_end().contains([' ', '.']);
    line.starts_with('{') && line.contains("ce:[[") || line.starts_with("scf") && is_classic()
}

/// What the site stores for an id: the body of a link, or an object that was never packed.
pub fn in_answer(text: &str) -> Reading {
    if text.starts_with('{') {
        return drawing(text);
    }
    let address = format!("sudokupad.app/{text}");
    let reading = Link::all(&address).next().and_then(|it| in_link(&it));
    reading.unwrap_or_else(|| {
        Err(message!(
            "link-no-answer",
            is_pack = text.starts_with("pack")
        ))
    })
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
