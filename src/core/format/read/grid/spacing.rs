//! Rows that make no grid as they stand, because their spacing or their missing ends mean something.

use std::iter::{repeat, repeat_n};
use std::mem;

use super::cells::is_usual;
use super::frame;
use super::lanes::{self, Lanes, MAX_LANES};
use super::row::Row;
use super::token::{Token, are_labels, highest};
use crate::format::read::error::{ReadError, fault};
use crate::puzzle::Size;

/// `rows` with a token for each cell and no more, if they are spaced in a way that is known.
pub fn evened(rows: &[Row]) -> Option<Result<Vec<Row>, ReadError>> {
    let count = |wanted: fn(&Token) -> bool| rows.iter().map(|it| it.count(wanted)).sum::<usize>();
    if count(Token::is_blank) <= rows.len() * 2 {
        return padded(rows).map(Ok).or_else(|| aligned(rows));
    }
    // Where blanks have a mark, an empty field is only spacing.
    let squeezed = |row: &Row| row.with_cells(row.written().cloned().collect(), Vec::new());
    (count(Token::is_empty) > 0).then(|| Ok(rows.iter().map(squeezed).collect()))
}

/// `rows` with an `empty` one, whose line is 0, for each empty line between them.
fn with_gaps<'a>(rows: &[&'a Row], empty: &'a Row) -> Vec<&'a Row> {
    let gap = |row: &Row| row.gap.min(3) * usize::from(row.line > rows[0].line);
    let lines = |&row| repeat_n(empty, gap(row)).chain([row]);
    rows.iter().flat_map(lines).collect()
}

/// Some exports leave out the last empty fields of every row. One short row is more likely a slip.
fn padded(rows: &[Row]) -> Option<Vec<Row>> {
    let figured = || rows.iter().filter(|it| it.has_figures());
    let widest = figured().map(Row::width).max()?;
    let short = figured().filter(|it| it.width() < widest.max(rows.len()));
    let is_sheet = figured().any(|it| it.count(Token::is_empty) > 0 && !it.text.contains('|'));
    if !is_sheet || short.count() < 2 || figured().any(|it| it.tokens.ends_with(&[Token::Empty])) {
        return None;
    }
    let empty = Row::default();
    let rows = with_gaps(&Vec::from_iter(rows), &empty);
    let height = rows.iter().skip_while(|it| !it.has_figures()).count();
    let width = height.clamp(widest, widest + 2);
    let pad = |row: &Row| {
        let tokens = row.tokens.iter().cloned().chain(repeat(Token::Empty));
        row.with_cells(tokens.take(width).collect(), Vec::new())
    };
    Some(rows.into_iter().map(pad).collect())
}

