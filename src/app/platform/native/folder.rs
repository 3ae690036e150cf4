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
#[cfg(unix)]
const NO_LOCKS: [i32; 2] = [libc::ENOLCK, libc::ENOTSUP];
#[cfg(windows)]
const NO_LOCKS: [i32; 2] = {
    use windows_sys::Win32::Foundation::{ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED};
    [ERROR_INVALID_FUNCTION as i32, ERROR_NOT_SUPPORTED as i32]
};

#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// Why the lock could not be had, in which case nothing may be changed for now.
    locked_out: Cell<Option<ErrorKind>>,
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
            locked_out: Cell::new(None),
            tries: Cell::new(FIRST_LOCK_TRIES),
        }
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let path = self.path.join(LOCK);
        // Windows will not lock a file that is open only to append. One that is open to read will do.
        let file = (File::options().read(true).append(true).create(true))
            .open(&path)
            .or_else(|error| File::open(&path).map_err(|_| error))?;
        for _ in 0..self.tries.replace(LOCK_TRIES) {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
                Err(fs::TryLockError::Error(error)) if !has_no_locks(&error) => return Err(error),
                _ => return Ok(file),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// The path of a file that is about to be changed.
    fn to_change(&self, name: &str) -> io::Result<PathBuf> {
        match self.locked_out.get() {
            Some(cause) => Err(cause.into()),
            None => Ok(self.path.join(name)),
        }
    }
}

/// Some network drives have none, and saving there unlocked is better than never saving.
fn has_no_locks(error: &io::Error) -> bool {
    let code = error.raw_os_error();
    error.kind() == ErrorKind::Unsupported || code.is_some_and(|code| NO_LOCKS.contains(&code))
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
        let lock = self.lock();
        self.locked_out
            .set(lock.as_ref().err().map(io::Error::kind));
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

    #[cfg(unix)]
    #[test]
    fn nothing_is_changed_when_the_lock_cannot_be_opened() {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder::new(Some(place.path().into()));
        let lock = place.path().join(LOCK);
        std::os::unix::fs::symlink("missing/lock", &lock).unwrap();
        let write = || folder.exclusively(|| folder.write("a.json", b"{}"));
        assert_eq!(write().unwrap_err().kind(), ErrorKind::NotFound);
        assert_eq!(folder.read("a.json").unwrap(), None);

        fs::remove_file(lock).unwrap();
        write().unwrap();
    }

    /// Wine locks any file, so the tests under it would not notice.
    #[test]
    fn the_lock_is_open_to_read_as_windows_requires() {
        let place = tempfile::tempdir().unwrap();
        let lock = Folder::new(Some(place.path().into())).lock().unwrap();
        assert_eq!(io::read_to_string(lock).unwrap(), "");
    }

    #[test]
    fn only_a_file_system_with_no_locks_excuses_a_failure_to_lock() {
        assert!(has_no_locks(&ErrorKind::Unsupported.into()));
        assert!(has_no_locks(&io::Error::from_raw_os_error(NO_LOCKS[0])));
        assert!(!has_no_locks(&ErrorKind::PermissionDenied.into()));
    }

    #[test]
    fn a_launch_that_is_locked_out_reads_on_and_its_first_save_says_why_it_waits() {
        use crate::game::Id;
        use crate::store::{Job, Keeper, Problem, Report};

        let place = tempfile::tempdir().unwrap();
        let [holder, folder] = [(); 2].map(|()| Folder::new(Some(place.path().into())));
        let reports = holder.exclusively(|| {
            assert_eq!(folder.tries.get(), FIRST_LOCK_TRIES);
            let (mut keeper, saved) = Keeper::open(folder, Id(1));
            keeper.push(Job::Statistics(saved.statistics));
            keeper.visit()
        });
        let failure = Problem::Unwritable(ErrorKind::ResourceBusy);
        assert!(failure.text().contains("another window"));
        assert_eq!(reports, [Report::Failure(Some(failure))]);
    }
}
