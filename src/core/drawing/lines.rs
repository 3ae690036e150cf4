//! Thermometers, arrows and coloured lines.

use std::f32::consts::{FRAC_PI_2, PI};

use super::geometry::{bearing, centre, middle, moved, outline};
use super::{Drawing, Form, Ink, Layer, Point};
use crate::puzzle::{Cell, CellSet, Ends, Site};

const BULB_RADIUS: f32 = 0.39;
const ARROW_WIDTH: f32 = 0.04;
const DIAMOND_RADIUS: f32 = 0.45;
const END_WIDTH: f32 = 0.06;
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

    pub(super) fn line(&mut self, path: &[Cell], ink: Ink, width: f32, ends: Ends) {
        match ends {
            Ends::Bare => {}
            Ends::Bulb => self.through(&path[..1], 2.0 * BULB_RADIUS, ink),
            Ends::Spot => {
                let [one, other] =
                    [(path.len() - 1) / 2, path.len() / 2].map(|at| centre(path[at]));
                let radius = if one == other { 0.3 } else { 0.18 };
                self.disc(Layer::Rules, ink, middle(one, other), radius);
            }
            Ends::Circles | Ends::Diamonds => return self.between_ends(path, ink, width, ends),
        }
        self.through(path, width, ink);
    }

    /// A line of two cells or more, which stops at the rim of a shape at each end.
    fn between_ends(&mut self, path: &[Cell], ink: Ink, width: f32, ends: Ends) {
        let centres: Vec<_> = path.iter().copied().map(centre).collect();
        let (mut points, last) = (centres.clone(), path.len() - 1);
        for (end, next) in [(0, 1), (last, last - 1)] {
            let (centre, heading) = (centres[end], bearing(centres[end], centres[next]));
            let rim = if ends == Ends::Circles {
                self.ring(Layer::Rules, ink, centre, BULB_RADIUS, END_WIDTH);
                BULB_RADIUS
            } else {
                let corner = |turn: f32| moved(centre, turn * FRAC_PI_2, DIAMOND_RADIUS);
                self.path(
                    Layer::Rules,
                    ink,
                    [0.0, 1.0, 2.0, 3.0, 0.0].map(corner),
                    END_WIDTH,
                );
                DIAMOND_RADIUS / (heading.cos().abs() + heading.sin().abs())
            };
            points[end] = moved(centre, heading, rim + (width - END_WIDTH) / 2.0);
        }
        self.path(Layer::Rules, ink, points, width);
    }

    /// A line's `number` goes between its first two cells.
    pub(super) fn gap(&mut self, path: &[Cell], ink: Ink, number: Option<u16>) {
        if let (&[first, second, ..], Some(number)) = (path, number) {
            let centre = middle(centre(first), centre(second));
            self.disc(Layer::Marks, ink, centre, 0.17);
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
