//! From ordered events to actions: the key table, and the pointer and focus over a scene.

mod action;
pub mod bindings;
mod event;
mod router;

pub use action::{Action, Field, Framing, Gesture, Mode, Page, PictureKind, Slider, Tool};
pub use bindings::{Keymap, Scope};
pub use event::{Chord, Event, Key};
pub use router::Router;
