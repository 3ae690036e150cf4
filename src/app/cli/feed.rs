//! `--replay FILE`, read as it comes.

use std::error::Error;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;
use std::task::Poll;

use sudoku_lab::message;
use sudoku_lab::search::{Replay, ReplayReader};

use super::status::{Failure, Status, warn};
use crate::wording::words;

const PIECE_BYTES: usize = 64 << 10;

pub struct Feed {
    source: Box<dyn Read + Send>,
    reader: ReplayReader,
    pub replay: Replay,
}

impl Feed {
    /// Waits for the puzzle. `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let is_piped = path == Path::new("-");
        let refusal = |cause: String| match is_piped {
            true => Failure::file("standard input", cause),
            false => Failure::file(path.display(), cause),
        };
        let mut source: Box<dyn Read + Send> = match is_piped {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path).map_err(|it| refusal(it.to_string()))?),
        };
        if is_piped && io::stdin().is_terminal() {
            warn("reading a replay from the keyboard; end with Ctrl+D (Ctrl+Z on Windows)");
        }
        let mut reader = ReplayReader::default();
        loop {
            if let Some(replay) = reader.replay().cloned() {
                return Ok(Self {
                    source,
                    reader,
                    replay,
                });
            }
            read_piece(&mut source, &mut reader).map_err(|it| refusal(it.to_string()))?;
        }
    }

    /// Waits for the next piece. Says whether there was any use in that.
    pub fn read_more(&mut self) -> bool {
        let is_open = !self.replay.has_ended();
        if is_open && let Err(error) = read_piece(&mut self.source, &mut self.reader) {
            let why = error.to_string();
            self.reader.stop(message!("replay-stopped", why));
        }
        is_open
    }

    pub fn read_to(&mut self, step: u64) {
        while self.replay.steps() < step && self.read_more() {}
    }

    /// Names what is wrong in the steps up to `last`.
    pub fn report(&self, last: u64) -> Status {
        let mut findings = self.replay.findings();
        findings.retain(|it| it.step <= last);
        for finding in &findings {
            let (line, step) = (finding.line, finding.step);
            warn(format_args!(
                "line {line} (step {step}): {}",
                words(&finding.message)
            ));
        }
        match findings.iter().all(|it| it.flaw.is_harmless()) {
            true => Status::Success,
            false => Status::SomeFailed,
        }
    }
}

fn read_piece(source: &mut impl Read, reader: &mut ReplayReader) -> Result<(), Box<dyn Error>> {
    let mut piece = [0; PIECE_BYTES];
    match source.read(&mut piece) {
        Ok(0) => loop {
            if let Poll::Ready(result) = reader.finish() {
                return Ok(result.map(drop)?);
            }
        },
        Ok(count) => Ok(reader.read(&piece[..count])?),
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
        Err(error) => Err(error.into()),
    }
}
