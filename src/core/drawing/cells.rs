//! Shaded cells: clones, minimums and maximums, and indexers.

use std::f32::consts::FRAC_PI_2;

use super::geometry::{bearing, centre, moved, pieces, within};
use super::{Drawing, Form, Ink, Layer};
use crate::puzzle::{Cell, CellSet, Hue, Rule, Rules, Style};

/// The cells of each rule in this style.
fn styled(rules: &Rules, style: Style) -> impl Iterator<Item = CellSet> {
    let alike = rules.shown().filter(move |it| it.kind().0.style == style);
    alike.map(Rule::cells)
}

impl Drawing {
    pub(super) fn clones(&mut self, rules: &Rules) {
        let clones: Vec<_> = styled(rules, Style::Clone).collect();
        self.shade(clones.iter().copied().collect(), Ink::Wash(Hue::Grey));
        self.tags(&clones, 0.5, |both| {
            clones.len() > 1 || pieces(both).len() != 2
        });
    }

    /// A sign stands only on an edge where the rule holds.
    pub(super) fn extremes(&mut self, rules: &Rules) {
        for (is_lowest, [tip, base]) in [(true, [0.36, 0.44]), (false, [0.45, 0.37])] {
            let cells = styled(rules, Style::Extreme { is_lowest }).collect();
            self.shade(cells, Ink::Wash(Hue::Grey));
            for cell in cells {
                for other in rules.size().neighbours(cell) - cells {
                    let out = bearing(centre(cell), centre(other));
                    let [tip, base] = [tip, base].map(|far| moved(centre(cell), out, far));
                    let [left, right] = [-0.11, 0.11].map(|far| moved(base, out + FRAC_PI_2, far));
                    self.path(Layer::Marks, Ink::Note, [left, tip, right], 0.03);
                }
            }
        }
    }

    /// The bar tells the kinds apart without their colours, and where two share a cell.
    pub(super) fn index(&mut self, cell: Cell, hue: Hue, (width, height): (f32, f32)) {
        self.shade(CellSet::only(cell), Ink::Wash(hue));
        let (from, to) = (
            within(cell, 0.93 - width, 0.93 - height),
            within(cell, 0.93, 0.93),
        );
        self.add(Layer::Rules, Ink::Note, Form::Block { from, to });
    }
}
