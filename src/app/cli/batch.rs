//! The loop that the subcommands share: puzzles in, answers out in the same order.

use std::io::{self, Write};
use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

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
    run_with(input, threads, work, |error, output| {
        writeln!(output, "{}", invalid_line(error))
    })
}

/// Like [`run`], with `invalid` to write what stands in place of a bad entry.
pub fn run_with(
    input: &Input,
    threads: Threads,
    work: impl Fn(&Entry, &mut Output) -> io::Result<()> + Sync,
    invalid: impl Fn(&ReadError, &mut Output) -> io::Result<()> + Sync,
) -> Result<Status, Failure> {
    let mut source = input.open(pipeline::progress_bar)?;
    let chunk_size = AtomicUsize::new(1);
    let chunks = iter::from_fn(|| source.next_chunk(chunk_size.load(Relaxed)));
    let status = pipeline::run(chunks, threads, |chunk, output| {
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
        let fits = chunk.len() as f64 * CHUNK_TIME.div_duration_f64(start.elapsed());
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
