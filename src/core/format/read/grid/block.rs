//! Finds where the first puzzle in a block of rows ends.

use super::cells::{self, SAMURAI, size_with_area};
use super::row::Row;
use super::sheet::{self, is_sound};
use super::token::{Token, highest};
use crate::format::read::draft::{Draft, Found};
use crate::puzzle::Size;

/// A grid has no more lines than this, even with rules, labels and margins.
const MAX_GRID_LINES: usize = 60;

/// A number of rows, and their grids. If they make none, each is a puzzle, a broken entry, or a
/// number such as a page's.
pub type Cut = (usize, Vec<Found>);

/// Whether so many rows are held that the first puzzle among them can be told.
pub fn is_full(rows: &[Row]) -> bool {
    let is_column = rows[0].width() <= 2;
    rows.len()
        > 2 * if is_column {
            Size::MAX.area()
        } else {
            MAX_GRID_LINES
        }
}

/// The places of the rows that have figures.
fn figured(rows: &[Row]) -> impl Iterator<Item = usize> {
    (0..rows.len().min(MAX_GRID_LINES)).filter(|&at| rows[at].has_figures())
}

fn top(rows: &[Row]) -> usize {
    highest(rows.iter().flat_map(|it| &it.tokens))
}

/// The first thing in `rows`, of which there is at least one.
pub fn front(rows: &[Row]) -> Cut {
    let (line, width) = (rows[0].line, rows[0].width());
    let alike = || rows.iter().take_while(|it| it.width() == width).count();
    // A samurai's rows are widest where its grids overlap.
    let overlaps = |&at: &usize| {
        figured(rows)
            .nth(at)
            .is_some_and(|it| rows[it].width() == SAMURAI)
    };
    if [6, 8, 12, 14].iter().all(overlaps)
        && let Some(last) = figured(rows).nth(SAMURAI - 1)
        && top(&rows[..=last]) <= 9
        && !ends(rows).any(|end| sheet::side_by_side(&rows[..end], true).is_some())
    {
        return (last + 1, vec![Err(cells::too_large(line, SAMURAI))]);
    } else if size_with_area(width).is_some() && are_puzzles(&rows[..alike().min(16)]) {
        return (alike().min(16), Vec::new());
    } else if let Some((length, grids)) = grids(rows) {
        // An empty row at the foot may be the first of the next grid.
        let goes_on = rows.get(length).is_some_and(|it| it.distance() == 0);
        let foot = rows[1..length].iter().rev();
        let spare = foot.take_while(|it| goes_on && it.written().next().is_none());
        return (length - spare.count(), grids);
    } else if (17..=MAX_GRID_LINES).contains(&width)
        && alike() % width == 0
        && top(&rows[..width]) > 0
    {
        return (width, vec![Err(cells::too_large(line, width))]);
    } else if width == 1 && alike() >= 16 {
        let column: Vec<_> = rows[..alike()]
            .iter()
            .map(|it| it.tokens[0].clone())
            .collect();
        return (column.len(), vec![cells::from_line(line, &column)]);
    }
    let faulty = &rows[..fault_length(rows)];
    let is_grid = (faulty.len() > 3 || faulty.len() == 3 && alike() >= 3)
        && faulty.iter().any(Row::has_figures)
        && faulty.iter().any(|it| it.width() > 3);
    (
        faulty.len(),
        Vec::from_iter(is_grid.then(|| sheet::read(faulty).flatten())),
    )
}

/// How many rows that start no grid there are before the next that does.
fn fault_length(rows: &[Row]) -> usize {
    let width = rows[0].width();
    let is_long =
        |row: &Row| row.width() > 70 || row.width() > 25 && row.width().abs_diff(width) > 3;
    let near = &rows[..rows.len().min(MAX_GRID_LINES)];
    let run = near.iter().position(is_long).unwrap_or(near.len()).max(1);
    let may_start = |&at: &usize| {
        let is_after_caption = at < 3 && rows[at - 1].width().abs_diff(rows[at].width()) > 1;
        rows[at].distance() > 0 || rows[at].is_ruler() || at == width || is_after_caption
    };
    let mut starts = (1..run).filter(may_start).take(Size::MAX.get());
    let are_grids = run.is_multiple_of(width) && width > 3;
    let next = starts.find(|&at| grids(&rows[at..]).is_some());
    next.unwrap_or(if are_grids { width } else { run })
}

/// Whether `rows` start with a grid that needs no more of them.
pub fn has_grid(rows: &[Row]) -> bool {
    !rows.is_empty() && grids(rows).is_some_and(|it| it.1.iter().any(Result::is_ok))
}

/// Whether rows of one width are mostly a puzzle each. A digit above 9 makes them a 16 x 16 grid.
fn are_puzzles(rows: &[Row]) -> bool {
    let (first, is_puzzle) = (&rows[0], |row: &&Row| {
        is_sound(&cells::from_line(row.line, &row.tokens))
    });
    let is_sheet =
        first.text.trim().contains("  ") || first.tokens.contains(&Token::Empty) && rows.len() > 1;
    (first.width() > 81 || top(rows) <= 9)
        && first.has_figures()
        && !is_sheet
        && rows.iter().filter(is_puzzle).count() * 2 > rows.len()
        && !wrapped(rows).is_some_and(|it| is_sound(&it.1[0]))
}

