//! A board's grid and rules, drawn once to plain shapes, for a window or a file to render.
//!
//! A cell is 1 wide, and `(0, 0)` is the board's top left corner. A shape has an [`Ink`], which
//! says what it is part of, and no colour. Digits and notes are left to the renderer.
//! Clues may stand off the board, within its [`Margin`].
//!
//! ```
//! use sudoku_lab::drawing::{Drawing, Ink, Layer};
//! use sudoku_lab::puzzle::{Diagonal, Rules, Size};
//!
//! let rules = Rules::plain(Size::MIN).with([Diagonal::Falling.into()])?;
//! let drawing = Drawing::new(&rules);
//! let inks: Vec<_> = drawing.layer(Layer::Rules).map(|shape| shape.ink).collect();
//! assert_eq!(inks, [Ink::Diagonal]);
//! # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
//! ```

mod cages;
mod cells;
mod fog;
mod geometry;
mod houses;
mod lines;
mod marks;
mod outside;
mod own;

pub use self::cages::labelled_cells;
pub(crate) use self::geometry::{bearing, moved};
pub use self::outside::Margin;
pub(crate) use self::own::{Figure, Pen};
pub use crate::puzzle::shape::{Form, Ink, Layer, Point, Shape};
use crate::puzzle::{RuleKind, Rules, Site, Size, Style};

/// The shapes of one set of rules. Make it once, and keep it as long as the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// In the order in which they are painted.
    shapes: Vec<Shape>,
}

impl Drawing {
    /// How many tints a jigsaw's regions share.
    pub const TINTS: u8 = 5;

    /// The drawing of `rules` and of the setter's own shapes. Whatever is wholly under fog is left out.
    pub fn new(rules: &Rules) -> Self {
        let (mut drawing, size) = (Self { shapes: Vec::new() }, rules.size());
        drawing.houses(rules);
        drawing.cages(rules);
        drawing.clones(rules);
        drawing.extremes(rules);
        drawing.outside(rules);
        for rule in rules.shown() {
            drawing.rule(rule.kind(), &rule.site(), size);
        }
        let own = rules.artwork().into_iter().flat_map(|it| &it.shapes);
        drawing.shapes.extend(own.cloned());
        drawing.fog(size, rules.lit());
        drawing
            .shapes
            .sort_by_key(|shape| (shape.layer, shape.ink.depth()));
        drawing
    }

    /// Every shape, from the bottom up.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The shapes of one layer, for a renderer that paints something of its own between two.
    pub fn layer(&self, layer: Layer) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(move |shape| shape.layer == layer)
    }

    fn rule(&mut self, kind: RuleKind, site: &Site, size: Size) {
        let number = site.value.filter(|_| site.value != kind.usual_value(size));
        match kind.0.style {
            Style::Unseen => {}
            // How one of these is drawn depends on the others, so they are done together.
            Style::Cage
            | Style::Window
            | Style::Clone
            | Style::Extreme { .. }
            | Style::Number(_) => {}
            Style::Diagonal { rises } => self.diagonal(rises, size),
            Style::Thermometer => self.thermometer(&site.cells),
            Style::Arrow => self.arrow(site),
            Style::Line { hue, width, ends } => {
                self.line(&site.cells, Ink::Hue(hue), width, ends);
                self.gap(&site.cells, Ink::Hue(hue), number);
            }
            Style::WhiteDot => self.dot(site, [Ink::White, Ink::Black], number),
            Style::BlackDot => self.dot(site, [Ink::Black, Ink::White], number),
            Style::Letter(letter) => self.letter(site, letter),
            Style::Circle => self.circle(site.cells[0]),
            Style::Square => self.square(site.cells[0]),
            Style::Quadruple => self.quadruple(site),
            Style::Index { hue, bar } => self.index(site.cells[0], hue, bar),
            Style::Candidates => self.candidates(site, size),
        }
    }

    fn disc(&mut self, layer: Layer, ink: Ink, centre: Point, radius: f32) {
        self.add(layer, ink, Form::Disc { centre, radius });
    }

    fn ring(&mut self, layer: Layer, ink: Ink, centre: Point, radius: f32, width: f32) {
        self.add(
            layer,
            ink,
            Form::Ring {
                centre,
                radius,
                width,
            },
        );
    }

    fn path(&mut self, layer: Layer, ink: Ink, points: impl Into<Vec<Point>>, width: f32) {
        let points = points.into();
        self.add(layer, ink, Form::Path { points, width });
    }

    fn add(&mut self, layer: Layer, ink: Ink, form: Form) {
        self.shapes.push(Shape { layer, ink, form });
    }

    fn text(&mut self, layer: Layer, ink: Ink, centre: Point, size: f32, text: impl ToString) {
        let text = text.to_string();
        self.add(layer, ink, Form::Text { centre, size, text });
    }
}
