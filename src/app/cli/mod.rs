//! The command line: the game's arguments, and the subcommands that need no window.

mod answer;
mod batch;
mod completions;
mod contents;
mod convert;
mod destination;
mod draw;
mod explain;
mod feed;
mod generate;
mod identity;
mod input;
mod lang;
mod moment;
mod patience;
mod picture;
mod pipeline;
mod print;
mod rate;
mod record;
mod solve;
mod status;
mod step_json;
mod target;
mod trace;
mod worksheet;

use std::env;
use std::error::Error;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use sudoku_lab::format::printable;
use sudoku_lab::generate::Variant;
use sudoku_lab::logic::{Level, Technique};
use sudoku_lab::puzzle::Size;

use crate::language::Language;

pub use destination::Destination;
pub use feed::Feed;

const EXAMPLES: &str = "\
Examples:
  sudoku-lab                             Play
  sudoku-lab newspaper.txt               Play a puzzle from a file
  sudoku-lab --watch --delay 50          Watch backtracking at work
  sudoku-lab record mine.py | sudoku-lab --replay -
                                         Watch your own solver
  sudoku-lab solve puzzles.txt           Solve a batch
  sudoku-lab print --deal 12:hard -o hard.pdf

Exit status:
  0  All went well
  1  Some puzzle was invalid, had no unique solution or timed out; the others were processed
  2  Bad usage, or input that is unreadable or holds no puzzle";

/// A Sudoku game that shows how backtracking works. With no command, it opens the game.
#[derive(Parser)]
#[command(name = "sudoku-lab", version, args_conflicts_with_subcommands = true)]
#[command(after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameArgs,
}

/// How to open the game.
#[derive(Args, Clone, Debug, Default)]
pub struct GameArgs {
    /// Open the puzzle, or the pack of puzzles, in this file; or follow one of the game's links
    #[arg(conflicts_with = "puzzle")]
    pub file: Option<PathBuf>,
    /// Open this puzzle, written in any form that a file may have
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub puzzle: Option<String>,
    /// Watch this replay of another program's solving, as it comes; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "puzzle", "difficulty", "size", "variant", "seed"])]
    pub replay: Option<PathBuf>,
    /// Start a new puzzle of this level
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = one_of::<Level>(&Level::ALL.map(Level::name)))]
    pub difficulty: Option<Level>,
    /// Start a new puzzle with this many cells a side
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,
    /// Start a new puzzle of these kinds, such as killer or killer,diagonal
    #[arg(long, value_name = "KIND[,KIND]")]
    pub variant: Option<Variant>,
    /// Start the new puzzle that this number stands for
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start in the solver
    #[arg(long)]
    pub watch: bool,
    /// Milliseconds between the solver's steps, from 0 to 2000
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(0..=2000))]
    pub delay: Option<u32>,
    /// Play no sound
    #[arg(long)]
    pub mute: bool,

    /// The language, such as de or ja [default: the one in Settings, or else the system's]
    #[arg(long, value_name = "CODE", value_parser = lang::parse)]
    pub lang: Option<&'static Language>,
    /// Keep saves and settings here, not in the platform's usual folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

// Each subcommand's summary and examples stand on its own `Args`.
#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Generate(generate::Args),
    Trace(trace::Args),
    Record(record::Args),
    Rate(rate::Args),
    Explain(explain::Args),
    Convert(convert::Args),
    Print(print::Args),
    Draw(draw::Args),
    Worksheet(worksheet::Args),
    Completions(completions::Args),
}

/// Parses a value by its name, and lets the help and the shell completions list the names.
fn one_of<T>(names: &[&'static str]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

fn techniques() -> impl TypedValueParser<Value = Technique> {
    one_of(&Vec::from_iter(
        (Technique::ALL.iter().chain(Technique::VARIANT)).map(|it| it.name()),
    ))
}

/// Exits on bad usage. The complaint quotes arguments, which may be the names of anyone's files, so
/// it is made again from harmless ones.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let harmless = env::args_os().map(|it| printable(&it.to_string_lossy()).into_owned());
        Cli::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}

/// Runs the subcommand that the process was given, or returns the arguments for the game.
pub fn run() -> ControlFlow<ExitCode, GameArgs> {
    let cli = parse();
    let Some(command) = cli.command else {
        return ControlFlow::Continue(cli.game);
    };
    ControlFlow::Break(status::exit_code(match command {
        Command::Solve(args) => solve::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Record(args) => record::run(&args),
        Command::Rate(args) => rate::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Draw(args) => draw::run(&args),
        Command::Worksheet(args) => worksheet::run(&args),
        Command::Completions(args) => completions::run(&args),
    }))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_has_a_summary_and_examples() {
        let cli = Cli::command();
        for command in cli.get_subcommands().chain([&cli]) {
            let examples = command.get_after_help().map(ToString::to_string);
            let has_examples = examples.is_some_and(|text| text.contains("Examples:"));
            assert!(has_examples, "{}", command.get_name());
            assert!(command.get_about().is_some(), "{}", command.get_name());
        }
        cli.debug_assert();
    }
}
