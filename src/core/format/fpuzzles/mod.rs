//! f-puzzles JSON and its links, in which setters exchange puzzles with rules.

mod json;
pub mod link;
mod lz;
mod read;
mod rules;
mod write;

pub use self::read::read;
pub use self::rules::is_rule;
pub use self::write::write;

/// The longest JSON of one puzzle, in a file or unpacked from a link.
pub const MAX_BYTES: usize = 1 << 20;

pub fn too_large() -> crate::text::Message {
    crate::message!("fpuzzles-too-large", megabytes = MAX_BYTES >> 20)
}
