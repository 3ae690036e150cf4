//! The numbers by which words name a jigsaw's regions.

use sudoku_lab::puzzle::{Cell, CellSet, HouseKind, Rules, Size};

use super::Geometry;
use crate::ui::{Face, Point, Rect, Style, Ui};

impl Ui<'_> {
    pub(super) fn region_numbers(&mut self, geometry: &Geometry, rules: &Rules) {
        let size = (geometry.unit() * 0.2).max(9.0).round();
        for region in rules.houses_of(HouseKind::Region) {
            if let Some((across, down)) = spot_in(region.cells(), rules.size()) {
                self.region_number(geometry.at(across, down), size, region.number());
            }
        }
    }

    pub(super) fn region_number(&mut self, centre: Point, size: f32, number: usize) {
        let style = Style::new(Face::Semibold, size, self.theme.on_accent);
        let (text, height) = (number.to_string(), size + 2.0);
        let width = (self.width(&text, style) + 3.0).max(height);
        self.fill(Rect::around(centre, width, height), 2.0, self.theme.accent);
        self.stamp(text, centre, style, 1.0);
    }
}

/// A place that is plainly the region's and hides no digit: where four of its cells meet, or else
/// two, or else near a corner of one.
fn spot_in(region: CellSet, size: Size) -> Option<(f32, f32)> {
    let places = [
        (&[(0, 1), (1, 0), (1, 1)][..], (1.0, 1.0)),
        (&[(0, 1)], (1.0, 0.5)),
        (&[(1, 0)], (0.5, 1.0)),
        (&[], (0.85, 0.15)),
    ];
    let reaches = |cell: Cell, &(down, right): &(isize, isize)| {
        (size.step(cell, down, right)).is_some_and(|other| region.contains(other))
    };
    places.into_iter().find_map(|(steps, (across, down))| {
        let mut cells = region.iter();
        let cell = cells.find(|&cell| steps.iter().all(|step| reaches(cell, step)))?;
        Some((cell.column() as f32 + across, cell.row() as f32 + down))
    })
}
