//! Finds where the first puzzle in a block of rows ends.

use super::cells::{self, SAMURAI, size_with_area};
use super::row::Row;
use super::table;
use super::token::{Token, highest};
use crate::format::read::draft::{Draft, Found};
use crate::puzzle::Size;

/// A grid has no more lines than this, even with rules, labels and margins.
const MAX_GRID_LINES: usize = 60;

/// What some rows turned out to be.
pub enum Cut {
    Grids(Vec<Found>),
    /// Rows that make no grid. Each is a puzzle, a broken entry, or a number such as a page's.
    Lines,
}

/// Whether so many rows are held that the first puzzle among them can be told.
pub fn is_full(rows: &[Row]) -> bool {
    let most = if rows[0].width() > 2 {
        2 * MAX_GRID_LINES
    } else {
        2 * Size::MAX.area()
    };
    rows.len() > most
}

/// How many of `rows` the first thing in them takes up, and what it is. There is at least one row.
pub fn front(rows: &[Row]) -> (usize, Cut) {
    let (first, width) = (&rows[0], rows[0].width());
    let alike = rows.iter().take_while(|it| it.width() == width).count();
    let figured = || {
        rows.iter()
            .take(MAX_GRID_LINES)
            .enumerate()
            .filter(|it| it.1.has_figures())
    };
    // A samurai's rows are widest where its grids overlap.
    if [6, 8, 12, 14]
        .iter()
        .all(|&at| figured().nth(at).is_some_and(|it| it.1.width() == SAMURAI))
        && let Some((last, _)) = figured().nth(SAMURAI - 1)
        && highest(rows[..=last].iter().flat_map(|it| &it.tokens)) <= 9
        && side_by_side(rows, true).is_none()
    {
        return (
            last + 1,
            Cut::Grids(vec![Err(cells::too_large(first.line, SAMURAI))]),
        );
    }
    if are_puzzles(&rows[..alike.min(16)]) {
        return (alike.min(16), Cut::Lines);
    }
    if let Some((length, grids)) = grids(rows) {
        // An empty row at the foot may be the first of the next grid.
        let is_spare = |row: &&Row| {
            row.written().next().is_none() && rows.get(length).is_some_and(|it| it.distance() == 0)
        };
        return (
            length - rows[1..length].iter().rev().take_while(is_spare).count(),
            Cut::Grids(grids),
        );
    }
    if (17..=MAX_GRID_LINES).contains(&width) && alike % width == 0 && first.has_figures() {
        return (
            width,
            Cut::Grids(vec![Err(cells::too_large(first.line, width))]),
        );
    }
    if width == 1 && alike >= 16 {
        let cells: Vec<_> = rows[..alike]
            .iter()
            .flat_map(|it| it.tokens.clone())
            .collect();
        return (
            alike,
            Cut::Grids(vec![cells::from_line(first.line, &cells)]),
        );
    }
    let is_long =
        |row: &Row| row.width() > 70 || row.width() > 25 && row.width().abs_diff(width) > 3;
    let run = rows
        .iter()
        .take(MAX_GRID_LINES)
        .take_while(|it| !is_long(it))
        .count()
        .max(1);
    let may_start = |&at: &usize| {
        rows[at].distance() > 0
            || rows[at].is_ruler()
            || at == width
            || at < 3 && rows[at - 1].width().abs_diff(rows[at].width()) > 1
    };
    let next = (1..run)
        .filter(may_start)
        .take(Size::MAX.get())
        .find(|&at| grids(&rows[at..]).is_some());
    let length = next.unwrap_or(if run.is_multiple_of(width) && width > 3 {
        width
    } else {
        run
    });
    let faulty = &rows[..length];
    let is_grid = length > 3 || length == 3 && alike >= 3;
    match is_grid && faulty.iter().any(Row::has_figures) && faulty.iter().any(|it| it.width() > 3) {
        true => (length, Cut::Grids(vec![table::read(faulty).flatten()])),
        false => (length, Cut::Lines),
    }
}

