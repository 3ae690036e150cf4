//! The sound card on macOS, where quad-snd prints nothing and its queue follows the system's choice.

pub struct Card;

pub fn hush() {}

impl Card {
    pub fn find() -> Option<Self> {
        Some(Self)
    }

    pub fn is_current(&self) -> bool {
        true
    }
}
