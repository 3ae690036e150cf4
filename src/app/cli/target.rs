//! A subcommand's `-o`, which must harm no file that it was not meant for.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use same_file::Handle;

use super::destination::Destination;
use super::identity::{identity, identity_at};
use super::input::Input;
use super::status::Failure;

/// What is to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pdf,
    Svg,
    Png,
    Gif,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Pdf => "a PDF",
            Self::Svg => "an SVG picture",
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF",
        }
    }

    fn starts(self, head: &[u8]) -> bool {
        match self {
            Self::Pdf => head.starts_with(b"%PDF"),
            Self::Png => head.starts_with(b"\x89PNG"),
            Self::Gif => head.starts_with(b"GIF8"),
            Self::Svg => {
                // Its first element, after any declaration and comments.
                let text = String::from_utf8_lossy(head);
                let mut tags = text.split('<').skip(1);
                (tags.find(|it| !it.starts_with(['?', '!'])))
                    .is_some_and(|it| it.starts_with("svg"))
            }
        }
    }
}

/// A file, or standard output.
pub struct Target<'a>(&'a Path, Option<Destination>);

impl<'a> Target<'a> {
    /// Fails before any work is done if `path` cannot be written, is the `input`, or holds anything
    /// but a file of this `kind`.
    pub fn check(path: &'a Path, input: &Input, kind: Kind) -> Result<Self, Failure> {
        let refusal = |cause: String| Failure::file(path.display(), cause);
        let found = identity_at(path);
        if path == Path::new("-") || (found.is_some() && found == identity(Handle::stdout())) {
            return Ok(Self(path, None));
        } else if input.is(found) {
            return Err(refusal("not written, as it is the input".into()));
        }
        let destination = Destination::check(path).map_err(|error| refusal(error.to_string()))?;
        if let Destination::File(path) = &destination
            && !is_replaceable(path, kind).map_err(|error| refusal(error.to_string()))?
        {
            let kind = kind.name();
            return Err(refusal(format!(
                "not replaced, as it is not {kind}; choose another name, or remove it first"
            )));
        }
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

fn is_replaceable(path: &Path, kind: Kind) -> io::Result<bool> {
    let mut head = Vec::new();
    if path.try_exists()? {
        File::open(path)?.take(4096).read_to_end(&mut head)?;
    }
    Ok(head.is_empty() || kind.starts(&head))
}