/// Whether `rows` start with a grid that needs no more of them.
pub fn has_grid(rows: &[Row]) -> bool {
    !rows.is_empty() && grids(rows).is_some_and(|it| it.1.iter().any(Result::is_ok))
}

/// Whether rows of one width are mostly a puzzle each. A digit above 9 makes them a 16 x 16 grid.
fn are_puzzles(rows: &[Row]) -> bool {
    let is_puzzle =
        |row: &&Row| cells::from_line(row.line, &row.tokens).is_ok_and(|it| it.is_sound());
    let is_spaced_out = rows[0].text.trim().contains("  ")
        || rows[0].tokens.contains(&Token::Empty) && rows.len() > 1;
    size_with_area(rows[0].width())
        .is_some_and(|size| size.get() > 9 || highest(rows.iter().flat_map(|it| &it.tokens)) <= 9)
        && !is_spaced_out
        && rows[0].has_figures()
        && rows.iter().filter(is_puzzle).count() * 2 > rows.len()
        && wrapped(rows, true).is_none()
}

/// The grids that `rows` start with, and how many rows they take up.
fn grids(rows: &[Row]) -> Option<(usize, Vec<Found>)> {
    let one = |(length, found)| (length, vec![found]);
    let mut tables = ends(rows).filter_map(|end| Some((end, table::read(&rows[..end]).ok()?)));
    // Givens that clash may have been cut at the wrong row.
    let table = tables.next().map(|first| match &first.1 {
        Ok(draft) if draft.clash().is_some() => tables
            .find(|it| it.1.as_ref().is_ok_and(Draft::is_sound))
            .unwrap_or(first),
        _ => first,
    });
    (table.map(one).or_else(|| side_by_side(rows, true)))
        .or_else(|| {
            wrapped(rows, true)
                .or_else(|| wrapped(rows, false))
                .map(one)
        })
        .or_else(|| side_by_side(rows, false))
}

/// Where a grid that starts with `rows` may end, from the furthest.
fn ends(rows: &[Row]) -> impl Iterator<Item = usize> {
    // A grid has no more rows than columns, but for its labels. Spaces may hide some columns.
    let first = rows
        .iter()
        .find(|it| it.has_figures() && !it.is_ruler())
        .unwrap_or(&rows[0]);
    let is_marked =
        first.tokens.iter().any(|it| matches!(it, Token::Blank(_))) && !first.text.contains("    ");
    let most = if is_marked { first.width().min(16) } else { 16 } + 2;
    let mut figured = rows
        .iter()
        .take(MAX_GRID_LINES)
        .enumerate()
        .filter(|it| it.1.has_figures());
    let last = figured
        .nth(most)
        .map_or(rows.len().min(MAX_GRID_LINES), |it| it.0);
    (Size::MIN.get()..=last)
        .rev()
        .filter(|&end| may_end_at(rows, end))
}

/// Whether the rows from `end` on are something of their own, and not spare rows of the same grid.
fn may_end_at(rows: &[Row], end: usize) -> bool {
    let Some((next, last)) = rows.get(end).zip(rows.get(end - 1)) else {
        return true;
    };
    let inner = rows[1..end].iter().map(Row::distance).max().unwrap_or(0);
    let is_divider = |row: &Row| !row.has_figures() && !row.tokens.contains(&Token::Blank('.'));
    let is_unlike = next.width() > last.width() * 2 + 2
        || next.width() < 4
            && last.width() >= next.width() * 2
            && !last.tokens.contains(&Token::Empty);
    if next.distance() >= inner.max(1)
        || next.gap > 0 && rows[1..end].iter().all(|it| it.gap == 0)
        || next.is_ruler()
        || is_divider(next)
        || is_divider(last)
        || is_unlike
    {
        return true;
    }
    // Grids with nothing between them must all be laid out alike.
    for (at, row) in rows.iter().enumerate().skip(end + 1) {
        match (at % end, row.distance() > 0) {
            (0, true) => return true,
            (0, false) => {}
            (twin, is_apart) if is_apart != (rows[twin].distance() > 0) => return false,
            _ => {}
        }
    }
    rows.len().is_multiple_of(end) || is_full(rows)
}

