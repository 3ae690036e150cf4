//! Telling that two names, links or streams are one file.

use std::io;
use std::path::Path;

use same_file::Handle;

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