/// Where blanks are spaces, only alignment tells which column a digit is in.
fn aligned(rows: &[Row]) -> Option<Result<Vec<Row>, ReadError>> {
    let is_drawn = |it: u8| it.is_ascii_alphanumeric() || matches!(it, b' ' | b'|' | b'!');
    let is_drawn = |row: &&Row| row.text.len() < MAX_LANES && row.text.bytes().all(is_drawn);
    let rows = &rows[usize::from(rows.len() > 4 && rows[0].is_ruler())..];
    let figured: Vec<_> = rows.iter().filter(|it| it.has_figures()).collect();
    let (line, length) = figured.first().map(|it| (it.line, it.text.len()))?;
    // Its rows may have labels before their frame.
    let is_labelled = |it: &&Row| it.text.get(1..).unwrap_or("").trim().starts_with('|');
    let firsts = figured.iter().map(|it| &it.tokens[0]);
    let start = usize::from(figured.iter().all(is_labelled) && are_labels(firsts));
    let digits = figured.iter().flat_map(|it| &it.tokens[start..]);
    let is_marked = rows.len() < 10 && digits.clone().any(Token::is_blank);
    // A nearly full grid with a short row has lost a digit, not a space, unless its rows line up.
    let is_ragged = figured.iter().any(|it| it.text.len() != length);
    let is_short = |it: &&&Row| it.count(Token::is_figure) < rows.len();
    let short = figured.iter().filter(is_short).count();
    if short < if is_ragged { 3 } else { 1 } || is_marked || !figured.iter().all(is_drawn) {
        return None;
    }
    // Lines without a digit count only if they are needed.
    let (top, empty) = (highest(digits), Row::default());
    let drawn: Vec<_> = rows.iter().filter(is_drawn).collect();
    // Where its lines are trimmed, only its digits show its size.
    let most = if is_ragged { top.max(3) + 1 } else { 16 };
    let fits = |side| side == top || is_usual(side) && (top..=most).contains(&side);
    let choices = [figured, drawn.clone(), with_gaps(&drawn, &empty)];
    // A small grid may well have empty rows.
    let mut choices = choices.into_iter().skip(usize::from(top < 8));
    let rows = choices.find(|it| fits(it.len()))?;
    let size = Size::new(rows.len())?;
    let texts = Vec::from_iter(rows.iter().map(|it| it.text.get(start..).unwrap_or("")));
    // A number of two figures is in the column of its second.
    let has_numbers = top > 9 && !texts.iter().any(|it| it.contains(char::is_alphabetic));
    let unclear = || Some(Err(fault!("read-unclear-columns", line, size)));
    let used = texts.iter().fold(0, |all, text| {
        let symbols = lanes::of(text.as_bytes(), u8::is_ascii_alphanumeric);
        all | symbols & !if has_numbers { symbols >> 1 } else { 0 }
    });
    // With so few columns or so many, these are several grids.
    let (count, side) = (used.count_ones() as usize, size.get());
    if count > side || side > 6 && count * 2 <= side {
        return None;
    }
    let Some(columns) = columns(size, &texts, used) else {
        return unclear();
    };
    let row = |(row, text): (&&Row, &&str)| {
        let cell = |at: usize| text.get(at.saturating_sub(has_numbers.into())..=at);
        let cells = lanes::each(columns).map(|at| Token::from_word(cell(at).unwrap_or("")));
        let mut last = 0;
        let gaps = lanes::each(columns).map(|at| text.get(mem::replace(&mut last, at)..at));
        let walls = gaps.map(|it| it.map_or(0, frame::weight));
        row.with_cells(cells.collect(), walls.collect())
    };
    let rows: Vec<_> = rows.iter().zip(&texts).map(row).collect();
    // Text copied from a page often loses its blanks, which leaves the digits packed to the left.
    let is_packed = |row: &Row| row.tokens.is_sorted_by_key(Token::is_empty);
    let is_clear = !rows.iter().all(is_packed);
    is_clear.then_some(Ok(rows)).or_else(unclear)
}

/// Where in the lines the columns are, if every spacing that fits them reads the same.
fn columns(size: Size, texts: &[&str], used: Lanes) -> Option<Lanes> {
    let (side, (height, width)) = (size.get(), size.box_shape());
    let bars = |text: &str| lanes::of(text.as_bytes(), |it| matches!(it, b'|' | b'!'));
    let bars = texts.iter().fold(0, |all, it| all | bars(it));
    let is_trimmed = !texts
        .iter()
        .any(|it| it.ends_with(' ') || it.starts_with('|'));
    let longest = texts.iter().map(|it| it.len()).max()?;
    let length = if is_trimmed { MAX_LANES } else { longest };

    let mut fits = Vec::new();
    for (pitch, width) in (1..=6).flat_map(|it| [(it, width), (it, height)]) {
        let sets = (0..=4).flat_map(|it| lanes::laid(side, [pitch, it, width], used, length));
        let is_whole = |set: Lanes| set & 1 == 0 && set.count_ones().is_multiple_of(width as u32);
        fits.extend(sets.filter(|set| lanes::each(bars).all(|bar| is_whole(set >> bar))));
    }
    // If the first column is empty, the grid may be indented or not. Take it as not.
    if fits.iter().any(|set| set & 1 == 1) {
        fits.retain(|set| set & 1 == 1);
    }
    let reading = |set: Lanes| lanes::each(set).map(move |at| used >> at & 1);
    let first = *fits.first()?;
    let is_clear = fits.iter().all(|&it| reading(it).eq(reading(first)));
    // An unusual size must show every column.
    (is_clear && (is_usual(side) || first == used)).then_some(first)
}
