//! Decides what one line is, without regard to its neighbours.

use std::borrow::Cow;

use super::{clean, fields, title};
use crate::format::read::draft::{Draft, Found, placed};
use crate::format::read::error::ReadError;
use crate::format::read::grid::cells::{self, size_with_area};
use crate::format::read::grid::row::Row;
use crate::format::read::grid::split;
use crate::format::read::grid::token::{Token, is_blank};
use crate::format::read::grid::words::is_separator;
use crate::format::read::programs::{self, link::Link};
use crate::message;

/// No row or puzzle is this long, so a longer line is only searched for whole puzzles and lists.
const MAX_ROW_BYTES: usize = 8192;

pub enum Line<'a> {
    Blank,
    /// The top or bottom of a frame, or a line between bands, and how much ink it has.
    Rule(usize),
    /// The text after a comment's marker.
    Comment(&'a str),
    Text(&'a str),
    Rows(Vec<Row>),
    Puzzles(Vec<Found>),
    /// A sentence with a link that cannot be read, which matters only if there is no other puzzle.
    Mention(ReadError),
}

pub fn classify(line: u64, raw: &str) -> Line<'_> {
    let mut ascii = clean::to_ascii(raw);
    // Where blanks have a mark of their own, what an old code page has lost was spacing.
    if !ascii.is_ascii() && ascii.contains('\u{fffd}') && ascii.matches(is_blank).count() > 1 {
        ascii = ascii.replace('\u{fffd}', " ").into();
    }
    if ascii.trim().is_empty() && !ascii.contains("\t\t") {
        return if ascii.len() < 4 {
            Line::Blank
        } else {
            Line::Rows(vec![Row::new(line, Vec::new(), &ascii)])
        };
    }
    let (text, comment) = match clean::split_comment(&ascii) {
        (before, Some(_))
            if !fields::is_attempt(before.trim_end()) && has_marks_as_cells(&ascii) =>
        {
            (&*ascii, None)
        }
        parts => parts,
    };
    if comment.is_some() && text.trim().is_empty() {
        return Line::Comment(clean::split_comment(raw).1.unwrap_or_default());
    }
    let mut kind = in_links(line, text)
        .or_else(|| of_content(line, text))
        .unwrap_or(Line::Text(raw.trim()));
    if let Line::Puzzles(puzzles) = &mut kind
        && let [Ok(draft)] = &mut puzzles[..]
    {
        let label = raw
            .split_once(": ")
            .map(|it| it.0)
            .filter(|it| it.len() < 60 && !it.contains("http"));
        let name = comment.and_then(|_| clean::split_comment(raw).1).or(label);
        let name = name.filter(|it| !it.contains("http") && !it.split(' ').any(fields::is_attempt));
        draft.entry.title = draft.entry.title.take().or(name.and_then(title::of_text));
    }
    kind
}

/// Whether the line's `#` or `%` are blanks, or point out candidates as forums do.
fn has_marks_as_cells(line: &str) -> bool {
    let Some(tokens) = (line.len() <= MAX_ROW_BYTES)
        .then(|| split::cells(line))
        .flatten()
    else {
        return false;
    };
    let count = |wanted: fn(&Token) -> bool| tokens.iter().filter(|it| wanted(it)).count();
    let (hashes, digits) = (
        count(|it| *it == Token::Blank('#')),
        count(|it| it.value() > Some(0)),
    );
    let groups = count(|it| matches!(it, Token::Marks(_) | Token::Number(10..)));
    let is_bare = line
        .split(' ')
        .all(|it| !it.contains(char::is_lowercase) || it.contains(char::is_numeric));
    let is_side = cells::is_usual(tokens.len()) || size_with_area(tokens.len()).is_some();
    let has_blanks = hashes + digits == tokens.len()
        && (hashes > 1 || !line.starts_with('#') && !line.contains(" #") || tokens.len() == 9);
    let has_marks =
        tokens.len() >= 9 && groups > 0 && tokens.iter().all(|it| it.is_figure() && !it.is_bad());
    is_bare
        && (is_side && (has_blanks || has_marks) || hashes > 10 && digits > 0 && tokens.len() > 70)
}

