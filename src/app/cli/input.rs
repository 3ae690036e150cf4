//! The `FILE` argument, opened as a stream of entries.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};

use indicatif::{HumanCount, ProgressBar};
use same_file::Handle;
use sudoku_lab::format::{Entry, ReadError, Reader, ShortLink, guesses_in_all, read_fetched};
use sudoku_lab::message;
use sudoku_lab::scan::{SIGNATURE_LENGTH, is_picture};

use super::identity::{identity, identity_at};
use super::picture::scanned;
use super::status::{Failure, warn};
use crate::fetch::fetch;

/// The `FILE` argument.
#[derive(clap::Args, Clone, Debug)]
pub struct Input {
    /// Puzzles in any format; absent or `-` means standard input
    file: Option<PathBuf>,
    /// Ask sudokupad.app for the puzzle of a short link; without this nothing uses the network
    #[arg(long)]
    fetch: bool,
}

impl Input {
    pub fn is_named(&self) -> bool {
        self.file.is_some()
    }

    /// Its path, unless it is standard input.
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    fn name(&self) -> String {
        self.path()
            .map_or("standard input".into(), |path| path.display().to_string())
    }

    /// Whether it is `file`, by whatever name, link or redirection.
    pub fn is(&self, file: Option<Handle>) -> bool {
        file.is_some()
            && file
                == self
                    .path()
                    .map_or_else(|| identity(Handle::stdin()), identity_at)
    }

    /// Opens it, with a progress bar that `new_bar` makes from its length in bytes.
    pub fn open(&self, new_bar: fn(Option<u64>) -> ProgressBar) -> Result<Source, Failure> {
        let name = self.name();
        if self.is(identity(Handle::stdout())) || self.is(identity(Handle::stderr())) {
            return Err(Failure::file(name, "not read, as it is also the output"));
        }
        let Some(path) = self.path() else {
            let bar = if io::stdin().is_terminal() {
                warn("reading puzzles from the keyboard; end with Ctrl+D (Ctrl+Z on Windows)");
                ProgressBar::hidden()
            } else {
                new_bar(None)
            };
            return Ok(Source::new(name, io::stdin(), bar, self.fetch));
        };
        let file = File::open(path).map_err(|error| Failure::file(&name, error))?;
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file());
        let bar = new_bar(metadata.map(|metadata| metadata.len()));
        Ok(Source::new(name, file, bar, self.fetch))
    }
}

/// Entries that follow each other in the input.
pub type Chunk = Vec<Result<Entry, ReadError>>;

/// More than these would bury all else that a command says.
const GUESSES_SHOWN: usize = 20;

/// An open input.
pub struct Source {
    name: String,
    reader: Reader<Box<dyn Read + Send>>,
    /// What the input holds, if it is a picture that has yet to be given.
    picture: Option<Result<Entry, ReadError>>,
    bar: ProgressBar,
    may_fetch: bool,
    count: u64,
    guesses: usize,
    fatal: Option<ReadError>,
}

impl Source {
    fn new(
        name: String,
        mut input: impl Read + Send + 'static,
        bar: ProgressBar,
        may_fetch: bool,
    ) -> Self {
        let mut start = Vec::new();
        // The reader will meet any failure again, and report it.
        _ = (&mut input)
            .take(SIGNATURE_LENGTH as u64)
            .read_to_end(&mut start);
        let is_scan = is_picture(&start);
        let mut input = Cursor::new(start).chain(input);
        let picture = is_scan.then(|| scanned(&mut input));
        let input: Box<dyn Read + Send> = match picture {
            Some(_) => Box::new(io::empty()),
            None => Box::new(input),
        };
        Self {
            name,
            picture,
            reader: Reader::new(Box::new(bar.wrap_read(input))),
            bar,
            may_fetch,
            count: 0,
            guesses: 0,
            fatal: None,
        }
    }

    /// Up to `limit` entries. It waits for the first only, so that a program that feeds a pipe
    /// one puzzle at a time gets each answer before it sends the next.
    pub fn next_chunk(&mut self, limit: usize) -> Option<Chunk> {
        let mut chunk = Chunk::with_capacity(limit);
        chunk.push(self.picture.take().or_else(|| self.reader.next())?);
        while chunk.len() < limit
            && let Some(item) = self.reader.next_ready()
        {
            chunk.push(item);
        }
        // Nothing follows a fatal error.
        let last = chunk.pop_if(|last| last.as_ref().is_err_and(ReadError::is_fatal));
        self.fatal = last.and_then(Result::err);
        if self.may_fetch {
            chunk = chunk.into_iter().map(|it| it.or_else(fetched)).collect();
        }
        self.warn_of_guesses(&chunk);
        self.add_to_count(chunk.len());
        (!chunk.is_empty()).then_some(chunk)
    }

    fn warn_of_guesses(&mut self, chunk: &Chunk) {
        for (number, item) in (self.count + 1..).zip(chunk) {
            for guess in item.iter().flat_map(|entry| &entry.warnings) {
                self.guesses += 1;
                if self.guesses <= GUESSES_SHOWN {
                    self.bar
                        .suspend(|| warn(format_args!("puzzle {number}: {guess}")));
                }
            }
        }
    }

    /// Up to `limit` of the plain classic lines that come next. It never waits.
    pub fn next_plain(&mut self, limit: usize) -> Vec<[u8; 81]> {
        let grids: Vec<_> = iter::from_fn(|| self.reader.next_plain())
            .take(limit)
            .collect();
        self.add_to_count(grids.len());
        grids
    }

    /// How many entries it has given.
    pub fn count(&self) -> u64 {
        self.count
    }

    fn add_to_count(&mut self, count: usize) {
        self.count += count as u64;
        if !self.bar.is_hidden() {
            let count = HumanCount(self.count);
            self.bar.set_message(format!("{count} puzzles"));
        }
    }

    /// Fails if the input broke off or held nothing.
    pub fn finish(self) -> Result<(), Failure> {
        if let Some(total) = guesses_in_all(self.guesses, GUESSES_SHOWN) {
            warn(total);
        }
        match self.fatal {
            Some(error) => Err(Failure::file(self.name, error)),
            None if self.count == 0 => Err(Failure::NoPuzzle(self.name)),
            None => Ok(()),
        }
    }
}

/// The puzzle of the short link that `error` is about, if it is about one.
fn fetched(error: ReadError) -> Result<Entry, ReadError> {
    let Some(address) = error.short_link().map(ShortLink::address) else {
        return Err(error);
    };
    let unfetched = |cause| message!("fetch-failed-line", cause, address = address.as_str());
    let entry = fetch(&address)
        .map_err(unfetched)
        .and_then(|it| read_fetched(&it));
    entry.map_err(|cause| ReadError::refused(error.line(), cause))
}
