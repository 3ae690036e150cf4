//! `sudoku-lab record`, the one thing in the program that runs another's code.

use std::fs::File;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};

use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{Replay, Strategy};

use super::input::Input;
use super::moment::{first_entry, searchable};
use super::status::{Failure, Status, warn};
use crate::lab::{WORKED_EXAMPLE, plain};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab record mine.py | sudoku-lab --replay -                 Watch it solve an example
  sudoku-lab record mine.py puzzle.txt > mine.replay                Keep the replay
  sudoku-lab record mine.py | sudoku-lab trace --replay - --summary Count its moves, and find its bugs";

const RECORDER: &str = include_str!("record.py");
/// With `-c`, a file in the current folder would be run in place of any module of its name.
const START: &str = "import sys; sys.path[:] = filter(None, sys.path); exec(sys.argv.pop())";
/// What Python 3 is called. On Windows `python3` may only lead to a shop.
const PYTHONS: [&str; 2] = if cfg!(windows) {
    ["py", "python"]
} else {
    ["python3", "python"]
};

/// Run a Python solver as it is, and print a replay of what it writes on the board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file with a function solve(board), which gets a list of rows with 0 for a blank
    #[arg(value_name = "SOLVER.py")]
    solver: PathBuf,
    #[command(flatten)]
    input: Input,
    /// The function to call, or Class.method
    #[arg(long, value_name = "NAME", default_value = "solve")]
    function: String,
    /// Stop a solver that has written nothing on the board for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    patience: u32,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let name = args.solver.display();
    File::open(&args.solver).map_err(|error| Failure::file(&name, error))?;
    let Some(puzzle) = puzzle(&args.input)? else {
        return Ok(Status::SomeFailed);
    };
    writeln!(io::stdout(), "{puzzle}")?;
    io::stdout().flush()?;
    let status = python(args, &puzzle).map_err(|error| {
        Failure::Usage(format!(
            "cannot run Python 3.8 or later, which must be installed: {error}"
        ))
    })?;
    match status.code() {
        Some(0) => Ok(Status::Success),
        Some(1) => Ok(Status::SomeFailed),
        Some(2) => Err(Failure::file(name, "nothing was recorded")),
        _ => {
            warn(format_args!("Python ended with {status}"));
            writeln!(io::stdout(), "\n# stopped: Python ended with {status}.")?;
            Ok(Status::SomeFailed)
        }
    }
}

/// The worked example, unless a puzzle is named or piped in.
fn puzzle(input: &Input) -> Result<Option<Puzzle>, Failure> {
    let is_empty = || io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty);
    if !input.is_named() && (io::stdin().is_terminal() || is_empty()) {
        return Ok(Some(plain(WORKED_EXAMPLE)));
    }
    let puzzle = first_entry(input)?.map(|it| searchable(&it, Strategy::Plain));
    puzzle.transpose().map_err(Failure::Usage)
}

fn python(args: &Args, puzzle: &Puzzle) -> io::Result<ExitStatus> {
    let (size, givens) = (puzzle.size(), puzzle.givens());
    let digits = size
        .cells()
        .iter()
        .map(|it| givens[it].map_or(0, |it| it.get()));
    let digits: Vec<_> = digits.collect();
    let rows = format!("{:?}", Vec::from_iter(digits.chunks(size.get())));
    let run = |program| {
        // -B leaves no __pycache__ beside the solver.
        Command::new(program)
            .args(["-B", "-c", START])
            .arg(&args.solver)
            .args([&args.function, &rows])
            .args([Replay::MOST_MOVES, args.patience.into()].map(|it| it.to_string()))
            .arg(RECORDER)
            .stdin(Stdio::null())
            .status()
    };
    match run(PYTHONS[0]) {
        Err(error) if error.kind() == ErrorKind::NotFound => run(PYTHONS[1]),
        result => result,
    }
}
