//! What a drawing is made of.

use crate::puzzle::Hue;

/// Right and down from the board's top left corner, in cells.
pub type Point = (f32, f32);

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// How high it lies.
    pub layer: Layer,
    /// What it is painted with.
    pub ink: Ink,
    /// Where.
    pub form: Form,
}

/// A drawing's layers, from the bottom. Digits go above them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Layer {
    /// The shading of whole cells.
    Ground,
    /// Lines and shapes that run through cells.
    Rules,
    /// The edges of cells, regions and the board.
    Grid,
    /// Cages, labels and the marks on edges.
    Marks,
    /// A pencil-mark puzzle's candidates. Leave out those of a cell that holds a digit.
    Candidates,
}

/// What a shape is part of. A renderer gives each an opaque colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// The board's own colour.
    Paper,
    /// A white dot, and the number on a black one: white in every theme, as the rule names it.
    White,
    /// A black dot, and the number on a white one.
    Black,
    /// A jigsaw's region, numbered below [`TINTS`](super::Drawing::TINTS). The walls are enough
    /// without it.
    Tint(u8),
    /// A window's shading.
    Window,
    /// The edge of a cell.
    CellEdge,
    /// The edge of a region or of the board.
    Wall,
    /// A marked diagonal.
    Diagonal,
    /// A cage's outline.
    Cage,
    /// A thermometer: light grey.
    Thermometer,
    /// An arrow and its circle.
    Arrow,
    /// What a rule's sentence names by its colour, made light enough to read digits on.
    Hue(Hue),
    /// A cell that is shaded in such a colour, lighter still.
    Wash(Hue),
    /// An odd cell's circle or an even cell's square: light grey.
    Parity,
    /// Sums, the rims of dots, X and V: as strong as a given.
    Mark,
    /// Given candidates and other small print.
    Note,
}

impl Ink {
    /// Within a layer, broad shapes lie under thin ones.
    pub(super) const fn depth(self) -> u8 {
        match self {
            Self::Tint(_) | Self::Parity | Self::CellEdge | Self::Cage => 0,
            Self::Thermometer => 1,
            Self::Hue(Hue::Purple) => 2,
            Self::Hue(_) => 3,
            _ => 4,
        }
    }
}

/// A shape's geometry, in cells.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form {
    /// A filled rectangle.
    Block {
        /// Its top left corner.
        from: Point,
        /// Its bottom right corner.
        to: Point,
    },
    /// A filled circle.
    Disc {
        /// Its centre.
        centre: Point,
        /// Its radius.
        radius: f32,
    },
    /// The outline of a circle.
    Ring {
        /// Its centre.
        centre: Point,
        /// To the middle of the outline.
        radius: f32,
        /// The outline's thickness.
        width: f32,
    },
    /// A level or upright line with square ends that jut out by half its width, so corners close.
    Edge {
        /// Its top or left end, and the other.
        ends: [Point; 2],
        /// Its thickness.
        width: f32,
    },
    /// A level or upright line of dashes, with one at each end.
    Dashes {
        /// Its top or left end, and the other.
        ends: [Point; 2],
        /// Its thickness.
        width: f32,
        /// The length of each dash and of each gap.
        dash: f32,
    },
    /// A line with round ends and corners.
    Path {
        /// At least two.
        points: Vec<Point>,
        /// Its thickness.
        width: f32,
    },
    /// A few digits or Latin letters.
    Text {
        /// The middle of a capital's height, and of the text's width.
        centre: Point,
        /// The font's size. A digit is taken to be 0.6 of this wide.
        size: f32,
        /// What it says.
        text: String,
    },
}
