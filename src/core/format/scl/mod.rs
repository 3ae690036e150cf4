//! SudokuPad's own objects, which hold a drawing, rules in words and usually a solution.

mod area;
mod compact;
mod fog;
mod metadata;
mod paint;
mod read;
mod shapes;
mod source;

pub use self::area::{Area, amount, items};
pub use self::fog::{is_light, read as fog, write as fog_members};
pub use self::metadata::{Metadata, is_note, text};
pub use self::read::{PATIENCE, artwork, export, parse, read};
pub use self::shapes::Canvas;
pub use self::source::settled;
