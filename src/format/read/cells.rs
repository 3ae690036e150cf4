//! Splits one line into cells, whatever sets them apart.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::token::{Token, is_blank, is_cell};

/// With fewer words than this, a line's characters are its cells: `53. .7. ...`.
const MIN_WORDS: usize = 7;

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|!:/\\\"'`[](){}&=".contains(character)
}

/// The cells of a line that has been through `clean::to_ascii`, or `None` if it is prose.
pub fn split(line: &str) -> Option<Vec<Token>> {
    // LaTeX ends a row with two backslashes, and C continues a line with one.
    let line = line.split("\\\\").next()?.trim_end_matches([' ', '\\']);
    let is_comment = |token: &Token| matches!(token, Token::Bad(text) if is_prose(text));
    let mut tokens = delimited(line).unwrap_or_else(|| spaced(line));
    for length in [81, 9] {
        let (cells, rest) = tokens.split_at_checked(length).unwrap_or_default();
        let remark = rest.iter().find(|token| **token != Token::Empty);
        if remark.is_some_and(Token::is_bad) && !cells.iter().any(Token::is_bad) {
            let is_wider_grid =
                matches!(tokens.len(), 12 | 16 | 25) && !remark.is_some_and(is_comment);
            tokens.truncate(if is_wider_grid { usize::MAX } else { length });
        }
    }
    if matches!(tokens.len(), 10 | 82) && tokens[0].is_bad() {
        tokens.remove(0);
    }
    let bad = tokens.iter().filter(|token| token.is_bad()).count();
    let written = tokens
        .iter()
        .filter(|token| **token != Token::Empty)
        .count();
    let words = tokens.iter().filter(|token| is_comment(token)).count();
    let is_wider_grid = matches!(tokens.len(), 12 | 16 | 25) && words == 0 && bad < written;
    let has_few_slips = bad * 3 <= written && (words == 0 || tokens.len() >= 9);
    // Such as `P12`, or Simple Sudoku's `I388`.
    let is_code = tokens.len() < MIN_WORDS && tokens.first().is_some_and(Token::is_bad);
    ((has_few_slips && !is_code) || is_wider_grid).then_some(tokens)
}

/// Whether `word` has two letters in a row, or is an arrow, and so is no slip of the hand.
fn is_prose(word: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !is_blank(c) && c != 'o' && c != 'O';
    let letters = word.chars().filter(|&c| is_letter(c)).count();
    let is_shouted = word.len() > 3 && !word.contains(char::is_lowercase) && word.contains(is_cell);
    (letters > 1 && !is_shouted) || word.starts_with(['<', '←'])
}

/// `line` without a name for its row: `A`, `r1`, `Row 1:`, `1)`, `[1,]`, `grid[0] =` or a bullet.
pub fn without_label(line: &str) -> &str {
    let text = line.trim_start_matches(' ');
    let name_length = text
        .find(|c: char| !c.is_alphabetic())
        .unwrap_or(text.len());
    let (name, rest) = text.split_at(name_length);
    let is_row_name = ["row", "line", "r"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(name));
    let numbered = if name.len() > 1 {
        rest.trim_start()
    } else {
        rest
    };
    let after_number = numbered.strip_prefix(|c: char| c.is_ascii_digit());
    let after_label = match (name, after_number) {
        (_, Some(after)) if is_row_name => Some(after),
        ("", Some(after)) => after
            .strip_prefix(')')
            .or_else(|| after.strip_prefix(':').filter(|cells| !cells.contains(':'))),
        ("", None) if text.starts_with("- [") => Some(&text[2..]),
        ("", None) if text.get(2..4) == Some(",]") => Some(&text[4..]),
        _ if is_letter(name) && rest.trim_start().starts_with(['|', ':']) => Some(rest),
        _ => text.split_once("] =").map(|(_, after)| after),
    };
    let after_label = after_label.map(|after| after.strip_prefix([':', '.', ')']).unwrap_or(after));
    // After a delimiter the label is a field, and goes the way of the other spare fields.
    let stands_apart = |after: &&str| after.starts_with([' ', '|', '[']);
    after_label.filter(stands_apart).unwrap_or(line)
}

/// Whether `word` is a letter that may name a row.
fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'K' | b'a'..=b'k'])
}

