use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use sudoku_lab_assets::LIBRARY_WORDS;

use super::{Message, Value};
use crate::message;

/// The most rows or columns that a board has.
const SIDE: usize = 16;

/// Every sentence, in one language.
///
/// Beside Fluent's own syntax its files may call `CAPITAL($phrase)`, which starts a phrase with a
/// capital; `GROUPED($number)`, which writes `3,362`; `DECIMAL($number)`, which gives `3.4` the
/// language's own point; and `PADDED($number)`, which writes `07`.
pub struct Catalogue {
    code: String,
    bundle: FluentBundle<FluentResource>,
    /// Cells are named far more often than anything else is said.
    cells: Vec<OnceLock<String>>,
    /// For the messages that it lacks.
    fallback: Option<&'static Self>,
    typeface: Option<[Vec<u8>; 2]>,
}

impl Catalogue {
    /// The library's own sentences.
    pub fn english() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::english_with(&[]));
        &CATALOGUE
    }

    /// The library's sentences and those of a program's own Fluent `sources`.
    pub fn english_with(sources: &[&str]) -> Self {
        Self::new("en", &[LIBRARY_WORDS, sources].concat(), None)
    }

    /// The Fluent `sources` of the language with this `code`, such as `de`. What they lack is said
    /// by `fallback`.
    pub fn translation(code: &str, sources: &[&str], fallback: &'static Self) -> Self {
        Self::new(code, sources, Some(fallback))
    }

    /// The same, with OpenType files, regular and semibold, for the letters that the
    /// [usual ones](super::TYPEFACE) lack.
    #[must_use]
    pub fn with_typeface(self, files: [Vec<u8>; 2]) -> Self {
        Self {
            typeface: Some(files),
            ..self
        }
    }

    /// Those files, if it has any.
    pub fn typeface(&self) -> Option<[&[u8]; 2]> {
        Some(self.typeface.as_ref()?.each_ref().map(Vec::as_slice))
    }

    /// Its language's code.
    pub fn code(&self) -> &str {
        &self.code
    }

    fn new(code: &str, sources: &[&str], fallback: Option<&'static Self>) -> Self {
        // A bundle with no language has no plural rules, and panics when it needs them.
        let locale = code.parse().or_else(|_| "en".parse());
        let mut bundle = FluentBundle::new_concurrent(locale.into_iter().collect());
        // The marks that isolate right-to-left arguments would reach scripts and fonts.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(whole_number));
        for &source in sources {
            // What parses of a flawed file is still of use.
            let parsed = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        let mut catalogue = Self {
            code: code.to_owned(),
            bundle,
            cells: vec![OnceLock::new(); SIDE * SIDE],
            fallback,
            typeface: None,
        };
        let [separator, point] =
            [message!("number-separator"), message!("number-point")].map(|it| catalogue.say(&it));
        catalogue.add_function("CAPITAL", capital);
        catalogue.add_function("GROUPED", move |number| grouped(number, &separator));
        catalogue.add_function("DECIMAL", move |number| number.replace('.', &point));
        catalogue.add_function("PADDED", |number| format!("{number:0>2}"));
        catalogue
    }

    fn add_function(
        &mut self,
        name: &str,
        function: impl Fn(&str) -> String + Send + Sync + 'static,
    ) {
        let added = self
            .bundle
            .add_function(name, move |values, _| match values {
                [FluentValue::String(text)] => function(text).into(),
                [FluentValue::Number(number)] => function(&number.as_string()).into(),
                _ => FluentValue::Error,
            });
        debug_assert!(added.is_ok());
    }

    /// The message in words, or its id if this catalogue lacks it.
    pub fn say(&self, message: &Message) -> String {
        let entry = self.bundle.get_message(message.id());
        let Some(pattern) = entry.and_then(|entry| entry.value()) else {
            return self
                .fallback
                .map_or_else(|| message.id().to_owned(), |it| it.say(message));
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

    /// The sentences as one paragraph.
    pub fn say_each(&self, sentences: &[Message]) -> String {
        let sentences: Vec<_> = sentences.iter().map(|it| self.say(it)).collect();
        sentences.join(&self.say(&message!("sentence-gap")))
    }

    fn argument<'a>(&'a self, value: &'a Value) -> FluentValue<'a> {
        match value {
            &Value::Number(number) => number.into(),
            Value::Text(text) => text.into(),
            &Value::Cell { row, column } => {
                let name = || self.say(&message!("cell", row = row + 1, column = column + 1));
                self.cells[row * SIDE + column].get_or_init(name).into()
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

/// The English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Catalogue::english().say(self))
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Catalogue").field(&self.code).finish()
    }
}

/// Fluent's own way goes through floating point, which is slow.
fn whole_number<M>(value: &FluentValue<'_>, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let whole = number.value as i64;
    (whole as f64 == number.value).then(|| whole.to_string())
}

fn capital(phrase: &str) -> String {
    let mut letters = phrase.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn grouped(number: &str, separator: &str) -> String {
    let mut figures = number.to_owned();
    let first = usize::from(figures.starts_with('-'));
    for at in (first + 1..figures.len()).rev().skip(2).step_by(3) {
        if figures.is_char_boundary(at) {
            figures.insert_str(at, separator);
        }
    }
    figures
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
    fn a_translation_has_its_own_numbers_and_plurals_and_falls_back_on_english() {
        let source = "number-separator = .
number-point = ,
test = { GROUPED($it) } { DECIMAL($share) } { PADDED($few) } { $few ->
    [one] cellule
   *[other] cellules
}";
        let french = Catalogue::translation("fr", &[source], Catalogue::english());
        let message = Message::new("test")
            .with("it", 12_345)
            .with("share", "3.4")
            .with("few", 0);
        assert_eq!(french.say(&message), "12.345 3,4 00 cellule");
        assert_eq!(french.say(&message!("booklet-solutions")), "Solutions");
    }

    #[test]
    fn a_missing_message_shows_its_id() {
        assert_eq!(Message::new("no-such-thing").to_string(), "no-such-thing");
    }
}
