//! Plain text: what each line is, and how lines make entries.

pub mod assembler;
pub mod clean;
pub mod fields;
mod line;
mod links;
mod sequel;
mod title;
