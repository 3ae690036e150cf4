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
#[cfg(feature = "pdf")]
mod lines;
mod message;

pub use catalogue::Catalogue;
#[cfg(feature = "pdf")]
pub use lines::{shortened, wrap};
pub use message::{Message, Value};

/// The typeface of the game and its PDFs, in OpenType files: Inter, regular and semibold, with
/// Latin, Greek and Cyrillic letters.
pub static TYPEFACE: [&[u8]; 2] = sudoku_lab_assets::TYPEFACE;

/// The height of a capital or a digit in the [`TYPEFACE`], as a share of its size.
pub const CAP_HEIGHT: f32 = 0.727;
