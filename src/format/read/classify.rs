//! Decides what one line is, without regard to its neighbours.

use super::draft::{Draft, Found};
use super::error::Cause;
use super::table::Row;
use super::token::{Token, is_blank};
use super::{cells, clean, link, record};
use crate::format::entry::one_line;

/// No row or puzzle is this long, so a longer line is only searched for whole puzzles.
const MAX_ROW_BYTES: usize = 4096;
/// A longer line is a sentence.
const MAX_TITLE_CHARS: usize = 100;

pub enum Line<'a> {
    Blank,
    /// The top or bottom of a frame, or a line between bands.
    Rule,
    /// The text after a comment's marker.
    Comment(&'a str),
    Text(&'a str),
    Row(Row),
    Puzzles(Vec<Found>),
}

pub fn classify(line: u64, raw: &str) -> Line<'_> {
    let ascii = clean::to_ascii(raw);
    let trimmed = ascii.trim();
    if trimmed.is_empty() && !ascii.contains("\t\t") {
        return Line::Blank;
    }
    let (text, comment) = match uses_hash_blanks(trimmed) || has_marked_candidates(trimmed) {
        true => (&*ascii, None),
        false => clean::split_comment(&ascii),
    };
    if comment.is_some() && text.trim().is_empty() && !trimmed.starts_with("#p=") {
        return Line::Comment(clean::comment(raw.trim_start()).unwrap_or_default());
    }
    if let Some(found) = link::find(line, &ascii).or_else(|| record::hodoku(line, text)) {
        return Line::Puzzles(vec![found]);
    }
    let mut puzzles = record::in_fields(line, text);
    if puzzles.is_empty() {
        puzzles.extend(record::with_space_blanks(line, text));
    }
    if !puzzles.iter().any(Result::is_ok) && text.len() <= MAX_ROW_BYTES {
        match of_cells(line, text) {
            Some(Line::Puzzles(found)) => puzzles = found,
            // A broken puzzle is left as a row only if it may be part of a wrapped one.
            Some(Line::Row(row))
                if puzzles.is_empty() || !trimmed.contains([',', ';', '\t', ' ']) =>
            {
                return Line::Row(row);
            }
            Some(other) if puzzles.is_empty() => return other,
            _ => {}
        }
    }
    if puzzles.is_empty() {
        return of_words(line, raw, text);
    }
    if let [Ok(draft)] = &mut puzzles[..] {
        let label = || {
            raw.split_once(':')
                .map(|(label, _)| label)
                .filter(|label| !label.contains("http"))
        };
        let name = comment.and(clean::split_comment(raw).1).or_else(label);
        draft.entry.title = name
            .filter(|name| !name.split(' ').any(record::is_attempt))
            .and_then(title);
    }
    Line::Puzzles(puzzles)
}

/// `##3#2#6##` is a row and not a comment.
fn uses_hash_blanks(line: &str) -> bool {
    let count = |wanted: fn(char) -> bool| line.chars().filter(|&c| wanted(c)).count();
    line.contains('#') && {
        let (hashes, digits) = (count(|c| c == '#'), count(|c| matches!(c, '1'..='9')));
        let is_only_cells = hashes + digits + count(|c| " \t|,".contains(c)) == line.len();
        let is_row =
            is_only_cells && hashes + digits == 9 && (hashes > 1 || !line.starts_with('#'));
        is_row
            || (hashes > 10
                && digits > 0
                && (is_only_cells && hashes + digits == 81 || record::is_attempt(line)))
    }
}

/// Forums point out candidates with `#` and `%` too.
fn has_marked_candidates(line: &str) -> bool {
    let is_marks = |cells: Vec<Token>| {
        let groups = cells
            .iter()
            .filter(|cell| matches!(cell, Token::Marks(_)))
            .count();
        let is_written = |cell: &Token| !cell.is_bad() && !cell.is_blank();
        cells.len() == 9 && groups > 0 && cells.iter().all(is_written)
    };
    line.contains(['#', '%'])
        && line.len() <= MAX_ROW_BYTES
        && cells::split(line).is_some_and(is_marks)
}

