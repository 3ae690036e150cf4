use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use super::{DealError, Graded, Order, dealer};
use crate::budget::finish;
use crate::message;

/// Dealing gives up after this many slices, which is about half a minute's work.
const MAX_SLICES: u32 = 120_000;

/// A resumable [`deal`]. The puzzle does not depend on how the work is spread out. Drop it to
/// cancel.
pub struct Generator {
    dealing: Pin<Box<dyn Future<Output = Graded> + Send>>,
    slices: u32,
    outcome: Poll<Result<Graded, DealError>>,
}

impl Generator {
    /// A generator that has done no work yet.
    pub fn new(seed: u64, order: Order) -> Self {
        Self {
            dealing: Box::pin(dealer::deal(seed, order)),
            slices: 0,
            outcome: Poll::Pending,
        }
    }

    /// Works for up to about a millisecond. Once it has a result, it gives that every time.
    pub fn work(&mut self) -> Poll<Result<Graded, DealError>> {
        if self.outcome.is_pending() {
            self.slices += 1;
            self.outcome = if self.slices > MAX_SLICES {
                Poll::Ready(Err(message!("deal-gave-up").into()))
            } else {
                let mut context = Context::from_waker(Waker::noop());
                self.dealing.as_mut().poll(&mut context).map(Ok)
            };
        }
        self.outcome.clone()
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Generator").field(&self.outcome).finish()
    }
}

/// A puzzle to order, rated at most 7.4. A classic one with a level is that of
/// [`graded`](super::graded()). It fails only if a long search finds none.
pub fn deal(seed: u64, order: Order) -> Result<Graded, DealError> {
    let mut generator = Generator::new(seed, order);
    finish(|| generator.work())
}
