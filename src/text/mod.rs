//! Sentences as data: a [`Message`] names one and gives its arguments, and a [`Catalogue`] words it.
//!
//! The catalogues are [Fluent](https://projectfluent.org) files in `text/`. A message's `Display`
//! is its English.
//!
//! ```
//! use sudoku_lab::puzzle::{Rule, Size};
//!
//! let sentence = Rule::ANTI_KING.statement(Size::CLASSIC);
//! assert_eq!(sentence.id(), "anti-king-statement");
//! assert_eq!(sentence.to_string(), "Cells that touch at a corner hold different digits.");
//! ```

mod catalogue;
mod message;

pub use catalogue::Catalogue;
pub use message::{Message, Value};
