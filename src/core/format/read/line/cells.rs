//! Splits one line into cells, whatever sets them apart, or finds that it is prose.

use super::{fields, words};
use crate::format::read::token::{Token, is_blank, is_cell};

/// A line with fewer cells than this is no row with a slip in it.
pub const MIN_ROW: usize = 7;

/// The cells of a line that has been through `clean::to_ascii`, or `None` if it is prose.
pub fn split(line: &str) -> Option<Vec<Token>> {
    // LaTeX ends a row with two backslashes, and C continues a line with one.
    let line = line.split("\\\\").next()?.trim_end_matches([' ', '\\']);
    let mut tokens = fields::split(line).unwrap_or_else(|| words::split(line));
    if is_wider_row(&tokens) {
        return Some(tokens);
    }
    drop_remark(&mut tokens);
    let has_label = matches!(tokens.len(), 10 | 82) && tokens[0].is_bad();
    if has_label {
        tokens.remove(0);
    }
    are_cells(&tokens).then_some(tokens)
}

/// Whether `word` has several letters, or is an arrow, and so is no slip of the hand.
pub fn is_prose(word: &str) -> bool {
    let count = |wanted: fn(char) -> bool| word.chars().filter(|&c| wanted(c)).count();
    let letters = count(|c| c.is_alphabetic() && !is_blank(c) && !matches!(c, 'o' | 'O'));
    // Larger grids use letters for digits.
    let is_lettered_row = match word.len() {
        ..=3 => false,
        16 => count(is_cell) >= 4,
        _ => count(is_cell) > 0 && count(char::is_lowercase) == 0,
    };
    let is_short_word = letters == 1 && word.len() > 1 && count(char::is_alphabetic) == word.len();
    (letters > 1 && !is_lettered_row)
        || is_short_word
        || word.starts_with(['<', '←'])
        || word.starts_with("No.")
}

fn is_word(token: &Token) -> bool {
    matches!(token, Token::Bad(text) if is_prose(text))
}

/// Whether the tokens are a row of a grid larger than 9 x 9.
fn is_wider_row(tokens: &[Token]) -> bool {
    matches!(tokens.len(), 12 | 16 | 25)
        && !tokens.iter().any(is_word)
        && tokens
            .iter()
            .any(|token| !token.is_bad() && *token != Token::Empty)
}

/// Cuts off whatever follows a whole row or puzzle, if it starts with something other than a cell.
fn drop_remark(tokens: &mut Vec<Token>) {
    for length in [81, 9] {
        let (cells, rest) = tokens.split_at_checked(length).unwrap_or_default();
        let remark = rest.iter().find(|token| **token != Token::Empty);
        if remark.is_some_and(Token::is_bad) && !cells.iter().any(Token::is_bad) {
            tokens.truncate(length);
        }
    }
}

/// Whether the tokens are cells, with a slip or two at most.
fn are_cells(tokens: &[Token]) -> bool {
    let count = |wanted: fn(&Token) -> bool| tokens.iter().filter(|token| wanted(token)).count();
    let (bad, written) = (count(Token::is_bad), count(|token| *token != Token::Empty));
    // Such as `P12`, or Simple Sudoku's `I388`.
    let is_code = tokens.len() < MIN_ROW && tokens.first().is_some_and(Token::is_bad);
    let is_phrase = tokens.len() < 9 && count(is_word) > 0;
    // Such as `c1,c2,…,c81`.
    let is_heads = tokens.len() > 25 && bad > 2 && count(Token::is_blank) <= 1;
    bad * 3 <= written && !is_code && !is_phrase && !is_heads
}
