//! Decides what one line is, without regard to its neighbours.

use super::{clean, fields, links, title};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::ReadError;
use crate::format::read::grid::cells::{self, size_with_area};
use crate::format::read::grid::row::Row;
use crate::format::read::grid::split::{self, is_separator};
use crate::format::read::grid::token::{Token, is_blank};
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
    if ascii.contains('\u{fffd}') && ascii.matches(is_blank).count() > 1 {
        ascii = ascii.replace('\u{fffd}', " ").into();
    }
    match ascii.len() {
        _ if !ascii.trim().is_empty() || ascii.contains("\t\t") => {}
        ..4 => return Line::Blank,
        _ => return Line::Rows(vec![Row::new(line, Vec::new(), &ascii)]),
    }
    let (mut text, mut comment) = clean::split_comment(&ascii);
    if comment.is_some() && !fields::is_attempt(text.trim_end()) && has_marks_as_cells(&ascii) {
        (text, comment) = (&ascii, None);
    }
    // The comment is taken from the line as it was written.
    let comment = comment.and_then(|_| clean::split_comment(raw).1);
    if let Some(comment) = comment.filter(|_| text.trim().is_empty()) {
        return Line::Comment(comment);
    }
    let mut kind = match links::in_line(line, text) {
        Ok(found) if found.is_empty() => of_content(line, text).unwrap_or(Line::Text(raw.trim())),
        Ok(found) => Line::Puzzles(found),
        Err(mention) => Line::Mention(mention),
    };
    if let Line::Puzzles(puzzles) = &mut kind
        && let [Ok(Draft { entry, .. })] = &mut puzzles[..]
    {
        let label = || {
            Some(
                raw.split_once(':')
                    .filter(|it| it.1.starts_with(' ') && it.0.len() < 60)?
                    .0,
            )
        };
        let is_name = |it: &&str| !it.contains("http") && !it.split(' ').any(fields::is_attempt);
        let name = comment.or_else(label).filter(is_name);
        entry.title = entry.title.take().or(name.and_then(title::of_text));
    }
    kind
}

/// Whether the line's `#` or `%` are blanks, or point out candidates as forums do.
fn has_marks_as_cells(line: &str) -> bool {
    let is_word = |it: &str| it.contains(char::is_lowercase) && !it.contains(char::is_numeric);
    let is_bare = line.len() <= MAX_ROW_BYTES && !line.split(' ').any(is_word);
    let Some(row) = is_bare.then(|| split::row(0, line)).flatten() else {
        return false;
    };
    let (width, hashes) = (row.width(), row.count(|it| *it == Token::Blank('#')));
    let digits = row.count(|it| it.value() > Some(0));
    let groups = row.count(|it| matches!(it, Token::Marks(_) | Token::Number(10..)));
    let is_lone = hashes == 1 && width != 9 && (line.starts_with('#') || line.contains(" #"));
    let has_blanks = hashes + digits == width && !is_lone;
    let has_marks =
        width >= 9 && groups > 0 && row.count(|it| it.is_figure() && !it.is_bad()) == width;
    let is_side = cells::is_usual(width) || size_with_area(width).is_some();
    is_side && (has_blanks || has_marks) || hashes > 10 && digits > 0 && width > 70
}

/// What a line without its comment is, or `None` if it is text.
fn of_content(line: u64, text: &str) -> Option<Line<'static>> {
    let mut puzzles = fields::in_line(line, text);
    if puzzles.is_empty() {
        puzzles.extend(fields::with_space_blanks(line, text));
    }
    // A lone word may be a row of a larger grid, or a line of a wrapped one.
    if text.trim().len() < 81 && !text.trim().contains(is_separator) {
        puzzles.clear();
    } else if puzzles.iter().any(Result::is_ok) {
        return Some(Line::Puzzles(puzzles));
    }
    let may_be_rows =
        (text.len() <= MAX_ROW_BYTES || text.contains("],")) && !title::is_figures(text);
    let mut rows = may_be_rows
        .then(|| split::rows(line, text))
        .unwrap_or_default();
    if is_rule(text, &rows) {
        let ink = text.matches(|c| c != ' ').count() + text.matches('=').count();
        return Some(Line::Rule(ink));
    } else if text.contains('\u{fffd}') && rows.iter().any(|it| !matches!(it.width(), 9 | 81)) {
        return None;
    }
    let whole: Vec<_> = rows.iter().map_while(|it| whole_puzzle(it, text)).collect();
    if !whole.is_empty() && whole.len() == rows.len() {
        return Some(Line::Puzzles(fields::joined(whole, true)));
    } else if !puzzles.is_empty() {
        return Some(Line::Puzzles(puzzles));
    } else if rows.is_empty() {
        let error = || ReadError::new(line, message!("read-not-a-puzzle", line));
        return is_spoilt(text).then(|| Line::Puzzles(vec![Err(error())]));
    }
    // An array on one line stands apart from the one before.
    rows[0].gap = usize::from(rows.len() >= 4);
    Some(Line::Rows(rows))
}

