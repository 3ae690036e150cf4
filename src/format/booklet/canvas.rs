//! A page to draw on, measured in points from its top left corner.

use pdf_writer::types::LineCapStyle;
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

/// From 0 for black to 1 for white. With no colour, any printer prints it as it looks.
pub type Grey = f32;
pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Type {
    pub font: Font,
    pub size: f32,
    pub grey: Grey,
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
    pub fn lines(&mut self, lines: impl IntoIterator<Item = [Point; 2]>, width: f32, grey: Grey) {
        self.stroke(lines, width, grey, LineCapStyle::ProjectingSquareCap);
    }

    pub fn dot(&mut self, centre: Point, diameter: f32, grey: Grey) {
        let beside = (centre.0 + 0.01, centre.1);
        self.stroke([[centre, beside]], diameter, grey, LineCapStyle::RoundCap);
    }

    fn stroke(
        &mut self,
        lines: impl IntoIterator<Item = [Point; 2]>,
        width: f32,
        grey: Grey,
        cap: LineCapStyle,
    ) {
        self.content
            .set_line_width(width)
            .set_stroke_gray(grey)
            .set_line_cap(cap);
        for line in lines {
            let [from, to] = line.map(|point| self.place(point));
            self.content.move_to(from.0, from.1).line_to(to.0, to.1);
        }
        self.content.stroke();
    }

    /// Draws each text from the left end of its baseline.
    pub fn texts<T: AsRef<str>>(
        &mut self,
        style: Type,
        texts: impl IntoIterator<Item = (Point, T)>,
    ) {
        self.content.set_fill_gray(style.grey).begin_text();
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
