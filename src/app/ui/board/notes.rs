//! The small digits in an empty cell.

use sudoku_lab::puzzle::{Candidate, Cell, Digit, DigitSet};

use super::{Geometry, Tile, numeral};
use crate::ui::{Face, Fonts, Point, Rect, Style, Ui, point};

/// Below this size a note is a dot in its place.
const LEGIBLE_NOTE: f32 = 5.5;

/// The places in a cell when each digit has its own, as on a telephone's keys.
#[derive(Clone, Copy, Debug)]
pub(super) struct Places {
    room: Rect,
    columns: usize,
    rows: usize,
    /// The share of the room that is left free at each edge.
    margin: f32,
    /// Of the type.
    size: f32,
    /// The largest type that fits.
    most: f32,
}

impl Places {
    pub fn of(geometry: &Geometry, cell: Cell) -> Self {
        let (room, digits) = (geometry.note_room(cell), geometry.size().get());
        let columns = (digits - 1).isqrt() + 1;
        let rows = digits.div_ceil(columns);
        let wanted = (geometry.unit() * 0.21).max(geometry.unit().min(40.0) * 0.29);
        let (pitch, pixel) = (room.h / rows as f32, geometry.thin_line());
        let (margin, most) = match geometry.has_cages() {
            // A cage's outline is margin enough, and rows need only a pixel between their figures.
            true => {
                let figure = ((pitch / pixel).floor() - 1.0).max(1.0) * pixel;
                (0.0, (figure / Fonts::CAP_HEIGHT).min(pitch * 1.18))
            }
            false => (0.05, pitch * 1.02),
        };
        Self {
            room,
            columns,
            rows,
            margin,
            size: wanted.min(most),
            most,
        }
    }

    pub fn centre(self, digit: Digit) -> Point {
        let place = |index: usize, count: usize| {
            self.margin + (1.0 - 2.0 * self.margin) * (index as f32 + 0.5) / count as f32
        };
        let (column, row) = (digit.index() % self.columns, digit.index() / self.columns);
        self.room
            .at(place(column, self.columns), place(row, self.rows))
    }

    /// Of a ring round a note.
    pub fn radius(self) -> f32 {
        (self.room.h * 0.465 / self.rows as f32).clamp(self.size * 0.52, self.size * 0.8)
    }
}

impl Geometry {
    /// The candidate whose own place in its cell is nearest to `at`.
    pub fn candidate_at(&self, at: Point) -> Option<Candidate> {
        let cell = self.cell_at(at)?;
        let distance = |digit: &Digit| Places::of(self, cell).centre(*digit).distance(at);
        let digit = self
            .size()
            .digits()
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some(Candidate::new(cell, digit))
    }
}

impl Ui<'_> {
    pub(super) fn notes(&mut self, cell: Cell, places: Places, tile: &Tile, chosen: DigitSet) {
        let size = if self.is_large {
            places.most.min(places.size * 1.35)
        } else {
            places.size
        };
        let mut note = |digit, centre, size| {
            self.scene.notes.push((
                Rect::around(centre, size, size * 1.2),
                Candidate::new(cell, digit),
            ));
            self.note(
                digit,
                centre,
                size,
                chosen.contains(digit),
                tile.tints.get(digit),
            );
        };
        let room = places.room;
        let shares_the_cell = !tile.centre.is_empty();
        let across = tile.corner.len().div_ceil(2).max(2);
        for (index, digit) in tile.corner.iter().enumerate() {
            if !shares_the_cell {
                note(digit, places.centre(digit), size);
                continue;
            }
            // Centre notes take the middle, so these then line the top and the bottom.
            let along = (index % across) as f32 / (across - 1) as f32;
            let centre = room.at(
                0.16 + 0.68 * along,
                if index < across { 0.15 } else { 0.85 },
            );
            note(digit, centre, size.min(room.w * 1.3 / across as f32));
        }

        // A long list wraps, as shrinking it to one line would make it too small to read.
        let (count, is_alone) = (tile.centre.len(), tile.corner.is_empty());
        let lines = count
            .div_ceil(places.columns + 1)
            .clamp(1, if is_alone { places.rows } else { 2 });
        let along = count.div_ceil(lines).max(1);
        let pitch = (size * 0.72).min(room.w * 0.92 / along as f32);
        let leading = (size * 1.08).min(room.h * if is_alone { 0.92 } else { 0.44 } / lines as f32);
        for (index, digit) in tile.centre.iter().enumerate() {
            let (line, place) = (index / along, index % along);
            let length = along.min(count - line * along);
            let offset = point(
                (place as f32 - (length - 1) as f32 / 2.0) * pitch,
                (line as f32 - (lines - 1) as f32 / 2.0) * leading,
            );
            note(
                digit,
                room.centre() + offset,
                (pitch / 0.64).min(leading * 1.25),
            );
        }
    }

    fn note(&mut self, digit: Digit, centre: Point, size: f32, is_chosen: bool, tint: Option<u8>) {
        let (face, ink) = match is_chosen {
            true => (Face::Semibold, self.theme.player),
            false if self.is_large => (Face::Regular, self.theme.text),
            false => (Face::Regular, self.theme.muted),
        };
        if let Some(tint) = tint {
            let (paint, disc) = (
                self.theme.paint(tint),
                Rect::around(centre, size * 1.3, size * 1.3),
            );
            self.fill(disc, size, paint);
            self.outline(disc, size, 1.0, paint.mix(self.theme.text, 0.45));
        } else if is_chosen {
            self.fill(
                Rect::around(centre, size * 0.9, size * 1.1),
                size * 0.2,
                self.theme.same_digit,
            );
        }
        if size * self.viewport.scale < LEGIBLE_NOTE {
            return self.fill(Rect::around(centre, size * 0.5, size * 0.5), 0.0, ink);
        }
        self.stamp(
            numeral(digit),
            centre,
            Style::new(face, size.round(), ink),
            1.0,
        );
    }
}
