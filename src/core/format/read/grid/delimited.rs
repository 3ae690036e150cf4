//! Rows from spreadsheets and tables, where a blank may be an empty field.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::token::{Token, is_cell};
use super::words::{MIN_ROW, are_pairs, is_separator};

/// A token for each field, if each cell has one, as in spreadsheets and tables.
pub fn fields(line: &str) -> Option<Vec<Token>> {
    let holds_cells = |token: &Token| match token {
        Token::Bad(field) => {
            field.chars().all(|c| is_cell(c) || is_separator(c)) && field.len() > 2
        }
        _ => false,
    };
    let read = |fields: &[&str]| {
        let fields = fields.iter().filter(|it| it.trim() != "|");
        let tokens: Vec<_> = fields.map(|it| Token::from_word(it)).collect();
        // Groups of cells, or a whole row that is only indented.
        let (groups, written) = (
            tokens.iter().filter(|it| holds_cells(it)).count(),
            tokens.iter().filter(|it| **it != Token::Empty).count(),
        );
        let is_indented = groups == 1 && written == 1 && line.starts_with('\t');
        (groups < 2 && !is_indented).then_some(tokens)
    };
    if let Some(boxed) = line
        .trim()
        .strip_prefix('[')
        .and_then(|it| it.strip_suffix(']'))
        .filter(|it| it.contains("]["))
    {
        return read(
            &boxed
                .split(']')
                .map(|it| it.trim_start().trim_start_matches('['))
                .collect::<Vec<_>>(),
        );
    }
    for delimiter in ['\t', ';', '&', ',']
        .into_iter()
        .filter(|&it| line.contains(it))
    {
        let count = line.matches(delimiter).count();
        // The last empty fields may have been left out.
        if count >= MIN_ROW - 1
            || line.starts_with(delimiter)
            || line.contains(&format!("{delimiter}{delimiter}"))
        {
            let fields = unquoted(line, delimiter);
            let tokens = read(&fields.iter().map(|it| &**it).collect::<Vec<_>>());
            if tokens.is_some() && !fields.iter().any(|it| it.contains(['[', ']'])) {
                return tokens;
            }
        }
    }
    // LaTeX's `sudoku` package ends each row with a full stop.
    let line = line
        .strip_suffix('.')
        .filter(|it| it.starts_with('|') && it.ends_with('|'))
        .unwrap_or(line);
    let mut fields: Vec<_> = line.split(['|', ':', '!']).collect();
    // Among padded fields, one without width is the inside of a double bar.
    if fields.iter().any(|it| it.len() > 1 && it.contains(' ')) {
        let (last, mut at) = (fields.len(), 0);
        fields.retain(|it| {
            at += 1;
            !it.is_empty() || at == 1 || at == last
        });
    }
    let is_one_cell = |field: &&str| {
        !field.trim().contains(' ')
            && (field.trim().len() < 3
                || field.contains(char::is_lowercase) && !field.contains('.')
                || field.contains("**")
                || field.contains("NA")
                || field.trim().len() == 3 && fields.len() > 11)
    };
    let least = MIN_ROW + usize::from(line.starts_with('|')) * 2;
    let boxes = || {
        Vec::from_iter(
            line.split('|')
                .filter(|it| it.len() == 2 || !it.trim().is_empty()),
        )
    };
    (fields.len() >= least && fields.iter().all(is_one_cell) && !are_pairs(&boxes()))
        .then(|| read(&fields))?
}

fn unquoted(line: &str, delimiter: char) -> Vec<Cow<'_, str>> {
    if !line.contains('"') {
        return line.split(delimiter).map(Cow::from).collect();
    }
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .nfa(true)
        .build();
    let record = format!("{line}\n");
    let (mut input, mut field, mut fields) = (record.as_bytes(), vec![0; record.len()], Vec::new());
    loop {
        let (result, read, written) = reader.read_field(input, &mut field);
        input = &input[read..];
        fields.push(
            String::from_utf8_lossy(&field[..written])
                .into_owned()
                .into(),
        );
        if result != (ReadFieldResult::Field { record_end: false }) {
            return fields;
        }
    }
}
