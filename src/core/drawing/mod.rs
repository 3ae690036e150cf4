//! A board's grid and rules, drawn once to plain shapes, for a window or a file to render.
//!
//! A cell is 1 wide, and `(0, 0)` is the board's top left corner. A shape has an [`Ink`], which
//! says what it is part of, and no colour. Digits and notes are left to the renderer.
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
mod geometry;
mod houses;
mod lines;
mod marks;
mod shape;

pub use self::cages::labelled_cells;
pub use self::shape::{Form, Ink, Layer, Point, Shape};
use crate::puzzle::{Rule, Rules};

/// The shapes of one set of rules. Make it once, and keep it as long as the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// In the order in which they are painted.
    shapes: Vec<Shape>,
}

impl Drawing {
    /// How many tints a jigsaw's regions share.
    pub const TINTS: u8 = 5;

    /// The drawing of `rules`.
    pub fn new(rules: &Rules) -> Self {
        let (mut drawing, size) = (Self { shapes: Vec::new() }, rules.size());
        drawing.houses(rules);
        drawing.cages(rules);
        for rule in rules.stated() {
            match rule {
                Rule::Diagonal(diagonal) => drawing.diagonal(*diagonal, size),
                Rule::Thermometer(thermometer) => drawing.thermometer(thermometer),
                Rule::Arrow(arrow) => drawing.arrow(arrow),
                Rule::Renban(renban) => drawing.renban(renban),
                Rule::Whisper(whisper) => drawing.whisper(whisper, size),
                Rule::Pair(pair) => drawing.pair(*pair),
                Rule::Allowed(allowed) => drawing.allowed(*allowed, size),
                // How one of these is drawn depends on the others, so they are done together.
                Rule::Cage(_) | Rule::Window(_) => {}
                // These hold everywhere, so they are only stated.
                Rule::DisjointGroups(_) | Rule::ChessMove(_) | Rule::Unmarked(_) => {}
            }
        }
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

    fn add(&mut self, layer: Layer, ink: Ink, form: Form) {
        self.shapes.push(Shape { layer, ink, form });
    }

    fn text(&mut self, layer: Layer, ink: Ink, centre: Point, size: f32, text: impl ToString) {
        let text = text.to_string();
        self.add(layer, ink, Form::Text { centre, size, text });
    }
}
