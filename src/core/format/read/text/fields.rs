//! Puzzles that are one word each, among other fields.

use crate::format::read::draft::{Draft, Found, placed};
use crate::format::read::error::ReadError;
use crate::format::read::grid::cells::{self, size_with_area};
use crate::format::read::grid::token::{is_blank, is_cell};
use crate::format::read::grid::words::is_separator;
use crate::format::read::lines::MAX_STRING_BYTES;
use crate::message;

/// Whether `word` is meant as a puzzle of 81 cells or more, well formed or not. Hashes and rules are not.
pub fn is_attempt(word: &str) -> bool {
    if word.len() < 70 {
        return false;
    }
    if word.bytes().all(|it| matches!(it, b'0'..=b'9' | b'.')) && word.bytes().any(|it| it != b'.')
    {
        return true;
    }
    let length = word.chars().count();
    let count = |wanted: fn(char) -> bool| word.chars().filter(|&c| wanted(c)).count();
    if count(|c| c.is_alphanumeric() && !is_blank(c) || c == '0') == 0 {
        // HoDoKu's frame starts with a dot too, and goes on in dashes.
        let is_empty = ['.', 'x', 'X']
            .iter()
            .any(|&it| word.chars().all(|c| c == it));
        return is_empty && matches!(length, 70..100 | 144 | 256);
    }
    let is_lettered = count(|c| c.is_alphanumeric() || is_cell(c)) == length;
    let has_one_case = count(char::is_lowercase).min(count(char::is_uppercase)) < 3;
    let is_board =
        length.isqrt().pow(2) == length || length == 2 * 81 || count(is_blank) * 4 > length;
    count(|c| is_cell(c) || c == '+') * 10 >= length * 8 || is_lettered && has_one_case && is_board
}

/// The puzzle that `word` spells, or `None` if it is not meant as one. A small one must be sound.
pub fn in_word(line: u64, word: &str) -> Option<Found> {
    if word.len() > MAX_STRING_BYTES - 8 && is_attempt(word) {
        let kilobytes = MAX_STRING_BYTES >> 10;
        return Some(Err(ReadError::new(
            line,
            message!("read-long-word", line, kilobytes),
        )));
    } else if is_attempt(word) {
        return Some(cells::from_word(line, unadorned(word)));
    }
    let size = size_with_area(word.len())?;
    let draft = cells::from_word(line, word).ok()?;
    let is_enough = draft.givens().filled().len() >= if size.get() == 4 { 4 } else { 1 };
    (draft.is_sound() && is_enough || !draft.map.is_empty()).then_some(Ok(draft))
}

/// `word` without Markdown's bold, or the full stop of a sentence that ends with it.
fn unadorned(word: &str) -> &str {
    let bold = word.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    let sentence = word
        .strip_suffix('.')
        .filter(|it| it.contains('0') && !it.contains('.'));
    bold.or(sentence)
        .filter(|it| size_with_area(it.len()).is_some())
        .unwrap_or(word)
}

/// The puzzles among the fields of `text`, each joined with the fields that belong to it.
pub fn in_line(line: u64, text: &str) -> Vec<Found> {
    if text.len() < 16 {
        return Vec::new();
    }
    let words = || {
        text.split(|c: char| {
            !c.is_ascii_digit() && c != '.' && (is_separator(c) || c == '<' || c == '>')
        })
        .filter(|it| !it.is_empty())
    };
    let (mut found, mut previous) = (Vec::new(), None);
    for word in words() {
        let before = previous.replace(word);
        // A forum's jigsaw has its regions straight after its givens.
        let halves = word
            .split_at_checked(word.len() / 2)
            .filter(|it| size_with_area(it.0.len()).is_some());
        if let Some((givens, regions)) = halves
            && let Some(Ok(regions)) =
                in_word(line, regions).filter(|it| it.as_ref().is_ok_and(|it| !it.map.is_empty()))
        {
            found.extend([cells::from_word(line, givens), Ok(regions)]);
            continue;
        }
        let Some(next) = (word.len() >= 16).then(|| in_word(line, word)).flatten() else {
            continue;
        };
        // What is left of a solution says nothing of its puzzle.
        if !found.is_empty() && next.is_err() && word.len() < 81 && !word.contains(is_blank) {
            continue;
        }
        // A solution must not pass for a puzzle that was cut short, left out, or has a clash.
        let is_first = found.is_empty() && (before.is_some() || !text.starts_with(word));
        if is_first
            && next
                .as_ref()
                .is_ok_and(|it| it.givens().is_full() || !it.map.is_empty())
        {
            let is_cells =
                |it: &&str| it.len() >= 9 && it.chars().all(is_cell) && it.contains(['.', '0']);
            let cut = before
                .filter(is_cells)
                .or(text.starts_with([',', ';']).then_some(""));
            found.extend(cut.map(|cut| cells::from_word(line, cut)));
        }
        found.push(next);
    }
    // Words of 16 are as likely to be rows of larger grids, or numbers.
    let is_small = |it: &Found| it.as_ref().is_ok_and(|it| it.givens().size().get() == 4);
    if found.iter().any(is_small) && words().filter(|it| it.len() == 16).count() > found.len() {
        return Vec::new();
    }
    joined(found, text.contains('\''))
}

