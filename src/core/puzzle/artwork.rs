//! What a setter has drawn on a board.

use std::hash::{Hash, Hasher};

use super::shape::Shape;
use super::{CellSet, Grid};

/// A setter's own drawing, with the solution and the words of praise that came with it.
///
/// Two are equal when they were read from the same source.
#[derive(Clone, Debug)]
pub struct Artwork {
    /// The JSON that it is stored as, and written out again from.
    pub(crate) source: String,
    pub(crate) shapes: Vec<Shape>,
    /// The cells with a cage's label in their top left corners.
    pub(crate) labelled: CellSet,
    /// How far the shapes reach before the board and after it, in cells.
    pub(crate) reach: (f32, f32),
    pub(crate) hides_rules: bool,
    pub(crate) solution: Option<Grid>,
    pub(crate) praise: Option<String>,
}

impl Artwork {
    /// The setter's solution, if the puzzle [is drawn](super::Rules::is_drawn) and has one.
    pub fn solution(&self) -> Option<Grid> {
        self.solution
    }

    /// What the setter says to whoever solves it.
    pub fn praise(&self) -> Option<&str> {
        self.praise.as_deref()
    }
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        (self.hides_rules, &self.source) == (other.hides_rules, &other.source)
    }
}

impl Eq for Artwork {}

impl Hash for Artwork {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.source.hash(state);
    }
}
