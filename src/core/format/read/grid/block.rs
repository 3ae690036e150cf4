//! Finds where the first puzzle in a block of rows ends.

use super::cells::{self, SAMURAI, size_with_area};
use super::row::Row;
use super::token::{Token, highest};
use super::{sheet, spacing, split};
use crate::format::read::draft::{Draft, Found, is_sound};
use crate::puzzle::Size;

/// A grid has no more lines than this, even with rules, labels and margins.
const MAX_GRID_LINES: usize = 60;

/// A number of rows, and their grids. If they make none, each is a puzzle, a broken entry, or a
/// number such as a page's.
pub type Cut = (usize, Vec<Found>);

/// Whether so many rows are held that the first puzzle among them can be told.
pub fn is_full(rows: &[Row]) -> bool {
    rows.len() > 2 * MAX_GRID_LINES && (rows[0].width() > 2 || rows.len() > 2 * Size::MAX.area())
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
    if let Some(length) = samurai(rows) {
        return (length, vec![Err(cells::too_large(line, SAMURAI))]);
    } else if size_with_area(width).is_some() && are_puzzles(&rows[..alike().min(16)]) {
        return (alike().min(16), Vec::new());
    } else if let Some((length, grids)) = grids(rows) {
        // An empty row at the foot may be the first of the next grid.
        let goes_on = rows.get(length).is_some_and(|it| it.distance() == 0);
        let foot = rows[1..length].iter().rev();
        let spare = foot.take_while(|it| goes_on && it.written().next().is_none());
        return (length - spare.count(), grids);
    }
    let same = &rows[..alike()];
    if (17..=MAX_GRID_LINES).contains(&width) && same.len().is_multiple_of(width) && top(same) > 0 {
        return (width, vec![Err(cells::too_large(line, width))]);
    } else if width == 1 && same.len() >= 16 {
        let column: Vec<_> = same.iter().map(|it| it.tokens[0].clone()).collect();
        return (column.len(), vec![cells::from_line(line, &column)]);
    }
    let faulty = &rows[..fault_length(rows)];
    let is_row = |it: &Row| it.width() > 3 || it.text.trim_start().contains("  ");
    let is_grid = (faulty.len() > 3 || faulty.len() == 3 && same.len() >= 3)
        && faulty.iter().any(Row::has_figures)
        && faulty.iter().any(is_row);
    let found = is_grid.then(|| sheet::read(faulty).flatten());
    (faulty.len(), Vec::from_iter(found))
}

/// How many rows the samurai has that `rows` start with. They are widest where its grids overlap.
fn samurai(rows: &[Row]) -> Option<usize> {
    let is_wide = |at: &usize| figured(rows).nth(*at).map(|it| rows[it].width()) == Some(SAMURAI);
    let last = [6, 8, 12, 14]
        .iter()
        .all(is_wide)
        .then(|| figured(rows).nth(SAMURAI - 1))??;
    let is_pair = ends(rows).any(|end| side_by_side(&rows[..end], true).is_some());
    (top(&rows[..=last]) <= 9 && !is_pair).then_some(last + 1)
}

/// Within a spreadsheet's grid, a row with only words in it is one that has gone wrong.
pub fn spoilt_row(rows: &[Row], line: u64, text: &str) -> Option<Row> {
    let width = rows.last()?.width();
    let row = split::in_fields(line, text).filter(|it| it.width() == width)?;
    let is_cells = |it: &Row| it.count(Token::is_figure) > 1 && !it.is_ruler();
    (rows.len() < width && width > 3 && rows.iter().any(is_cells) && !has_grid(rows)).then_some(row)
}

/// How many rows that start no grid there are before the next that does.
fn fault_length(rows: &[Row]) -> usize {
    let width = rows[0].width();
    let is_long = |it: &Row| it.width() > 70 || it.width() > 25 && it.width().abs_diff(width) > 3;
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
    let is_puzzle = |row: &&Row| is_sound(&cells::from_line(row.line, &row.tokens));
    let (first, has_fields) = (&rows[0], rows[0].count(Token::is_empty) > 0);
    let is_sheet = first.text.trim().contains("  ") || has_fields && rows.len() > 1;
    (first.width() > 81 || top(rows) <= 9)
        && first.has_figures()
        && !is_sheet
        && rows.iter().filter(is_puzzle).count() * 2 > rows.len()
        && !wrapped(rows).is_some_and(|it| is_sound(&it.1[0]))
}

