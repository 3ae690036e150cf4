//! A small picture of what each tool draws, which the tool itself has drawn.

use std::sync::LazyLock;

use sudoku_lab::puzzle::{Cage, Cell, Digit, Puzzle, Size};

use super::blank;
use super::tool::with_cage;
use crate::input::Tool;
use crate::ui::board::Board;
use crate::ui::prelude::*;

/// The places of their cells on the smallest board.
fn strokes(tool: Tool) -> &'static [&'static [usize]] {
    match tool {
        Tool::Digits | Tool::Eraser => &[],
        Tool::Cage => &[&[0, 1, 4], &[6, 7, 11], &[12, 13]],
        Tool::Region => &[&[0, 1, 2, 4], &[3, 6, 7, 11], &[5, 8, 9, 12]],
        Tool::Window => &[&[5, 6, 9, 10]],
        Tool::Thermometer | Tool::Arrow | Tool::Renban | Tool::Whisper => &[&[12, 9, 6, 7]],
        Tool::WhiteDot | Tool::BlackDot | Tool::X | Tool::V => {
            &[&[0, 1], &[3, 7], &[8, 12], &[10, 11]]
        }
        Tool::Odd | Tool::Even => &[&[0], &[6], &[13]],
    }
}

fn drawn_with(tool: Tool) -> Option<Puzzle> {
    let (size, empty) = (Size::MIN, blank(Size::MIN).puzzle);
    if tool == Tool::Digits {
        let is_given = |cell: &Cell| size.place_of(*cell).is_multiple_of(5);
        return Some(
            empty.with_givens(|cell| Digit::new(Some(cell).filter(is_given)?.row() as u8 + 1)),
        );
    }
    let mut rules = empty.rules().retaining(|_| true);
    for stroke in strokes(tool) {
        let path = Vec::from_iter(stroke.iter().filter_map(|&it| size.nth_cell(it)));
        rules = match tool {
            Tool::Cage => with_cage(&rules, Cage::new(path.into_iter().collect(), Some(7))).ok()?,
            _ => tool.apply(&rules, &path).ok()?,
        };
    }
    Puzzle::new(rules, *empty.givens()).ok()
}

pub fn sample<'a>(tool: Tool) -> View<'a> {
    static SAMPLES: LazyLock<[(Tool, Option<Puzzle>); Tool::ALL.len()]> =
        LazyLock::new(|| Tool::ALL.map(|it| (it, drawn_with(it))));
    let puzzle = SAMPLES
        .iter()
        .find(|it| it.0 == tool)
        .and_then(|it| it.1.as_ref());
    picture(1.0, move |ui, rect| {
        if let Some(puzzle) = puzzle {
            ui.show(rect, &thumbnail(|theme| Board::new(puzzle, theme)));
        }
        // The board's own letters are too small to read at this size.
        let sign = match tool {
            Tool::X => label("X").bold().centred().view(),
            Tool::V => label("V").bold().centred().view(),
            Tool::Eraser => icon(Icon::Erase, Paint::Text),
            _ => return,
        };
        let sign = row![sign].centred().fill(Paint::Card, RADIUS);
        ui.unspoken(|ui| ui.show(rect.centred(rect.w / 2.0, rect.h / 2.0), &sign));
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::is_blank;

    #[test]
    fn every_tool_but_the_eraser_has_a_picture_of_its_own() {
        let drawn = Tool::ALL.map(|it| drawn_with(it).unwrap());
        for (tool, puzzle) in Tool::ALL.into_iter().zip(&drawn) {
            assert_eq!(is_blank(puzzle), tool == Tool::Eraser, "{tool:?}");
            assert_eq!(
                drawn.iter().filter(|&it| it == puzzle).count(),
                1,
                "{tool:?}"
            );
        }
    }
}
