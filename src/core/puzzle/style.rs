//! How each kind of rule looks, for the drawing and for exports.

/// The colour by which a rule's sentence knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the colours are as their names say")]
pub enum Hue {
    Purple,
    Green,
    Grey,
    Blue,
    Peach,
    Teal,
    Yellow,
    Pink,
    Lavender,
    Red,
}

impl Hue {
    /// Its red, green and blue as setters use it. Digits need it paler to be read on it.
    pub const fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = u32::to_be_bytes(match self {
            Self::Purple => 0xF067F0,
            Self::Green => 0x67F067,
            Self::Grey => 0xAAAAAA,
            Self::Blue => 0x2ECBFF,
            Self::Peach => 0xFFCCAA,
            Self::Teal => 0x33BBBB,
            Self::Yellow => 0xC9C883,
            Self::Pink => 0xC54B8B,
            Self::Lavender => 0xCDB1EC,
            Self::Red => 0xF05050,
        });
        rgb
    }

    /// The same, as it is printed on white.
    pub const fn pale(self) -> [u8; 3] {
        let [_, rgb @ ..] = u32::to_be_bytes(match self {
            Self::Purple => 0xE3BDF2,
            Self::Green => 0x6BCC73,
            Self::Grey => 0xCCCCCC,
            Self::Blue => 0x96D7FA,
            Self::Peach => 0xFFC8A0,
            Self::Teal => 0x7DD2C8,
            Self::Yellow => 0xE1DA82,
            Self::Pink => 0xF0A5C8,
            Self::Lavender => 0xC8C3F5,
            Self::Red => 0xF59B96,
        });
        rgb
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    /// It holds everywhere, so it is only stated.
    Unseen,
    Diagonal {
        rises: bool,
    },
    Window,
    Cage,
    Thermometer,
    Arrow,
    /// Its width is in cells.
    Line {
        hue: Hue,
        width: f32,
        ends: Ends,
    },
    WhiteDot,
    BlackDot,
    Letter(&'static str),
    Circle,
    Square,
    Candidates,
    /// Digits in a circle on a corner.
    Quadruple,
    /// Grey shapes.
    Clone,
    /// A grey cell with a sign on each edge, which points at the lower digit.
    Extreme {
        is_lowest: bool,
    },
    /// A coloured cell, with a bar as wide and as high as this that lies along what it points into.
    Index {
        hue: Hue,
        bar: (f32, f32),
    },
    /// A number off the board.
    Number(Frame),
}

impl Style {
    pub const fn line(hue: Hue, width: f32, ends: Ends) -> Self {
        Self::Line { hue, width, ends }
    }
}

/// What a line has beside its stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    Bare,
    Circles,
    Diamonds,
    /// On its first cell.
    Bulb,
    /// On its middle.
    Spot,
}

/// What goes with a number off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    Bare,
    Circle,
    Square,
    Arrow,
}
