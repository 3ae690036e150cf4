//! The boxes that a grid's frame shows.

use crate::message;
use crate::text::Message;

/// A wall of this weight or more is drawn, and not just spacing.
const BAR: usize = 100;

/// The weight of the wall that stands between two cells.
pub fn weight(gap: &str) -> usize {
    let bars = |byte| match byte {
        b':' => 1,
        b'|' => 2,
        b'!' => 4,
        _ => 0,
    };
    match gap.bytes().map(bars).sum::<usize>() {
        0 => gap.len().min(BAR - 1),
        bars => bars * BAR,
    }
}

/// The length of the even parts into which the heaviest of its inner `walls` cut a side.
fn period(walls: &[usize]) -> Option<usize> {
    let heaviest = walls.iter().max()?;
    let length = walls.iter().position(|it| it == heaviest)? + 1;
    let is_even = |(wall, at): (&usize, usize)| (wall == heaviest) == at.is_multiple_of(length);
    let divides = (walls.len() + 1).is_multiple_of(length);
    (divides && walls.iter().zip(1..).all(is_even)).then_some(length)
}

/// The width of the boxes, if the frame shows it. Each row gives its walls, and the rule above it.
pub fn box_width(rows: &[(&[usize], usize)], columns: &[usize]) -> Result<Option<usize>, Message> {
    let (side, mut barred, mut widths) = (columns.len(), 0, Vec::new());
    for (row, _) in rows {
        let wall = |pair: &[usize]| {
            let between = row.iter().take(pair[1] + 1).skip(pair[0] + 1);
            between.max().unwrap_or(&0) + pair[1] - pair[0]
        };
        let walls: Vec<_> = columns.windows(2).map(wall).collect();
        barred += usize::from(walls.iter().any(|&it| it >= 2 * BAR));
        widths.extend(period(&walls));
    }
    let is_most = |count: usize| count * 4 >= side * 3;
    let is_shared = |width: &&usize| is_most(widths.iter().filter(|it| it == width).count());
    let across = widths.iter().find(is_shared).copied();
    // Spacing alone does not overrule square boxes.
    let width = across.filter(|&it| it > 1 && (barred > 0 || side.isqrt().pow(2) != side));
    let height = period(&Vec::from_iter(rows[1..].iter().map(|it| it.1))).filter(|&it| it > 1);
    match width.zip(height) {
        _ if across.is_none() && is_most(barred) => Err(message!("read-frame")),
        Some((width, height)) if width * height != side => Err(message!("read-frame")),
        _ => Ok(width.or(height.map(|it| side / it))),
    }
}
