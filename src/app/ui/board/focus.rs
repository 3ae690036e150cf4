//! Leaves in sight only what a step of reasoning speaks of.

use sudoku_lab::logic::{Deduction, Link, Node};
use sudoku_lab::puzzle::{Candidate, Cell, CellSet, DigitSet, House, Position};

use super::{Board, Geometry};
use crate::ui::{Rect, Theme, Ui};

/// How much of the window's colour lies over a cell that is dimmed.
const VEIL: f32 = 0.62;
/// A step about more cells than this is about their sum, and not about each one's candidates.
const MOST_SPELT_OUT: usize = 9;

/// The candidates that `step` names.
fn named(step: &Deduction) -> Vec<Candidate> {
    let ends = step
        .links
        .iter()
        .flat_map(Link::ends)
        .flat_map(Node::candidates);
    let claims = step
        .consequences()
        .into_iter()
        .filter_map(|it| Some(it.claim?.0));
    let listed = [&step.candidates, &step.place, &step.remove]
        .into_iter()
        .flatten();
    listed.copied().chain(ends).chain(claims).collect()
}

/// The cells whose other candidates matter too.
fn spelt_out(step: &Deduction, named: &[Candidate]) -> CellSet {
    let digits: DigitSet = named.iter().map(|it| it.digit).collect();
    let cells = step.cells | step.rules.iter().map(|it| it.cells()).collect();
    let is_of_one_digit = digits.len() == 1 && step.rules.is_empty();
    let pattern = match cells.len() {
        _ if is_of_one_digit => CellSet::EMPTY,
        ..=MOST_SPELT_OUT => cells,
        _ => CellSet::EMPTY,
    };
    let within = step
        .links
        .iter()
        .filter(|it| it.strong && it.from.cell == it.to.cell);
    pattern | step.groups.iter().copied().collect() | within.map(|it| it.from.cell).collect()
}

impl<'a> Board<'a> {
    /// A position with the step that is open in it, and no candidate but those that it speaks of.
    pub fn of_step(position: &Position, step: &'a Deduction, theme: &Theme) -> Self {
        let (mut board, named) = (Self::of_step_among_all(position, step, theme), named(step));
        let whole = spelt_out(step, &named);
        (board.size().cells() - whole)
            .iter()
            .for_each(|cell| board[cell].corner = DigitSet::EMPTY);
        named
            .iter()
            .for_each(|it| board[it.cell].corner = board[it.cell].corner.with(it.digit));
        let houses: CellSet = step.houses.iter().map(House::cells).collect();
        let rules: CellSet = step.rules.iter().map(|it| it.cells()).collect();
        board.dim_all_but(
            houses | rules | whole | step.cells | named.iter().map(|it| it.cell).collect(),
        );
        if let ([placed], [_], []) = (&step.place[..], &step.houses[..], &step.remove[..]) {
            let is_source = |&cell: &Cell| position.digits()[cell] == Some(placed.digit);
            let ruled_out = (houses & position.digits().blanks()).without(placed.cell);
            step.cells
                .iter()
                .filter(is_source)
                .for_each(|it| board.rule_out(it, ruled_out));
        }
        board
    }

    /// Draws the reach of the digit in `source` to `cells`.
    pub fn rule_out(&mut self, source: Cell, cells: CellSet) {
        self.beams.extend(beams(source, cells));
    }

    pub fn dim_all_but(&mut self, cells: CellSet) {
        (self.size().cells() - cells)
            .iter()
            .for_each(|cell| self[cell].dimmed = true);
    }
}

/// To the furthest of `cells` along its row, and along its column.
fn beams(from: Cell, cells: CellSet) -> impl Iterator<Item = [Cell; 2]> {
    let distance =
        move |it: &Cell| it.row().abs_diff(from.row()) + it.column().abs_diff(from.column());
    [Cell::row, Cell::column]
        .into_iter()
        .filter_map(move |line| {
            let along = cells.iter().filter(|&it| line(it) == line(from));
            Some([from, along.max_by_key(distance)?])
        })
}

impl Ui<'_> {
    pub(super) fn beams(&mut self, geometry: &Geometry, board: &Board) {
        for ends in &board.beams {
            let ([from, to], width) = (
                ends.map(|it| geometry.cell(it).centre()),
                geometry.unit() * 0.5,
            );
            let size = (to - from).abs() + width;
            self.fill(
                Rect::around(from.midpoint(to), size.x, size.y),
                width / 2.0,
                self.theme.gold.faded(0.45),
            );
        }
    }

    pub(super) fn veil(&mut self, geometry: &Geometry, board: &Board) {
        for cell in board.size().cells().iter().filter(|&it| board[it].dimmed) {
            // Up to the middle of the lines, or a mark on one would keep a stripe.
            let (column, row) = (cell.column() as f32, cell.row() as f32);
            let (from, to) = (
                geometry.at(column, row),
                geometry.at(column + 1.0, row + 1.0),
            );
            let rect = Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
            let rect = rect.overlap(geometry.bounds().inset(geometry.thick_line()));
            self.fill(rect.unwrap_or_default(), 0.0, self.theme.window.faded(VEIL));
        }
    }
}
