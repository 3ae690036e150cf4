use crate::puzzle::Grid;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions<G = Grid> {
    /// None; a puzzle whose givens break a rule is such a puzzle.
    None,
    /// Exactly this one.
    One(G),
    /// Two or more, of which this is one.
    Several(G),
}

impl<G> Solutions<G> {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<G> {
        match self {
            Self::One(solution) => Some(solution),
            Self::None | Self::Several(_) => None,
        }
    }

    /// A solution, if there is any.
    pub fn any(self) -> Option<G> {
        match self {
            Self::One(solution) | Self::Several(solution) => Some(solution),
            Self::None => None,
        }
    }
}
