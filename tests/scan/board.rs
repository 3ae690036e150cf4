//! Puzzles as apps and newspapers draw them.

use std::sync::LazyLock;

use fontdue::{Font, FontSettings};
use sudoku_lab::{Cell, Grid};
use sudoku_lab_assets::{MONO, TYPEFACE};

use crate::canvas::{Canvas, Colour, Point, mix};

pub const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
pub const BLUE: Colour = [40, 90, 200];

fn font(bytes: &[u8]) -> Font {
    Font::from_bytes(bytes, FontSettings::default()).unwrap()
}

pub static REGULAR: LazyLock<Font> = LazyLock::new(|| font(TYPEFACE[0]));
pub static BOLD: LazyLock<Font> = LazyLock::new(|| font(TYPEFACE[1]));
/// The net was not trained on this face.
pub static UNSEEN: LazyLock<Font> = LazyLock::new(|| font(MONO));

/// The points of each digit's one stroke, from 0 to 9 across and down.
const SCRAWLS: [&str; 9] = [
    "24 60 59",
    "22 30 60 72 65 29 88",
    "21 50 71 63 44 75 77 59 28",
    "40 15 85 65 62 59",
    "80 30 24 54 76 68 49 28",
    "60 33 26 39 68 76 55 27",
    "11 80 55 35 85 55 39",
    "61 40 22 66 68 49 28 36 72 61",
    "71 40 22 34 63 71 76 59 28",
];

#[derive(Clone, Copy)]
pub struct Board {
    pub givens: Grid,
    /// The side of a cell, and the space left of the grid and above it.
    pub cell: f32,
    pub margin: Point,
    pub paper: Colour,
    pub ink: Colour,
    pub font: &'static Font,
    /// Whether digits above 9 are numbers, not letters.
    pub has_numerals: bool,
}

impl Board {
    pub fn light(givens: Grid) -> Self {
        Self {
            givens,
            cell: 36.0,
            margin: [20.0, 20.0],
            paper: [255; 3],
            ink: [25, 25, 35],
            font: &UNSEEN,
            has_numerals: false,
        }
    }

    pub fn classic() -> Self {
        Self::light(PUZZLE.parse().unwrap())
    }

    pub fn dark(self) -> Self {
        let (paper, ink) = ([28, 30, 40], [235, 235, 240]);
        Self { paper, ink, ..self }
    }

    /// The point so far across and down a cell.
    pub fn at(&self, cell: Cell, x: f32, y: f32) -> Point {
        [
            self.margin[0] + (cell.column() as f32 + x) * self.cell,
            self.margin[1] + (cell.row() as f32 + y) * self.cell,
        ]
    }

    pub fn side(&self) -> f32 {
        self.givens.size().get() as f32 * self.cell
    }

    pub fn page(&self) -> Canvas {
        let [width, height] = self.margin.map(|it| (self.side() + 2.0 * it) as usize);
        Canvas::new(width, height, self.paper)
    }

    pub fn drawn(&self) -> Canvas {
        self.drawn_on(self.page())
    }

    pub fn drawn_on(&self, mut canvas: Canvas) -> Canvas {
        let size = self.givens.size();
        let (height, width) = size.box_shape();
        let [left, top] = self.margin;
        let thin = (self.cell / 40.0).ceil();
        for (weight, colour) in [
            (thin, mix(self.paper, self.ink, 0.35)),
            (3.0 * thin, self.ink),
        ] {
            for line in 0..=size.get() {
                let at = line as f32 * self.cell - (weight / 2.0).floor();
                if weight == thin || line % width == 0 {
                    canvas.fill([left + at, top], [weight, self.side()], colour);
                }
                if weight == thin || line % height == 0 {
                    canvas.fill([left, top + at], [self.side(), weight], colour);
                }
            }
        }
        self.print(&mut canvas, &self.givens, self.font, self.ink);
        canvas
    }

    pub fn shade(&self, canvas: &mut Canvas, cell: Cell, colour: Colour, share: f32) {
        canvas.fill(
            self.at(cell, 0.0, 0.0),
            [self.cell; 2],
            mix(self.paper, colour, share),
        );
    }

    pub fn print(&self, canvas: &mut Canvas, digits: &Grid, font: &Font, colour: Colour) {
        for (cell, digit) in digits.iter() {
            let text = if self.has_numerals {
                digit.get().to_string()
            } else {
                digit.to_string()
            };
            canvas.text(
                &text,
                self.at(cell, 0.5, 0.5),
                font,
                0.66 * self.cell,
                colour,
            );
        }
    }

    pub fn write(&self, canvas: &mut Canvas, digits: &Grid, colour: Colour) {
        for (cell, digit) in digits.iter() {
            let slant = (cell.index() % 5) as f32 * 0.005;
            let point = |name: &str| {
                let [x, y] = [0, 1].map(|at| f32::from(name.as_bytes()[at] - b'0'));
                self.at(cell, 0.32 + 0.05 * x - slant * y, 0.18 + 0.07 * y)
            };
            let points: Vec<Point> = SCRAWLS[digit.index()].split(' ').map(point).collect();
            for pair in points.windows(2) {
                canvas.stroke(pair[0], pair[1], 0.05 * self.cell, colour);
            }
        }
    }
}
