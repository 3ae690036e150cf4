//! Reading a file that the player has chosen, dropped or named.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::input::Event;
use crate::session::{MAX_BYTES, Notice};

pub fn opened(path: &Path) -> Event {
    let name = name_of(path);
    match read_file(path) {
        Ok(bytes) => Event::Opened {
            name: Some(name),
            bytes,
        },
        Err(error) => Event::Report(Notice::trouble(
            say!("system-was-not-opened", name),
            error.to_string(),
        )),
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    // Windows would call it a matter of permission.
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    read_limited(File::open(path)?)
}

/// Reads just enough past the limit for it to be noticed.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
