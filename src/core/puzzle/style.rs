//! How each kind of rule looks, for the drawing and for exports.

/// The colour by which a rule's sentence knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the colours are as their names say")]
pub enum Hue {
    Purple,
    Green,
}

impl Hue {
    /// Its red, green and blue as setters use it. Digits need it paler to be read on it.
    pub const fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = u32::to_be_bytes(match self {
            Self::Purple => 0xF067F0,
            Self::Green => 0x67F067,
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
    },
    WhiteDot,
    BlackDot,
    Letter(&'static str),
    Circle,
    Square,
    Candidates,
}
