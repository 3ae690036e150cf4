//! The choices in laying out a booklet.

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PerPage {
    /// Cells of 19 mm on A4, with room for notes.
    One,
    /// One above the other.
    Two,
    /// Two by two.
    #[default]
    Four,
    /// Two across and three down.
    Six,
}

impl PerPage {
    /// Every choice, from the fewest.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    /// The number of puzzles.
    pub const fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 8.5 x 11 inches.
    Letter,
}

impl Paper {
    /// Width and height in points.
    pub(super) const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// How a booklet is laid out. Start from `BookletOptions::default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookletOptions {
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether the solutions follow at the back.
    pub solutions: bool,
    /// The size of a page.
    pub paper: Paper,
    /// For the cover and the head of each page. It may be empty.
    pub title: String,
    /// For the cover and the foot of each page. It may be empty.
    pub author: String,
    /// Whether a cover comes first.
    pub cover: bool,
    /// Whether levels and ratings are left out, as for a contest.
    pub hides_ratings: bool,
}
