//! JSON of any length. `scanner` finds where its values end, and serde reads them.

mod array;
mod marks;
pub mod node;
mod role;
pub mod scanner;
mod walk;
