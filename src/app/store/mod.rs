//! What is kept between launches, and how it survives crashes, damage and a second window.
//!
//! This module decides what to read and write; a [`Shelf`] from `platform` does it.
//! docs/saving.md describes the files.

pub mod backup;
mod document;
mod file;
mod job;
mod keeper;
mod room;
mod saved;
mod shelf;
mod slots;
#[cfg(test)]
mod tests;

pub use document::Problem;
pub use file::File;
pub use job::Job;
#[cfg(not(target_arch = "wasm32"))]
pub use keeper::is_turn_of;
pub use keeper::{Keeper, Report};
pub use saved::Saved;
#[cfg(test)]
pub use saved::load;
pub use shelf::{Listing, Shelf};
