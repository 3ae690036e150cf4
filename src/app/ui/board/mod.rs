//! The one board renderer. A screen says what is in each cell; this draws it at any size.

mod cages;
mod focus;
mod geometry;
mod inks;
mod lens;
mod links;
mod notes;
mod proof;
mod regions;
mod rules;
mod spoken;
mod tile;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use sudoku_lab::drawing::{Layer, labelled_cells};
use sudoku_lab::logic::{Deduction, Link, Node};
use sudoku_lab::puzzle::{Cell, CellSet, DigitSet, Grid, Puzzle, Rules, Size};

use super::{Colour, Form, Icon, Kind, Rect, Theme, Ui, point};
use crate::input::{Command, Touch};
use crate::ui::parts::Button;

pub use geometry::Geometry;
pub use lens::{BoardArea, Lens};
pub use proof::proof_key;
pub use tile::{Tile, numeral};

use notes::Places;

/// How the whole board looks.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    rules: Arc<Rules>,
    /// In row order.
    tiles: Vec<Tile>,
    pub selection: CellSet,
    /// The cell that a magnified board keeps in sight.
    pub cursor: Option<Cell>,
    /// Rules to draw attention to, by their cells.
    pub outlined: Vec<(CellSet, Colour)>,
    /// The digits to pick out among the notes.
    pub chosen: DigitSet,
    /// A click on a note is for that candidate, and not for its cell.
    pub takes_candidates: bool,
    /// Number the rows and columns, for when words name cells by them.
    pub numbered: bool,
    /// Number a jigsaw's regions, likewise.
    pub regions_numbered: bool,
    /// Gives neighbouring cages different colours.
    pub tints_cages: bool,
    /// What a screen reader hears of it first.
    pub state: Option<&'static str>,
    proof: Option<&'a Deduction>,
    /// From a digit, through the cells that it rules out.
    beams: Vec<[Cell; 2]>,
    links: Vec<Link>,
    /// Where the next link will start.
    loose_end: Option<Node>,
}

impl Board<'_> {
    /// It shows nothing that the puzzle's fog hides.
    pub fn new(puzzle: &Puzzle, theme: &Theme) -> Self {
        let lit = puzzle.rules().lit();
        let given = |cell| puzzle.givens()[cell].filter(|_| lit.contains(cell));
        let tile = |cell| Tile {
            digit: given(cell),
            bold: given(cell).is_some(),
            ..Tile::blank(theme)
        };
        Self {
            rules: Arc::clone(puzzle.rules()),
            tiles: puzzle.size().cells().iter().map(tile).collect(),
            selection: CellSet::EMPTY,
            cursor: None,
            outlined: Vec::new(),
            chosen: DigitSet::EMPTY,
            takes_candidates: false,
            links: Vec::new(),
            loose_end: None,
            numbered: false,
            regions_numbered: false,
            tints_cages: false,
            state: None,
            proof: None,
            beams: Vec::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.rules.size()
    }

    pub fn select(&mut self, cells: CellSet, cursor: Cell, theme: &Theme) {
        (self.selection, self.cursor) = (cells, Some(cursor));
        self.tint(cells, theme.selected);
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
        &self.tiles[self.size().place_of(cell)]
    }
}

impl IndexMut<Cell> for Board<'_> {
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        let place = self.size().place_of(cell);
        &mut self.tiles[place]
    }
}

/// Whether its cells are too small for a finger or for notes.
pub fn is_crowded(rules: &Rules, form: Form) -> bool {
    let has_sums = rules.size() == Size::CLASSIC && !labelled_cells(rules).is_empty();
    form != Form::Wide && (rules.size() > Size::CLASSIC || has_sums)
}

pub fn zoom_button<'a>(rules: &Rules, form: Form) -> Option<Button<'a>> {
    let button = Button::glyph(
        Icon::Magnify,
        say!("control-magnify-the-board"),
        Command::Zoom,
    );
    is_crowded(rules, form).then_some(button)
}

