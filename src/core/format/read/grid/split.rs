//! Splits a line of ASCII into cells, whatever sets them apart, or finds that it is prose.
//!
//! A cell is a field, where a blank may be an empty one; or else a word; or else a character of a
//! run such as `53. .7. ...`.

use std::borrow::Cow;

use super::cells::size_with_area;
use super::frame;
use super::row::Row;
use super::token::{Token, is_blank, is_cell};
use crate::format::words;
use crate::puzzle::Size;

const MIN_ROW: usize = Size::MIN.get();
pub const BARS: [char; 3] = ['|', '!', ':'];

fn is_bracket(character: char) -> bool {
    matches!(character, '[' | ']' | '(' | ')' | '{' | '}')
}

pub fn is_separator(c: char) -> bool {
    let is_quote = matches!(c, '"' | '\'' | '`');
    let is_stroke = matches!(c, '|' | '!' | ':' | '/' | '\\' | '&' | '=');
    matches!(c, ' ' | '\t' | ',' | ';') || is_quote || is_stroke || is_bracket(c)
}

/// The rows on a line: one for each list of cells, or else the line itself.
pub fn rows(line: u64, text: &str) -> Vec<Row> {
    // In a framed grid, brackets point out some of a cell's candidates.
    if text.contains(is_bracket) && (!text.contains('|') || text.contains(',')) {
        let has_options = text.contains("Some(");
        let lists = text.split(|c| is_bracket(c) && !(has_options && matches!(c, '(' | ')')));
        let lists = lists.filter_map(|it| row(line, it.trim_matches([' ', '|'])));
        let lists: Vec<_> = lists.filter(|it| it.width() >= MIN_ROW).collect();
        // `[1 2 3 4] [5 6 7 8]` is one row, with its boxes in brackets.
        let is_nested = [",", "[[", "(("].iter().any(|it| text.contains(it));
        if !lists.is_empty() && (is_nested || !(2..=4).contains(&lists.len())) {
            return lists;
        } else if text.trim_start().starts_with('[') && text.contains("][") {
            let barred = text.replace("] [", "!").replace("][", "|");
            return Vec::from_iter(row(line, &barred.replace(['[', ']'], "|")));
        }
    }
    let text = unlabelled(text);
    let is_code = text.contains(" = ") && text.contains(char::is_alphabetic);
    Vec::from_iter(row(line, text).filter(|_| !is_code))
}

/// `line` without what names it: `Row 1:`, `r1`, `1)`, `Puzzle 3:` or YAML's dashes. A bare number
/// or letter can only be told from a cell by the other rows, so it stays.
fn unlabelled(line: &str) -> &str {
    let text = line.trim_start_matches([' ', '"']);
    let unnamed = text.trim_start_matches(char::is_alphabetic);
    let (name, number) = (&text[..text.len() - unnamed.len()], unnamed.trim_start());
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = text.trim_start_matches("- ");
    let is_item = (1..=4).contains(&(text.len() - item.len())) && item.parse::<u8>().is_ok();
    let cells = match &*name.to_ascii_lowercase() {
        "" if is_item && item.len() <= 2 => return item,
        "r" | "row" | "line" if rest != number => rest.trim_start_matches([':', '.', ')', '"']),
        "" if rest.matches(':').count() < 2 => rest.strip_prefix([':', ')']).unwrap_or(""),
        name if name.chars().all(is_blank) => "",
        _ => match text.split_once([':', '=']) {
            Some((_, cells)) if cells.matches(is_cell).count() > 25 => return cells,
            _ => "",
        },
    };
    let is_apart = cells.starts_with([' ', '|', ',', ';', '\t']);
    if is_apart { cells } else { line }
}