/// The puzzles that neighbouring fields make. In a list, two that are the same stay two.
pub fn joined(fields: Vec<Found>, is_list: bool) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    for next in fields {
        let is_puzzle = is_list
            && next
                .as_ref()
                .is_ok_and(|it| it.is_sound() && !it.givens().is_full());
        match (found.pop(), next) {
            (None, next) => found.push(next),
            (Some(last), next) if is_puzzle || is_list && next.is_err() => {
                found.extend([last, next])
            }
            (Some(Err(error)), _) => found.push(Err(error)),
            (Some(Ok(last)), next) => found.extend(join(last, next)),
        }
    }
    found
}

/// What two neighbouring grids are: a puzzle with its regions, solution or progress, or two puzzles.
pub fn join(mut first: Draft, second: Found) -> Vec<Found> {
    let line = first.line;
    let unknown = || vec![Err(ReadError::refused(line, message!("read-second-grid")))];
    let Ok(mut second) = second else {
        return unknown();
    };
    if !first.map.is_empty()
        || second.map.is_empty()
            && second.leads_to(first.givens())
            && first.givens() != second.givens()
            && !second.givens().filled().is_empty()
    {
        (first, second) = (second, first);
    }
    if !second.map.is_empty() {
        return vec![placed(line, first.with_rules(Some(second.map), Vec::new()))];
    } else if !first.leads_to(second.givens())
        || first.givens().filled().is_empty() && !second.givens().is_full()
    {
        let is_puzzle = second.is_sound() && !second.givens().is_full();
        return if is_puzzle {
            vec![Ok(first), Ok(second)]
        } else {
            unknown()
        };
    } else if !second.givens().is_full() {
        first.add_progress(second.givens());
        first.notes = first.notes.or(second.notes);
    }
    vec![Ok(first)]
}

/// A puzzle whose blanks are spaces, of which an editor may have trimmed the last.
pub fn with_space_blanks(line: u64, text: &str) -> Option<Found> {
    let fields = text
        .split([',', ';', '\t', '"', '\''])
        .filter(|it| it.len() >= 60 && it.contains("  "));
    let mut sized = fields.flat_map(|field| [9, 12, 16].map(|side| (field, side)));
    sized.find_map(|(field, side)| {
        let (cells, rest) = field.split_at_checked(field.len().min(side * side))?;
        let digits = cells
            .matches(|c: char| c != '0' && c.is_digit(side as u32 + 1))
            .count();
        let is_alone = rest.trim().is_empty()
            || rest.starts_with(' ') && rest.trim().starts_with(char::is_alphabetic);
        let is_candidates = cells.split_whitespace().count() == side
            && cells.split_whitespace().all(|it| it.as_bytes().is_sorted());
        let is_line = is_alone
            && cells.len() * 4 > side * side * 3
            && digits + cells.matches(' ').count() == cells.len();
        let draft = cells::from_word(line, &format!("{cells:0$}", side * side)).ok()?;
        (is_line && !is_candidates && digits > side + 2 && (draft.is_sound() || cells.len() == 81))
            .then_some(Ok(draft))
    })
}
