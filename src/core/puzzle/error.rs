use crate::text::Message;

/// Why a size, a grid or a set of rules makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PuzzleError(Message);

impl PuzzleError {
    /// What is wrong, as a clause that can follow a colon.
    pub fn message(&self) -> &Message {
        &self.0
    }
}

impl From<Message> for PuzzleError {
    fn from(message: Message) -> Self {
        Self(message)
    }
}
