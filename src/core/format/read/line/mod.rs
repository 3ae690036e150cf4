//! Decides what one line is, without regard to its neighbours.

pub mod cells;
mod fields;
mod label;
mod link;
pub mod record;
pub mod step;
pub mod title;
mod words;

use super::clean;
use super::draft::{Draft, Found};
use super::error::Cause;
use super::rows::Row;
use super::token::{Token, is_blank};

/// No row or puzzle is this long, so a longer line is only searched for whole puzzles.
const MAX_ROW_BYTES: usize = 4096;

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
    let (text, comment) = match clean::split_comment(&ascii) {
        (_, Some(_)) if has_hash_blanks(trimmed) || has_marked_candidates(trimmed) => {
            (&*ascii, None)
        }
        parts => parts,
    };
    if comment.is_some() && text.trim().is_empty() && !trimmed.starts_with("#p=") {
        return Line::Comment(clean::comment(raw.trim_start()).unwrap_or_default());
    }
    if let Some(found) = link::find(line, &ascii).or_else(|| record::hodoku(line, text)) {
        return Line::Puzzles(vec![found]);
    }
    let mut kind = of_content(line, text).unwrap_or(Line::Text(raw.trim()));
    if let Line::Puzzles(puzzles) = &mut kind
        && let [Ok(draft)] = &mut puzzles[..]
    {
        let label = raw.split_once(':').map(|(label, _)| label);
        let name = comment.and_then(|_| clean::split_comment(raw).1).or(label);
        let is_name =
            |name: &&str| !name.contains("http") && !name.split(' ').any(record::is_attempt);
        draft.entry.title = name.filter(is_name).and_then(title::of_text);
    }
    kind
}

/// What a line without its comment is, or `None` if it is text.
fn of_content(line: u64, text: &str) -> Option<Line<'static>> {
    let mut puzzles = record::in_fields(line, text);
    if puzzles.is_empty() {
        puzzles.extend(record::with_space_blanks(line, text));
    }
    if puzzles.iter().any(Result::is_ok) {
        return Some(Line::Puzzles(puzzles));
    }
    let cells = of_cells(line, text);
    if puzzles.is_empty() {
        return cells.or_else(|| spoilt(line, text).map(|found| Line::Puzzles(vec![found])));
    }
    match cells {
        // Its long words may be bands, or rows with dashes between, but not a solution.
        Some(Line::Puzzles(_)) if text.split(words::is_separator).all(|word| word.len() != 81) => {
            cells
        }
        // A word that is too short for a puzzle may be the start of a wrapped one.
        Some(Line::Row(_)) if !text.trim().contains([',', ';', '\t', ' ']) => cells,
        _ => Some(Line::Puzzles(puzzles)),
    }
}

/// `##3#2#6##` is a row and not a comment.
fn has_hash_blanks(line: &str) -> bool {
    let count = |wanted: fn(char) -> bool| line.chars().filter(|&c| wanted(c)).count();
    let (hashes, digits) = (count(|c| c == '#'), count(|c| matches!(c, '1'..='9')));
    let is_only_cells = hashes + digits + count(|c| " \t|,".contains(c)) == line.len();
    match hashes + digits {
        9 => is_only_cells && (hashes > 1 || !line.starts_with('#')),
        cells => {
            hashes > 10
                && digits > 0
                && ((is_only_cells && cells == 81) || record::is_attempt(line))
        }
    }
}

/// Forums point out candidates with `#` and `%` too.
fn has_marked_candidates(line: &str) -> bool {
    let is_marks = |cells: Vec<Token>| {
        cells.len() == 9
            && cells.iter().any(|cell| matches!(cell, Token::Marks(_)))
            && !cells.iter().any(|cell| cell.is_bad() || cell.is_blank())
    };
    let has_nine_words = line.split_ascii_whitespace().nth(8).is_some();
    has_nine_words && line.len() <= MAX_ROW_BYTES && cells::split(line).is_some_and(is_marks)
}

