//! Splits a line of ASCII into cells, whatever sets them apart, or finds that it is prose.

use std::borrow::Cow;

use super::delimited::fields;
use super::token::{Token, is_blank, is_cell};
use super::words::{MIN_ROW, in_words, is_bracket, is_prose};

/// The rows on a line, with the text of each: one for each list of cells, or else the line itself.
pub fn rows(line: &str) -> Vec<(Vec<Token>, Cow<'_, str>)> {
    // Most rows are a run of figures and dots, or have a space after each.
    let is_simple = |it: &u8| matches!(it, b'0'..=b'9' | b'.');
    let is_spaced = || {
        line.as_bytes().windows(2).all(|it| it.contains(&b' '))
            && line.bytes().all(|it| is_simple(&it) || b" |".contains(&it))
    };
    let symbols = || line.bytes().filter(is_simple);
    if line.len() > 2 && symbols().count() == line.len() || line.contains('.') && is_spaced() {
        return vec![(
            symbols().map(|it| Token::from_char(it.into())).collect(),
            line.into(),
        )];
    }
    // In a framed grid, brackets point out some of a cell's candidates.
    if line.contains(is_bracket) && (!line.contains('|') || line.contains(',')) {
        let mut parts = line.split("Some(");
        let mut bare = parts.next().unwrap_or_default().to_owned();
        bare.extend(parts.map(|part| part.replacen(')', "", 1)));
        let lists = bare.split(is_bracket).map(|it| it.trim_matches([' ', '|']));
        let lists = lists.filter_map(|it| {
            Some((
                cells(it).filter(|it| it.len() >= MIN_ROW)?,
                it.to_owned().into(),
            ))
        });
        let lists: Vec<_> = lists.collect();
        // `[1 2 3 4] [5 6 7 8]` is one row, with its boxes in brackets.
        let are_boxes = (2..=4).contains(&lists.len())
            && !line.contains(',')
            && !line.contains("[[")
            && !line.contains("((");
        if !lists.is_empty() && !are_boxes {
            return lists;
        }
    }
    let line = unlabelled(line);
    let is_code = line.contains(" = ") && line.contains(char::is_alphabetic);
    Vec::from_iter(cells(line).filter(|_| !is_code).map(|it| (it, line.into())))
}

/// `line` without what names it: `Row 1:`, `r1`, `1)`, `A |`, `Puzzle 3:` or YAML's dashes. A bare
/// number or letter can only be told from a cell by the other rows, so it stays.
fn unlabelled(line: &str) -> &str {
    let text = line.trim_start_matches([' ', '"']);
    let after_name = text.trim_start_matches(char::is_alphabetic);
    let name = &text[..text.len() - after_name.len()];
    let rest = after_name
        .trim_start_matches(' ')
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.len() < after_name.trim_start_matches(' ').len();
    let names_row = ["r", "row", "line"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(name));
    let rest = match (name.len(), is_numbered, text.split_once([':', '='])) {
        _ if let ["-", "-", cell] | ["-", cell] = text.splitn(4, ' ').collect::<Vec<_>>()[..]
            && cell.len() <= 2
            && cell.parse::<u8>().is_ok() =>
        {
            return cell;
        }
        (1.., _, Some((_, cells)))
            if cells.matches(is_cell).count() > 25 && !name.contains(is_blank) =>
        {
            return cells;
        }
        (1, false, _)
            if !name.contains(is_cell)
                && line.len() - text.len() < 2
                && after_name.len() - rest.len() < 2
                && rest.starts_with(['|', ':'])
                && rest.split('|').any(|it| it.len() > 4) =>
        {
            return after_name;
        }
        (1.., true, _) if names_row => rest.trim_start_matches([':', '.', ')', '"']),
        (0, true, _) if rest.matches(':').count() < 2 => {
            rest.strip_prefix([':', ')']).unwrap_or("")
        }
        _ => "",
    };
    if rest.starts_with([' ', '|', ',', ';', '\t']) {
        rest
    } else {
        line
    }
}

/// The cells of one row, or of a whole puzzle.
pub fn cells(text: &str) -> Option<Vec<Token>> {
    // LaTeX ends a row with two backslashes, and C has `\n` and continues a line with one.
    let text = text
        .split("\\\\")
        .next()?
        .trim_end_matches('\\')
        .replace("\\n", " ")
        .replace("->", "  ");
    let fields = fields(&text);
    let has_fields = fields.is_some();
    let mut tokens = fields.unwrap_or_else(|| in_words(&text));
    let is_remark = |token: &Token| matches!(token, Token::Bad(word) if is_prose(word));
    // A puzzle's fields may start with its name.
    if tokens.len() > 26
        && tokens[0].is_bad()
        && (tokens.len() - 1).isqrt().pow(2) == tokens.len() - 1
    {
        tokens.remove(0);
    }
    // A word with cells on both sides of it in a sheet is a cell that has gone wrong.
    let figures = |tokens: &[Token]| tokens.iter().filter(|it| it.value().is_some()).count();
    let is_cell = |at: usize| {
        has_fields
            && (figures(&tokens[at..]) > usize::from(at == 0)
                || at < MIN_ROW && figures(&tokens[..at]) > 0)
    };
    if let Some(length) = tokens.iter().position(is_remark).filter(|&at| !is_cell(at)) {
        // Figures before a word are part of the phrase, unless they look like a row.
        let is_marked = tokens[..length].iter().filter(|it| !it.is_figure()).count() > 1;
        let is_row = has_fields
            || is_marked
            || length >= 9
            || text.contains('<')
            || text.split(' ').nth(6).is_some();
        tokens.truncate(length);
        if !is_row || length < MIN_ROW || tokens.iter().all(|it| *it == Token::Empty) {
            return None;
        }
    }
    let count = |wanted: fn(&Token) -> bool| tokens.iter().filter(|it| wanted(it)).count();
    let (bad, written) = (count(Token::is_bad), count(|it| *it != Token::Empty));
    // A title such as `1234,,,,` is no row of candidates.
    let is_title = has_fields && written == 1 && count(|it| matches!(it, Token::Marks(_))) == 1;
    // Such as `c1,c2,…,c81`.
    let is_heads = written > 25 && bad > 2 && count(|it| matches!(it, Token::Blank(_))) < 2;
    (bad * 2 <= written && !is_title && !is_heads).then_some(tokens)
}
