//! One puzzle's text in each of the plain formats.

use quick_xml::escape::escape;

use crate::format::text_board::{self, TextBoard};
use crate::format::words::{NO_NAME, one_line, with_small_figures};
use crate::puzzle::{Cell, Digit, Grid, Position, Size};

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
    /// `texts` are the cells in row order.
    fn rows(&self, size: Size, texts: impl Iterator<Item = String>) -> String {
        let (height, width) = size.box_shape();
        let mut text = String::new();
        for (cell, cell_text) in size.cells().iter().zip(texts) {
            let starts_band = height > 1 && cell.row() > 0 && cell.row().is_multiple_of(height);
            if starts_band && cell.column() == 0 {
                text += self.between_bands;
            }
            text += match cell.column() {
                0 => self.left,
                column if column.is_multiple_of(width) => self.between_boxes,
                _ => self.between_cells,
            };
            text += &cell_text;
            if cell.column() + 1 == size.get() {
                text += self.right;
                text += "\n";
            }
        }
        text
    }

    fn nine_rows(&self, text_at: impl Fn(Cell) -> String) -> String {
        self.rows(Size::CLASSIC, text_board::cells().map(text_at))
    }
}

fn symbol(digit: Option<Digit>) -> String {
    digit.map_or('.', Digit::to_char).into()
}

/// A grid in a full frame, each column as wide as its widest cell.
fn boxed(size: Size, texts: &[String]) -> String {
    let widest = |column| {
        texts[column..]
            .iter()
            .step_by(size.get())
            .map(String::len)
            .max()
    };
    let widths: Vec<_> = (0..size.get()).filter_map(widest).collect();
    let dashes =
        |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + widths.len() + 1) + "+";
    let rule: String = widths.chunks(size.box_shape().1).map(dashes).collect();
    let rule = format!("+{rule}\n");
    let frame = Frame {
        left: "| ",
        between_cells: " ",
        between_boxes: " | ",
        right: " |",
        between_bands: &rule,
    };
    let padded = texts.iter().zip(widths.iter().cycle());
    let rows = frame.rows(size, padded.map(|(text, width)| format!("{text:width$}")));
    format!("{rule}{rows}{rule}")
}

pub fn framed(grid: &Grid) -> String {
    let texts: Vec<_> = grid.to_string().chars().map(String::from).collect();
    boxed(grid.size(), &texts)
}

pub fn line(entry: &TextBoard) -> String {
    let mut line = [b'\n'; 82];
    line[..81].copy_from_slice(&entry.givens.to_line());
    str::from_utf8(&line).unwrap_or_default().into()
}

/// Nine characters for each cell's candidates.
pub fn candidate_line(entry: &TextBoard) -> String {
    let places = text_board::cells().flat_map(|cell| {
        Size::CLASSIC
            .digits()
            .iter()
            .map(move |digit| (cell, digit))
    });
    let is_open =
        |cell, digit| entry.givens[cell] == Some(digit) || entry.notes_at(cell).contains(digit);
    let line = places.map(|(cell, digit)| symbol(Some(digit).filter(|_| is_open(cell, digit))));
    line.collect::<String>() + "\n"
}

/// HoDoKu takes every digit and dot in the file for a cell, so the title has none.
pub fn sdk(entry: &TextBoard) -> String {
    let header = entry
        .one_line_title()
        .map(|title| format!("#D{}\n", with_small_figures(&title)));
    header.unwrap_or_default() + &Frame::default().nine_rows(|cell| symbol(entry.givens[cell]))
}

pub fn ss(entry: &TextBoard) -> String {
    let frame = Frame {
        between_boxes: "|",
        between_bands: "-----------\n",
        ..Frame::default()
    };
    let position = entry.position();
    let mut moves = String::new();
    for (cell, digit) in entry.progress.iter() {
        moves += &format!("I{:02}{digit}\n", Size::CLASSIC.place_of(cell));
    }
    for cell in position.digits().blanks() {
        for digit in text_board::allowed(position.digits(), cell) - position.candidates(cell) {
            moves += &format!("E{:02}00{digit}\n", Size::CLASSIC.place_of(cell));
        }
    }
    let gap = if moves.is_empty() { "" } else { "\n" };
    frame.nine_rows(|cell| symbol(entry.givens[cell])) + gap + &moves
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

pub fn sdx(entry: &TextBoard) -> String {
    let frame = Frame {
        between_cells: " ",
        between_boxes: " ",
        ..Frame::default()
    };
    let position = entry.position();
    frame.nine_rows(|cell| match (entry.givens[cell], entry.progress[cell]) {
        (Some(given), _) => given.to_string(),
        (None, Some(placed)) => format!("u{placed}"),
        (None, None) => candidates(&position, cell, true),
    })
}

pub fn pencil_marks(entry: &TextBoard) -> String {
    let position = entry.position();
    let digits = position.digits();
    let counts = || text_board::cells().map(|cell| position.candidates(cell).len());
    let mut grids = vec![framed(&entry.givens)];
    // The grid of progress is what tells a lone candidate from a placed digit.
    if *digits != entry.givens || counts().any(|count| count == 1) {
        grids.push(framed(digits));
    }
    if !digits.is_full() {
        let are_all_lone = counts().all(|count| count <= 1);
        let text_at = |cell| match digits[cell] {
            Some(digit) => digit.to_string(),
            None => candidates(&position, cell, are_all_lone),
        };
        grids.push(boxed(
            Size::CLASSIC,
            &text_board::cells().map(text_at).collect::<Vec<_>>(),
        ));
    }
    grids.join("\n")
}

/// The collection takes its name from its first puzzle. OpenSudoku imports none without a name.
pub fn open_sudoku_opening(first_title: Option<&str>) -> String {
    let name = escape(first_title.and_then(one_line).unwrap_or(NO_NAME.into()));
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>{name}</name>\n")
}

pub fn open_sudoku_game(entry: &TextBoard) -> String {
    let data = entry.givens.to_string().replace('.', "0");
    let title = entry.one_line_title();
    let name = title.map(|title| format!(" name=\"{}\"", escape(title)));
    format!("  <game data=\"{data}\"{} />\n", name.unwrap_or_default())
}
