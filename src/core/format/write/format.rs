//! The formats that can be written.

use std::fmt;
use std::str::FromStr;

use super::layout;

/// A way to write a puzzle. The reader knows each of them by its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A character a cell, with `.` for a blank.
    Line,
    /// Framed rows, as forums show them.
    Grid,
    /// SudoCue's nine bare rows.
    Sdk,
    /// Simple Sudoku's grid, then the player's moves.
    Ss,
    /// SudoCue's rows of givens, placed digits and candidates.
    Sdx,
    /// Framed grids of the givens, the progress and the candidates.
    PencilMarks,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// A JSON array with an object for each puzzle.
    Json,
    /// An f-puzzles object on one line.
    FPuzzles,
    /// A link that opens the puzzle in SudokuPad.
    SudokuPad,
}

/// A name that no [`Format`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no format named {0:?}")]
pub struct ParseFormatError(String);

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Sdk,
        Self::Ss,
        Self::Sdx,
        Self::PencilMarks,
        Self::OpenSudoku,
        Self::Json,
        Self::FPuzzles,
        Self::SudokuPad,
    ];

    /// The name that `Display` and `FromStr` use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Sdk => "sdk",
            Self::Ss => "ss",
            Self::Sdx => "sdx",
            Self::PencilMarks => "pencil-marks",
            Self::OpenSudoku => "opensudoku",
            Self::Json => "json",
            Self::FPuzzles => "fpuzzles",
            Self::SudokuPad => "sudokupad",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Grid | Self::PencilMarks | Self::SudokuPad => "txt",
            Self::FPuzzles => "json",
            _ => self.name(),
        }
    }

    /// Whether it holds the player's digits apart from the givens.
    pub const fn keeps_progress(self) -> bool {
        !matches!(self, Self::Line | Self::Grid | Self::Sdk | Self::OpenSudoku)
    }

    /// Whether it holds notes. JSON keeps them exactly, and [`Format::loss`] says what the others
    /// do not keep.
    pub const fn keeps_notes(self) -> bool {
        self.keeps_progress()
    }

    pub(in crate::format) fn opening(self, first_title: Option<&str>) -> String {
        match self {
            Self::OpenSudoku => layout::open_sudoku_opening(first_title),
            Self::Json => "[\n".into(),
            _ => String::new(),
        }
    }

    pub(super) const fn separator(self) -> &'static str {
        match self {
            Self::Line | Self::OpenSudoku | Self::FPuzzles | Self::SudokuPad => "",
            Self::Json => ",\n",
            _ => "\n",
        }
    }

    pub(in crate::format) const fn closing(self) -> &'static str {
        match self {
            Self::OpenSudoku => "</opensudoku>\n",
            Self::Json => "\n]\n",
            _ => "",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, ParseFormatError> {
        let named = |format: &Self| format.name().eq_ignore_ascii_case(name);
        let format = Self::ALL.iter().copied().find(named);
        format.ok_or_else(|| ParseFormatError(name.into()))
    }
}
