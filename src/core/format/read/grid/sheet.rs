//! Strips a grid's rows of what is only drawn round it: rules, frames and labels.

use super::row::Row;
use super::token::{Token, are_labels};

/// One row of a sheet.
#[derive(Clone)]
pub struct Line<'a> {
    pub row: &'a Row,
    pub cells: Vec<&'a Token>,
    /// How much ink the rule above it has.
    pub rule: usize,
}

/// The rows that have figures, and those that are all blanks, written as the others write theirs.
pub fn without_rules(rows: &[Row]) -> Vec<Line<'_>> {
    let figured = || rows.iter().filter(|it| it.has_figures());
    let spacing = |row: &Row| row.text.trim().replace(|c| c != ' ' && c != '|', "");
    let belongs = |row: &Row| match row.written().next() {
        None => figured().any(|it| it.tokens.contains(&Token::Empty)) && row.width() > 0,
        Some(Token::Blank('.')) if figured().all(|it| it.written().all(Token::is_figure)) => {
            figured().all(|it| row.width() <= it.width())
        }
        // Dashes and stars draw rules too, but a rule is seldom spaced just as a row is.
        Some(blank) => figured().any(|it| {
            let is_spaced_alike = *blank == Token::Blank('.') || spacing(it) == spacing(row);
            it.tokens.contains(blank) && row.width() <= it.width() + 2 && is_spaced_alike
        }),
    };
    let (mut lines, mut rule) = (Vec::new(), 0);
    for row in rows {
        rule = rule.max(row.rule);
        if row.has_figures() || belongs(row) {
            lines.push(Line {
                row,
                cells: row.tokens.iter().collect(),
                rule: std::mem::take(&mut rule),
            });
        } else {
            rule = rule.max(row.written().count());
        }
    }
    lines
}

/// `sheet` without the outside of its bars, its spacing, and any mark that only draws its frame.
pub fn without_frame(mut sheet: Vec<Line>) -> Vec<Line> {
    let (height, is_bar) = (sheet.len(), |c| c == '|' || c == '!');
    let is_framed = |it: &Line| {
        it.row.text.trim_start().starts_with(is_bar)
            && it.row.text.trim_end_matches([' ', '.']).ends_with(is_bar)
    };
    if sheet
        .iter()
        .all(|it| is_framed(it) && matches!(it.cells[..], [Token::Empty, .., Token::Empty]))
    {
        sheet
            .iter_mut()
            .for_each(|it| it.cells = it.cells[1..it.cells.len() - 1].into());
    }
    if sheet
        .iter()
        .all(|it| it.cells.len() == height && it.row.written().next().is_some())
    {
        return sheet;
    }
    let marks = sheet
        .iter()
        .flat_map(|it| &it.cells)
        .filter(|it| matches!(it, Token::Blank(_)));
    // Where blanks have a mark, an empty field is only spacing.
    if marks.count() > height {
        sheet
            .iter_mut()
            .for_each(|it| it.cells.retain(|it| **it != Token::Empty));
        sheet.retain(|it| !it.cells.is_empty());
    }
    for mark in "-*.~_#".chars().map(Token::Blank) {
        let places = |line: &Line| Vec::from_iter(line.cells.iter().map(|it| **it == mark));
        if sheet
            .iter()
            .all(|it| it.cells.len() > height && places(it) == places(&sheet[0]))
        {
            sheet
                .iter_mut()
                .for_each(|it| it.cells.retain(|it| **it != mark));
        }
    }
    sheet
}

/// `sheet` less a first column that labels its rows, and a last one that repeats it.
pub fn without_labels<'a>(sheet: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let first = |line: &Line| line.cells.iter().position(|it| **it != Token::Empty);
    let column = sheet.iter().filter_map(first).min()?;
    let labelled = || sheet.iter().filter(|it| first(it).is_some());
    let labels = || labelled().map(|it| it.cells.get(column).copied().unwrap_or(&Token::Empty));
    if !are_labels(labels()) && !labels().all(Token::is_bad) {
        return None;
    }
    let is_repeated =
        labelled().all(|it| it.cells.len() > column + 1 && it.cells.last() == it.cells.get(column));
    let unlabelled = |line: &Line<'a>| Line {
        cells: line
            .cells
            .get(column + 1..line.cells.len() - usize::from(is_repeated && !line.cells.is_empty()))
            .unwrap_or_default()
            .into(),
        ..*line
    };
    Some(sheet.iter().map(unlabelled).collect())
}
