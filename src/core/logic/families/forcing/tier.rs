use crate::logic::families::prelude::*;

/// How much reasoning is allowed under an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Tier {
    /// Singles in the assumed digit alone.
    OneDigit,
    /// Only the two-way choices that the position has already.
    Static,
    /// Any single, including those that take several earlier consequences, and the stated rules.
    Dynamic,
    /// Also intersections, pairs and X-Wings.
    Patterns,
    /// Singles and further trials, to any depth.
    Nested,
}

impl Tier {
    pub const fn floor(self) -> Rating {
        Technique::ForcingChain.rating().plus(5 * self as usize)
    }

    /// The rating of an argument of `size` facts.
    pub(super) fn rating(self, size: usize) -> Rating {
        self.floor().lengthened(size.saturating_sub(2))
    }

    pub(super) fn wants(self, steps: &Steps, size: usize) -> bool {
        steps.wants(self.rating(size), size)
    }
}
