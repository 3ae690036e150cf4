//! A puzzle's title, rules and solution, which stand in `metadata` or in cages with no cells.

use std::collections::BTreeMap;

use serde_json::Value;

use super::area::items;

const NAMES: &str =
    "title author rules solution source msgcorrect msgincorrect msgpartial msgvalid";

/// A string or a number as text, and a list as lines.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(lines) => Vec::from_iter(lines.iter().map(text)).join("\n"),
        _ => String::new(),
    }
}

/// The name and the text of a cage that is only a note.
fn note(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let is_known = NAMES.split(' ').any(|it| it == name);
    (is_known || items(&cage["cells"]).all(|it| !it.is_array() && !it.is_string()))
        .then_some((name, text.trim_start()))
}

pub fn is_note(cage: &Value) -> bool {
    note(cage).is_some()
}

pub struct Metadata(pub BTreeMap<String, Value>);

impl Metadata {
    /// That of `object`, whose cages are under `key`.
    pub fn of(object: &Value, key: &str) -> Self {
        let mut members = BTreeMap::new();
        for (name, words) in items(&object[key]).filter_map(note) {
            let earlier = members.get(name).filter(|_| name == "rules");
            let earlier = earlier.map_or(String::new(), |it| text(it) + "\n\n");
            members.insert(name.to_owned(), (earlier + words).into());
        }
        let own = ["metaData", "metadata"].map(|it| object[it].as_object());
        members.extend(
            own.into_iter()
                .flatten()
                .flatten()
                .map(|(name, value)| (name.clone(), value.clone())),
        );
        Self(members)
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.0.get(name).map(text).filter(|it| !it.is_empty())
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.0
            .get(name)
            .is_some_and(|it| *it == true || *it == "true")
    }
}
