/// A [`Message`](crate::text::Message) with this id and these arguments, each `name = value` or
/// the name of a variable. The id is always a literal, so that a test can find every use.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: &'static str,
    pub(super) arguments: Vec<(&'static str, Value)>,
}

/// An argument of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// A whole number, which can choose a plural.
    Number(i128),
    /// Text that is the same in every language: a title, a file's name, `r4c7`.
    Text(String),
    /// `row 4, col 7`. It is made from a cell.
    #[non_exhaustive]
    Cell {
        /// From 0 to 15.
        row: usize,
        /// From 0 to 15.
        column: usize,
    },
    /// A phrase that is worded first.
    Phrase(Message),
    /// `a, b and c`
    All(Vec<Value>),
    /// `a, b or c`
    Any(Vec<Value>),
}

impl Message {
    /// The message with this id. Prefer [`message!`](crate::message).
    pub const fn new(id: &'static str) -> Self {
        Self {
            id,
            arguments: Vec::new(),
        }
    }

    /// This message with one more argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Its name in the catalogues.
    pub const fn id(&self) -> &'static str {
        self.id
    }
}

impl Value {
    /// The items joined by "and".
    pub fn all(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }

    /// The items joined by "or".
    pub fn any(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Any(items.into_iter().map(Into::into).collect())
    }
}

impl From<Message> for Value {
    fn from(phrase: Message) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// `yes` or `no`, for a catalogue to choose by.
impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Self::from(if holds { "yes" } else { "no" })
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, i64);
