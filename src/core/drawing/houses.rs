//! The grid, the regions, the windows and the diagonals.

use super::geometry::{grown, pieces, tag, within};
use super::{Drawing, Form, Ink, Layer, Point};
use crate::puzzle::{Cell, CellSet, HouseKind, Rule, Rules, Size};

const CELL_EDGE_WIDTH: f32 = 0.02;
const WALL_WIDTH: f32 = 0.055;
const TAG_SIZE: f32 = 0.2;

impl Drawing {
    pub(super) fn houses(&mut self, rules: &Rules) {
        // On a board with a prime side the usual boxes are only the rows.
        let has_boxes = rules.houses_of(HouseKind::Box).next().is_some();
        let is_jigsaw = rules.region_kind() == HouseKind::Region;
        let regions = if has_boxes || is_jigsaw {
            rules.regions()
        } else {
            &[]
        };
        self.grid(rules.size(), regions);
        if is_jigsaw {
            // A setter's own colours may be part of the puzzle.
            self.tints(if rules.artwork().is_some() {
                &[]
            } else {
                regions
            });
            self.tags(regions, 0.18, |region| pieces(region).len() > 1);
        }

        let windows = rules.shown().filter(|rule| matches!(rule, Rule::Window(_)));
        let windows: Vec<_> = windows.map(Rule::cells).collect();
        self.shade(windows.iter().copied().collect(), Ink::Window);
        self.tags(&windows, 0.82, |window| {
            let near = grown(window);
            pieces(window).len() > 1 || windows.iter().filter(|it| it.meets(near)).count() > 1
        });
    }

    fn grid(&mut self, size: Size, regions: &[CellSet]) {
        let region_at = |row, column| {
            let cell = size.cell(row, column)?;
            regions.iter().position(|region| region.contains(cell))
        };
        let side = size.get();
        let lines = (0..=side).flat_map(|line| [(line, true), (line, false)]);
        for (line, is_upright) in lines {
            let point = |along: usize| -> Point {
                let (line, along) = (line as f32, along as f32);
                if is_upright {
                    (line, along)
                } else {
                    (along, line)
                }
            };
            let beside = |line, along| {
                if is_upright {
                    region_at(along, line)
                } else {
                    region_at(line, along)
                }
            };
            let is_wall =
                |&along: &usize| line % side == 0 || beside(line - 1, along) != beside(line, along);
            let mut add = |ink, from, to, width| {
                let ends = [point(from), point(to)];
                self.add(Layer::Grid, ink, Form::Edge { ends, width });
            };
            add(Ink::CellEdge, 0, side, CELL_EDGE_WIDTH);
            let walls: Vec<_> = (0..side).filter(is_wall).collect();
            for run in walls.chunk_by(|at, next| at + 1 == *next) {
                add(Ink::Wall, run[0], run[0] + run.len(), WALL_WIDTH);
            }
        }
    }

    /// Gives each region the tint that the fewest of its neighbours have.
    fn tints(&mut self, regions: &[CellSet]) {
        let mut tints: Vec<u8> = Vec::new();
        for (&region, index) in regions.iter().zip(0..) {
            let neighbours = || {
                regions
                    .iter()
                    .zip(&tints)
                    .filter(|it| it.0.meets(grown(region)))
            };
            let choices = (0..Self::TINTS).map(|offset| (index + offset) % Self::TINTS);
            let tint = choices.min_by_key(|tint| neighbours().filter(|it| it.1 == tint).count());
            tints.extend(tint);
        }
        for (&region, tint) in regions.iter().zip(tints) {
            self.shade(region, Ink::Tint(tint));
        }
    }

    pub(super) fn shade(&mut self, cells: CellSet, ink: Ink) {
        let cells: Vec<_> = cells.iter().collect();
        let follows =
            |at: &Cell, next: &Cell| at.row() == next.row() && at.column() + 1 == next.column();
        for run in cells.chunk_by(follows) {
            let (from, to) = (
                within(run[0], 0.0, 0.0),
                within(run[0], run.len() as f32, 1.0),
            );
            self.add(Layer::Ground, ink, Form::Block { from, to });
        }
    }

    /// Letters every cell of those sets whose shape does not show what belongs to them.
    pub(super) fn tags(
        &mut self,
        sets: &[CellSet],
        right: f32,
        is_unclear: impl Fn(CellSet) -> bool,
    ) {
        let unclear: Vec<_> = sets.iter().filter(|&&set| is_unclear(set)).collect();
        for cell in unclear.iter().map(|&&set| set).collect::<CellSet>() {
            let holders = unclear
                .iter()
                .enumerate()
                .filter(|(_, set)| set.contains(cell));
            let tags: Vec<_> = holders.map(|(index, _)| tag(index)).collect();
            self.text(
                Layer::Marks,
                Ink::Note,
                within(cell, right, 0.8),
                TAG_SIZE,
                tags.join(" "),
            );
        }
    }

    pub(super) fn diagonal(&mut self, rises: bool, size: Size) {
        let side = size.get() as f32;
        let (left, right) = if rises { (side, 0.0) } else { (0.0, side) };
        self.path(
            Layer::Rules,
            Ink::Diagonal,
            [(0.0, left), (side, right)],
            0.03,
        );
    }
}
