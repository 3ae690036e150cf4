//! The loop that the subcommands share: puzzles in, answers out in the same order.

use std::io::{self, Write};
use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use sudoku_lab::format::{Entry, ReadError};

use super::answer::{Answer, invalid_line, write_json};
use super::input::Input;
use super::patience::{Patience, Timeout};
use super::pipeline::{self, Output, Threads};
use super::status::{Failure, Status};

/// A puzzle takes from a microsecond to seconds, so chunks are sized by time: long enough to
/// make handing them over cheap, short enough to share the work evenly.
const CHUNK_TIME: Duration = Duration::from_millis(10);
const MAX_CHUNK: usize = 1024;

/// The arguments of a subcommand that answers each puzzle.
#[derive(clap::Args)]
pub struct Batch {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object a line, a line a puzzle
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
}

/// Answers a plain classic line, for work so quick that making an entry of it would show.
pub type Shortcut = fn(&[u8; 81], &mut Output) -> io::Result<()>;

impl Batch {
    /// For a subcommand that takes one puzzle at a time, and has its own limit and its own JSON.
    pub fn in_turn(input: &Input) -> Self {
        Self {
            input: input.clone(),
            json: false,
            timeout: Timeout::default(),
            threads: Threads::ONE,
        }
    }

    /// What stands in place of a bad entry.
    pub fn write_invalid(&self, error: &ReadError, output: &mut Output) -> io::Result<()> {
        let line = invalid_line(error);
        match self.json {
            true => write_json(&Answer::on(error.puzzle()).failed(Some(line)), output),
            false => writeln!(output, "{line}"),
        }
    }

    /// Streams the input to `work`, an entry at a time, and each bad entry to `invalid`.
    pub fn run(
        &self,
        shortcut: Option<Shortcut>,
        work: impl Fn(&Entry, &mut Patience, &mut Output) -> io::Result<()> + Sync,
        invalid: impl Fn(&ReadError, &mut Output) -> io::Result<()> + Sync,
    ) -> Result<Status, Failure> {
        let mut source = self.input.open(pipeline::progress_bar)?;
        let chunk_size = AtomicUsize::new(1);
        let mut was_plain = false;
        let chunks = iter::from_fn(|| {
            // Among plain lines, the entry that had to be waited for is only a start.
            let (limit, first) = (chunk_size.load(Relaxed), source.count() + 1);
            let chunk = source.next_chunk(if was_plain { 1 } else { limit })?;
            let plain = shortcut
                .map(|_| source.next_plain(limit))
                .unwrap_or_default();
            was_plain = !plain.is_empty();
            Some((first, chunk, plain))
        });
        let status = pipeline::run(chunks, self.threads, |(first, chunk, plain), output| {
            let start = Instant::now();
            for (number, item) in (first..).zip(&chunk) {
                match item {
                    // Decoration that hides no rule is no part of an answer.
                    Ok(entry)
                        if entry.puzzle.rules().artwork().is_some()
                            && !entry.puzzle.rules().is_drawn() =>
                    {
                        work(
                            &entry.undecorated(),
                            &mut self.timeout.start(number),
                            output,
                        )?
                    }
                    Ok(entry) => work(entry, &mut self.timeout.start(number), output)?,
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
}