impl Ui<'_> {
    /// A screen's main board, whose cells can be clicked and dragged over, and which can be magnified.
    pub fn playable_board(&mut self, rect: Rect, board: &Board) {
        let whole = Geometry::new(rect, self.viewport.scale, &board.rules);
        let (window, lens) = (whole.frame(), self.attention.lens);
        let mut geometry = whole;
        self.scene.notes.clear();
        if lens.is_zoomed() {
            geometry = Geometry::new(lens.spread(window), self.viewport.scale, &board.rules);
            self.clipped(window, |ui| ui.draw_board(&geometry, board));
            self.outline(window, 0.0, whole.thin_line(), self.theme.muted);
        } else {
            self.draw_board(&geometry, board);
        }
        // Without the numbers, a part of a board could be any part.
        if board.numbered || lens.is_zoomed() {
            self.unspoken(|ui| ui.coordinates(&geometry, window));
        }
        let theme = self.theme;
        self.describe(|| Some(spoken::grid(board, &geometry, theme)));
        let cursor = board.cursor;
        self.scene.board = Some(BoardArea {
            window,
            geometry,
            cursor,
            // A finger that means a cell would land on one of its notes.
            takes_candidates: board.takes_candidates
                && (!self.viewport.compact || lens.is_zoomed()),
        });
        self.add_control(
            Touch::Select(Cell::FIRST).into(),
            Kind::Board(geometry),
            window,
        );
    }

    /// A board that is only a picture.
    pub fn board(&mut self, rect: Rect, board: &Board) {
        self.draw_board(
            &Geometry::new(rect, self.viewport.scale, &board.rules),
            board,
        );
    }

    fn draw_board(&mut self, geometry: &Geometry, board: &Board) {
        if self.scene.outline.is_some() {
            return;
        }
        let (bounds, thick) = (geometry.bounds(), geometry.thick_line());
        let cells = board.size().cells().iter();
        let cells: CellSet = cells
            .filter(|&cell| self.shows(geometry.cell(cell)))
            .collect();
        self.fill(bounds.inset(thick), 0.0, self.theme.card);
        for cell in cells
            .iter()
            .filter(|&cell| board[cell].fill != self.theme.card)
        {
            self.fill(geometry.cell(cell), 0.0, board[cell].fill);
        }
        for cell in cells.iter().filter(|&cell| !board[cell].paints.is_empty()) {
            let paints = board[cell].paints;
            for (band, paint) in geometry
                .cell(cell)
                .columns(paints.iter().count(), 0.0)
                .zip(paints.iter())
            {
                self.fill(band, 0.0, self.theme.paint(paint));
            }
        }
        self.cage_tints(geometry, board);
        self.beams(geometry, board);
        let drawing = rules::drawing_of(&board.rules);
        for layer in [Layer::Ground, Layer::Rules, Layer::Grid, Layer::Candidates] {
            self.layer(geometry, board, &drawing, layer);
        }
        self.outline(bounds, thick * 2.5, thick, self.theme.box_line);
        self.layer(geometry, board, &drawing, Layer::Marks);
        self.fog(geometry, board);
        self.layer(geometry, board, &drawing, Layer::Fog);

        if let Some(proof) = board.proof {
            self.proof_under_notes(geometry, proof);
        }
        self.links(geometry, board);
        for cell in cells {
            let tile = &board[cell];
            if tile.shows_notes() {
                // A highlight would cut through a ring.
                let ringed = board
                    .proof
                    .iter()
                    .flat_map(|it| &it.candidates)
                    .filter(|it| it.cell == cell);
                let chosen = board.chosen - ringed.map(|it| it.digit).collect();
                self.notes(cell, Places::of(geometry, cell), tile, chosen);
            }
            self.tile_content(geometry.cell(cell), tile, geometry.has_cages());
        }
        self.veil(geometry, board);
        for cell in cells {
            if let Some(seconds) = board[cell].badge {
                let rect = geometry.cell(cell);
                self.badge(rect.at(0.5, 1.0), rect.w, say!("word-seconds", seconds));
            }
        }
        for &(cells, colour) in &board.outlined {
            self.border(geometry, cells, colour);
        }
        self.border(geometry, board.selection, self.theme.accent);
        if board.regions_numbered {
            self.region_numbers(geometry, &board.rules);
        }
        if let Some(proof) = board.proof {
            self.proof_over_notes(geometry, proof);
            self.proof_labels(geometry, proof);
        }
    }

    fn coordinates(&mut self, geometry: &Geometry, window: Rect) {
        let (size, margin) = if self.viewport.compact {
            (10.0, 7.0)
        } else {
            (12.0, 10.0)
        };
        let style = self.caption().sized(size);
        let is_crowded = geometry.unit() < self.width("16", style) + 1.0;
        for index in (0..geometry.size().get()).step_by(1 + usize::from(is_crowded)) {
            let (centre, number) = (
                geometry.at(index as f32 + 0.5, index as f32 + 0.5),
                (index + 1).to_string(),
            );
            if (window.y..window.bottom()).contains(&centre.y) {
                self.stamp(
                    number.clone(),
                    point(window.x - margin, centre.y),
                    style,
                    1.0,
                );
            }
            if (window.x..window.right()).contains(&centre.x) {
                self.stamp(number, point(centre.x, window.y - margin + 1.0), style, 1.0);
            }
        }
    }

    /// A line round the outside of some cells.
    fn border(&mut self, geometry: &Geometry, cells: CellSet, colour: Colour) {
        let width = self.viewport.snap((geometry.unit() / 24.0).clamp(2.0, 4.0));
        for cell in cells {
            let rect = geometry.cell(cell).inset(-geometry.thin_line());
            let edges = [
                (-1, 0, { rect }.cut_top(width, 0.0)),
                (1, 0, { rect }.cut_bottom(width, 0.0)),
                (0, -1, { rect }.cut_left(width, 0.0)),
                (0, 1, { rect }.cut_right(width, 0.0)),
            ];
            for (down, right, edge) in edges {
                if !geometry
                    .size()
                    .step(cell, down, right)
                    .is_some_and(|it| cells.contains(it))
                {
                    self.fill(edge, 0.0, colour);
                }
            }
        }
    }
}
