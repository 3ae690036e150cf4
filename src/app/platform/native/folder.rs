//! The data folder as a shelf.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use crate::store::Shelf;

const LOCK: &str = "lock";
/// A window that is frozen while it holds the lock must not freeze the others.
const LOCK_TRIES: u32 = 400;
const LOCK_RETRY: Duration = Duration::from_millis(5);

#[derive(Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The platform's usual folder, unless another is `chosen`.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual = || Some(directories::BaseDirs::new()?.data_dir().join("sudoku-lab"));
        Self(
            chosen
                .or_else(usual)
                .unwrap_or_else(|| ".sudoku-lab".into()),
        )
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let file = File::options()
            .create(true)
            .append(true)
            .open(self.0.join(LOCK))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
                _ => break,
            }
        }
        Ok(file)
    }
}

/// Turns "there is no such file" into `None`.
fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

impl Shelf for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        fs::read_dir(&self.0)?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(fs::read(self.0.join(name)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // One name will do for all, as the lock is held; so a crash leaves one stray file at most.
        let draft = self.0.join("draft.tmp");
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(draft, self.0.join(name))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if_present(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T {
        // A folder that cannot be locked cannot be written either, and that gets reported.
        let _held_until_done = self.lock();
        work()
    }
}