/// The cells of one row, or of a whole puzzle, up to any remark after them.
pub fn row(line: u64, text: &str) -> Option<Row> {
    // Most rows are figures and dots, with nothing but spaces and bars between them.
    let is_plain = |it| matches!(it, b'0'..=b'9' | b'.' | b' ' | b'|');
    if text.bytes().all(is_plain)
        && text.len() < 36
        && (text.contains(". .") || !text.contains('|'))
    {
        return in_words(line, text);
    }
    let text = plainer(text);
    let fields = in_fields(line, &text).or_else(|| between_bars(line, &text));
    let has_fields = fields.is_some();
    let mut row = fields.or_else(|| in_words(line, &text))?;
    let is_remark = |token: &Token| matches!(token, Token::Bad(word) if is_prose(word));
    // A puzzle's fields may start with its name.
    if row.width() > 26 && row.tokens[0].is_bad() && size_with_area(row.width() - 1).is_some() {
        row.tokens.remove(0);
    }
    if let Some(at) = row.tokens.iter().position(is_remark) {
        let (before, after) = row.tokens.split_at(at);
        let is_number = |it: &Token| matches!(it, Token::Number(_) | Token::Blank('0'));
        let others = if at < MIN_ROW { &row.tokens } else { after };
        let is_among_cells = row.width() >= MIN_ROW && others.iter().any(is_number);
        // Figures before a word are part of the phrase, unless they look like a row.
        let is_marked = before.iter().filter(|it| !it.is_figure()).count() > 1;
        let is_row = has_fields || is_marked || at >= 6 || text.contains('<');
        match at >= MIN_ROW && is_row && before.iter().any(|it| *it != Token::Empty) {
            // Among a sheet's cells, a word is one that has gone wrong.
            _ if has_fields && is_among_cells => {}
            true => row.tokens.truncate(at),
            false => return None,
        }
    }
    let (bad, written) = (row.count(Token::is_bad), row.written().count());
    // Such as `1234,,,,` and `c1,c2,…,c81`.
    let is_title = has_fields && written == 1 && row.count(Token::is_marks) == 1;
    let is_heads = written > 25 && bad > 2 && row.count(Token::is_blank) < 2;
    (bad * 2 <= written && !is_title && !is_heads).then_some(row)
}

/// `text` without the ends that LaTeX and C give a row, with dots for the spaces in a string if
/// those are blanks, and with bars for a mark that falls only between boxes or rows.
fn plainer(text: &str) -> Cow<'_, str> {
    let text = text.split("\\\\").next().unwrap_or(text);
    let text = text.trim_end_matches('\\');
    let may_divide = |&mark: &char| (mark == '+' || text.len() > 40) && text.contains(mark);
    let divides = |&mark: &char| {
        let lengths = || text.trim().trim_matches(mark).split(mark).map(str::len);
        let (count, first) = (lengths().count(), lengths().next().unwrap_or(0));
        let is_board = count == first && count > 5 || count * first == 81;
        count > 1 && (mark == '+' || is_board) && lengths().all(|it| it == first)
    };
    let is_spaced = |it: &str| {
        let is_cells = it.chars().all(|c| matches!(c, ' ' | '1'..='9' | 'A'..='G'));
        is_cells && it.len() >= MIN_ROW && (it.contains("  ") || it.trim() != it)
    };
    let parts = || text.split(['"', '\'']);
    if parts().skip(1).step_by(2).any(is_spaced) {
        let strings = parts().skip(1).step_by(2).map(|it| it.replace(' ', "."));
        strings.collect::<Vec<_>>().join(" ").into()
    } else if text.contains("\\n") || text.contains("->") {
        text.replace("\\n", " ").replace("->", "  ").into()
    } else if let Some(mark) = "+-*._~".chars().filter(may_divide).find(divides) {
        text.replace(mark, "|").into()
    } else if text.starts_with('|') && text.ends_with("|.") {
        text[..text.len() - 1].into()
    } else {
        text.into()
    }
}

