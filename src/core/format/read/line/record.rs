//! Lines that hold a whole puzzle, perhaps among other fields.

use super::MAX_ROW_BYTES;
use crate::format::read::draft::{Draft, Form, Found, extends};
use crate::format::read::error::Cause;
use crate::format::read::token::{Token, is_cell, is_rare_blank};
use crate::format::read::{MAX_STRING_BYTES, plain};
use crate::format::text_board::{self, TextBoard};
use crate::puzzle::{Cell, Digit, DigitSet, Grid};

/// Whether `word` is meant as a puzzle, well formed or not. Dates, hashes and rules are not.
pub fn is_attempt(word: &str) -> bool {
    if word.len() < 25 {
        return false;
    }
    let length = word.chars().count();
    let cells = word
        .chars()
        .filter(|&c| is_cell(c) || is_rare_blank(c) || c == '+')
        .count();
    if !word.contains(|c: char| c.is_ascii_digit()) {
        // HoDoKu's frame starts with a dot too, and goes on in dashes.
        return (60..100).contains(&length)
            && ['.', 'x', 'X']
                .iter()
                .any(|&blank| word.chars().all(|c| c == blank));
    }
    let is_other_size = matches!(length, 144 | 256 | 625) && cells * 3 > length;
    cells == length || (length >= 70 && cells * 10 >= length * 8) || is_other_size
}

/// The puzzle that `word` spells, a character to a cell or nine to a cell's candidates.
pub fn from_word(line: u64, word: &str) -> Found {
    if let Ok(cells) = word.as_bytes().try_into()
        && plain::is_sound(cells)
    {
        return Ok(Draft::of(
            line,
            Form::Record,
            TextBoard::new(Grid::from_line(cells)),
        ));
    }
    if word.len() >= MAX_STRING_BYTES {
        return Err(Cause::LongWord.at(line));
    } else if word.len() > MAX_ROW_BYTES {
        return Err(Cause::PuzzleLength(word.chars().count()).at(line));
    }
    let tokens = Token::from_run(word);
    if tokens.len() != 81 * 9 || tokens.iter().any(Token::is_bad) {
        return Draft::record(line, &tokens);
    }
    let cells = word.as_bytes().chunks(9).map(|marks| {
        let marks: DigitSet = marks
            .iter()
            .filter_map(|&mark| text_board::figure(mark.into()))
            .collect();
        marks.single().map_or(Token::Marks(marks), Token::Digit)
    });
    Draft::record(line, &cells.collect::<Vec<_>>())
}

/// The puzzles among the fields of `text`, each without its solution.
pub fn in_fields(line: u64, text: &str) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    let (mut before, start) = (None, text.trim_start());
    for word in text.split(is_separator) {
        let previous = before.replace(word);
        // Amid other text, a shorter run of digits is a number of some other kind.
        let is_first = start.starts_with(word);
        if !is_attempt(word) || (word.len() < 70 && !is_first) {
            continue;
        }
        let next = from_word(line, unadorned(word));
        let is_full = next
            .as_ref()
            .is_ok_and(|draft| draft.entry.givens.is_full());
        match (found.last_mut(), next) {
            (Some(Ok(last)), Ok(next)) => {
                let other = join(last, next);
                found.extend(other.map(Ok));
            }
            // A long number, such as an id, may come before the puzzle.
            (Some(last @ Err(_)), next @ Ok(_)) if !is_full => *last = next,
            (Some(_), _) => {}
            // The solution must not pass for a puzzle that was cut short or left out.
            (None, next) => found.push(match previous {
                Some(cut) if is_full && is_cut_short(cut, text) => from_word(line, cut),
                _ => next,
            }),
        }
    }
    found
}

fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t'
            | ','
            | ';'
            | ':'
            | '|'
            | '"'
            | '\''
            | '`'
            | '='
            | '/'
            | '&'
            | '('
            | ')'
            | '['
            | ']'
            | '{'
            | '}'
            | '<'
            | '>'
    )
}

/// Whether `field`, which stands before a full grid in `text`, is what is left of its puzzle.
fn is_cut_short(field: &str, text: &str) -> bool {
    let is_cells = field.len() >= 9 && field.chars().all(is_cell) && field.contains(['.', '0']);
    is_cells || text.starts_with([',', ';'])
}

/// `word` without Markdown's bold, or the full stop of a sentence that ends with it.
fn unadorned(word: &str) -> &str {
    let bold = word
        .strip_prefix("**")
        .and_then(|word| word.strip_suffix("**"));
    let sentence = word
        .strip_suffix('.')
        .filter(|cells| cells.contains('0') && !cells.contains('.'));
    bold.or(sentence)
        .filter(|cells| cells.len() == 81)
        .unwrap_or(word)
}

/// Takes in the next grid on a puzzle's line, or gives it back if it is a puzzle of its own.
fn join(last: &mut Draft, next: Draft) -> Option<Draft> {
    let (earlier, later) = (last.entry.givens, next.entry.givens);
    if later.is_full() {
        return None;
    }
    if earlier.is_full() && extends(&earlier, &later) {
        *last = next;
    } else if extends(&later, &earlier) {
        last.entry.add_progress(&later);
    } else {
        return Some(next);
    }
    None
}

/// A puzzle whose blanks are spaces, of which an editor may have trimmed the last.
pub fn with_space_blanks(line: u64, text: &str) -> Option<Found> {
    let is_puzzle = |field: &&str| {
        let digits = field
            .bytes()
            .filter(|byte| matches!(byte, b'1'..=b'9'))
            .count();
        let spaces = field.bytes().filter(|&byte| byte == b' ').count();
        let is_whole = field.len() == 81 && digits != 9 && digits > 0;
        let is_trimmed = (60..81).contains(&field.len()) && digits > 11 && field.contains("  ");
        let is_candidates = || {
            let mut groups = field.split_whitespace();
            groups.clone().count() == 9 && groups.all(|group| group.as_bytes().is_sorted())
        };
        digits + spaces == field.len() && spaces > 0 && (is_whole || is_trimmed) && !is_candidates()
    };
    let fields = text.split([',', ';', '\t', '"', '\'']);
    let mut fields = fields.map(|field| match field.split_at_checked(81) {
        Some((cells, rest))
            if rest.trim().is_empty() || rest.trim().starts_with(char::is_alphabetic) =>
        {
            cells
        }
        _ => field,
    });
    let field = fields.find(is_puzzle)?;
    Some(from_word(line, &format!("{field:81}")))
}

/// A line of HoDoKu's library: `:technique:digits:puzzle:struck candidates:...`.
pub fn hodoku(line: u64, text: &str) -> Option<Found> {
    let mut fields = text.trim_start().strip_prefix(':')?.split(':').skip(2);
    let puzzle = fields.next().filter(|word| is_attempt(word))?;
    let struck = fields.next().unwrap_or_default().split_whitespace();
    Some(from_word(line, puzzle).and_then(|mut draft| {
        for triple in struck {
            let fault = || Cause::BadMove(triple.chars().take(20).collect()).at(line);
            let (cell, digit) = candidate(triple).ok_or_else(fault)?;
            draft.strike(cell, digit);
        }
        Ok(draft)
    }))
}

/// Digit, row and column, each from 1.
fn candidate(triple: &str) -> Option<(Cell, Digit)> {
    let digits: Vec<_> = triple
        .chars()
        .map(text_board::figure)
        .collect::<Option<_>>()?;
    let [digit, row, column] = digits[..] else {
        return None;
    };
    Some((Cell::at(row.index(), column.index())?, digit))
}
