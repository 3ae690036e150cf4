use sudoku_lab_core::message;
use sudoku_lab_core::text::Message;

/// The most pixels that a picture may have.
pub const MAX_PIXELS: usize = 64_000_000;

/// Why no puzzle was read from a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum ScanError {
    /// It is not a JPEG, a PNG or a WebP.
    NotAPicture,
    /// It starts as one of them, but is cut short or corrupt.
    Damaged,
    /// It has more than [`MAX_PIXELS`].
    TooLarge,
    /// It shows no whole grid.
    NoGrid,
    /// It shows a grid with no digits that can be read.
    NoDigits,
    /// Its grid has cages, lines, dots, shaded houses or irregular boxes.
    Variant,
}

impl ScanError {
    /// What is wrong, as a clause that can follow a colon.
    pub fn message(&self) -> Message {
        match self {
            Self::NotAPicture => message!("scan-not-a-picture"),
            Self::Damaged => message!("scan-damaged"),
            Self::TooLarge => message!("scan-too-large", megapixels = MAX_PIXELS / 1_000_000),
            Self::NoGrid => message!("scan-no-grid"),
            Self::NoDigits => message!("scan-no-digits"),
            Self::Variant => message!("scan-variant"),
        }
    }
}