/// The fields of a line from a spreadsheet or a table, where a blank may be an empty field.
fn delimited(line: &str) -> Option<Vec<Token>> {
    let count = |delimiter| line.bytes().filter(|&byte| byte == delimiter).count();
    let most = |delimiter: &u8| count(*delimiter);
    let delimiter = [b'&', b',', b';', b'\t'].into_iter().max_by_key(most)?;
    let fields = if line.contains("][") || line.contains("] [") {
        let fields = line.trim().strip_prefix('[')?.strip_suffix(']')?.split(']');
        let fields = fields.map(|field| field.trim_start().trim_start_matches('[').to_owned());
        Some(fields.collect::<Vec<_>>()).filter(|fields| fields.len() >= MIN_WORDS)?
    } else if count(delimiter) >= 4 || (count(delimiter) > 0 && line.starts_with([',', ';'])) {
        let inner = line.trim_matches(' ').strip_prefix(['[', '(', '{']);
        let inner = inner.and_then(|inner| {
            inner
                .trim_end_matches([',', ';'])
                .strip_suffix([']', ')', '}'])
        });
        let mut fields = csv_fields(inner.unwrap_or(line), delimiter);
        fields.retain(|field| field.trim() != "|");
        fields
    } else {
        between_bars(line)?
    };
    let mut tokens: Vec<_> = fields.iter().map(|field| Token::from_word(field)).collect();
    let is_several = |(field, token): (&String, &Token)| {
        let is_cells = |c| is_cell(c) || is_separator(c);
        token.is_bad() && field.trim().len() > 2 && field.chars().all(is_cells)
    };
    let several = fields
        .iter()
        .zip(&tokens)
        .filter(|&pair| is_several(pair))
        .count();
    let is_bracketed =
        |token: &Token| matches!(token, Token::Bad(text) if text.contains(['[', ']', '{', '}']));
    if several > 1 || tokens.iter().any(is_bracketed) {
        return None;
    }
    // A title such as `2024,,,,` is no row of candidates.
    let mut written = tokens
        .iter_mut()
        .zip(&fields)
        .filter(|(token, _)| **token != Token::Empty);
    if let (Some((token @ Token::Marks(_), field)), None) = (written.next(), written.next()) {
        *token = Token::Bad(field.clone());
    }
    Some(tokens)
}

fn csv_fields(line: &str, delimiter: u8) -> Vec<String> {
    if !line.contains('"') {
        return line
            .split(char::from(delimiter))
            .map(String::from)
            .collect();
    }
    let mut reader = ReaderBuilder::new().delimiter(delimiter).nfa(true).build();
    let record = format!("{line}\n");
    let (mut input, mut field) = (record.as_bytes(), vec![0; record.len()]);
    let mut fields = Vec::new();
    loop {
        let (result, read, written) = reader.read_field(input, &mut field);
        input = &input[read..];
        fields.push(String::from_utf8_lossy(&field[..written]).into_owned());
        if result != (ReadFieldResult::Field { record_end: false }) {
            return fields;
        }
    }
}

/// The fields of a row that has a bar beside every cell, as Markdown and boxed grids do.
fn between_bars(line: &str) -> Option<Vec<String>> {
    let mut fields: Vec<_> = line.trim_matches(' ').split(['|', ':', '!']).collect();
    if fields.len() < MIN_WORDS + 2 {
        return None;
    }
    // LaTeX's `sudoku` package ends each row with a full stop.
    if let ["", _, _, _, _, _, _, _, _, _, stop @ "."] = &mut fields[..] {
        *stop = "";
    }
    let is_padded = fields.iter().any(|field| field.starts_with(' '));
    let starts_with_bar = line.starts_with('|') && is_padded;
    if let ["", inner @ .., ""] = &fields[..]
        && (fields.len() > 9 || starts_with_bar)
    {
        fields = inner.to_vec();
    }
    // What is left without width is the inside of a double bar, or beyond the frame.
    if fields.len() > 9 && (is_padded || !line.contains("|||")) {
        fields.retain(|field| !field.is_empty());
    }
    Some(fields.into_iter().map(String::from).collect())
}

/// The cells of a line in which every blank has a mark.
fn spaced(line: &str) -> Vec<Token> {
    // Forums put brackets round some of a cell's candidates.
    let has_bars = line.contains('|');
    let splits = |c| is_separator(c) && !(has_bars && "()[]{}".contains(c));
    let mut words: Vec<_> = line.split(splits).collect();
    words.retain(|word| !word.is_empty() && *word != "+");

    if let [first, cells @ .., last] = &words[..]
        && first == last
        && is_letter(first)
    {
        words = cells.to_vec();
    }
    let tokens: Vec<_> = words.iter().map(|word| Token::from_word(word)).collect();
    let is_run = |word: &&str| word.len() > 2 && word.chars().all(is_cell);
    let runs = words.iter().zip(&tokens);
    let runs = runs.filter(|(word, token)| {
        is_run(word) && (token.is_bad() || words.len() > 25 && !token.is_blank())
    });
    if words.len() >= MIN_WORDS && (words.len() == 81 || runs.count() * 2 < words.len()) {
        return tokens;
    }
    if let [label, cells] = words[..]
        && label.len() <= 2
        && matches!(cells.len(), 8..=10)
        && !is_prose(label)
    {
        return Token::from_run(cells);
    }
    let prose = words
        .iter()
        .position(|word| is_prose(word) && word.len() < 25);
    let (cells, remark) = words.split_at(prose.unwrap_or(words.len()));
    let mut tokens = without_dividers(&cells.concat());
    tokens.extend(remark.iter().map(|&word| Token::Bad(word.into())));
    if !remark.is_empty() && !matches!(tokens.len() - remark.len(), 9 | 81) {
        tokens.retain(Token::is_bad);
    }
    tokens
}

/// The cells of `run`, less a mark such as `-` or `*` that falls only between boxes or rows.
fn without_dividers(run: &str) -> Vec<Token> {
    let tokens = Token::from_run(run);
    let divides = |mark: &char| {
        let parts: Vec<_> = run.trim_matches(*mark).split(*mark).collect();
        let is_even = parts.iter().all(|part| part.len() == parts[0].len());
        is_even && matches!((parts.len(), parts[0].len()), (3, 3) | (9, 9) | (27, 3))
    };
    match ['+', '-', '*', '.'].into_iter().find(divides) {
        Some(mark) => Token::from_run(&run.replace(mark, "")),
        None => tokens,
    }
}
