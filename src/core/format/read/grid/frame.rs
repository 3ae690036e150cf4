//! The boxes that a grid's frame shows.

use super::row::Row;
use super::words::is_separator;
use crate::message;
use crate::puzzle::Size;
use crate::text::Message;

/// What may stand between boxes, from the heaviest. The first three draw walls, and may draw a jigsaw's.
const DIVIDERS: [&str; 12] = [
    "||", "!", "|", ":", "+", "*", "-", ",,", ";;", "\t\t", "  ", " ",
];

/// The width of the boxes, if the frame shows it. `spaced` is the width that empty columns show.
pub fn box_width(
    size: Size,
    rows: &[(&Row, usize)],
    spaced: Option<usize>,
) -> Result<Option<usize>, Message> {
    let side = size.get();
    let width = across(size, rows)?.or(spaced);
    // Bands are parted by the heaviest rules.
    let heaviest = rows[1..].iter().map(|it| it.1).max().unwrap_or(0);
    let parts_bands =
        |height: &usize| (1..side).all(|at| (rows[at].1 == heaviest) == at.is_multiple_of(*height));
    match (
        width,
        (2..side)
            .filter(|it| side.is_multiple_of(*it))
            .find(parts_bands),
    ) {
        (Some(width), Some(height)) if width * height != side => Err(message!("read-frame")),
        (width, height) => Ok(width.or(height.map(|it| side / it))),
    }
}

fn across(size: Size, rows: &[(&Row, usize)]) -> Result<Option<usize>, Message> {
    let (side, (height, width)) = (size.get(), size.box_shape());
    let dividers = &DIVIDERS[..if height == width { 3 } else { DIVIDERS.len() }];
    for (rank, divider) in dividers.iter().enumerate() {
        let divided = rows.iter().filter(|it| {
            (1..side - 1).contains(
                &it.0
                    .text
                    .trim_matches([' ', '|', '!'])
                    .matches(divider)
                    .count(),
            )
        });
        let shapes: Vec<_> = divided
            .filter_map(|it| groups(&it.0.text, divider, side))
            .collect();
        let is_shown = |width: &usize| {
            shapes
                .iter()
                .filter(|it| it.iter().all(|it| it == width))
                .count()
                * 4
                >= side * 3
        };
        match (1..=side).find(is_shown) {
            Some(width) if width > 1 && width < side => return Ok(Some(width)),
            None if rank < 3 && shapes.len() * 4 >= side * 3 => return Err(message!("read-frame")),
            _ => {}
        }
    }
    Ok(None)
}

/// How many cells `text` has between one `divider` and the next, if they add up to a row.
fn groups(text: &str, divider: &str, side: usize) -> Option<Vec<usize>> {
    let counts: [fn(&str) -> usize; 3] = [
        |part| part.split(is_separator).filter(|it| !it.is_empty()).count(),
        |part| part.matches(|c| !is_separator(c)).count(),
        |part| part.trim_matches('|').split('|').count() * usize::from(part.contains('|')),
    ];
    counts.into_iter().find_map(|count| {
        let mut groups: Vec<_> = text
            .split(divider)
            .map(count)
            .filter(|&it| it > 0)
            .collect();
        // The row's labels, at its end and at its start.
        let spare = groups
            .iter()
            .sum::<usize>()
            .checked_sub(side)
            .filter(|it| *it <= 2)?;
        *groups.last_mut()? -= spare / 2;
        groups[0] = groups[0].checked_sub(spare.min(1))?;
        groups.retain(|&it| it > 0);
        Some(groups)
    })
}
