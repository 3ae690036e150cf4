//! Turns state into a [`Scene`]: shapes to draw and controls to hit, from one layout.
//!
//! Lengths are in points. Nothing here calls the engine, so a layout can be tested without a window.

mod announcement;
pub mod board;
mod chart;
mod controls;
mod field;
mod fonts;
mod geometry;
mod icon;
mod mask;
mod node;
mod outline;
mod page;
mod painter;
mod paper;
mod scene;
mod text;
mod theme;
mod viewport;

pub use controls::Button;
pub use fonts::{Face, Fonts};
pub use geometry::{Point, Rect, point};
pub use icon::Icon;
pub use mask::{Mask, MaskKey};
pub use node::{Node, Role};
pub use page::{Figure, Stage};
pub use painter::{Attention, Ui};
pub use scene::{Control, Kind, Scene, Shape, Spot};
pub use text::{Align, Style};
pub use theme::{Colour, Theme, Tone};
pub use viewport::{CONTROL, Viewport};
