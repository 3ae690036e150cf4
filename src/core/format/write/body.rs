//! Which layout holds which puzzle.

use super::{Format, json, layout};
use crate::format::text_board::TextBoard;
use crate::format::{Entry, fpuzzles, scl};
use crate::message;
use crate::puzzle::{HouseKind, Puzzle};
use crate::text::Message;

pub fn of(entry: &Entry, format: Format) -> Result<String, Message> {
    let (puzzle, is_plain) = (&entry.puzzle, entry.puzzle.rules().is_plain());
    let body = match (format, TextBoard::of(entry)) {
        (Format::Json, _) => Some(["  ", &json::object(entry)].concat()),
        (Format::SudokuPad, _) if let Some(object) = scl::export(entry) => {
            Some(fpuzzles::link::write("scl", &object) + "\n")
        }
        (Format::FPuzzles, _) if puzzle.rules().is_drawn() && scl::export(entry).is_some() => None,
        (Format::FPuzzles, _) => Some(fpuzzles::export(entry) + "\n"),
        (Format::SudokuPad, _) => {
            Some(fpuzzles::link::write("fpuzzles", &fpuzzles::export(entry)) + "\n")
        }
        _ if puzzle.rules().is_drawn() || puzzle.rules().fog().is_some() => None,
        (Format::Line, Some(board)) => Some(layout::line(&board)),
        (Format::Sdk, Some(board)) => Some(layout::sdk(&board)),
        (Format::Ss, Some(board)) => Some(layout::ss(&board)),
        (Format::Sdx, Some(board)) => Some(layout::sdx(&board)),
        (Format::PencilMarks, Some(board)) => Some(layout::pencil_marks(&board)),
        (Format::OpenSudoku, Some(board)) => Some(layout::open_sudoku_game(&board)),
        (Format::Line, _) if is_plain => Some(format!("{}\n", puzzle.givens())),
        (Format::Grid, _) if is_plain => Some(layout::framed(puzzle.givens())),
        (Format::Line, _) => TextBoard::stating(puzzle).map(|it| layout::candidate_line(&it)),
        (Format::Sdx, _) => TextBoard::stating(puzzle).map(|it| layout::sdx(&it)),
        (Format::PencilMarks, _) => TextBoard::stating(puzzle).map(|it| layout::pencil_marks(&it)),
        _ => None,
    };
    body.ok_or_else(|| refusal(puzzle, format))
}

fn refusal(puzzle: &Puzzle, format: Format) -> Message {
    let (rules, format) = (puzzle.rules(), format.name());
    match rules.stated().first() {
        _ if rules.is_drawn() => message!("write-refused-drawing", format),
        _ if rules.fog().is_some() => message!("write-refused-fog", format),
        Some(rule) => message!("write-refused-rule", format, rule = rule.name()),
        None if rules.region_kind() == HouseKind::Region => {
            message!("write-refused-regions", format)
        }
        None => message!("write-refused-size", format, size = rules.size()),
    }
}