/// A row, a rule, or a puzzle with separators between its cells.
fn of_cells(line: u64, text: &str) -> Option<Line<'static>> {
    if is_date(text.trim()) {
        return None;
    }
    let text = cells::without_label(text);
    let is_drawn = !text.contains(|c: char| c.is_alphanumeric() && !is_blank(c) || c == '0');
    let whole = cells::split(text);
    let is_row_of_blanks = |tokens: &Vec<Token>| {
        let is_uniform = tokens
            .iter()
            .all(|token| token.is_blank() && *token == tokens[0]);
        let is_dots = tokens
            .first()
            .is_none_or(|token| matches!(token, Token::Empty | Token::Blank('.')));
        let is_framed_dots = text.matches('.').count() == 9 && tokens.len() <= 13;
        let is_plain = is_uniform && (is_dots || tokens.len() == 9 && !text.contains('+'));
        (is_plain || is_framed_dots) && !text.contains('=')
    };
    if is_drawn && !whole.as_ref().is_some_and(is_row_of_blanks) {
        return Some(Line::Rule);
    }
    let after_name = text
        .split_once([':', '='])
        .filter(|(name, _)| name.contains(char::is_alphabetic));
    let named = after_name
        .and_then(|(_, cells)| cells::split(cells))
        .filter(|cells| cells.len() > 70);
    let mut tokens = named.or(whole)?;
    // A trailing delimiter, or the solution in the next 81 fields.
    let is_spare = |rest: &[Token]| {
        let is_solution =
            rest.len() == 81 && rest.iter().all(|token| matches!(token, Token::Digit(_)));
        rest.is_empty()
            || is_solution
            || (rest == [Token::Empty] && !tokens[..81].contains(&Token::Empty))
    };
    if tokens.get(81..).is_some_and(is_spare) {
        tokens.truncate(81);
        let found = match uneven_row(text) {
            Some(length) => Err(Cause::InnerRowLength(length).at(line)),
            None => Draft::record(line, &tokens),
        };
        return Some(Line::Puzzles(vec![found]));
    }
    Some(Line::Row(Row::new(line, tokens, text)))
}

/// In a line that is divided into nine rows, the length of one that does not have nine cells.
fn uneven_row(text: &str) -> Option<usize> {
    [';', '/', '|', ']', ',', ' ']
        .into_iter()
        .find_map(|divider| {
            let rows = text
                .split(divider)
                .filter_map(|row| cells::split(row.trim_start_matches([',', ' '])));
            let lengths: Vec<_> = rows
                .map(|row| row.len())
                .filter(|&length| length > 0)
                .collect();
            let is_nine_rows = lengths.len() == 9 && lengths.iter().sum::<usize>() == 81;
            lengths
                .into_iter()
                .find(|&length| is_nine_rows && length != 9)
        })
}

/// `2026-03-14`, `14.03.2026` or `3/14/2026`, perhaps with a time after it.
fn is_date(text: &str) -> bool {
    let date = text.split([' ', ',', ';', '\t']).next().unwrap_or_default();
    let parts: Vec<_> = date.split(['-', '.', '/']).collect();
    let is_year = |part: &str| {
        part.parse()
            .is_ok_and(|year: u16| (1900..2200).contains(&year))
    };
    let is_day = |part: &str| part.len() <= 2 && part.parse().is_ok_and(|day: u8| day <= 31);
    let is_date = matches!(parts[..], [a, b, c] if is_day(b) && (is_year(a) && is_day(c) || is_day(a) && is_year(c)));
    // With nine characters, such as `3.14.1985`, it is as good a row.
    is_date && (date.len() != 9 || date.contains(['0', '/']))
}

/// Text, unless it is so like a puzzle that to pass over it would hide a fault.
fn of_words<'a>(line: u64, raw: &'a str, text: &str) -> Line<'a> {
    let word = text.trim();
    let length = word.chars().count();
    let is_one_word = word.chars().all(|c| c.is_alphanumeric() || is_blank(c));
    if is_one_word && matches!(length, 80..=82 | 256) {
        return Line::Puzzles(vec![record::from_word(line, word)]);
    }
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    if digits >= 70 && letters * 2 < digits {
        return Line::Puzzles(vec![Err(Cause::NotAPuzzle.at(line))]);
    }
    Line::Text(raw.trim())
}

/// The title in a line of text, unless it is a sentence, markup, or the heads of columns.
pub fn title(text: &str) -> Option<String> {
    let text = text.trim_matches([' ', '\t', ',', ';', ':', '#', '=', '*', '|']);
    let text = match text.split_once(": ") {
        Some((key, name)) if ["title", "name"].contains(&key.to_lowercase().as_str()) => name,
        _ => text,
    };
    let quoted = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'));
    let text = quoted.filter(|inner| !inner.contains('"')).unwrap_or(text);
    let is_markup = text.starts_with(['[', '`', '\\', '!'])
        || text.ends_with(['"', '\'']) && text.contains(" = ");
    let is_heads = text
        .split([' ', '\t', ',', ';', '|'])
        .filter(|word| matches!(word.len(), 1 | 2))
        .count()
        >= 9
        || text.contains('\t')
        || text.contains([',', ';']) && !text.contains(' ');
    let is_title = text.chars().count() <= MAX_TITLE_CHARS && !is_markup && !is_heads;
    one_line(text).filter(|title| is_title && title.contains(char::is_alphanumeric))
}