/// Whether a line is part of a frame. One with no figures that may be an empty row is left for the
/// rows around it to decide.
fn is_rule(text: &str, rows: &[Row]) -> bool {
    let may_be_blanks = |row: &Row| {
        let (written, first) = (row.written().count(), row.written().next());
        let dots = row.count(|it| *it == Token::DOT);
        let is_uniform = row.written().all(|it| !it.is_bad() && Some(it) == first);
        let is_short = (4..=16).contains(&written) || row.is_parted() && written <= 48;
        dots * 2 > written && dots != 3
            || is_uniform && (is_short || written == 0) && !text.contains('+')
    };
    let is_figure = |c: char| matches!(c, '0' | '\u{fffd}') || c.is_alphanumeric() && !is_blank(c);
    !text.contains(is_figure)
        && (text.contains('=') || rows.is_empty() || !rows.iter().all(may_be_blanks))
}

/// The puzzle in `row` if it has a cell for each of a board's, and is too long to be a row of one.
fn whole_puzzle(row: &Row, text: &str) -> Option<Found> {
    let large = |count: usize| size_with_area(count).filter(|it| it.get() >= 9);
    let (line, tokens) = match &row.tokens[..] {
        [cells @ .., Token::Empty] if row.written().count() == cells.len() => (row.line, cells),
        cells => (row.line, cells),
    };
    // Its regions or its solution may follow it.
    if let (first, second) = tokens.split_at(tokens.len() / 2)
        && large(first.len()).is_some_and(|it| it.area() == second.len())
        && let Ok(first) = cells::from_line(line, first)
    {
        return Some(fields::join(first, cells::from_line(line, second)).remove(0));
    }
    let tokens = if large(row.width()).is_some() {
        &row.tokens
    } else {
        tokens
    };
    let size = large(tokens.len())?;
    // Rows that are marked off must each be whole.
    let uneven = |divider| {
        let rows = row
            .text
            .split(divider)
            .filter_map(|it| split::row(line, it.trim_matches([',', ' '])));
        let lengths: Vec<_> = rows.map(|it| it.width()).filter(|&it| it > 0).collect();
        let are_rows = lengths.len() == size.get() && lengths.iter().sum::<usize>() == size.area();
        lengths.into_iter().find(|&it| are_rows && it != size.get())
    };
    let is_divider =
        |&it: &char| row.text.split(it).filter(|it| it.len() > 2).count() == size.get();
    if let Some(count) = [';', '/', '|', ',', ' ']
        .into_iter()
        .filter(is_divider)
        .find_map(uneven)
    {
        let message = message!("read-inner-row-length", line, count, size);
        return Some(Err(ReadError::new(line, message)));
    }
    let (found, is_array) = (
        cells::from_line(line, tokens),
        text.contains(['[', '(', '{']),
    );
    Some(if is_array {
        found.map(Draft::into_grid)
    } else {
        found
    })
}

/// Whether text is so like a puzzle that to pass over it would hide a fault.
fn is_spoilt(text: &str) -> bool {
    let count = |wanted: fn(char) -> bool| text.matches(wanted).count();
    let (cells, length) = (count(|c| c.is_ascii_digit() || c == '.'), text.trim().len());
    // The heads of 81 columns have more digits than a puzzle, and few zeros.
    cells >= 70 && count(char::is_alphabetic) * 2 < cells && count(|c| c == '0' || c == '.') > 10
        || matches!(length, 80..=82) && count(|c| c.is_alphanumeric() || is_blank(c)) == length
}
