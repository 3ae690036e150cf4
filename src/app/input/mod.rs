//! Events, the actions that they stand for, and the table of keys.

mod action;
mod bindings;
mod event;
mod keymap;
mod messages;
mod table;

pub use action::{Action, Command, Field, Gesture, Intent, Page, Place, Touch};
pub use bindings::SECTIONS;
pub use event::{Chord, Event, Key};
pub use keymap::Keymap;
pub use messages::*;
pub use table::{Binding, Scope, Section};
