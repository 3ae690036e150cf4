//! A page to draw on, measured in points from its top left corner.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use crate::format::windows_1252;

#[derive(Clone, Copy)]
pub enum Font {
    Regular,
    Bold,
}

impl Font {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub const fn name(self) -> Name<'static> {
        match self {
            Self::Regular => Name(b"Helvetica"),
            Self::Bold => Name(b"Helvetica-Bold"),
        }
    }
}

/// Each part is from 0 for dark to 1 for light. Any printer prints a grey as it looks.
#[derive(Clone, Copy)]
pub enum Colour {
    Grey(f32),
    Rgb(f32, f32, f32),
}

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Type {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
}

pub struct Canvas {
    content: Content,
    pub width: f32,
    pub height: f32,
}

impl Canvas {
    pub fn new((width, height): (f32, f32)) -> Self {
        let content = Content::new();
        Self {
            content,
            width,
            height,
        }
    }

    /// In PDF's own terms, and rounded to keep the file small.
    fn place(&self, (x, y): Point) -> Point {
        let round = |value: f32| (value * 100.0).round() / 100.0;
        (round(x), round(self.height - y))
    }

    /// Draws lines whose ends are square, so that a frame's corners close.
    pub fn lines(
        &mut self,
        lines: impl IntoIterator<Item = [Point; 2]>,
        width: f32,
        colour: Colour,
    ) {
        self.stroke(lines, width, colour, LineCapStyle::ProjectingSquareCap);
    }

    pub fn dot(&mut self, centre: Point, diameter: f32, colour: Colour) {
        let beside = (centre.0 + 0.01, centre.1);
        self.stroke([[centre, beside]], diameter, colour, LineCapStyle::RoundCap);
    }

    pub fn dashes(&mut self, line: [Point; 2], width: f32, dash: f32, colour: Colour) {
        self.content
            .set_dash_pattern([(dash * 1000.0).round() / 1000.0], 0.0);
        self.stroke([line], width, colour, LineCapStyle::ButtCap);
        self.content.set_dash_pattern([], 0.0);
    }

    /// Draws a line whose ends and corners are round.
    pub fn path(&mut self, points: impl Iterator<Item = Point>, width: f32, colour: Colour) {
        self.content.set_line_join(LineJoinStyle::RoundJoin);
        self.stroke([points], width, colour, LineCapStyle::RoundCap);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Colour) {
        // The handle that brings a Bézier curve nearest to a quarter circle.
        const HANDLE: f32 = 0.5523;
        self.set_pen(width, colour, LineCapStyle::RoundCap);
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
        self.content.stroke();
    }

    /// Fills the rectangle between two opposite corners.
    pub fn block(&mut self, from: Point, to: Point, colour: Colour) {
        let (from, to) = (self.place(from), self.place(to));
        self.set_fill(colour);
        self.content
            .rect(from.0, from.1, to.0 - from.0, to.1 - from.1)
            .fill_nonzero();
    }

    fn stroke(
        &mut self,
        lines: impl IntoIterator<Item = impl IntoIterator<Item = Point>>,
        width: f32,
        colour: Colour,
        cap: LineCapStyle,
    ) {
        self.set_pen(width, colour, cap);
        for (index, point) in lines
            .into_iter()
            .flat_map(|line| line.into_iter().enumerate())
        {
            let (x, y) = self.place(point);
            match index {
                0 => self.content.move_to(x, y),
                _ => self.content.line_to(x, y),
            };
        }
        self.content.stroke();
    }

    fn set_pen(&mut self, width: f32, colour: Colour, cap: LineCapStyle) {
        self.content.set_line_width(width);
        match colour {
            Colour::Grey(grey) => self.content.set_stroke_gray(grey),
            Colour::Rgb(red, green, blue) => self.content.set_stroke_rgb(red, green, blue),
        };
        self.content.set_line_cap(cap);
    }

    fn set_fill(&mut self, colour: Colour) {
        match colour {
            Colour::Grey(grey) => self.content.set_fill_gray(grey),
            Colour::Rgb(red, green, blue) => self.content.set_fill_rgb(red, green, blue),
        };
    }

    /// Draws each text from the left end of its baseline.
    pub fn texts<T: AsRef<str>>(
        &mut self,
        style: Type,
        texts: impl IntoIterator<Item = (Point, T)>,
    ) {
        self.set_fill(style.colour);
        self.content.begin_text();
        self.content.set_font(style.font.name(), style.size);
        for (start, text) in texts {
            let (x, y) = self.place(start);
            let bytes: Vec<_> = text
                .as_ref()
                .chars()
                .filter_map(windows_1252::encode)
                .collect();
            self.content
                .set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y])
                .show(Str(&bytes));
        }
        self.content.end_text();
    }

    /// Draws `shown`, which searching and copying take for `meant`.
    pub fn text_standing_for(&mut self, style: Type, start: Point, shown: &str, meant: &str) {
        let mut span = self
            .content
            .begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(meant));
        drop(span);
        self.texts(style, [(start, shown)]);
        self.content.end_marked_content();
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }
}
