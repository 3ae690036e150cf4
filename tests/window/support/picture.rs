//! Screenshots of the light theme, and the board in them.

use sudoku_lab::Cell;

/// No frame is shorter, and no stroke of a letter as long.
const SMALLEST_BOARD: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WINDOW: Self = Self([0xF6, 0xF5, 0xF0]);
    pub const CARD: Self = Self([0xFF, 0xFF, 0xFF]);
    pub const THIN_LINE: Self = Self([0xDA, 0xD7, 0xCE]);
    pub const BOX_LINE: Self = Self([0x2B, 0x2F, 0x3A]);
    pub const SELECTED: Self = Self([0xBF, 0xD2, 0xFA]);

    pub fn is_red(self) -> bool {
        let [red, green, blue] = self.0.map(i32::from);
        red - green.max(blue) > 25 && (green - blue).abs() < 15
    }

    pub fn is_green(self) -> bool {
        let [red, green, blue] = self.0.map(i32::from);
        green - red.max(blue) > 10
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<Rgb>,
}

/// Where the board is, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub left: usize,
    pub top: usize,
    pub side: usize,
}

impl Board {
    /// The pixel that is `share` of the way across and down a cell.
    pub fn at(self, cell: Cell, share: [f32; 2]) -> [usize; 2] {
        let offset =
            |index: usize, share: f32| ((index as f32 + share) * self.side as f32 / 9.0) as usize;
        [
            self.left + offset(cell.column(), share[0]),
            self.top + offset(cell.row(), share[1]),
        ]
    }

    pub fn centre(self, cell: Cell) -> [usize; 2] {
        self.at(cell, [0.5, 0.5])
    }

    fn contains(self, [x, y]: [usize; 2]) -> bool {
        (self.left..self.left + self.side).contains(&x)
            && (self.top..self.top + self.side).contains(&y)
    }
}

impl Picture {
    pub fn from_bgrx(width: usize, bytes: &[u8]) -> Self {
        let pixels = bytes.as_chunks().0.iter();
        Self {
            width,
            pixels: pixels.map(|&[b, g, r, _]| Rgb([r, g, b])).collect(),
        }
    }

    pub fn at(&self, [x, y]: [usize; 2]) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// Finds the board by its dark lines, so that the tests do not depend on the layout.
    pub fn board(&self) -> Option<Board> {
        let mut lines = Vec::new();
        for (top, row) in self.pixels.chunks(self.width).enumerate() {
            let mut left = 0;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] == Rgb::BOX_LINE && run.len() >= SMALLEST_BOARD {
                    lines.push(Board {
                        left,
                        top,
                        side: run.len(),
                    });
                }
                left += run.len();
            }
        }
        // The frame's corners are round, so the lines between boxes are the longest.
        let longest = *lines.iter().max_by_key(|line| line.side)?;
        Some(Board {
            top: lines[0].top,
            ..longest
        })
    }

    /// A cell's background, at a spot that no digit or mark covers.
    pub fn fill(&self, board: Board, cell: Cell) -> Rgb {
        self.at(board.at(cell, [0.18, 0.82]))
    }

    /// The pixels of a cell, less a `margin` on each side that is a share of its width.
    pub fn inside(&self, board: Board, cell: Cell, margin: f32) -> impl Iterator<Item = Rgb> {
        let ([left, top], [right, bottom]) = (
            board.at(cell, [margin; 2]),
            board.at(cell, [1.0 - margin; 2]),
        );
        (top..bottom).flat_map(move |y| (left..right).map(move |x| self.at([x, y])))
    }

    /// Whether anything is written in the middle of a cell.
    pub fn has_digit(&self, board: Board, cell: Cell) -> bool {
        self.inside(board, cell, 0.25)
            .any(|Rgb([_, green, _])| green < 128)
    }

    /// Down to the last button, which has the solver's green and red on it.
    pub fn beside(&self, board: Board) -> impl Iterator<Item = Rgb> {
        let pixels = self.pixels[..self.pixels.len() * 6 / 7].iter().enumerate();
        pixels
            .filter(move |(index, _)| !board.contains([index % self.width, index / self.width]))
            .map(|(_, &pixel)| pixel)
    }
}
