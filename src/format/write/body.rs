//! Which layout holds which puzzle.

use super::{Format, json, layout};
use crate::format::{Entry, any, fpuzzles, pencil_marks};
use crate::message;
use crate::puzzle::{HouseKind, Puzzle};
use crate::text::Message;

/// Every format holds a classic puzzle.
pub fn classic(entry: &Entry, format: Format) -> String {
    match format {
        Format::Line => layout::line(entry),
        Format::Grid => layout::framed(&entry.givens.into()),
        Format::Sdk => layout::sdk(entry),
        Format::Ss => layout::ss(entry),
        Format::Sdx => layout::sdx(entry),
        Format::PencilMarks => layout::pencil_marks(entry),
        Format::OpenSudoku => layout::open_sudoku_game(entry),
        Format::Json => format!("  {}", json::classic(entry)),
        Format::FPuzzles => fpuzzles::write(&entry.clone().into()) + "\n",
        Format::SudokuPad => fpuzzles::link::write(&entry.clone().into()) + "\n",
    }
}

pub fn any(entry: &any::Entry, format: Format) -> Result<String, Message> {
    let (puzzle, is_plain) = (&entry.puzzle, entry.puzzle.rules().is_plain());
    let body = match (format, entry.classic()) {
        (Format::Json, _) => Some(["  ", &json::any(entry)].concat()),
        (Format::FPuzzles, _) => Some(fpuzzles::write(entry) + "\n"),
        (Format::SudokuPad, _) => Some(fpuzzles::link::write(entry) + "\n"),
        (_, Some(entry)) => Some(classic(&entry, format)),
        (Format::Line, _) if is_plain => Some(format!("{}\n", puzzle.givens())),
        (Format::Grid, _) if is_plain => Some(layout::framed(puzzle.givens())),
        (Format::Line, _) => pencil_marks::entry(puzzle).map(|it| layout::candidate_line(&it)),
        (Format::Sdx, _) => pencil_marks::entry(puzzle).map(|it| layout::sdx(&it)),
        (Format::PencilMarks, _) => pencil_marks::entry(puzzle).map(|it| layout::pencil_marks(&it)),
        _ => None,
    };
    body.ok_or_else(|| refusal(puzzle, format))
}

fn refusal(puzzle: &Puzzle, format: Format) -> Message {
    let (rules, format) = (puzzle.rules(), format.name());
    match rules.stated().first() {
        Some(rule) => message!("write-refused-rule", format, rule = rule.name()),
        None if rules.region_kind() == HouseKind::Region => {
            message!("write-refused-regions", format)
        }
        None => message!("write-refused-size", format, size = rules.size()),
    }
}
