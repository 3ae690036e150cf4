//! Decides what one line is, without regard to its neighbours.

use super::{clean, fields, links, title};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::{ReadError, fault};
use crate::format::read::grid::cells::{self, size_with_area};
use crate::format::read::grid::row::Row;
use crate::format::read::grid::split::{self, is_separator};
use crate::format::read::grid::token::{Token, is_blank};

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
        let label = raw.split_once(':').filter(|it| it.1.starts_with(' '));
        let label = label.map(|it| it.0).filter(|it| it.len() < 60);
        let is_name = |it: &&str| !it.contains("http") && !it.split(' ').any(fields::is_attempt);
        let name = comment.or(label).filter(is_name);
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
    let figures = row.count(|it| it.is_figure() && !it.is_bad());
    let has_marks = width >= 9 && groups > 0 && figures == width;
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
    let is_figure = |c: char| matches!(c, '0' | '\u{fffd}') || c.is_alphanumeric() && !is_blank(c);
    let is_bare = !text.contains(is_figure);
    let is_drawn = is_bare && (text.contains('=') || text.contains("-+"));
    let is_short = text.len() <= MAX_ROW_BYTES || text.contains("],");
    let mut rows = Vec::new();
    if is_short && !is_drawn && !title::is_figures(text) {
        rows = split::rows(line, text);
    }
    if is_bare && (rows.is_empty() || !rows.iter().all(|it| may_be_blanks(it, text))) {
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
        let error = || fault!("read-not-a-puzzle", line);
        return is_spoilt(text).then(|| Line::Puzzles(vec![Err(error())]));
    }
    // An array on one line stands apart from the one before.
    rows[0].gap = usize::from(rows.len() >= 4);
    Some(Line::Rows(rows))
}

/// Whether a row with no figures may be an empty one and not a rule. Those around it decide.
fn may_be_blanks(row: &Row, text: &str) -> bool {
    let (written, first) = (row.written().count(), row.written().next());
    let dots = row.count(|it| *it == Token::DOT);
    let is_uniform = row.written().all(|it| !it.is_bad() && Some(it) == first);
    let is_short = matches!(written, 0 | 4..=16) || row.is_parted() && written <= 48;
    dots * 2 > written && dots != 3 || is_uniform && is_short && !text.contains('+')
}

/// The puzzle in `row` if it has a cell for each of a board's, and is too long to be a row of one.
fn whole_puzzle(row: &Row, text: &str) -> Option<Found> {
    let large = |count: usize| size_with_area(count).filter(|it| it.get() >= 9);
    let (line, mut tokens) = (row.line, &row.tokens[..]);
    if let [cells @ .., Token::Empty] = tokens
        && large(row.written().count()).is_some_and(|it| it.area() == cells.len())
    {
        tokens = cells;
    }
    // Its regions or its solution may follow it.
    if let (first, second) = tokens.split_at(tokens.len() / 2)
        && large(first.len()).is_some_and(|it| it.area() == second.len())
        && let Ok(first) = cells::from_line(line, first)
    {
        return Some(fields::join(first, cells::from_line(line, second)).remove(0));
    }
    let size = large(tokens.len())?;
    // Rows that are marked off must each be whole.
    for divider in [';', '/', '|', ',', ' '] {
        let parts = row
            .text
            .split(divider)
            .map(|it| it.trim_matches([',', ' ']));
        let parts: Vec<_> = parts.filter(|it| !it.is_empty()).collect();
        let length = |it: &&str| split::row(line, it).map_or(0, |it| it.width());
        let mut lengths = parts.iter().map(length);
        if parts.len() == size.get()
            && lengths.clone().sum::<usize>() == size.area()
            && let Some(count) = lengths.find(|&it| it != size.get())
        {
            return Some(Err(fault!("read-inner-row-length", line, count, size)));
        }
    }
    let is_record = !text.contains(['[', '(', '{']);
    Some(cells::from_line(line, tokens).map(|it| Draft { is_record, ..it }))
}

/// Whether text is so like a puzzle that to pass over it would hide a fault.
fn is_spoilt(text: &str) -> bool {
    let count = |wanted: fn(char) -> bool| text.matches(wanted).count();
    let (cells, length) = (count(|c| c.is_ascii_digit() || c == '.'), text.trim().len());
    // The heads of 81 columns have more digits than a puzzle, and few zeros.
    cells >= 70 && count(char::is_alphabetic) * 2 < cells && count(|c| c == '0' || c == '.') > 10
        || matches!(length, 80..=82) && count(|c| c.is_alphanumeric() || is_blank(c)) == length
}
