use crate::text::Message;

/// Why there is no puzzle to be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DealError(Message);

impl DealError {
    /// What is wrong and what could be had, as a clause that can follow a colon.
    pub fn message(&self) -> &Message {
        &self.0
    }
}

impl From<Message> for DealError {
    fn from(message: Message) -> Self {
        Self(message)
    }
}
