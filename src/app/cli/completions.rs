//! `sudoku-lab completions`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use super::status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab completions bash > ~/.local/share/bash-completion/completions/sudoku-lab
  sudoku-lab completions zsh > ~/.zfunc/_sudoku-lab
  sudoku-lab completions fish > ~/.config/fish/completions/sudoku-lab.fish";

/// Print a script that lets a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will run the script
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    // `generate` panics when a write fails, so it does not get standard output itself.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sudoku-lab", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}