/// The grids that `rows` start with.
fn grids(rows: &[Row]) -> Option<Cut> {
    // Columns that do not line up are a paragraph's own fault, and no reason to cut it elsewhere.
    let read = |end: usize, is_paragraph: bool| {
        let unclear = || spacing::evened(&rows[..end]).and_then(Result::err).map(Err);
        let found = sheet::read(&rows[..end]).ok();
        Some((end, found.or_else(|| is_paragraph.then(unclear)?)?))
    };
    // Rows that make a puzzle before an empty line need none of those after it.
    let gap = (1..rows.len().min(MAX_GRID_LINES)).find(|&at| rows[at].gap > 0);
    if let Some((end, found)) = gap.filter(|&it| it > 3).and_then(|it| read(it, true)) {
        return Some((end, vec![found]));
    }
    let mut tables = ends(rows).filter_map(|end| read(end, end == rows.len()));
    let beside = |must_be_sound| {
        let mut ends = ends(rows).take(3);
        ends.find_map(|end| Some((end, side_by_side(&rows[..end], must_be_sound)?)))
    };
    let Some(mut table) = tables.next() else {
        return beside(true).or_else(|| wrapped(rows).or_else(|| beside(false)));
    };
    // Givens that clash may have been cut at the wrong row.
    if table.1.as_ref().is_ok_and(|it| it.clash().is_some()) {
        table = tables.find(|it| is_sound(&it.1)).unwrap_or(table);
    }
    Some((table.0, vec![table.1]))
}

/// Where a grid that starts with `rows` may end, from the furthest.
fn ends(rows: &[Row]) -> impl Iterator<Item = usize> {
    // A grid has no more rows than columns, but for its labels. Spaces may hide some columns.
    let first = &rows[figured(rows).find(|&at| !rows[at].is_ruler()).unwrap_or(0)];
    let is_marked = first.count(Token::is_blank) > 0 && !first.text.contains("    ");
    let most = if is_marked { first.width().min(16) } else { 16 } + 2;
    let last = figured(rows).nth(most).unwrap_or(MAX_GRID_LINES);
    let ends = Size::MIN.get()..=last.min(rows.len());
    ends.rev().filter(|&end| may_end_at(rows, end))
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
        next.width() > last.width() * 2 + 2 || is_number && last.count(Token::is_empty) == 0;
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

/// Grids that share their lines. Those that are taken the wrong way clash, or have bad cells.
fn side_by_side(rows: &[Row], must_be_sound: bool) -> Option<Vec<Found>> {
    let figured = || rows.iter().filter(|it| it.has_figures());
    let (first, height) = (figured().next()?, figured().count());
    let (width, length) = (first.width(), first.text.len());
    let widest = figured().map(Row::width).max()?;
    let is_even = figured().all(|it| it.width() == width || it.text.len() == length);
    let most = widest.max(length / 2) / Size::MIN.get().max(height.saturating_sub(2));
    let grids = |count: usize| {
        let part = |at, row: &Row| {
            let mut part = row.with_cells(nth(&row.tokens, at, count), nth(&row.walls, at, count));
            part.text = String::from_utf8(nth(row.text.as_bytes(), at, count)).unwrap_or_default();
            part
        };
        let grid = |at| sheet::read(&Vec::from_iter(rows.iter().map(|it| part(at, it)))).ok();
        let grids: Vec<_> = (0..count).map(grid).collect::<Option<_>>()?;
        let sound = grids.iter().filter(|it| is_sound(it)).count();
        (sound == count || !must_be_sound && sound > 0).then_some(grids)
    };
    (is_even && first.is_parted()).then(|| (2..=most.min(8)).find_map(grids))?
}

/// One of `count` even parts of `items`. What is between two goes to the second, as its margin.
fn nth<T: Clone>(items: &[T], at: usize, count: usize) -> Vec<T> {
    let mut parts = items.rchunks(items.len().div_ceil(count).max(1));
    parts.nth(count - 1 - at).unwrap_or_default().into()
}

/// A puzzle that was wrapped at some width other than a row's. Only at 9 x 9 is it taken for one
/// with a fault in it.
fn wrapped(rows: &[Row]) -> Option<Cut> {
    // A line that ends in a comma goes on, however long it is.
    let goes_on = |row: &Row| row.text.trim_end().ends_with(',') && row.count(Token::is_blank) > 0;
    let (width, is_listed) = (rows[0].width(), rows.iter().take(2).any(goes_on));
    let at_size = |size: Size, must_be_sure: bool| {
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
            tokens.extend(row.tokens.iter().filter(|it| !is_listed || !it.is_empty()));
            lines.resize(tokens.len(), row.line);
            length += 1;
        }
        let is_board = tokens.len() == area && length > 1;
        let found = is_board.then(|| cells::draft(size, &tokens, |row| lines[row * side]))?;
        let is_sure = is_sound(&found) && highest(tokens) + 1 >= side;
        (is_sure || !must_be_sure).then(|| (length, vec![found.map(Draft::into_grid)]))
    };
    let mut sizes = [Size::CLASSIC].into_iter().chain(Size::all());
    let sure = sizes.find_map(|it| at_size(it, true));
    sure.or_else(|| at_size(Size::CLASSIC, false))
}
