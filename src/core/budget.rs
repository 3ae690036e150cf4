//! Slicing long work without a clock.

use std::task::Poll;

/// What is left of one slice of work. Each piece of work charges an estimate of its cost in
/// microseconds, so that slices fall at the same points on every machine.
#[derive(Debug)]
pub struct Budget(usize);

impl Budget {
    /// Half a millisecond, which leaves room for the last piece to overrun.
    pub fn slice() -> Self {
        Self(500)
    }

    pub fn spend(&mut self, microseconds: usize) {
        self.0 = self.0.saturating_sub(microseconds);
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// Runs resumable work to its end.
pub fn finish<T>(mut work: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = work() {
            return result;
        }
    }
}
