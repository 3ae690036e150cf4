//! Dots, X and V, odd and even cells, and given candidates.

use super::geometry::{bearing, centre, middle, moved, within};
use super::{Drawing, Form, Ink, Layer};
use crate::puzzle::{Allowed, Pair, Relation, Size};

const DOT_RADIUS: f32 = 0.11;
/// For a dot with a number or a letter in it.
const LARGE_DOT_RADIUS: f32 = 0.16;

impl Drawing {
    pub(super) fn pair(&mut self, pair: Pair) {
        let [one, other] = pair.cells.map(centre);
        let centre = middle(one, other);
        if !Size::MAX.neighbours(pair.cells[0]).contains(pair.cells[1]) {
            let points =
                [(one, other), (other, one)].map(|(from, to)| moved(from, bearing(from, to), 0.35));
            self.add(
                Layer::Rules,
                Ink::Note,
                Form::Path {
                    points: points.into(),
                    width: 0.025,
                },
            );
        }
        let label = match pair.relation {
            Relation::Difference(1) | Relation::Ratio(2) => None,
            Relation::Difference(number) | Relation::Ratio(number) => {
                Some((number.to_string(), 0.22))
            }
            Relation::X => Some(("X".into(), 0.32)),
            Relation::V => Some(("V".into(), 0.32)),
        };
        let radius = if label.is_some() {
            LARGE_DOT_RADIUS
        } else {
            DOT_RADIUS
        };
        let (fill, ink) = match pair.relation {
            Relation::Ratio(_) => (Ink::Black, Ink::White),
            Relation::Difference(_) => (Ink::White, Ink::Black),
            _ => (Ink::Paper, Ink::Mark),
        };
        self.add(Layer::Marks, fill, Form::Disc { centre, radius });
        if fill != Ink::Paper {
            self.add(
                Layer::Marks,
                Ink::Mark,
                Form::Ring {
                    centre,
                    radius,
                    width: 0.025,
                },
            );
        }
        if let Some((text, size)) = label {
            self.text(Layer::Marks, ink, centre, size, text);
        }
    }

    pub(super) fn allowed(&mut self, allowed: Allowed, size: Size) {
        match allowed {
            Allowed::Odd(cell) => {
                self.add(
                    Layer::Rules,
                    Ink::Parity,
                    Form::Disc {
                        centre: centre(cell),
                        radius: 0.37,
                    },
                );
            }
            Allowed::Even(cell) => {
                let (from, to) = (within(cell, 0.16, 0.16), within(cell, 0.84, 0.84));
                self.add(Layer::Rules, Ink::Parity, Form::Block { from, to });
            }
            // Each digit has its own place, as on a telephone.
            Allowed::Listed(cell, digits) => {
                let across = (size.get() - 1).isqrt() + 1;
                let pitch = 0.84 / across as f32;
                let place = |index: usize, count: usize| {
                    0.5 + pitch * (index as f32 - (count - 1) as f32 / 2.0)
                };
                for digit in digits & size.digits() {
                    let right = place(digit.index() % across, across);
                    let down = place(digit.index() / across, size.get().div_ceil(across));
                    self.text(
                        Layer::Candidates,
                        Ink::Note,
                        within(cell, right, down),
                        0.9 * pitch,
                        digit,
                    );
                }
            }
        }
    }
}
