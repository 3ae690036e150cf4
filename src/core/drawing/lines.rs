//! Thermometers, arrows and coloured lines.

use std::f32::consts::{FRAC_PI_2, PI};

use super::geometry::{bearing, centre, middle, moved, outline};
use super::{Drawing, Form, Ink, Layer, Point};
use crate::puzzle::{Cell, CellSet, Hue, Site};

const BULB_RADIUS: f32 = 0.39;
const ARROW_WIDTH: f32 = 0.04;
const BARB_LENGTH: f32 = 0.22;
/// The straight stretches that make up a pill's round end.
const ARC_STEPS: u8 = 12;

impl Drawing {
    /// A line through the centres of `cells`, or a spot if there is only one.
    fn through(&mut self, cells: &[Cell], width: f32, ink: Ink) {
        let points: Vec<_> = cells.iter().copied().map(centre).collect();
        let form = match points[..] {
            [] => return,
            [centre] => Form::Disc {
                centre,
                radius: width / 2.0,
            },
            _ => Form::Path { points, width },
        };
        self.add(Layer::Rules, ink, form);
    }

    pub(super) fn thermometer(&mut self, path: &[Cell]) {
        self.through(path, 0.3, Ink::Thermometer);
        self.through(&path[..1], 2.0 * BULB_RADIUS, Ink::Thermometer);
    }

    /// A `number` goes between its first two cells.
    pub(super) fn line(&mut self, path: &[Cell], hue: Hue, width: f32, number: Option<u16>) {
        self.through(path, width, Ink::Hue(hue));
        if let (&[first, second, ..], Some(number)) = (path, number) {
            let centre = middle(centre(first), centre(second));
            self.disc(Layer::Marks, Ink::Hue(hue), centre, 0.17);
            self.text(Layer::Marks, Ink::Mark, centre, 0.22, number);
        }
    }

    pub(super) fn arrow(&mut self, site: &Site) {
        self.bulb(site.others.iter().copied().collect());
        let mut points: Vec<_> = site.cells.iter().copied().map(centre).collect();
        let ([first, second, ..], [.., before, tip]) = (&points[..], &points[..]) else {
            return;
        };
        let (start, back) = (
            moved(*first, bearing(*first, *second), BULB_RADIUS),
            bearing(*tip, *before),
        );
        let tip = moved(*tip, back, -0.1);
        let barb = |turn: f32| moved(tip, back + turn, BARB_LENGTH);
        points.pop();
        points[0] = start;
        points.push(tip);
        self.arrow_line(points);
        self.arrow_line(vec![barb(-0.55), tip, barb(0.55)]);
    }

    fn arrow_line(&mut self, points: Vec<Point>) {
        self.path(Layer::Rules, Ink::Arrow, points, ARROW_WIDTH);
    }

    /// A circle, a pill round cells in a line, or else an outline.
    fn bulb(&mut self, bulb: CellSet) {
        let centres: Vec<_> = bulb.iter().map(centre).collect();
        let mut steps = centres
            .windows(2)
            .map(|it| (it[1].0 - it[0].0, it[1].1 - it[0].1));
        let first_step = steps
            .next()
            .filter(|step| step.0.abs() <= 1.0 && step.1 <= 1.0);
        match centres[..] {
            [centre] => self.ring(Layer::Rules, Ink::Arrow, centre, BULB_RADIUS, ARROW_WIDTH),
            [first, .., last]
                if first_step.is_some_and(|first| steps.all(|step| step == first)) =>
            {
                let round_end = |end: Point, other: Point| {
                    let start = bearing(other, end) - FRAC_PI_2;
                    let turn = |step| PI * f32::from(step) / f32::from(ARC_STEPS);
                    (0..=ARC_STEPS).map(move |step| moved(end, start + turn(step), BULB_RADIUS))
                };
                let mut points: Vec<_> = round_end(first, last)
                    .chain(round_end(last, first))
                    .collect();
                points.push(points[0]);
                self.arrow_line(points);
            }
            _ => (outline(bulb, 0.5 - BULB_RADIUS).into_iter())
                .for_each(|ends| self.arrow_line(ends.into())),
        }
    }
}
