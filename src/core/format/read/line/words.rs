//! Lines in which every blank has a mark, so that separators do not matter.

use super::cells::{MIN_ROW, is_prose};
use super::label;
use crate::format::read::token::{Token, is_cell};

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|!:/\\\"'`[](){}&=".contains(character)
}

/// A token for each word, or for each character where the words are runs such as `53. .7. ...`.
pub fn split(line: &str) -> Vec<Token> {
    // In a framed grid, brackets point out some of a cell's candidates.
    let has_bars = line.contains('|');
    let splits = |c| is_separator(c) && !(has_bars && "()[]{}".contains(c));
    let words = line.split(splits).filter(|word| !matches!(*word, "" | "+"));
    let words: Vec<_> = words.collect();
    let words = match &words[..] {
        [first, cells @ .., last] if first == last && label::is_letter(first) => cells,
        [label, run] if label.len() <= 2 && matches!(run.len(), 8..=10) && !is_prose(label) => {
            &words[1..]
        }
        all => all,
    };
    if words.len() < MIN_ROW {
        return characters(words);
    }
    let tokens: Vec<_> = words.iter().map(|word| Token::from_word(word)).collect();
    let is_run = |(word, token): &(&&str, &Token)| {
        // `146` is a cell's candidates in a row, and three cells in a line of 27 words.
        let is_no_cell = token.is_bad() || (words.len() > 25 && !token.is_blank());
        word.len() > 2 && word.chars().all(is_cell) && is_no_cell
    };
    let runs = words.iter().zip(&tokens).filter(is_run).count();
    if words.len() == 81 || runs * 2 < words.len() {
        tokens
    } else {
        characters(words)
    }
}

/// A token for each character up to a remark, and one for each of the remark's words.
fn characters(words: &[&str]) -> Vec<Token> {
    let starts_remark = |word: &&str| is_prose(word) && word.len() < 25;
    let (cells, remark) =
        words.split_at(words.iter().position(starts_remark).unwrap_or(words.len()));
    let mut tokens = Token::from_run(&without_dividers(cells.concat()));
    // Figures before a word are part of the phrase, unless they are a whole row or puzzle.
    if !remark.is_empty() && !matches!(tokens.len(), 9 | 81) {
        tokens.retain(Token::is_bad);
    }
    tokens.extend(remark.iter().map(|&word| Token::Bad(word.into())));
    tokens
}

/// `run` less a mark that falls only between its cells, its boxes or its rows.
fn without_dividers(run: String) -> String {
    let divides = |mark: &char| {
        let parts: Vec<_> = run.trim_matches(*mark).split(*mark).collect();
        let is_even = parts.iter().all(|part| part.len() == parts[0].len());
        let shape = (parts.len(), parts[0].len());
        is_even && matches!(shape, (9 | 81, 1) | (3 | 27, 3) | (9, 9))
    };
    match ['+', '-', '*', '.', '_', '~'].into_iter().find(divides) {
        Some(mark) => run.replace(mark, ""),
        None => run,
    }
}
