//! How a subcommand ends, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use sudoku_lab::format::printable;

/// How a subcommand that ran to its end went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Exit status 0.
    #[default]
    Success,
    /// Exit status 1: some puzzle was invalid or had no unique solution.
    SomeFailed,
}

/// What stopped a subcommand: exit status 2.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{name}: {cause}")]
    File { name: String, cause: String },
    #[error("{0}")]
    Usage(String),
    #[error("cannot make the picture: {0}")]
    Picture(#[from] crate::picture::PictureError),
    #[error("{0} holds no puzzle")]
    NoPuzzle(String),
    #[error(transparent)]
    Deal(#[from] sudoku_lab::generate::DealError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

impl Failure {
    pub fn file(name: impl Display, cause: impl Display) -> Self {
        Self::File {
            name: name.to_string(),
            cause: cause.to_string(),
        }
    }
}

/// Writes a line to standard error, with any escape codes in it spelt out. Unlike `eprintln!`, it
/// does not panic if that is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(
        io::stderr(),
        "sudoku-lab: {}",
        printable(&message.to_string())
    );
}

fn has_no_reader(error: &io::Error) -> bool {
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED))
}

pub fn exit_code(result: Result<Status, Failure>) -> ExitCode {
    match result {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::SomeFailed) => ExitCode::from(1),
        // Whoever was reading, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if has_no_reader(&error) => ExitCode::SUCCESS,
        Err(failure) => {
            warn(failure);
            ExitCode::from(2)
        }
    }
}
