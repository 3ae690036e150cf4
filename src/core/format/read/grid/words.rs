//! Rows in which every blank has a mark, so that separators do not matter.

use std::borrow::Cow;

use super::token::{Token, is_blank, is_cell};
use crate::format::words;
use crate::puzzle::Size;

pub const MIN_ROW: usize = Size::MIN.get();

pub fn is_bracket(character: char) -> bool {
    matches!(character, '[' | ']' | '(' | ')' | '{' | '}')
}

pub fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | '|' | '!' | ':' | '/' | '\\'
    ) || matches!(character, '"' | '\'' | '`' | '&' | '=')
        || is_bracket(character)
}

/// A token for each word, or for each character where the words are runs such as `53. .7. ...`.
pub fn in_words(line: &str) -> Vec<Token> {
    let line = with_spaces_marked(line);
    let has_bars = line.contains('|');
    let words = line.split(|c| is_separator(c) && !(has_bars && is_bracket(c)));
    let words: Vec<_> = words
        .filter(|it| !matches!(*it, "" | "+" | "Just"))
        .collect();
    let mut tokens: Vec<_> = words.iter().map(|it| Token::from_word(it)).collect();
    let is_lettered = is_lettered(&words.concat());
    let is_remark =
        |(word, token): (&&str, &Token)| token.is_bad() && is_prose(word) && !is_lettered;
    let length = words
        .iter()
        .zip(&tokens)
        .position(is_remark)
        .unwrap_or(words.len());
    // A label stands out before runs by its length.
    let has_label = length > 1
        && words[0].len() <= 3
        && !tokens[0].is_bad()
        && (words[0].len() == 1
            || words[1].len() > words[0].len() + 1
            || words[0].ends_with('.') && length > 2)
        && words[1].len() > words[0].len()
        && (words[0].len() == 1 || !line.starts_with('|'));
    let runs = &words[usize::from(has_label)..length];
    let are_even = runs.iter().all(|it| {
        it.len() == runs[0].len()
            && it.len() > 2
            && it.chars().all(|c| c.is_alphanumeric() || is_cell(c))
    });
    let are_cells = tokens[..length]
        .iter()
        .all(|it| matches!(it, Token::Number(_) | Token::Blank(_)))
        && !runs
            .iter()
            .any(|it| it.len() > 2 && it.contains(['_', '*', '-']));
    let are_pairs = length < 9 && are_pairs(runs);
    let bad = tokens[..length].iter().filter(|it| it.is_bad()).count();
    if length >= MIN_ROW
        && bad * 2 < length
        && !are_pairs
        && (are_cells || !are_even || bad == 0 && length == 9)
        || length == 1 && are_cells && (words[0].len() == 2 || words[0].contains(|c| !is_cell(c)))
    {
        return tokens;
    }
    let cells = Token::from_run(&without_dividers(runs.concat()));
    // Such as `P12`, `v1.2` or Simple Sudoku's `I388`.
    if cells.len() < 7
        && !is_lettered
        && !has_bars
        && !line.contains("  ")
        && cells.len() > 1
        && matches!(cells[0], Token::Letter(_) | Token::Bad(_))
        && !matches!(cells[0], Token::Letter('o' | 'O'))
    {
        return vec![Token::Bad("No.".into())];
    }
    tokens.splice(usize::from(has_label)..length, cells);
    tokens
}

/// Whether `word` has several letters, names a cell or is an arrow, and so is no slip of the hand.
pub fn is_prose(word: &str) -> bool {
    let letters = word
        .matches(|c: char| c.is_alphabetic() && !is_cell(c))
        .count();
    let is_short_word = letters == 1 && word.len() > 1 && word.chars().all(char::is_alphabetic);
    let is_word = letters > 1 || is_short_word || word.starts_with("No.");
    is_word && !word.starts_with('#')
        || word.starts_with(['<', '←'])
        || words::cell(word, Size::MAX).is_some()
}

/// Whether the words are boxes that are two cells wide. Only a grid above 9 x 9 pads its numbers.
pub fn are_pairs(words: &[&str]) -> bool {
    let is_pair = |word: &&str| {
        word.len() == 2
            && *word != "-1"
            && word.chars().all(|c| is_cell(c) || c.is_ascii_hexdigit())
    };
    (2..9).contains(&words.len())
        && words.iter().all(is_pair)
        && !words.iter().all(|it| it.ends_with('.') && *it != "..")
}

/// Whether the letters in `run` are digits: `A` to `G` beside figures, or further ones by themselves.
fn is_lettered(run: &str) -> bool {
    let letters: Vec<_> = run
        .bytes()
        .filter(|it| it.is_ascii_alphabetic() && !is_blank((*it).into()))
        .collect();
    let has_figures = run.contains(|c| matches!(c, '1'..='9'));
    let last = if run.len() >= 25 {
        b'Z'
    } else if has_figures {
        b'G'
    } else {
        b'P'
    };
    let has_one_case =
        letters.iter().all(u8::is_ascii_uppercase) || letters.iter().all(u8::is_ascii_lowercase);
    let blanks = run.matches(['.', '0', '*', '_', '-']).count();
    let repeats = || (1..letters.len()).any(|at| letters[..at].contains(&letters[at]));
    let is_map = run.len() >= 6
        && letters.len() == run.len()
        && letters
            .iter()
            .all(|it| usize::from(it.to_ascii_uppercase() - b'A') < run.len());
    let is_like_row = is_map && letters.windows(2).any(|it| it[0] == it[1])
        || blanks * 4 > run.len() && (run.len() >= 10 || run.len() >= 6 && !run.contains('0'))
        || run.len() >= 9 && (!repeats() || has_figures && run.len() >= 20);
    let is_all_cells = run.chars().all(|c| c.is_ascii_alphabetic() || is_cell(c));
    is_all_cells
        && has_one_case
        && letters.iter().all(|it| it.to_ascii_uppercase() <= last)
        && is_like_row
}

/// `line` with dots for the spaces in its strings, if those are blanks: `'53  7    '`.
fn with_spaces_marked(line: &str) -> Cow<'_, str> {
    let strings = || line.split(['"', '\'']).enumerate();
    let is_row = |it: &str| {
        it.len() >= MIN_ROW
            && it
                .chars()
                .all(|c| c == ' ' || c.is_ascii_hexdigit() && c != '0' || c == 'G')
    };
    if !strings()
        .any(|(at, it)| at % 2 == 1 && is_row(it) && (it.contains("  ") || it.trim() != it))
    {
        return line.into();
    }
    let marked = strings().map(|(at, it)| {
        if at % 2 == 1 && is_row(it) {
            it.replace(' ', ".")
        } else {
            it.into()
        }
    });
    marked.collect::<Vec<_>>().join("'").into()
}

/// `run` less a `+` that falls only between its boxes, or a mark that falls only between its rows.
fn without_dividers(run: String) -> String {
    let divides = |mark: &char| {
        let lengths: Vec<_> = run.trim_matches(*mark).split(*mark).map(str::len).collect();
        let is_grid =
            lengths.len() * lengths[0] == 81 || lengths.len() == lengths[0] && lengths.len() > 5;
        lengths.len() > 1 && lengths.iter().all(|&it| it == lengths[0]) && (is_grid || *mark == '+')
    };
    match ['+', '-', '*', '.', '_', '~'].into_iter().find(divides) {
        Some(mark) => run.replace(mark, ""),
        None => run,
    }
}
