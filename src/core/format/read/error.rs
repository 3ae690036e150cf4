use crate::format::short_link::ShortLink;
use crate::message;
use crate::puzzle::{Digit, House, Puzzle};
use crate::text::Message;

/// The error of one entry, from a message whose first argument is its line.
macro_rules! fault {
    ($id:literal, $line:ident $($rest:tt)*) => {
        $crate::format::ReadError::new($line, $crate::message!($id, $line $($rest)*))
    };
}
pub(super) use fault;

/// Why some of the input is not a puzzle. `Display` gives the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    line: u64,
    message: Message,
    is_fatal: bool,
    clash: Option<Box<(Puzzle, Digit, House)>>,
    link: Option<ShortLink>,
}

impl ReadError {
    /// The fault of the entry at `line`, in words that name the place if it needs naming.
    pub fn new(line: u64, message: Message) -> Self {
        Self {
            line,
            message,
            is_fatal: false,
            clash: None,
            link: None,
        }
    }

    pub(super) fn fatal(line: u64, message: Message) -> Self {
        Self {
            is_fatal: true,
            ..Self::new(line, message)
        }
    }

    /// The fault of the entry at `line`, given as a clause about "it".
    pub fn refused(line: u64, cause: Message) -> Self {
        Self::new(line, message!("read-refused", line, cause))
    }

    pub(super) fn clashing(line: u64, puzzle: Puzzle, digit: Digit, house: House) -> Self {
        Self {
            clash: Some(Box::new((puzzle, digit, house))),
            ..Self::new(line, message!("read-clash", line, digit, house))
        }
    }

    pub(super) fn of_link(self, link: Option<ShortLink>) -> Self {
        Self { link, ..self }
    }

    /// The link, if its only fault is that its puzzle has to be fetched.
    pub fn short_link(&self) -> Option<&ShortLink> {
        self.link.as_ref()
    }

    /// The line of the input at fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether reading stopped here: at binary data, at a limit, or because the input failed.
    /// Any other error stands for one bad entry, and the entries after it are still read.
    pub fn is_fatal(&self) -> bool {
        self.is_fatal
    }

    /// The puzzle, if its only fault is that its givens clash.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.clash.as_ref()?.0)
    }

    /// `two 5s in row 1`, if that is the fault.
    pub fn clash(&self) -> Option<Message> {
        let &(_, digit, house) = self.clash.as_deref()?;
        Some(message!("read-two", digit, house))
    }

    /// The line and the cause, as a clause that can follow a colon.
    pub fn message(&self) -> Message {
        self.message.clone()
    }
}
