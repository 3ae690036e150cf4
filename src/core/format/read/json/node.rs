//! A JSON value that is parsed a level at a time, so that members keep their order and their lines.

use std::fmt;

use serde_core::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

/// Valid JSON, and the line that it starts on.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub line: u64,
    pub json: &'a str,
}

pub type Member<'a> = (String, Node<'a>);

impl<'a> Node<'a> {
    pub fn parse(line: u64, text: &'a str) -> serde_json::Result<Self> {
        let json = serde_json::from_str::<&RawValue>(text)?.get();
        Ok(Self { line, json })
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

    pub fn string(self) -> Option<String> {
        self.json
            .starts_with('"')
            .then(|| serde_json::from_str(self.json).ok())?
    }

    /// A string's text, or any other value as it is written.
    pub fn text(self) -> String {
        self.string().unwrap_or_else(|| self.json.into())
    }

    /// Its items, if it is a list.
    pub fn items(self) -> Vec<Self> {
        let items = self
            .is_list()
            .then(|| serde_json::from_str::<Vec<_>>(self.json).ok());
        items
            .flatten()
            .into_iter()
            .flatten()
            .map(self.locator())
            .collect()
    }

    /// Its members, if it is an object.
    pub fn members(self) -> Vec<Member<'a>> {
        let mut parser = serde_json::Deserializer::from_str(self.json);
        let members = self
            .is_object()
            .then(|| parser.deserialize_map(InOrder).ok());
        let (members, mut locate) = (members.flatten().into_iter().flatten(), self.locator());
        members.map(|(key, raw)| (key, locate(raw))).collect()
    }

    /// Makes nodes of its parts, which must come in order.
    fn locator(self) -> impl FnMut(&'a RawValue) -> Self {
        let (mut line, mut counted) = (self.line, 0);
        move |part| {
            let start = part.get().as_ptr().addr() - self.json.as_ptr().addr();
            line += self.json[counted..start].matches('\n').count() as u64;
            counted = start;
            Self {
                line,
                json: part.get(),
            }
        }
    }
}

/// The member that has this key.
pub fn member<'a>(members: &[Member<'a>], key: &str) -> Option<Node<'a>> {
    Some(members.iter().find(|it| it.0 == key)?.1)
}

struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
