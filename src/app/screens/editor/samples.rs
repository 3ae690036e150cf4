//! A small picture of what each tool draws, which the tool itself has drawn.

use std::sync::LazyLock;

use sudoku_lab::puzzle::{Cell, Digit, Placement, Puzzle, RuleKind, Size};

use super::blank;
use super::tool::{with_copy, with_rule};
use crate::input::Tool;
use crate::ui::board::Board;
use crate::ui::prelude::*;

/// The places of their cells on the smallest board.
fn strokes(tool: Tool) -> &'static [&'static [usize]] {
    match tool.placement() {
        _ if tool == Tool::Digits || tool == Tool::Eraser => &[],
        _ if tool == Tool::Region => &[&[0, 1, 2, 4], &[3, 6, 7, 11], &[5, 8, 9, 12]],
        _ if tool == Tool::Light => &[&[0, 1, 2, 4, 5, 6, 8, 9, 10]],
        _ if tool == Tool::CAGE => &[&[0, 1, 4], &[6, 7, 11], &[12, 13]],
        Placement::Region => &[&[5, 6, 9, 10]],
        Placement::Twins => &[&[0, 1, 4]],
        Placement::Path => &[&[12, 9, 6, 7]],
        Placement::Edge => &[&[0, 1], &[3, 7], &[8, 12], &[10, 11]],
        Placement::Corner => &[&[0], &[10]],
        Placement::Outside => &[&[1, 5], &[8, 9]],
        Placement::Slant => &[&[1, 6], &[4, 9]],
        Placement::Cell | Placement::Board => &[&[0], &[6], &[13]],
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
            Tool::Rule(kind) if tool.needs_more() || tool == Tool::CAGE => {
                let site = tool.site(&path, size);
                let site = with_copy(site.clone(), size.cell(2, 2)?, size).unwrap_or(site);
                let digits = [1, 4].into_iter().filter_map(Digit::new);
                with_rule(&rules, kind, site.with_value(3).with_digits(digits)).ok()?
            }
            _ => tool.apply(&rules, &path).ok()?,
        };
    }
    Puzzle::new(rules, *empty.givens()).ok()
}

pub fn sample<'a>(tool: Tool) -> View<'a> {
    static SAMPLES: LazyLock<Vec<(Tool, Option<Puzzle>)>> =
        LazyLock::new(|| Tool::all().map(|it| (it, drawn_with(it))).collect());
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
            Tool::Rule(kind) if kind == RuleKind::X => label("X").bold().centred().view(),
            Tool::Rule(kind) if kind == RuleKind::V => label("V").bold().centred().view(),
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
        let drawn = Vec::from_iter(Tool::all().map(|it| drawn_with(it).unwrap()));
        for (tool, puzzle) in Tool::all().zip(&drawn) {
            assert_eq!(is_blank(puzzle), tool == Tool::Eraser, "{tool:?}");
            assert_eq!(
                drawn.iter().filter(|&it| it == puzzle).count(),
                1,
                "{tool:?}"
            );
        }
    }
}
