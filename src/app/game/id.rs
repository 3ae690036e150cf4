use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::Serialize;

use super::text_form::as_displayed;

/// A name for a game, a pack or a file. It is random, so that two devices never choose the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

as_displayed!(Id);

impl Id {
    /// A name that follows from what is named.
    pub fn of(value: &impl Serialize) -> Self {
        hash(&serde_json::to_string(value).unwrap_or_default())
    }
}

/// FNV-1a. The standard library's hashes may change from one release to the next.
fn hash(text: &str) -> Id {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    Id(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// A hash that never changes, as 16 hex digits.
pub fn digest(text: &str) -> String {
    hash(text).to_string()
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