/// A row, a rule, or a puzzle with separators between its cells.
fn of_cells(line: u64, text: &str) -> Option<Line<'static>> {
    if text.len() > MAX_ROW_BYTES || title::is_figures(text) {
        return None;
    }
    let text = label::strip(text);
    let tokens = cells::split(text);
    let is_drawing = !text.contains(|c: char| c == '0' || (c.is_alphanumeric() && !is_blank(c)));
    if is_drawing
        && !tokens
            .as_ref()
            .is_some_and(|tokens| may_be_blanks(text, tokens))
    {
        return Some(Line::Rule);
    }
    let named = text
        .split_once([':', '='])
        .filter(|(name, _)| name.contains(char::is_alphabetic));
    let named = named.and_then(|(_, cells)| cells::split(cells));
    let tokens = named.filter(|cells| cells.len() > 70).or(tokens)?;
    let Some(cells) = whole_puzzle(&tokens) else {
        return Some(Line::Row(Row::new(line, tokens, text)));
    };
    Some(Line::Puzzles(vec![match uneven_row(text) {
        Some(length) => Err(Cause::InnerRowLength(length).at(line)),
        None => Draft::record(line, cells),
    }]))
}

/// Whether a line with no digit may be an empty row. The rows around it decide if it is.
fn may_be_blanks(text: &str, tokens: &[Token]) -> bool {
    let is_uniform = tokens
        .iter()
        .all(|token| token.is_blank() && *token == tokens[0]);
    let is_row = match tokens.first() {
        None | Some(Token::Empty | Token::Blank('.')) => is_uniform,
        Some(_) => is_uniform && tokens.len() == 9 && !text.contains('+'),
    };
    let is_framed_dots = text.matches('.').count() == 9 && tokens.len() <= 13;
    (is_row || is_framed_dots) && !text.contains('=')
}

/// The first 81 tokens, if at most a trailing delimiter or a solution follows them.
fn whole_puzzle(tokens: &[Token]) -> Option<&[Token]> {
    let (cells, rest) = tokens.split_at_checked(81)?;
    let is_spare = match rest {
        [] => true,
        [Token::Empty] => !cells.contains(&Token::Empty),
        _ => rest.len() == 81 && rest.iter().all(|token| matches!(token, Token::Digit(_))),
    };
    is_spare.then_some(cells)
}

/// In a line that is divided into nine rows, the length of one that does not have nine cells.
fn uneven_row(text: &str) -> Option<usize> {
    let odd_length = |divider: char| {
        let rows = text
            .split(divider)
            .map(|row| row.trim_start_matches([',', ' ']));
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        let rows = <[_; 9]>::try_from(rows).ok()?;
        let lengths = rows.map(|row| cells::split(row).map_or(0, |cells| cells.len()));
        let odd = lengths.into_iter().find(|&length| length != 9);
        odd.filter(|_| lengths.iter().sum::<usize>() == 81)
    };
    [';', '/', '|', ']', ',', ' ']
        .into_iter()
        .find_map(odd_length)
}

/// The error for text that is so like a puzzle that to pass over it would hide a fault.
fn spoilt(line: u64, text: &str) -> Option<Found> {
    let word = text.trim();
    let is_one_word = word.chars().all(|c| c.is_alphanumeric() || is_blank(c));
    if is_one_word && matches!(word.chars().count(), 80..=82 | 256) {
        return Some(record::from_word(line, word));
    }
    let cells = text
        .bytes()
        .filter(|byte| matches!(byte, b'0'..=b'9' | b'.'))
        .count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    // The heads of 81 columns have more digits than a puzzle, and few zeros.
    let blanks = text.matches(['0', '.']).count();
    (cells >= 70 && letters * 2 < cells && blanks > 10).then(|| Err(Cause::NotAPuzzle.at(line)))
}
