use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

/// Each file's name, and a number that changes whenever another window writes it.
pub type Listing = BTreeMap<String, u64>;

/// A flat place for named files: a folder, or the browser's storage.
pub trait Shelf {
    fn list(&self) -> io::Result<Listing>;
    /// `None` when there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Leaves the old file or the new one, never a part of either.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// Succeeds when there is no such file.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Runs `work` while other windows keep off the shelf, where that can be had.
    fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Whether ordinary play can fill it, so that old reviews have to make room.
    fn is_small(&self) -> bool {
        false
    }
}

/// A shelf as a window sees it that may change nothing.
pub(super) struct ReadOnly<'a, S>(pub &'a S);

impl<S: Shelf> Shelf for ReadOnly<'_, S> {
    fn list(&self) -> io::Result<Listing> {
        self.0.list()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, _name: &str, _bytes: &[u8]) -> io::Result<()> {
        Err(ErrorKind::ResourceBusy.into())
    }

    fn rename(&self, _from: &str, _to: &str) -> io::Result<()> {
        Err(ErrorKind::ResourceBusy.into())
    }

    fn remove(&self, _name: &str) -> io::Result<()> {
        Err(ErrorKind::ResourceBusy.into())
    }
}
