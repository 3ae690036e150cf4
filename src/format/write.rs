//! The formats that can be written, and their writers.

use std::fmt;
use std::io;
use std::str::FromStr;

use super::{Entry, layout};

/// A way to write a puzzle. The reader knows each of them by its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// 81 characters, with `.` for a blank.
    Line,
    /// Nine framed rows, as forums show them.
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
}

/// A name that no [`Format`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no format named {0:?}")]
pub struct ParseFormatError(String);

impl Format {
    /// Every format.
    pub const ALL: [Self; 8] = [
        Self::Line,
        Self::Grid,
        Self::Sdk,
        Self::Ss,
        Self::Sdx,
        Self::PencilMarks,
        Self::OpenSudoku,
        Self::Json,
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
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Grid | Self::PencilMarks => "txt",
            _ => self.name(),
        }
    }

    /// Whether it holds the player's digits apart from the givens.
    pub const fn keeps_progress(self) -> bool {
        matches!(self, Self::Ss | Self::Sdx | Self::PencilMarks | Self::Json)
    }

    /// Whether it holds notes. JSON keeps them exactly; the others keep the candidates of
    /// [`Entry::position`].
    pub const fn keeps_notes(self) -> bool {
        self.keeps_progress()
    }

    fn opening(self, first: Option<&Entry>) -> String {
        match self {
            Self::OpenSudoku => layout::open_sudoku_opening(first),
            Self::Json => "[\n".into(),
            _ => String::new(),
        }
    }

    fn body(self, entry: &Entry) -> String {
        match self {
            Self::Line => format!("{}\n", entry.givens),
            Self::Grid => layout::framed(&entry.givens),
            Self::Sdk => layout::sdk(entry),
            Self::Ss => layout::ss(entry),
            Self::Sdx => layout::sdx(entry),
            Self::PencilMarks => layout::pencil_marks(entry),
            Self::OpenSudoku => layout::open_sudoku_game(entry),
            Self::Json => layout::json(entry),
        }
    }

    const fn separator(self) -> &'static str {
        match self {
            Self::Line | Self::OpenSudoku => "",
            Self::Json => ",\n",
            _ => "\n",
        }
    }

    const fn closing(self) -> &'static str {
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
        let format = Self::ALL.into_iter().find(named);
        format.ok_or_else(|| ParseFormatError(name.into()))
    }
}

/// A whole file that holds `entry`, with its progress, notes and title where `format` has them.
pub fn write(entry: &Entry, format: Format) -> String {
    format.opening(Some(entry)) + &format.body(entry) + format.closing()
}

/// Writes any number of puzzles as one file, keeping none of them in memory.
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    format: Format,
    is_open: bool,
}

impl<W: io::Write> Writer<W> {
    /// A writer to `output`, which should be buffered.
    pub fn new(output: W, format: Format) -> Self {
        Self {
            output,
            format,
            is_open: false,
        }
    }

    /// Adds a puzzle.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        let before = if self.is_open {
            self.format.separator()
        } else {
            &self.format.opening(Some(entry))
        };
        self.is_open = true;
        self.output.write_all(before.as_bytes())?;
        self.output.write_all(self.format.body(entry).as_bytes())
    }

    /// The output, to flush it or to write between puzzles.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.output
    }

    /// Ends the file, flushes the output and gives it back.
    pub fn finish(mut self) -> io::Result<W> {
        if !self.is_open {
            self.output
                .write_all(self.format.opening(None).as_bytes())?;
        }
        self.output.write_all(self.format.closing().as_bytes())?;
        self.output.flush()?;
        Ok(self.output)
    }
}
