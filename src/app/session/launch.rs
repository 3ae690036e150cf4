use sudoku_lab::logic::Level;

use super::Import;
use crate::game::{Delay, Kind};
use crate::language::Language;

/// What the command line or a link asked for.
#[derive(Debug, Default)]
pub struct Launch {
    pub import: Option<Import>,
    /// From `#` on.
    pub link: Option<String>,
    pub kind: Option<Kind>,
    pub level: Option<Level>,
    pub seed: Option<u64>,
    pub watch: bool,
    pub delay: Option<Delay>,
    pub mute: bool,
    /// For this launch, until the player chooses another.
    pub language: Option<&'static Language>,
    /// The system's tags, the likeliest first.
    pub locales: Vec<String>,
}
