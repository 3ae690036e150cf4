//! Tries each way in which some rows may be one grid, or several side by side.

use std::ops::Range;

use super::frame;
use super::place::{Fit, MAX_LANES, Sheet, lanes, set_of};
use super::row::Row;
use super::split::BARS;
use super::token::{Token, are_labels, highest};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::ReadError;
use crate::message;
use crate::puzzle::Size;

pub fn is_sound(found: &Found) -> bool {
    found.as_ref().is_ok_and(Draft::is_sound)
}

/// The grid that `rows` make. There is at least one row.
pub fn read(rows: &[Row]) -> Fit {
    let fit = in_columns(rows, 0..MAX_LANES, false);
    if fit.is_ok() {
        return fit;
    } else if let Some(rows) = squeezed(rows) {
        return in_columns(&rows, 0..MAX_LANES, false);
    }
    let Some(characters) = in_characters(rows) else {
        return fit;
    };
    // Text copied from a page often loses its blanks, which leaves the digits packed to the left.
    let is_packed = |it: &Draft| {
        let (filled, size) = (it.givens().filled(), it.givens().size());
        let left = filled
            .iter()
            .filter_map(|it| size.cell(it.row(), it.column().checked_sub(1)?));
        left.into_iter().all(|it| filled.contains(it))
    };
    let top = highest(characters.iter().flat_map(|it| &it.tokens));
    let (line, size) = (characters[0].line, top.max(Size::MIN.get()));
    match in_columns(&characters, 0..MAX_LANES, true) {
        Ok(found) if !found.as_ref().is_ok_and(is_packed) => Ok(found),
        _ if characters.len() < size => fit,
        _ => Err(ReadError::new(
            line,
            message!("read-unclear-columns", line, size),
        )),
    }
}

/// Grids that share their lines. Those that are taken the wrong way clash, or have bad cells.
pub fn side_by_side(rows: &[Row], must_be_sound: bool) -> Option<Vec<Found>> {
    let read = |rows: &[Row], is_aligned| {
        let figured = || rows.iter().filter(|it| it.has_figures());
        let (height, width) = (figured().count(), figured().map(Row::width).max()?);
        let most = width.min(MAX_LANES) / Size::MIN.get().max(height.saturating_sub(2));
        (2..=most.min(8)).find_map(|count| {
            let pitch = width.div_ceil(count);
            let grid = |at: usize| in_columns(rows, at * pitch..(at + 1) * pitch, is_aligned).ok();
            let grids: Vec<_> = (0..count).map(grid).collect::<Option<_>>()?;
            let sound = grids.iter().filter(|it| is_sound(it)).count();
            (sound == count || !must_be_sound && sound > 0).then_some(grids)
        })
    };
    let is_framed = rows[0].text.contains('|');
    let in_frames = || read(&in_characters(rows).filter(|_| is_framed)?, true);
    rows.iter()
        .any(Row::is_parted)
        .then(|| read(rows, false).or_else(in_frames))?
}

/// `rows` without their empty fields, if blanks have a mark so that those are only spacing.
fn squeezed(rows: &[Row]) -> Option<Vec<Row>> {
    let count = |wanted: fn(&Token) -> bool| rows.iter().map(|it| it.count(wanted)).sum::<usize>();
    let squeeze = |row: &Row| Row {
        tokens: row.written().cloned().collect(),
        walls: Vec::new(),
        ..row.clone()
    };
    let is_spaced = count(|it| *it == Token::Empty) > 0 && count(Token::is_blank) > rows.len() * 2;
    is_spaced.then(|| rows.iter().map(squeeze).collect())
}

