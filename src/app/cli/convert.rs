//! `sudoku-lab convert`

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use sudoku_lab::format::{Format, Sheet, WriteError, Writer};

use super::input::Input;
use super::status::{Failure, Status, warn};
use super::{answer, one_of, pipeline};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab convert newspaper.txt                  A line a puzzle, a character a cell
  sudoku-lab convert sheet.csv --to grid            A framed grid for a forum
  sudoku-lab convert game.ss --to sdx --progress    With the player's digits and notes
  sudoku-lab convert killer.json --to sudokupad     A link to play or to share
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
    #[arg(value_parser = one_of::<Format>(&Format::ALL.iter().copied().map(Format::name).collect::<Vec<_>>()))]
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
    let mut losses = Losses::default();
    while let Some(chunk) = source.next_chunk(CHUNK) {
        has_output = true;
        for item in chunk {
            let (cause, line) = match item {
                Ok(mut entry) => {
                    // Progress that the format cannot hold stays, so that the loss is the format's.
                    if !args.progress && args.to.keeps_progress() && !entry.marks.is_empty() {
                        entry.marks = Sheet::default();
                        losses.say("the player's digits and notes are left out without --progress");
                    }
                    match writer.write(&entry) {
                        Ok(()) => {
                            if let Some(loss) = args.to.loss(&entry) {
                                losses.say(&format!("{}: {loss}", args.to));
                            }
                            continue;
                        }
                        Err(WriteError::Io(error)) => return Err(error.into()),
                        Err(refusal) => {
                            let cause = match Format::FPuzzles.refusal(&entry) {
                                Some(_) => format!("{refusal}; use --to sudokupad or json"),
                                None => format!("{refusal}; use --to fpuzzles, sudokupad or json"),
                            };
                            (cause.clone(), format!("invalid: {cause}"))
                        }
                    }
                }
                Err(error) => (error.to_string(), answer::invalid_line(&error)),
            };
            status = Status::SomeFailed;
            match args.to {
                // A line of text among the records would spoil the whole document.
                Format::Json | Format::OpenSudoku => warn(format_args!("invalid: {cause}")),
                _ => writeln!(writer.get_mut(), "{line}")?,
            }
        }
        writer.get_mut().flush()?;
    }
    if has_output {
        writer.finish()?;
    }
    source.finish().map(|()| status)
}

/// What has been said of all that the output does not keep.
#[derive(Default)]
struct Losses(HashSet<String>);

impl Losses {
    /// Says each thing once, however many puzzles it is true of.
    fn say(&mut self, loss: &str) {
        if !self.0.contains(loss) {
            warn(loss);
            self.0.insert(loss.into());
        }
    }
}