/// The puzzles in the links and game ids of `text`.
fn in_links(line: u64, text: &str) -> Option<Line<'static>> {
    let mut mention = None;
    let mut found = Vec::new();
    for link in Link::all(text) {
        if let Some(reading) = programs::in_link(&link) {
            found.push(placed(line, reading));
        } else if let Some(cause) = programs::sites::refusal(&link) {
            mention = Some(ReadError::refused(line, cause));
        } else {
            found.extend(in_parameters(line, &link));
        }
    }
    match mention {
        _ if !found.is_empty() => Some(Line::Puzzles(found)),
        Some(error) if !text.trim().contains([' ', '\t', ',']) => {
            Some(Line::Puzzles(vec![Err(error)]))
        }
        error => error
            .filter(|_| fields::in_line(line, text).is_empty())
            .map(Line::Mention),
    }
}

/// The puzzle that a link to any site spells out, unless the link speaks of further rules.
fn in_parameters(line: u64, link: &Link) -> Vec<Found> {
    let grid = |(key, value): &(&str, Cow<str>)| match (*key, value.split([',', ';']).next()?) {
        ("s", packed) if (14..81).contains(&packed.len()) => Some(cells::from_word(
            line,
            &programs::sudoku_pad::unpack(packed)?,
        )),
        ("bd", word) => Some(cells::from_word(line, word)),
        ("p", word) if link.word.contains("#p=") => Some(cells::from_word(line, word)),
        (_, word) => fields::in_word(line, word),
    };
    let grids = fields::joined(link.parameters.iter().filter_map(grid).collect(), false);
    let is_jigsaw = grids
        .iter()
        .flatten()
        .any(|it| !it.entry.puzzle.rules().is_plain());
    let has_grid = !grids.is_empty() || link.page.split('/').any(fields::is_attempt);
    match programs::rules::in_link(link).filter(|_| has_grid && !is_jigsaw) {
        Some(cause) => vec![Err(ReadError::refused(line, cause))],
        None => grids,
    }
}

/// What a line without its comment is, or `None` if it is text.
fn of_content(line: u64, text: &str) -> Option<Line<'static>> {
    let is_one_word = !text.trim().contains(is_separator);
    let mut puzzles = fields::in_line(line, text);
    if puzzles.is_empty() {
        puzzles.extend(fields::with_space_blanks(line, text));
    }
    // A lone word may be a row of a larger grid, or a line of a wrapped one.
    let is_doubtful = is_one_word && text.trim().len() < 81;
    if !puzzles.is_empty() && !is_doubtful && puzzles.iter().any(Result::is_ok) {
        return Some(Line::Puzzles(puzzles));
    }
    let is_short = text.len() <= MAX_ROW_BYTES || text.contains("],");
    let rows = if is_short && !title::is_figures(text) && !matches!(text.as_bytes(), [b'A'..=b'N'])
    {
        split::rows(text)
    } else {
        Vec::new()
    };
    let mut rows: Vec<_> = rows
        .into_iter()
        .map(|(tokens, text)| Row::new(line, tokens, &text))
        .collect();
    if is_rule(text, &rows) {
        return Some(Line::Rule(
            text.matches(|c| c != ' ').count() + text.matches('=').count(),
        ));
    } else if text.contains('\u{fffd}') && rows.iter().any(|it| it.width() != 9 && it.width() != 81)
    {
        return None;
    }
    let whole: Vec<_> = rows.iter().map_while(|it| whole_puzzle(it, text)).collect();
    if !whole.is_empty() && whole.len() == rows.len() {
        return Some(Line::Puzzles(fields::joined(whole, true)));
    } else if !puzzles.is_empty() && !is_doubtful {
        return Some(Line::Puzzles(puzzles));
    } else if rows.len() >= 4 {
        rows[0].gap = 1;
    }
    (!rows.is_empty())
        .then_some(Line::Rows(rows))
        .or_else(|| spoilt(line, text))
}

