//! Runs jobs on several threads and prints their output in the jobs' order.
//!
//! Each worker fetches its next job itself, so reading overlaps with the others' work, and the
//! calling thread does the writing. Every queue is bounded, which keeps memory flat.

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::status::{Failure, Status};

/// A job's output goes to the writer in pieces of about this size, so it may be of any length.
const PIECE_BYTES: usize = 256 * 1024;
/// How far the workers may run ahead of a slow job.
const JOBS_AHEAD_PER_THREAD: usize = 16;

/// The `--threads` option.
#[derive(clap::Args, Clone, Copy, Debug)]
pub struct Threads {
    /// Work on this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub const ONE: Self = Self { threads: Some(1) };

    fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// Where a job writes. A write fails once standard output has closed: pass that on with `?`.
pub struct Output {
    piece: Piece,
    writer: SyncSender<Piece>,
}

#[derive(Default)]
struct Piece {
    bytes: Vec<u8>,
    status: Status,
}

impl Output {
    /// Makes the exit status 1.
    pub fn fail(&mut self) {
        self.piece.status = Status::SomeFailed;
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.piece.bytes.len() >= PIECE_BYTES {
            self.flush()?;
        }
        self.piece.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let sent = self.writer.send(mem::take(&mut self.piece));
        sent.map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

/// A bar on standard error that counts to `length`. It shows only on a terminal, and not when
/// the results themselves scroll by there.
pub fn progress_bar(length: Option<u64>) -> ProgressBar {
    if io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    terminal_progress_bar(length)
}

/// The same bar, for a command that prints no results.
pub fn terminal_progress_bar(length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (
            ProgressBar::new(length),
            "{wide_bar} {percent:>3}%  {eta} left  {msg}",
        ),
        None => (ProgressBar::no_length(), "{spinner} {elapsed}  {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Gives each job to `work` on one of the threads, and prints what they write in order.
pub fn run<Job: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    threads: Threads,
    work: impl Fn(Job, &mut Output) -> io::Result<()> + Sync,
) -> Result<Status, Failure> {
    let threads = threads.count();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let pool = pool.build()?;
    let (enqueue, queue) = sync_channel(threads * JOBS_AHEAD_PER_THREAD);
    let jobs = jobs.map_while(move |job| {
        let (writer, pieces) = sync_channel(2);
        enqueue.send(pieces).ok()?;
        let piece = Piece::default();
        Some((job, Output { piece, writer }))
    });
    pool.in_place_scope(|scope| {
        scope.spawn(|_| {
            // A job fails only when the writer has stopped, and the writer reports why.
            let _ = jobs.par_bridge().try_for_each(|(job, mut output)| {
                work(job, &mut output)?;
                output.flush()
            });
        });
        Ok(print_in_order(queue)?)
    })
}

fn print_in_order(queue: Receiver<Receiver<Piece>>) -> io::Result<Status> {
    let mut stdout = io::stdout().lock();
    let mut status = Status::Success;
    for piece in queue.into_iter().flatten() {
        stdout.write_all(&piece.bytes)?;
        stdout.flush()?;
        status = status.max(piece.status);
    }
    Ok(status)
}
