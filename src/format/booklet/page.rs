//! What a page looks like.

use super::canvas::{Canvas, Colour, Font, Point, Type};
use super::statements::Statements;
use super::{BookletPuzzle, PerPage, board, text};
use crate::logic::{Level, Rating};
use crate::message;

pub const MARGIN: f32 = 50.0;
/// From the paper's edges to the space that the grids share.
const TOP: f32 = 82.0;
const BOTTOM: f32 = 58.0;

pub const INK: Colour = Colour::Grey(0.0);
pub const SOFT: Colour = Colour::Grey(0.35);
pub const FAINT: Colour = Colour::Grey(0.78);

#[derive(Clone, Copy)]
pub enum Section {
    /// Classic puzzles, whose rule is stated once.
    Puzzles(PerPage),
    /// Puzzles that each have their rules under them.
    Variants(PerPage),
    Solutions,
}

impl Section {
    /// Columns and rows of grids.
    const fn shape(self) -> (usize, usize) {
        match self {
            Self::Puzzles(PerPage::One) | Self::Variants(PerPage::One) => (1, 1),
            Self::Puzzles(PerPage::Two) | Self::Variants(PerPage::Two) => (1, 2),
            Self::Puzzles(PerPage::Four) | Self::Variants(PerPage::Four) => (2, 2),
            Self::Puzzles(PerPage::Six) | Self::Variants(PerPage::Six) => (2, 3),
            Self::Solutions => (3, 4),
        }
    }

    pub const fn per_page(self) -> usize {
        self.shape().0 * self.shape().1
    }

    pub fn heading(self) -> String {
        match self {
            Self::Solutions => message!("booklet-solutions").to_string(),
            _ => message!("booklet-heading").to_string(),
        }
    }

    const fn caption_size(self) -> f32 {
        match self {
            Self::Puzzles(PerPage::One) | Self::Variants(PerPage::One) => 14.0,
            Self::Puzzles(PerPage::Two) | Self::Variants(PerPage::Two) => 11.0,
            Self::Puzzles(_) | Self::Variants(_) => 10.0,
            Self::Solutions => 8.0,
        }
    }
}

/// A puzzle and its number in the booklet.
pub struct Slot<'a> {
    pub number: usize,
    pub puzzle: &'a BookletPuzzle,
}

impl Slot<'_> {
    pub fn name(&self) -> String {
        let number = self.number;
        match self.puzzle.caption() {
            Some(title) => message!("booklet-titled", number, title).to_string(),
            None => message!("booklet-puzzle", number).to_string(),
        }
    }
}

const fn style(font: Font, size: f32, colour: Colour) -> Type {
    Type { font, size, colour }
}

pub fn draw(canvas: &mut Canvas, section: Section, slots: &[Slot], page_number: usize) {
    draw_margins(canvas, &section.heading(), page_number);
    if matches!(section, Section::Puzzles(_)) && page_number == 1 {
        draw_at_right(canvas, &message!("booklet-rule").to_string(), 56.0);
    }
    let (columns, rows) = section.shape();
    let (across, down) = (columns as f32, rows as f32);
    let caption = 1.7 * section.caption_size();
    let gutter = 2.2 * section.caption_size();
    let (width, height) = (canvas.width - 2.0 * MARGIN, canvas.height - TOP - BOTTOM);
    let widest = (width - (across - 1.0) * gutter) / across;
    let room = (height - (down - 1.0) * gutter) / down - caption;
    let (breadth, rules) = match section {
        Section::Variants(_) => {
            // The words may be wider than the board, which then need not shrink so far.
            let breadth = widest.min(1.2 * room);
            let size = 0.7 * section.caption_size();
            (breadth, Statements::fit(slots, breadth, 0.4 * room, size))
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
            _ => (puzzle.rating, None),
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

pub fn draw_margins(canvas: &mut Canvas, heading: &str, page_number: usize) {
    let (right, foot) = (canvas.width - MARGIN, canvas.height - 34.0);
    canvas.texts(style(Font::Bold, 17.0, INK), [((MARGIN, 56.0), heading)]);
    canvas.lines([[(MARGIN, 65.0), (right, 65.0)]], 0.5, FAINT);
    canvas.texts(SMALL, [((MARGIN, foot), "Sudoku Lab")]);
    draw_at_right(canvas, &page_number.to_string(), foot);
}

fn draw_at_right(canvas: &mut Canvas, words: &str, baseline: f32) {
    let start = canvas.width - MARGIN - SMALL.size * text::width(words);
    canvas.texts(SMALL, [((start, baseline), words)]);
}

fn draw_name(canvas: &mut Canvas, slot: &Slot, (x, y): Point, size: f32, width: f32) {
    let bold = style(Font::Bold, size, INK);
    let Some(title) = slot.puzzle.caption() else {
        return canvas.texts(bold, [((x, y), slot.name())]);
    };
    let number = slot.number.to_string();
    let indent = size * (text::width(&number) + 0.7);
    canvas.texts(bold, [((x, y), number)]);
    let shown = text::fit(&title, (width - indent) / size);
    canvas.text_standing_for(
        style(Font::Regular, size, INK),
        (x + indent, y),
        &shown,
        &title,
    );
}

/// Draws `Hard 3.4` and a dot for each level, ending at `right`. Returns the room that it took.
fn draw_rating(canvas: &mut Canvas, rating: Rating, (right, y): Point, caption_size: f32) -> f32 {
    let size = 0.85 * caption_size;
    let pitch = 0.72 * size;
    let mut x = right - 0.25 * size;
    for level in Level::ALL.into_iter().rev() {
        let colour = if level <= rating.level() { INK } else { FAINT };
        canvas.dot((x, y - size * text::CAP_HEIGHT / 2.0), 0.5 * size, colour);
        x -= pitch;
    }
    let (level, rating) = (rating.level().heading(), rating.to_string());
    let label = message!("booklet-rating", level, rating).to_string();
    x -= size * text::width(&label) + 0.1 * size;
    canvas.texts(style(Font::Regular, size, SOFT), [((x, y), label)]);
    right - x + size
}
