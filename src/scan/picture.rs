use std::fmt;

/// Opaque pixels to show.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// The number of pixels in a row.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Red, green, blue and alpha for each pixel, in rows from the top.
    pub rgba: Vec<u8>,
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} x {})", self.width, self.height)
    }
}

/// A grid's four corners, in order around it. Each is `[x, y]`, from 0 to 1 across and down the
/// picture as its EXIF tag turns it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [[f32; 2]; 4]);

/// A little inside the picture's own corners, for a player to drag from.
impl Default for Corners {
    fn default() -> Self {
        Self([[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]])
    }
}
