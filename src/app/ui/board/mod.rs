//! The one board renderer. A screen says what is in each cell; this draws it at any size.

mod geometry;
mod notes;
mod proof;

use std::ops::{Index, IndexMut};

use sudoku_lab::logic::Deduction;
use sudoku_lab::{Cell, CellSet, Digit, DigitSet, Grid};

use super::{Colour, Face, Icon, Kind, Point, Rect, Style, Theme, Ui, point};
use crate::input::Action;

pub use geometry::Geometry;

/// Below this many points a cell shows a dot in place of its digit.
const LEGIBLE_CELL: f32 = 9.0;

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub fill: Colour,
    pub digit: Option<Digit>,
    pub ink: Colour,
    pub bold: bool,
    /// The digit's size, 1 at rest.
    pub swell: f32,
    /// Backtracked: a line through the digit.
    pub struck: bool,
    /// Wrong: a flag in the corner.
    pub flagged: bool,
    /// Not the player's own, or not a guess: a dot in the corner.
    pub dotted: bool,
    /// Not confirmed: a line under the digit.
    pub underlined: bool,
    pub ring: Option<Colour>,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// A badge in the corner.
    pub count: Option<usize>,
}

/// How the whole board looks.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    tiles: [Tile; 81],
    pub selection: CellSet,
    /// The digit to pick out among the notes.
    pub chosen: Option<Digit>,
    /// Number the rows and columns, for when words name cells by them.
    pub numbered: bool,
    proof: Option<&'a Deduction>,
}

impl Tile {
    pub fn blank(theme: &Theme) -> Self {
        Self {
            fill: theme.card,
            digit: None,
            ink: theme.text,
            bold: false,
            swell: 1.0,
            struck: false,
            flagged: false,
            dotted: false,
            underlined: false,
            ring: None,
            corner: DigitSet::EMPTY,
            centre: DigitSet::EMPTY,
            count: None,
        }
    }
}

impl Board<'_> {
    pub fn new(givens: &Grid, theme: &Theme) -> Self {
        let mut tiles = [Tile::blank(theme); 81];
        for (cell, digit) in givens.iter() {
            tiles[cell.index()] = Tile {
                digit: Some(digit),
                bold: true,
                ..Tile::blank(theme)
            };
        }
        Self {
            tiles,
            selection: CellSet::EMPTY,
            chosen: None,
            numbered: false,
            proof: None,
        }
    }

    /// Writes `digits` in the cells that are still empty.
    pub fn write(&mut self, digits: &Grid, ink: Colour) {
        for (cell, digit) in digits.iter() {
            if self[cell].digit.is_none() {
                self[cell] = Tile {
                    digit: Some(digit),
                    ink,
                    ..self[cell]
                };
            }
        }
    }

    pub fn tint(&mut self, cells: CellSet, fill: Colour) {
        cells.iter().for_each(|cell| self[cell].fill = fill);
    }

    pub fn ring(&mut self, cells: CellSet, colour: Colour) {
        cells.iter().for_each(|cell| self[cell].ring = Some(colour));
    }
}

impl Index<Cell> for Board<'_> {
    type Output = Tile;

    fn index(&self, cell: Cell) -> &Tile {
        &self.tiles[cell.index()]
    }
}

impl IndexMut<Cell> for Board<'_> {
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        &mut self.tiles[cell.index()]
    }
}

/// A digit as text, with no allocation.
pub fn numeral(digit: Digit) -> &'static str {
    &"123456789"[digit.index()..=digit.index()]
}

