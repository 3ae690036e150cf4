use std::borrow::Cow;

use sudoku_lab::text;

use super::{Colour, Face, Fonts, Point, Rect, Shape, Type, Ui, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
}

impl Style {
    pub fn new(face: Face, size: f32, colour: Colour) -> Self {
        Self {
            face,
            size,
            colour,
            align: Align::Left,
        }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    pub fn line_height(self) -> f32 {
        (self.size * if self.size > 24.0 { 1.2 } else { 1.4 }).round()
    }
}

impl Ui<'_> {
    pub fn style(&self, size: Type) -> Style {
        Style::new(Face::Regular, size.points(), self.theme.text)
    }

    pub fn strong(&self) -> Style {
        Style {
            face: Face::Semibold,
            ..self.style(Type::Body)
        }
    }

    pub fn caption(&self) -> Style {
        self.style(Type::Caption).coloured(self.theme.muted)
    }

    /// `text` as these `lines`, from the top of `rect`.
    pub(super) fn lines(&mut self, mut rect: Rect, text: &str, lines: &[&str], style: Style) {
        self.describe_text(rect, text, style);
        for line in lines {
            let place = rect.cut_top(style.line_height(), 0.0);
            if self.shows(place) {
                self.unspoken(|ui| ui.label(place, line, style));
            }
        }
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.fonts.width(text, style.face, style.size)
    }

    /// One line, centred on the height of `rect`. To fit, it shrinks a little, then takes two lines if
    /// there is room, and only then is cut short.
    pub fn label(&mut self, rect: Rect, text: &str, style: Style) {
        self.describe_text(rect, text, style);
        let natural = self.width(text, style);
        if natural > rect.w {
            return self.squeeze(rect, text, style, natural);
        }
        self.align(rect, text, style, natural);
    }

    fn squeeze(&mut self, rect: Rect, text: &str, style: Style, natural: f32) {
        let fitting = (style.size * rect.w / natural.max(1.0) * 2.0 + 0.01).floor() / 2.0;
        let style =
            style.sized(fitting.clamp((style.size * 0.8).max(style.size.min(10.0)), style.size));
        if self.width(text, style) > rect.w + 0.5
            && rect.h >= 2.3 * style.size
            && let [first, second] = self.wrap(text, style, rect.w)[..]
            && !text[first.len()..].starts_with(|it: char| it.is_ascii_alphabetic())
        {
            let lines = rect.centred(rect.w, 2.3 * style.size).grid(1, 2, 0.0);
            return self.unspoken(|ui| {
                lines
                    .zip([first, second])
                    .for_each(|(rect, line)| ui.label(rect, line, style))
            });
        }
        let text = text::shortened(text, rect.w + 0.5, |it| self.ends(it, style));
        self.align(rect, &text, style, self.width(&text, style));
    }

    fn align(&mut self, rect: Rect, text: &str, style: Style, width: f32) {
        let slack = rect.w - width;
        let x = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.x + slack / 2.0,
            Align::Right => rect.x + slack,
        };
        self.put(
            text.to_owned().into(),
            point(x, rect.centre().y),
            style,
            1.0,
        );
    }

    /// Text centred on a point, whatever its width.
    pub fn stamp(
        &mut self,
        text: impl Into<Cow<'static, str>>,
        centre: Point,
        style: Style,
        swell: f32,
    ) {
        let text = text.into();
        self.describe_text(Rect::around(centre, style.size, style.size), &text, style);
        let left = centre - point(self.width(&text, style) / 2.0, 0.0);
        self.put(text, left, style, swell);
    }

    /// Wrapped text within `rect`, in smaller type if it must be.
    pub fn fitted(&mut self, rect: Rect, text: &str, mut style: Style) {
        let height =
            |style: Style| self.wrap(text, style, rect.w).len() as f32 * style.line_height();
        while height(style) > rect.h + 3.0 && style.size > 9.0 {
            style.size -= 1.0;
        }
        self.lines(rect, text, &self.wrap(text, style, rect.w), style);
    }

    fn put(&mut self, text: Cow<'static, str>, left_middle: Point, style: Style, swell: f32) {
        let Style {
            face, size, colour, ..
        } = style;
        let origin = left_middle + point(0.0, size * Fonts::CAP_HEIGHT / 2.0);
        self.scene.shapes.push(Shape::Text {
            text,
            origin,
            face,
            size,
            swell,
            colour,
        });
    }

    fn ends<'t>(&'t self, text: &'t str, style: Style) -> impl Iterator<Item = f32> {
        self.fonts
            .shape(text, style.face, style.size)
            .map(|(_, _, end)| end)
    }

    pub fn wrap<'t>(&self, text: &'t str, style: Style, width: f32) -> Vec<&'t str> {
        text::wrap(text, width, |it| self.ends(it, style))
    }
}
