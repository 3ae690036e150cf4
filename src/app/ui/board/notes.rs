//! The small digits in an empty cell.

use sudoku_lab::Digit;

use super::{Tile, numeral};
use crate::ui::{Face, Point, Rect, Style, Ui, point};

/// The most centre notes on one line, where there is room for more lines.
const CENTRE_LINE: usize = 4;

/// Where a digit's note lies when each has its own place, as on a telephone's keys.
pub(super) fn note_centre(cell: Rect, digit: Digit) -> Point {
    let place = |third: usize| 0.2 + 0.3 * third as f32;
    cell.at(place(digit.index() % 3), place(digit.index() / 3))
}

impl Ui<'_> {
    pub(super) fn notes(&mut self, rect: Rect, tile: &Tile, chosen: Option<Digit>) {
        let size = (rect.w * 0.21).max(rect.w.min(40.0) * 0.29);
        let shares_the_cell = !tile.centre.is_empty();
        let across = tile.corner.len().div_ceil(2).max(2);
        for (index, digit) in tile.corner.iter().enumerate() {
            // Centre notes take the middle row, so these then line the top and the bottom.
            let centre = if shares_the_cell {
                let along = (index % across) as f32 / (across - 1) as f32;
                rect.at(
                    0.16 + 0.68 * along,
                    if index < across { 0.15 } else { 0.85 },
                )
            } else {
                note_centre(rect, digit)
            };
            self.note(digit, centre, size, chosen);
        }

        // A long list wraps, as shrinking it to one line would make it too small to read.
        let count = tile.centre.len();
        let most_lines = if tile.corner.is_empty() { 3 } else { 2 };
        let lines = count.div_ceil(CENTRE_LINE).clamp(1, most_lines);
        let along = count.div_ceil(lines).max(1);
        let pitch = (size * 0.72).min(rect.w * 0.92 / along as f32);
        let leading = rect.h * if tile.corner.is_empty() { 0.3 } else { 0.21 };
        for (index, digit) in tile.centre.iter().enumerate() {
            let (line, place) = (index / along, index % along);
            let length = along.min(count - line * along);
            let offset = point(
                (place as f32 - (length - 1) as f32 / 2.0) * pitch,
                (line as f32 - (lines - 1) as f32 / 2.0) * leading,
            );
            self.note(digit, rect.centre() + offset, pitch / 0.64, chosen);
        }
    }

    fn note(&mut self, digit: Digit, centre: Point, size: f32, chosen: Option<Digit>) {
        let style = if chosen == Some(digit) {
            self.fill(
                Rect::around(centre, size * 0.9, size * 1.1),
                size * 0.2,
                self.theme.same_digit,
            );
            Style::new(Face::Semibold, size.round(), self.theme.player)
        } else {
            Style::new(Face::Regular, size.round(), self.theme.muted)
        };
        self.stamp(numeral(digit), centre, style, 1.0);
    }
}
