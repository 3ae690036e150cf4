//! Puzzles that are one word each, among other fields.

use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::{ReadError, fault};
use crate::format::read::grid::cells::{self, size_with_area};
use crate::format::read::grid::split::is_separator;
use crate::format::read::grid::token::{is_blank, is_cell};
use crate::format::read::lines::MAX_STRING_BYTES;
use crate::message;

/// Whether `word` is meant as a puzzle of 81 cells or more, well formed or not. Hashes and rules are not.
pub fn is_attempt(word: &str) -> bool {
    let count = |wanted: fn(char) -> bool| word.matches(wanted).count();
    let is_only = |mark| word.bytes().all(|it| it == mark);
    let is_plain = || word.bytes().all(|it| matches!(it, b'0'..=b'9' | b'.'));
    if word.len() < 70 || is_plain() && !is_only(b'.') {
        return word.len() >= 70;
    }
    let length = word.chars().count();
    if count(|c| c.is_alphanumeric() && !is_blank(c) || c == '0') == 0 {
        // HoDoKu's frame starts with a dot too, and goes on in dashes.
        return b".xX".map(is_only).contains(&true) && matches!(length, 70..100 | 144 | 256);
    }
    let is_lettered = count(|c| c.is_alphanumeric() || is_cell(c)) == length;
    let has_one_case = count(char::is_lowercase).min(count(char::is_uppercase)) < 3;
    let is_board = length.isqrt().pow(2) == length || length == 162 || count(is_blank) * 4 > length;
    count(|c| is_cell(c) || c == '+') * 10 >= length * 8 || is_lettered && has_one_case && is_board
}

/// The puzzle that `word` spells, or `None` if it is not meant as one. A small one must be sound.
pub fn in_word(line: u64, word: &str) -> Option<Found> {
    if !is_attempt(word) {
        size_with_area(word.len())?;
        let least = if word.len() == 16 { 4 } else { 1 };
        let draft = cells::from_word(line, word).ok()?;
        let is_puzzle = draft.is_sound() && draft.givens().filled().len() >= least;
        return (is_puzzle || !draft.map.is_empty()).then_some(Ok(draft));
    } else if word.len() > MAX_STRING_BYTES - 8 {
        let kilobytes = MAX_STRING_BYTES >> 10;
        return Some(Err(fault!("read-long-word", line, kilobytes)));
    }
    // It may be in Markdown's bold, or end a sentence.
    let bold = word.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    let sentence = word.strip_suffix('.').filter(|it| !it.contains('.'));
    let bare = bold.or(sentence.filter(|it| it.contains('0')));
    let bare = bare.filter(|it| size_with_area(it.len()).is_some());
    Some(cells::from_word(line, bare.unwrap_or(word)))
}

/// The puzzles among the fields of `text`, each joined with the fields that belong to it.
pub fn in_line(line: u64, text: &str) -> Vec<Found> {
    let is_gap = |c| !matches!(c, '0'..='9' | '.') && (is_separator(c) || c == '<' || c == '>');
    let words = text.split(is_gap).filter(|it| !it.is_empty());
    let (mut found, mut previous, mut sixteens) = (Vec::new(), None, 0);
    for word in words {
        let before = previous.replace(word);
        sixteens += usize::from(word.len() == 16);
        // A forum's jigsaw has its regions straight after its givens.
        if let Some((givens, regions)) = word.split_at_checked(word.len() / 2)
            && givens.len() >= 16
            && size_with_area(givens.len()).is_some()
            && let Some(Ok(regions)) = in_word(line, regions)
            && !regions.map.is_empty()
        {
            found.extend([cells::from_word(line, givens), Ok(regions)]);
            continue;
        }
        let Some(next) = (word.len() >= 16).then(|| in_word(line, word)).flatten() else {
            continue;
        };
        match &next {
            // What is left of a solution says nothing of its puzzle.
            Err(_) if !found.is_empty() && word.len() < 81 && !word.contains(is_blank) => continue,
            // A solution must not pass for a puzzle that was cut short or left out.
            Ok(it) if found.is_empty() && (it.is_full() || !it.map.is_empty()) => {
                let cut = before.filter(|it| it.len() >= 9 && it.contains(['.', '0']));
                let cut = cut.filter(|it| it.chars().all(is_cell));
                let cut = cut.or(text.starts_with([',', ';']).then_some(""));
                found.extend(cut.map(|it| cells::from_word(line, it)));
            }
            _ => {}
        }
        found.push(next);
    }
    // Words of 16 are as likely to be rows of larger grids, or numbers.
    if sixteens > found.len() && found.iter().flatten().any(|it| it.size().get() == 4) {
        return Vec::new();
    }
    let is_list = found.len() > 1 && text.contains('\'');
    joined(found, is_list)
}

/// The puzzles that neighbouring fields make. In a list, two that are the same stay two.
pub fn joined(fields: impl IntoIterator<Item = Found>, is_list: bool) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    for next in fields {
        let is_own = is_list && next.as_ref().ok().is_none_or(Draft::is_puzzle);
        match found.pop_if(|_| !is_own) {
            None => found.push(next),
            Some(Err(error)) => found.push(Err(error)),
            Some(Ok(last)) => found.extend(join(last, next)),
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
    let is_empty = |it: &Draft| it.givens().filled().is_empty();
    let is_earlier = second.leads_to(first.givens()) && first.givens() != second.givens();
    if !first.map.is_empty() || is_earlier && !is_empty(&second) {
        (first, second) = (second, first);
    }
    let is_solution = second.is_full();
    if !second.map.is_empty() {
        return vec![first.with_regions(second.map)];
    } else if !first.leads_to(second.givens()) || is_empty(&first) && !is_solution {
        let two = second.is_puzzle().then(|| vec![Ok(first), Ok(second)]);
        return two.unwrap_or_else(unknown);
    } else if !is_solution {
        first.add_progress(second.givens());
        first.notes = first.notes.or(second.notes);
    }
    vec![Ok(first)]
}

/// A puzzle whose blanks are spaces, of which an editor may have trimmed the last.
pub fn with_space_blanks(line: u64, text: &str) -> Option<Found> {
    let read = |field: &str, side: usize| {
        let (cells, rest) = field.split_at_checked(field.len().min(side * side))?;
        let is_digit = |c: char| c != '0' && c.is_digit(side as u32 + 1);
        let is_cells = cells.chars().all(|c| c == ' ' || is_digit(c));
        let is_enough = cells.matches(is_digit).count() > side + 2;
        let is_remark = rest.starts_with(' ') && rest.trim().starts_with(char::is_alphabetic);
        let is_line = (is_remark || rest.trim().is_empty()) && cells.len() * 4 > side * side * 3;
        let groups = || cells.split_whitespace().map(str::as_bytes);
        let is_candidates = groups().count() == side && groups().all(<[_]>::is_sorted);
        if !is_cells || !is_enough || !is_line || is_candidates {
            return None;
        }
        let draft = cells::from_word(line, &format!("{cells:0$}", side * side)).ok()?;
        (draft.is_sound() || cells.len() == 81).then_some(Ok(draft))
    };
    let fields = text.split([',', ';', '\t', '"', '\'']);
    let mut fields = fields.filter(|it| it.len() >= 60 && it.contains("  "));
    fields.find_map(|field| [9, 12, 16].into_iter().find_map(|side| read(field, side)))
}
