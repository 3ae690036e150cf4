//! What a page looks like.

use super::canvas::{Canvas, Point, Type};
use super::slot::Slot;
use super::statements::Statements;
use super::style::{FAINT, INK, MARGIN, SOFT, style};
use super::{Booklet, Font, PerPage, board};
use crate::logic::{Level, Rating};
use crate::message;
use crate::text::CAP_HEIGHT;

/// From the paper's edges to the space that the grids share.
const TOP: f32 = 82.0;
const BOTTOM: f32 = 58.0;

#[derive(Clone, Copy)]
pub enum Section {
    Puzzles(PerPage),
    Solutions,
}

impl Section {
    /// Columns and rows of grids.
    const fn shape(self) -> (usize, usize) {
        match self {
            Self::Puzzles(PerPage::One) => (1, 1),
            Self::Puzzles(PerPage::Two) => (1, 2),
            Self::Puzzles(PerPage::Four) => (2, 2),
            Self::Puzzles(PerPage::Six) => (2, 3),
            Self::Solutions => (3, 4),
        }
    }

    pub const fn per_page(self) -> usize {
        self.shape().0 * self.shape().1
    }

    const fn caption_size(self) -> f32 {
        match self {
            Self::Puzzles(PerPage::One) => 14.0,
            Self::Puzzles(PerPage::Two) => 11.0,
            Self::Puzzles(_) => 10.0,
            Self::Solutions => 8.0,
        }
    }
}

pub fn draw(
    canvas: &mut Canvas,
    booklet: &Booklet,
    section: Section,
    slots: &[Slot],
    page_number: usize,
) {
    let setter = canvas.setter;
    let (heading, remark) = match section {
        Section::Solutions => (setter.say(message!("booklet-solutions")), booklet.title()),
        _ if booklet.is_classic && slots.first().is_none_or(|it| it.number == 1) => {
            (booklet.title(), setter.say(message!("booklet-rule")))
        }
        _ => (booklet.title(), String::new()),
    };
    draw_margins(
        canvas,
        [&heading, &remark],
        booklet.author().as_deref(),
        page_number,
    );
    let (columns, rows) = section.shape();
    let (across, down) = (columns as f32, rows as f32);
    let caption = 1.7 * section.caption_size();
    let gutter = 2.2 * section.caption_size();
    let (width, height) = (canvas.width - 2.0 * MARGIN, canvas.height - TOP - BOTTOM);
    let widest = (width - (across - 1.0) * gutter) / across;
    let room = (height - (down - 1.0) * gutter) / down - caption;
    let (breadth, rules) = match section {
        Section::Puzzles(_) if !booklet.is_classic => {
            // The words may be wider than the board, which then need not shrink so far.
            let breadth = widest.min(1.2 * room);
            let size = 0.7 * section.caption_size();
            (breadth, Statements::fit(setter, slots, breadth, room, size))
        }
        _ => (widest.min(room), Statements::default()),
    };
    let side = breadth.min(room - rules.height());
    let pitch = side + caption + gutter + rules.height();
    // The spare room goes evenly around the grids.
    let spare_x = (widest - breadth) * across / (across + 1.0);
    let spare_y = (height + gutter - down * pitch) / (down + 1.0);
    for (index, slot) in slots.iter().enumerate() {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        let left = MARGIN + spare_x + column * (breadth + gutter + spare_x);
        let top = TOP + spare_y + caption + row * (pitch + spare_y);
        let puzzle = slot.puzzle;
        let (rating, solution) = match section {
            Section::Solutions => (None, puzzle.solution.as_ref()),
            _ => (
                puzzle.rating.filter(|_| !booklet.options.hides_ratings),
                None,
            ),
        };
        let size = section.caption_size();
        let baseline = top - 0.75 * size;
        let rating_width = rating.map_or(0.0, |rating| {
            draw_rating(canvas, rating, (left + breadth, baseline), size)
        });
        draw_name(canvas, slot, (left, baseline), size, breadth - rating_width);
        let corner = (left + (breadth - side) / 2.0, top);
        board::draw(canvas, &puzzle.entry.puzzle, solution, corner, side);
        rules.draw(canvas, index, (left, top + side));
    }
}

const SMALL: Type = style(Font::Regular, 8.0, SOFT);

/// The remark goes at the right of the heading or, if that leaves no room, under it.
pub fn draw_margins(
    canvas: &mut Canvas,
    [heading, remark]: [&str; 2],
    author: Option<&str>,
    page_number: usize,
) {
    let (width, foot) = (canvas.width - 2.0 * MARGIN, canvas.height - 34.0);
    let large = style(Font::Bold, 17.0, INK);
    canvas.fitted(large, (MARGIN, 56.0), heading, width, 0.0);
    let is_beside = canvas.width_of(heading, large) + canvas.width_of(remark, SMALL) + 16.0 < width;
    canvas.fitted(
        SMALL,
        (MARGIN, if is_beside { 56.0 } else { 75.0 }),
        remark,
        width,
        1.0,
    );
    canvas.lines([[(MARGIN, 65.0), (MARGIN + width, 65.0)]], 0.5, FAINT);
    canvas.fitted(
        SMALL,
        (MARGIN, foot),
        author.unwrap_or("Sudoku Lab"),
        width - 40.0,
        0.0,
    );
    canvas.fitted(SMALL, (MARGIN, foot), &page_number.to_string(), width, 1.0);
}

fn draw_name(canvas: &mut Canvas, slot: &Slot, (x, y): Point, size: f32, width: f32) {
    let bold = style(Font::Bold, size, INK);
    let Some(title) = slot.puzzle.caption(canvas.setter) else {
        return canvas.fitted(bold, (x, y), &slot.name(canvas.setter), width, 0.0);
    };
    let number = slot.number.to_string();
    let indent = canvas.width_of(&number, bold) + 0.7 * size;
    canvas.texts(bold, [((x, y), number)]);
    let room = width - indent;
    canvas.fitted(
        style(Font::Regular, size, INK),
        (x + indent, y),
        &title,
        room,
        0.0,
    );
}

/// Draws `Hard 3.4` and a dot for each level, ending at `right`. Returns the room that it took.
fn draw_rating(canvas: &mut Canvas, rating: Rating, (right, y): Point, caption_size: f32) -> f32 {
    let size = 0.85 * caption_size;
    let pitch = 0.72 * size;
    let mut x = right - 0.25 * size;
    for level in Level::ALL.into_iter().rev() {
        let colour = if level <= rating.level() { INK } else { FAINT };
        canvas.dot((x, y - size * CAP_HEIGHT / 2.0), 0.5 * size, colour);
        x -= pitch;
    }
    let (level, rating) = (rating.level().heading(), rating.to_string());
    let label = canvas.setter.say(message!("booklet-rating", level, rating));
    x -= size * canvas.setter.width(&label, Font::Regular) + 0.1 * size;
    canvas.texts(style(Font::Regular, size, SOFT), [((x, y), label)]);
    right - x + size
}