/// `rows` with a token for each character, if their blanks are spaces.
fn in_characters(rows: &[Row]) -> Option<Vec<Row>> {
    let is_drawn = |row: &&Row| {
        let is_drawn = |c: char| c.is_ascii_alphanumeric() || " |!".contains(c);
        row.text.len() < MAX_LANES && row.text.chars().all(is_drawn)
    };
    let rows = &rows[usize::from(rows.len() > 4 && rows[0].is_ruler())..];
    let figured = || rows.iter().filter(|it| it.has_figures());
    let height = figured().count();
    let has_numbers = height > 9 && !figured().any(|it| it.text.contains(char::is_alphabetic));
    // A nearly full grid with a short row has lost a digit, not a space, unless its rows line up.
    let length = figured().next()?.text.len();
    let is_ragged = figured().any(|it| it.text.len() != length);
    let short = figured().filter(|it| it.text.matches(char::is_alphanumeric).count() < rows.len());
    if !figured().all(|it| is_drawn(&it)) || short.count() < if is_ragged { 3 } else { 1 } {
        return None;
    }
    let characters = |row: &Row| {
        let mut tokens = Vec::new();
        for c in row.text.chars() {
            let mut token = Token::from_char(if BARS.contains(&c) { ' ' } else { c });
            // A number of two figures is in the column of its second.
            if let (true, Some(tens @ Token::Number(1)), '0'..='6') =
                (has_numbers, tokens.last_mut(), c)
            {
                (*tens, token) = (Token::Empty, Token::Number(10 + c as u8 - b'0'));
            }
            tokens.push(token);
        }
        let walls = row
            .text
            .split_inclusive(|_| true)
            .map(frame::weight)
            .collect();
        Row {
            tokens,
            walls,
            ..row.clone()
        }
    };
    let rows: Vec<_> = rows.iter().filter(is_drawn).map(characters).collect();
    (!rows.iter().any(|it| it.tokens.contains(&Token::ZERO))).then_some(rows)
}

/// The grid in these columns. A first row or column that counts up may be labels or digits, so each
/// is tried both ways.
fn in_columns(rows: &[Row], mut columns: Range<usize>, is_aligned: bool) -> Fit {
    let mut figured: Vec<_> = rows.iter().filter(|it| it.has_figures()).collect();
    if figured.is_empty() {
        figured.extend(rows.iter().filter(|it| it.tokens.contains(&Token::DOT)));
    }
    let is_framed = |row: &&Row| {
        let has_bars =
            row.text.trim_start().starts_with(BARS) && row.text.trim_end().ends_with(BARS);
        matches!(row.tokens[..], [Token::Empty, .., Token::Empty]) && has_bars
    };
    let width = figured.iter().map(|it| it.width()).max().unwrap_or(0);
    if !is_aligned && figured.iter().all(is_framed) {
        columns = columns.start.max(1)..columns.end.min(width.saturating_sub(1));
    }
    // Some exports leave out the last empty fields of every row. One short row is more likely a slip.
    let short = figured
        .iter()
        .filter(|it| it.width() < width.max(rows.len()));
    let has_fields = |it: &&Row| it.tokens.contains(&Token::Empty) && !it.text.contains('|');
    let is_trimmed = match is_aligned {
        true => !figured.iter().any(|it| it.text.ends_with(' ')),
        false => {
            short.count() > 1
                && figured.iter().any(has_fields)
                && !figured
                    .iter()
                    .any(|it| it.tokens.last() == Some(&Token::Empty))
        }
    };
    let (blank, nothing) = (blank_of(rows, &figured), Row::default());
    let lines = without_rules(
        rows,
        &figured,
        blank,
        (is_trimmed || is_aligned).then_some(&nothing),
    );
    let line = figured.first().map_or(rows[0].line, |it| it.line);
    let mut best: Option<Fit> = None;
    for rows in without_heads(&lines).into_iter().chain([&lines[..]]) {
        let columns = columns.clone();
        let sheet = Sheet {
            line,
            rows,
            columns,
            blank,
            is_trimmed,
            is_aligned,
        };
        for sheet in without_labels(&sheet).into_iter().chain([sheet]) {
            match sheet.locate() {
                Ok(found) if is_sound(&found) => return Ok(found),
                fit if best.as_ref().is_none_or(|it| it.is_err() && fit.is_ok()) => {
                    best = Some(fit)
                }
                _ => {}
            }
        }
    }
    best.expect("the whole sheet is always tried")
}

