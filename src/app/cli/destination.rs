//! Writing a whole file, or leaving the old one as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// These lead to a file that the shell has opened, perhaps to add to.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

/// Where a whole file is to be written.
pub enum Destination {
    /// A file that is made, or replaced in one step.
    File(PathBuf),
    /// A device, a pipe or a descriptor that is open already, which must not be replaced.
    Stream(PathBuf),
}

impl Destination {
    /// Fails now if writing to `path` is bound to, and changes nothing.
    pub fn check(path: &Path) -> io::Result<Self> {
        let is_descriptor = DESCRIPTORS.iter().any(|it| path.starts_with(it));
        let path = match fs::metadata(path) {
            Ok(_) if is_descriptor => return Ok(Self::Stream(path.into())),
            Ok(found) if found.is_file() || found.is_dir() => {
                File::options().append(true).open(path)?;
                // A symbolic link stays one.
                path.canonicalize()?
            }
            Ok(_) => return Ok(Self::Stream(path.into())),
            Err(error) if error.kind() == io::ErrorKind::NotFound && names_a_file(path) => {
                let target = fs::read_link(path).map(|target| folder(path).join(target));
                target.unwrap_or_else(|_| path.into())
            }
            Err(error) => return Err(error),
        };
        fs::metadata(folder(&path))?;
        draft_beside(&path)?;
        Ok(Self::File(path))
    }

    /// If this fails, a file that was there is as it was.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let path = match self {
            Self::File(path) => path,
            Self::Stream(path) => return File::options().append(true).open(path)?.write_all(bytes),
        };
        let mut draft = draft_beside(path)?;
        let file = draft.as_file_mut();
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        draft
            .persist(path)
            .map(drop)
            .map_err(|failure| failure.error)
    }
}

fn names_a_file(path: &Path) -> bool {
    path.file_name().is_some() && !path.to_string_lossy().ends_with(std::path::is_separator)
}

fn folder(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// A new file with the usual permissions, which is removed unless it is kept.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder(path), |path| File::create_new(path))
}