/// The grids that `rows` start with.
fn grids(rows: &[Row]) -> Option<Cut> {
    // Rows that make a puzzle before an empty line need none of those after it.
    let paragraph = (1..rows.len().min(MAX_GRID_LINES)).find(|&at| rows[at].gap > 0);
    if let Some(end) = paragraph.filter(|&it| it >= Size::MIN.get())
        && let Ok(found) = sheet::read(&rows[..end])
    {
        return Some((end, vec![found]));
    }
    let mut tables = ends(rows).filter_map(|end| Some((end, sheet::read(&rows[..end]).ok()?)));
    let beside = |must_be_sound| {
        let mut ends = ends(rows).take(3);
        ends.find_map(|end| Some((end, sheet::side_by_side(&rows[..end], must_be_sound)?)))
    };
    let (end, found) = match tables.next() {
        None => {
            return beside(true)
                .or_else(|| wrapped(rows))
                .or_else(|| beside(false));
        }
        // Givens that clash may have been cut at the wrong row.
        Some(first) if first.1.as_ref().is_ok_and(|it| it.clash().is_some()) => {
            tables.find(|it| is_sound(&it.1)).unwrap_or(first)
        }
        Some(first) => first,
    };
    Some((end, vec![found]))
}

/// Where a grid that starts with `rows` may end, from the furthest.
fn ends(rows: &[Row]) -> impl Iterator<Item = usize> {
    // A grid has no more rows than columns, but for its labels. Spaces may hide some columns.
    let first = &rows[figured(rows).find(|&at| !rows[at].is_ruler()).unwrap_or(0)];
    let is_marked = first.count(Token::is_blank) > 0 && !first.text.contains("    ");
    let most = if is_marked { first.width().min(16) } else { 16 } + 2;
    let last = figured(rows)
        .nth(most)
        .unwrap_or(rows.len().min(MAX_GRID_LINES));
    (Size::MIN.get()..=last)
        .rev()
        .filter(|&end| may_end_at(rows, end))
}

/// Whether the rows from `end` on are something of their own, and not spare rows of the same grid.
fn may_end_at(rows: &[Row], end: usize) -> bool {
    let (inner, last) = (&rows[1..end], &rows[end - 1]);
    let Some(next) = rows.get(end) else {
        return true;
    };
    let is_apart = next.distance() > 0 && inner.iter().all(|it| it.distance() <= next.distance())
        || next.gap > 0 && inner.iter().all(|it| it.gap == 0);
    let is_divider = |row: &Row| !row.has_figures() && !row.tokens.contains(&Token::DOT);
    let is_number = next.width() < 4 && last.width() >= next.width() * 2;
    let is_unlike =
        next.width() > last.width() * 2 + 2 || is_number && !last.tokens.contains(&Token::Empty);
    if is_apart || is_unlike || is_divider(next) || is_divider(last) || next.is_ruler() {
        return true;
    }
    // Grids with nothing between them must all be laid out alike.
    let is_parted = |at: usize| rows[at].distance() > 0;
    match (end + 1..rows.len()).find(|&at| is_parted(at) != (at % end > 0 && is_parted(at % end))) {
        Some(unlike) => unlike.is_multiple_of(end),
        None => rows.len().is_multiple_of(end) || is_full(rows),
    }
}

/// A puzzle that was wrapped at some width other than a row's. Only at 9 x 9 is it taken for one
/// with a fault in it.
fn wrapped(rows: &[Row]) -> Option<Cut> {
    // A line that ends in a comma goes on, however long it is.
    let goes_on = |row: &Row| row.text.trim_end().ends_with(',') && row.count(Token::is_blank) > 0;
    let (width, is_listed) = (rows[0].width(), rows.iter().take(2).any(goes_on));
    let at_size = |size: Size| {
        let (side, area, mut tokens, mut lines) = (size.get(), size.area(), Vec::new(), Vec::new());
        // Lines of three could be rows or boxes, and lines of about a row's length are faulty rows.
        let column = rows.iter().take_while(|it| it.width() == 1);
        let may_wrap = match width {
            1 => column.count().is_multiple_of(area) || is_full(rows),
            _ => width > side + 2 && (side == 9 || width > 25 || width.is_multiple_of(side)),
        };
        let mut length = 0;
        while may_wrap && tokens.len() < area && (is_listed || tokens.len() == length * width) {
            let row = rows.get(length)?;
            tokens.extend(
                row.tokens
                    .iter()
                    .filter(|it| !is_listed || **it != Token::Empty),
            );
            lines.resize(tokens.len(), row.line);
            length += 1;
        }
        let is_board = tokens.len() == area && length > 1;
        let found = is_board.then(|| cells::draft(size, &tokens, |row| lines[row * side]))?;
        let is_sure = is_sound(&found) && highest(tokens) + 1 >= side;
        Some((is_sure, (length, vec![found.map(Draft::into_grid)])))
    };
    let classic = at_size(Size::CLASSIC);
    let sure = classic
        .clone()
        .into_iter()
        .chain(Size::all().filter_map(at_size))
        .find(|it| it.0);
    Some(sure.or(classic)?.1)
}
