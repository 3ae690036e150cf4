//! The data folder as a shelf.

use std::cell::Cell;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use crate::store::{Listing, Shelf};

const LOCK: &str = "lock";
/// A window that is frozen while it holds the lock must not freeze the others.
const LOCK_TRIES: u32 = 400;
/// The first visit only reads, and the window does not open until it is over.
const FIRST_LOCK_TRIES: u32 = 20;
const LOCK_RETRY: Duration = Duration::from_millis(5);

#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// Another window would not give the lock up, so nothing may be changed for now.
    locked_out: Cell<bool>,
    tries: Cell<u32>,
}

impl Folder {
    /// The platform's usual folder, unless another is `chosen`.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual = || Some(directories::BaseDirs::new()?.data_dir().join("sudoku-lab"));
        let path = chosen
            .or_else(usual)
            .unwrap_or_else(|| ".sudoku-lab".into());
        Self {
            path,
            locked_out: Cell::new(false),
            tries: Cell::new(FIRST_LOCK_TRIES),
        }
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let file = File::options()
            .create(true)
            .append(true)
            .open(self.path.join(LOCK))?;
        for _ in 0..self.tries.replace(LOCK_TRIES) {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
                // Locked, or on a file system that has no locks.
                _ => return Ok(file),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// The path of a file that is about to be changed.
    fn to_change(&self, name: &str) -> io::Result<PathBuf> {
        if self.locked_out.get() {
            return Err(ErrorKind::ResourceBusy.into());
        }
        Ok(self.path.join(name))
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
    fn list(&self) -> io::Result<Listing> {
        let mut listing = Listing::new();
        for entry in fs::read_dir(&self.path)? {
            let (entry, mut stamp) = (entry?, DefaultHasher::new());
            if let Ok(file) = entry.metadata() {
                (file.modified().ok(), file.len()).hash(&mut stamp);
            }
            listing.insert(
                entry.file_name().to_string_lossy().into_owned(),
                stamp.finish(),
            );
        }
        Ok(listing)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(fs::read(self.path.join(name)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // One name will do for all, as the lock is held; so a crash leaves one stray file at most.
        let draft = self.to_change("draft.tmp")?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(draft, self.path.join(name))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.to_change(from)?, self.path.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if_present(fs::remove_file(self.to_change(name)?)).map(drop)
    }

    fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T {
        // Any other failure to lock is a folder that cannot be written, which writing will report.
        let lock = self.lock();
        self.locked_out
            .set(matches!(&lock, Err(error) if error.kind() == ErrorKind::ResourceBusy));
        work()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_changed_while_another_window_holds_the_lock() {
        let place = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| Folder::new(Some(place.path().into())));
        let write = || second.exclusively(|| second.write("a.json", b"{}"));
        assert_eq!(
            first.exclusively(write).unwrap_err().kind(),
            ErrorKind::ResourceBusy
        );
        write().unwrap();
        assert_eq!(first.read("a.json").unwrap().unwrap(), b"{}");
    }

    #[test]
    fn a_launch_that_is_locked_out_reads_on_and_its_first_save_says_why_it_waits() {
        use crate::store::{Job, Writer, load};

        let place = tempfile::tempdir().unwrap();
        let [holder, folder] = [(); 2].map(|()| Folder::new(Some(place.path().into())));
        let report = holder.exclusively(|| {
            assert_eq!(folder.tries.get(), FIRST_LOCK_TRIES);
            let saved = load(&folder);
            let mut writer = Writer::new(folder, &saved);
            writer.push(Job::Statistics(saved.statistics));
            writer.flush()
        });
        assert!(
            report
                .unwrap()
                .failure
                .unwrap()
                .text()
                .contains("another window")
        );
    }
}
