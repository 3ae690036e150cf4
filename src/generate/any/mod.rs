//! Dealing puzzles of other sizes and kinds. Each has one solution, would have several without any
//! one of its kinds of rule, and is solved by named techniques with no forcing chain.
//!
//! ```
//! use sudoku_lab::generate::any::{Order, graded};
//! use sudoku_lab::logic::Level;
//!
//! let order = Order::new("6".parse()?, "killer".parse()?, Some(Level::Easy))?;
//! let killer = graded(7, order)?;
//! assert_eq!(killer.rating.level(), Level::Easy);
//! assert_eq!(killer.puzzle.rules().stated()[0].name().to_string(), "Killer cage");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod basics;
mod cages;
mod dealer;
mod draft;
mod judge;
mod marks;
mod order;
mod practice;
mod regions;
mod variant;

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub use order::{DealError, Order};
pub use practice::{Practice, Seeker, practice};
pub use variant::{Kind, Variant};

use crate::budget::finish;
use crate::logic::Rating;
use crate::message;
use crate::puzzle::Puzzle;

/// Dealing gives up after this many slices, which is about half a minute's work.
const MAX_SLICES: u32 = 120_000;

type Random = rand::rngs::Xoshiro256PlusPlus;

/// A puzzle and its rating.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Graded {
    /// The puzzle, which has one solution.
    pub puzzle: Puzzle,
    /// What [`rate`](crate::logic::any::rate) says of it.
    pub rating: Rating,
}

/// A resumable [`graded`]. The puzzle does not depend on how the work is spread out. Drop it to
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
/// [`generate::graded`](super::graded). It fails only if a long search finds none.
pub fn graded(seed: u64, order: Order) -> Result<Graded, DealError> {
    let mut generator = Generator::new(seed, order);
    finish(|| generator.work())
}