/// The mark that stands for a blank, and so shares a column with figures.
fn blank_of<'a>(rows: &'a [Row], figured: &[&'a Row]) -> &'a Token {
    let width = figured.get(figured.len() / 2).map(|it| it.width());
    let body = rows.iter().filter(|it| Some(it.width()) == width);
    let figures = |row: &Row| set_of(row.tokens.iter().map(Token::is_figure));
    let columns = body.clone().fold(0, |set, row| set | figures(row));

    let shared = |row: &'a Row| lanes(columns).filter_map(|at| row.tokens.get(at));
    let dot = body.flat_map(shared).find(|it| **it == Token::DOT);
    let other = || {
        figured
            .iter()
            .flat_map(|it| shared(it))
            .find(|it| it.is_blank())
    };
    let all = figured.iter().flat_map(|it| &it.tokens);
    let only = all
        .filter(|_| width <= Some(rows.len()))
        .find(|it| it.is_blank());
    dot.or_else(other).or(only).unwrap_or(&Token::DOT)
}

/// The rows that have figures, and those that are all blanks, written as the others write theirs,
/// each with the ink of the rule above it. Where ends are trimmed, an empty line is an `empty` row.
fn without_rules<'a>(
    rows: &'a [Row],
    figured: &[&Row],
    blank: &Token,
    empty: Option<&'a Row>,
) -> Vec<(&'a Row, usize)> {
    let is_like = |row: &Row, other: &Row| match blank {
        _ if row.written().next().is_none() => {
            other.tokens.contains(&Token::Empty) && row.width() > 0
        }
        _ if !row.tokens.contains(blank) => false,
        Token::Blank('.') => row.width() <= other.width() + 1,
        // Dashes and stars draw rules too, but a rule is seldom spaced just as a row is.
        _ => row.width() == other.width() && row.is_parted() == other.is_parted(),
    };
    let (mut lines, mut rule) = (Vec::with_capacity(rows.len()), 0);
    for row in rows {
        rule = rule.max(row.rule);
        if row.has_figures() || figured.iter().any(|it| is_like(row, it)) {
            let gap = if lines.is_empty() { 0 } else { row.gap.min(3) };
            lines.extend((0..gap).filter_map(|_| Some((empty?, 0))));
            lines.push((row, std::mem::take(&mut rule)));
        } else {
            rule = rule.max(row.written().count());
        }
    }
    lines
}

/// `lines` less a title or the labels of the columns, above them and below.
fn without_heads<'a>(lines: &'a [(&'a Row, usize)]) -> Option<&'a [(&'a Row, usize)]> {
    let digits = lines.iter().flat_map(|it| &it.0.tokens);
    let top = || {
        highest(
            digits
                .clone()
                .filter(|it| matches!(it, Token::Number(..=9))),
        )
    };
    let is_ruler = |row: &Row| row.is_ruler() && row.written().count() >= top();
    let is_title = |row: &Row| match Vec::from_iter(row.written().take(3))[..] {
        [Token::Number(10..)] => true,
        [Token::Bad(word), _] => word.len() > 3,
        _ => false,
    };
    let first = lines.iter().position(|it| it.0.has_figures())?;
    let has_heads = is_ruler(lines[first].0) || is_title(lines[first].0);
    // Markdown's heads may be empty.
    let is_ruled_off = first > 0 && lines[1].1 > 0 && lines[2..].iter().all(|it| it.1 == 0);
    let body = &lines[if has_heads {
        first + 1
    } else {
        is_ruled_off.into()
    }..];
    let body = &body[..body.len() - usize::from(is_ruler(body.last()?.0))];
    (body.len() < lines.len()).then_some(body)
}

/// `sheet` less a first column that labels its rows, and a last one that repeats it.
fn without_labels<'a>(sheet: &Sheet<'a>) -> Option<Sheet<'a>> {
    let rows = sheet.rows.iter().map(|it| sheet.cells(it.0));
    let first = |row: &[Token]| row.iter().position(Token::is_figure);
    let column = rows.clone().filter_map(first).min()?;
    let labelled = rows.filter(|it| first(it).is_some());
    let labels = labelled.clone().map(|it| &it[column]);
    if !are_labels(labels.clone()) && !labels.clone().all(Token::is_bad) {
        return None;
    }
    let Range { start, mut end } = sheet.columns;
    let width = labelled.clone().map(<[_]>::len).max()?;
    if width > column + 1
        && labelled
            .clone()
            .all(|it| it.get(width - 1) == it.get(column))
    {
        end = start + width - 1;
    }
    let columns = start + column + 1..end;
    Some(Sheet { columns, ..*sheet })
}
