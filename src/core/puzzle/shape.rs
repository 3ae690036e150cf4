//! What a drawing is made of.

use super::Hue;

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
    /// Fog, and the grid again over it.
    Fog,
    /// A pencil-mark puzzle's candidates. Leave out those of a cell that holds a digit.
    Candidates,
}

/// What a shape is part of. A renderer gives each a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// The board's own colour.
    Paper,
    /// A white dot, and the number on a black one: white in every theme, as the rule names it.
    White,
    /// A black dot, and the number on a white one.
    Black,
    /// A jigsaw's region, numbered below [`TINTS`](crate::drawing::Drawing::TINTS). The walls are enough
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
    /// What covers the cells that are not lit yet.
    Fog,
    /// A setter's own red, green, blue and opacity, as they are meant on white paper.
    Own([u8; 4]),
}

impl Ink {
    /// Within a layer, broad shapes lie under thin ones.
    pub(crate) const fn depth(self) -> u8 {
        match self {
            Self::Tint(_) | Self::Parity | Self::CellEdge | Self::Cage | Self::Fog => 0,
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
    /// A filled shape of any outline.
    Area {
        /// Convex pieces that do not overlap, each with its corners in order.
        pieces: Vec<[Point; 4]>,
    },
    /// A line of text.
    Text {
        /// The middle of a capital's height, and of the text's width.
        centre: Point,
        /// The font's size. A digit is taken to be 0.6 of this wide.
        size: f32,
        /// What it says.
        text: String,
    },
}

impl Form {
    /// The top left and the bottom right corner of a box that holds it.
    pub(crate) fn bounds(&self) -> [Point; 2] {
        let (points, (across, down)): (&[Point], Point) = match self {
            Self::Block { from, to } => (&[*from, *to], (0.0, 0.0)),
            Self::Disc { centre, radius } | Self::Ring { centre, radius, .. } => {
                (&[*centre], (*radius, *radius))
            }
            Self::Edge { ends, .. } | Self::Dashes { ends, .. } => (ends, (0.0, 0.0)),
            Self::Path { points, width } => (points, (width / 2.0, width / 2.0)),
            Self::Area { pieces } => (pieces.as_flattened(), (0.0, 0.0)),
            Self::Text { centre, size, text } => (
                &[*centre],
                (0.3 * size * text.chars().count() as f32, 0.4 * size),
            ),
        };
        let nothing = [(f32::MAX, f32::MAX), (f32::MIN, f32::MIN)];
        points.iter().fold(nothing, |[from, to], &(x, y)| {
            [
                (from.0.min(x - across), from.1.min(y - down)),
                (to.0.max(x + across), to.1.max(y + down)),
            ]
        })
    }
}
