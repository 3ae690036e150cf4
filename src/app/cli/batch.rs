//! The loop that the subcommands share: puzzles in, answers out in the same order.

use std::io::{self, Write};
use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use sudoku_lab::Grid;
use sudoku_lab::format::any::{Entry, ReadError};

use super::input::Input;
use super::pipeline::{self, Output, Threads};
use super::status::{Failure, Status, warn};

/// A puzzle takes from a microsecond to seconds, so chunks are sized by time: long enough to
/// make handing them over cheap, short enough to share the work evenly.
const CHUNK_TIME: Duration = Duration::from_millis(10);
const MAX_CHUNK: usize = 1024;

/// Streams the input to `work`, an entry at a time, and prints an `invalid:` line in place
/// of each bad entry.
pub fn run(
    input: &Input,
    threads: Threads,
    work: impl Fn(&Entry, &mut Output) -> io::Result<()> + Sync,
) -> Result<Status, Failure> {
    stream(input, threads, None, work, write_invalid)
}

/// What [`run`]'s `work` would do with a plain classic line.
type Shortcut = fn(&Grid, &mut Output) -> io::Result<()>;

/// Like [`run`], for work so quick that it pays to make no entry of a plain classic line.
pub fn run_quick(
    input: &Input,
    threads: Threads,
    shortcut: Shortcut,
    work: impl Fn(&Entry, &mut Output) -> io::Result<()> + Sync,
) -> Result<Status, Failure> {
    stream(input, threads, Some(shortcut), work, write_invalid)
}

fn write_invalid(error: &ReadError, output: &mut Output) -> io::Result<()> {
    writeln!(output, "{}", invalid_line(error))
}

/// Like [`run`], with `invalid` to write what stands in place of a bad entry.
pub fn run_with(
    input: &Input,
    threads: Threads,
    work: impl Fn(&Entry, &mut Output) -> io::Result<()> + Sync,
    invalid: impl Fn(&ReadError, &mut Output) -> io::Result<()> + Sync,
) -> Result<Status, Failure> {
    stream(input, threads, None, work, invalid)
}

fn stream(
    input: &Input,
    threads: Threads,
    shortcut: Option<Shortcut>,
    work: impl Fn(&Entry, &mut Output) -> io::Result<()> + Sync,
    invalid: impl Fn(&ReadError, &mut Output) -> io::Result<()> + Sync,
) -> Result<Status, Failure> {
    let mut source = input.open(pipeline::progress_bar)?;
    let chunk_size = AtomicUsize::new(1);
    let mut was_plain = false;
    let chunks = iter::from_fn(|| {
        // Among plain lines, the entry that had to be waited for is only a start.
        let limit = chunk_size.load(Relaxed);
        let chunk = source.next_chunk(if was_plain { 1 } else { limit })?;
        let plain = shortcut
            .map(|_| source.next_plain(limit))
            .unwrap_or_default();
        was_plain = !plain.is_empty();
        Some((chunk, plain))
    });
    let status = pipeline::run(chunks, threads, |(chunk, plain), output| {
        let start = Instant::now();
        for item in &chunk {
            match item {
                Ok(entry) => work(entry, output)?,
                Err(error) => {
                    output.fail();
                    invalid(error, output)?;
                }
            }
        }
        if let Some(shortcut) = shortcut {
            plain.iter().try_for_each(|it| shortcut(it, output))?;
        }
        let count = chunk.len() + plain.len();
        let fits = count as f64 * CHUNK_TIME.div_duration_f64(start.elapsed());
        let most = (2 * chunk_size.load(Relaxed)).min(MAX_CHUNK);
        chunk_size.store((fits as usize).clamp(1, most), Relaxed);
        Ok(())
    })?;
    source.finish()?;
    Ok(status)
}

/// For an entry that has several solutions: says if it may have a rule that could not be read.
pub fn warn_of_caveat(entry: &Entry) {
    if let Some(caveat) = entry.caveat() {
        let name = (entry.title.as_ref()).map_or("a puzzle".into(), |title| format!("\"{title}\""));
        warn(format_args!("{name} has several solutions. {caveat}"));
    }
}

/// `invalid: <why>`. A clash names its own place, so it goes without the line's number.
pub fn invalid_line(error: &ReadError) -> String {
    match error.clash() {
        Some(clash) => format!("invalid: {clash}"),
        None => format!("invalid: {error}"),
    }
}
