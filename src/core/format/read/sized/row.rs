//! One line's cells, read strictly: digits to 16, blanks and separators, and nothing else.

use crate::format::read::clean;
use crate::format::read::token::{is_blank, is_null};
use crate::puzzle::{Digit, Grid, Size};

/// A row of 16 cells is no longer than this, however wide its frame.
const MAX_ROW_BYTES: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Digit(Digit),
    /// A blank, and the mark that stood for it.
    Blank(char),
}

impl Cell {
    fn from_char(character: char) -> Option<Self> {
        let blank = is_blank(character).then_some(Self::Blank(character));
        Digit::from_char(character).map(Self::Digit).or(blank)
    }

    /// A character, a number up to 16, or an empty field.
    pub fn from_word(word: &str) -> Option<Self> {
        match *word.as_bytes() {
            [] => Some(Self::Blank(' ')),
            [only] => Self::from_char(only.into()),
            [b'0', b'0'] => Some(Self::Blank('0')),
            [b'.', b'.'] => Some(Self::Blank('.')),
            [b'0'..=b'9', _] => Digit::new(word.parse().ok()?).map(Self::Digit),
            _ if is_null(word) => Some(Self::Blank(' ')),
            _ => Self::from_decimal(word),
        }
    }

    /// A spreadsheet may write `5.0` or `1.2E+01`.
    fn from_decimal(word: &str) -> Option<Self> {
        let is_decimal = word.starts_with(|first: char| first.is_ascii_digit())
            && (word.ends_with(".0") || word.contains("E+") || word.contains("e+"));
        let number: f64 = is_decimal.then(|| word.parse().ok())??;
        match number {
            0.0 => Some(Self::Blank('0')),
            _ if number.fract() == 0.0 => Digit::new(number as u8).map(Self::Digit),
            _ => None,
        }
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Blank(_) => None,
        }
    }
}

/// The size other than 9 x 9 that has this many cells to a row.
pub fn size_with_side(cells: usize) -> Option<Size> {
    Size::new(cells).filter(|&size| size != Size::CLASSIC)
}

/// The size other than 9 x 9 that has this many cells in all.
pub fn size_with_area(cells: usize) -> Option<Size> {
    size_with_side(cells.isqrt()).filter(|size| size.area() == cells)
}

fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | '|' | '!' | '"' | '\'' | '[' | ']'
    )
}

/// The cells of a line that is a row, or that holds a whole puzzle of another size.
pub fn cells(line: &str) -> Option<Vec<Cell>> {
    // Most lines are a classic puzzle or its row, and must cost next to nothing.
    let first_word = line.bytes().take_while(|&byte| !is_separator(byte.into()));
    if line.is_ascii() && matches!(first_word.take(82).count(), 9 | 81) {
        return None;
    }
    let line = clean::to_ascii(line);
    let line = clean::split_comment(&line).0;
    let words = || line.split(is_separator).filter(|word| !word.is_empty());
    let cells = match words().next().unwrap_or_default() {
        _ if words().any(|word| word.len() == 81) => return None,
        first if size_with_area(first.len()).is_some() => run(first)?,
        _ if let Some(cells) = puzzle_among_fields(line) => cells,
        _ if line.len() > MAX_ROW_BYTES => return None,
        first => {
            let spaced = words().map(Cell::from_word).collect::<Option<Vec<_>>>();
            if let Some(cells) = fields(line).or(spaced.filter(|it| it.len() >= Size::MIN.get())) {
                return Some(cells);
            }
            let are_boxes = words().count() <= 4 && words().all(|word| word.len() == first.len());
            run(&words().collect::<String>()).filter(|_| are_boxes)?
        }
    };
    // An unbroken run of any other blank is a rule between bands.
    let is_row = |cell: &Cell| matches!(cell, Cell::Digit(_) | Cell::Blank('.' | '0'));
    cells.iter().any(is_row).then_some(cells)
}

/// The cells of a field that is a whole puzzle. One of 16 figures is more likely a number.
fn puzzle_among_fields(line: &str) -> Option<Vec<Cell>> {
    let fields = line.split([',', ';', '\t']).skip(1);
    let words = fields.map(|field| field.trim_matches([' ', '"']));
    let mut runs = words.filter(|word| word.len() > 16).filter_map(run);
    runs.find(|cells| {
        let has_givens = |givens: &Grid| !givens.filled().is_empty();
        grid(cells)
            .filter(has_givens)
            .is_some_and(|givens| super::checked(0, givens).is_ok())
    })
}

/// A cell for each character.
pub fn run(word: &str) -> Option<Vec<Cell>> {
    word.chars().map(Cell::from_char).collect()
}

/// A cell for each field of a spreadsheet's line, if it is one.
fn fields(line: &str) -> Option<Vec<Cell>> {
    let fields = line.split([',', ';', '\t']);
    let cells = fields.map(|field| Cell::from_word(field.trim_matches([' ', '"'])));
    let mut cells: Vec<_> = cells.collect::<Option<_>>()?;
    // Where blanks have a mark, an empty last field is only a separator too many.
    let marks_blanks = cells
        .iter()
        .any(|cell| matches!(cell, Cell::Blank('.' | '0')));
    cells.pop_if(|last| marks_blanks && *last == Cell::Blank(' '));
    (cells.len() >= Size::MIN.get()).then_some(cells)
}

/// The grid that `cells` make, if nothing suggests that they are a spoilt or framed 9 x 9 one.
pub fn grid(cells: &[Cell]) -> Option<Grid> {
    let size = size_with_area(cells.len())?;
    let highest = cells.iter().filter_map(|cell| cell.digit()).max();
    let highest = highest.map_or(0, |digit| usize::from(digit.get()));
    // With two kinds of blank, one is a frame, or 0 is a digit.
    let mut blanks = cells.iter().filter(|cell| cell.digit().is_none());
    let first_blank = blanks.next();
    let is_one = highest <= size.get()
        && blanks.all(|blank| Some(blank) == first_blank)
        && (highest > 9 || matches!(size.get(), ..9 | 12 | 16));
    is_one.then(|| Grid::from_fn(size, |cell| cells[size.place_of(cell)].digit()))
}
