//! A JSON value that is parsed a level at a time, so that members keep their order and their lines.

use std::borrow::Cow;
use std::fmt;

use serde_core::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::format::read::lines::count_breaks;

pub const MAX_NESTING: usize = 64;

/// JSON, the line that it starts on, and how many brackets it is in.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub line: u64,
    pub json: &'a str,
    pub depth: usize,
}

/// A key as it is written, and its value.
pub type Member<'a> = (&'a str, Node<'a>);

impl<'a> Node<'a> {
    pub fn new(line: u64, json: &'a str) -> Self {
        let depth = 0;
        Self { line, json, depth }
    }

    pub fn is_list(self) -> bool {
        self.json.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.json.starts_with('{')
    }

    pub fn value(self) -> Value {
        serde_json::from_str(self.json).unwrap_or_default()
    }

    pub fn string(self) -> Option<Cow<'a, str>> {
        let inner = self.json.strip_prefix('"')?.strip_suffix('"')?;
        match inner.contains('\\') {
            true => serde_json::from_str(self.json).ok(),
            false => Some(inner.into()),
        }
    }

    /// A string's text, or any other value as it is written.
    pub fn text(self) -> Cow<'a, str> {
        self.string().unwrap_or(self.json.into())
    }

    /// Its items, if it is a list.
    pub fn items(self) -> Vec<Self> {
        if self.is_list() { self.parts() } else { vec![] }
    }

    /// Its members, if it is an object.
    pub fn members(self) -> Vec<Member<'a>> {
        if !self.is_object() {
            return Vec::new();
        }
        let member = |[key, value]: &[Self; 2]| (&key.json[1..key.json.len() - 1], *value);
        self.parts().as_chunks().0.iter().map(member).collect()
    }

    /// Its items, or its keys and values in turn. If it breaks off, those that are whole.
    pub fn parts(self) -> Vec<Self> {
        let mut parts = Parts(self, Vec::new());
        if self.depth < MAX_NESTING {
            let _ = serde_json::Deserializer::from_str(self.json).deserialize_any(&mut parts);
        }
        parts.1
    }

    /// Where `part` starts in it.
    pub fn place_of(self, part: &str) -> usize {
        part.as_ptr().addr() - self.json.as_ptr().addr()
    }
}

/// The member that has this key.
pub fn member<'a>(members: &[Member<'a>], key: &str) -> Option<Node<'a>> {
    Some(members.iter().find(|it| it.0 == key)?.1)
}

/// A node, and its parts so far.
struct Parts<'a>(Node<'a>, Vec<Node<'a>>);

impl<'a> Parts<'a> {
    fn add(&mut self, part: &'a RawValue) {
        let (whole, json, depth) = (self.0, part.get(), self.0.depth + 1);
        let last = self.1.last().unwrap_or(&whole);
        let between = &whole.json[whole.place_of(last.json)..whole.place_of(json)];
        let line = last.line + count_breaks(between);
        self.1.push(Node { line, json, depth });
    }
}

impl<'a> Visitor<'a> for &mut Parts<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element()? {
            self.add(item);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = object.next_key()? {
            self.add(key);
            self.add(object.next_value()?);
        }
        Ok(())
    }
}
