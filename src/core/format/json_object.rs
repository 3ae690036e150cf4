//! A JSON object whose members keep the order in which they are added.

use std::fmt::{self, Write};

use serde_core::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::words::is_command;

#[derive(Default)]
pub struct Object(Vec<(String, Box<RawValue>)>);

impl Object {
    pub fn add(&mut self, key: impl Into<String>, value: impl Serialize) {
        let value = to_raw_value(&value).expect("only a map with keys that are not text can fail");
        self.0.push((key.into(), value));
    }

    pub fn add_some(&mut self, key: &str, value: Option<impl Serialize>) {
        value.into_iter().for_each(|value| self.add(key, value));
    }
}

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// On one line. JSON lets the upper control characters stand, but terminals obey them.
impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = serde_json::to_string(self).map_err(|_| fmt::Error)?;
        if json.bytes().all(|byte| byte < 0x7f) {
            return f.write_str(&json);
        }
        json.chars()
            .try_for_each(|character| match is_command(character) {
                true => write!(f, "\\u{:04x}", u32::from(character)),
                false => f.write_char(character),
            })
    }
}
