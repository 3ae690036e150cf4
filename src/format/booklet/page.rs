//! What a page looks like.

use super::canvas::{Canvas, Font, Grey, Point, Type};
use super::{BookletPuzzle, PerPage, text};
use crate::logic::{Level, Rating};
use crate::{CellSet, Grid};

const MARGIN: f32 = 50.0;
/// From the paper's edges to the space that the grids share.
const TOP: f32 = 82.0;
const BOTTOM: f32 = 58.0;

const INK: Grey = 0.0;
const SOFT: Grey = 0.35;
const FAINT: Grey = 0.78;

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

    pub const fn heading(self) -> &'static str {
        match self {
            Self::Puzzles(_) => "Sudoku",
            Self::Solutions => "Solutions",
        }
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

/// A puzzle and its number in the booklet.
pub struct Slot<'a> {
    pub number: usize,
    pub puzzle: &'a BookletPuzzle,
}

impl Slot<'_> {
    pub fn name(&self) -> String {
        match self.puzzle.one_line_title() {
            Some(title) => format!("{}. {title}", self.number),
            None => format!("Puzzle {}", self.number),
        }
    }
}

const fn style(font: Font, size: f32, grey: Grey) -> Type {
    Type { font, size, grey }
}

pub fn draw(canvas: &mut Canvas, section: Section, slots: &[Slot], page_number: usize) {
    draw_margins(canvas, section, page_number);
    let (columns, rows) = section.shape();
    let (across, down) = (columns as f32, rows as f32);
    let caption = 1.7 * section.caption_size();
    let gutter = 2.2 * section.caption_size();
    let (width, height) = (canvas.width - 2.0 * MARGIN, canvas.height - TOP - BOTTOM);
    let widest = (width - (across - 1.0) * gutter) / across;
    let side = widest.min((height - (down - 1.0) * gutter) / down - caption);
    // The spare room goes evenly around the grids.
    let spare_x = (widest - side) * across / (across + 1.0);
    let spare_y = (height + gutter - down * (side + caption + gutter)) / (down + 1.0);
    for (index, slot) in slots.iter().enumerate() {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        let left = MARGIN + spare_x + column * (side + gutter + spare_x);
        let top = TOP + spare_y + caption + row * (side + caption + gutter + spare_y);
        let puzzle = slot.puzzle;
        let (rating, solution) = match section {
            Section::Puzzles(_) => (puzzle.rating, None),
            Section::Solutions => (None, puzzle.solution.as_ref()),
        };
        let size = section.caption_size();
        let baseline = top - 0.75 * size;
        let rating_width = rating.map_or(0.0, |rating| {
            draw_rating(canvas, rating, (left + side, baseline), size)
        });
        draw_name(canvas, slot, (left, baseline), size, side - rating_width);
        draw_grid(canvas, &puzzle.givens, solution, (left, top), side);
    }
}

fn draw_margins(canvas: &mut Canvas, section: Section, page_number: usize) {
    let right = canvas.width - MARGIN;
    canvas.texts(
        style(Font::Bold, 17.0, INK),
        [((MARGIN, 56.0), section.heading())],
    );
    canvas.lines([[(MARGIN, 65.0), (right, 65.0)]], 0.5, FAINT);
    let small = style(Font::Regular, 8.0, SOFT);
    let from_right = |text: &str| right - small.size * text::width(text);
    if matches!(section, Section::Puzzles(_)) && page_number == 1 {
        let rule = "Fill each row, column and box with the digits 1 to 9.";
        canvas.texts(small, [((from_right(rule), 56.0), rule)]);
    }
    let (foot, number) = (canvas.height - 34.0, page_number.to_string());
    canvas.texts(
        small,
        [
            ((MARGIN, foot), "Sudoku Lab"),
            ((from_right(&number), foot), &number),
        ],
    );
}

fn draw_name(canvas: &mut Canvas, slot: &Slot, (x, y): Point, size: f32, width: f32) {
    let bold = style(Font::Bold, size, INK);
    let Some(title) = slot.puzzle.one_line_title() else {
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
        let grey = if level <= rating.level() { INK } else { FAINT };
        canvas.dot((x, y - size * text::CAP_HEIGHT / 2.0), 0.5 * size, grey);
        x -= pitch;
    }
    let mut label = format!("{} {rating}", rating.level());
    label[..1].make_ascii_uppercase();
    x -= size * text::width(&label) + 0.1 * size;
    canvas.texts(style(Font::Regular, size, SOFT), [((x, y), label)]);
    right - x + size
}

fn draw_grid(
    canvas: &mut Canvas,
    givens: &Grid,
    solution: Option<&Grid>,
    (left, top): Point,
    side: f32,
) {
    let cell = side / 9.0;
    let lines = |step| {
        (0..=9u8).step_by(step).flat_map(move |n| {
            let (x, y) = (left + f32::from(n) * cell, top + f32::from(n) * cell);
            [[(x, top), (x, top + side)], [(left, y), (left + side, y)]]
        })
    };
    canvas.lines(lines(1), 0.25 + side / 900.0, 0.55);
    canvas.lines(lines(3), 0.5 + side / 280.0, INK);

    let size = (0.62 * cell).round();
    let mut digits = |grid: &Grid, cells: CellSet, font, grey| {
        let digits = cells.iter().filter_map(|at| {
            let digit = grid[at]?.to_string();
            let x = left + (at.column() as f32 + 0.5) * cell - size * text::width(&digit) / 2.0;
            let y = top + (at.row() as f32 + 0.5) * cell + size * text::CAP_HEIGHT / 2.0;
            Some(((x, y), digit))
        });
        canvas.texts(style(font, size, grey), digits);
    };
    match solution {
        None => digits(givens, CellSet::ALL, Font::Regular, INK),
        Some(solution) => {
            digits(givens, CellSet::ALL, Font::Bold, INK);
            digits(solution, !givens.filled(), Font::Regular, SOFT);
        }
    }
}
