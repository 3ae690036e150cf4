//! Dots, X and V, quadruples, odd and even cells, and given candidates.

use super::geometry::{bearing, centre, middle, moved, within};
use super::{Drawing, Form, Ink, Layer, Point};
use crate::puzzle::{Cell, Site, Size};

const DOT_RADIUS: f32 = 0.11;
/// For a dot with a number or a letter in it.
const LARGE_DOT_RADIUS: f32 = 0.16;
const QUADRUPLE_RADIUS: f32 = 0.28;
const RIM_WIDTH: f32 = 0.025;

impl Drawing {
    /// The point between a site's two cells. If they share no edge, a line shows which they are.
    fn between(&mut self, site: &Site) -> Point {
        let [one, other] = [0, 1].map(|at| centre(site.cells[at]));
        if !Size::MAX.neighbours(site.cells[0]).contains(site.cells[1]) {
            let points =
                [(one, other), (other, one)].map(|(from, to)| moved(from, bearing(from, to), 0.35));
            self.path(Layer::Rules, Ink::Note, points, RIM_WIDTH);
        }
        middle(one, other)
    }

    pub(super) fn dot(&mut self, site: &Site, [fill, ink]: [Ink; 2], number: Option<u16>) {
        let centre = self.between(site);
        let radius = number.map_or(DOT_RADIUS, |_| LARGE_DOT_RADIUS);
        self.disc(Layer::Marks, fill, centre, radius);
        self.ring(Layer::Marks, Ink::Mark, centre, radius, RIM_WIDTH);
        if let Some(number) = number {
            self.text(Layer::Marks, ink, centre, 0.22, number);
        }
    }

    pub(super) fn letter(&mut self, site: &Site, letter: &str) {
        let centre = self.between(site);
        self.disc(Layer::Marks, Ink::Paper, centre, LARGE_DOT_RADIUS);
        self.text(Layer::Marks, Ink::Mark, centre, 0.32, letter);
    }

    /// Its digits go two to a row.
    pub(super) fn quadruple(&mut self, site: &Site) {
        let centre = within(site.cells[0], 1.0, 1.0);
        self.disc(Layer::Marks, Ink::Paper, centre, QUADRUPLE_RADIUS);
        self.ring(Layer::Marks, Ink::Mark, centre, QUADRUPLE_RADIUS, RIM_WIDTH);
        let offset = |at: usize, count: usize| at as f32 - (count - 1) as f32 / 2.0;
        let rows = site.digits.chunks(2);
        for (row, digits) in rows.clone().enumerate() {
            for (at, digit) in digits.iter().enumerate() {
                let (right, down) = (
                    0.17 * offset(at, digits.len()),
                    0.21 * offset(row, rows.len()),
                );
                self.text(
                    Layer::Marks,
                    Ink::Mark,
                    (centre.0 + right, centre.1 + down),
                    0.22,
                    digit,
                );
            }
        }
    }

    pub(super) fn circle(&mut self, cell: Cell) {
        self.disc(Layer::Rules, Ink::Parity, centre(cell), 0.37);
    }

    pub(super) fn square(&mut self, cell: Cell) {
        let (from, to) = (within(cell, 0.16, 0.16), within(cell, 0.84, 0.84));
        self.add(Layer::Rules, Ink::Parity, Form::Block { from, to });
    }

    /// Each digit has its own place, as on a telephone.
    pub(super) fn candidates(&mut self, site: &Site, size: Size) {
        let across = (size.get() - 1).isqrt() + 1;
        let pitch = 0.84 / across as f32;
        let place =
            |index: usize, count: usize| 0.5 + pitch * (index as f32 - (count - 1) as f32 / 2.0);
        for digit in site.digits.iter().filter(|&&it| it <= size.last_digit()) {
            let right = place(digit.index() % across, across);
            let down = place(digit.index() / across, size.get().div_ceil(across));
            let centre = within(site.cells[0], right, down);
            self.text(Layer::Candidates, Ink::Note, centre, 0.9 * pitch, digit);
        }
    }
}