/// The row that these `parts` of `text` make. The `runs` among them have a cell to a character.
fn of_parts(line: u64, text: &str, parts: &[&str], runs: std::ops::Range<usize>) -> Row {
    let (mut row, mut end) = (Row::new(line, Vec::with_capacity(16), text), 0);
    for (at, part) in parts.iter().enumerate() {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        row.walls.push(frame::weight(&text[end..start]) * at.min(1));
        match runs.contains(&at) {
            true => row.tokens.extend(Token::from_run(part)),
            false => row.tokens.push(Token::from_word(part)),
        }
        row.walls.resize(row.tokens.len(), 0);
        end = start + part.len();
    }
    row
}

/// A spreadsheet's row, or a list with commas.
pub fn in_fields(line: u64, text: &str) -> Option<Row> {
    let is_group = |token: &Token| match token {
        Token::Bad(it) => it.len() > 2 && it.chars().all(|c| is_cell(c) || is_separator(c)),
        _ => false,
    };
    let read = |delimiter| {
        let mut is_quoted = false;
        let fields = text.split(|c| {
            is_quoted ^= c == '"';
            c == delimiter && !is_quoted
        });
        let fields: Vec<_> = fields.filter(|it| it.trim() != "|").collect();
        let row = of_parts(line, text, &fields, 0..0);
        // The fields may be boxes or whole rows, or one row that is only indented.
        let (groups, is_short) = (row.count(is_group), row.width() < MIN_ROW);
        let is_indented = groups == 1 && row.written().count() == 1 && text.starts_with('\t');
        let is_open = row.tokens.ends_with(&[Token::Empty]);
        let is_word = is_open || groups + row.count(Token::is_marks) > 0;
        let are_cells = !is_short || !is_word || text.starts_with([',', ';']);
        (groups < 2 && !is_indented && are_cells && !text.contains(['[', ']'])).then_some(row)
    };
    let delimiters = ['\t', ';', '&', ','].into_iter();
    delimiters.filter(|&it| text.contains(it)).find_map(read)
}

/// A table's row, with a bar after each cell.
fn between_bars(line: u64, text: &str) -> Option<Row> {
    let mut fields: Vec<_> = text.split(BARS).collect();
    // Among padded fields, one without width is the inside of a double bar.
    if fields.iter().any(|it| it.len() > 1 && it.contains(' ')) {
        let (last, mut numbers) = (fields.len() - 1, 0..);
        fields
            .retain(|it| numbers.next().is_some_and(|at| at == 0 || at == last) || !it.is_empty());
    }
    let is_one_cell = |field: &str| {
        let is_word = field.contains(char::is_lowercase) && !field.contains('.');
        let is_marked_up = field.contains("**") || field.contains("NA");
        let is_short = field.len() < 3 || field.len() == 3 && fields.len() > 11;
        !field.contains(' ') && (is_short || is_word || is_marked_up)
    };
    let least = MIN_ROW + 2 * usize::from(text.starts_with('|'));
    let is_table = fields.len() >= least && fields.iter().all(|it| is_one_cell(it.trim()));
    let boxes = fields
        .iter()
        .filter(|it| it.len() == 2 || !it.trim().is_empty());
    (is_table && !are_pairs(&Vec::from_iter(boxes.copied())))
        .then(|| of_parts(line, text, &fields, 0..0))
}

