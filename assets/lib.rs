//! The fonts, icons and words that `sudoku-lab` embeds. It is a crate so that both the game and the
//! library under it can be packaged with them.

/// Inter, regular and semibold.
pub const TYPEFACE: [&[u8]; 2] = [
    include_bytes!("fonts/Inter-Regular.otf"),
    include_bytes!("fonts/Inter-SemiBold.otf"),
];

/// JetBrains Mono, for code.
pub const MONO: &[u8] = include_bytes!("fonts/JetBrainsMono-Regular.ttf");

/// The icons of Lucide that the game uses.
pub const LUCIDE: &[u8] = include_bytes!("fonts/Lucide.ttf");

/// The letters of the languages' own names that Inter lacks.
pub const NAMES: &[u8] = include_bytes!("fonts/Names.otf");

/// The icon as RGBA pixels: 16, 32 and 64 a side.
pub const ICONS: (&[u8; 1024], &[u8; 4096], &[u8; 16384]) = (
    include_bytes!("icon/16.rgba"),
    include_bytes!("icon/32.rgba"),
    include_bytes!("icon/64.rgba"),
);

/// The icon of the Windows program.
pub const WINDOWS_ICON: &[u8] = include_bytes!("icon/sudoku-lab.ico");

/// The library's Fluent files in English.
pub const LIBRARY_WORDS: &[&str] = &[
    include_str!("text/en/words.ftl"),
    include_str!("text/en/rules.ftl"),
    include_str!("text/en/format.ftl"),
    include_str!("text/en/generate.ftl"),
    include_str!("text/en/logic.ftl"),
    include_str!("text/en/logic-variants.ftl"),
    include_str!("text/en/techniques.ftl"),
    include_str!("text/en/scan.ftl"),
    include_str!("text/en/search.ftl"),
    include_str!("text/en/lessons.ftl"),
];

/// The game's.
pub const GAME_WORDS: &[&str] = &[
    include_str!("text/en/game.ftl"),
    include_str!("text/en/lab.ftl"),
    include_str!("text/en/bench.ftl"),
    include_str!("text/en/daily.ftl"),
    include_str!("text/en/setter.ftl"),
    include_str!("text/en/course.ftl"),
];

/// A folder of `text/` other than English.
#[derive(Debug, PartialEq, Eq)]
pub struct Translation {
    /// The folder's name, as in `de` or `pt-BR`.
    pub code: &'static str,
    /// The language's name for itself.
    pub name: &'static str,
    /// Its Fluent files. A browser's build has none, and fetches them.
    pub sources: &'static [&'static str],
    /// Any regular and bold font of its own, likewise.
    pub typeface: &'static [&'static [u8]],
}

/// By their codes.
pub const TRANSLATIONS: &[Translation] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));
