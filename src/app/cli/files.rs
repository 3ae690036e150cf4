//! Keeps a subcommand from harming the files that it is given.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::input::Input;
use super::status::Failure;

/// Which file this is, by whatever name or link. A terminal or a pipe is none, as reading and
/// writing the same one does no harm.
pub fn identity(handle: io::Result<Handle>) -> Option<Handle> {
    let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|it| it.is_file());
    handle.ok().filter(is_file)
}

/// The [`identity`] of what is at `path`. A pipe is not even opened, which could block.
pub fn identity_at(path: &Path) -> Option<Handle> {
    path.is_file().then(|| identity(Handle::from_path(path)))?
}

/// A subcommand's `-o`: a file, or standard output.
pub struct Target<'a>(&'a Path, Option<Destination>);

impl<'a> Target<'a> {
    /// Fails before any work is done if `path` cannot be written, or is the `input`.
    pub fn check(path: &'a Path, input: &Input) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self(path, None));
        } else if input.is(identity_at(path)) {
            return Err(Failure::file(
                path.display(),
                "not written, as it is the input",
            ));
        }
        let destination =
            Destination::check(path).map_err(|error| Failure::file(path.display(), error))?;
        Ok(Self(path, Some(destination)))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match &self.1 {
            Some(destination) => destination
                .write(bytes)
                .map_err(|error| Failure::file(self.0.display(), error)),
            None => Ok(io::stdout()
                .write_all(bytes)
                .and_then(|()| io::stdout().flush())?),
        }
    }
}

/// Where a whole file is to be written.
pub enum Destination {
    /// A file that is made, or replaced in one step.
    File(PathBuf),
    /// A device or a pipe, which cannot be replaced.
    Stream(PathBuf),
}

impl Destination {
    /// Fails now if writing to `path` is bound to, and changes nothing.
    pub fn check(path: &Path) -> io::Result<Self> {
        let path = match fs::metadata(path) {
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
            Self::Stream(path) => return fs::write(path, bytes),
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
