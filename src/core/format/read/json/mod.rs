//! JSON of any length, which serde_json reads.

mod array;
mod collection;
pub mod document;
mod marks;
pub mod node;
mod walk;