/// A row in which every blank has a mark, so that its separators do not matter.
fn in_words(line: u64, text: &str) -> Option<Row> {
    let has_bars = text.contains('|');
    let mut words = Vec::with_capacity(16);
    let parts = text.split(|c| is_separator(c) && !(has_bars && is_bracket(c)));
    words.extend(parts.filter(|it| !matches!(*it, "" | "+" | "Just")));
    let read = |runs| of_parts(line, text, &words, runs);
    if words.len() > 1 && words.iter().all(|it| it.len() == 1) {
        return Some(read(0..0));
    } else if words.len() == 1 && words[0].len() > 2 && words[0].chars().all(is_cell) {
        return Some(read(0..1));
    }
    let (row, run) = (read(0..0), words.concat());
    let is_lettered = is_lettered(&run);
    // Such as `B`, `v1.2` or Simple Sudoku's `I388`.
    let is_name = run.len() < 7 && run.starts_with(|c: char| c.is_alphabetic() && !is_cell(c));
    if is_name && !is_lettered && !has_bars && !text.contains("  ") && words.len() < MIN_ROW {
        return None;
    }
    let is_remark = |at: &usize| row.tokens[*at].is_bad() && is_prose(words[*at]) && !is_lettered;
    let length = (0..words.len()).find(is_remark).unwrap_or(words.len());
    // A label stands out before runs by being shorter.
    let longest = if text.starts_with('|') { 1 } else { 3 };
    let has_label = length > 1 && words[0].len() <= longest && words[0].len() < words[1].len();
    let first = usize::from(has_label && row.tokens[0].value().is_some());
    let (runs, tokens) = (&words[first..length], &row.tokens[..length]);
    let is_run = |it: &&str| it.len() > 2 && it.chars().all(|c| c.is_alphanumeric() || is_cell(c));
    let is_even = |it: &&str| is_run(it) && it.len() == runs[0].len();
    let is_plain = |it: &Token| matches!(it, Token::Number(_) | Token::Blank(_));
    let has_marks = |it: &&str| it.len() > 2 && it.contains(['_', '*', '-']);
    let are_plain = tokens.iter().all(is_plain) && !runs.iter().any(has_marks);
    let bad = tokens.iter().filter(|it| it.is_bad()).count();
    let are_cells = match length {
        1 => are_plain,
        ..MIN_ROW => false,
        9 if bad == 0 => true,
        _ => bad * 2 < length && !are_pairs(runs) && (are_plain || !runs.iter().all(is_even)),
    };
    Some(if are_cells { row } else { read(first..length) })
}

/// Whether `word` has several letters, names a cell or is an arrow, and so is no slip of the hand.
fn is_prose(word: &str) -> bool {
    let letters = word.matches(|c: char| c.is_alphabetic() && !is_cell(c));
    let is_short_word = word.len() > 1 && word.chars().all(char::is_alphabetic);
    let is_word = letters.count() > usize::from(!is_short_word) || word.starts_with("No.");
    let names_cell = words::cell(word, Size::MAX).is_some();
    is_word && !word.starts_with('#') || word.starts_with(['<', '←']) || names_cell
}

/// Whether the words are boxes that are two cells wide. Only a grid above 9 x 9 pads its numbers.
fn are_pairs(words: &[&str]) -> bool {
    let is_symbol = |c: char| is_cell(c) || c.is_ascii_hexdigit();
    let is_pair = |word: &&str| word.len() == 2 && *word != "-1" && word.chars().all(is_symbol);
    let are_decimals = words.iter().all(|it| it.ends_with('.') && *it != "..");
    (2..9).contains(&words.len()) && words.iter().all(is_pair) && !are_decimals
}

/// Whether the letters in `run` are digits or regions: `A` to `G` beside figures, or further ones
/// by themselves.
fn is_lettered(run: &str) -> bool {
    let letters = run.replace(is_cell, "").into_bytes();
    let has_figures = run.contains(|c| matches!(c, '1'..='9'));
    let count = match run.len() {
        25.. => 26,
        _ if has_figures => 7,
        _ => 16,
    };
    let are_from = |a: u8, count: usize| letters.iter().all(|it| (a..a + count as u8).contains(it));
    let are_within = |count| are_from(b'A', count) || are_from(b'a', count);
    let has_blanks = run.matches(is_blank).count() * 4 > run.len();
    let repeats = (1..letters.len().min(27)).any(|at| letters[..at].contains(&letters[at]));
    let has_twins = letters.windows(2).any(|it| it[0] == it[1]);
    let is_map = letters.len() == run.len() && has_twins && are_within(run.len().min(16));
    let is_like_row = is_map
        || has_blanks && (run.len() >= 10 || !run.contains('0'))
        || run.len() >= 9 && (!repeats || has_figures && run.len() >= 20);
    run.len() >= 6 && are_within(count) && is_like_row
}
