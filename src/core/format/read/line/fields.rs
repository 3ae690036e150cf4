//! Lines from spreadsheets and tables, where a blank may be an empty field.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cells::MIN_ROW;
use super::words::is_separator;
use crate::format::read::token::{Token, is_cell};

/// A token for each field, or `None` if the line does not have a field for each cell.
pub fn split(line: &str) -> Option<Vec<Token>> {
    let fields = if line.contains("][") || line.contains("] [") {
        in_brackets(line)?
    } else {
        delimited(line).or_else(|| between_bars(line))?
    };
    let mut tokens: Vec<_> = fields.iter().map(|field| Token::from_word(field)).collect();
    let written: Vec<_> = (0..tokens.len())
        .filter(|&at| tokens[at] != Token::Empty)
        .collect();
    let faulty = || {
        written
            .iter()
            .filter(|&&at| tokens[at].is_bad())
            .map(|&at| fields[at].trim())
    };

    let holds_cells =
        |field: &&str| field.len() > 2 && field.chars().all(|c| is_cell(c) || is_separator(c));
    let is_grouped = faulty().filter(holds_cells).count() > 1;
    let is_indented =
        written.len() == 1 && faulty().any(|field| holds_cells(&field) && field.len() >= 9);
    let is_nested = faulty().any(|field| field.contains(['[', ']', '{', '}']));
    if is_grouped || is_indented || is_nested {
        return None;
    }
    // A title such as `2024,,,,` is no row of candidates.
    if let [only] = written[..]
        && matches!(tokens[only], Token::Marks(_))
    {
        tokens[only] = Token::Bad(fields[only].clone());
    }
    Some(tokens)
}

/// `[5][3][ ] [ ][7]…`
fn in_brackets(line: &str) -> Option<Vec<String>> {
    let fields = line.trim().strip_prefix('[')?.strip_suffix(']')?.split(']');
    let fields = fields.map(|field| field.trim_start().trim_start_matches('[').to_owned());
    Some(fields.collect::<Vec<_>>()).filter(|fields| fields.len() >= MIN_ROW)
}

/// `5,3,,,7,,,,` with any of the usual delimiters, and perhaps in brackets.
fn delimited(line: &str) -> Option<Vec<String>> {
    let count = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
    let delimiter = [b'&', b',', b';', b'\t'].into_iter().max_by_key(count)?;
    if count(&delimiter) < 4 && !line.starts_with([',', ';']) {
        return None;
    }
    let list = line.trim_matches(' ').trim_end_matches([',', ';']);
    let list = list.strip_prefix(['[', '(', '{']);
    let members = list.and_then(|list| list.strip_suffix([']', ')', '}']));
    let mut fields = csv_fields(members.unwrap_or(line), delimiter);
    fields.retain(|field| field.trim() != "|");
    Some(fields)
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
    if fields.len() < 9 {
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
