//! A page as marks, which the PDF writes and a window can show. Lengths are in points, from the
//! top left corner.

use super::typesetter::{Font, Typesetter};

/// Across and down.
pub type Point = (f32, f32);

/// Red, green and blue, each from 0 to 1.
pub type Colour = [f32; 3];

/// How a line ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stroke {
    /// Square, half its width further on, so that a frame's corners close.
    Square,
    /// Round, as are its corners.
    Round,
    /// It is in dashes and gaps of this length.
    Dashed(f32),
}

/// Something printed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are as their names say")]
pub enum Mark {
    /// Lines through points.
    Lines {
        paths: Vec<Vec<Point>>,
        width: f32,
        stroke: Stroke,
        colour: Colour,
    },
    /// A filled circle.
    Dot {
        centre: Point,
        diameter: f32,
        colour: Colour,
    },
    /// A circle's outline.
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    /// A filled rectangle, between two opposite corners.
    Block {
        from: Point,
        to: Point,
        colour: Colour,
    },
    /// A filled shape, in convex pieces, through which so many tenths of what is beneath show.
    Area {
        pieces: Vec<Vec<Point>>,
        colour: Colour,
        clearness: u8,
    },
    /// Each text starts at the left end of its baseline. Searching and copying take them for
    /// `meant`, if there is one.
    Texts {
        texts: Vec<(Point, String)>,
        font: Font,
        size: f32,
        colour: Colour,
        meant: Option<String>,
    },
}

/// One side of a sheet of paper.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// Its width and height.
    pub size: Point,
    /// From back to front.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
}

pub(super) struct Canvas<'a> {
    pub setter: &'a Typesetter<'a>,
    pub width: f32,
    pub height: f32,
    marks: Vec<Mark>,
}

impl<'a> Canvas<'a> {
    pub fn new((width, height): Point, setter: &'a Typesetter<'a>) -> Self {
        Self {
            setter,
            width,
            height,
            marks: Vec::new(),
        }
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub fn lines(
        &mut self,
        lines: impl IntoIterator<Item = [Point; 2]>,
        width: f32,
        colour: Colour,
    ) {
        let paths = lines.into_iter().map(Vec::from).collect();
        self.add(Mark::Lines {
            paths,
            width,
            stroke: Stroke::Square,
            colour,
        });
    }

    pub fn dot(&mut self, centre: Point, diameter: f32, colour: Colour) {
        self.add(Mark::Dot {
            centre,
            diameter,
            colour,
        });
    }

    pub fn width_of(&self, text: &str, style: Type) -> f32 {
        style.size * self.setter.width(text, style.font)
    }

    pub fn texts(
        &mut self,
        style: Type,
        texts: impl IntoIterator<Item = (Point, impl Into<String>)>,
    ) {
        let Type { font, size, colour } = style;
        let texts = texts
            .into_iter()
            .map(|(at, text)| (at, text.into()))
            .collect();
        self.add(Mark::Texts {
            texts,
            font,
            size,
            colour,
            meant: None,
        });
    }

    /// Draws `text` within `width`, with that share of the spare room before it. It shrinks, and is
    /// then cut short; searching and copying still find all of it.
    pub fn fitted(&mut self, style: Type, (x, y): Point, text: &str, width: f32, align: f32) {
        let wanted = width / self.setter.width(text, style.font) - 0.05;
        let style = Type {
            size: wanted.max(0.65 * style.size).min(style.size),
            ..style
        };
        let Type { font, size, colour } = style;
        let shown = self.setter.fit(text, font, width / size);
        let meant = (shown != text).then(|| text.to_owned());
        let texts = vec![(
            (x + align * (width - self.width_of(&shown, style)), y),
            shown,
        )];
        self.add(Mark::Texts {
            texts,
            font,
            size,
            colour,
            meant,
        });
    }

    pub fn finish(self) -> Page {
        Page {
            size: (self.width, self.height),
            marks: self.marks,
        }
    }
}
