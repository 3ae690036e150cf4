//! A page's marks as PDF's drawing operators.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use super::canvas::{Colour, Mark, Page, Point, Stroke};
use super::embedding::{Embedding, resource_name};
use super::typesetter::Glyph;

/// The handle that brings a Bézier curve nearest to a quarter circle.
const HANDLE: f32 = 0.5523;

struct Pen<'a, 'b> {
    content: Content,
    height: f32,
    fonts: &'a mut Embedding<'b>,
}

pub fn write(page: &Page, fonts: &mut Embedding) -> Vec<u8> {
    let mut pen = Pen {
        content: Content::new(),
        height: page.size.1,
        fonts,
    };
    pen.content.set_line_join(LineJoinStyle::RoundJoin);
    page.marks.iter().for_each(|mark| pen.draw(mark));
    pen.content.finish().into_vec()
}

/// What the document calls the state in which so many tenths of what is beneath a fill show.
pub fn clearness_name(tenths: u8) -> [u8; 2] {
    [b'A', b'0' + tenths]
}

/// To keep the file small.
fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

impl Pen<'_, '_> {
    fn place(&self, (x, y): Point) -> Point {
        (rounded(x), rounded(self.height - y))
    }

    fn draw(&mut self, mark: &Mark) {
        match *mark {
            Mark::Lines {
                ref paths,
                width,
                stroke,
                colour,
            } => self.stroke(paths, width, stroke, colour),
            Mark::Dot {
                centre,
                diameter,
                colour,
            } => {
                let path = vec![centre, (centre.0 + 0.01, centre.1)];
                self.stroke(&[path], diameter, Stroke::Round, colour);
            }
            Mark::Ring {
                centre,
                radius,
                width,
                colour,
            } => {
                self.set_pen(width, colour);
                self.ring(centre, radius);
            }
            Mark::Block { from, to, colour } => {
                let (from, to) = (self.place(from), self.place(to));
                self.set_fill(colour);
                self.content
                    .rect(from.0, from.1, to.0 - from.0, to.1 - from.1)
                    .fill_nonzero();
            }
            Mark::Area {
                ref pieces,
                colour,
                clearness,
            } => {
                self.content
                    .save_state()
                    .set_parameters(Name(&clearness_name(clearness)));
                self.set_fill(colour);
                self.trace(pieces);
                self.content.fill_nonzero().restore_state();
            }
            Mark::Texts {
                ref texts,
                font,
                size,
                colour,
                ref meant,
            } => {
                if let Some(meant) = meant {
                    let mut span = self
                        .content
                        .begin_marked_content_with_properties(Name(b"Span"));
                    span.properties().actual_text(TextStr(meant));
                }
                self.set_fill(colour);
                self.content.begin_text();
                let mut source = None;
                for (start, text) in texts {
                    let (x, y) = self.place(*start);
                    self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
                    let glyphs: Vec<_> = self.fonts.setter.glyphs(text, font).collect();
                    for run in glyphs.chunk_by(|a, b| a.source == b.source) {
                        if source.replace(run[0].source) != Some(run[0].source) {
                            self.content
                                .set_font(Name(&resource_name(run[0].source)), size);
                        }
                        self.show(run);
                    }
                }
                self.content.end_text();
                if meant.is_some() {
                    self.content.end_marked_content();
                }
            }
        }
    }

    fn show(&mut self, run: &[Glyph]) {
        let mut shown = self.content.show_positioned();
        let mut items = shown.items();
        for unkerned in run.chunk_by(|_, next| next.kerning == 0.0) {
            if unkerned[0].kerning != 0.0 {
                items.adjust((-1000.0 * unkerned[0].kerning).round());
            }
            let codes: Vec<u8> = unkerned
                .iter()
                .flat_map(|it| self.fonts.code(it).to_be_bytes())
                .collect();
            items.show(Str(&codes));
        }
    }

    fn stroke(&mut self, paths: &[Vec<Point>], width: f32, stroke: Stroke, colour: Colour) {
        self.set_pen(width, colour);
        let cap = match stroke {
            Stroke::Square => LineCapStyle::ProjectingSquareCap,
            Stroke::Round => LineCapStyle::RoundCap,
            Stroke::Dashed(dash) => {
                self.content
                    .set_dash_pattern([(dash * 1000.0).round() / 1000.0], 0.0);
                LineCapStyle::ButtCap
            }
        };
        self.content.set_line_cap(cap);
        self.trace(paths);
        self.content.stroke();
        if matches!(stroke, Stroke::Dashed(_)) {
            self.content.set_dash_pattern([], 0.0);
        }
    }

    fn trace(&mut self, paths: &[Vec<Point>]) {
        for (index, &point) in paths.iter().flat_map(|path| path.iter().enumerate()) {
            let (x, y) = self.place(point);
            match index {
                0 => self.content.move_to(x, y),
                _ => self.content.line_to(x, y),
            };
        }
    }

    fn ring(&mut self, centre: Point, radius: f32) {
        let (x, y) = self.place((centre.0 + radius, centre.1));
        self.content.move_to(x, y);
        for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            let turned = |(x, y): Point| {
                (
                    centre.0 + radius * (x * cos - y * sin),
                    centre.1 + radius * (x * sin + y * cos),
                )
            };
            let [a, b, c] =
                [(1.0, HANDLE), (HANDLE, 1.0), (0.0, 1.0)].map(|it| self.place(turned(it)));
            self.content.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1);
        }
        self.content.close_and_stroke();
    }

    fn set_pen(&mut self, width: f32, colour @ [red, green, blue]: Colour) {
        self.content.set_line_width(rounded(width));
        match is_grey(colour) {
            true => self.content.set_stroke_gray(red),
            false => self.content.set_stroke_rgb(red, green, blue),
        };
    }

    fn set_fill(&mut self, colour @ [red, green, blue]: Colour) {
        match is_grey(colour) {
            true => self.content.set_fill_gray(red),
            false => self.content.set_fill_rgb(red, green, blue),
        };
    }
}

/// A printer makes a grey that is named as one with black ink alone.
fn is_grey([red, green, blue]: Colour) -> bool {
    red == green && green == blue
}
