//! A page of a PDF, shown in the window.

use sudoku_lab::format::{Font, Mark, Page, Stroke};

use super::{Colour, Face, Point, Rect, Shape, Ui};

fn ink([red, green, blue]: [f32; 3]) -> Colour {
    Colour([red, green, blue, 1.0].map(|it| (it * 255.0).round() as u8))
}

impl Ui<'_> {
    /// As large as fits in `area`, and at its centre.
    pub fn paper(&mut self, area: Rect, page: &Page) {
        let zoom = (area.size() / Point::from(page.size)).min_element();
        let sheet = area.centred(page.size.0 * zoom, page.size.1 * zoom);
        self.fill(sheet, 2.0, ink([1.0; 3]));
        self.outline(sheet.inset(-1.0), 3.0, 1.0, self.theme.thin_line);
        if zoom <= 0.0 || !self.shows(sheet) {
            return;
        }
        let at = |place: (f32, f32)| sheet.at(0.0, 0.0) + Point::from(place) * zoom;
        for mark in &page.marks {
            match *mark {
                Mark::Lines {
                    ref paths,
                    width,
                    stroke,
                    colour,
                } => {
                    for ends in paths.iter().flat_map(|path| path.windows(2)) {
                        self.printed_line(
                            [at(ends[0]), at(ends[1])],
                            width * zoom,
                            stroke,
                            ink(colour),
                        );
                    }
                }
                Mark::Dot {
                    centre,
                    diameter,
                    colour,
                } => self.disc(at(centre), diameter * zoom / 2.0, ink(colour)),
                Mark::Ring {
                    centre,
                    radius,
                    width,
                    colour,
                } => {
                    let side = (2.0 * radius + width) * zoom;
                    self.outline(
                        Rect::around(at(centre), side, side),
                        side / 2.0,
                        width * zoom,
                        ink(colour),
                    );
                }
                Mark::Block { from, to, colour } => {
                    let size = (at(to) - at(from)).abs();
                    self.fill(
                        Rect::around(at(from).midpoint(at(to)), size.x, size.y),
                        0.0,
                        ink(colour),
                    );
                }
                Mark::Area {
                    ref pieces,
                    colour,
                    clearness,
                } => {
                    let colour = ink(colour).faded(1.0 - f32::from(clearness) / 10.0);
                    for piece in pieces {
                        for side in piece[1..].windows(2) {
                            self.quad([piece[0], side[0], side[1], side[1]].map(at), colour);
                        }
                    }
                }
                Mark::Texts {
                    ref texts,
                    font,
                    size,
                    colour,
                    ..
                } => {
                    let face = if font == Font::Bold {
                        Face::Semibold
                    } else {
                        Face::Regular
                    };
                    self.scene
                        .shapes
                        .extend(texts.iter().map(|(origin, text)| Shape::Text {
                            text: text.clone().into(),
                            origin: at(*origin),
                            face,
                            size: size * zoom,
                            swell: 1.0,
                            colour: ink(colour),
                        }));
                }
                _ => {}
            }
        }
    }

    /// A line finer than a pixel, or with dashes too short to see, shows as a paler one.
    fn printed_line(&mut self, [from, to]: [Point; 2], width: f32, stroke: Stroke, colour: Colour) {
        let drawn = self.viewport.snap(width).max(1.0 / self.viewport.scale);
        let share = if matches!(stroke, Stroke::Dashed(_)) {
            0.6
        } else {
            1.0
        };
        let colour = ink([1.0; 3]).mix(colour, share * (width / drawn).sqrt());
        if stroke == Stroke::Round {
            self.line(from, to, drawn, colour);
            self.disc(to, drawn / 2.0, colour);
        } else {
            let size = (to - from).abs() + drawn;
            self.fill(Rect::around(from.midpoint(to), size.x, size.y), 0.0, colour);
        }
    }
}
