//! The margin, inks and type that all pages share.

use super::Font;
use super::canvas::{Colour, Type};

pub const MARGIN: f32 = 50.0;

pub const INK: Colour = [0.0; 3];
pub const SOFT: Colour = [0.35; 3];
pub const FAINT: Colour = [0.78; 3];

pub const fn style(font: Font, size: f32, colour: Colour) -> Type {
    Type { font, size, colour }
}
