use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Message, Value};
use crate::message;
use crate::puzzle::Cell;

/// A file for each module that speaks.
const ENGLISH: &[&str] = &[
    include_str!("../../text/en/words.ftl"),
    include_str!("../../text/en/rules.ftl"),
    include_str!("../../text/en/format.ftl"),
    include_str!("../../text/en/generate.ftl"),
    include_str!("../../text/en/logic.ftl"),
    include_str!("../../text/en/logic-variants.ftl"),
    include_str!("../../text/en/techniques.ftl"),
    include_str!("../../text/en/search.ftl"),
    include_str!("../../text/en/lessons.ftl"),
];

/// Every sentence, in one language.
///
/// Beside Fluent's own syntax its files may call `CAPITAL($phrase)`, which starts a phrase with a
/// capital, and `GROUPED($number)`, which writes `3,362`.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Cells are named far more often than anything else is said.
    cells: Vec<OnceLock<String>>,
}

impl Catalogue {
    /// The library's own sentences.
    pub fn english() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::english_with(&[]));
        &CATALOGUE
    }

    /// The library's sentences and those of a program's own Fluent `sources`.
    pub fn english_with(sources: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
        // The marks that isolate right-to-left arguments would reach scripts and fonts.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(whole_number));
        for (name, function) in [("CAPITAL", capital as Function), ("GROUPED", grouped)] {
            let added = bundle.add_function(name, move |values, _| {
                values.first().map_or(FluentValue::Error, function)
            });
            debug_assert!(added.is_ok());
        }
        for &source in ENGLISH.iter().chain(sources) {
            // What parses of a flawed file is still of use.
            let parsed = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        Self {
            bundle,
            cells: vec![OnceLock::new(); Cell::COUNT],
        }
    }

    /// The message in words, or its id if this catalogue lacks it.
    pub fn say(&self, message: &Message) -> String {
        let entry = self.bundle.get_message(message.id());
        let Some(pattern) = entry.and_then(|entry| entry.value()) else {
            return message.id().to_owned();
        };
        let mut arguments = FluentArgs::with_capacity(message.arguments.len());
        for (name, value) in &message.arguments {
            arguments.set(*name, self.argument(value));
        }
        // Room for most sentences, and a string never fails to take more.
        let mut words = String::with_capacity(200);
        _ = (self.bundle).write_pattern(&mut words, pattern, Some(&arguments), &mut Vec::new());
        words
    }

    fn argument<'a>(&'a self, value: &'a Value) -> FluentValue<'a> {
        match value {
            &Value::Number(number) => number.into(),
            Value::Text(text) => text.into(),
            Value::Cell(cell) => {
                let name = || {
                    self.say(&message!(
                        "cell",
                        row = cell.row() + 1,
                        column = cell.column() + 1
                    ))
                };
                self.cells[cell.index()].get_or_init(name).into()
            }
            Value::Phrase(phrase) => self.say(phrase).into(),
            Value::All(items) => self.list(items, |rest, last| message!("list-all", rest, last)),
            Value::Any(items) => self.list(items, |rest, last| message!("list-any", rest, last)),
        }
    }

    fn list<'a>(
        &'a self,
        items: &'a [Value],
        ending: fn(Value, Value) -> Message,
    ) -> FluentValue<'a> {
        let [first, middle @ .., last] = items else {
            return items.first().map_or("".into(), |only| self.argument(only));
        };
        let rest = middle.iter().fold(first.clone(), |rest, next| {
            (self.say(&message!("list-more", rest, next = next.clone()))).into()
        });
        self.say(&ending(rest, last.clone())).into()
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Catalogue")
            .field(&self.bundle.locales)
            .finish()
    }
}

type Function = for<'a> fn(&FluentValue<'a>) -> FluentValue<'a>;

/// Fluent's own way goes through floating point, which is slow.
fn whole_number<M>(value: &FluentValue<'_>, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let whole = number.value as i64;
    (whole as f64 == number.value).then(|| whole.to_string())
}

fn capital<'a>(value: &FluentValue<'a>) -> FluentValue<'a> {
    let FluentValue::String(phrase) = value else {
        return value.clone();
    };
    let mut letters = phrase.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}

fn grouped<'a>(value: &FluentValue<'a>) -> FluentValue<'a> {
    let FluentValue::Number(number) = value else {
        return value.clone();
    };
    let mut figures = number.as_string().into_owned();
    let first = usize::from(figures.starts_with('-'));
    for at in (first + 1..figures.len()).rev().skip(2).step_by(3) {
        figures.insert(at, ',');
    }
    figures.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn say(pattern: &str, value: impl Into<Value>) -> String {
        let catalogue = Catalogue::english_with(&[&format!("test = {pattern}")]);
        catalogue.say(&Message::new("test").with("it", value))
    }

    #[test]
    fn lists_of_every_length_are_joined() {
        let all = |count: u8| say("({ $it })", Value::all(1..=count));
        assert_eq!(
            [0, 1, 2, 4].map(all),
            ["()", "(1)", "(1 and 2)", "(1, 2, 3 and 4)"]
        );
        assert_eq!(say("{ $it }", Value::any(["a", "b", "c"])), "a, b or c");
    }

    #[test]
    fn the_functions_capitalise_and_group() {
        assert_eq!(say("{ CAPITAL($it) }", "élan"), "Élan");
        let group = |number: i64| say("{ GROUPED($it) }", number);
        assert_eq!(
            [0, 999, 1_000, -123, -123_456, 1_300_000_000].map(group),
            ["0", "999", "1,000", "-123", "-123,456", "1,300,000,000"]
        );
    }

    #[test]
    fn a_missing_message_shows_its_id() {
        assert_eq!(Message::new("no-such-thing").to_string(), "no-such-thing");
    }
}
