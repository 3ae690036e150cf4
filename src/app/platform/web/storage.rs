//! The browser's local storage as a shelf.

use std::io::{self, ErrorKind};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Request;
use crate::store::{Listing, Shelf};

#[derive(Debug)]
pub struct Storage;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Answer<T> {
    Done(T),
    Full,
    Denied,
}

fn ask<T: DeserializeOwned>(request: &Request) -> io::Result<T> {
    match request.ask()? {
        Answer::Done(value) => Ok(value),
        Answer::Full => Err(ErrorKind::StorageFull.into()),
        Answer::Denied => Err(ErrorKind::PermissionDenied.into()),
    }
}

impl Shelf for Storage {
    fn list(&self) -> io::Result<Listing> {
        ask(&Request::ListFiles)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match ask::<Option<String>>(&Request::ReadFile { name }) {
            // Storage that is switched off holds nothing. The first write tells the player.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(None),
            text => Ok(text?.map(String::into_bytes)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        ask(&Request::WriteFile { name, text })
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        ask(&Request::RemoveFile { name })
    }

    fn is_small(&self) -> bool {
        true
    }
}
