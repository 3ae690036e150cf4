//! One puzzle's text in each format.

use quick_xml::escape::escape;
use serde_json::Value;

use super::Entry;
use crate::{Cell, Digit, DigitSet, Grid, Position};

/// How the cells of a text grid are set apart.
#[derive(Default)]
struct Frame<'a> {
    left: &'a str,
    between_cells: &'a str,
    between_boxes: &'a str,
    right: &'a str,
    between_bands: &'a str,
}

impl Frame<'_> {
    fn rows(&self, text_at: impl Fn(Cell) -> String) -> String {
        let mut text = String::new();
        for cell in Cell::all() {
            if matches!((cell.row(), cell.column()), (3 | 6, 0)) {
                text += self.between_bands;
            }
            text += match cell.column() {
                0 => self.left,
                3 | 6 => self.between_boxes,
                _ => self.between_cells,
            };
            text += &text_at(cell);
            if cell.column() == 8 {
                text += self.right;
                text += "\n";
            }
        }
        text
    }
}

fn symbol(digit: Option<Digit>) -> String {
    digit.map_or('.', Digit::to_char).into()
}

/// A grid in a full frame, each column as wide as its widest cell.
fn boxed(text_at: impl Fn(Cell) -> String) -> String {
    let mut widths = [0; 9];
    for cell in Cell::all() {
        widths[cell.column()] = text_at(cell).len().max(widths[cell.column()]);
    }
    let dashes = |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + 4) + "+";
    let rule = format!("+{}\n", widths.chunks(3).map(dashes).collect::<String>());
    let frame = Frame {
        left: "| ",
        between_cells: " ",
        between_boxes: " | ",
        right: " |",
        between_bands: &rule,
    };
    let rows = frame.rows(|cell| format!("{:1$}", text_at(cell), widths[cell.column()]));
    format!("{rule}{rows}{rule}")
}

pub fn framed(grid: &Grid) -> String {
    boxed(|cell| symbol(grid[cell]))
}

pub fn sdk(entry: &Entry) -> String {
    let header = entry.one_line_title().map(|title| format!("#D{title}\n"));
    header.unwrap_or_default() + &Frame::default().rows(|cell| symbol(entry.givens[cell]))
}

pub fn ss(entry: &Entry) -> String {
    let frame = Frame {
        between_boxes: "|",
        between_bands: "-----------\n",
        ..Frame::default()
    };
    let position = entry.position();
    let mut moves = String::new();
    for (cell, digit) in entry.progress.iter() {
        moves += &format!("I{:02}{digit}\n", cell.index());
    }
    for cell in !position.digits().filled() {
        for digit in position.digits().allowed(cell) - position.candidates(cell) {
            moves += &format!("E{:02}00{digit}\n", cell.index());
        }
    }
    let gap = if moves.is_empty() { "" } else { "\n" };
    frame.rows(|cell| symbol(entry.givens[cell])) + gap + &moves
}

/// A cell's candidates, or `0` if a mistake has left it none. A lone one is written twice where it
/// would otherwise be read as a digit.
fn candidates(position: &Position, cell: Cell, doubles_lone: bool) -> String {
    let candidates = position.candidates(cell);
    match candidates.len() {
        0 => "0".into(),
        1 if doubles_lone => candidates.to_string().repeat(2),
        _ => candidates.to_string(),
    }
}

pub fn sdx(entry: &Entry) -> String {
    let frame = Frame {
        between_cells: " ",
        between_boxes: " ",
        ..Frame::default()
    };
    let position = entry.position();
    frame.rows(|cell| match (entry.givens[cell], entry.progress[cell]) {
        (Some(given), _) => given.to_string(),
        (None, Some(placed)) => format!("u{placed}"),
        (None, None) => candidates(&position, cell, true),
    })
}

pub fn pencil_marks(entry: &Entry) -> String {
    let position = entry.position();
    let digits = position.digits();
    let counts = || Cell::all().map(|cell| position.candidates(cell).len());
    let mut grids = vec![framed(&entry.givens)];
    // The grid of progress is what tells a lone candidate from a placed digit.
    if *digits != entry.givens || counts().any(|count| count == 1) {
        grids.push(framed(digits));
    }
    if !digits.is_full() {
        let are_all_lone = counts().all(|count| count <= 1);
        grids.push(boxed(|cell| match digits[cell] {
            Some(digit) => digit.to_string(),
            None => candidates(&position, cell, are_all_lone),
        }));
    }
    grids.join("\n")
}

/// The collection takes its name from its first puzzle.
pub fn open_sudoku_opening(first: Option<&Entry>) -> String {
    let title = first.and_then(Entry::one_line_title);
    let name = title.map(|title| format!("  <name>{}</name>\n", escape(title)));
    let name = name.unwrap_or_default();
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n{name}")
}

pub fn open_sudoku_game(entry: &Entry) -> String {
    let data = entry.givens.to_string().replace('.', "0");
    let title = entry.one_line_title();
    let name = title.map(|title| format!(" name=\"{}\"", escape(title)));
    format!("  <game data=\"{data}\"{} />\n", name.unwrap_or_default())
}

pub fn json(entry: &Entry) -> String {
    let mut members = format!("\"puzzle\":\"{}\"", entry.givens);
    if let Some(title) = &entry.title {
        members += &format!(",\"title\":{}", Value::from(title.as_str()));
    }
    if entry.progress != Grid::EMPTY {
        members += &format!(",\"progress\":\"{}\"", entry.progress);
    }
    if let Some(notes) = &entry.notes {
        let notes: Value = notes.iter().map(DigitSet::to_string).collect();
        members += &format!(",\"notes\":{notes}");
    }
    format!("  {{{members}}}")
}