/// Grids that share their lines. Those that are taken the wrong way clash, or have bad cells.
fn side_by_side(rows: &[Row], must_be_sound: bool) -> Option<(usize, Vec<Found>)> {
    let is_sound = |found: &Found| found.as_ref().is_ok_and(Draft::is_sound);
    ends(rows).take(3).find_map(|end| {
        let width = rows[..end].iter().map(Row::width).max()?;
        let is_parted = rows[..end]
            .iter()
            .any(|it| it.text.trim().contains([' ', '\t', ',', ';', '|']));
        (2..=width / Size::MIN.get())
            .filter(|count| {
                is_parted && width / count + 3 >= end.min(16) / 2 && width / count <= 20
            })
            .find_map(|count| {
                let (pitch, length) = (
                    width.div_ceil(count),
                    rows[..end].iter().map(|it| it.text.len()).max()?,
                );
                let part = |at: usize| {
                    let row = |row: &Row| Row {
                        tokens: row
                            .tokens
                            .iter()
                            .skip(at * pitch)
                            .take(pitch)
                            .cloned()
                            .collect(),
                        text: row
                            .text
                            .chars()
                            .skip(at * length / count)
                            .take(length.div_ceil(count))
                            .collect(),
                        ..*row
                    };
                    table::read(&rows[..end].iter().map(row).collect::<Vec<_>>()).ok()
                };
                let grids: Vec<_> = (0..count).map(part).collect::<Option<_>>()?;
                let fit = if must_be_sound {
                    grids.iter().all(is_sound)
                } else {
                    grids.iter().any(is_sound) && end >= pitch.min(9)
                };
                fit.then_some((end, grids))
            })
    })
}

/// A puzzle that was wrapped at some width other than a row's, and the number of its lines. Only
/// at 9 x 9 is it taken for one with a fault in it.
fn wrapped(rows: &[Row], must_be_sound: bool) -> Option<(usize, Found)> {
    let width = rows[0].width();
    let sizes = [Size::CLASSIC]
        .into_iter()
        .chain(Size::all().filter(|_| must_be_sound));
    sizes.filter(|size| size.area() > width).find_map(|size| {
        let (side, mut cells, mut length) = (size.get(), Vec::new(), 0);
        // A line that ends in a comma goes on, however long it is.
        let goes_on = |row: &Row| {
            row.text.trim_end().ends_with(',')
                && row.written().any(|it| matches!(it, Token::Blank(_)))
        };
        let is_listed = rows.iter().take(2).any(goes_on);
        while cells.len() < size.area() {
            let row = rows
                .get(length)
                .filter(|_| is_listed || cells.len() == length * width)?;
            cells.extend(
                row.tokens
                    .iter()
                    .filter(|it| !is_listed || **it != Token::Empty)
                    .map(|it| (row.line, it)),
            );
            length += 1;
        }
        // Lines of three could be rows or boxes, and lines of about a row's length are faulty rows.
        let may_wrap = match width {
            1 => {
                rows.iter()
                    .take_while(|it| it.width() == 1)
                    .count()
                    .is_multiple_of(size.area())
                    || is_full(rows)
            }
            _ => {
                width > side + 2 && (side == 9 || width > 25 || width.is_multiple_of(side))
                    || is_listed && side > 9 && length > side + 2
            }
        };
        if cells.len() != size.area() || !may_wrap {
            return None;
        }
        let found = cells::draft(size, &cells).map(|it| Draft {
            is_record: false,
            ..it
        });
        let is_sound = found.as_ref().is_ok_and(Draft::is_sound)
            && highest(cells.iter().map(|it| it.1)) + 1 >= side;
        (is_sound || !must_be_sound).then_some((length, found))
    })
}
