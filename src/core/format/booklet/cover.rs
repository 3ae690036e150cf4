//! A booklet's first page: its title and author over an emblem, and what is inside.

use super::canvas::{Canvas, Mark};
use super::style::{FAINT, INK, MARGIN, SOFT, style};
use super::typesetter::largest_size;
use super::{Booklet, Font, board};
use crate::message;
use crate::puzzle::{Grid, Puzzle, Size};

const EMBLEM: f32 = 252.0;

pub fn draw(canvas: &mut Canvas, booklet: &Booklet) {
    let (setter, middle) = (canvas.setter, canvas.height / 2.0);
    let mut y = 0.1 * canvas.height;
    centred(
        canvas,
        &mut y,
        &booklet.title(),
        Font::Bold,
        40.0,
        0.2 * canvas.height,
    );
    if let Some(author) = booklet.author() {
        centred(canvas, &mut y, &author, Font::Regular, 18.0, 60.0);
    }

    let corner = ((canvas.width - EMBLEM) / 2.0, middle - 50.0);
    let third = EMBLEM / 3.0;
    for place in [1_u8, 3, 5, 7] {
        let from = (
            corner.0 + f32::from(place % 3) * third,
            corner.1 + f32::from(place / 3) * third,
        );
        canvas.add(Mark::Block {
            from,
            to: (from.0 + third, from.1 + third),
            colour: [0.92; 3],
        });
    }
    board::draw(
        canvas,
        &Puzzle::plain(Grid::empty(Size::CLASSIC)),
        None,
        corner,
        EMBLEM,
    );

    let contents = setter.say(message!(
        "booklet-contents",
        count = booklet.puzzles.len(),
        solutions = !booklet.solved.is_empty()
    ));
    let (width, foot) = (canvas.width - 2.0 * MARGIN, canvas.height - 34.0);
    canvas.fitted(
        style(Font::Regular, 14.0, INK),
        (MARGIN, corner.1 + EMBLEM + 44.0),
        &contents,
        width,
        0.5,
    );
    canvas.lines(
        [[(MARGIN, foot - 16.0), (MARGIN + width, foot - 16.0)]],
        0.5,
        FAINT,
    );
    canvas.fitted(
        style(Font::Regular, 8.0, SOFT),
        (MARGIN, foot),
        "Sudoku Lab",
        width,
        0.5,
    );
}

/// Sets `text` below `y`, in the largest type up to `size` that keeps it within `height`.
fn centred(canvas: &mut Canvas, y: &mut f32, text: &str, font: Font, size: f32, height: f32) {
    let width = canvas.width - 2.0 * MARGIN;
    let lines = |size| canvas.setter.wrap(text, font, width / size - 0.01);
    let fits = |size| lines(size).len() as f32 * 1.25 * size <= height;
    let size = largest_size(8.0..=size, 2.0, fits);
    *y += 16.0;
    for line in lines(size) {
        *y += 1.25 * size;
        canvas.fitted(style(font, size, INK), (MARGIN, *y), &line, width, 0.5);
    }
}
