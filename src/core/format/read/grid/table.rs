//! Finds the one grid in some rows, among labels, margins and dividers.

use super::cells::{self, is_usual, likely_size};
use super::row::Row;
use super::token::{Token, are_labels, highest};
use super::{aligned, frame};
use crate::format::pencil_marks::solutions;
use crate::format::read::draft::{Draft, Found, placed};
use crate::format::read::error::ReadError;
use crate::format::read::regions;
use crate::message;
use crate::puzzle::Size;

/// If a grid could lie in more places than this, its edges are unclear.
const MAX_PLACES: usize = 12;

/// What the rows hold if they have the shape of a grid, and otherwise why they have not.
pub type Fit = Result<Found, ReadError>;

/// One row of a sheet.
#[derive(Clone)]
struct Line<'a> {
    row: &'a Row,
    cells: Vec<&'a Token>,
    /// How much ink the rule above it has.
    rule: usize,
}

/// The grid that `rows` make. There is at least one row.
pub fn read(rows: &[Row]) -> Fit {
    let fit = read_marked(rows);
    // Where empty fields are trimmed away, an empty row is an empty line.
    let is_trimmed =
        |row: &Row| row.tokens.contains(&Token::Empty) && row.width() != rows[0].width();
    if fit.is_err() && rows[1..].iter().any(|it| it.gap == 1) && rows.iter().any(is_trimmed) {
        let empty = |row: &Row| {
            (row.gap == 1 && row.line > rows[0].line)
                .then(|| Row::new(row.line - 1, vec![Token::Empty], ""))
        };
        let rows = rows
            .iter()
            .flat_map(|row| empty(row).into_iter().chain([row.clone()]));
        return read_marked(&rows.collect::<Vec<_>>()).or(fit);
    }
    match fit.is_err().then(|| aligned::marked(rows)).flatten() {
        Some(marked) => read_marked(&marked?),
        None => fit,
    }
}

/// A first row or column that counts up may be labels or digits, so each is tried both ways.
fn read_marked(rows: &[Row]) -> Fit {
    let mut sheets = vec![without_rules(rows)];
    let top = highest(
        rows.iter()
            .flat_map(|it| &it.tokens)
            .filter(|it| matches!(it, Token::Number(..=9))),
    );
    let is_ruler = |row: &Row| row.is_ruler() && row.written().count() >= top;
    let is_heading = |row: &Row| {
        is_ruler(row) || matches!(Vec::from_iter(row.written())[..], [Token::Number(10..)])
    };
    let first = sheets[0].iter().position(|it| it.row.has_figures());
    if let Some(first) = first.filter(|&at| is_heading(sheets[0][at].row)) {
        sheets.insert(0, sheets[0][first + 1..].into());
    }
    if let [body @ .., last] = &sheets[0][..]
        && is_ruler(last.row)
    {
        sheets.insert(0, body.into());
    }
    let mut best: Option<Fit> = None;
    for sheet in sheets.into_iter().map(without_frame) {
        for sheet in without_labels(&sheet).into_iter().chain([sheet]) {
            match locate(&sheet, rows[0].line) {
                Ok(Ok(draft)) if draft.is_sound() => return Ok(Ok(draft)),
                fit if best.as_ref().is_none_or(|it| it.is_err() && fit.is_ok()) => {
                    best = Some(fit)
                }
                _ => {}
            }
        }
    }
    best.unwrap_or_else(|| locate(&[], rows[0].line))
}

