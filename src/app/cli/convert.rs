//! `sudoku-lab convert`

use std::io::{self, BufWriter, Write};

use sudoku_lab::format::{Entry, Format, Writer};

use super::input::Input;
use super::status::{Failure, Status, warn};
use super::{batch, one_of, pipeline};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab convert newspaper.txt                  A line of 81 characters a puzzle
  sudoku-lab convert sheet.csv --to grid            A framed grid for a forum
  sudoku-lab convert game.ss --to sdx --progress    With the player's digits and notes
  sudoku-lab generate -n 50 | sudoku-lab convert --to opensudoku > pack.opensudoku";

const CHUNK: usize = 1024;

/// Write puzzles in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(
        long,
        value_name = "FORMAT",
        default_value = "line",
        ignore_case = true
    )]
    #[arg(value_parser = one_of::<Format>(&Format::ALL.map(Format::name)))]
    to: Format,
    /// Keep the player's digits and notes too, where the format has them
    #[arg(long)]
    progress: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let mut source = args.input.open(pipeline::progress_bar)?;
    let mut writer = Writer::new(
        BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        args.to,
    );
    let mut status = Status::Success;
    let mut has_output = false;
    while let Some(chunk) = source.next_chunk(CHUNK) {
        has_output = true;
        for item in &chunk {
            match item {
                Ok(entry) => args.write(entry, &mut writer)?,
                Err(error) => {
                    status = Status::SomeFailed;
                    match args.to {
                        // A line of text among the records would spoil the whole document.
                        Format::Json | Format::OpenSudoku => warn(format_args!("invalid: {error}")),
                        _ => writeln!(writer.get_mut(), "{}", batch::invalid_line(error))?,
                    }
                }
            }
        }
        writer.get_mut().flush()?;
    }
    if has_output {
        writer.finish()?;
    }
    source.finish().map(|()| status)
}

impl Args {
    fn write(&self, entry: &Entry, writer: &mut Writer<impl Write>) -> io::Result<()> {
        if self.progress {
            return writer.write(entry);
        }
        writer.write(&Entry {
            title: entry.title.clone(),
            ..Entry::new(entry.givens)
        })
    }
}
