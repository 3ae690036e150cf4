//! How values are stored that serde has no short form for.

use std::time::Duration;

use serde::de::value::{Error, StrDeserializer};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serializer};

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a value that is stored as a string.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(text)).ok()
}

/// Stores a type as the string that it displays and parses.
macro_rules! as_displayed {
    ($kind:ty) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(from)?;
                text.parse().map_err(|_| serde::de::Error::custom(text))
            }
        }
    };
}

pub(super) use as_displayed;

/// A sheet's links, as one string.
pub mod links {
    use sudoku_lab::Size;
    use sudoku_lab::format::{read_links, write_links};
    use sudoku_lab::logic::Link;

    use super::*;

    pub fn serialize<S: Serializer>(links: &[Link], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&write_links(links))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Link>, D::Error> {
        let text = String::deserialize(from)?;
        read_links(&text, Size::MAX).ok_or_else(|| D::Error::custom(text))
    }
}

/// A duration as a whole number of milliseconds.
pub mod milliseconds {
    use super::*;

    pub fn serialize<S: Serializer>(time: &Duration, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(time.as_millis() as u64)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
        u64::deserialize(from).map(Duration::from_millis)
    }
}
