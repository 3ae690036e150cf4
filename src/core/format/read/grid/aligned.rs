//! Grids whose blanks are spaces, so that only alignment tells which column a digit is in.

use super::cells::is_usual;
use super::row::Row;
use super::split;
use super::token::highest;
use crate::format::read::error::ReadError;
use crate::message;
use crate::puzzle::Size;

/// `rows` with a dot in each blank, or `None` if they are not written this way.
pub fn marked(rows: &[Row]) -> Option<Result<Vec<Row>, ReadError>> {
    let has_ruler = rows.len() > 4 && rows[0].is_ruler();
    let is_drawn = |row: &&Row| {
        row.text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || " |!".contains(c))
    };
    let figured: Vec<_> = rows[has_ruler.into()..]
        .iter()
        .filter(|it| it.has_figures())
        .collect();
    if !figured.iter().all(is_drawn) {
        return None;
    }
    let (line, top) = (
        figured.first()?.line,
        highest(figured.iter().flat_map(|it| &it.tokens)),
    );
    // Lines without a digit count only if they are needed.
    let drawn: Vec<_> = rows[has_ruler.into()..].iter().filter(is_drawn).collect();
    let nothing = Row {
        line,
        ..Row::default()
    };
    let gaps = |at: usize| {
        if at == 0 || drawn[at].text.contains('|') {
            0
        } else {
            drawn[at].gap.min(16)
        }
    };
    let with_gaps =
        (0..drawn.len()).flat_map(|at| std::iter::repeat_n(&nothing, gaps(at)).chain([drawn[at]]));
    let choices = [figured.clone(), drawn.clone(), with_gaps.collect()];
    let fits = |side: usize| {
        Size::new(side).is_some() && (side == top || is_usual(side) && side == top + 1)
    };
    let rows = choices.iter().find(|it| fits(it.len()))?;
    let size = Size::new(rows.len())?;
    let has_zero = |row: &&Row| {
        row.text.matches('0').count() > row.text.matches("10").count() * usize::from(size.get() > 9)
    };
    // A nearly full grid with a short row has lost a digit, not a space, unless its rows line up.
    let least_short = if figured
        .iter()
        .all(|it| it.text.len() == figured[0].text.len())
    {
        1
    } else {
        3
    };
    if figured
        .iter()
        .filter(|it| it.text.matches(char::is_alphanumeric).count() < size.get())
        .count()
        < least_short
        || figured.iter().any(has_zero)
    {
        return None;
    }
    let dotted = |row: &Row, columns: &[usize]| {
        let mut text: Vec<_> = format!("{:1$}", row.text, columns[size.get() - 1] + 1)
            .chars()
            .collect();
        columns.iter().for_each(|&at| {
            if text[at] == ' ' {
                text[at] = '.'
            }
        });
        let text = String::from_iter(text);
        Some(Row {
            tokens: split::cells(&text)?,
            text,
            ..row.clone()
        })
    };
    // Text copied from a page often loses its blanks, which leaves the digits packed to the left.
    let has_inner_blank = |row: &Row| {
        row.tokens
            .windows(2)
            .any(|it| !it[0].is_figure() && it[1].is_figure())
    };
    let marked = columns(size, rows).and_then(|columns| {
        rows.iter()
            .map(|it| dotted(it, &columns))
            .collect::<Option<Vec<_>>>()
    });
    let unclear = || ReadError::new(line, message!("read-unclear-columns", line, size));
    Some(
        marked
            .filter(|it| it.iter().any(has_inner_blank))
            .ok_or_else(unclear),
    )
}

/// Where in a line the columns are: evenly spaced, perhaps with more room between boxes, and with
/// every digit in one of them. A number of two figures is in the column of its second.
fn columns(size: Size, rows: &[&Row]) -> Option<Vec<usize>> {
    let (side, (height, width)) = (size.get(), size.box_shape());
    let has_numbers = side > 9 && !rows.iter().any(|it| it.text.contains(char::is_alphabetic));
    let (mut digits, mut bars) = (Vec::new(), Vec::new());
    for text in rows.iter().map(|it| &it.text) {
        let is_last = |&at: &usize| !has_numbers || !text[at + 1..].starts_with(char::is_numeric);
        digits.extend(
            text.match_indices(char::is_alphanumeric)
                .map(|it| it.0)
                .filter(is_last),
        );
        bars.extend(text.match_indices(['|', '!']).map(|it| it.0));
    }
    for places in [&mut digits, &mut bars] {
        places.sort_unstable();
        places.dedup();
    }
    let (first, mut fits) = (
        *digits.first().filter(|_| digits.len() <= side)?,
        Vec::new(),
    );
    for (pitch, extra) in (1..=6).flat_map(|pitch| (0..=4).map(move |extra| (pitch, extra))) {
        for (start, width) in
            (first.saturating_sub(3 * pitch)..=first).flat_map(|it| [(it, width), (it, height)])
        {
            let columns: Vec<_> = (0..side)
                .map(|n| start + n * pitch + n / width * extra)
                .collect();
            let splits_box = |bar| {
                columns
                    .chunks(width)
                    .any(|it| (it[0]..=it[width - 1]).contains(bar))
            };
            if digits.iter().all(|at| columns.contains(at)) && !bars.iter().any(splits_box) {
                fits.push(columns);
            }
        }
    }
    // If the first or last column is empty, the grid may be indented or not. Take it as not.
    if fits.iter().any(|columns| columns[0] == 0) {
        fits.retain(|columns| columns[0] == 0);
    }
    let reading = |columns: &[usize]| Vec::from_iter(columns.iter().map(|at| digits.contains(at)));
    let chosen = fits.first()?;
    fits.iter()
        .all(|it| reading(it) == reading(chosen))
        .then(|| chosen.clone())
}
