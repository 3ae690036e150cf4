//! Events, the actions that they stand for, and the table of keys.

mod action;
pub mod bindings;
mod event;

use macroquad::math::Vec2 as Point;

pub use action::{Action, Field, Framing, Gesture, Mode, Page, PictureKind, Slider, Tool};
pub use bindings::{Keymap, Scope};
pub use event::{Chord, Event, Key};