impl Ui<'_> {
    /// A board whose cells can be clicked and dragged over.
    pub fn playable_board(&mut self, rect: Rect, board: &Board) {
        let geometry = self.board(rect, board);
        self.add_control(
            Action::Select(Cell::FIRST),
            Kind::Board(geometry),
            geometry.bounds(),
        );
    }

    pub fn board(&mut self, rect: Rect, board: &Board) -> Geometry {
        let geometry = Geometry::new(rect, self.viewport.scale);
        let (bounds, thick) = (geometry.bounds(), geometry.thick_line());
        self.fill(bounds.inset(thick), 0.0, self.theme.card);
        for cell in Cell::all().filter(|&cell| board[cell].fill != self.theme.card) {
            self.fill(geometry.cell(cell), 0.0, board[cell].fill);
        }
        for (line, is_thick) in geometry.inner_lines() {
            self.fill(
                line,
                0.0,
                if is_thick {
                    self.theme.box_line
                } else {
                    self.theme.thin_line
                },
            );
        }
        self.outline(bounds, thick * 2.0, thick, self.theme.box_line);

        if let Some(proof) = board.proof {
            self.proof_under_notes(&geometry, proof);
        }
        for cell in Cell::all() {
            self.tile_content(geometry.cell(cell), &board[cell], board.chosen);
        }
        self.selection(&geometry, board.selection);
        if let Some(proof) = board.proof {
            self.proof_over_notes(&geometry, proof);
            self.proof_labels(&geometry, board, proof);
        }
        if board.numbered {
            self.coordinates(&geometry);
        }
        geometry
    }

    /// One cell on its own, as in a legend.
    pub fn tile(&mut self, rect: Rect, tile: &Tile) {
        self.fill(rect, 3.0, tile.fill);
        self.tile_content(rect, tile, None);
    }

    fn tile_content(&mut self, rect: Rect, tile: &Tile, chosen: Option<Digit>) {
        let side = rect.w;
        let stroke = (side / 30.0).max(1.3);
        match tile.digit {
            Some(_) if side < LEGIBLE_CELL => self.disc(rect.centre(), side * 0.28, tile.ink),
            Some(digit) => {
                let face = if tile.bold {
                    Face::Semibold
                } else {
                    Face::Regular
                };
                let size = (side * 0.58).max(side.min(16.0) * 0.8).round();
                self.stamp(
                    numeral(digit),
                    rect.centre(),
                    Style::new(face, size, tile.ink),
                    tile.swell,
                );
            }
            None => self.notes(rect, tile, chosen),
        }
        if let Some(count) = tile.count {
            self.badge(rect.at(0.82, 0.8), side, count.to_string());
        }
        if tile.struck {
            self.fill(rect.centred(side * 0.5, stroke), 0.0, tile.ink);
        }
        if tile.underlined {
            self.fill(
                Rect::around(rect.at(0.5, 0.83), side * 0.4, stroke),
                0.0,
                tile.ink,
            );
        }
        if tile.dotted {
            self.disc(rect.at(0.15, 0.15), (side * 0.05).max(1.5), tile.ink);
        }
        if tile.flagged {
            let size = self.viewport.snap(side * 0.24);
            self.icon(
                Icon::Flag,
                rect.at(1.0, 0.0) + point(-size, size) / 2.0,
                size,
                tile.ink,
            );
        }
        if let Some(colour) = tile.ring {
            self.outline(rect, 0.0, (side / 22.0).max(1.5), colour);
        }
    }

    /// A small label that cannot be taken for a note. `cell` is the width of a cell.
    pub fn badge(&mut self, centre: Point, cell: f32, text: String) {
        let style = Style::new(
            Face::Semibold,
            (cell * 0.16).max(8.0).round(),
            self.theme.card,
        );
        let height = style.size + 4.0;
        self.fill(
            Rect::around(centre, (self.width(&text, style) + 4.0).max(height), height),
            height / 2.0,
            self.theme.muted,
        );
        self.stamp(text, centre, style, 1.0);
    }

    fn coordinates(&mut self, geometry: &Geometry) {
        let (size, margin) = if self.viewport.compact {
            (10.0, 6.0)
        } else {
            (12.0, 9.5)
        };
        let (bounds, style) = (geometry.bounds(), self.caption().sized(size));
        for digit in Digit::all() {
            let diagonal = Cell::at(digit.index(), digit.index()).unwrap_or(Cell::FIRST);
            let centre = geometry.cell(diagonal).centre();
            self.stamp(
                numeral(digit),
                point(bounds.x - margin, centre.y),
                style,
                1.0,
            );
            self.stamp(
                numeral(digit),
                point(centre.x, bounds.y - margin),
                style,
                1.0,
            );
        }
    }

    /// A line round the outside of the selected cells.
    fn selection(&mut self, geometry: &Geometry, cells: CellSet) {
        let width = self
            .viewport
            .snap((geometry.cell(Cell::FIRST).w / 24.0).max(2.0));
        let selected =
            |row: usize, column: usize| Cell::at(row, column).is_some_and(|c| cells.contains(c));
        for cell in cells {
            let (row, column) = (cell.row(), cell.column());
            let rect = geometry.cell(cell).inset(-geometry.thin_line());
            let edges = [
                (
                    selected(row.wrapping_sub(1), column),
                    Rect { h: width, ..rect },
                ),
                (
                    selected(row + 1, column),
                    Rect {
                        y: rect.bottom() - width,
                        h: width,
                        ..rect
                    },
                ),
                (
                    selected(row, column.wrapping_sub(1)),
                    Rect { w: width, ..rect },
                ),
                (
                    selected(row, column + 1),
                    Rect {
                        x: rect.right() - width,
                        w: width,
                        ..rect
                    },
                ),
            ];
            for (_, edge) in edges.into_iter().filter(|&(shared, _)| !shared) {
                self.fill(edge, 0.0, self.theme.accent);
            }
        }
    }
}
