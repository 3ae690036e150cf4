//! JSON of any length, which serde_json reads.

mod array;
pub mod document;
mod marks;
pub mod node;
mod walk;