/// The rows that have figures, and those that are all blanks, written as the others write theirs.
fn without_rules(rows: &[Row]) -> Vec<Line<'_>> {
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
fn without_frame(mut sheet: Vec<Line>) -> Vec<Line> {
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
fn without_labels<'a>(sheet: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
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

/// Chooses among the places where a grid could lie in `sheet`.
fn locate(sheet: &[Line], line: u64) -> Fit {
    let line = sheet
        .iter()
        .find(|it| it.row.has_figures())
        .map_or(line, |it| it.row.line);
    let tokens = || sheet.iter().flat_map(|it| it.cells.iter().copied());
    let (top, height) = (highest(tokens()), sheet.len());
    let mut width = sheet.iter().map(|it| it.cells.len()).max().unwrap_or(0);
    // Some exports leave out the last empty fields of every row. One short row is more likely a slip.
    let is_trimmed = sheet
        .iter()
        .filter(|it| it.cells.len() < width.max(height))
        .count()
        > 1
        && sheet
            .iter()
            .any(|it| it.cells.contains(&&Token::Empty) && !it.row.text.contains('|'))
        && sheet
            .iter()
            .all(|it| !it.row.has_figures() || it.cells.last() != Some(&&Token::Empty));
    let whole = Some(height).filter(|&it| it == width);
    let shorter = width.min(height);
    width = if is_trimmed {
        height.clamp(width, width + 2)
    } else {
        width
    };
    let is_certain =
        |line: &Line| line.row.has_figures() || line.cells.contains(&&Token::Blank('.'));
    let rows: Vec<_> = (0..height).filter(|&at| is_certain(&sheet[at])).collect();
    let is_used = |&at: &usize| {
        sheet
            .iter()
            .any(|it| it.cells.get(at).is_some_and(|it| **it != Token::Empty))
    };
    let columns: Vec<_> = (0..width).filter(is_used).collect();
    let shortest = sheet
        .iter()
        .filter(|it| is_certain(it) && !is_trimmed)
        .map(|it| it.cells.len())
        .min();

    // A proper puzzle lacks one digit at most, so a larger grid must show its size by its extent.
    let span = |used: &[usize]| used.last().map_or(0, |last| last - used[0] + 1);
    let most = (top + 1).max(span(&rows)).max(span(&columns));
    let sides = (rows.len().max(columns.len())..=width.min(height))
        .rev()
        .filter(|&it| it <= most || it == shorter);
    let mut places = Vec::new();
    for size in sides
        .filter_map(|it| likely_size(it, top))
        .filter(|it| !rows.is_empty() && !cells::is_too_small(*it, tokens()))
    {
        for (columns, spaced) in lanes(size, &columns, shortest.unwrap_or(width)) {
            let rows = lanes(size, &rows, height).into_iter();
            places.extend(rows.map(|(rows, _)| (size, rows, columns.clone(), spaced)));
        }
    }
    if places
        .iter()
        .any(|it| is_usual(it.0.get()) && it.0.get() >= top)
    {
        places.retain(|it| is_usual(it.0.get()) || it.0.get() == top);
    }
    // One stray number does not make a table with dividers a larger grid.
    if tokens().filter(|it| it.value() > Some(9)).count() == 1
        && places.iter().any(|it| it.0 == Size::CLASSIC)
    {
        places.retain(|it| it.0 == Size::CLASSIC);
    }
    let found = places
        .iter()
        .take(MAX_PLACES)
        .map(|(size, rows, columns, spaced)| grid(*size, sheet, rows, columns, *spaced));
    let mut found: Vec<_> = found.collect();
    if found.len() < 2 {
        return found.pop().ok_or_else(|| misfit(sheet, line, top));
    }
    let is_tight = |at: usize| places[at].1 == rows && places[at].2 == columns && top == rows.len();
    let is_whole = |at: usize| Some(places[at].0.get()) == whole;
    let sound = Vec::from_iter(
        (0..found.len())
            .filter_map(|at| Some((at, found[at].as_ref().ok().filter(|it| it.is_sound())?))),
    );
    let is_proper = |it: &&(usize, &Draft)| {
        solutions(&it.1.entry.puzzle).is_some_and(|it| it.unique().is_some())
    };
    let chosen = match sound.iter().filter(is_proper).collect::<Vec<_>>()[..] {
        [only] if places.len() <= MAX_PLACES => Some(only.0),
        _ => sound.iter().map(|it| it.0).find(|&at| is_tight(at)),
    };
    let Some(at) = chosen.or(is_whole(0).then_some(0)) else {
        return Ok(Err(ReadError::new(
            line,
            message!("read-unclear-margins", line),
        )));
    };
    let mut found = found.swap_remove(at);
    if let Some(draft) = found.as_mut().ok().filter(|_| !is_whole(at)) {
        draft
            .entry
            .warnings
            .push(message!("guess-margins", line, size = places[at].0));
    }
    Ok(found)
}

/// The ways to choose a board's rows or columns among `length`, with all that are `used`. Each comes
/// with the step at which it has dividers, if it has any.
fn lanes(size: Size, used: &[usize], length: usize) -> Vec<(Vec<usize>, Option<usize>)> {
    let (side, (height, width)) = (size.get(), size.box_shape());
    for step in [side, width, height].into_iter().filter(|&it| it > 1) {
        let choices = (0..=used.first().map_or(0, |it| *it))
            .map(|start| Vec::from_iter((0..side).map(|n| start + n + n / step)));
        let fits =
            choices.filter(|it| it[side - 1] < length && used.iter().all(|at| it.contains(at)));
        let fits: Vec<_> = fits
            .map(|it| (it, Some(step).filter(|&it| it < side)))
            .collect();
        if !fits.is_empty() {
            return fits;
        }
    }
    let is_all_used = used.len() == side && used[side - 1] < length;
    Vec::from_iter(is_all_used.then(|| (used.into(), None)))
}

fn grid(
    size: Size,
    sheet: &[Line],
    rows: &[usize],
    columns: &[usize],
    spaced: Option<usize>,
) -> Found {
    let lines = || rows.iter().map(|&at| &sheet[at]);
    let cells = lines().flat_map(|line| {
        columns.iter().map(move |&at| {
            (
                line.row.line,
                line.cells.get(at).copied().unwrap_or(&Token::Empty),
            )
        })
    });
    let draft = Draft {
        is_record: false,
        ..cells::draft(size, &cells.collect::<Vec<_>>())?
    };
    let framed: Vec<_> = lines().map(|it| (it.row, it.rule)).collect();
    let line = draft.line;
    placed(
        line,
        frame::box_width(size, &framed, spaced).and_then(|width| match width {
            Some(width) if width != size.box_shape().1 => {
                draft.with_rules(Some(regions::boxes(size, width)), Vec::new())
            }
            _ => Ok(draft),
        }),
    )
}

/// Why `sheet` is no grid, in terms of the size that it comes nearest to.
fn misfit(sheet: &[Line], line: u64, top: usize) -> ReadError {
    let mut widths: Vec<_> = sheet.iter().map(|it| it.cells.len()).collect();
    widths.sort_unstable();
    let (usual, count) = (
        widths.get(widths.len() / 2).map_or(0, |it| *it),
        sheet.len(),
    );
    let fits = |side: &usize| {
        (is_usual(*side) || *side == top && top > 3) && (*side >= top || top > 9 && *side >= 9)
    };
    let size = [usual, count]
        .into_iter()
        .find(fits)
        .unwrap_or(if top > 12 && usual > 13 { 16 } else { 9 });
    // A row that was cut short or broken in two explains more than the count does.
    let Some(odd) = sheet.iter().find(|it| it.cells.len() != size) else {
        return ReadError::new(line, message!("read-row-count", line, count, size));
    };
    let (line, count) = (odd.row.line, odd.cells.len());
    ReadError::new(
        line,
        match sheet.iter().filter(|it| it.row.line == line).count() {
            1 => message!("read-row-length", line, count, size),
            _ => message!("read-inner-row-length", line, count, size),
        },
    )
}
