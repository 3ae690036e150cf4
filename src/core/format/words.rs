//! Titles and other text from outside, made safe to keep and to show.

use std::borrow::Cow;

use crate::puzzle::{Cell, Size};

/// The most characters of a title or an author's name that are read.
pub const MAX_TITLE_CHARS: usize = 200;
/// The most characters of a setter's rules that are read.
pub const MAX_RULESET_CHARS: usize = 10_000;

/// The name of a collection that has none, where one is needed. It is not read as a title.
pub const NO_NAME: &str = "Sudoku Lab";

/// Whether a terminal would act on `character`, or reorder the line for it.
pub fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` as it can safely be shown on a terminal: on one line, with escape codes and other
/// control characters spelt out.
///
/// ```
/// assert_eq!(sudoku_lab::format::printable("a\x1b[2Jé\n"), "a\\u{1b}[2Jé\\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_command) {
        return text.into();
    }
    let spell = |character: char| match is_command(character) {
        true => character.escape_default().to_string(),
        false => character.into(),
    };
    text.chars().map(spell).collect::<String>().into()
}

/// `text` without line breaks and the other characters that XML forbids, if any of it is left.
pub fn one_line(text: &str) -> Option<String> {
    let is_gap = |c: char| c.is_control() || matches!(c, ' ' | '\u{fffe}' | '\u{ffff}');
    let words: Vec<_> = text.split(is_gap).filter(|w| !w.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// The first `count` characters of `text`.
pub fn first_chars(text: &str, count: usize) -> &str {
    (text.char_indices().nth(count)).map_or(text, |(end, _)| &text[..end])
}

/// A title or a name, as it is kept.
pub fn title(text: &str) -> Option<String> {
    one_line(first_chars(text.trim_start(), MAX_TITLE_CHARS))
}

/// A setter's rules, as they are kept: with their line breaks.
pub fn ruleset(text: &str) -> Option<String> {
    let lines = first_chars(text.trim(), MAX_RULESET_CHARS).lines();
    let lines: Vec<_> = lines.map(|it| one_line(it).unwrap_or_default()).collect();
    Some(lines.join("\n").trim().to_owned()).filter(|text| !text.is_empty())
}

const FIGURES: &str = "0123456789.";
const SMALL_FIGURES: &str = "₀₁₂₃₄₅₆₇₈₉․";

fn swap(text: &str, from: &str, to: &str) -> String {
    let twin = |character| {
        from.chars()
            .zip(to.chars())
            .find(|pair| pair.0 == character)
    };
    text.chars()
        .map(|it| twin(it).map_or(it, |pair| pair.1))
        .collect()
}

/// `text` with look-alikes for its digits and dots, which no program takes for cells.
pub fn with_small_figures(text: &str) -> String {
    swap(text, FIGURES, SMALL_FIGURES)
}

/// The inverse of [`with_small_figures`].
pub fn with_plain_figures(text: &str) -> String {
    swap(text, SMALL_FIGURES, FIGURES)
}

/// `text` in quotes for a message: short, and with nothing that a terminal would act on.
pub fn quoted(text: &str) -> String {
    format!("{:?}", first_chars(text, 40))
}

/// Whether `word`, in either case, is one of those that `list` has between its spaces.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

/// Whether a title or a key says that what it names is a solution.
pub fn names_solution(name: &str) -> bool {
    let name = name.to_lowercase();
    ["solution", "solved", "answer"]
        .iter()
        .any(|word| name.contains(word))
        && !name.contains("unsolved")
}

/// The cell that `r1c3` names in either case, if it is on the board.
pub fn cell(name: &str, size: Size) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    size.cell(index(row)?, index(column)?)
}
