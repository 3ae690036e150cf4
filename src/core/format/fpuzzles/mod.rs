//! f-puzzles JSON and its links, in which setters exchange puzzles with rules.

mod decoration;
mod drawing;
mod drawn;
mod export;
mod item;
mod json;
pub mod link;
mod lz;
mod read;
mod rules;
mod write;

pub use self::export::{export, lost_check};
pub use self::json::{MAX_BYTES, is_empty, number, too_large};
pub use self::read::read;
pub use self::rules::is_rule;
pub use self::write::stored;
