//! From a replay's text to a [`Replay`](super::Replay), and what is wrong in it.

mod examiner;
mod reader;

pub use reader::{ReplayError, ReplayReader};
