//! Killer cages: dashed outlines, each with its sum in a gap at the top left.

use super::geometry::{outline, pieces, tag, within};
use super::{Drawing, Form, Ink, Layer, Point};
use crate::puzzle::{Cage, Cell, CellSet, Rule, Rules, Size};

const INSET: f32 = 0.09;
/// A cage that overlaps others lies this much further in, in one of so many lanes.
const LANE: f32 = 0.07;
const LANES: usize = 3;
const WIDTH: f32 = 0.022;
const DASH: f32 = 0.065;
const SUM_SIZE: f32 = 0.27;

/// The cells whose top left corners may hold a cage's label, which notes must keep clear of.
pub fn labelled_cells(rules: &Rules) -> CellSet {
    let cages = rules.shown().filter(|rule| matches!(rule, Rule::Cage(_)));
    let parts = cages.flat_map(|cage| pieces(cage.cells()));
    let own = rules.artwork().map_or(CellSet::EMPTY, |it| it.labelled);
    (own | parts.filter_map(|part| part.first()).collect()) & rules.lit()
}

impl Drawing {
    pub(super) fn cages(&mut self, rules: &Rules) {
        let mut lanes = [CellSet::EMPTY; LANES];
        // How much of each cell's top the labels so far have taken.
        let mut labelled = [0.0; Cell::COUNT];
        let mut tags = (0..).map(tag);
        for rule in rules.shown() {
            let &Rule::Cage(Cage { cells, sum }) = rule else {
                continue;
            };
            let lane = lanes
                .iter()
                .position(|lane| !lane.meets(cells))
                .unwrap_or(LANES - 1);
            lanes[lane] |= cells;
            let inset = INSET + LANE * lane as f32;

            let mut stretches = outline(cells, inset);
            let parts = self.bridge(pieces(cells), inset);
            let tag = if parts.len() > 1 { tags.next() } else { None };
            let mut sum = sum.map(|sum| sum.to_string());
            for first in parts.iter().filter_map(|part| part.first()) {
                let label: String = sum.take().into_iter().chain(tag.clone()).collect();
                if !label.is_empty() {
                    let end = self.label(first, &label, inset, &mut labelled[first.index()]);
                    open_corner(&mut stretches, within(first, inset, inset), end);
                }
            }
            stretches.into_iter().for_each(|ends| self.dashes(ends));
        }
    }

    /// A cage that a setter has drawn, which may have any label.
    pub(super) fn own_cage(&mut self, cells: CellSet, label: &str) {
        let mut stretches = outline(cells, INSET);
        if let Some(first) = cells.first().filter(|_| !label.is_empty()) {
            let end = self.label(first, label, INSET, &mut 0.0);
            open_corner(&mut stretches, within(first, INSET, INSET), end);
        }
        stretches.into_iter().for_each(|ends| self.dashes(ends));
    }

    /// Joins the pieces that touch at a corner with a short line, and returns what is still apart.
    fn bridge(&mut self, mut parts: Vec<CellSet>, inset: f32) -> Vec<CellSet> {
        let cells: CellSet = parts.iter().copied().collect();
        for (cell, right) in cells.iter().flat_map(|cell| [(cell, 1), (cell, -1)]) {
            let part_at = |cell| parts.iter().position(|part| part.contains(cell));
            let below = Size::MAX.step(cell, 1, right).and_then(part_at);
            let Some((one, other)) = part_at(cell).zip(below).filter(|(one, other)| one != other)
            else {
                continue;
            };
            let joined = parts.remove(one.max(other));
            parts[one.min(other)] |= joined;
            let (x, y) = within(cell, 0.5 + 0.5 * right as f32, 1.0);
            let reach = inset * right as f32;
            let points = vec![(x - reach, y - inset), (x + reach, y + inset)];
            self.add(
                Layer::Marks,
                Ink::Cage,
                Form::Path {
                    points,
                    width: 3.0 * WIDTH,
                },
            );
        }
        parts
    }

    /// Writes in `cell`'s corner, after what is `taken` there. Returns the label's far corner.
    fn label(&mut self, cell: Cell, label: &str, inset: f32, taken: &mut f32) -> Point {
        let (left, top) = (taken.max(inset - 0.02), inset - 0.02);
        let (width, height) = (
            0.6 * SUM_SIZE * label.chars().count() as f32,
            0.75 * SUM_SIZE,
        );
        let centre = within(cell, left + width / 2.0, top + height / 2.0);
        self.text(Layer::Marks, Ink::Mark, centre, SUM_SIZE, label);
        *taken = left + width + 0.1;
        within(cell, left + width + 0.03, top + height + 0.05)
    }

    fn dashes(&mut self, ends @ [from, to]: [Point; 2]) {
        let length = (to.0 - from.0) + (to.1 - from.1);
        if length > 0.0 {
            let gaps = ((length / DASH - 1.0) / 2.0).round().max(0.0);
            let (width, dash) = (WIDTH, length / (2.0 * gaps + 1.0));
            self.add(Layer::Marks, Ink::Cage, Form::Dashes { ends, width, dash });
        }
    }
}

/// Makes the two stretches that start at `corner` start beyond a label that ends at `end`.
fn open_corner(stretches: &mut [[Point; 2]], corner: Point, end: Point) {
    for [from, to] in stretches.iter_mut().filter(|ends| ends[0] == corner) {
        *from = if from.1 == to.1 {
            (end.0, from.1)
        } else {
            (from.0, end.1)
        };
    }
}