/// Whether a line is part of a frame. One with no figures that may be an empty row is left for the
/// rows around it to decide.
fn is_rule(text: &str, rows: &[Row]) -> bool {
    let may_be_blanks = |row: &Row| {
        let (written, dots) = (row.written().count(), text.matches('.').count());
        let is_uniform = row
            .written()
            .all(|it| !it.is_bad() && Some(it) == row.written().next());
        let is_dashes = is_uniform && (4..=16).contains(&written) && !text.contains('+');
        dots >= 4 && dots * 2 > written
            || is_dashes
            || written == 0 && (row.width() > 0 || text.contains('|'))
            || text.trim() == "."
    };
    !text.contains(|c: char| matches!(c, '0' | '\u{fffd}') || c.is_alphanumeric() && !is_blank(c))
        && (text.contains('=') || !rows.iter().all(may_be_blanks))
}

/// The puzzle in `row` if it has a cell for each of a board's, and is too long to be a row of one.
fn whole_puzzle(row: &Row, text: &str) -> Option<Found> {
    let (line, mut tokens) = (row.line, &row.tokens[..]);
    if let [cells @ .., Token::Empty] = tokens
        && size_with_area(cells.len()).is_some()
        && !cells.contains(&Token::Empty)
    {
        tokens = cells;
    }
    // Its regions or its solution may follow it.
    if let (first, second) = tokens.split_at(tokens.len() / 2)
        && size_with_area(first.len()).is_some_and(|it| it.get() >= 9)
        && first.len() == second.len()
        && let Ok(first) = cells::from_line(line, first)
    {
        return fields::join(first, cells::from_line(line, second))
            .into_iter()
            .next();
    }
    let size = size_with_area(tokens.len()).filter(|it| it.get() >= 9)?;
    let lengths = |divider| {
        let rows = row
            .text
            .split(divider)
            .map(|it| it.trim_matches([',', ' ']))
            .filter(|it| !it.is_empty());
        let rows = Some(rows.collect::<Vec<_>>()).filter(|it| it.len() == size.get())?;
        let lengths: Vec<_> = rows
            .iter()
            .map(|it| split::cells(it).map_or(0, |it| it.len()))
            .collect();
        lengths
            .iter()
            .copied()
            .find(|&it| it != size.get())
            .filter(|_| lengths.iter().sum::<usize>() == size.area())
    };
    Some(
        match [';', '/', '|', ',', ' '].into_iter().find_map(lengths) {
            Some(count) => Err(ReadError::new(
                line,
                message!("read-inner-row-length", line, count, size),
            )),
            None => cells::from_line(line, tokens).map(|it| Draft {
                is_record: !text.contains(['[', '(', '{']),
                ..it
            }),
        },
    )
}

/// The error for text that is so like a puzzle that to pass over it would hide a fault.
fn spoilt(line: u64, text: &str) -> Option<Line<'static>> {
    let count = |wanted: fn(char) -> bool| text.matches(wanted).count();
    let (cells, letters) = (
        count(|c| c.is_ascii_digit() || c == '.'),
        count(char::is_alphabetic),
    );
    // The heads of 81 columns have more digits than a puzzle, and few zeros.
    let is_spoilt = cells >= 70 && letters * 2 < cells && count(|c| c == '0' || c == '.') > 10;
    let is_word = matches!(text.trim().len(), 80..=82)
        && text
            .trim()
            .chars()
            .all(|c| c.is_alphanumeric() || is_blank(c));
    let error = ReadError::new(line, message!("read-not-a-puzzle", line));
    (is_spoilt || is_word).then(|| Line::Puzzles(vec![Err(error)]))
}
