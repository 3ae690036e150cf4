//! Finds where a grid lies among a sheet's margins and dividers, and so its size.

use super::cells::{self, is_usual, likely_size};
use super::frame;
use super::sheet::Line;
use super::token::{Token, highest};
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

/// Chooses among the places where a grid could lie in `sheet`.
pub fn locate(sheet: &[Line], line: u64) -> Fit {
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
