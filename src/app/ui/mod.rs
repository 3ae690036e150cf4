//! Turns state into a [`Scene`]: shapes to draw and controls to hit, from one layout.
//!
//! A screen describes itself as a [`Frame`] of [`View`]s, which are rows and columns of the components
//! in [`parts`], with tokens for space, type and colour. Lengths are in points. Nothing here calls
//! the engine, so a layout can be tested without a window.

#[macro_use]
mod view;

pub mod board;
mod fonts;
mod frame;
mod geometry;
mod icon;
mod layout;
mod mask;
mod node;
mod outline;
mod painter;
mod paper;
pub mod parts;
mod places;
mod press;
mod scene;
mod text;
mod theme;
mod tokens;
mod viewport;

pub use fonts::{Face, Fonts};
pub use frame::{Frame, Setting};
pub use geometry::{Point, Rect, point};
pub use icon::Icon;
pub use mask::{Mask, MaskKey};
pub use node::{Node, Role};
pub use painter::{Attention, Ui};
pub use scene::{Control, Kind, Scene, Shape, Spot};
pub use text::{Align, Style};
pub use theme::{CONFETTI_COLOURS, Colour, Theme, Tone};
pub use tokens::{BUTTON, CARD_RADIUS, CONTROL, Hue, ICON, Paint, RADIUS, Space, Type};
pub use view::{
    Axis, Part, Parts, Press, Stack, Text, View, Words, canvas, caption, each, even, first_fit,
    flow, grid, heading, icon, label, picture, scroll, spring, text,
};
pub use viewport::{Form, Viewport};

/// What nearly every screen needs.
pub mod prelude {
    pub use super::parts::*;
    pub use super::{
        BUTTON, CONTROL, Form, Frame, Hue, Icon, Paint, Part, Press, RADIUS, Space, Type, View,
        canvas, caption, each, even, first_fit, flow, grid, heading, icon, label, picture, scroll,
        spring, text,
    };
}
