use crate::puzzle::Digit;

/// How a rule about values is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// A digit or a sum is too high.
    TooHigh,
    /// A digit or a sum is too low.
    TooLow,
    /// The digits do not go together.
    Mismatch,
    /// These two do not.
    Pair(Digit, Digit),
}
